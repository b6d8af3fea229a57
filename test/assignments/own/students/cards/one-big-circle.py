# fails: lottery, draw_names
# why: lottery never draws the highest number, and draw_names always makes one circle so two of four people never draw each other.
from random import sample, shuffle


def shuffled(cards):
    result = [c for c in cards]
    shuffle(result)
    return result


def deal(deck, count):
    hand = sample(deck, count)  # gives ValueError by itself
    deck[:] = [c for c in deck if c not in hand]
    return hand


def lottery(count, highest):
    return sorted(sample(range(1, highest), count))


def draw_names(names):
    # everybody stands in a circle and buys for their neighbour
    circle = shuffled(names)
    presents = {}
    for i, person in enumerate(circle):
        presents[person] = circle[(i + 1) % len(circle)]
    return presents
