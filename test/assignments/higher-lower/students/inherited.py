from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import randint
from statistics import mean


@dataclass
class HogerLager:
    onder: int
    boven: int
    limiet: int

    def speel(self, speler):
        getal = randint(self.onder, self.boven)
        hint = None
        for beurt in range(1, self.limiet + 1):
            gok = speler.nieuwe_poging(hint=hint) if hint else speler.eerste_poging(self.onder, self.boven)
            if gok == getal:
                return beurt
            hint = (gok > getal) - (gok < getal)
        return self.limiet


class Speler(ABC):
    def eerste_poging(self, a, b):
        self._a, self._b = a, b
        self._gok = self.kies()
        return self._gok

    def nieuwe_poging(self, hint):
        self.leer(hint)
        self._gok = self.kies()
        return self._gok

    def leer(self, hint):
        if hint == -1:
            self._a = self._gok + 1
        else:
            self._b = self._gok - 1

    @abstractmethod
    def kies(self): ...


class SpelerRandom(Speler):
    def kies(self):
        return randint(self._a, self._b)


class SpelerDom(SpelerRandom):
    def leer(self, hint):
        pass


class SpelerSlim(Speler):
    def kies(self):
        return self._a + (self._b - self._a) // 2


def gemiddeld_aantal_beurten(spel, speler, aantal):
    return mean(spel.speel(speler) for _ in range(aantal))
