"""Small edits that may make a model wrong: of a bound, a comparison or a constant."""

import ast
import re
from collections.abc import Iterator
from itertools import accumulate, pairwise

from host import Json

_NEIGHBOURS = {b"<": b"<=", b"<=": b"<", b">": b">=", b">=": b">", b"==": b"!=", b"!=": b"=="}
_OPERATOR = re.compile(rb"#.*|([<>]=?|[=!]=)")
_BOUNDED = ("range", "randint", "randrange")

# Its kind, the bytes that it replaces, and what comes in their place.
type _Change = tuple[str, int, int, bytes]


def edits_of(text: str, *, is_whole: bool) -> list[Json]:
    """In the order of the text. Lines that try a model out are left, unless it is run whole."""
    source = _Source(text)
    kept = [one for one in ast.parse(text).body if is_whole or not _is_try_out(one)]
    changes = [change for one in kept for change in source.changes_in(one)]
    return [source.edited(change) for change in sorted(changes, key=lambda change: change[1])]


class _Source:
    """In bytes, as the columns of a syntax tree are."""

    def __init__(self, text: str) -> None:
        self._bytes = text.encode()
        self._starts = [0, *accumulate(map(len, self._bytes.splitlines(keepends=True)))]

    def edited(self, change: _Change) -> Json:
        kind, start, end, new = change
        edited = self._bytes[:start] + new + self._bytes[end:]
        line = sum(at <= start for at in self._starts)
        before, after = (
            one.splitlines()[line - 1].decode().strip() for one in (self._bytes, edited)
        )
        text = edited.decode()
        return {"kind": kind, "line": line, "before": before, "after": after, "text": text}

    def changes_in(self, node: ast.AST, kind: str = "constant") -> Iterator[_Change]:
        match node:
            case ast.Compare(left, _, others) if not _names_main(node):
                for one, other in pairwise([left, *others]):
                    for found in _OPERATOR.finditer(
                        self._bytes, self._end(one), self._start(other)
                    ):
                        if found[1]:
                            yield "comparison", *found.span(), _NEIGHBOURS[found[1]]
            case ast.Constant(bool() | int() | float() as value):
                for near in _near(value):
                    yield kind, self._start(node), self._end(node), repr(near).encode()
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), bounds) if name in _BOUNDED:
                for bound in bounds:
                    yield from self.changes_in(bound, "bound")
                    if isinstance(bound, ast.Name | ast.Attribute | ast.Call | ast.Subscript):
                        for step in (b" - 1", b" + 1"):
                            yield "bound", self._end(bound), self._end(bound), step
                return
            case _:
                pass
        for child in ast.iter_child_nodes(node):
            yield from self.changes_in(child, kind)

    def _start(self, node: ast.expr) -> int:
        return self._starts[node.lineno - 1] + node.col_offset

    def _end(self, node: ast.expr) -> int:
        return self._starts[(node.end_lineno or node.lineno) - 1] + (node.end_col_offset or 0)


def _near(value: float) -> list[float]:
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [value - 1, value + 1]
    return [float(f"{value * factor:.6g}") for factor in (0.9, 1.1)] if value else [0.1]


def _is_try_out(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) or (isinstance(node, ast.If) and _names_main(node.test))


def _names_main(test: ast.expr) -> bool:
    return any(isinstance(one, ast.Name) and one.id == "__name__" for one in ast.walk(test))
