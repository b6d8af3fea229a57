# fails: none
# why: The walk flips a correct fair Coin, and the buses and darts are drawn independently.
import random, math

class Coin():
    def __init__(self, chance = 0.5):
        if chance > 1:
            raise ValueError("kans te groot")
        elif chance < 0:
            raise ValueError("kans te klein")
        self.kans_munt = 1 - chance
        self.flips = 0
    def flip(self):
        self.flips = self.flips + 1
        if random.random() >= self.kans_munt:
            kant = "H"  # kop
        else:
            kant = "T"  # munt
        return kant

def walk(steps):
    munt = Coin()
    plek = 0
    route = [plek]
    while munt.flips < steps:
        if munt.flip() == "H":
            plek += 1
        else:
            plek -= 1
        route.append(plek)
    return route

def first_bus(a, b):
    bus1 = random.random() * a
    bus2 = random.random() * b
    if bus1 < bus2:
        return bus1
    else:
        return bus2

def is_raak():
    x, y = random.uniform(0, 1), random.uniform(0, 1)
    return math.sqrt(x*x + y*y) <= 1

def estimate_pi(darts):
    raak = [p for p in range(darts) if is_raak()]
    return len(raak) / darts * 4

n = int(input("Hoeveel pijltjes? "))
print(estimate_pi(n))
