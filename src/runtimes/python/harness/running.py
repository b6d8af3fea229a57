"""Runs a file as its author would, and keeps what it prints. `running.ts` is the other end."""

import random
import sys

import clock
import console
import host
import steps
from host import Json, answers
from observed import attempt
from sources import Source

_STEPS = 3_000_000
_LONGEST_OUTPUT = 100_000


@answers
def run(request: Json) -> Json:
    terminal = console.Terminal(_LONGEST_OUTPUT)
    sys.stderr = console.screen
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
    random.seed(request["seed"])
    with host.stack(roomy=True):
        source = Source(0, request["file"])
    trouble = None if source.unreadable else attempt(execute, steps.Meter(_STEPS))
    return {
        "output": "".join(terminal.pieces),
        "isAsking": is_asking,
        "syntax": next(iter(source.unreadable), None),
        "trouble": trouble,
    }
