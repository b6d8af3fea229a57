# fails: none
# why: Every part uses fresh independent draws with the right chances.
import random


class Coin:
    def __init__(self, chance=0.5):
        if chance < 0 or chance > 1:
            raise ValueError("chance must be between 0 and 1")
        self.chance = chance
        self.flips = 0

    def flip(self):
        self.flips += 1
        if random.random() < self.chance:
            return 'H'
        return 'T'


def walk(steps):
    places = [0]
    for i in range(steps):
        places.append(places[-1] + random.choice([-1, 1]))
    return places


def first_bus(a, b):
    return min(random.uniform(0, a), random.uniform(0, b))


def estimate_pi(darts):
    hits = 0
    for i in range(darts):
        x = random.random()
        y = random.random()
        if x**2 + y**2 <= 1:
            hits += 1
    return 4 * hits / darts


print(walk(10))
print("pi is about", estimate_pi(1000))
