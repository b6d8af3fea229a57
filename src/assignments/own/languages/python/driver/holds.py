"""A teacher's expression that must be true of each result."""

import importlib
from types import CodeType

import top_level
from host import Json


class Holds:
    def __init__(self, start: CodeType | None, last: CodeType | None) -> None:
        self._codes = [code for code in (start, last) if code]
        used = [top_level.globals_used(code, has_modules=False) for code in self._codes]
        # An expression has no room for an import.
        libraries = set[str]().union(*used) & {"collections", "math", "re", "statistics", "string"}
        self._libraries = {name: importlib.import_module(name) for name in libraries}

    def given(self, names: Json) -> bool | str:
        """Whether it holds, or else what it raised."""
        scope = self._libraries | names
        try:
            return bool([eval(code, scope) for code in self._codes][-1])
        except Exception as error:
            return f"{type(error).__name__}: {error}"
