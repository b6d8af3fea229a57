"""Libraries that we lack. Importing one is harmless; only really using it ends the judging."""

import difflib
import importlib.util
import sys
from typing import Any, NoReturn

import steps

# Libraries of a failed `from ... import *`: any unknown name may have been theirs.
starred: list[str] = []


class Lacking:
    """Stands for a name that is missing through a limit of ours, and stops whoever uses it."""

    def __init__(self, met: steps.LimitMet) -> None:
        vars(self)["_met"] = met

    def _use(self, *_args: object, **_options: object) -> NoReturn:
        raise steps.meter.meet(vars(self)["_met"])

    __getattr__ = __setattr__ = __call__ = __getitem__ = __iter__ = __mro_entries__ = _use
    __bool__ = __index__ = __int__ = __float__ = __str__ = __format__ = __len__ = _use
    __instancecheck__ = __contains__ = __enter__ = __exit__ = __neg__ = _use


_use: Any = Lacking._use
for _name in ["add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "or", "and"]:
    setattr(Lacking, f"__{_name}__", _use)
    setattr(Lacking, f"__r{_name}__", _use)
for _name in ["eq", "ne", "lt", "le", "gt", "ge"]:
    setattr(Lacking, f"__{_name}__", _use)


def lacking_behind(error: BaseException) -> str | None:
    """The library that would have prevented this error, if there is one."""
    if isinstance(error, ModuleNotFoundError):
        library, _, inner = (error.name or "").partition(".")
        is_slip = inner and library in sys.modules or _is_misspelt(library)
        return None if is_slip else library or "?"
    if type(error) is NameError and starred and error.name not in sys.stdlib_module_names:
        return starred[0]
    return None


def is_lacking(library: str) -> bool:
    is_there = library in sys.modules or importlib.util.find_spec(library)
    return not is_there and not _is_misspelt(library)


def _is_misspelt(library: str) -> bool:
    if library in sys.stdlib_module_names:
        return False
    # Near other standard names there are real libraries, such as typer near types.
    is_near_random = difflib.SequenceMatcher(None, library, "random").ratio() > 0.8
    return is_near_random or library.lower() in sys.stdlib_module_names
