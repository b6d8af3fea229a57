import random as rnd


class HogerLager:
    def __init__(self, a, b, max):
        self.__bereik = (a, b)
        self._max = max

    def speel(self, speler):
        def beurt(nummer, gok):
            print("beurt", nummer, gok)
            if gok == geheim or nummer == self._max:
                return nummer
            return beurt(nummer + 1, speler.nieuwe_poging(-1 if gok < geheim else 1))

        geheim = rnd.randint(*self.__bereik)
        return beurt(1, speler.eerste_poging(*self.__bereik))


def over(kandidaten, gok, hint):
    return [k for k in kandidaten if (gok - k) * hint > 0]


class SpelerDom:
    def eerste_poging(self, a, b):
        self.nieuwe_poging = lambda hint: rnd.randint(a, b)
        return self.nieuwe_poging(0)


class SpelerRandom:
    def eerste_poging(self, a, b):
        self.kandidaten = list(range(a, b + 1))
        return self.gok()

    def nieuwe_poging(self, hint):
        self.kandidaten = over(self.kandidaten, self.vorige, hint)
        return self.gok()

    def gok(self):
        self.vorige = rnd.randint(min(self.kandidaten), max(self.kandidaten))
        return self.vorige


class SpelerSlim(SpelerRandom):
    def gok(self):
        self.vorige = self.kandidaten[(len(self.kandidaten) - 1) // 2]
        return self.vorige


def gemiddeld_aantal_beurten(spel, speler, aantal):
    scores = []
    while len(scores) < aantal:
        scores.append(spel.speel(speler))
    return sum(scores) / len(scores)
