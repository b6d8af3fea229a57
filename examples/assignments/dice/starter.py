import random


def roll():
    pass


def total(count):
    pass


def best_three():
    pass


def throws_until_six():
    pass
