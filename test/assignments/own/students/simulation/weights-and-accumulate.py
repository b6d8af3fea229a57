# fails: none
# why: Weighted choices, accumulated steps and hypot all give the chances that the statement asks for.
from itertools import accumulate
from math import hypot
from random import choices, random, randrange


class Coin:
    """A possibly unfair coin that remembers its results."""

    def __init__(self, chance=1 / 2):
        if not 0 <= chance <= 1:
            raise ValueError(chance)
        self._weights = (chance, 1 - chance)
        self._results = []

    @property
    def flips(self):
        return len(self._results)

    def flip(self):
        self._results += choices("HT", weights=self._weights)
        return self._results[-1]


def walk(steps):
    return list(accumulate([0] + [randrange(-1, 2, 2) for _ in range(steps)]))


def first_bus(a, b):
    return min(longest * random() for longest in (a, b))


def estimate_pi(darts):
    return 4 * sum(hypot(random(), random()) < 1 for _ in range(darts)) / darts
