from random import randint, seed


class Speler:
    """Basisklasse, hier erven de andere spelers van"""

    def eerste_poging(self, ondergrens, bovengrens):
        self.ondergrens = ondergrens
        self.bovengrens = bovengrens
        self.vorige = self.kies()
        return self.vorige

    def nieuwe_poging(self, aanwijzing):
        self.pas_aan(aanwijzing)
        self.vorige = self.kies()
        return self.vorige

    def pas_aan(self, aanwijzing):
        if aanwijzing > 0:
            self.bovengrens = self.vorige - 1
        else:
            self.ondergrens = self.vorige + 1


class SpelerRandom(Speler):
    def kies(self):
        return randint(self.ondergrens, self.bovengrens)


class SpelerDom(SpelerRandom):
    def pas_aan(self, aanwijzing):
        pass  # luistert toch niet


class SpelerSlim(Speler):
    def kies(self):
        return (self.ondergrens + self.bovengrens) // 2


class HogerLager:
    def __init__(self, a, b, max):
        self.a, self.b, self.max = a, b, max

    def speel(self, speler):
        geheim = randint(self.a, self.b)
        for beurt in range(1, self.max + 1):
            if beurt == 1:
                gok = speler.eerste_poging(self.a, self.b)
            else:
                gok = speler.nieuwe_poging(1 if gok > geheim else -1)
            if gok == geheim:
                return beurt
        return self.max


def gemiddeld_aantal_beurten(spel, speler, aantal):
    return sum(spel.speel(speler) for _ in range(aantal)) // aantal


if __name__ == "__main__":
    for klasse in (SpelerDom, SpelerRandom, SpelerSlim):
        seed(50)
        print(klasse.__name__, gemiddeld_aantal_beurten(HogerLager(0, 100, 1000), klasse(), 1000))
