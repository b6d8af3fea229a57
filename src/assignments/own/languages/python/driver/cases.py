"""A teacher's case: its code, the names that it takes from the work, and one run of it."""

import ast
import builtins
import importlib
import sys
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from types import CodeType, FunctionType, ModuleType
from typing import Any

import clock
import console
import crashes
import outcomes
import places
import records
import steps
import top_level
from dialogue import Dialogue, Script, last_screen, shown
from fresh import Work
from holds import Holds
from host import Json
from outcomes import TOO_LARGE, outcome_of
from questions import WithoutQuestions

# A line of a case is a place in this file.
FILE = -1
_LONGEST_OUTPUT = 200_000


@cache
def compiled(text: str) -> tuple[CodeType | None, CodeType | None]:
    """The statements, and the last expression. Raises SyntaxError."""
    filename = places.filename(FILE)
    tree = ast.parse(text, filename)
    compile(tree, filename, "exec")
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr):
        return compile(tree, filename, "exec"), None
    start = compile(ast.Module(tree.body[:-1], []), filename, "exec") if tree.body[1:] else None
    return start, compile(ast.Expression(last.value), filename, "eval")


def read(text: str, model: Work) -> Json:
    """What a case takes from the model. What that only imported, a student need not have."""
    start, last = compiled(text)
    bound: set[str] = set()
    free: dict[str, None] = {}
    for one in (one for code in (start, last) if code for one in top_level.instructions_in(code)):
        if one.opname == "STORE_NAME":
            bound.add(one.argval)
        elif one.opname in ("LOAD_NAME", "LOAD_GLOBAL") and one.argval not in bound:
            free[one.argval] = None
    defined = model.names
    taken = [name for name in free if name in defined and name[:2] != "__"]
    imports = [found for name in taken if (found := _import_of(name, model))]
    needs = [name for name in taken if all(name != found["name"] for found in imports)]
    kinds = records.classes_in(defined.values())
    return {"needs": needs, "imports": imports, "records": records.among(kinds)}


def _import_of(name: str, model: Work) -> Json | None:
    value = model.find(name)
    if isinstance(value, ModuleType):
        return {"name": name, "module": value.__name__, "member": None}
    for node in (node for one in model.sources[0].statements for node in ast.walk(one.node)):
        if isinstance(node, ast.ImportFrom) and node.module in sys.modules:
            for member in (name if alias.name == "*" else alias.name for alias in node.names):
                if getattr(sys.modules[node.module], member, node) is value:
                    return {"name": name, "module": node.module, "member": member}
    return None


class _Scope(dict[str, Any]):
    """A case's own names. The work's variables show through, as they are at that moment."""

    work: Work
    needs: list[str]

    def __missing__(self, name: str) -> Any:
        if name in self.needs:
            return self.work.find(name)
        raise KeyError(name)


class Case:
    def __init__(self, case: Json, work: Work, events: int = steps.COUNTING) -> None:
        self._start, self._last = compiled(case["code"])
        self._work, self._needs, self._typed = work, case["needs"], case["input"]
        self._is_output = case["compare"] == "output"
        self._is_program = not case["code"]
        self._script = Script(case) if case["compare"] in ("facts", "text") else None
        self._holds = Holds(*compiled(case["holds"])) if case["holds"] else None
        self._given: Json = {"__name__": "case", "__builtins__": vars(builtins)}
        for code in filter(None, (self._start, self._last)):
            steps.watch(code, events)
            used = set(code.co_names) & vars(builtins).keys() - set(self._needs)
            self._given |= {name: getattr(builtins, name) for name in used}
        for one in case["imports"]:
            module = importlib.import_module(one["module"])
            self._given[one["name"]] = getattr(module, one["member"]) if one["member"] else module
        self._printout: console.Printout | None = None
        self._names: Json | None = None
        self._scope: Json = {}
        self._pieces: list[Callable[[], object]] = []
        _Scope.work, _Scope.needs = work, self._needs
        self._questions: list[str] | None = case["questions"]
        clock.is_version_1 = outcomes.is_version_1 = case["isVersion1"]
        outcomes.model_records = case["records"]
        work.prepare_for(case)

    def run(self) -> object:
        """The outcome of one run on fresh files. Raises what the run raises."""
        if self._script:
            return self._checked(self._talk(self._script))
        value = self._execute(self._typed, self._new_printout() if self._is_output else None)
        if self._is_output:
            return self._checked(self._output())
        if not self._holds:
            return outcome_of(value)
        # An iterator can be gone through only once.
        result = [*islice(value, _LONGEST_OUTPUT)] if isinstance(value, Iterator) else value
        return self._paired(outcome_of(result), {"result": result})

    def raising(self, error: BaseException) -> object:
        """The outcome of a run that raised. A program may well end its output with `exit()`."""
        is_shown = self._is_output or self._script is not None
        if is_shown and isinstance(error, SystemExit):
            return self._checked(self._output())
        types = [kind.__name__ for kind in type(error).__mro__ if issubclass(kind, BaseException)]
        return {"kind": "raises", "types": types, "items": [self._output()] * is_shown}

    def _checked(self, output: object) -> object:
        if not self._holds:
            return output
        text = output if isinstance(output, str) else ""
        if not self._script:
            return self._paired(output, {"result": text})
        screen = last_screen(text)
        names = {"result": shown(screen).strip(), "numbers": self._script.all_numbers_on(screen)}
        return self._paired(output, names)

    def _paired(self, outcome: object, names: Json) -> object:
        """The case's own variables are there for `holds` too."""
        assert self._holds
        return [self._holds.given(self._given | self._scope | names), outcome]

    def _execute(self, typed: str, printout: console.Printout | None) -> object:
        self._printout = printout
        if self._is_program:
            console.start(typed, printout)
            return self._work.start()
        if self._work.refresh() or self._names is None:
            self._names = self._bind()
        self._scope.clear()
        self._scope |= self._names
        console.start(typed, printout)
        value = None
        for piece in self._pieces:
            value = piece()
        return value

    def _talk(self, script: Script) -> object:
        dialogue = Dialogue(_LONGEST_OUTPUT, script)
        try:
            self._execute("", dialogue)
        except BaseException as error:
            if not dialogue.is_over:
                raise
            crashes.dismantle(error)
        if dialogue.is_over:
            steps.meter.resume("over")
        return self._output()

    def _bind(self) -> Json:
        """Ties the case to the work as it is loaded now, and gives the names to start with."""
        definitions = self._definitions()
        # Python reads a plain dictionary much faster, and calls a function faster than `eval`.
        kind = dict if len(definitions) == len(self._needs) else _Scope
        if not self._pieces or type(self._scope) is not kind:
            self._scope = kind(self._given)
            codes = filter(None, (self._start, self._last))
            self._pieces = [FunctionType(code, self._scope) for code in codes]
        return self._given | definitions

    def _new_printout(self) -> console.Printout:
        if self._questions is None:
            return console.Printout(_LONGEST_OUTPUT)
        return WithoutQuestions(_LONGEST_OUTPUT, self._questions)

    def _output(self) -> object:
        """Without white space at the end of any line, or of the whole."""
        if not self._printout or self._printout.room < 0:
            return TOO_LARGE
        if self._script:
            return "".join(self._printout.pieces)
        lines = "".join(self._printout.pieces).split("\n")
        return outcome_of("\n".join(map(str.rstrip, lines)).rstrip())

    def _definitions(self) -> Json:
        found: Json = {}
        for name in self._needs:
            try:
                found[name] = self._work.find(name)
            except KeyError:
                continue
        return {name: value for name, value in found.items() if callable(value)}
