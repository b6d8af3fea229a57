"""One clock and one time zone for the work, so that nothing it does depends on the machine's."""

import gc
import sys
import time
from collections.abc import Callable
from datetime import UTC, date, datetime, tzinfo
from typing import Any

# 15 January 2027, 08:00 UTC.
START = 1_800_000_000.0
# Reading a stopwatch moves the clock on, so that no work takes no time at all.
_TICK = 0.001
# Looking at the calendar does not, unless it happens so often that the work must be waiting.
_FREE_LOOKS = 1000
_STOPWATCHES = ("time", "monotonic", "perf_counter", "process_time", "thread_time")
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)

now = START
looks = 0
# A handout of version 1 holds the dates of the machine, and a clock that went on between runs.
is_version_1 = False

# Python's own classes refuse a new method, and a subclass would show in `type` and `repr`.
_MEMBERS: dict[object, dict[str, Any]] = {
    time: time.__dict__,
    **{kind: gc.get_referents(vars(kind))[0] for kind in (date, datetime)},
}
_PYTHONS = {owner: dict(members) for owner, members in _MEMBERS.items()}


def rewind(to: float = START) -> None:
    global now, looks
    if not is_version_1:
        now, looks = to, 0


def _read(*_clock: int) -> float:
    global now
    now += _TICK
    return now


def _look() -> float:
    global looks
    looks += 1
    return now + _TICK if looks < _FREE_LOOKS else _read()


def _sleep(seconds: float) -> None:
    global now
    now += seconds


def _gmtime(seconds: float | None = None, /) -> time.struct_time:
    return _PYTHONS[time]["gmtime"](_look() if seconds is None else seconds)


def _localtime(seconds: float | None = None, /) -> time.struct_time:
    return time.struct_time((*_gmtime(seconds), "UTC", 0))


def _mktime(moment: tuple[int, ...], /) -> float:
    year, month, day, hour, minute, second = moment[:6]
    first = datetime(year + (month - 1) // 12, (month - 1) % 12 + 1, 1, tzinfo=UTC)
    return first.timestamp() + (((day - 1) * 24 + hour) * 60 + minute) * 60 + second


def _asctime(moment: tuple[int, ...] | None = None, /) -> str:
    return _PYTHONS[time]["asctime"](moment or _gmtime())


def _strftime(pattern: str, moment: tuple[int, ...] | None = None, /) -> str:
    return _PYTHONS[time]["strftime"](pattern, moment or _localtime())


def _datetime_at(kind: type[datetime], timestamp: float, tz: tzinfo | None = None) -> datetime:
    moment = _PYTHONS[datetime]["fromtimestamp"](kind, timestamp, tz or UTC)
    return moment if tz else moment.replace(tzinfo=None)


def _date_at(kind: type[date], timestamp: float, /) -> date:
    return kind(*_gmtime(timestamp)[:3])


def _aware(moment: datetime) -> datetime:
    return moment.replace(tzinfo=UTC) if moment.utcoffset() is None else moment


def _astimezone(moment: datetime, tz: tzinfo | None = None) -> datetime:
    return _PYTHONS[datetime]["astimezone"](_aware(moment), tz or UTC)


_CALENDAR: dict[object, dict[str, Callable[..., object]]] = {
    time: {
        "gmtime": _gmtime,
        "localtime": _localtime,
        "mktime": _mktime,
        "asctime": _asctime,
        "ctime": lambda seconds=None: _asctime(_gmtime(seconds)),
        "strftime": _strftime,
    },
    date: {"today": lambda kind: kind.fromtimestamp(_look()), "fromtimestamp": _date_at},
    datetime: {
        "now": lambda kind, tz=None: _datetime_at(kind, _look(), tz),
        "utcnow": lambda kind: _datetime_at(kind, _look()),
        "fromtimestamp": _datetime_at,
        "timestamp": lambda moment: (_aware(moment) - _EPOCH).total_seconds(),
        "astimezone": _astimezone,
    },
}


def _in_place_of(pythons: Any, ours: Callable[..., object]) -> object:
    def either(*args: object, **options: object) -> object:
        return (pythons if is_version_1 else ours)(*args, **options)

    if type(pythons) is type(time.gmtime):
        # Like a built-in function, this gets no `self` where a class holds it.
        return staticmethod(either)
    return classmethod(either) if type(pythons) is type(vars(dict)["fromkeys"]) else either


def install() -> None:
    stopwatches = {name: _read for name in (*_STOPWATCHES, "clock_gettime")}
    in_ns = {f"{name}_ns": lambda *_clock: int(_read() * 1e9) for name in stopwatches}
    _MEMBERS[time].update(stopwatches, **in_ns, sleep=_sleep)
    _MEMBERS[time].update(
        timezone=0, altzone=0, daylight=0, tzname=("UTC", "UTC"), tzset=lambda: None
    )
    for owner, members in _CALENDAR.items():
        for name, ours in members.items():
            _MEMBERS[owner][name] = _in_place_of(_PYTHONS[owner][name], ours)
    sys._clear_internal_caches()
