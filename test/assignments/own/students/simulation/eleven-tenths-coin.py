# fails: Coin
# why: flip compares randint(0, 10) with chance * 10, so a fair coin gives heads 6 times in 11 and Coin(0) can give heads.
from random import *

class Coin:
    flips = 0

    def __init__(self, chance=0.5):
        if chance < 0 or 1 < chance:
            raise ValueError("That is not a chance!")
        self.outOfTen = chance * 10

    def flip(self):
        self.flips += 1
        if randint(0, 10) <= self.outOfTen:
            return 'H'
        else:
            return 'T'

def walk(steps):
    allPlaces = [0] * (steps + 1)
    for i in range(1, steps + 1):
        if random() < 0.5:
            allPlaces[i] = allPlaces[i-1] - 1
        else:
            allPlaces[i] = allPlaces[i-1] + 1
    return allPlaces

def first_bus(a, b):
    waitTimes = [uniform(0, a), uniform(0, b)]
    waitTimes.sort()
    return waitTimes[0]

def estimate_pi(darts):
    misses = 0
    for i in range(darts):
        if random()**2 + random()**2 > 1:
            misses += 1
    return (darts - misses) * 4 / darts

myCoin = Coin()
print(myCoin.flip(), myCoin.flip(), myCoin.flips)
