import random


class Coin:
    def __init__(self, chance: float = 0.5) -> None:
        if not 0 <= chance <= 1:
            raise ValueError("a chance lies between 0 and 1")
        self.chance = chance
        self.flips = 0

    def flip(self) -> str:
        self.flips += 1
        # With weights the chances are known exactly. `random() < chance` would be sampled.
        return random.choices("HT", [self.chance, 1 - self.chance])[0]


def walk(steps: int) -> list[int]:
    places = [0]
    for _ in range(steps):
        places.append(places[-1] + random.choice([-1, 1]))
    return places


def first_bus(a: float, b: float) -> float:
    return min(random.uniform(0, a), random.uniform(0, b))


def estimate_pi(darts: int) -> float:
    hits = sum(random.random() ** 2 + random.random() ** 2 <= 1 for _ in range(darts))
    return 4 * hits / darts
