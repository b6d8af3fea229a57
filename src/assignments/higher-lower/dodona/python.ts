// The Python that goes with the suite. It runs on Dodona's Python, whichever version that is.

export const TRIAL_MODULE = 'raadlab_trial';
export const OUTPUT_CHECK_FILE = 'any_output.py';

/** TESTed's YAML cannot leave a channel unchecked, but it can name a check that accepts all. */
export const OUTPUT_CHECK = `"""Accepts whatever a submission prints while it is loaded."""

from typing import Any

from evaluation_utils import EvaluationResult


def evaluate(context: Any) -> EvaluationResult:
    return EvaluationResult(True, context.expected, context.expected)
`;

/** `endless` is what a student reads when a call is stopped. */
export const trialModule = (
  endless: string,
): string => `"""Calls a submission for the tests: in silence, without pauses, and not for ever."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from numbers import Number
from types import FrameType
from typing import Any

STEPS_PER_GAME = 300_000
MOST_GAMES = 2_000
ENDLESS = ${JSON.stringify(endless)}


class OutOfSteps(BaseException):
    """Passes through a student's \`except Exception\`."""


def call(action: Callable[[], Any]) -> Any:
    try:
        with silenced(sys.__stdout__), silenced(sys.__stderr__), sleepless(), counted():
            return action()
    except OutOfSteps as stop:
        raise RuntimeError(ENDLESS).with_traceback(stop.__traceback__) from None


def mean(action: Callable[[], Any]) -> Any:
    """TESTed tells 1 from 1.0, and \`statistics.mean\` may give either."""
    result = call(action)
    return float(result) if isinstance(result, Number) else result


def hints(game: Any, player_class: type) -> list[Any]:
    """What the game tells the student's own player, of which it may need more than two methods."""
    heard = []

    class Listener(player_class):
        def nieuwe_poging(self, *by_place: Any, **by_name: Any) -> Any:
            heard.extend([*by_place, *by_name.values()])
            return super().nieuwe_poging(*by_place, **by_name)

    call(lambda: game.speel(Listener()))
    return [int(hint) if hint in (-1, 1) else hint for hint in heard]


@contextmanager
def silenced(stream: Any) -> Iterator[None]:
    """Works on the file descriptor, because a logger keeps the stream that it started with."""
    stream.flush()
    original = os.dup(stream.fileno())
    with open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
    try:
        yield
    finally:
        stream.flush()
        os.dup2(original, stream.fileno())
        os.close(original)


@contextmanager
def sleepless() -> Iterator[None]:
    sleep = time.sleep
    scopes = [vars(time), vars(sys.modules["submission"])]
    places = [(scope, name) for scope in scopes for name in scope if scope[name] is sleep]
    for scope, name in places:
        scope[name] = lambda _seconds: None
    try:
        yield
    finally:
        for scope, name in places:
            scope[name] = sleep


@contextmanager
def counted() -> Iterator[None]:
    """Counts the student's lines, not seconds, so that a busy server fails nobody."""
    steps = games = 0

    def on_call(frame: FrameType, _event: str, _value: Any) -> Any:
        nonlocal steps, games
        if frame.f_globals.get("__name__") != "submission":
            return None
        if frame.f_code.co_name == "speel" and games < MOST_GAMES:
            steps, games = 0, games + 1
        return on_step

    def on_step(_frame: FrameType, _event: str, _value: Any) -> Any:
        nonlocal steps
        steps += 1
        if steps > STEPS_PER_GAME:
            raise OutOfSteps
        return on_step

    sys.settrace(on_call)
    try:
        yield
    finally:
        sys.settrace(None)
`;
