"""Tells the work's code from ours, and says where it is."""

import sys
from types import CodeType, FrameType
from typing import NamedTuple

from host import Json

_PREFIX = "<file "

# The file of each of the work's modules.
files: dict[str, int] = {}


class Place(NamedTuple):
    file: int
    line: int


def filename(file: int) -> str:
    return f"{_PREFIX}{file}>"


def is_work(code: CodeType) -> bool:
    return code.co_filename.startswith(_PREFIX)


def place_in(code: CodeType, line: int | None) -> Place:
    return Place(int(code.co_filename[len(_PREFIX) : -1]), line or code.co_firstlineno)


def as_json(place: Place | None) -> Json | None:
    return place and place._asdict()


def running() -> list[Place]:
    """The work's lines that are running, the outermost first."""
    places: list[Place] = []
    frame: FrameType | None = sys._getframe()
    while frame:
        if is_work(frame.f_code):
            places.append(place_in(frame.f_code, frame.f_lineno))
        frame = frame.f_back
    return places[::-1]


def current() -> Place | None:
    frame: FrameType | None = sys._getframe()
    while frame and not is_work(frame.f_code):
        frame = frame.f_back
    return frame and place_in(frame.f_code, frame.f_lineno)
