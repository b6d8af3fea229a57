"""Rewrites code so that its sets give their items the other way round.

Python promises no order for a set, so an outcome that changes with this cannot be asked of anyone.
"""

import ast
import builtins
from collections.abc import Iterator
from typing import Any

_TURN = "__turn__"
_MAKERS = (ast.Set, ast.SetComp, ast.Call, ast.BinOp)


class _Set(set[Any]):
    def __iter__(self) -> Iterator[Any]:
        return reversed([*super().__iter__()])

    def __repr__(self) -> str:
        return f"{{{repr([*self])[1:-1]}}}" if self else "set()"

    def pop(self) -> Any:
        item = next(iter(self)) if self else super().pop()
        self.remove(item)
        return item


class _FrozenSet(frozenset[Any]):
    def __iter__(self) -> Iterator[Any]:
        return reversed([*super().__iter__()])


def _turn(value: Any) -> object:
    kind = type(value)
    return _Set(value) if kind is set else _FrozenSet(value) if kind is frozenset else value


class _Turner(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> Any:
        # A pattern holds no sets, and may hold no calls.
        if isinstance(node, ast.pattern):
            return node
        self.generic_visit(node)
        return ast.Call(ast.Name(_TURN), [node]) if isinstance(node, _MAKERS) else node


def may_make_sets(text: str) -> bool:
    for node in ast.walk(ast.parse(text)):
        match node:
            case ast.Set() | ast.SetComp() | ast.Name("set" | "frozenset"):
                return True
            case ast.BinOp(ast.Call(ast.Attribute(attr="keys" | "items"))):
                return True
            case _:
                pass
    return False


def turned(text: str) -> str:
    setattr(builtins, _TURN, _turn)
    return ast.unparse(_Turner().visit(ast.parse(text)))
