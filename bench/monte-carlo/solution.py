import random


def estimate_pi(darts: int) -> float:
    hits = 0
    for _ in range(darts):
        x, y = random.random(), random.random()
        if x * x + y * y <= 1:
            hits += 1
    return 4 * hits / darts


def area(points: int) -> float:
    return sum(random.uniform(0, 1) ** 2 for _ in range(points)) / points


def shared_birthday(people: int) -> bool:
    return len({random.randint(1, 365) for _ in range(people)}) < people


def ruin(coins: int, goal: int) -> int:
    bets = 0
    while 0 < coins < goal:
        coins += random.choice([-1, 1])
        bets += 1
    return bets


def collect(kinds: int) -> int:
    seen: set[int] = set()
    bought = 0
    while len(seen) < kinds:
        seen.add(random.randrange(kinds))
        bought += 1
    return bought


def wins_by_switching(games: int) -> float:
    return sum(random.randint(1, 3) != random.randint(1, 3) for _ in range(games)) / games
