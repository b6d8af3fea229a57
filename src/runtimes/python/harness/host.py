"""What ties the harness to the TypeScript around it."""

from collections.abc import Callable, Generator
from contextlib import contextmanager
from typing import Any

type Json = dict[str, Any]
type Handler = Callable[[Json], object]

handlers: dict[str, Handler] = {}


def beat(*_counters: int) -> None:
    """Gives a sign of life. The host brings the real one with each request."""


def limit_stack(_bytes: int) -> None:
    """Lets Python use this much of its C stack, and raise RecursionError past it. Likewise."""


# A call through C (a setter, `sum`, `__getattr__`) takes ten times as much of JavaScript's stack as
# of Python's own, and Pyodide dies when that one is full. A web worker has 500 kB of it. Python
# keeps 16 kB of either figure in hand.
_TIGHT = 52 * 1024
# Compiling and importing need more, and take little of JavaScript's.
_ROOMY = 1024 * 1024
_stack = _ROOMY


def answers(handler: Handler) -> Handler:
    """Makes a function the answer to requests of its name."""
    handlers[handler.__name__] = handler
    return handler


@contextmanager
def stack(*, roomy: bool) -> Generator[None]:
    global _stack
    before, _stack = _stack, _ROOMY if roomy else _TIGHT
    # A call of the host costs as much as a short run.
    if _stack == before == _TIGHT:
        yield
        return
    limit_stack(_stack)
    try:
        yield
    finally:
        limit_stack(_stack := before)
