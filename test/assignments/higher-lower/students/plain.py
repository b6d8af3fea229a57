import random


class HogerLager:
    def __init__(self, a, b, max):
        self.a = a
        self.b = b
        self.max = max

    def speel(self, speler):
        geheim = random.randint(self.a, self.b)
        poging = speler.eerste_poging(self.a, self.b)
        beurten = 1
        while poging != geheim and beurten < self.max:
            if poging > geheim:
                poging = speler.nieuwe_poging(1)
            else:
                poging = speler.nieuwe_poging(-1)
            beurten += 1
        return beurten


class SpelerDom:
    def eerste_poging(self, a, b):
        self.van, self.tot = a, b
        return random.randint(a, b)

    def nieuwe_poging(self, hint):
        return random.randint(self.van, self.tot)


class SpelerRandom:
    def eerste_poging(self, a, b):
        self.laag, self.hoog = a, b
        self.gok = random.randint(a, b)
        return self.gok

    def nieuwe_poging(self, hint):
        if hint == 1:
            self.hoog = self.gok - 1
        else:
            self.laag = self.gok + 1
        self.gok = random.randint(self.laag, self.hoog)
        return self.gok


class SpelerSlim:
    def eerste_poging(self, a, b):
        self.links, self.rechts = a, b
        self.midden = (a + b) // 2
        return self.midden

    def nieuwe_poging(self, hint):
        if hint > 0:
            self.rechts = self.midden - 1
        else:
            self.links = self.midden + 1
        self.midden = (self.links + self.rechts) // 2
        return self.midden


def gemiddeld_aantal_beurten(spel, speler, aantal):
    totaal = 0
    for i in range(aantal):
        totaal += spel.speel(speler)
    return totaal / aantal
