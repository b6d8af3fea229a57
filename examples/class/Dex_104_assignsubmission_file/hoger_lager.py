import random
import math

# Inleveropgave 4

class HogerLager:
  def __init__(self, a, b, max):
    self.info = {"a": a, "b": b, "max": max}

  def geef_hint(self, gok):
    if gok > self.__geheim:
      return +1
    if gok < self.__geheim:
      return -1
    return 0

  def speel(self, speler):
    self.__geheim = random.randint(self.info["a"], self.info["b"])
    hint = None
    for nr in range(self.info["max"]):
      if nr == 0:
        gok = speler.eerste_poging(self.info["a"], self.info["b"])
      else:
        gok = speler.nieuwe_poging(hint)
      hint = self.geef_hint(gok)
      if hint == 0:
        return nr + 1
    return self.info["max"]  # verloren :(

class SpelerDom:
  def __init__(self):
    self.grens = [0, 0]
    self.pogingen = []

  def doe_gok(self):
    return random.randint(self.grens[0], self.grens[1])

  def eerste_poging(self, a, b):
    self.grens = [a, b]
    self.pogingen = [self.doe_gok()]
    return self.pogingen[0]

  def nieuwe_poging(self, hint):
    return self.doe_gok()

class SpelerRandom(SpelerDom):
  def nieuwe_poging(self, hint):
    if hint == +1:
      self.grens[1] = self.pogingen[-1] - 1
    else:
      self.grens[0] = self.pogingen[-1] + 1
    self.pogingen.append(self.doe_gok())
    return self.pogingen[-1]

class SpelerSlim(SpelerRandom):
  def doe_gok(self):
    return math.floor(sum(self.grens) / 2)

def gemiddeld_aantal_beurten(spel, speler, aantal):
  telling = {}
  for potje in range(0, aantal):
    b = spel.speel(speler)
    telling[b] = telling.get(b, 0) + 1
  return sum(b * n for b, n in telling.items()) / aantal

random.seed(50)
spel = HogerLager(0, 100, 1000)
print(f"Dom: {gemiddeld_aantal_beurten(spel, SpelerDom(), 100):.2f}")
