# fails: first_bus, estimate_pi
# why: One draw serves for both buses, and one draw serves for both coordinates of a dart so only 71% hit.
import random

class Coin:
    def __init__(self, chance=.5):
        if not (chance >= 0 and chance <= 1):
            raise ValueError("bad chance")
        self.p = chance
        self.flips = 0

    def flip(self):
        self.flips += 1
        return "H" if random.random() < self.p else "T"

def walk(steps):
    pos = 0
    out = [0]
    for s in range(steps):
        pos += random.randint(0, 1) * 2 - 1
        out.append(pos)
    return out

def first_bus(a, b):
    luck = random.random()
    wait_a = luck * a
    wait_b = luck * b
    return min(wait_a, wait_b)

def estimate_pi(darts):
    inside = 0
    for d in range(darts):
        x = y = random.random()
        if (x * x + y * y) ** 0.5 <= 1:
            inside += 1
    return 4 * (inside / darts)
