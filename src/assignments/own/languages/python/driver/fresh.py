"""Keeps the work as it is when freshly loaded, for run after run."""

import ast
from functools import partial
from types import ModuleType
from typing import Any

import chance
import console
import counting
import crashes
import steps
import top_level
from counting import RunMeter
from host import Json
from libraries import Lacking
from observed import attempt
from program import Program
from sources import Source, Statement
from state import State
from steps import LimitMet
from top_level import Effect

_STEPS_TO_LOAD = 3_000_000
_LONG = 200
_STEPS_PER_LOAD = 60
_VALUES_PER_STEP = 20


class Work(Program):
    def __init__(self, files: list[Json]) -> None:
        super().__init__(files, [])
        self.seeds_when_loaded = False
        self._effects: list[Effect] = []
        self._stopped: set[Statement] = set()
        self._lacking: dict[Statement, LimitMet] = {}
        # None during the first load.
        self._skipped: set[Statement] | None = None
        self._state: State | None = None
        self._may_stay = False

    def survey(self) -> None:
        """The first load, which finds out what each top-level statement does."""
        self.watch(counting.EVENTS)
        console.start(None)
        self._modules = self.importer.load_anew()
        self.seeds_when_loaded = chance.seeds > 0

    def prepare_for(self, names: list[str]) -> None:
        # After a seed, every draw counts for those that follow.
        is_seeded = self.seeds_when_loaded and chance.honours_seeds
        needless = set() if is_seeded else top_level.needless(self._effects, names)
        if is_seeded or self._skipped != needless | self._stopped:
            self._state = None
        self._skipped, self._may_stay = needless | self._stopped, True

    def refresh(self) -> bool:
        """Loads the files again, unless the last run has left no trace. Says whether it did."""
        chance.forget_seeds()
        if self._state:
            steps.meter.steps -= self._state.size // _VALUES_PER_STEP
            if self._state.is_intact():
                return False
            self._state, self._may_stay = None, False
        steps.meter.steps -= _STEPS_PER_LOAD
        console.start(None)
        draws, seeds = chance.draws, chance.seeds
        self._modules = self.importer.load_anew()
        if (
            self._may_stay
            and chance.draws == draws
            and not (chance.honours_seeds and chance.seeds > seeds)
        ):
            values = [one for module in self._modules for one in _names_in(module).values()]
            self._state = State(values, map(vars, self._modules))
        return True

    def find(self, name: str) -> Any:
        """Raises KeyError. The earlier file wins, unless it only tried to import the name."""
        found = [vars(module)[name] for module in self._modules if name in vars(module)]
        if not found:
            raise KeyError(name)
        return next((value for value in found if not isinstance(value, Lacking)), found[0])

    def _run(self, source: Source, module: ModuleType) -> None:
        if self._skipped is None:
            self._survey(source, module)
            return
        for statement in source.statements:
            if statement in self._lacking:
                for name in statement.binds:
                    vars(module).setdefault(name, Lacking(self._lacking[statement]))
            elif statement not in self._skipped:
                try:
                    exec(statement.code, vars(module))
                except (Exception, SystemExit) as error:
                    crashes.dismantle(error)

    def _survey(self, source: Source, module: ModuleType) -> None:
        self._modules.append(module)
        # What follows a question may well fail for that reason.
        is_excused = False
        for statement in source.statements:
            try:
                trouble = self._observe(statement, module)
            except LimitMet as met:
                self._lacking[statement] = met
                self._do_without(met, statement, module)
                is_excused = True
                continue
            if not trouble:
                continue
            if trouble["kind"] != "crash":
                self._stopped.add(statement)
            if not is_excused or statement.defines or trouble["kind"] == "endless":
                is_loop = isinstance(statement.node, ast.While)
                self.mishaps.append(
                    {"trouble": trouble, "binds": statement.binds, "isLoop": is_loop}
                )
            is_excused |= trouble["kind"] != "crash" or trouble["crash"]["type"] == "SystemExit"

    def _observe(self, statement: Statement, module: ModuleType) -> Json | None:
        is_definition = top_level.is_definition(statement)
        before = [] if is_definition else self._states()
        meter, draws, seeds = RunMeter(_STEPS_TO_LOAD), chance.draws, chance.seeds
        trouble = attempt(partial(exec, statement.code, vars(module)), meter)
        changed = {
            name
            for names, name, value, state in before
            if names.get(name, state) is not value or not state.is_intact()
        }
        is_burden = (
            bool(trouble) or meter.spent > _LONG or (chance.draws, chance.seeds) != (draws, seeds)
        )
        uses = top_level.globals_used(statement.code, has_modules=len(self.sources) > 1)
        affects = changed | set(statement.binds)
        self._effects.append(Effect(statement, affects, uses, is_burden and not is_definition))
        return trouble

    def _states(self) -> list[tuple[Json, str, object, State]]:
        return [
            (vars(module), name, value, State([value]))
            for module in self._modules
            for name, value in _names_in(module).items()
        ]


def _names_in(module: ModuleType) -> Json:
    """Without what Python itself puts in a module."""
    return {name: value for name, value in vars(module).items() if name[:2] != "__"}
