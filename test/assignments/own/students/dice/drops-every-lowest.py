# fails: best_three, throws_until_six
# why: best_three leaves out all dice that tie for lowest, and throws_until_six does not count the last throw.
import random

ZIJDEN = [1, 2, 3, 4, 5, 6]

def roll():
    return random.choice(ZIJDEN)

def total(count):
    if count < 0:
        raise ValueError("mag niet onder nul")
    return sum(random.choices(ZIJDEN, k=count))

def best_three():
    stenen = random.choices(ZIJDEN, k=4)
    laagste = min(stenen)
    som = 0
    for steen in stenen:
        # de laagste overslaan
        if steen != laagste:
            som += steen
    return som

def throws_until_six():
    keer = 0
    while True:
        if roll() == 6:
            break  # klaar!
        keer += 1
    return keer
