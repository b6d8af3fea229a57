from dataclasses import dataclass
import random as rd
import statistics

TE_HOOG = 1
TE_LAAG = -1


@dataclass
class Bereik:
    lo: int
    hi: int

    def verklein(self, gok: int, hint: int) -> "Bereik":
        if hint == TE_HOOG:
            return Bereik(self.lo, gok - 1)
        return Bereik(gok + 1, self.hi)


@dataclass
class HogerLager:
    a: int
    b: int
    max: int

    def speel(self, speler) -> int:
        doel = rd.randint(self.a, self.b)
        gokken = []
        while len(gokken) < self.max and doel not in gokken[-1:]:
            if not gokken:
                gokken.append(speler.eerste_poging(self.a, self.b))
            else:
                gokken.append(speler.nieuwe_poging(TE_HOOG if gokken[-1] > doel else TE_LAAG))
        return len(gokken)


@dataclass
class SpelerDom:
    bereik: Bereik = None

    def eerste_poging(self, a: int, b: int) -> int:
        self.bereik = Bereik(a, b)
        return self.nieuwe_poging(0)

    def nieuwe_poging(self, hint: int) -> int:
        return rd.randint(self.bereik.lo, self.bereik.hi)


@dataclass
class SpelerRandom:
    bereik: Bereik = None
    laatste: int = 0

    def eerste_poging(self, a: int, b: int) -> int:
        self.bereik = Bereik(a, b)
        self.laatste = rd.randint(a, b)
        return self.laatste

    def nieuwe_poging(self, hint: int) -> int:
        self.bereik = self.bereik.verklein(self.laatste, hint)
        self.laatste = rd.randint(self.bereik.lo, self.bereik.hi)
        return self.laatste


@dataclass
class SpelerSlim:
    bereik: Bereik = None

    @property
    def midden(self) -> int:
        return (self.bereik.lo + self.bereik.hi) // 2

    def eerste_poging(self, a: int, b: int) -> int:
        self.bereik = Bereik(a, b)
        return self.midden

    def nieuwe_poging(self, hint: int) -> int:
        self.bereik = self.bereik.verklein(self.midden, hint)
        return self.midden


def gemiddeld_aantal_beurten(spel, speler, aantal: int) -> float:
    pass  # moet ik nog doen
