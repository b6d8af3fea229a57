"""Takes over all of Python's chance: `random`, any `Random`, `secrets` and `os.urandom`.

Every draw ends in a whole number below a bound, a weighted pick or a fraction. These come from one
seeded source, unless a guide chooses them: one that walks the tree of draws, or follows a script.
"""

import _random
import os
import random
import sys
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, Protocol

import places
import steps
from places import Place

# About what a draw costs beside a step.
_STEPS_PER_DRAW = 5


class Guide(Protocol):
    # Whether it also chooses for generators that the work makes itself.
    leads_all: bool

    def choose(self, size: int, weights: Sequence[float] | None = None) -> int: ...
    def fraction(self) -> float: ...


guide: Guide | None = None
# Whether a seed makes a generator repeat itself, as in Python. Otherwise it is ignored.
honours_seeds = False
# Counts that only go up, so that a caller can tell whether some code drew or seeded.
draws = 0
seeds = 0
# Where the first seed was given, since a caller cleared this.
seed_places: list[Place | None] = []

# The generator behind the functions of `random`, and their names.
shared: random.Random = vars(random)["_inst"]
FUNCTIONS = [name for name in random.__all__ if hasattr(shared, name)]
_source = _random.Random(0)
_bits = _source.getrandbits
# The generators that go by a seed of their own, by id.
_seeded: dict[int, random.Random] = {}
_PYTHONS: dict[str, Any] = dict(vars(random.Random))

start = _source.seed
forget_seeds = _seeded.clear
any_fraction = _source.random


def any_below(size: int) -> int:
    """From the source, whatever the guide."""
    width = size.bit_length()
    while (drawn := _bits(width)) >= size:
        pass
    return drawn


def taken_from[Item](items: Sequence[Item], k: int, below: Callable[[int], int]) -> list[Item]:
    """With one draw each. Python draws again where it meets an item twice: an endless tree."""
    moved: dict[int, int] = {}
    taken: list[Item] = []
    for left in range(len(items), len(items) - k, -1):
        index = below(left)
        taken.append(items[moved.get(index, index)])
        moved[index] = moved.get(left - 1, left - 1)
    return taken


def _guide_of(generator: random.Random | None) -> Guide | None:
    return guide if guide and (guide.leads_all or generator is shared) else None


def _below(self: random.Random | None, size: int) -> int:
    global draws
    if _seeded and id(self) in _seeded:
        return _PYTHONS["_randbelow"](self, size)
    steps.meter.steps -= _STEPS_PER_DRAW
    draws += 1
    return guide.choose(size) if guide and _guide_of(self) else any_below(size)


def _fraction(self: random.Random) -> float:
    global draws
    if _seeded and id(self) in _seeded:
        return _random.Random.random(self)
    steps.meter.steps -= _STEPS_PER_DRAW
    draws += 1
    return guide.fraction() if guide and _guide_of(self) else any_fraction()


def _getrandbits(self: random.Random, k: int, /) -> int:
    if id(self) in _seeded or k < 0:
        return _random.Random.getrandbits(self, k)
    return _below(self, 1 << k)


def _seed(self: random.Random, a: Any = None, version: int = 2) -> None:
    global seeds
    _seeded.pop(id(self), None)
    if a is None:
        return
    seeds += 1
    if not seed_places:
        seed_places.append(places.current())
    if honours_seeds:
        _PYTHONS["seed"](self, a, version)
        _seeded[id(self)] = self


def _gauss(self: random.Random, mu: float = 0.0, sigma: float = 1.0) -> float:
    """Python makes two at a time. Keeping the second would tie one run to the next."""
    return _PYTHONS["gauss" if id(self) in _seeded else "normalvariate"](self, mu, sigma)


def _sample(self: random.Random, population: Any, k: int, *, counts: Any = None) -> list[Any]:
    is_plain = counts is None and isinstance(population, Sequence) and 0 <= k <= len(population)
    if id(self) in _seeded or not is_plain:
        return _PYTHONS["sample"](self, population, k, counts=counts)
    return taken_from(population, k, self._randbelow)  # pyright: ignore[reportAttributeAccessIssue]


def _choices(
    self: random.Random,
    population: Any,
    weights: Any = None,
    *,
    cum_weights: Any = None,
    k: int = 1,
) -> list[Any]:
    """Python picks with a fraction, whose results cannot be listed."""
    weights = None if weights is None else list(weights)
    if not guide or not _guide_of(self) or id(self) in _seeded or not len(population):
        return _PYTHONS["choices"](self, population, weights, cum_weights=cum_weights, k=k)
    # Without drawing, this raises what Python would.
    _PYTHONS["choices"](self, population, weights, cum_weights=cum_weights, k=0)
    if cum_weights is not None:
        weights = [high - low for low, high in pairwise([0, *cum_weights])]
    if weights is None:
        return [population[_below(self, len(population))] for _ in range(k)]
    if min(weights) < 0:
        return _PYTHONS["choices"](self, population, weights, k=k)
    return [population[_pick(guide, weights)] for _ in range(k)]


def _pick(guide: Guide, weights: list[float]) -> int:
    global draws
    steps.meter.steps -= _STEPS_PER_DRAW
    draws += 1
    possible = [index for index, weight in enumerate(weights) if weight]
    return possible[guide.choose(len(possible), [weights[index] for index in possible])]


def install() -> None:
    ours = {
        "_randbelow": _below,
        "random": _fraction,
        "getrandbits": _getrandbits,
        "seed": _seed,
        "gauss": _gauss,
        "sample": _sample,
        "choices": _choices,
    }
    for name, method in ours.items():
        setattr(random.Random, name, method)
    for name in ("_randbelow", "random", "getrandbits", "randbytes"):
        delattr(random.SystemRandom, name)
    for name in FUNCTIONS:
        setattr(random, name, getattr(shared, name))
    os.urandom = lambda size: _below(None, 256**size).to_bytes(size)
    sys.modules.pop("secrets", None)
