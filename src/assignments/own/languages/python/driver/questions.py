"""Questions that the work prints on a line of their own, in front of a bare `input()`."""

import places
from console import Printout
from places import Place

# What each question said the first time, by its name.
seen: dict[str, str] = {}


class WithoutQuestions(Printout):
    """Drops the named questions. A name holds the places of the `print` and of the `input`."""

    def __init__(self, room: int, dropped: list[str]) -> None:
        super().__init__(room)
        self._dropped = dropped
        # The line of the work that printed last, and the piece with which it began.
        self._printer: Place | None = None
        self._first = 0

    def show(self, text: str) -> None:
        if (place := places.current()) != self._printer:
            self._printer, self._first = place, len(self.pieces)
        super().show(text)

    def ask(self, prompt: str) -> None:
        printer, self._printer = self._printer, None
        before, printed = "".join(self.pieces[: self._first]), "".join(self.pieces)
        super().ask(prompt)
        if prompt or not printer:
            return
        kept = "".join(self.pieces)
        last_line = printed.removesuffix("\n").rfind("\n") + 1
        # One `print` may hold a question of several lines.
        starts = {last_line: "line", min(last_line, before.rfind("\n") + 1): "whole"}
        for start, extent in starts.items():
            if start < len(kept):
                name = f"{extent} {printer} {places.current()}"
                seen.setdefault(name, kept[start:])
                if name in self._dropped:
                    self.pieces = [kept[:start]]
