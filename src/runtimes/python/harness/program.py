"""Loads the work: its definitions, without the example or dialogue around them."""

import gc
import sys
from functools import partial
from types import ModuleType
from typing import Any

import clock
import draws
import guard
import host
import libraries
import names
import steps
from host import Json, answers
from libraries import Lacking
from modules import Modules
from observed import attempt
from places import as_json
from sources import Source, Statement
from steps import LimitMet, Meter

_STEPS_TO_LOAD = 300_000
_MOST_QUESTIONS = 10
_LIKELY_ANSWER = "10"
# Half as much again as Python's own. Far deeper, freeing the frames would kill a web worker.
_DEEPEST_SCRIPTED = 1500
_DEEPEST = 4000


class Program:
    def __init__(self, files: list[Json], try_outs: list[str]) -> None:
        self.sources = [Source(index, file) for index, file in enumerate(files)]
        self.importer = Modules(self.sources, self._run)
        self.mishaps: list[Json] = []
        self.lacking: list[Json] = []
        self._try_outs = frozenset(try_outs)
        self._modules: list[ModuleType] = []
        self._questions = 0

    @property
    def names(self) -> dict[str, Any]:
        """What the files define. The earlier file wins, unless it only tried to import the name."""
        pairs = [pair for module in self._modules for pair in vars(module).items()]
        pairs.sort(key=lambda pair: isinstance(pair[1], Lacking))
        found: dict[str, Any] = {}
        for name, value in pairs:
            found.setdefault(name, value)
        return found

    def watch(self, events: int) -> None:
        for source in self.sources:
            for statement in source.statements:
                steps.watch(statement.code, events)

    def run_anew(self) -> None:
        self.mishaps, self.lacking = [], []
        draws.start(0)
        guard.keyboard.ask = self._answer
        try:
            self._modules = self.importer.load_anew()
        finally:
            guard.keyboard.ask = None
        gc.collect()

    def _run(self, source: Source, module: ModuleType) -> None:
        # What follows a question or a skipped statement may well fail for that reason.
        is_excused = False
        for statement in source.statements:
            self._questions = 0
            try:
                meter = Meter(_STEPS_TO_LOAD, self._try_outs)
                trouble = attempt(partial(exec, statement.code, vars(module)), meter)
            except LimitMet as met:
                self._do_without(met, statement, module)
                is_excused = True
                continue
            is_excused |= self._questions > 0 or trouble is not None and _is_skip(trouble)
            if not trouble or trouble["kind"] == "skipped" or is_excused and not statement.defines:
                continue
            self.mishaps.append({"trouble": trouble, "defines": statement.defines})
            if trouble["kind"] == "endless":
                break

    def _do_without(self, met: LimitMet, statement: Statement, module: ModuleType) -> None:
        """The names that the statement would have bound stop whoever really needs them."""
        for name in statement.binds:
            if name == "*":
                libraries.starred.append(met.name)
            else:
                vars(module).setdefault(name, Lacking(met))
        if met.limit == "missing-library":
            self.lacking.append({"library": met.name, "place": as_json(statement.place)})

    def _answer(self) -> str:
        """A question gets a likely answer, but a dialogue is skipped."""
        self._questions += 1
        if self._questions > _MOST_QUESTIONS:
            raise steps.meter.stop("skipped")
        return _LIKELY_ANSWER


def _is_skip(trouble: Json) -> bool:
    return trouble["kind"] == "skipped" or trouble.get("crash", {}).get("type") == "SystemExit"


loaded = Program([], [])


@answers
def load(request: Json) -> Json:
    global loaded
    sys.setrecursionlimit(_DEEPEST_SCRIPTED if request["isScripted"] else _DEEPEST)
    if request["isScripted"]:
        draws.install()
        clock.install()
        sys.setrecursionlimit = lambda _limit: None
    with host.stack(roomy=True):
        loaded = Program(request["files"], request["tryOuts"])
    # The compiled work stays, so each collection of its garbage can pass over that.
    gc.freeze()
    sys.meta_path.insert(0, loaded.importer)
    loaded.watch(steps.COUNTING)
    loaded.run_anew()
    return {
        "unreadable": [error for source in loaded.sources for error in source.unreadable],
        "mishaps": loaded.mishaps,
        "lacking": loaded.lacking,
        "missing": names.missing(loaded.names, request["wanted"]),
    }
