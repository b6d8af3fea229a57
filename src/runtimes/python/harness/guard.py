"""Keeps the work from asking, flooding or reaching out.

This is the inner fence, against accidents. The process or worker around it is the outer one.
"""

import builtins
import io
import os
import sys
from collections.abc import Callable
from typing import Any

import host
import steps

_BRIDGES = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core", "ctypes", "_ctypes")
_REFUSED = (
    "os.system",
    "os.exec",
    "os.fork",
    "os.posix_spawn",
    "subprocess.",
    "socket.",
    "ctypes.",
    "_thread.start",
    "gc.get_",
)
# Finding the work's line raises these, thousands of times.
_HARMLESS = frozenset(("sys._getframe", "object.__getattr__"))
_SCREEN_COMMANDS = ("", "cls", "clear", "color", "pause")
_CHARACTERS_PER_STEP = 200
# About what a call of `print` costs beside a step, so that no endless loop takes much longer.
_STEPS_PER_WRITE = 2


class _Sink(io.TextIOBase):
    def write(self, text: str) -> int:
        steps.meter.steps -= _STEPS_PER_WRITE + len(text) // _CHARACTERS_PER_STEP
        return len(text)

    def reconfigure(self, **_options: object) -> None:
        pass


class Keyboard(io.TextIOBase):
    """Has nothing to say, unless it is given someone to ask."""

    ask: Callable[[], str] | None = None

    def read(self, *_args: object) -> str:
        if not self.ask:
            raise EOFError("EOF when reading a line")
        return self.ask()

    readline = read  # pyright: ignore[reportAssignmentType]


keyboard = Keyboard()


def _audit(event: str, args: tuple[object, ...]) -> None:
    if event in _HARMLESS:
        return
    if event.startswith(_REFUSED):
        action = "threading" if event.startswith("_thread") else event
        raise steps.meter.meet(steps.LimitMet("not-allowed", action))
    if event == "import" and (name := str(args[0]).partition(".")[0]) in _BRIDGES:
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def _system(command: str, real: Callable[[str], int] = os.system) -> int:
    return 0 if command.strip().lower() in _SCREEN_COMMANDS else real(command)


def _import(*args: Any, real: Callable[..., Any] = builtins.__import__, **options: Any) -> Any:
    with host.stack(roomy=True):
        return real(*args, **options)


def install() -> None:
    sys.stdout = sys.stderr = _Sink()
    sys.stdin = keyboard
    builtins.input = keyboard.read
    builtins.__import__ = _import
    os.system = _system
    os._exit = os.abort = sys.exit
    for name in [*sys.modules]:
        if name.partition(".")[0] in _BRIDGES:
            del sys.modules[name]
    sys.addaudithook(_audit)
