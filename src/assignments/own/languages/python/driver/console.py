"""The keyboard and the screen of one run."""

import builtins
import io
import re
import sys

import steps

_LONGEST_OUTPUT = 200_000
_CHARACTERS_PER_STEP = 20
_STEPS_PER_WRITE = 2
# A question that is printed in front of a bare `input()`.
_QUESTION = re.compile(r"[^\n]*[?:>] *\Z")


class _Screen(io.TextIOBase):
    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.is_kept = False
        self.room = _LONGEST_OUTPUT

    def write(self, text: str, /) -> int:
        steps.meter.steps -= _STEPS_PER_WRITE + len(text) // _CHARACTERS_PER_STEP
        if self.is_kept and self.room >= 0:
            self.room -= len(text)
            self.pieces.append(text)
        return len(text)

    def reconfigure(self, **_options: object) -> None:
        pass


class _Keyboard(io.TextIOBase):
    """Without any text, not even an empty one, a question stops the statement that asks it."""

    def __init__(self) -> None:
        self.text: str | None = None

    def read(self, size: int | None = -1, /) -> str:
        if self.text is None:
            raise steps.meter.stop("skipped")
        end = len(self.text) if size is None or size < 0 else size
        taken, self.text = self.text[:end], self.text[end:]
        return taken

    def readline(self, _size: int = -1, /) -> str:  # pyright: ignore[reportIncompatibleMethodOverride]
        return self.read((self.text or "").find("\n") + 1 or None)

    def reconfigure(self, **_options: object) -> None:
        pass


_screen, keyboard = _Screen(), _Keyboard()


def start(typed: str | None, *, is_kept: bool = False) -> None:
    keyboard.text = typed
    sys.stdin, sys.stdout = keyboard, _screen
    _screen.is_kept = is_kept
    if is_kept:
        _screen.pieces, _screen.room = [], _LONGEST_OUTPUT


def printed() -> str | None:
    """Without white space at the end of any line, or of the whole. None if it is too much."""
    if _screen.room < 0:
        return None
    return "\n".join(map(str.rstrip, "".join(_screen.pieces).split("\n"))).rstrip()


def _input(prompt: object = "", /) -> str:
    steps.meter.steps -= _STEPS_PER_WRITE
    if prompt == "" and _screen.is_kept:
        *lines, last = "".join(_screen.pieces).rpartition("\n")
        _screen.pieces = [*lines, "" if _QUESTION.match(last) else last]
    line = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


def install() -> None:
    builtins.input = _input
