# fails: roll, total, best_three, throws_until_six
# why: round(uniform(1, 6)) gives 1 and 6 only 10% each, and all the other functions use that die.
import random


def roll():
    number = random.uniform(1, 6)
    return round(number)  # has to be a whole number


def total(count):
    if count < 0:
        raise ValueError
    answer = 0
    for die in range(0, count):
        answer += roll()
    return answer


def best_three():
    my_dice = []
    for die in range(0, 4):
        my_dice.append(roll())
    my_dice.sort(reverse=True)
    return sum(my_dice[:3])


def throws_until_six():
    history = [roll()]
    while 6 not in history:
        history.append(roll())
    return len(history)
