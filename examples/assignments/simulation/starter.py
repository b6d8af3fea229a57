import random


class Coin:
    def __init__(self, chance=0.5):
        pass

    def flip(self):
        pass


def walk(steps):
    pass


def first_bus(a, b):
    pass


def estimate_pi(darts):
    pass
