"""Many runs of one case, with what went wrong in them."""

import traceback
from collections.abc import Callable
from types import FrameType

import chance
import crashes
import places
import steps
from cases import Case
from fresh import Work
from host import Json
from observed import attempt
from places import as_json

_STEPS_PER_RUN = 15
# With fewer calls than this on the stack, Python itself would have gone on.
_PYTHONS_DEPTH = 1000
_PLAIN = (int, float, str, bool, type(None))


class Batch:
    _depth_wished = _PYTHONS_DEPTH

    def __init__(self, request: Json, work: Work, events: int = steps.COUNTING) -> None:
        chance.honours_seeds = request["honoursSeeds"]
        chance.forget_seeds()
        chance.seed_places.clear()
        chance.start(int.from_bytes(request["seed"].encode()))
        self.meter = steps.Meter(request["limit"], reserve=0)
        self.runs = 0
        # Whether the last run filled the stack.
        self.has_overflowed = False
        self._limit, self._budget = request["limit"], request["budget"]
        self._case = Case(request["case"], work, events)
        self._crashes: dict[tuple[type, object], Json] = {}

    @classmethod
    def wish_for_depth(cls, limit: int) -> None:
        cls._depth_wished = limit

    def has_steps_left(self) -> bool:
        return self.meter.spent < self._budget

    def run(self) -> object:
        self.meter.steps -= _STEPS_PER_RUN
        self.runs += 1
        self.has_overflowed = False
        try:
            outcome = self._case.run()
        except BaseException as error:
            if not self.meter.stopped:
                self._note(error)
            outcome = self._case.raising(error)
            crashes.dismantle(error)
        self.meter.end_run()
        return outcome

    def report(self, runs: Callable[[], object]) -> Json:
        """Raises LimitMet."""
        self.meter = steps.Meter(self._limit, reserve=0, draws=chance.draws)
        trouble = attempt(runs, self.meter)
        return {
            "trouble": trouble and trouble | {"isDrawing": self.meter.is_drawing},
            "crashes": list(self._crashes.values()),
            "seeds": [as_json(place) for place in chance.seed_places],
            "runs": self.runs,
            "steps": self.meter.spent,
            "longest": self.meter.longest,
        }

    def _note(self, error: BaseException) -> None:
        self.meter.steps -= _STEPS_PER_RUN
        self.has_overflowed = isinstance(error, RecursionError)
        calls = [
            pair
            for pair in traceback.walk_tb(error.__traceback__)
            if places.is_work(pair[0].f_code)
        ]
        key = type(error), calls and (calls[-1][0].f_code, calls[-1][1]) or None
        if key in self._crashes:
            return
        if self.has_overflowed and len(calls) < self._depth_wished and _gets_on(calls):
            raise self.meter.meet(steps.LimitMet("too-deep"))
        try:
            self._crashes[key] = crashes.trouble_of(error)
        except steps.LimitMet as met:
            raise self.meter.meet(met) from None


def _gets_on(calls: list[tuple[FrameType, int]]) -> bool:
    """Whether no call is the very same as an earlier one, so that the recursion may have an end."""
    seen = {
        (
            frame.f_code,
            *(one if type(one) in _PLAIN else id(one) for one in frame.f_locals.values()),
        )
        for frame, _ in calls
    }
    return len(seen) > len(calls) / 4
