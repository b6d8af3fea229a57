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


# Whether a seed makes a generator repeat itself, as in Python. Otherwise it is ignored.
honours_seeds = False
# Only goes up, so that a caller can tell whether some code seeded.
seeds = 0
# Where the first seed was given, since a caller cleared this.
seed_places: list[Place | None] = []

# The generator behind the functions of `random`, and their names.
shared: random.Random = vars(random)["_inst"]
FUNCTIONS = [name for name in random.__all__ if hasattr(shared, name)]
_source = _random.Random(0)
_bits, _uniform = _source.getrandbits, _source.random
_due_seed: int | None = None
# The generators that go by a seed of their own, by id.
_seeded: dict[int, random.Random] = {}
_PYTHONS: dict[str, Any] = dict(vars(random.Random))
_guide: Guide | None = None
_draws = 0
# Sampling makes millions of draws. While this holds, each takes the shortest way to the source:
# there is no guide and no seed, and `draws` has seen one since it was last asked.
_is_routine = False

forget_seeds = _seeded.clear


def start(seed: int) -> None:
    """Seeding costs as much as a short run, so it waits for the first draw from the source."""
    global _due_seed, _is_routine
    _due_seed, _is_routine = seed, False


def _seed_source() -> None:
    global _due_seed
    if _due_seed is not None:
        _source.seed(_due_seed)
        _due_seed = None


def follow(guide: Guide | None) -> None:
    global _guide, _is_routine
    _guide, _is_routine = guide, False


def draws() -> int:
    """Is higher than the last time, just if something was left to chance in between."""
    global _is_routine
    _is_routine = False
    return _draws


def any_fraction() -> float:
    """From the source, whatever the guide."""
    _seed_source()
    return _uniform()


def any_below(size: int) -> int:
    """From the source, whatever the guide, and in Python's own way."""
    _seed_source()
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


def _is_seeded(generator: random.Random | None) -> bool:
    # `id` goes through the guard's audit hook, which costs more than a draw.
    return bool(_seeded) and id(generator) in _seeded


def _guide_of(generator: random.Random | None) -> Guide | None:
    return _guide if _guide and (generator is shared or _guide.leads_all) else None


def _count_draw(size: int = 2) -> None:
    """A draw from one result leaves nothing to chance."""
    global _draws, _is_routine
    steps.meter.steps -= _STEPS_PER_DRAW
    if size > 1:
        _draws += 1
        _is_routine = not _guide and not _seeded


def _below(self: random.Random | None, size: int) -> int:
    if _is_routine:
        steps.meter.steps -= _STEPS_PER_DRAW
    elif _seeded and _is_seeded(self):
        return _PYTHONS["_randbelow"](self, size)
    else:
        _count_draw(size)
        if guide := _guide_of(self):
            return guide.choose(size)
        _seed_source()
    # Python takes a bit more than this, and so tosses a coin twice on average.
    width = (size - 1).bit_length()
    while (drawn := _bits(width)) >= size:
        pass
    return drawn


def _fraction(self: random.Random) -> float:
    if _is_routine:
        steps.meter.steps -= _STEPS_PER_DRAW
        return _uniform()
    if _is_seeded(self):
        return _random.Random.random(self)
    _count_draw()
    guide = _guide_of(self)
    return guide.fraction() if guide else any_fraction()


def _getrandbits(self: random.Random, k: int, /) -> int:
    if _is_seeded(self) or k < 0:
        return _random.Random.getrandbits(self, k)
    return _below(self, 1 << k)


def _seed(self: random.Random, a: Any = None, version: int = 2) -> None:
    global seeds, _is_routine
    _seeded.pop(id(self), None)
    if a is None:
        return
    seeds += 1
    if not seed_places:
        seed_places.append(places.current())
    if honours_seeds:
        _PYTHONS["seed"](self, a, version)
        _seeded[id(self)], _is_routine = self, False


def _gauss(self: random.Random, mu: float = 0.0, sigma: float = 1.0) -> float:
    """Python makes two at a time. Keeping the second would tie one run to the next."""
    return _PYTHONS["gauss" if _is_seeded(self) else "normalvariate"](self, mu, sigma)


def _sample(self: random.Random, population: Any, k: int, *, counts: Any = None) -> list[Any]:
    is_plain = counts is None and isinstance(population, Sequence) and 0 <= k <= len(population)
    if _is_seeded(self) or not is_plain:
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
    guide = _guide_of(self)
    if not guide or _is_seeded(self) or not len(population):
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
    possible = [index for index, weight in enumerate(weights) if weight]
    _count_draw(len(possible))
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
