"""Higher-lower: a model solution."""

import random
from typing import Protocol


class Speler(Protocol):
    def eerste_poging(self, a: int, b: int) -> int: ...

    def nieuwe_poging(self, hint: int) -> int: ...


class HogerLager:
    def __init__(self, a: int, b: int, max: int) -> None:
        self.a = a
        self.b = b
        self.max = max

    def speel(self, speler: Speler) -> int:
        geheim = random.randint(self.a, self.b)
        hint = 0
        for beurt in range(1, self.max + 1):
            poging = speler.nieuwe_poging(hint) if hint else speler.eerste_poging(self.a, self.b)
            if poging == geheim:
                return beurt
            hint = 1 if poging > geheim else -1
        return self.max


class SpelerDom:
    def eerste_poging(self, a: int, b: int) -> int:
        self.a, self.b = a, b
        return random.randint(a, b)

    def nieuwe_poging(self, hint: int) -> int:
        return random.randint(self.a, self.b)


class SpelerRandom:
    def eerste_poging(self, a: int, b: int) -> int:
        self.laag, self.hoog = a, b
        self.poging = self.kies()
        return self.poging

    def nieuwe_poging(self, hint: int) -> int:
        if hint == 1:
            self.hoog = self.poging - 1
        else:
            self.laag = self.poging + 1
        self.poging = self.kies()
        return self.poging

    def kies(self) -> int:
        return random.randint(self.laag, self.hoog)


class SpelerSlim(SpelerRandom):
    def kies(self) -> int:
        return (self.laag + self.hoog) // 2


def gemiddeld_aantal_beurten(spel: HogerLager, speler: Speler, aantal: int) -> float:
    return sum(spel.speel(speler) for _ in range(aantal)) / aantal
