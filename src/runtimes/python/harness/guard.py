"""Keeps the work from reaching out.

This is the inner fence, against accidents. The process or worker around it is the outer one.
"""

import builtins
import os
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

import host
import steps
import workspace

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
# Running a statement and finding the work's line raise these, thousands of times.
_HARMLESS = frozenset(("exec", "sys._getframe", "object.__getattr__"))
_SCREEN_COMMANDS = ("", "cls", "clear", "color", "pause")


def _audit(event: str, args: tuple[object, ...]) -> None:
    if event in _HARMLESS:
        return
    workspace.notice(event, args)
    if event.startswith(_REFUSED):
        action = "threading" if event.startswith("_thread") else event
        raise steps.meter.meet(steps.LimitMet("not-allowed", action))
    if event == "import" and (name := str(args[0]).partition(".")[0]) in _BRIDGES:
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def _system(command: str, real: Callable[[str], int] = os.system) -> int:
    return 0 if command.strip().lower() in _SCREEN_COMMANDS else real(command)


def _import(
    name: str,
    globals: Any = None,
    locals: Any = None,
    fromlist: Any = (),
    level: int = 0,
    real: Callable[..., Any] = builtins.__import__,
) -> Any:
    # A whole program imports in every run. By then only a package can have more to load.
    loaded = None if level else sys.modules.get(name)
    if isinstance(loaded, ModuleType) and "__path__" not in vars(loaded):
        return real(name, globals, locals, fromlist)
    with host.stack(roomy=True):
        return real(name, globals, locals, fromlist, level)


def install() -> None:
    builtins.__import__ = _import
    os.system = _system
    os._exit = os.abort = sys.exit
    for name in [*sys.modules]:
        if name.partition(".")[0] in _BRIDGES:
            del sys.modules[name]
    sys.addaudithook(_audit)
