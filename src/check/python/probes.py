"""Runs one part of a submission beside scripted partners, and notes all that it does."""

import re
from functools import partial
from types import ModuleType
from typing import Any, NoReturn, Self

import draws
import model
import steps
from observed import Json, attempt, value_of
from submission import first_line


class ScriptedPlayer:
    """Makes the guesses it is given, whatever it hears, and cuts off a game that wants more."""

    def __init__(self) -> None:
        self.begin([])

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"a player need only have eerste_poging and nieuwe_poging, not {name}")

    def __deepcopy__(self, _memo: object) -> Self:
        return self

    def begin(self, guesses: list[int]) -> Json:
        self.guesses = guesses
        self.game: Json = {"calls": [], "draws": []}
        return self.game

    def eerste_poging(self, a: object, b: object) -> int:
        return self.answer(True, [a, b])

    def nieuwe_poging(self, hint: object) -> int:
        return self.answer(False, [hint])

    def answer(self, first: bool, told: list[object]) -> int:
        calls = self.game["calls"]
        if len(calls) == len(self.guesses):
            raise steps.meter.stop("cut-off")
        guess = self.guesses[len(calls)]
        heard = [value_of(value) for value in told]
        calls.append(
            {
                "first": first,
                "told": heard,
                "draws": draws.take(),
                "guess": guess,
                "line": steps.current_line(),
            }
        )
        return guess


class CountingPlayer(ScriptedPlayer):
    """Counts up from the low bound, in each of the games that a mean lets it play."""

    def __init__(self, games: list[Json], guesses: list[int], most_games: int) -> None:
        super().__init__()
        self.games, self.script, self.most_games = games, guesses, most_games

    def eerste_poging(self, a: object, b: object) -> int:
        if len(self.games) == self.most_games:
            raise steps.meter.stop("cut-off")
        self.games.append(self.begin(self.script))
        return super().eerste_poging(a, b)


def _game(module: ModuleType, probe: Json, seen: Json) -> None:
    spel = module.HogerLager(probe["low"], probe["high"], probe["maxTurns"])
    seen["setup"] = draws.take()
    speler = ScriptedPlayer()
    for plan in probe["games"]:
        game = speler.begin(plan["guesses"])
        seen["games"].append(game)
        draws.script([plan["point"]])
        try:
            game["result"] = value_of(spel.speel(speler))
            game["line"] = steps.meter.return_line
        finally:
            game["draws"] = draws.take()


def _player(module: ModuleType, probe: Json, seen: Json) -> None:
    speler = getattr(module, probe["name"])()
    seen["setup"] = draws.take()
    for plan in probe["games"]:
        calls: list[Json] = []
        seen["games"].append({"calls": calls, "draws": []})
        told = [plan["low"], plan["high"]]
        for turn in range(plan["maxTurns"]):
            draws.script(plan["points"][turn : turn + 1])
            guess = _ask(speler, turn == 0, told, calls)
            if not isinstance(guess, int) or guess == plan["secret"]:
                break
            told = [1 if guess > plan["secret"] else -1]


def _ask(speler: Any, first: bool, told: list[int], calls: list[Json]) -> object:
    call: Json = {"first": first, "told": told}
    calls.append(call)
    functions = steps.meter.functions
    functions.clear()
    try:
        guess = speler.eerste_poging(*told) if first else speler.nieuwe_poging(*told)
        call["guess"] = value_of(guess)
        return guess
    finally:
        call.update(draws=draws.take(), functions=[*functions], line=next(iter(functions), None))


def _mean(module: ModuleType, probe: Json, seen: Json) -> None:
    rules = probe["low"], probe["high"], probe["maxTurns"]
    spel = model.HogerLager(*rules)
    if probe["partner"] != "model":
        correct, spel = spel, module.HogerLager(*rules)
        if probe["partner"] == "repaired":
            spel.speel = correct.speel
        draws.take()
    draws.script(probe["points"])
    count = len(probe["points"])
    speler = CountingPlayer(seen["games"], probe["guesses"], 2 * count + 2)
    seen["result"] = value_of(module.gemiddeld_aantal_beurten(spel, speler, count))
    seen["line"] = steps.meter.return_line
    seen["setup"] = draws.take()


_PROBES = {"game": _game, "player": _player, "mean": _mean}


def observe(module: ModuleType, probe: Json) -> Json:
    seen: Json = {"setup": [], "games": []}
    draws.start(probe.get("seed", 0))
    steps.allow(probe["steps"])
    trouble = attempt(partial(_PROBES[probe["kind"]], module, probe, seen))
    if trouble and not trouble["line"]:
        trouble["line"] = _line_named_in(module, trouble.get("error", ""))
    return {**seen, "trouble": trouble}


def _line_named_in(module: ModuleType, error: str) -> int | None:
    """A call with the wrong arguments fails before any line runs, but names its function."""
    named = re.match(r"TypeError: ([\w.]+)\(\)", error)
    found: object = module
    for name in named[1].split(".") if named else []:
        found = getattr(found, name, None)
    return first_line(found)
