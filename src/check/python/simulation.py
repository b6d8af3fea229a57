"""Lets a student's own player play the model solution's game."""

import inspect
import random
from collections import Counter
from collections.abc import Callable
from types import ModuleType
from typing import Any

import model
import steps
from observed import Json, attempt, value_of

type Beat = Callable[[int, int], None]


def player_classes(module: ModuleType) -> list[str]:
    return [
        name
        for name, value in vars(module).items()
        if isinstance(value, type)
        and hasattr(value, "eerste_poging")
        and hasattr(value, "nieuwe_poging")
        and not inspect.isabstract(value)
        and not getattr(value, "_is_protocol", False)
    ]


class _Watched:
    """Stands between game and player: announces each turn, and stops at a guess that is none."""

    def __init__(self, request: Json, beat: Beat) -> None:
        self.low, self.high, self.limit = request["low"], request["high"], request["maxTurns"]
        self.beat = beat
        self.speler: Any = None
        self.game, self.turn = 0, 1
        self.bad_guess: int | Json | None = None

    def eerste_poging(self, a: int, b: int) -> int:
        self.game += 1
        self.turn = 0
        return self.ask(self.speler.eerste_poging, a, b)

    def nieuwe_poging(self, hint: int) -> int:
        return self.ask(self.speler.nieuwe_poging, hint)

    def ask(self, method: Callable[..., object], *told: int) -> int:
        self.turn += 1
        self.beat(self.game, self.turn)
        if self.turn > self.limit:
            return -1
        guess = method(*told)
        if (
            isinstance(guess, int)
            and not isinstance(guess, bool)
            and self.low <= guess <= self.high
        ):
            return guess
        self.bad_guess = value_of(guess)
        raise steps.meter.stop("cut-off")


def simulate(module: ModuleType, request: Json, beat: Beat) -> Json:
    # One turn more, on which the player is not asked, tells a lost game from a late win.
    spel = model.HogerLager(request["low"], request["high"], request["maxTurns"] + 1)
    watched = _Watched(request, beat)
    counts: Counter[int] = Counter()

    def play() -> None:
        random.seed(int(request["seed"], 16))
        watched.speler = getattr(module, request["name"])()
        counts.update(spel.speel(watched) for _ in range(request["games"]))

    steps.allow(float("inf"))
    trouble = attempt(play)
    moment = {"game": max(1, watched.game), "turn": watched.turn}
    return {
        "counts": [*counts.items()],
        "trouble": trouble,
        "badGuess": watched.bad_guess,
        **moment,
    }
