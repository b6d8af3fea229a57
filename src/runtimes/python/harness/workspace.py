"""The working folder, with an assignment's data files. `interpreter.ts` keeps it in memory."""

import os
import shutil
from pathlib import Path

_FOLDER = Path("/work")
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT
_LOOKING = ("os.listdir", "os.scandir", "os.walk")

# Without any, work that misses a file may have brought its own, and is not to blame.
files: dict[str, bytes] = {}
_is_touched = False


def furnish(given: dict[str, str]) -> None:
    """`data-files.ts` says how a text carries the bytes."""
    files.update({name: text.encode(errors="surrogateescape") for name, text in given.items()})
    if files:
        _lay_out()


def notice(event: str, args: tuple[object, ...]) -> None:
    """Hears Python's audit events, so that a run that only reads costs nothing."""
    global _is_touched
    if event == "open":
        _is_touched |= isinstance(args[2], int) and bool(args[2] & _WRITING)
    elif event.startswith(("os.", "sqlite3.")):
        _is_touched |= event not in _LOOKING


def restore() -> bool:
    """Undoes what the work did to the folder. Says whether there was anything to undo."""
    if not (_is_touched and files):
        return False
    _lay_out()
    return True


def _lay_out() -> None:
    global _is_touched
    os.chdir(_FOLDER)
    for entry in [*os.scandir()]:
        (shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.remove)(entry.path)
    for name, content in files.items():
        path = _FOLDER / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    _is_touched = False
