"""Answers the host's requests, JSON in and JSON out. Python observes; TypeScript judges."""

import gc
import importlib
import platform
import shutil
import sys
from collections.abc import Callable
from json import dumps, loads
from pathlib import Path

import console
import guard
import host
import places
from steps import LimitMet

_kept: list[object] = []


def start(folder: str) -> str:
    """Loads the harness and its driver, hides both from the work, and returns Python's version."""
    names = [path.stem for path in Path(folder).glob("*.py")]
    _kept.extend(importlib.import_module(name) for name in names)
    places.ours.update(names)
    for name in names:
        del sys.modules[name]
    sys.path.remove(folder)
    shutil.rmtree(folder)
    console.install()
    guard.install()
    # Collecting the work's garbage need not go through all of Python's own objects.
    gc.freeze()
    return platform.python_version()


def handle(text: str, beat: Callable[..., None], limit_stack: Callable[[int], None]) -> str:
    host.beat, host.limit_stack = beat, limit_stack
    request = loads(text)
    try:
        answer = host.handlers[request["name"]](request["input"])
        return dumps({"answer": answer}, check_circular=False, separators=(",", ":"))
    except LimitMet as met:
        return dumps({"limit": met.limit, "name": met.name})
