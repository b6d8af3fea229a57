"""Compiles a file of the work into statements that can run one at a time."""

import ast
from dataclasses import dataclass
from itertools import pairwise
from types import CodeType

import places
import steps
import syntax
from host import Json
from places import Place


@dataclass(frozen=True)
class Statement:
    node: ast.stmt
    code: CodeType
    place: Place

    @property
    def defines(self) -> str | None:
        """The name of the class or function, if it is one."""
        return getattr(self.node, "name", None)

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, ast.Import | ast.ImportFrom)

    @property
    def binds(self) -> list[str]:
        return _names_bound_by(self.node)


class Source:
    def __init__(self, index: int, file: Json) -> None:
        self.index = index
        self.name: str = file["name"]
        self.statements: list[Statement] = []
        self.unreadable: list[Json] = []
        # The text of each cell that Python can read.
        self.readable: list[str] = []
        lines = file["text"].split("\n")
        for first, following in pairwise([*file["cells"], len(lines) + 1]):
            # Empty lines in front keep the numbers of a cell's lines.
            self._add("\n" * (first - 1) + "\n".join(lines[first - 1 : following - 1]))

    def _add(self, text: str) -> None:
        filename = places.filename(self.index)
        try:
            tree = ast.parse(text, filename)
            compile(tree, filename, "exec")
        except SyntaxError as error:
            self.unreadable.append(syntax.describe(error, self.index, text))
            return
        except (RecursionError, MemoryError):
            raise steps.LimitMet("too-deep") from None
        self.readable.append(text)
        for node in (piece for statement in tree.body for piece in _apart(statement)):
            code = compile(ast.Module([node], []), filename, "exec")
            self.statements.append(Statement(node, code, Place(self.index, node.lineno)))


def _apart(statement: ast.stmt) -> list[ast.stmt]:
    """In `import numpy, random`, a package that is not there must not take the other with it."""
    if not isinstance(statement, ast.Import):
        return [statement]
    return [ast.copy_location(ast.Import([name]), statement) for name in statement.names]


def _names_bound_by(node: ast.AST) -> list[str]:
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.Name(name, ast.Store()):
            return [name]
        case ast.alias(name, alias):
            return [alias or name.partition(".")[0]]
        case _:
            return [name for child in ast.iter_child_nodes(node) for name in _names_bound_by(child)]
