"""Loads the work one top-level statement at a time, and passes over those that go wrong."""

import sys
from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import partial
from types import ModuleType
from typing import Any, NoReturn

import console
import crashes
import host
import libraries
import names
import steps
from host import Json
from libraries import Lacking
from modules import Modules
from observed import attempt
from places import as_json
from sources import Source, Statement
from steps import LimitMet, Meter


@dataclass(frozen=True)
class Policy:
    """What an assignment allows each top-level statement."""

    meter: Callable[[], Meter]
    # Its questions get these answers. A statement that asks for more is skipped.
    typed: str
    # Whether a statement that asks, exits or is skipped counts as a mishap.
    tells_skips: bool


class Program:
    def __init__(self, files: list[Json], policy: Policy) -> None:
        with host.stack(roomy=True):
            self.sources = [Source(index, file) for index, file in enumerate(files)]
        self._policy = policy
        self._importer = Modules(self.sources)
        self._mishaps: list[Json] = []
        self._limits: dict[Statement, LimitMet] = {}
        self._modules: list[ModuleType] = []

    @property
    def names(self) -> dict[str, Any]:
        """What the files define."""
        return {name: self.find(name) for module in self._modules for name in vars(module)}

    def find(self, name: str) -> Any:
        """Raises KeyError. The earlier file wins, unless it only tried to import the name."""
        found = [vars(module)[name] for module in self._modules if name in vars(module)]
        if not found:
            raise KeyError(name)
        return next((value for value in found if not isinstance(value, Lacking)), found[0])

    def watch(self, events: int) -> None:
        for source in self.sources:
            for statement in source.statements:
                steps.watch(statement.code, events)

    def load(self) -> None:
        """Gives each statement a meter of its own, and notes what goes wrong."""
        if self._importer not in sys.meta_path:
            sys.meta_path.insert(0, self._importer)
        self._mishaps, self._limits, self._modules = [], {}, []
        self._modules = self._importer.load_anew(self._try_each)
        console.start()

    def reload(self, skipped: Container[Statement]) -> None:
        """The quick way, on the caller's meter, once `load` has shown what to skip."""
        console.start(self._policy.typed, when_empty=_skip)
        self._modules = self._importer.load_anew(partial(self._repeat, skipped))

    def start(self) -> None:
        """Runs the main file from top to bottom, as its author would. Raises what that raises."""
        self._modules = [self._importer.load_as_main(self._run_whole)]

    def _run_whole(self, source: Source, module: ModuleType) -> None:
        names = vars(module)
        for statement in source.statements:
            if statement in self._limits and statement.is_import:
                self._do_without(statement, module)
            else:
                exec(statement.code, names)

    def report(self, wanted: dict[str, list[str]]) -> Json:
        """`loading.ts` describes the other end."""
        return {
            "unreadable": [error for source in self.sources for error in source.unreadable],
            "mishaps": self._mishaps,
            "lacking": [
                {"library": met.name, "place": as_json(statement.place)}
                for statement, met in self._limits.items()
                if met.limit == "missing-library"
            ],
            "missing": names.missing(self.names, wanted),
        }

    def _try_each(self, source: Source, module: ModuleType) -> None:
        self._modules.append(module)
        # What follows a question or a statement that was stopped may well fail for that reason.
        is_excused = False
        for statement in source.statements:
            console.start(self._policy.typed, when_empty=_skip)
            try:
                trouble = self._try(statement, module, self._policy.meter())
            except LimitMet as met:
                self._limits[statement] = met
                libraries.starred += [met.name] * ("*" in statement.binds)
                self._do_without(statement, module)
                is_excused = True
                continue
            is_skip = console.keyboard.text != self._policy.typed or _is_skip(trouble)
            is_silent = is_skip and not self._policy.tells_skips
            if trouble and (statement.defines or not (is_excused or is_silent)):
                self._note(trouble, statement)
            is_excused |= is_skip or trouble is not None and trouble["kind"] != "crash"

    def _try(self, statement: Statement, module: ModuleType, meter: Meter) -> Json | None:
        return attempt(partial(exec, statement.code, vars(module)), meter)

    def _note(self, trouble: Json, statement: Statement) -> None:
        if trouble["kind"] != "skipped" or self._policy.tells_skips:
            about = {"defines": statement.defines, "binds": statement.binds}
            self._mishaps.append({"trouble": trouble, "start": as_json(statement.place), **about})

    def _repeat(self, skipped: Container[Statement], source: Source, module: ModuleType) -> None:
        for statement in source.statements:
            if statement in self._limits:
                self._do_without(statement, module)
            elif statement not in skipped:
                try:
                    exec(statement.code, vars(module))
                except (Exception, SystemExit) as error:
                    crashes.dismantle(error)

    def _do_without(self, statement: Statement, module: ModuleType) -> None:
        """The names that the statement would have bound stop whoever really needs them."""
        for name in statement.binds:
            vars(module).setdefault(name, Lacking(self._limits[statement]))


def _skip() -> NoReturn:
    raise steps.meter.stop("skipped")


def _is_skip(trouble: Json | None) -> bool:
    if not trouble:
        return False
    return trouble["kind"] == "skipped" or trouble.get("crash", {}).get("type") == "SystemExit"


# The program that requests are about, once one has opened it.
loaded: Program
