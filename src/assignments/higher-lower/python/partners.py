"""The players that a student's game and mean are tried with."""

import difflib
import inspect
from collections.abc import Generator, Sequence
from contextlib import contextmanager
from typing import Any, Self

import draws
import places
import steps
from crashes import PartnerError
from host import Json
from observed import value_of

_PARAMETERS = {"eerste_poging": ["a", "b"], "nieuwe_poging": ["hint"]}
_MOST_GAMES_KEPT = 200


class Script:
    """Makes the guesses it is given, whatever it hears, and cuts off a game that wants more."""

    def __init__(self, own_players: list[type]) -> None:
        self.games: list[Json] = []
        self._guesses: list[int] = []
        self._calls: list[Json] = []
        self._own_players = own_players

    def begin(self, guesses: list[int]) -> Json:
        self._guesses, self._calls = guesses, []
        game = {"calls": self._calls, "draws": []}
        if len(self.games) < _MOST_GAMES_KEPT:
            self.games.append(game)
        return game

    def answer(self, method: str, args: tuple[object, ...], named: dict[str, object]) -> int:
        told = self._bound(method, args, named)
        if len(self._calls) == len(self._guesses):
            raise steps.meter.stop("cut-off")
        guess = self._guesses[len(self._calls)]
        self._calls.append(
            {
                "first": method == "eerste_poging",
                "told": [value_of(value) for value in told],
                "draws": draws.take(),
                "guess": guess,
                "place": places.as_json(places.current(2)),
            }
        )
        return guess

    def _bound(self, method: str, args: tuple[object, ...], named: Json) -> Sequence[object]:
        if len(args) + len(named) == len(_PARAMETERS[method]):
            if not named:
                return args
            # A game may name an argument as the exercise does, or as the student's own players do.
            own = [_parameters_of(player, method) for player in self._own_players]
            for names in (_PARAMETERS[method], *own):
                if set(names[len(args) :]) == set(named):
                    return [*args, *(named[name] for name in names[len(args) :])]
        raise PartnerError(method, is_known=True)


class SeriesScript(Script):
    """Makes the same guesses in each of the games that a mean lets it play."""

    def __init__(self, own_players: list[type], guesses: list[int], most_games: int) -> None:
        super().__init__(own_players)
        self.played = 0
        self._each_game, self._most_games = guesses, most_games

    def answer(self, method: str, args: tuple[object, ...], named: dict[str, object]) -> int:
        if method == "eerste_poging":
            if self.played == self._most_games:
                raise steps.meter.stop("cut-off")
            self.played += 1
            self.begin(self._each_game)
        return super().answer(method, args, named)


class Speler:
    """What the student's code gets to see of a script: the two methods, and nothing else."""

    def __init__(self, script: Script) -> None:
        self.__script = script

    def __getattr__(self, name: str) -> Any:
        if difflib.get_close_matches(name, _PARAMETERS, cutoff=0.8):
            return object.__getattribute__(self, name)  # A slip of the pen: Python says it best.
        raise PartnerError(name, is_known=False)

    def __deepcopy__(self, _memo: object) -> Self:
        return self

    def __copy__(self) -> Self:
        return self

    def eerste_poging(self, /, *args: object, **named: object) -> int:
        return self.__script.answer("eerste_poging", args, named)

    def nieuwe_poging(self, /, *args: object, **named: object) -> int:
        return self.__script.answer("nieuwe_poging", args, named)


@contextmanager
def player_for(script: Script, posing_as: type | None) -> Generator[Any]:
    """With `posing_as`, the player is a true instance of that class, for any check of its type."""
    speler = Speler(script)
    if posing_as is None or any(base.__module__ == "builtins" for base in posing_as.__mro__[:-1]):
        yield speler
        return
    disguise: Any = posing_as
    disguise.__abstractmethods__ = frozenset()
    poser = object.__new__(disguise)

    def get(player: object, name: str) -> object:
        if player is not poser or name == "__class__":
            return object.__getattribute__(player, name)
        return (lambda *_: poser) if name == "__deepcopy__" else getattr(speler, name)

    # Python looks these up in the class, where they would read what the poser does not have.
    hooks = {"__getattribute__": get, "__str__": object.__repr__, "__repr__": object.__repr__}
    own = {name: vars(disguise)[name] for name in hooks if name in vars(disguise)}
    for name, hook in hooks.items():
        setattr(disguise, name, hook)
    try:
        yield poser
    finally:
        for name in hooks:
            delattr(disguise, name)
        for name, method in own.items():
            setattr(disguise, name, method)


def _parameters_of(player: type, method: str) -> list[str]:
    function = getattr(player, method, None)
    code = getattr(function and inspect.unwrap(function), "__code__", None)
    return inspect.getargs(code).args[1:] if code else []
