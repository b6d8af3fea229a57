import random


def shuffled(cards):
    pass


def deal(deck, count):
    pass


def lottery(count, highest):
    pass


def draw_names(names):
    pass
