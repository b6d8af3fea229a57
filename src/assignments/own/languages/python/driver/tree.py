"""Walks the tree of draws: one run for each way in which they can fall."""

from collections import deque
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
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
    def chance(self) -> Fraction:
        numerator = denominator = 1
        for depth, size in enumerate(self.sizes):
            share = self._weighted.get(depth)
            numerator *= share.numerator if share else 1
            denominator *= share.denominator if share else size
        return Fraction(numerator, denominator)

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


@cache
def _share(weight: float, total: float) -> Fraction:
    """A weight of 0.1 means a tenth, and not the float that is nearest to it."""
    share = Fraction(weight) / Fraction(total)
    simple = share.limit_denominator(1_000_000)
    return simple if abs(simple - share) < share * 1e-15 else Fraction(float(share))
