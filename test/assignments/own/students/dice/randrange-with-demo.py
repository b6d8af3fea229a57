# fails: none
# why: randrange(1, 7) is a fair die and the other functions throw it afresh each time.
import random

def roll():
    return random.randrange(1, 7)

def total(count):
    if count < 0:
        raise ValueError("count can't be negative")
    s = 0
    for i in range(count):
        s = s + roll()
    return s

def best_three():
    dice = [roll(), roll(), roll(), roll()]
    dice.remove(min(dice))
    return sum(dice)

def throws_until_six():
    n = 1
    while roll() != 6:
        n += 1
    return n

print("one die:", roll())
print("three dice:", total(3))
print("strength:", best_three())
print("six after", throws_until_six(), "throws")
