"""Counts steps over many runs, each of which has the same limit."""

import sys
from collections.abc import Iterator

import host
import steps

EVENTS = sys.monitoring.events.JUMP | sys.monitoring.events.PY_START

_STEPS_PER_BEAT = 5000


class RunMeter(steps.Meter):
    """One meter for a whole batch: making one for each run would cost more than most runs do."""

    def __init__(self, limit: int) -> None:
        super().__init__(limit)
        self.longest = 0.0
        self._limit = limit
        self._granted = 0.0
        self._run_start = 0.0

    @property
    def spent(self) -> float:
        return self._granted - self.steps

    def end_run(self) -> None:
        """Raises Stop if the run was stopped, also where the work caught that."""
        if self.stopped:
            raise steps.Stop
        spent = self._granted - self.steps
        if spent - self._run_start > self.longest:
            self.longest = spent - self._run_start
            if self.longest > self._limit:
                raise self.stop("endless")
        self._run_start = spent
        if self.steps < 0:
            self.go_on(None)

    def _run_out(self, allowance: float) -> Iterator[float]:
        while self.spent - self._run_start <= allowance:
            self._granted = self.spent + _STEPS_PER_BEAT
            host.beat()
            yield _STEPS_PER_BEAT
        loop = yield from self._outermost_loop()
        self.stop("endless", loop)
