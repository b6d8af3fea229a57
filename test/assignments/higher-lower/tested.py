"""A stand-in for TESTed (dodona-edu/universal-judge), on the points that the export relies on.

- A context with stdin has a process of its own. Its first testcase imports the submission.
- The testcases are single lines in one function, where the student's names need `submission.`.
- Output must be empty unless a custom check accepts it, and any exception fails.
- A returned value must have the expected type, and a float must be close.
"""

import io
import json
import math
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from typing import Any


@contextmanager
def captured(stream: Any, path: Path) -> Iterator[None]:
    original = os.dup(stream.fileno())
    with path.open("w") as file:
        os.dup2(file.fileno(), stream.fileno())
    try:
        yield
    finally:
        stream.flush()
        os.dup2(original, stream.fileno())
        os.close(original)


def same(actual: Any, expected: Any) -> bool:
    if type(actual) is not type(expected):
        return False
    if isinstance(expected, list):
        return len(actual) == len(expected) and all(map(same, actual, expected))
    return math.isclose(actual, expected) if isinstance(expected, float) else actual == expected


def accepts(folder: Path, channel: dict[str, str] | None, printed: str) -> bool:
    if channel is None:
        return printed == ""
    assert channel["oracle"] == "custom_check"
    utils: Any = SimpleNamespace(EvaluationResult=lambda result, *_readable: result)
    sys.modules["evaluation_utils"] = utils
    check: dict[str, Callable[..., bool]] = {}
    exec((folder / "evaluation" / channel["file"]).read_text(), check)
    return check["evaluate"](SimpleNamespace(expected=channel["data"], actual=printed))


def failure_in(folder: Path, testcases: list[dict[str, Any]]) -> str | None:
    for module in (folder / "workdir").glob("*.py"):
        sys.modules.pop(module.stem, None)
    if logging := sys.modules.get("logging"):
        logging.root.handlers.clear()
    sys.stdin = io.StringIO(testcases[0]["stdin"])
    names: dict[str, Any] = {}
    for case in testcases:
        code = case.get("statement") or case.get("expression") or {"python": "import submission"}
        assert "\n" not in code["python"]
        try:
            with captured(sys.stdout, folder / "stdout"), captured(sys.stderr, folder / "stderr"):
                value = (eval if "expression" in case else exec)(code["python"], names)
        except (Exception, SystemExit) as error:
            return f"{type(error).__name__}: {error}"
        for channel in ("stdout", "stderr"):
            if not accepts(folder, case.get(channel), (folder / channel).read_text()):
                return f"output on {channel}"
        if not same(value, case.get("return")):
            return f"returned {value!r}"
    return None


def with_floats(value: dict[str, Any]) -> Any:
    """JavaScript cannot write 1.0, so a float arrives as {"float": 1}."""
    return float(value["float"]) if "float" in value else value


def judge(exercise: str, source: str, suite: str) -> str:
    """Gives "correct", or the first tab that fails and why. `suite` is the YAML as JSON."""
    folder = Path(exercise)
    (folder / "workdir/submission.py").write_text(source)
    sys.dont_write_bytecode = True
    sys.path[0] = str(folder / "workdir")
    for tab in json.loads(suite, object_hook=with_floats):
        for context in tab["contexts"]:
            if failure := failure_in(folder, context["testcases"]):
                return f"{tab['tab']}: {failure}"
    return "correct"
