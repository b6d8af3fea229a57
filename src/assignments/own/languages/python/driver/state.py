"""Tells whether values still hold just what they held, without calling any of the work's code."""

import random
import re
from collections import deque
from collections.abc import Collection, Iterable
from decimal import Decimal
from fractions import Fraction
from io import TextIOWrapper
from operator import is_not
from types import (
    BuiltinFunctionType,
    CellType,
    FunctionType,
    GetSetDescriptorType,
    MemberDescriptorType,
    MethodDescriptorType,
    MethodType,
    ModuleType,
    NoneType,
    WrapperDescriptorType,
)
from typing import Any

import console
import places
from host import Json
from libraries import Lacking

_CONSTANT = {NoneType, bool, int, float, complex, str, bytes, range, Fraction, Decimal, re.Pattern}
_UNCHANGING = {ModuleType, random.Random, random.SystemRandom, Lacking}
_DESCRIPTORS = {
    MemberDescriptorType,
    MethodDescriptorType,
    WrapperDescriptorType,
    GetSetDescriptorType,
}
# What Python's own ways to make a class leave in it.
_MACHINERY = {"_abc", "typing", "dataclasses", "enum", "collections._tuplegetter"}
_SEQUENCES = (list, set, deque, bytearray)
_SOLID = {object, int, float, str, tuple, frozenset, dict, list, set}
_HEAP_TYPE = 1 << 9


class State:
    """All that can be reached from some values. A function's globals are not followed."""

    def __init__(self, values: Iterable[object], namespaces: Iterable[Json] = ()) -> None:
        """`namespaces` are watched too, but not looked into."""
        self._views: list[Collection[object]] = [names.values() for names in namespaces]
        self._cells: list[CellType] = []
        # Whether there is something that we cannot look into, such as a generator or a cache.
        self._is_opaque = False
        seen: dict[int, object] = {}
        waiting = [value for value in values if type(value) not in _CONSTANT]
        while waiting and not self._is_opaque:
            value = waiting.pop()
            if id(value) not in seen:
                seen[id(value)] = value
                waiting += [one for one in self._inside(value) if type(one) not in _CONSTANT]
        # Most are empty, such as the attributes of each function, and one call checks all those.
        self._empty = [view for view in self._views if not view]
        self._held = [(view, [*view]) for view in self._views if view]
        self._held_in_cells = [(cell, _content_of(cell)) for cell in self._cells]
        self.size = len(self._cells) + sum(map(len, self._views))

    def is_intact(self) -> bool:
        """This comes before every run."""
        if self._is_opaque or any(self._empty):
            return False
        for view, held in self._held:
            if len(view) != len(held) or any(map(is_not, view, held)):
                return False
        return not self._cells or all(_content_of(cell) is one for cell, one in self._held_in_cells)

    def _inside(self, value: Any) -> Iterable[object]:
        kind = type(value)
        if issubclass(kind, type):
            return self._inside_class(value) if value.__module__ in places.files else []
        origins = {kind.__module__, f"{kind.__module__}.{kind.__name__}"}
        if kind in _UNCHANGING or kind in _DESCRIPTORS or origins & _MACHINERY:
            return []
        if kind is TextIOWrapper and value.closed:
            return []
        if kind is FunctionType:
            self._cells += value.__closure__ or []
            cells = map(_content_of, value.__closure__ or [])
            return [value.__defaults__, value.__kwdefaults__, vars(value), *cells]
        if kind in (MethodType, BuiltinFunctionType):
            return [value.__self__, getattr(value, "__func__", None)]
        if kind in (staticmethod, classmethod):
            return [value.__func__]
        if kind is property:
            return [value.fget, value.fset]
        if kind.__module__ in places.files:
            return self._inside_instance(value)
        return self._inside_container(value)

    def _inside_class(self, kind: type) -> Iterable[object]:
        members = vars(kind)
        self._views.append(members.values())
        own = [one for name, one in members.items() if name[:2] != "__" or _is_method(name, one)]
        return [*kind.__bases__, *own]

    def _inside_instance(self, value: Any) -> Iterable[object]:
        bases = type(value).__mro__
        solid = next(base for base in bases if not base.__flags__ & _HEAP_TYPE)
        has_slots = any(vars(base).get("__slots__") for base in bases)
        self._is_opaque |= solid not in _SOLID or has_slots or isinstance(value, random.Random)
        items = self._inside_container(value) if solid not in (object, int, float, str) else []
        return [type(value), getattr(value, "__dict__", None), *items]

    def _inside_container(self, value: Any) -> Iterable[object]:
        if isinstance(value, dict):
            self._views += [dict.keys(value), dict.values(value)]
            self._is_opaque |= hasattr(value, "move_to_end")
            return [*dict.keys(value), *dict.values(value)]
        if type(value) in _SEQUENCES:
            self._views.append(value)
        elif not isinstance(value, tuple | frozenset):
            self._is_opaque |= value is not console.keyboard and value is not console.screen
            return []
        return value


def _is_method(name: str, member: object) -> bool:
    return callable(member) and not name.startswith("__annotate")


def _content_of(cell: CellType) -> object:
    try:
        return cell.cell_contents
    except ValueError:
        return None
