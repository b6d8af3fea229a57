"""Tells the work's code from ours, and says where it is."""

import sys
from functools import cache
from types import CodeType, FrameType
from typing import NamedTuple

from host import Json

_PREFIX = "<file "

# The file of each of the work's modules.
files: dict[str, int] = {}
# Modules that are not the work's. Their frames are told by name: reading a frame's code is slow.
ours = {"random"}


class Place(NamedTuple):
    file: int
    line: int


def filename(file: int) -> str:
    return f"{_PREFIX}{file}>"


def is_work(code: CodeType) -> bool:
    return code.co_filename.startswith(_PREFIX)


def place_in(code: CodeType, line: int | None) -> Place:
    return _place(code.co_filename, line or code.co_firstlineno)


def place_at(code: CodeType, offset: int) -> Place:
    """Of an instruction."""
    line = next(line for start, end, line in code.co_lines() if start <= offset < end)
    return place_in(code, line)


@cache
def _place(name: str, line: int) -> Place:
    return Place(int(name[len(_PREFIX) : -1]), line)


def as_json(place: Place | None) -> Json | None:
    return place and {"file": place.file, "line": place.line}


def running() -> list[Place]:
    """The work's lines that are running, the outermost first."""
    places: list[Place] = []
    frame: FrameType | None = sys._getframe()
    while frame:
        if is_work(code := frame.f_code):
            places.append(place_in(code, frame.f_lineno))
        frame = frame.f_back
    return places[::-1]


def current(skipped: int = 0) -> Place | None:
    """The innermost of those. It is found sooner if `skipped` says how many callers are ours."""
    frame: FrameType | None = sys._getframe(1 + skipped)
    while frame:
        if frame.f_globals.get("__name__") not in ours and is_work(code := frame.f_code):
            return place_in(code, frame.f_lineno)
        frame = frame.f_back
    return None
