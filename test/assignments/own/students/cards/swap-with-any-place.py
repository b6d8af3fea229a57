# fails: shuffled
# why: shuffled swaps each card with any place, which favours some orders (with four cards from 3.1% to 5.9%, and the second card comes first 29% of the time); the rest does not use it.
import random

def shuffled(cards):
    new_cards = cards.copy()
    for i in range(len(new_cards)):
        j = random.randint(0, len(new_cards) - 1)
        temp = new_cards[i]
        new_cards[i] = new_cards[j]
        new_cards[j] = temp
    return new_cards

def deal(deck, count):
    if len(deck) - count < 0:
        raise ValueError("too few cards")
    dealt = []
    while len(dealt) < count:
        place = random.randint(0, len(deck) - 1)
        dealt.append(deck.pop(place))
    return dealt

def lottery(count, highest):
    numbers = random.sample(range(1, highest + 1), count)
    return sorted(numbers)

def draw_names(names):
    others = list(names)
    while any(a == b for a, b in zip(names, others)):
        random.shuffle(others)
    return dict(zip(names, others))
