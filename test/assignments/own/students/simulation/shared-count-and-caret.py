# fails: Coin, estimate_pi
# why: All coins share one flip count, and estimate_pi crashes because it uses ^ on floats.
import random


class Coin(object):
    flips = 0  # number of flips

    def __init__(self, chance=0.5):
        if 0 <= chance <= 1:
            self.chance = chance
        else:
            raise ValueError("Chance is out of range.")

    def flip(self):
        Coin.flips += 1
        heads = random.random() < self.chance
        return {True: "H", False: "T"}[heads]


def walk(steps):
    moves = random.choices([-1, +1], k=steps)
    path = [0]
    for move in moves:
        path += [path[len(path) - 1] + move]
    return path


def wait_for(limit):
    return random.uniform(0, limit)


def first_bus(a, b):
    return min(wait_for(a), wait_for(b))


def estimate_pi(darts):
    score = 0
    for dart in range(darts):
        x = random.random()
        y = random.random()
        distance = (x ^ 2 + y ^ 2) ** 0.5  # Pythagoras
        if distance <= 1:
            score += 1
    return 4 * score / darts
