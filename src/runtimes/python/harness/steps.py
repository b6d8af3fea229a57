"""Follows the work's code, and stops it after a number of steps.

A step is a call or one round of a loop. Unlike seconds, steps are the same on every machine.
"""

import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator
from types import CodeType
from typing import Literal

import host
import places
from places import Place

_TOOL = sys.monitoring.DEBUGGER_ID
_EVENTS = sys.monitoring.events
COUNTING = _EVENTS.JUMP | _EVENTS.PY_START
# These also say where the last function returned, and which lines ran.
FOLLOWING = COUNTING | _EVENTS.PY_RETURN
TRACING = FOLLOWING | _EVENTS.LINE

# Work that is merely slow gets these on top of its allowance, before a loop is called endless.
_RESERVE = 2_000_000
_STEPS_PER_BEAT = 5000
_STEPS_TO_FIND_THE_LOOP = 3000
_LONGEST_TRAIL = 500

type Reason = Literal["endless", "cut-off", "skipped", "over", "limit"]
type Limit = Literal["missing-library", "not-allowed", "out-of-memory", "too-deep"]


class Stop(BaseException):
    """Once raised it is raised again at every step, so a bare `except:` cannot outlast it."""


class LimitMet(Exception):
    """The work needs something that we cannot give. That is no fault of the work."""

    def __init__(self, limit: Limit, name: str = "") -> None:
        self.limit, self.name = limit, name


# Loops that have outlasted the reserve once need not do so again.
_endless: set[Place | None] = set()
_has_reserve = True


class Meter:
    """Counts one run, or many in a row: a meter for each would cost more than most runs do.

    A run may take `allowance` steps and the `reserve` on top. Calling a function whose name is
    forbidden stops it at once. `draws` is a count that goes up while the work draws.
    """

    is_traced = False

    def __init__(
        self,
        allowance: float,
        forbidden: frozenset[str] = frozenset(),
        reserve: int = _RESERVE,
        draws: Callable[[], int] = int,
    ) -> None:
        self.forbidden = forbidden
        self.stopped: Reason | None = None
        self.stop_place: Place | None = None
        self.stack: list[Place] = []
        self.limit_met: LimitMet | None = None
        self.first_function: Place | None = None
        # Kept raw: working out a place at every return would double the cost of a step.
        self.returned: tuple[CodeType, int] | None = None
        self.trails: list[deque[Place]] = [deque(maxlen=_LONGEST_TRAIL)]
        # What is left before the course is asked how to go on.
        self.steps = 0
        # The steps of the longest run that has ended.
        self.longest = 0
        self._limit = allowance + reserve
        self._granted = 0
        self._run_start = 0
        self._draws, self._drawn, self._drew_at = draws, 0, 0
        # Each loop that goes round, with the number of calls around it.
        self._loops: dict[tuple[CodeType, int], int] = {}
        self._course = self._run_out(allowance, reserve)

    @property
    def spent(self) -> int:
        return self._granted - self.steps

    @property
    def is_drawing(self) -> bool:
        """Whether the run has drawn within the last half of its limit."""
        return self.spent - self._drew_at < self._limit / 2

    @property
    def last_return(self) -> Place | None:
        return self.returned and places.place_at(*self.returned)

    def stop(self, reason: Reason, place: Place | None = None) -> Stop:
        if not self.stopped:
            self.stopped, self.stack = reason, places.running()
            self.stop_place = place or places.current()
        self._grant(0)
        return Stop()

    def resume(self, reason: Reason) -> None:
        """Lets the next run start, if this is why the last one was stopped."""
        if self.stopped == reason and not self.limit_met:
            self.stopped = None

    def meet(self, limit: LimitMet) -> Stop:
        self.limit_met = self.limit_met or limit
        return self.stop("limit")

    def start_trail(self) -> None:
        """Lines that are traced from here on go in a trail of their own."""
        if self.is_traced:
            self.trails.append(deque(maxlen=_LONGEST_TRAIL))

    def end_run(self) -> None:
        """Raises Stop if the run was stopped, also where the work caught that."""
        if self.stopped:
            raise Stop
        spent = self._granted - self.steps
        if spent - self._run_start > self.longest:
            self.longest = spent - self._run_start
            if self.longest > self._limit:
                self._note_draws()
                raise self.stop("endless")
        self._run_start = spent
        if self.steps < 0:
            self.go_on(None)

    def go_on(self, loop: tuple[CodeType, int] | None) -> None:
        if loop and not self.stopped and loop not in self._loops:
            self._loops[loop] = len(places.running())
        self._note_draws()
        steps = None if self.stopped else next(self._course, None)
        if steps is None:
            raise self.stop("endless")
        self._grant(steps)

    def _note_draws(self) -> None:
        if (drawn := self._draws()) > self._drawn:
            self._drawn, self._drew_at = drawn, self.spent

    def _grant(self, steps: int) -> None:
        self._granted, self.steps = self.spent + steps, steps

    def _run_out(self, allowance: float, reserve: int) -> Iterator[int]:
        yield from self._count_to(allowance)
        loop = yield from self._outermost_loop()
        if reserve and _has_reserve and loop not in _endless:
            yield from self._count_to(allowance + reserve)
            loop = yield from self._outermost_loop()
            _endless.add(loop)
        self.stop("endless", loop)

    def _count_to(self, limit: float) -> Iterator[int]:
        while self.spent - self._run_start <= limit:
            yield _STEPS_PER_BEAT
            host.beat()

    def _outermost_loop(self) -> Generator[int, None, Place | None]:
        """A loop that still goes round is not waiting for those inside it: they end."""
        self._loops.clear()
        for _ in range(_STEPS_TO_FIND_THE_LOOP):
            yield 0
        loops = [(depth, places.place_at(*loop)) for loop, depth in self._loops.items()]
        return min(loops)[1] if loops else None


meter = Meter(0)


@host.answers
def do_without_reserve(_request: host.Json) -> None:
    global _has_reserve
    _has_reserve = False


def watch(code: CodeType, events: int) -> None:
    sys.monitoring.set_local_events(_TOOL, code, events)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            watch(constant, events)


def _on_jump(code: CodeType, source: int, target: int) -> object:
    if target > source:
        return sys.monitoring.DISABLE
    meter.steps -= 1
    if meter.steps < 0:
        meter.go_on((code, target))
    return None


def _on_start(code: CodeType, _offset: int) -> None:
    if not meter.first_function:
        meter.first_function = places.place_in(code, None)
    if code.co_name in meter.forbidden:
        raise meter.stop("skipped")
    meter.steps -= 1
    if meter.steps < 0:
        meter.go_on(None)


def _on_return(code: CodeType, offset: int, value: object) -> None:
    meter.returned = code, offset
    # Falling off the end starts no new line, but it is where a missing `return` belongs.
    if value is None and meter.trails[-1]:
        meter.trails[-1].append(places.place_at(code, offset))


def _on_line(code: CodeType, line: int) -> None:
    meter.trails[-1].append(places.place_in(code, line))


sys.monitoring.use_tool_id(_TOOL, "raadlab")
sys.monitoring.register_callback(_TOOL, _EVENTS.JUMP, _on_jump)
sys.monitoring.register_callback(_TOOL, _EVENTS.PY_START, _on_start)
sys.monitoring.register_callback(_TOOL, _EVENTS.PY_RETURN, _on_return)
sys.monitoring.register_callback(_TOOL, _EVENTS.LINE, _on_line)
