"""Tells the top-level statements that set the work up from those that try it out.

Students try their functions out at the bottom of the file, some a million times over. Running that
before each of thousands of runs would take hours, and what it changes would show in the outcomes.
"""

import ast
import builtins
import dis
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from types import CodeType

from sources import Statement

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_PLAIN = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Delete)
_GLOBAL_USES = {"LOAD_NAME", "LOAD_GLOBAL", "STORE_GLOBAL", "IMPORT_FROM"}
# With these a program reaches a name without saying it.
_LOOKUPS = {"globals", "locals", "vars", "eval", "exec"}
_MANY_STEPS = 200


@dataclass(frozen=True, eq=False)
class Effect:
    """What a statement did when the files were first loaded."""

    statement: Statement
    uses: set[str]
    binds: set[str]
    # Of the names that it binds, the functions and classes.
    defines: set[str]
    # The names that were there already, and whose values it changed.
    changes: set[str]
    steps: float
    # The kind of trouble that it ended in.
    trouble: str | None
    # Whether it called a function of the work.
    calls: bool
    draws: bool
    seeds: bool
    moves_clock: bool

    @property
    def affects(self) -> set[str]:
        return self.binds | self.changes

    @property
    def is_burden(self) -> bool:
        """Other statements are run whether they are needed or not."""
        is_costly = bool(self.trouble) or self.steps > _MANY_STEPS or self.draws or self.seeds
        return is_costly and not is_definition(self.statement)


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


def felt_by(wanted: Iterable[str], effects: list[Effect]) -> list[Effect]:
    """The statements that touch anything that the wanted names can reach."""
    live = _reach(wanted, effects, lambda effect: effect.affects)
    return effects if live & _LOOKUPS else [one for one in effects if one.affects & live]


def try_outs(effects: list[Effect], tested: set[str]) -> set[Effect]:
    """The statements that look like a try-out. The work may still need them."""
    reached = _reach(tested, effects, lambda effect: effect.binds if effect.defines else ())
    # A try-out may well take the name of a function for its result, as in `sum = add(1, 2)`.
    variables = reached.difference(vars(builtins), *(one.defines for one in effects))
    found: set[Effect] = set()
    is_before_trial = False
    for one in reversed(effects):
        if is_definition(one.statement) or one.defines & reached:
            is_before_trial = False
            continue
        is_trial = one.calls and bool(tested & _reach(one.uses, effects, lambda other: other.binds))
        is_like_one = is_trial or "print" in one.uses or one.seeds or one.moves_clock
        if is_like_one and not _fills(one, variables):
            found.add(one)
            is_before_trial |= is_trial
        elif is_before_trial and _is_adjustment(one):
            found.add(one)
    return found


def _fills(effect: Effect, variables: set[str]) -> bool:
    """Whether it gives one of the work's variables its value, or builds that in a silent loop."""
    is_silent_loop = not isinstance(effect.statement.node, _PLAIN) and "print" not in effect.uses
    built = effect.uses & effect.changes if is_silent_loop else set()
    given = effect.binds if effect.draws else effect.binds - effect.changes
    return bool((given | built) & variables)


def _is_adjustment(effect: Effect) -> bool:
    """Such as `marks.append(7)`, in front of `print(mean())`."""
    is_plain = isinstance(effect.statement.node, _PLAIN) and not (effect.calls or effect.is_burden)
    return is_plain and bool(effect.changes) and effect.binds <= effect.changes


def _reach(
    names: Iterable[str], effects: list[Effect], given_by: Callable[[Effect], Iterable[str]]
) -> set[str]:
    """The names, and all that is used by the statements that give them their values."""
    reached, waiting = set(names), set(effects)
    while found := {one for one in waiting if not reached.isdisjoint(given_by(one))}:
        waiting -= found
        reached.update(*(one.uses for one in found))
    return reached
