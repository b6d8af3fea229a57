# Opdracht hoger lager
import random

class HogerLager:
    def __init__(self, a, b, max):
        self.a = a
        self.b = b
        self.max = max

    def speel(self, speler):
        getal = random.randint(self.a, self.b)
        if self.max == 0:
            return 0
        poging = speler.eerste_poging(self.a, self.b)
        beurten = 1
        while poging != getal and beurten < self.max:
            if poging > getal:
                poging = speler.nieuwe_poging(1)
            else:
                poging = speler.nieuwe_poging(-1)
            beurten += 1
        return beurten

class SpelerDom:
    def eerste_poging(self, a, b):
        self.a = a
        self.b = b
        return random.randint(a, b)

    def nieuwe_poging(self, hint):
        return random.randint(self.a, self.b)

class SpelerRandom:
    def eerste_poging(self, a, b):
        self.laag = a
        self.hoog = b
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
        self.onder = a
        self.boven = b
        self.midden = (a + b) // 2
        return self.midden

    def nieuwe_poging(self, hint):
        if hint == 1:
            self.boven = self.midden - 1
        elif hint == -1:
            self.onder = self.midden
        self.midden = (self.onder + self.boven) // 2
        return self.midden

def gemiddeld_aantal_beurten(spel, speler, aantal):
    totaal = 0
    for i in range(aantal):
        totaal += spel.speel(speler)
    return totaal / aantal
