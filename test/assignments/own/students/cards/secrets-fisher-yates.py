# fails: none
# why: A correct Fisher-Yates shuffle and fair draws, all from secrets, with a full restart in draw_names.
# I read that secrets is more random than random, so I used that
import secrets

def shuffled(cards):
    """Fisher-Yates"""
    copy = list(cards)
    i = len(copy) - 1
    while i > 0:
        j = secrets.randbelow(i + 1)
        copy[i], copy[j] = copy[j], copy[i]
        i -= 1
    return copy

def deal(deck, count):
    """Take cards out of the deck"""
    if len(deck) < count:
        raise ValueError("Deck too small")
    hand = []
    for n in range(count):
        card = secrets.choice(deck)
        deck.remove(card)
        hand.append(card)
    return hand

def lottery(count, highest):
    """Deal from a deck of balls"""
    balls = deal(list(range(1, highest + 1)), count)
    balls.sort()
    return balls

def has_own(names, drawn):
    for i in range(len(names)):
        if names[i] == drawn[i]:
            return True
    return False

def draw_names(names):
    drawn = shuffled(names)
    while has_own(names, drawn):
        drawn = shuffled(names)
    return {names[i]: drawn[i] for i in range(len(names))}
