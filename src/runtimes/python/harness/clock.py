"""A time of the work's own, so that nothing it does depends on the machine's."""

import time

_START = 1_800_000_000.0
_TICK = 0.001

_now = _START


def _read() -> float:
    global _now
    _now += _TICK
    return _now


def _sleep(seconds: float) -> None:
    global _now
    _now += seconds


def install() -> None:
    time.sleep = _sleep
    for name in ("time", "monotonic", "perf_counter", "process_time"):
        setattr(time, name, _read)
        setattr(time, f"{name}_ns", lambda: int(_read() * 1e9))
