"""The keyboard and the screen of a run, whoever starts it."""

import builtins
import getpass
import io
import re
import sys
from collections.abc import Callable

import steps

# About what a call of `print` or `input` costs beside a step, so that no endless loop takes longer.
_STEPS_PER_CALL = 2
# A question that is printed in front of a bare `input()`.
_QUESTION = re.compile(r"[^\n]*[?:>] *\Z")


class Printout:
    """Keeps what is printed, without the questions and answers, until there is no room."""

    shows_errors = False

    def __init__(self, room: int) -> None:
        self.pieces: list[str] = []
        self.room = room

    def show(self, text: str) -> None:
        if self.room >= 0:
            self.room -= len(text)
            self.pieces.append(text)

    def ask(self, prompt: str) -> None:
        if not prompt:
            *lines, last = "".join(self.pieces).rpartition("\n")
            self.pieces = [*lines, "" if _QUESTION.match(last) else last]

    def echo(self, typed: str) -> None:
        pass

    def answer(self, *, is_whole: bool) -> str:
        """More to type, once all is read. `is_whole` asks for all that there is."""
        return ""


class Terminal(Printout):
    """Keeps all that a person would see, and stops the run when it is full."""

    shows_errors = True

    def show(self, text: str) -> None:
        # What a bare `except:` prints after we stopped the run is not the program's output.
        if steps.meter.stopped:
            raise steps.Stop
        room = self.room
        super().show(text[:room])
        if len(text) > room:
            raise steps.meter.stop("cut-off")

    def ask(self, prompt: str) -> None:
        self.show(prompt)

    def echo(self, typed: str) -> None:
        self.show(typed)


class _Stream(io.TextIOBase):
    def reconfigure(self, **_options: object) -> None:
        pass


class _Screen(_Stream):
    characters_per_step = 200
    printout: Printout | None = None

    def write(self, text: str, /) -> int:
        steps.meter.steps -= _STEPS_PER_CALL + len(text) // self.characters_per_step
        if self.printout:
            self.printout.show(text)
        return len(text)


class _Keyboard(_Stream):
    text = ""
    when_empty: Callable[[], object] | None = None

    def read(self, size: int | None = -1, /) -> str:
        end = sys.maxsize if size is None or size < 0 else size
        if not self.text and screen.printout:
            self.text = screen.printout.answer(is_whole=end == sys.maxsize)
        taken, self.text = self.text[:end], self.text[end:]
        if screen.printout:
            screen.printout.echo(taken)
        if len(taken) < end and self.when_empty:
            self.when_empty()
        return taken

    def readline(self, size: int | None = -1, /) -> str:  # pyright: ignore[reportIncompatibleMethodOverride]
        if not self.text and screen.printout:
            self.text = screen.printout.answer(is_whole=False)
        end = self.text.find("\n") + 1 or sys.maxsize
        return self.read(end if size is None or size < 0 else min(size, end))


# They stay the same from run to run, since the work may hold on to them.
screen, keyboard, _unseen = _Screen(), _Keyboard(), _Screen()


def start(
    typed: str = "",
    printout: Printout | None = None,
    when_empty: Callable[[], object] | None = None,
) -> None:
    """Reading past `typed` calls `when_empty`, which may stop the run. Else the input has ended."""
    keyboard.text, keyboard.when_empty, screen.printout = typed, when_empty, printout
    sys.stdin, sys.stdout = keyboard, screen
    sys.stderr = screen if printout and printout.shows_errors else _unseen


def _input(prompt: object = "", /) -> str:
    steps.meter.steps -= _STEPS_PER_CALL
    if screen.printout:
        screen.printout.ask(str(prompt))
    line = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


def _getpass(prompt: str = "Password: ", *_stream: object, **_options: object) -> str:
    return _input(prompt)


def install() -> None:
    start()
    builtins.input = _input
    getpass.getpass = _getpass
