"""Dataclasses and enums, which go by their names and fields rather than by their `repr`."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence, Set
from enum import Enum, Flag
from numbers import Number
from typing import Any

import places

# The fields of each class, by its name. An enum has none.
type Records = dict[str, list[str] | None]

# These are compared as the number, text or collection that they are.
_PLAIN = (Number, Sequence, Mapping, Set, Iterator)


def among(kinds: list[type]) -> Records:
    """Those of the model's classes that leave their `repr` to Python."""
    own = [one for one in kinds if one.__module__ in places.files and not issubclass(one, _PLAIN)]
    return {
        kind.__name__: None if issubclass(kind, Enum) else _fields_of(kind)
        for kind in own
        if kind.__repr__ in (Enum.__repr__, Flag.__repr__)
        or dataclasses.is_dataclass(kind)
        and hasattr(kind.__repr__, "__wrapped__")
    }


def classes_in(values: Any) -> list[type]:
    """With those that are defined inside them."""
    kinds = [value for value in values if isinstance(value, type)]
    inner = [
        one
        for kind in kinds
        for one in vars(kind).values()
        if isinstance(one, type) and one.__qualname__.startswith(f"{kind.__qualname__}.")
    ]
    return kinds + classes_in(inner) if inner else kinds


def name_of(member: Enum) -> str:
    return f"{type(member).__name__}.{'|'.join(sorted((member.name or '0').split('|')))}"


def fields_in(value: object, wanted: list[str]) -> list[str] | None:
    """The model's fields and then the value's own, or None if it is no such record."""
    kind = type(value)
    is_record = dataclasses.is_dataclass(kind) or kind.__repr__ is not object.__repr__
    if not is_record or not all(hasattr(value, name) for name in wanted):
        return None
    return wanted + [name for name in _fields_of(kind) if name not in wanted]


def _fields_of(kind: type) -> list[str]:
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    return [field.name for field in fields if field.repr]
