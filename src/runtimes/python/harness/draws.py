"""Records, and can script, every draw from the `random` module.

All its functions end in one of three primitives. Those are what is counted and scripted, so
`randint`, `randrange`, `choice` and the rest are treated alike. A shuffle counts as one draw.
"""

import random
from collections.abc import Callable, MutableSequence, Sequence
from functools import lru_cache
from typing import Any, Literal

import places
import steps
from host import Json
from observed import text_of
from places import Place

# A point between 0 and 1 or, for a shuffle, the whole order.
type Point = float | list[int]

# Two draws where one belongs prove the point; an endless loop would make thousands.
_MOST_RECORDED = 3
# About what a draw costs beside a step, so that no endless loop takes much longer.
_STEPS_PER_DRAW = 8


class _Stream:
    """A generator that is seeded at its first use: that costs as much as a short run."""

    def __init__(self) -> None:
        self.seed: int | None = 0
        self._generator = random.Random()

    def __call__(self) -> random.Random:
        if self.seed is not None:
            self._generator.seed(self.seed)
            self.seed = None
        return self._generator


_generator: Any = vars(random)["_inst"]
_real = _Stream()
# Stands in for the system's entropy, so that a program's own generators repeat themselves too.
_entropy = _Stream()
_script: list[Point] = []
_recorded: list[Json] = []
_call: tuple[str, tuple[object, ...]] = ("", ())


def start(seed: int) -> None:
    _real.seed, _entropy.seed = seed, seed + 1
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


def _record(size: int | None, kind: Literal["number", "order", "seed"] = "number") -> None:
    steps.meter.steps -= _STEPS_PER_DRAW
    if len(_recorded) == _MOST_RECORDED:
        return
    name, args = _call
    # Only of plain numbers is it certain that equal ones read alike.
    describe = _remembered if set(map(type, args)) <= {int} else _described
    _recorded.append(describe(kind, name, args, size, places.current(2)))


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


def _next_point() -> float | None:
    point = _script.pop(0) if _script else None
    return None if isinstance(point, list) else point


def _below(size: int) -> int:
    _record(size)
    point = _next_point()
    return _real().randrange(size) if point is None else int(point * size)


def _fraction() -> float:
    _record(None)
    point = _next_point()
    return _real().random() if point is None else point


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
        order = _real().sample(range(size), size)
    for index, item in enumerate([x[index] for index in order]):
        x[index] = item


def _sample(population: Sequence[Any], k: int, **options: Any) -> list[Any]:
    if options or not isinstance(population, Sequence) or not 1 < k == len(population):
        return _generator.sample(population, k, **options)
    _shuffle(items := list(population))
    return items


def _seed(*_args: object, **_options: object) -> None:
    _record(None, "seed")


def _named(name: str, function: Callable[..., object]) -> Callable[..., object]:
    def draw(*args: object, **options: object) -> object:
        global _call
        _call = name, (*args, *options.values())
        try:
            return function(*args, **options)
        except (ValueError, IndexError):
            _record(0)  # There was nothing to draw from.
            raise

    draw.__name__ = name
    return draw


def _replace_entropy() -> None:
    seed_from = random.Random.seed

    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed_from(self, _entropy().getrandbits(64) if a is None else a, version)

    random.Random.seed = seed
    random.__dict__["_urandom"] = lambda size: _entropy().randbytes(size)


def install() -> None:
    _replace_entropy()
    _generator._randbelow = _below
    _generator.random = _fraction
    replaced = {
        "random": _fraction,
        "getrandbits": lambda bits: _below(2**bits),
        "seed": _seed,
        "shuffle": _shuffle,
        "sample": _sample,
    }
    for name in random.__all__:
        function = getattr(random, name)
        if getattr(function, "__self__", None) is _generator:
            setattr(random, name, _named(name, replaced.get(name, function)))
