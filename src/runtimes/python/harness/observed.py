"""Runs the work's code, and turns what it does into JSON. `observed.ts` describes the other end."""

import numbers
import reprlib
from collections.abc import Callable
from decimal import Decimal

import crashes
import host
import steps
from host import Json
from places import as_json
from steps import Meter

_LARGEST_EXACT = 2**53


def value_of(value: object) -> int | Json:
    """An `int` as itself; anything else as its text, with its worth if it is a number."""
    if type(value) is int and -_LARGEST_EXACT < value < _LARGEST_EXACT:
        return value  # Nearly all are, and each call of a built-in is slow in Pyodide.
    if isinstance(value, int) and not isinstance(value, bool) and abs(value) < _LARGEST_EXACT:
        return int(value)
    number = float("nan")
    if isinstance(value, numbers.Real | Decimal) and not isinstance(value, int) or value is True:
        number = float(value)
    return {
        "kind": "none" if value is None else "float" if isinstance(value, float) else "other",
        "text": text_of(value),
        "number": number if abs(number) < _LARGEST_EXACT else None,
    }


def text_of(value: object) -> str:
    if type(value) is int and abs(value) < _LARGEST_EXACT:
        return str(value)
    text = reprlib.repr(value)
    if not text.startswith("<"):
        return text
    # Python's own text for an object is English, and has an address that differs from run to run.
    name = getattr(value, "__name__", None) if callable(value) else None
    return f"<{name or type(value).__name__}>"


def attempt(action: Callable[[], object], meter: Meter) -> Json | None:
    """Runs `action` on `meter`, and says why it did not end normally, if it did not.

    Raises LimitMet where the reason lies with us.
    """
    outer, steps.meter = steps.meter, meter
    trouble = None
    try:
        with host.stack(roomy=False):
            try:
                action()
            except BaseException as error:
                trouble = None if meter.stopped else crashes.trouble_of(error)
                crashes.dismantle(error)
    finally:
        steps.meter = outer
    if meter.limit_met:
        raise meter.limit_met
    if not meter.stopped:
        return trouble
    stack = [as_json(place) for place in meter.stack]
    return {"kind": meter.stopped, "place": as_json(meter.stop_place), "stack": stack}
