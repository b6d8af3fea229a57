# fails: none
# why: Sorting by a fresh random key is a fair shuffle, and draw_names tries again until nobody has their own name.
import random


def shuffled(cards):
    return sorted(cards, key=lambda card: random.random())


def deal(deck, count):
    if count > len(deck):
        raise ValueError("not enough cards")
    return [deck.pop(random.randrange(len(deck))) for _ in range(count)]


def lottery(count, highest):
    return sorted(shuffled(range(1, highest + 1))[:count])


def draw_names(names):
    while True:
        pairs = dict(zip(names, shuffled(names)))
        if all(giver != taker for giver, taker in pairs.items()):
            return pairs


if __name__ == "__main__":
    print(shuffled(["A", "K", "Q", "J"]))
    print(lottery(6, 45))
