"""Lets a user's own player play a series of games. `../python.ts` is the other end."""

import inspect
import random
from collections import Counter
from typing import Any

import host
import program
import steps
from host import Json, answers
from observed import attempt, value_of


@answers
def player_classes(_request: Json) -> list[str]:
    return [
        name
        for name, value in program.loaded.names.items()
        if isinstance(value, type)
        and hasattr(value, "eerste_poging")
        and hasattr(value, "nieuwe_poging")
        and not inspect.isabstract(value)
        and not getattr(value, "_is_protocol", False)
    ]


class _Series:
    def __init__(self, request: Json) -> None:
        self.low, self.high, self.limit = request["low"], request["high"], request["maxTurns"]
        self.game, self.turn = 1, 1
        self.bad_guess: int | Json | None = None

    def play(self, speler: Any, game: int) -> int:
        """The turn in which the secret is found; for a lost game, one past the limit."""
        secret = random.randint(self.low, self.high)
        hint = 0
        for turn in range(1, self.limit + 1):
            self.game, self.turn = game, turn
            host.beat(game, turn)
            guess = (
                speler.nieuwe_poging(hint) if hint else speler.eerste_poging(self.low, self.high)
            )
            if not self._is_guess(guess):
                self.bad_guess = value_of(guess)
                raise steps.meter.stop("cut-off")
            if guess == secret:
                return turn
            hint = 1 if guess > secret else -1
        if self.limit == 0:
            host.beat(game, 1)
        return self.limit + 1

    def _is_guess(self, guess: object) -> bool:
        is_whole = isinstance(guess, int) and not isinstance(guess, bool)
        return is_whole and self.low <= guess <= self.high


@answers
def simulate(request: Json) -> Json:
    series = _Series(request)
    counts: Counter[int] = Counter()

    def play() -> None:
        random.seed(int(request["seed"], 16))
        speler = program.loaded.names[request["name"]]()
        counts.update(series.play(speler, game) for game in range(1, request["games"] + 1))

    # A strategy may think for as long as it likes, as long as guesses keep coming.
    program.loaded.watch(0)
    trouble = attempt(play, steps.Meter(float("inf")))
    return {
        "counts": [*counts.items()],
        "trouble": trouble,
        "badGuess": series.bad_guess,
        "game": series.game,
        "turn": series.turn,
    }
