"""Keeps a submission from asking, flooding or reaching out.

This is the inner fence, against accidents. The process or worker around it is the outer one.
"""

import builtins
import io
import sys
from collections.abc import Iterable

import steps

_BRIDGES = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core", "ctypes", "_ctypes")
_REFUSED = (
    "os.system",
    "os.exec",
    "os.posix_spawn",
    "subprocess.",
    "socket.",
    "ctypes.",
    "gc.get_",
)
_CHARACTERS_PER_STEP = 200
_MOST_QUESTIONS = 10


class _Sink(io.TextIOBase):
    def write(self, text: str) -> int:
        steps.meter.steps -= len(text) // _CHARACTERS_PER_STEP
        return len(text)

    def reconfigure(self, **_options: object) -> None:
        pass


class _NoKeyboard(io.TextIOBase):
    def read(self, *_args: object) -> str:
        meter = steps.meter
        if not meter.forbidden:
            raise EOFError("input() has nobody to ask")
        # While the file loads a question gets a likely answer, but a dialogue is skipped.
        meter.questions += 1
        if meter.questions > _MOST_QUESTIONS:
            raise meter.stop("skipped")
        return "10"

    readline = read  # pyright: ignore[reportAssignmentType]


def _audit(event: str, args: tuple[object, ...]) -> None:
    if event.startswith(_REFUSED):
        raise PermissionError(f"{event} is not available here")
    if event == "import" and str(args[0]).partition(".")[0] in _BRIDGES:
        raise ModuleNotFoundError(f"No module named {args[0]!r}")


def install(hidden: Iterable[str]) -> None:
    """`hidden` names further modules that a submission must not find."""
    sys.stdout = sys.stderr = _Sink()
    sys.stdin = _NoKeyboard()
    builtins.input = sys.stdin.read
    # A recursive game needs a frame or two for each of its thousand turns.
    sys.setrecursionlimit(4000)
    for name in [*sys.modules]:
        if name.partition(".")[0] in (*_BRIDGES, *hidden):
            del sys.modules[name]
    sys.addaudithook(_audit)
