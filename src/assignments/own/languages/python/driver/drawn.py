"""Finds a run with given screens, and says what chance had put in the work's variables by then."""

import ast
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

import chance
import console
import places
from dialogue import Dialogue, screens_in
from host import Json
from places import Place
from sources import Source

_PLAIN = (int, float, str, bool)


def drawn_before(
    screens: list[str], run: Callable[[], object], sources: list[Source], tries: int
) -> list[Json]:
    for seed in range(tries):
        chance.start(seed)
        if screens_in(run())[: len(screens)] != screens:
            continue
        watcher = _Watcher(sources, len(screens))
        chance.start(seed)
        sys.settrace(watcher.follow)
        try:
            run()
        finally:
            sys.settrace(None)
        return watcher.drawn
    return []


class _Watcher:
    """Notes each assignment that draws and asks nothing, such as `secret = randint(1, top)`."""

    def __init__(self, sources: list[Source], screens: int) -> None:
        self.drawn: list[Json] = []
        self._screens = screens
        self._targets = {
            Place(source.index, node.lineno): _targets_of(node)
            for source in sources
            for statement in source.statements
            for node in ast.walk(statement.node)
            if isinstance(node, ast.Assign | ast.AnnAssign) and node.lineno == node.end_lineno
        }
        # For each call, the line that it is in, and the draws and the screen when that began.
        self._begun: dict[FrameType, tuple[Place, int, int]] = {}

    def follow(self, frame: FrameType, event: str, _value: object) -> Any:
        printout = console.screen.printout
        if not places.is_work(frame.f_code) or not isinstance(printout, Dialogue):
            return None
        place, draws, screen = self._begun.pop(frame, (None, 0, 0))
        is_whole = event != "exception" and screen == printout.answered < self._screens
        if place and is_whole and chance.draws() > draws:
            for name in self._targets.get(place, []):
                self._note(name, frame)
        if event == "line":
            place = places.place_in(frame.f_code, frame.f_lineno)
            self._begun[frame] = place, chance.draws(), printout.answered
        return self.follow

    def _note(self, name: str, frame: FrameType) -> None:
        try:
            value = eval(name, frame.f_globals, frame.f_locals)
        except Exception:
            return
        if type(value) in _PLAIN:
            self.drawn.append({"name": name, "value": repr(value)})


def _targets_of(node: ast.Assign | ast.AnnAssign) -> list[str]:
    target = node.targets[0] if isinstance(node, ast.Assign) else node.target
    parts = target.elts if isinstance(target, ast.Tuple) else [target]
    return [ast.unparse(one) for one in parts if isinstance(one, ast.Name | ast.Attribute)]
