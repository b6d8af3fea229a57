import random
from abc import ABC, abstractmethod


class Player(ABC):
    def __init__(self, name="computer"):
        self.name = name
        self._low = self._high = self._guess = None

    @property
    def low(self):
        return self._low

    @low.setter
    def low(self, value):
        self._low = value

    @abstractmethod
    def pick(self):
        """Next number to try."""

    def eerste_poging(self, low, high):
        self.low = low
        self._high = high
        self._guess = self.pick()
        return self._guess

    def nieuwe_poging(self, feedback):
        if feedback == 1:
            self._high = self._guess - 1
        elif feedback == -1:
            self.low = self._guess + 1
        else:
            raise ValueError("hint moet 1 of -1 zijn")
        self._guess = self.pick()
        return self._guess


class SpelerDom(Player):
    def __init__(self):
        super().__init__("dom")

    def pick(self):
        return random.randint(self.low, self._high)

    def nieuwe_poging(self, feedback):
        return self.pick()


class SpelerRandom(Player):
    def pick(self):
        return random.choice(range(self.low, self._high + 1))


class SpelerSlim(Player):
    def pick(self):
        return (self.low + self._high) // 2


class HogerLager:
    def __init__(self, low, high, max_turns):
        self._low = low
        self._high = high
        self._max_turns = max_turns

    @property
    def max_turns(self):
        return self._max_turns

    def speel(self, player):
        secret = random.randint(self._low, self._high)
        if not self.max_turns:
            return 0
        guess = player.eerste_poging(self._low, self._high)
        turns = 1
        while True:
            if guess == secret or turns == self.max_turns:
                break
            guess = player.nieuwe_poging(1 if guess > secret else -1)
            turns += 1
        return turns


def gemiddeld_aantal_beurten(game, player, n):
    results = []
    for _ in range(n):
        results.append(game.speel(player))
    return sum(results) / n
