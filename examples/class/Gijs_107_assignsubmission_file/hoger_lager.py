import random
import math

# hoger lager, versie 2

class HogerLager:
  def __init__(self, a, b, max):
    self.regels = {"a": a, "b": b, "max": max}

  def vergelijk(self, getal):
    if getal > self.__geheim:
      return +1
    if getal < self.__geheim:
      return -1
    return 0

  def speel(self, speler):
    self.__geheim = random.randint(self.regels["a"], self.regels["b"])
    hint = None
    for ronde in range(self.regels["max"]):
      if ronde == 0:
        getal = speler.eerste_poging(self.regels["a"], self.regels["b"])
      else:
        getal = speler.nieuwe_poging(hint)
      hint = self.vergelijk(getal)
      if hint == 0:
        return ronde + 1
    return self.regels["max"]

class SpelerDom:
  def __init__(self):
    self.bereik = [0, 0]
    self.lijst = []

  def kies(self):
    return random.randint(self.bereik[0], self.bereik[1])

  def eerste_poging(self, a, b):
    self.bereik = [a, b]
    self.lijst = [self.kies()]
    return self.lijst[0]

  def nieuwe_poging(self, hint):
    return self.kies()

class SpelerRandom(SpelerDom):
  def nieuwe_poging(self, hint):
    if hint == +1:
      self.bereik[1] = self.lijst[-1] - 1
    else:
      self.bereik[0] = self.lijst[-1] + 1
    self.lijst.append(self.kies())
    return self.lijst[-1]

class SpelerSlim(SpelerRandom):
  def kies(self):
    return math.floor(sum(self.bereik) / 2)

def gemiddeld_aantal_beurten(spel, speler, aantal):
  telling = {}
  for potje in range(0, aantal):
    b = spel.speel(speler)
    telling[b] = telling.get(b, 0) + 1
  return sum(b * n for b, n in telling.items()) / aantal

random.seed(50)
spel = HogerLager(0, 100, 1000)
print(f"Dom: {gemiddeld_aantal_beurten(spel, SpelerDom(), 100):.2f}")
