"""Answers a program's questions and keeps its screens. `screens/transcript.ts` is the other end."""

import re
import sys
from functools import cache, lru_cache
from types import FrameType
from typing import cast

import console
import places
import steps
from host import Json

_SCREEN, _QUESTION, _IDLE, _PLACE = "\x1c", "\x1d", "\x1e", "\x1f"
_UNSHOWN = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\x1bc|[\x00-\x08\x0b-\x1f]")
_has_digit = re.compile(r"[0-9]").search
_MOST_QUESTIONS = 1000
# An idle question that keeps coming back does not take its answer.
_MOST_IDLE_IN_A_ROW = 50


class Script:
    """What is typed in each run of a case."""

    def __init__(self, case: Json) -> None:
        self.lines: list[str] = case["input"].splitlines()
        self.idle: dict[str, str] = case["idle"]
        self._reply = case["reply"] and compile(case["reply"], "reply", "eval")
        picks = case["picks"]
        self._slots: set[str] | None = None if picks["slots"] is None else set(picks["slots"])
        self._ends, self._numeral, self._filler = (
            re.compile(picks[name]) for name in ("sentenceEnd", "numeral", "filler")
        )
        self._numbers_in = lru_cache(10_000)(self._read_numbers)

    def reply_to(self, screen: str) -> str | None:
        if not self._reply:
            return None
        numbers = self._numbers_on(screen, are_picked=True)
        try:
            return str(eval(self._reply, {"screen": shown(screen), "numbers": numbers}))
        except Exception:
            return None

    def all_numbers_on(self, screen: str) -> list[float]:
        return self._numbers_on(screen, are_picked=False)

    def _numbers_on(self, screen: str, *, are_picked: bool) -> list[float]:
        return [one for line in screen.split("\n") for one in self._numbers_in(line, are_picked)]

    def _read_numbers(self, line: str, are_picked: bool) -> list[float]:
        slots = self._slots if are_picked else None
        place = line.split(_PLACE)[1] if _PLACE in line else ""
        numbers: list[float] = []
        for sentence in self._ends.split(shown(line)):
            masked = self._filler.sub(r"\1", self._numeral.sub("#", sentence))
            for position, numeral in enumerate(self._numeral.findall(sentence)):
                if slots is None or f"{place} {masked} {position}" in slots:
                    numbers += _values_of(numeral)
        return numbers


def shown(screen: str) -> str:
    return re.sub(f"{_PLACE}.*?{_PLACE}|{_IDLE}.*?{_IDLE}", "", screen)


def screens_in(outcome: object) -> list[str]:
    """A run that crashed holds its transcript as its one item."""
    text = cast(Json, outcome).get("items", [""])[0] if isinstance(outcome, dict) else outcome
    return [turn.partition(_QUESTION)[0] for turn in str(text).split(_SCREEN)]


def last_screen(transcript: str) -> str:
    """Without the lines of idle questions."""
    screen = transcript.rpartition(_SCREEN)[2].partition(_QUESTION)[0]
    return "\n".join(line for line in screen.split("\n") if _IDLE not in line)


def _values_of(numeral: str) -> list[float]:
    try:
        value = float(re.sub("[€$£]", "", numeral).replace(",", "."))
    except ValueError:
        return [int(digits) for digits in re.findall("[0-9]+", numeral)]
    return [int(value) if value.is_integer() else value]


class Dialogue(console.Printout):
    """One run. Asking for more than there is stops it, in a way that no `except` can undo."""

    shows_errors = True

    def __init__(self, room: int, script: Script) -> None:
        super().__init__(room)
        self.is_over = False
        self.answered = 0
        self._script = script
        self._asked = self._idle_in_a_row = 0
        # Where in `pieces` this screen starts.
        self._start = 0
        self._has_place = False

    def show(self, text: str) -> None:
        if text == "\n":
            self._has_place = False
        elif not text.isprintable() or _has_digit(text):
            text = self._marked(_UNSHOWN.sub("", text))
        if self.room >= 0 and not self.is_over:
            self.room -= len(text)
            self.pieces.append(text)

    def ask(self, prompt: str) -> None:
        self.show(prompt)

    def answer(self, *, is_whole: bool) -> str:
        if self.is_over:
            raise steps.Stop
        place, script = _caller(), self._script
        self._has_place = False
        if place in script.idle and self._idle_in_a_row < _MOST_IDLE_IN_A_ROW:
            self._idle_in_a_row += 1
            self.pieces.append(f"{_IDLE}{place}{_IDLE}\n")
            return f"{script.idle[place]}\n"
        self._idle_in_a_row = 0
        typed = None if place in script.idle else self._next(is_whole=is_whole)
        if typed is None:
            self.pieces.append(f"{_QUESTION}{place}")
            self.is_over = True
            raise steps.meter.stop("over")
        self.pieces.append(f"{_QUESTION}{place}{_QUESTION}{typed}{_SCREEN}")
        self._start = len(self.pieces)
        self.answered += 1
        return f"{typed}\n"

    def _next(self, *, is_whole: bool) -> str | None:
        lines, at = self._script.lines, self._asked
        self._asked = max(at + 1, len(lines)) if is_whole else at + 1
        if at < len(lines):
            return "\n".join(lines[at : self._asked])
        if at >= _MOST_QUESTIONS:
            return None
        reply = self._script.reply_to("".join(self.pieces[self._start :]))
        return reply and _UNSHOWN.sub("", reply)

    def _marked(self, text: str) -> str:
        """The first digit of each line is told by the call that prints it."""
        lines = text.split("\n")
        for at, line in enumerate(lines):
            self._has_place &= at == 0
            if not self._has_place and _has_digit(line):
                lines[at], self._has_place = f"{_PLACE}{_caller()}{_PLACE}{line}", True
        return "\n".join(lines)


def _caller() -> str:
    """The work's line that runs now, and the line that called it: a helper may ask or print all."""
    frame: FrameType | None = sys._getframe(2)
    while frame and frame.f_globals.get("__name__") in places.ours:
        frame = frame.f_back
    if not frame:
        return ""
    outer = frame.f_back
    is_called = outer and outer.f_globals.get("__name__") in places.files
    called_from = outer.f_lineno if outer and is_called else 0
    return _named(frame.f_globals.get("__name__"), frame.f_lineno, called_from)


@cache
def _named(module: str, line: int, called_from: int) -> str:
    return f"{places.files.get(module, -1)}:{line}:{called_from}"
