"""Loads a student's file: its definitions, without the example or dialogue around them."""

import ast
import difflib
import gc
import sys
from functools import partial
from types import CodeType, ModuleType

import steps
from observed import Json, attempt

_STEPS_TO_LOAD = 300_000
# A top-level statement that gets to one of these is trying the solution out, and is skipped.
_PLAYING = frozenset({"speel", "eerste_poging", "nieuwe_poging", "gemiddeld_aantal_beurten"})


class Submission:
    def __init__(self, source: str) -> None:
        """Raises what `compile` raises."""
        tree = ast.parse(source, steps.FILE)
        compile(tree, steps.FILE, "exec")
        body = [piece for statement in tree.body for piece in _apart(statement)]
        self.statements: list[CodeType] = [
            compile(ast.Module([statement], []), steps.FILE, "exec") for statement in body
        ]
        self.definitions = [getattr(statement, "name", None) for statement in body]
        self.module = ModuleType("submission")
        self.watch(True)

    def watch(self, on: bool) -> None:
        for code in self.statements:
            steps.watch(code, on)

    def load(self) -> list[Json]:
        """Runs the file anew, a statement at a time, and returns what went wrong on the way."""
        vars(self.module).clear()
        gc.collect()
        self.module = sys.modules["submission"] = ModuleType("submission")
        troubles: list[Json] = []
        skipped = False
        for code, defines in zip(self.statements, self.definitions, strict=True):
            meter = steps.allow(_STEPS_TO_LOAD, _PLAYING)
            trouble = attempt(partial(exec, code, vars(self.module)))
            skipped |= meter.questions > 0
            if not trouble:
                continue
            # What follows a question or a skipped statement may well fail for that reason.
            skipped |= trouble["kind"] == "skipped" or trouble.get("error", "").startswith(
                "SystemExit"
            )
            if defines or not skipped:
                troubles.append({**trouble, "defines": defines})
                if trouble["kind"] == "endless":
                    break
        return troubles

    def missing(self, wanted: dict[str, list[str]]) -> list[Json]:
        """The wanted names and their methods that the file lacks, each with a name that is near."""
        defined = vars(self.module)
        found = [_lacking(None, name, defined, wanted) for name in wanted if name not in defined]
        for name, methods in wanted.items():
            if isinstance(owner := defined.get(name), type):
                members = {k: v for base in owner.__mro__[-2::-1] for k, v in vars(base).items()}
                found += [_lacking(name, m, members, methods) for m in methods if m not in members]
        return found


def _apart(statement: ast.stmt) -> list[ast.stmt]:
    """In `import numpy, random`, a package that is not there must not take the other with it."""
    if not isinstance(statement, ast.Import):
        return [statement]
    return [ast.copy_location(ast.Import([name]), statement) for name in statement.names]


def _lacking(owner: str | None, name: str, defined: Json, taken: Json | list[str]) -> Json:
    def plain(text: str) -> str:
        return text.lower().replace("_", "")

    others = {
        plain(key): key for key, value in defined.items() if key not in taken and callable(value)
    }
    # Every player's name is near to a base class called Speler.
    others.pop("speler", None)
    near = [others[key] for key in difflib.get_close_matches(plain(name), others, 1, 0.7)]
    line = first_line(defined[near[0]]) if near else None
    return {"owner": owner, "name": name, "near": near[0] if near else None, "line": line}


def first_line(definition: object) -> int | None:
    code = getattr(definition, "__code__", None)
    return code.co_firstlineno if code else getattr(definition, "__firstlineno__", None)
