import random


class HogerLager:
    def __init__(self, a, b, max):
        self.a = a
        self.b = b
        self.max = max

    def speel(self, speler):
        geheim = random.randint(self.a, self.b)
        beurten = 0
        while True:
            if beurten == 0:
                poging = speler.eerste_poging(self.a, self.b)
            else:
                hint = -1
                if poging > geheim:
                    hint = 1
                poging = speler.nieuwe_poging(hint)
            beurten += 1
            if poging == geheim or beurten == self.max:
                print("Klaar na", beurten)
                break
        return beurten


class SpelerDom:
    def eerste_poging(self, a, b):
        self.getallen = []
        getal = a
        while getal <= b:
            self.getallen.append(getal)
            getal += 1
        return random.choice(self.getallen)

    def nieuwe_poging(self, hint):
        return random.choice(self.getallen)


class SpelerRandom:
    def eerste_poging(self, a, b):
        self.over = list(range(a, b + 1))
        self.gok = random.choice(self.over)
        return self.gok

    def nieuwe_poging(self, hint):
        over = []
        for getal in self.over:
            if hint == 1:
                if getal < self.gok:
                    over.append(getal)
            elif getal > self.gok:
                over.append(getal)
        self.over = over
        self.gok = random.choice(over)
        return self.gok


class SpelerSlim:
    def eerste_poging(self, a, b):
        self.laag = a
        self.hoog = b
        return self.midden()

    def nieuwe_poging(self, hint):
        if hint == 1:
            self.hoog = self.gok - 1
        if hint == -1:
            self.laag = self.gok + 1
        return self.midden()

    def midden(self):
        som = self.laag + self.hoog
        if som % 2 == 1:
            print("Naar beneden afronden")
            som -= 1
        self.gok = som // 2
        return self.gok


def gemiddeld_aantal_beurten(spel, speler, aantal):
    totaal = 0
    gespeeld = 0
    while gespeeld < aantal:
        beurten = spel.speel(speler)
        gespeeld += 1
        totaal += beurten
    gemiddelde = totaal / aantal
    return gemiddelde
