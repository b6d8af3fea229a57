import random
from itertools import permutations


def shuffled(cards: list) -> list:
    order = list(cards)
    for last in range(len(order) - 1, 0, -1):
        other = random.randint(0, last)
        order[last], order[other] = order[other], order[last]
    return order


def deal(deck: list, count: int) -> list:
    if count > len(deck):
        raise ValueError("not enough cards")
    return [deck.pop(random.randrange(len(deck))) for _ in range(count)]


def lottery(count: int, highest: int) -> list[int]:
    return sorted(random.sample(range(1, highest + 1), count))


def draw_names(names: list[str]) -> dict[str, str]:
    # Students will shuffle until it fits. Choosing from all that fit gives exact chances.
    results = [dict(zip(names, order, strict=True)) for order in permutations(names)]
    return random.choice([one for one in results if all(a != b for a, b in one.items())])
