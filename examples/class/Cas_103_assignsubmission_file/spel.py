import random, sys
sys.setrecursionlimit(20000)   # anders error bij de domme speler

def vergelijk(x, y):
    return (x > y) - (x < y)

def helft(x, y):
    return x + (y - x) // 2

class HogerLager():
    def __init__(self, van, tot, pogingen):
        self.van = van
        self.tot = tot
        self.pogingen = pogingen
    def ronde(self, wie, gok, n):
        if gok == self.antwoord or n >= self.pogingen:
            return n
        volgende = wie.nieuwe_poging(vergelijk(gok, self.antwoord)
        return self.ronde(wie, volgende, n + 1)
    def speel(self, wie):
        self.antwoord = random.randrange(self.van, self.tot + 1)
        if self.pogingen < 1:
            return 0
        return self.ronde(wie, wie.eerste_poging(self.van, self.tot), 1)

class SpelerDom():
    def eerste_poging(self, van, tot):
        self.grenzen = (van, tot)
        return random.randint(van, tot)
    def nieuwe_poging(self, h):
        return self.eerste_poging(*self.grenzen)

class SpelerRandom():
    def eerste_poging(self, van, tot):
        self.van, self.tot = van, tot
        self.x = random.randrange(van, tot + 1)
        return self.x
    def nieuwe_poging(self, h):
        if h == 1:
            return self.eerste_poging(self.van, self.x - 1)
        return self.eerste_poging(self.x + 1, self.tot)

class SpelerSlim():
    def eerste_poging(self, van, tot):
        self.van, self.tot = van, tot
        self.m = helft(van, tot)
        return self.m
    def nieuwe_poging(self, h):
        if h == 1:
            return self.eerste_poging(self.van, self.m - 1)
        return self.eerste_poging(self.m + 1, self.tot)

def gemiddeld_aantal_beurten(spel, wie, keer):
    som = 0
    over = keer
    while over > 0:
        som = som + spel.speel(wie)
        over = over - 1
    return som / keer
