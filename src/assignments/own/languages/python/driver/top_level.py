"""Which top-level statements a case needs.

Students try their functions out at the bottom of the file, some a million times over. Running that
before each of thousands of runs would take hours, and its draws would swell the tree.
"""

import ast
import dis
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from types import CodeType

from sources import Statement

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_GLOBAL_USES = {"LOAD_NAME", "LOAD_GLOBAL", "STORE_GLOBAL", "IMPORT_FROM"}
# With these a program reaches a name without saying it.
_LOOKUPS = {"globals", "locals", "vars", "eval", "exec"}


@dataclass(frozen=True)
class Effect:
    """What a statement did when the files were first loaded."""

    statement: Statement
    # The names that it binds, and those whose values it changed.
    affects: set[str]
    uses: set[str]
    # Whether it drew, failed or took long. Others are run whether they are needed or not.
    is_burden: bool


def is_definition(statement: Statement) -> bool:
    return isinstance(statement.node, _DEFINITIONS)


def instructions_in(code: CodeType) -> Iterator[dis.Instruction]:
    """Those of inner functions too, after the code's own."""
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from instructions_in(constant)


def globals_used(code: CodeType, *, has_modules: bool) -> set[str]:
    """With several files, an attribute may be another file's global."""
    uses = _GLOBAL_USES | {"LOAD_ATTR"} if has_modules else _GLOBAL_USES
    return {one.argval for one in instructions_in(code) if one.opname in uses}


def needless(effects: list[Effect], wanted: Iterable[str]) -> set[Statement]:
    """The burdens that leave untouched all that the wanted names can reach."""
    live, others = set(wanted), effects
    while needed := [effect for effect in others if effect.affects & live]:
        others = [effect for effect in others if not effect.affects & live]
        live.update(*(effect.uses for effect in needed))
    return set() if live & _LOOKUPS else {one.statement for one in others if one.is_burden}
