"""Turns what the student's code does into JSON. `observation.ts` describes the other end."""

import numbers
import reprlib
import traceback
from collections.abc import Callable
from decimal import Decimal
from typing import Any

import steps

type Json = dict[str, Any]

_LARGEST_EXACT = 2**53
_LONGEST_ERROR = 300


def value_of(value: object) -> int | Json:
    """An `int` as itself; anything else as its text, with its worth if it is a number."""
    if isinstance(value, int) and not isinstance(value, bool) and abs(value) < _LARGEST_EXACT:
        return int(value)
    number = float("nan")
    if isinstance(value, numbers.Real | Decimal) and not isinstance(value, int) or value is True:
        number = float(value)
    return {"text": reprlib.repr(value), "number": number if abs(number) < _LARGEST_EXACT else None}


def attempt(action: Callable[[], object]) -> Json | None:
    """Runs `action`, and says why it did not end normally, if it did not."""
    meter = steps.meter
    crash = None
    try:
        action()
    except BaseException as error:
        crash = None if meter.stopped else crash_of(error)
    return {"kind": meter.stopped, "line": meter.stop_line} if meter.stopped else crash


def crash_of(error: BaseException) -> Json:
    lines = [
        n for f, n in traceback.walk_tb(error.__traceback__) if f.f_code.co_filename == steps.FILE
    ]
    # This form of the message has Python's own "Did you mean".
    message = traceback.TracebackException.from_exception(error, lookup_lines=False, limit=0)
    text = "".join(message.format_exception_only()).strip()[:_LONGEST_ERROR]
    return {"kind": "crash", "error": text, "line": lines[-1] if lines else None}
