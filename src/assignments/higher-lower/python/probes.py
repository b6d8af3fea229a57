"""Runs one part of a submission beside scripted partners, and notes all that it does.

`probe.ts` describes what it is asked, and `observation.ts` what it answers.
"""

from contextlib import AbstractContextManager
from functools import partial
from types import SimpleNamespace
from typing import Any

import draws
import host
import loading
import model
import program
import steps
from host import Json, answers
from observed import attempt, value_of
from partners import Script, SeriesScript, player_for
from places import as_json

_PLAYERS = ("SpelerDom", "SpelerRandom", "SpelerSlim")


class _Game(model.HogerLager):
    """The model's game, under whatever name the student's mean passes the player."""

    def speel(self, *args: Any, **named: Any) -> int:  # pyright: ignore[reportIncompatibleMethodOverride]
        return super().speel(*args, *named.values())


_Game.__name__ = _Game.__qualname__ = model.HogerLager.__name__


def _own_players(work: SimpleNamespace) -> list[type]:
    return [own for name in _PLAYERS if isinstance(own := getattr(work, name, None), type)]


def _partner(work: SimpleNamespace, probe: Json, script: Script) -> AbstractContextManager[Any]:
    own = getattr(work, probe["posingAs"] or "", None)
    return player_for(script, own if isinstance(own, type) else None)


def _game(work: SimpleNamespace, probe: Json, seen: Json) -> None:
    spel = work.HogerLager(probe["low"], probe["high"], probe["maxTurns"])
    seen["setup"] = draws.take()
    script = Script(_own_players(work))
    seen["games"] = script.games
    with _partner(work, probe, script) as speler:
        for plan in probe["games"]:
            game = script.begin(plan["guesses"])
            draws.script([plan["point"]])
            steps.meter.start_trail()
            try:
                game["result"] = value_of(spel.speel(speler))
                game["place"] = as_json(steps.meter.last_return)
            finally:
                game["draws"] = draws.take()


def _player(work: SimpleNamespace, probe: Json, seen: Json) -> None:
    speler = getattr(work, probe["name"])()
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
    steps.meter.first_function = None
    steps.meter.start_trail()
    try:
        guess = speler.eerste_poging(*told) if first else speler.nieuwe_poging(*told)
        call["guess"] = value_of(guess)
        return guess
    finally:
        call["draws"], call["place"] = draws.take(), as_json(steps.meter.first_function)


def _mean(work: SimpleNamespace, probe: Json, seen: Json) -> None:
    rules = probe["low"], probe["high"], probe["maxTurns"]
    spel = _Game(*rules)
    if probe["partner"] != "model":
        correct, spel = spel, work.HogerLager(*rules)
        if probe["partner"] == "repaired":
            object.__setattr__(spel, "speel", correct.speel)
        draws.take()
    draws.script(probe["points"])
    script = SeriesScript(_own_players(work), probe["guesses"], probe["mostGames"])
    seen["games"] = script.games
    steps.meter.start_trail()
    try:
        with _partner(work, probe, script) as speler:
            mean = work.gemiddeld_aantal_beurten(spel, speler, len(probe["points"]))
        seen["result"] = value_of(mean)
        seen["place"] = as_json(steps.meter.last_return)
        seen["setup"] = draws.take()
    finally:
        seen["played"] = script.played


_PROBES = {"game": _game, "player": _player, "mean": _mean}


def _observe(work: SimpleNamespace, probe: Json, meter: steps.Meter) -> Json:
    seen: Json = {"setup": [], "games": []}
    draws.start(probe.get("seed", 0))
    seen["trouble"] = attempt(partial(_PROBES[probe["kind"]], work, probe, seen), meter)
    return seen


def _fresh_work() -> SimpleNamespace:
    loading.anew()
    return SimpleNamespace(program.loaded.names)


@answers
def observe(request: Json) -> list[Json]:
    """Probes that share a load stop at the first trouble, which may have spoilt it."""
    seen: list[Json] = []
    work = None
    # Once for all probes, so that none has to ask for it.
    with host.stack(roomy=False):
        for probe in request["probes"]:
            if request["apart"] or not work:
                work = _fresh_work()
            seen.append(_observe(work, probe, steps.Meter(probe["steps"])))
            host.beat()
            if seen[-1]["trouble"] and not request["apart"]:
                break
    return seen


@answers
def trace(probe: Json) -> list[list[Json | None]]:
    """The lines that run: first while the object is made, then in each game or guess."""
    work = _fresh_work()
    meter = steps.Meter(probe["steps"])
    meter.is_traced = True
    program.loaded.watch(steps.TRACING)
    _observe(work, probe, meter)
    program.loaded.watch(steps.FOLLOWING)
    return [[as_json(place) for place in trail] for trail in meter.trails]


@answers
def limit_names(_request: Json) -> list[str]:
    """The attributes in which the student's game keeps its turn limit."""
    found: list[str] = []

    def look() -> None:
        spel = work.HogerLager(20, 30, 7)
        found.extend(name for name, value in vars(spel).items() if value in (6, 7, 8))

    work = _fresh_work()
    attempt(look, steps.Meter(10_000))
    return [name.removeprefix("_HogerLager") for name in found]
