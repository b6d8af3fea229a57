# fails: none
# why: Three random bits with 0 and 7 thrown away make a fair die, and the rest is right.
"""Dice, built from coin flips like in the lecture."""
import itertools
import random


def roll() -> int:
    while True:
        value = random.getrandbits(3)
        if 1 <= value <= 6:
            return value


def total(count: int) -> int:
    if count < 0:
        raise ValueError(f"cannot throw {count} dice")
    return sum(roll() for _ in range(count))


def best_three() -> int:
    throws = [roll() for _ in range(4)]
    return sum(throws) - min(throws)


def throws_until_six() -> int:
    for attempt in itertools.count(1):
        if roll() == 6:
            return attempt


if __name__ == "__main__":
    print(total(int(input("How many dice? "))))
