"""Records, and can script, every draw from the `random` module.

All its functions end in one of three primitives. Those are what is counted and scripted, so
`randint`, `randrange`, `choice` and the rest are treated alike.
"""

import random
import reprlib
from collections.abc import Callable
from typing import Any

import steps
from observed import Json

# Two draws where one belongs prove the point; an endless loop would make thousands.
_MOST_RECORDED = 3

_generator: Any = vars(random)["_inst"]
_real = random.Random()
_script: list[float] = []
_recorded: list[Json] = []
_call = ""


def start(seed: int) -> None:
    _real.seed(seed)
    script([])
    take()


def script(points: list[float]) -> None:
    """The next draws land at these points between 0 and 1. Later ones are really drawn."""
    _script[:] = points


def take() -> list[Json]:
    """The draws since the last time."""
    taken = _recorded.copy()
    _recorded.clear()
    return taken


def _record(size: int | None) -> None:
    if len(_recorded) < _MOST_RECORDED:
        _recorded.append(
            {"call": _call, "size": size and min(size, 2**53), "line": steps.current_line()}
        )


def _below(size: int) -> int:
    _record(size)
    return int(_script.pop(0) * size) if _script else _real.randrange(size)


def _fraction() -> float:
    _record(None)
    return _script.pop(0) if _script else _real.random()


def _seed(*_args: object, **_options: object) -> None:
    _record(None)


def _named(name: str, function: Callable[..., object]) -> Callable[..., object]:
    def draw(*args: object, **options: object) -> object:
        global _call
        shown = (str(arg) if type(arg) is int else reprlib.repr(arg) for arg in args)
        _call = f"{name}({', '.join(shown)})"
        try:
            return function(*args, **options)
        except (ValueError, IndexError):
            _record(0)  # There was nothing to draw from.
            raise

    return draw


def install() -> None:
    _generator._randbelow = _below
    _generator.random = _fraction
    replaced = {"random": _fraction, "getrandbits": lambda bits: _below(2**bits), "seed": _seed}
    for name in random.__all__:
        function = getattr(random, name)
        if getattr(function, "__self__", None) is _generator:
            setattr(random, name, _named(name, replaced.get(name, function)))
