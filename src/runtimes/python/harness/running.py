"""Runs a file as its author would, and keeps what it prints. `running.ts` is the other end."""

import random
import sys
from collections.abc import Callable

import clock
import console
import program
import steps
import workspace
from host import Json, answers
from observed import attempt
from program import Policy, Program

# With the meter's reserve, this is what a check allows.
_STEPS = 300_000
_STEPS_IF_PATIENT = 50_000_000
# About what a draw costs beside a step, so that no endless loop takes much longer.
_STEPS_PER_DRAW = 5
_LONGEST_OUTPUT = 100_000


def _counted(draw: Callable[..., object]) -> Callable[..., object]:
    def counted(*args: object) -> object:
        steps.meter.steps -= _STEPS_PER_DRAW
        return draw(*args)

    return counted


def _count_draws() -> None:
    """They stay Python's own, so that a seed gives the numbers that it gives at home."""
    for name in ("random", "getrandbits"):
        setattr(random.Random, name, _counted(getattr(random.Random, name)))
        setattr(random, name, getattr(vars(random)["_inst"], name))


@answers
def run(request: Json) -> Json:
    terminal = console.Terminal(_LONGEST_OUTPUT)
    is_asking = False

    def wait() -> None:
        nonlocal is_asking
        is_asking = not steps.meter.stopped or is_asking
        raise steps.meter.stop("cut-off")

    def execute() -> None:
        names = vars(sys.modules["__main__"])
        for statement in source.statements:
            steps.watch(statement.code, steps.FOLLOWING)
            exec(statement.code, names)

    typed = "".join(f"{answer}\n" for answer in request["answers"])
    console.start(typed, terminal, None if request.get("isEnded") else wait)
    clock.install()
    workspace.furnish(request.get("data", {}))
    _count_draws()
    random.seed(request["seed"])
    meter = steps.Meter(_STEPS_IF_PATIENT if request.get("isPatient") else _STEPS)
    program.loaded = Program([request["file"]], Policy(lambda: meter, typed, tells_skips=True))
    [source] = program.loaded.sources
    trouble = None if source.unreadable else attempt(execute, meter)
    return {
        "output": "".join(terminal.pieces),
        "isAsking": is_asking,
        "syntax": next(iter(source.unreadable), None),
        "trouble": trouble,
    }
