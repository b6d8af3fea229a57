"""Keeps the work as it is when freshly loaded, for run after run."""

from functools import partial
from types import ModuleType

import chance
import clock
import steps
import top_level
import workspace
from host import Json
from places import as_json
from program import Policy, Program
from sources import Statement
from state import State
from survey import Survey, names_in
from top_level import Effect

_STEPS_TO_LOAD = 3_000_000
_SLOW_TO_LOAD = 1_000_000
_STEPS_PER_LOAD = 60
_STEPS_PER_RESTORE = 2000
_VALUES_PER_STEP = 20


class Work(Program):
    def __init__(self, files: list[Json], tested: list[str]) -> None:
        meter = partial(steps.Meter, _STEPS_TO_LOAD, reserve=0)
        super().__init__(files, Policy(meter, "", tells_skips=True))
        self._tested = set(tested)
        self._effects: list[Effect] = []
        self._time_when_loaded = clock.START
        self._skipped: set[Statement] = set()
        self._state: State | None = None
        self._may_stay = False

    def survey(self) -> None:
        """The first load, which finds out what each top-level statement does."""
        self.watch(steps.COUNTING)
        self.load()

    def leeway_for(self, names: list[str]) -> Json:
        """The statements that a case with these names could do without, or may have to wait for."""
        felt = self._felt_by(names)
        trials = top_level.try_outs(self._effects, self._tested.union(names))
        ended = [one for one in felt if one.trouble in (None, "crash")]
        unfinished = [one for one in felt if one.trouble == "endless" and one not in trials]
        return {
            "tryOuts": [
                {"place": as_json(one.statement.place), "isBurden": one.is_burden}
                for one in ended
                if one in trials
            ],
            "isSlowToLoad": bool(unfinished) or sum(one.steps for one in ended) > _SLOW_TO_LOAD,
        }

    def prepare_for(self, case: Json) -> None:
        felt = set(self._felt_by(case["needs"]))
        left_out = case["without"]
        trials = set[Effect]()
        if left_out or case["isPatient"]:
            trials = top_level.try_outs(self._effects, self._tested.union(case["needs"]))

        def is_skipped(one: Effect) -> bool:
            if one.trouble not in (None, "crash"):
                is_awaited = case["isPatient"] and one.trouble == "endless"
                return not is_awaited or one in trials or one not in felt
            if one in trials and as_json(one.statement.place) in left_out:
                return True
            return one.is_burden and one not in felt

        skipped = {one.statement for one in self._effects if is_skipped(one)}
        if self._is_seeded or self._skipped != skipped:
            self._state = None
        self._skipped, self._may_stay = skipped, True

    def refresh(self) -> bool:
        """Loads the files again, unless the last run has left no trace. Says whether it did."""
        if chance.honours_seeds:
            chance.forget_seeds()
        if clock.now != self._time_when_loaded or clock.looks:
            clock.rewind(self._time_when_loaded)
        if workspace.restore():
            self._state = None
            steps.meter.steps -= _STEPS_PER_RESTORE
        if self._state:
            steps.meter.steps -= self._state.size // _VALUES_PER_STEP
            if self._state.is_intact():
                return False
            self._state, self._may_stay = None, False
        steps.meter.steps -= _STEPS_PER_LOAD
        draws, seeds = chance.draws(), chance.seeds
        clock.rewind()
        self.reload(self._skipped)
        self._time_when_loaded = clock.now
        if (
            self._may_stay
            and chance.draws() == draws
            and not (chance.honours_seeds and chance.seeds > seeds)
        ):
            values = [one for module in self._modules for one in names_in(module).values()]
            self._state = State(values, map(vars, self._modules))
        return True

    def start(self) -> None:
        chance.forget_seeds()
        clock.rewind()
        steps.meter.steps -= _STEPS_PER_LOAD
        steps.meter.steps -= _STEPS_PER_RESTORE * workspace.restore()
        self._state = None
        super().start()

    @property
    def _is_seeded(self) -> bool:
        return chance.honours_seeds and any(one.seeds for one in self._effects)

    def _felt_by(self, names: list[str]) -> list[Effect]:
        felt = set(top_level.felt_by(names, self._effects))
        # After a seed, every draw counts for those that follow.
        is_seeded = self._is_seeded
        return [
            one
            for one in self._effects
            if one in felt or one.moves_clock or is_seeded and (one.draws or one.seeds)
        ]

    def _try(self, statement: Statement, module: ModuleType, meter: steps.Meter) -> Json | None:
        survey = Survey(statement, self._modules)
        trouble = survey.during(partial(super()._try, statement, module, meter))
        has_modules = len(self.sources) > 1
        self._effects.append(survey.effect(vars(module), meter, trouble, has_modules=has_modules))
        return trouble
