import random


def roll() -> int:
    return random.randint(1, 6)


def total(count: int) -> int:
    if count < 0:
        raise ValueError("count must not be negative")
    return sum(roll() for _ in range(count))


def best_three() -> int:
    dice = [roll() for _ in range(4)]
    return sum(dice) - min(dice)


def throws_until_six() -> int:
    throws = 1
    while roll() != 6:
        throws += 1
    return throws
