"""Answers the host's requests, JSON in and JSON out. Python observes; TypeScript judges."""

import gc
import platform
import time
from json import dumps, loads

import draws
import guard
import probes
import simulation
from observed import Json
from submission import Submission

_MODULES = "draws guard harness model observed probes simulation steps submission"

_submission = Submission("")


def _load(request: Json) -> Json:
    global _submission
    guard.install(_MODULES.split())
    if request["purpose"] == "judging":
        draws.install()
        time.sleep = lambda _seconds: None
    try:
        _submission = Submission(request["source"])
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        text = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        return {"syntax": {"error": text, "line": getattr(error, "lineno", None)}}
    return {
        "troubles": _submission.load(),
        "missing": _submission.missing(request["wanted"]),
        "players": simulation.player_classes(_submission.module),
    }


def _observe(request: Json) -> list[Json]:
    """Probes that share a loaded file stop at the first trouble, which may have spoilt it."""
    seen: list[Json] = []
    for probe in request["probes"]:
        if request["apart"] or not seen:
            _submission.load()
        seen.append(probes.observe(_submission.module, probe))
        if seen[-1]["trouble"] and not request["apart"]:
            break
    return seen


def handle(text: str, beat: simulation.Beat) -> str:
    request = loads(text)
    if request["kind"] == "simulate":
        _submission.watch(False)
        return dumps(simulation.simulate(_submission.module, request, beat))
    return dumps(_load(request) if request["kind"] == "load" else _observe(request))


VERSION = platform.python_version()

# Collecting a submission's garbage need not go through all of Python's own objects.
gc.freeze()
