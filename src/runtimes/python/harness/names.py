"""Finds which of the wanted names the work lacks, each with a name that is near."""

import difflib
from collections.abc import Collection
from types import FunctionType

import places
from host import Json
from places import Place

_LEAST_LIKENESS = 0.7
_TELLING_START = 8


def missing(defined: Json, wanted: dict[str, list[str]]) -> list[Json]:
    # A base class is often named by what several wanted names start with. That is no misspelling.
    others = {
        key: value
        for key, value in defined.items()
        if sum(_plain(name).startswith(_plain(key)) for name in wanted) < 2
    }
    found = [_lacking(None, name, others, wanted) for name in wanted if name not in defined]
    for name, methods in wanted.items():
        if isinstance(owner := defined.get(name), type):
            members = {k: v for base in owner.__mro__[-2::-1] for k, v in vars(base).items()}
            found += [_lacking(name, m, members, methods) for m in methods if m not in members]
    return found


def _lacking(owner: str | None, name: str, defined: Json, taken: Collection[str]) -> Json:
    own = {key: place for key in defined if key not in taken and (place := _place_of(defined[key]))}
    # A name that is nearer to another wanted one stands for that.
    near = max(
        (key for key in own if max(taken, key=lambda other: _likeness(key, other)) == name),
        key=lambda key: _likeness(key, name),
        default=None,
    )
    if near is None or _likeness(near, name) < _LEAST_LIKENESS:
        return {"owner": owner, "name": name, "near": None, "place": None}
    return {"owner": owner, "name": name, "near": near, "place": places.as_json(own[near])}


def _plain(name: str) -> str:
    return name.lower().replace("_", "")


def _likeness(a: str, b: str) -> float:
    a, b = _plain(a), _plain(b)
    start_alike = a[:_TELLING_START] == b[:_TELLING_START]
    return max(difflib.SequenceMatcher(None, a, b).ratio(), _LEAST_LIKENESS * start_alike)


def _place_of(definition: object) -> Place | None:
    """Where a function or class of the work starts."""
    if isinstance(definition, FunctionType) and places.is_work(definition.__code__):
        return places.place_in(definition.__code__, None)
    if not isinstance(definition, type):
        return None
    file = places.files.get(definition.__module__)
    return None if file is None else Place(file, vars(definition).get("__firstlineno__", 1))
