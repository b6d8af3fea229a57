"""Keeps the work as it is when freshly loaded, for run after run."""

from functools import partial
from types import ModuleType

import chance
import steps
import top_level
from host import Json
from program import Policy, Program
from sources import Statement
from state import State
from top_level import Effect

_STEPS_TO_LOAD = 3_000_000
_LONG = 200
_STEPS_PER_LOAD = 60
_VALUES_PER_STEP = 20


class Work(Program):
    def __init__(self, files: list[Json]) -> None:
        super().__init__(
            files, Policy(partial(steps.Meter, _STEPS_TO_LOAD, reserve=0), "", tells_skips=True)
        )
        self.seeds_when_loaded = False
        self._effects: list[Effect] = []
        self._stopped: set[Statement] = set()
        self._skipped: set[Statement] = set()
        self._state: State | None = None
        self._may_stay = False

    def survey(self) -> None:
        """The first load, which finds out what each top-level statement does."""
        self.watch(steps.COUNTING)
        self.load()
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
        draws, seeds = chance.draws, chance.seeds
        self.reload(self._skipped)
        if (
            self._may_stay
            and chance.draws == draws
            and not (chance.honours_seeds and chance.seeds > seeds)
        ):
            values = [one for module in self._modules for one in _names_in(module).values()]
            self._state = State(values, map(vars, self._modules))
        return True

    def _try(self, statement: Statement, module: ModuleType, meter: steps.Meter) -> Json | None:
        is_definition = top_level.is_definition(statement)
        before = [] if is_definition else self._states()
        draws, seeds = chance.draws, chance.seeds
        trouble = super()._try(statement, module, meter)
        if trouble and trouble["kind"] != "crash":
            self._stopped.add(statement)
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
