"""Walks the tree of draws: one run for each way in which they can fall."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from json import dumps
from math import prod
from typing import NoReturn

import steps

# The rounds of a loop that draws 1, 2, 3, 4, 6, 8 or 12 times fit this many draws exactly.
_PERIOD = 24
_LAST_DRAWS = 8
_FIRST_DEEP = 64


class Path:
    """One run's draws. They follow a script, and past its end each takes its first result."""

    leads_all = True

    def __init__(self, script: Sequence[int], room: int) -> None:
        self.choices: list[int] = []
        self.sizes: list[int] = []
        self._script = script
        self._room = room
        self._weighted: dict[int, Fraction] = {}

    @property
    def odds(self) -> tuple[int, int]:
        """The numerator and denominator of its chance. A `Fraction` costs as much as a run."""
        numerator, denominator = 1, prod(self.sizes)
        for depth, share in self._weighted.items():
            numerator *= share.numerator * self.sizes[depth]
            denominator *= share.denominator
        return numerator, denominator

    @property
    def chance(self) -> Fraction:
        return fraction_of(self.odds)

    def choose(self, size: int, weights: Sequence[float] | None = None) -> int:
        if size < 2:
            return 0
        depth = len(self.choices)
        choice = self._script[depth] % size if depth < len(self._script) else 0
        # Each result that this run passes by starts at least one other path.
        self._room -= size - 1
        if self._room < 0:
            self.give_up()
        self.choices.append(choice)
        self.sizes.append(size)
        if weights:
            self._weighted[depth] = _share(weights[choice], sum(weights))
        return choice

    def fraction(self) -> NoReturn:
        """Its results cannot be listed."""
        self.give_up()

    def give_up(self) -> NoReturn:
        raise steps.meter.stop("cut-off")


class Law:
    """The chance of each outcome, added up path by path."""

    def __init__(self) -> None:
        self._chances: dict[str, tuple[object, Fraction]] = {}
        self._paths: Counter[tuple[int, int]] = Counter()

    @property
    def total(self) -> Fraction:
        return sum((count * fraction_of(odds) for odds, count in self._paths.items()), Fraction())

    def add(self, outcome: object, odds: tuple[int, int]) -> None:
        key, chance = dumps(outcome), fraction_of(odds)
        known = self._chances.get(key)
        self._chances[key] = outcome, known[1] + chance if known else chance
        self._paths[odds] += 1

    def entries(self) -> list[tuple[object, str, str]]:
        return [
            (outcome, hex(chance.numerator), hex(chance.denominator))
            for outcome, chance in self._chances.values()
        ]


def paths(most: int) -> Iterator[tuple[Path, bool]]:
    """The paths to run, each with whether it counts. Stops the meter past `most` of them."""
    # The shallowest first: that shows soonest that a tree is too large.
    waiting: deque[tuple[list[int], int, int]] = deque()
    found, deep = 1, _FIRST_DEEP
    script: list[int] = []
    while True:
        yield (path := Path(script, most - 1)), True
        for depth in range(len(script), len(path.sizes)):
            waiting.extend((path.choices, depth, other) for other in range(1, path.sizes[depth]))
            found += path.sizes[depth] - 1
        if found > most:
            path.give_up()
        if not waiting:
            return
        if len(path.choices) >= deep:
            deep = 2 * len(path.choices)
            yield Path(_prolonged(path.choices, most), most - 1), False
        choices, depth, other = waiting.popleft()
        script = [*choices[:depth], other]


def _prolonged(choices: list[int], length: int) -> list[int]:
    """A deep path may be a loop that draws until it likes the result. This keeps it going."""
    start = choices[:-_LAST_DRAWS]
    return start + start[-_PERIOD:] * (length // _PERIOD + 1)


@lru_cache(1000)
def fraction_of(odds: tuple[int, int]) -> Fraction:
    return Fraction(*odds)


@cache
def _share(weight: float, total: float) -> Fraction:
    """A weight of 0.1 means a tenth, and not the float that is nearest to it."""
    share = Fraction(weight) / Fraction(total)
    simple = share.limit_denominator(1_000_000)
    return simple if abs(simple - share) < share * 1e-15 else Fraction(float(share))
