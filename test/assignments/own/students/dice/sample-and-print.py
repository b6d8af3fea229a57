# fails: best_three, throws_until_six
# why: best_three samples four different faces so doubles never occur, and throws_until_six prints its count instead of returning it.
import random as r

# Exercise 1
def roll():
    result = r.randint(1, 6)
    return result

# Exercise 2
def total(count):
    if count < 0:
        raise ValueError("Error: negative")
    Sum = 0
    while count > 0:
        Sum += roll()
        count -= 1
    return Sum

# Exercise 3
def best_three():
    fourDice = r.sample(range(1, 7), 4)
    fourDice.sort()
    fourDice.pop(0)
    return sum(fourDice)

# Exercise 4
def throws_until_six():
    numThrows = 0
    gotSix = False
    while gotSix == False:
        numThrows += 1
        if roll() == 6:
            gotSix = True
    print(numThrows)

throws_until_six()
