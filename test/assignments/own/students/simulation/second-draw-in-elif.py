# fails: walk, first_bus
# why: walk draws again in its elif and so stands still a quarter of the time, and first_bus draws one flat wait up to the smaller limit.
import random

class Coin:
  def __init__(self, chance=0.5):
    self.flips = 0
    self.chance = chance
    if self.chance < 0 or self.chance > 1:
      raise ValueError()

  def flip(self):
    getal = random.uniform(0, 1)
    self.flips += 1
    if getal < self.chance: return 'H'
    else: return 'T'

def richting():
  return random.choice(['links', 'rechts'])

def walk(steps):
  lijst = [0]
  x = 0
  for stap in range(steps):
    if richting() == 'links':
      x = x - 1
    elif richting() == 'rechts':
      x = x + 1
    lijst.append(x)
  return lijst

def first_bus(a, b):
  # je wacht nooit langer dan de snelste bus
  return random.uniform(0, min(a, b))

def estimate_pi(darts):
  punten = [(random.random(), random.random()) for i in range(darts)]
  binnen = 0
  for x, y in punten:
    if pow(x, 2) + pow(y, 2) < 1:
      binnen += 1
  return binnen * 4 / darts
