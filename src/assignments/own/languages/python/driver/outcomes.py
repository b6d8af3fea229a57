"""Turns a value into plain data that can be compared. `outcome.ts` describes the other end."""

import numbers
import re
from array import array
from collections import deque
from collections.abc import Iterator, Mapping, MappingView, Sequence, Set
from decimal import Decimal
from enum import Enum
from itertools import islice
from math import isfinite
from typing import Any
from unicodedata import normalize

import records
import steps
from host import Json

# Below this, two whole numbers are never within the tolerance for floats.
_SMALL = 10**8
_WHOLE = {int, bool}
_MOST_ITEMS = 200_000
_DEEPEST = 30
_CHARACTERS_PER_STEP = 4
# What comparing an item costs, beside a step of the work.
_STEPS_PER_ITEM = 2
_STEPS_PER_FLOAT = 30
_NUMBER = re.compile(r"(-?\d+\.\d+(?:e[-+]?\d+)?|-?\d+e[-+]\d+)")
_ADDRESS = re.compile(r"<([^<>]*) at 0x[0-9a-f]+>")

TOO_LARGE: Json = {"kind": "unfit", "text": "…"}


class _TooLarge(Exception):
    pass


model_records: records.Records = {}
# A handout of version 1 holds each text as it was typed.
is_version_1 = False

_room = 0


def outcome_of(value: Any) -> object:
    global _room
    kind = type(value)
    if kind is int and -_SMALL < value < _SMALL or kind is bool or value is None:
        return value
    if kind is float and isfinite(value):
        steps.meter.steps -= _STEPS_PER_FLOAT
        return value
    _room = _MOST_ITEMS
    try:
        return _plain(value, 0)
    except _TooLarge:
        return TOO_LARGE


def _plain(value: Any, depth: int) -> object:
    kind = type(value)
    if kind is list:
        return _items(value, depth)
    if model_records and kind.__name__ in model_records and (record := _record(value, depth)):
        return record
    if isinstance(value, tuple):
        return {"kind": "tuple", "items": _items(value, depth)}
    if isinstance(value, str):
        return _text(str.__str__(value))
    if isinstance(value, int):
        whole = value if kind is bool else int(value)
        return whole if -_SMALL < whole < _SMALL else {"kind": "whole", "text": hex(whole)}
    if value is None:
        return None
    if kind is float or isinstance(value, numbers.Real | Decimal):
        steps.meter.steps -= _STEPS_PER_FLOAT
        number = float(value)
        return number if isfinite(number) else {"kind": "object", "items": [str(number)]}
    if isinstance(value, Mapping):
        return {"kind": "dict", "items": _items(map(list, value.items()), depth)}
    if isinstance(value, Set) and not isinstance(value, MappingView):
        return {"kind": "set", "items": _items(value, depth)}
    if isinstance(value, bytes | bytearray):
        return {"kind": "object", "items": [_text(repr(bytes(value)))]}
    if isinstance(value, Iterator | Sequence | MappingView | deque | array):
        return _items(value, depth)
    return _described(repr(value))


def _items(values: Any, depth: int) -> list[Any]:
    global _room
    items = [*islice(values, _room + 1)]
    _room -= len(items)
    steps.meter.steps -= _STEPS_PER_ITEM * len(items)
    if _room < 0 or depth > _DEEPEST:
        raise _TooLarge
    kinds = {type(item) for item in items}
    if not items or kinds <= _WHOLE and -_SMALL < min(items) <= max(items) < _SMALL:
        return items
    if kinds == {str} and _text(joined := " ".join(items)) is joined:
        return items
    return [_plain(item, depth + 1) for item in items]


def _text(text: str) -> object:
    global _room
    _room -= len(text)
    steps.meter.steps -= len(text) // _CHARACTERS_PER_STEP
    if _room < 0:
        raise _TooLarge
    if " at 0x" in text and _ADDRESS.search(text):
        return {"kind": "unfit", "text": _ADDRESS.sub(_without_address, text)}
    # An accent may be a character of its own, or one with its letter.
    return text if text.isascii() or is_version_1 else normalize("NFC", text)


def _without_address(found: re.Match[str]) -> str:
    return f"<{found[1].rpartition('.')[2]}>"


def _record(value: object, depth: int) -> Json | None:
    """It reads as its `repr` would, with the values of its fields apart."""
    wanted = model_records[type(value).__name__]
    if wanted is None:
        is_member = isinstance(value, Enum)
        return {"kind": "object", "items": [records.name_of(value)]} if is_member else None
    if (names := records.fields_in(value, wanted)) is None:
        return None
    items: list[object] = []
    text = f"{type(value).__name__}("
    for name, field in zip(
        names, _items([getattr(value, one) for one in names], depth), strict=True
    ):
        text += f"{', ' * bool(items)}{name}="
        items += [text, repr(field) if type(field) is str else field]
        text = ""
    return {"kind": "object", "items": [*items, f"{text})"]}


def _described(text: str) -> object:
    """An object is what its `repr` says. The floats in that are compared as numbers."""
    if type(checked := _text(text)) is not str:
        return checked
    pieces = _NUMBER.split(checked)
    is_number = [index % 2 and isfinite(float(piece)) for index, piece in enumerate(pieces)]
    items = [float(piece) if one else piece for piece, one in zip(pieces, is_number, strict=True)]
    return {"kind": "object", "items": items}
