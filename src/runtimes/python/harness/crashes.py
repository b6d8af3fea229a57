"""Reads an exception: whose fault it is, where it arose and what it is about."""

import dis
import re
import sys
import traceback
from collections import Counter
from types import TracebackType

import libraries
import places
import steps
import workspace
from host import Json
from places import Place

_LONGEST_TEXT = 300
_ABOUT_FILES = (FileNotFoundError, FileExistsError, IsADirectoryError, NotADirectoryError)
_RAISE = dis.opmap["RAISE_VARARGS"]

# Python says these things in its message only.
_MESSAGES = [
    ("unset-variable", r"cannot access (?:local|free) variable '(?P<name>\w+)'"),
    ("no-attribute", r"[\w ]*'(?P<owner>[^']+)'(?: object)? has no attribute '(?P<name>\w+)'"),
    ("arguments", r"(?P<callee>[\w.<>]+)\(\) (?:takes|missing|got) "),
    (
        "operands",
        r"unsupported .* for (?P<operator>[^ :]+).*: '(?P<left>\w+)' and '(?P<right>\w+)'",
    ),
    ("operands", r"'(?P<operator>\S+)' not supported .* '(?P<left>\w+)' and '(?P<right>\w+)'"),
    ("not-callable", r"'(?P<type>\w+)' object is not callable"),
    ("not-whole", r"'(?P<type>\w+)' object cannot be interpreted as an integer"),
    ("not-whole", r"\w+ indices must be integers.* not '?(?P<type>\w+)"),
]


class PartnerError(AttributeError, TypeError):
    """Raised by a driver's partner when the work asks what it need not be able to do."""

    def __init__(self, member: str, *, is_known: bool) -> None:
        super().__init__(member)
        self.member, self.is_known = member, is_known


def trouble_of(error: BaseException) -> Json:
    """Raises LimitMet where the error is not the work's."""
    _require_own_fault(error)
    steps_in_work = [step for step in _steps_of(error) if places.is_work(step.tb_frame.f_code)]
    culprit = steps_in_work[-1] if steps_in_work else None
    text = _text_of(error)
    if isinstance(error, RecursionError) and steps_in_work:
        culprit = _most_repeated(steps_in_work)
        detail = {"kind": "recursion", "name": culprit.tb_frame.f_code.co_name}
    elif culprit and not culprit.tb_next and _is_raise(culprit):
        detail = {"kind": "raised", "message": text.partition(": ")[2]}
    else:
        detail = _detail_of(error, text)
    kind = type(error)
    if isinstance(error, PartnerError):
        kind = TypeError if error.is_known else AttributeError
    return {
        "kind": "crash",
        "crash": {"type": kind.__name__, "text": text, "detail": detail},
        "place": places.as_json(culprit and _place_of(culprit)),
    }


def dismantle(error: BaseException) -> None:
    """Frees a traceback link by link. Python would recurse, and a long one kills Pyodide."""
    links = _steps_of(error)
    error.__traceback__ = None
    while links:
        links.pop().tb_next = None


def _require_own_fault(error: BaseException) -> None:
    if isinstance(error, MemoryError):
        raise steps.LimitMet("out-of-memory")
    if library := libraries.lacking_behind(error):
        raise steps.LimitMet("missing-library", library)
    is_about_data = workspace.files and isinstance(error, _ABOUT_FILES)
    if isinstance(error, OSError) and error.errno and not is_about_data:
        raise steps.LimitMet("not-allowed", str(error.filename or type(error).__name__))


def _steps_of(error: BaseException) -> list[TracebackType]:
    links: list[TracebackType] = []
    link = error.__traceback__
    while link:
        links.append(link)
        link = link.tb_next
    return links


def _place_of(link: TracebackType) -> Place:
    return places.place_in(link.tb_frame.f_code, link.tb_lineno)


def _most_repeated(links: list[TracebackType]) -> TracebackType:
    """The line where the stack happens to be full may be an innocent one."""
    counts = Counter(map(_place_of, links))
    return next(link for link in links if counts[_place_of(link)] > max(counts.values()) / 2)


def _is_raise(link: TracebackType) -> bool:
    return link.tb_frame.f_code.co_code[link.tb_lasti] == _RAISE


def _text_of(error: BaseException) -> str:
    if isinstance(error, RecursionError):
        return "RecursionError: maximum recursion depth exceeded"
    # This form of the message has Python's own "Did you mean".
    report = traceback.TracebackException.from_exception(error, lookup_lines=False, limit=0)
    line = "".join(report.format_exception_only()).strip()[:_LONGEST_TEXT]
    return line.removeprefix(f"{type(error).__module__}.")


def _detail_of(error: BaseException, text: str) -> Json | None:
    message = text.partition(": ")[2]
    suggestion = re.search(r"Did you mean: '([\w.]+)'", message)
    about = {"name": getattr(error, "name", None), "near": suggestion and suggestion[1]}
    if isinstance(error, PartnerError):
        return {"kind": "partner", "name": error.member, "isKnown": error.is_known}
    if isinstance(error, FileNotFoundError) and error.filename:
        return {"kind": "no-file", "name": str(error.filename)[:_LONGEST_TEXT]}
    if isinstance(error, ImportError):
        return {"kind": "no-module", "name": getattr(error, "name_from", None) or error.name or ""}
    for kind, pattern in _MESSAGES:
        if found := re.match(pattern, message):
            are_too_many = bool(re.search(r"\(\) (takes|got multiple)", message))
            return {"kind": kind, **about, "areTooMany": are_too_many, **found.groupdict()}
    if isinstance(error, NameError) and error.name:
        return {"kind": "unknown-name", **about, "isModule": error.name in sys.stdlib_module_names}
    return None
