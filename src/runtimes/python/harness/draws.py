"""A guide for `chance` that records, and can script, each draw by a function of `random`.

It sees what a draw ends in, so `randint`, `randrange`, `choice` and the rest are treated alike.
A shuffle counts as one draw.
"""

import random
from bisect import bisect
from collections.abc import Callable, MutableSequence, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any, Literal

import chance
import places
import steps
from host import Json
from observed import text_of
from places import Place

# A point between 0 and 1 or, for a shuffle, the whole order.
type Point = float | list[int]

# Two draws where one belongs prove the point; an endless loop would make thousands.
_MOST_RECORDED = 3
_PLAIN = {int}
# About what recording costs beside a step, so that no endless loop takes much longer.
_STEPS_PER_RECORD = 3

_script: list[Point] = []
_recorded: list[Json] = []
_call: tuple[str, tuple[object, ...]] = ("", ())


class _Scripted:
    leads_all = False

    def choose(self, size: int, weights: Sequence[float] | None = None) -> int:
        if weights:
            return bisect([*accumulate(weights)], self.fraction() * sum(weights), hi=size - 1)
        point = _next_point(size)
        return chance.any_below(size) if point is None else int(point * size)

    def fraction(self) -> float:
        point = _next_point(None)
        return chance.any_fraction() if point is None else point


def start(seed: int) -> None:
    chance.start(seed)
    script([])
    take()


def script(points: list[Point]) -> None:
    """The next draws land at these points. Later ones are really drawn."""
    _script[:] = points


def take() -> list[Json]:
    """The draws since the last time."""
    global _recorded
    taken, _recorded = _recorded, []
    return taken


def _record(
    size: int | None, kind: Literal["number", "order", "seed"] = "number", ours: int = 2
) -> None:
    """At least so many callers are `ours`, this one included."""
    steps.meter.steps -= _STEPS_PER_RECORD
    if len(_recorded) == _MOST_RECORDED:
        return
    name, args = _call
    # Only of plain numbers is it certain that equal ones read alike.
    describe = _remembered if {type(arg) for arg in args} <= _PLAIN else _described
    _recorded.append(describe(kind, name, args, size, places.current(ours)))


def _described(
    kind: str, name: str, args: tuple[object, ...], size: int | None, place: Place | None
) -> Json:
    are_bounds = len(args) == 2 and all(type(arg) is int and abs(arg) < 2**53 for arg in args)
    return {
        "kind": kind,
        "text": f"{name}({', '.join(map(text_of, args))})",
        "randint": args if name == "randint" and are_bounds else None,
        "size": size and min(size, 2**53),
        "place": places.as_json(place),
    }


_remembered = lru_cache(1000)(_described)


def _next_point(size: int | None) -> float | None:
    _record(size, "number", 4)
    point = _script.pop(0) if _script else None
    return None if isinstance(point, list) else point


def _shuffle(x: MutableSequence[Any]) -> None:
    """A point turns the items round, so that each place gets each item at one point."""
    size = len(x)
    _record(size, "order")
    steps.meter.steps -= size
    point = _script.pop(0) if _script else None
    if isinstance(point, list) and len(point) == size:
        order = point
    elif isinstance(point, float):
        order = [(index + int(point * size)) % size for index in range(size)]
    else:
        order = chance.taken_from(range(size), size, chance.any_below)
    for index, item in enumerate([x[index] for index in order]):
        x[index] = item


def _sample(population: Sequence[Any], k: int, **options: Any) -> list[Any]:
    if options or not isinstance(population, Sequence) or not 1 < k == len(population):
        return chance.shared.sample(population, k, **options)
    _shuffle(items := list(population))
    return items


def _seed(*_args: object, **_options: object) -> None:
    _record(None, "seed")


def _named(name: str, function: Callable[..., object]) -> Callable[..., object]:
    def draw(*args: object, **options: object) -> object:
        global _call
        _call = name, (*args, *options.values()) if options else args
        try:
            return function(*args, **options)
        except (ValueError, IndexError):
            _record(0)  # There was nothing to draw from.
            raise

    draw.__name__ = name
    return draw


def install() -> None:
    chance.install()
    chance.follow(_Scripted())
    chance.honours_seeds = True
    replaced = {"seed": _seed, "shuffle": _shuffle, "sample": _sample}
    for name in chance.FUNCTIONS:
        setattr(random, name, _named(name, replaced.get(name, getattr(random, name))))
