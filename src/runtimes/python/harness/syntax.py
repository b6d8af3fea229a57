"""Reads a syntax error: what kind it is, and which line to change."""

import re

from host import Json
from places import Place, as_json

# Python says these things in its message only.
_MESSAGES = {
    "expected": r"expected '(?P<symbol>.+)'$",
    "never-closed": r"'(?P<symbol>.)' was never closed",
    "unmatched": r"(?:unmatched|closing parenthesis) '(?P<symbol>.)'",
    "open-string": r"unterminated",
    "needs-indent": r"expected an indented block",
    "bad-indent": r"unexpected (?:un)?indent|unindent does not match",
    "outside": r"'(?P<symbol>\w+)' (?:outside|not properly in)",
    "assignment": r".*(?:Maybe you meant '=='|cannot assign to)",
    "old-print": r"Missing parentheses in call to 'print'",
    "comma": r".*Perhaps you forgot a comma",
}


def describe(error: SyntaxError, file: int, text: str) -> Json:
    kind, symbol = _kind_of(error.msg)
    line = error.lineno
    if line and isinstance(error, IndentationError) and (odd := _odd_indent(text, line)):
        kind, line = "tabs", odd
    return {
        "kind": kind,
        "symbol": symbol,
        "text": f"{type(error).__name__}: {error.msg}",
        "place": as_json(Place(file, line)) if line else None,
    }


def _kind_of(message: str) -> tuple[str, str]:
    if pasted := re.match(r"invalid (?:non-printable )?character .*U\+([0-9A-F]+)", message):
        return "pasted-character", chr(int(pasted[1], 16))
    for kind, pattern in _MESSAGES.items():
        if found := re.match(pattern, message):
            return kind, found.groupdict().get("symbol", "")
    return "other", ""


def _odd_indent(text: str, line: int) -> int | None:
    """Where tabs meet spaces at `line`, the one of the two lines that differs from most."""
    indents = {
        number: found[1]
        for number, content in enumerate(text.split("\n"), 1)
        if (found := re.match(r"([ \t]+)[^\s#]", content))
    }
    with_tabs = sum("\t" in indent for indent in indents.values())
    odd = "\t" if 2 * with_tabs <= len(indents) else " "
    before = max((number for number in indents if number < line), default=line)
    return next((number for number in (line, before) if odd in indents.get(number, "")), None)
