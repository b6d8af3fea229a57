"""Loads a program for a driver that calls it piece by piece. `loading.ts` is the other end."""

import gc
import sys
from functools import partial

import clock
import draws
import program
import steps
from host import Json, answers
from program import Policy, Program

_STEPS_TO_LOAD = 300_000
# A question gets a likely answer, but a dialogue is skipped.
_ANSWERS = "10\n" * 10
# Half as much again as Python's own. Far deeper, freeing the frames would kill a web worker.
_DEEPEST_SCRIPTED = 1500
_DEEPEST = 4000


def anew() -> None:
    draws.start(0)
    clock.rewind()
    program.loaded.load()
    gc.collect()


@answers
def load(request: Json) -> Json:
    sys.setrecursionlimit(_DEEPEST_SCRIPTED if request["isScripted"] else _DEEPEST)
    if request["isScripted"]:
        draws.install()
        clock.install()
        sys.setrecursionlimit = lambda _limit: None
    meter = partial(steps.Meter, _STEPS_TO_LOAD, forbidden=frozenset(request["tryOuts"]))
    program.loaded = Program(request["files"], Policy(meter, _ANSWERS, tells_skips=False))
    # The compiled work stays, so each collection of its garbage can pass over that.
    gc.freeze()
    program.loaded.watch(steps.FOLLOWING)
    anew()
    return program.loaded.report(request["wanted"])
