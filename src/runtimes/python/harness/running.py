"""Runs a file as its author would, and keeps what it prints. `running.ts` is the other end."""

import builtins
import io
import random
import sys

import clock
import host
import steps
from host import Json, answers
from observed import attempt
from sources import Source

_STEPS = 3_000_000
_LONGEST_OUTPUT = 100_000


class _Screen(io.StringIO):
    def write(self, text: str, /) -> int:
        # What a bare `except:` prints after we stopped the run is not the program's output.
        if steps.meter.stopped:
            raise steps.Stop
        room = _LONGEST_OUTPUT - self.tell()
        super().write(text[:room])
        if len(text) > room:
            raise steps.meter.stop("cut-off")
        return len(text)

    def reconfigure(self, **_options: object) -> None:
        pass


@answers
def run(request: Json) -> Json:
    screen = sys.stdout = sys.stderr = _Screen()
    waiting: list[str] = request["answers"]
    is_asking = False

    def ask(prompt: object = "") -> str:
        nonlocal is_asking
        screen.write(str(prompt))
        if not waiting:
            is_asking = True
            raise steps.meter.stop("cut-off")
        screen.write(f"{waiting[0]}\n")
        return waiting.pop(0)

    def execute() -> None:
        names = vars(sys.modules["__main__"])
        for statement in source.statements:
            steps.watch(statement.code, steps.COUNTING)
            exec(statement.code, names)

    builtins.input = ask
    clock.install()
    random.seed(request["seed"])
    with host.stack(roomy=True):
        source = Source(0, request["file"])
    trouble = None if source.unreadable else attempt(execute, steps.Meter(_STEPS))
    return {
        "output": screen.getvalue(),
        "isAsking": is_asking,
        "syntax": next(iter(source.unreadable), None),
        "trouble": trouble,
    }
