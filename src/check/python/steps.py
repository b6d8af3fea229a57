"""Follows the student's code, and stops it after a number of steps.

A step is a call or one round of a loop. Unlike seconds, steps are the same on every machine.
"""

import sys
from types import CodeType

FILE = "<submission>"

_TOOL = sys.monitoring.DEBUGGER_ID
_EVENTS = sys.monitoring.events
# A loop gets the blame before the functions that it calls.
_GRACE_FOR_CALLS = 1000


class Stop(BaseException):
    """Once raised it is raised again at every step, so a bare `except:` cannot outlast it."""


class Meter:
    def __init__(self, steps: float, forbidden: frozenset[str] = frozenset()) -> None:
        self.steps = steps
        self.forbidden = forbidden
        self.questions = 0
        self.stopped: str | None = None
        self.stop_line: int | None = None
        self.functions: dict[int, None] = {}
        self.return_line: int | None = None

    def stop(self, reason: str, line: int | None = None) -> Stop:
        if not self.stopped:
            self.stopped, self.stop_line = reason, line or current_line()
        self.steps = -_GRACE_FOR_CALLS
        return Stop()


meter = Meter(0)


def allow(steps: float, forbidden: frozenset[str] = frozenset()) -> Meter:
    """Starts a new count. Calling a function whose name is forbidden stops the code at once."""
    global meter
    meter = Meter(steps, forbidden)
    return meter


def watch(code: CodeType, on: bool = True) -> None:
    events = _EVENTS.JUMP | _EVENTS.PY_START | _EVENTS.PY_RETURN if on else 0
    sys.monitoring.set_local_events(_TOOL, code, events)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            watch(constant, on)


def current_line() -> int | None:
    frame = sys._getframe()
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame.f_lineno if frame else None


def _on_jump(code: CodeType, source: int, target: int) -> object:
    if target > source:
        return sys.monitoring.DISABLE
    meter.steps -= 1
    if meter.steps < 0:
        head = next(line for start, end, line in code.co_lines() if start <= target < end)
        raise meter.stop("endless", head)
    return None


def _on_start(code: CodeType, _offset: int) -> None:
    meter.steps -= 1
    meter.functions[code.co_firstlineno] = None
    if code.co_name in meter.forbidden:
        raise meter.stop("skipped")
    if meter.steps < -_GRACE_FOR_CALLS:
        raise meter.stop("endless")


def _on_return(_code: CodeType, _offset: int, _value: object) -> None:
    meter.return_line = sys._getframe(1).f_lineno


sys.monitoring.use_tool_id(_TOOL, "raadlab")
sys.monitoring.register_callback(_TOOL, _EVENTS.JUMP, _on_jump)
sys.monitoring.register_callback(_TOOL, _EVENTS.PY_START, _on_start)
sys.monitoring.register_callback(_TOOL, _EVENTS.PY_RETURN, _on_return)
