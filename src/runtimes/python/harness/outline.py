"""Says what the work's text holds. `outline.ts` describes the other end."""

import ast
from collections import defaultdict
from collections.abc import Iterator

import libraries
import program
from host import Json, answers

type Definition = ast.FunctionDef | ast.ClassDef

_ROUNDING = {"round", "int", "floor", "ceil", "trunc"}
_TYPE_CHECKS = {"isinstance", "issubclass", "type", "__class__"}


@answers
def outline(_request: Json) -> Json:
    definitions: list[Json] = []
    loops: list[Json] = []
    lines: list[Json] = []
    lacking: list[Json] = []
    for source in program.loaded.sources:
        facts: dict[int, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        for node, parent in _walk([statement.node for statement in source.statements]):
            block = {
                "place": {"file": source.index, "line": node.lineno},
                "lastLine": node.end_lineno,
            }
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                definitions.append(block | _definition(node, parent))
            if isinstance(node, ast.While | ast.For):
                loops.append(block | {"kind": "while" if isinstance(node, ast.While) else "for"})
            lacking += [block | found for found in _lacking_in(node)]
            for group, fact in _facts_of(node):
                facts[node.lineno][group].add(fact)
        lines += [
            {"place": {"file": source.index, "line": line}}
            | {group: sorted(found[group]) for group in ("traits", "reads", "writes")}
            for line, found in sorted(facts.items())
        ]
    return {"definitions": definitions, "loops": loops, "lines": lines, "lacking": lacking}


def _walk(
    body: list[ast.stmt],
) -> Iterator[tuple[ast.stmt | ast.expr | ast.pattern, Definition | None]]:
    """Every node in the order of the text, with the definition that it stands in."""
    waiting: list[tuple[ast.AST, Definition | None]] = [(node, None) for node in body[::-1]]
    while waiting:
        node, parent = waiting.pop()
        if isinstance(node, ast.stmt | ast.expr | ast.pattern):
            yield node, parent
        inner = node if isinstance(node, ast.FunctionDef | ast.ClassDef) else parent
        waiting += [(child, inner) for child in ast.iter_child_nodes(node)][::-1]


def _lacking_in(node: ast.AST) -> list[Json]:
    match node:
        case ast.Import(names):
            imports = [(alias.name, alias.asname or alias.name) for alias in names]
        case ast.ImportFrom(str() as module, names, 0):
            imports = [(module, alias.asname or alias.name) for alias in names]
        case _:
            return []
    found = [[part.partition(".")[0] for part in pair] for pair in imports]
    return [{"library": one, "name": name} for one, name in found if libraries.is_lacking(one)]


def _named(node: Definition) -> Json:
    return {"kind": "class" if isinstance(node, ast.ClassDef) else "function", "name": node.name}


def _definition(node: Definition, parent: Definition | None) -> Json:
    arguments = node.args.posonlyargs + node.args.args if isinstance(node, ast.FunctionDef) else []
    return _named(node) | {
        "parent": parent and _named(parent),
        "parameters": [argument.arg for argument in arguments],
        "decorators": [_last_name(decorator) for decorator in node.decorator_list],
        "isEmpty": _is_empty(node),
    }


def _is_empty(node: ast.stmt) -> bool:
    match node:
        case ast.FunctionDef(body=body) | ast.ClassDef(body=body):
            return all(map(_is_empty, body))
        case ast.Raise(exc=ast.expr() as raised):
            return _last_name(raised) == "NotImplementedError"
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.Return(None | ast.Constant(None)):
            return True
        case _:
            return False


def _last_name(node: ast.expr) -> str:
    match node:
        case ast.Call(func=called):
            return _last_name(called)
        case ast.Name(name) | ast.Attribute(attr=name):
            return name
        case _:
            return ""


def _facts_of(node: ast.AST) -> Iterator[tuple[str, str]]:
    yield from (("traits", trait) for trait in _traits_of(node))
    if isinstance(node, ast.Name | ast.Attribute):
        name = node.id if isinstance(node, ast.Name) else f".{node.attr}"
        yield "writes" if isinstance(node.ctx, ast.Store) else "reads", name


def _traits_of(node: ast.AST) -> list[str]:
    match node:
        case ast.BinOp(op=ast.Add(), right=ast.Constant(1)) | ast.BinOp(ast.Constant(1), ast.Add()):
            return ["computes", "adds-one"]
        case ast.BinOp(op=ast.Div()) | ast.AugAssign(op=ast.Div()):
            return ["computes", "divides"]
        case ast.BinOp(op=ast.FloorDiv() | ast.RShift()) | ast.AugAssign(op=ast.FloorDiv()):
            return ["computes", "floors"]
        case ast.BinOp() | ast.AugAssign():
            return ["computes"]
        case ast.Call() if _last_name(node) in _ROUNDING:
            return ["computes", "floors"]
        case ast.Call(func=ast.Name("print")):
            return ["prints"]
        case ast.Call():
            return ["calls"]
        case ast.Name() | ast.Attribute() if _last_name(node) in _TYPE_CHECKS:
            return ["looks-at-type"]
        case ast.MatchClass():
            return ["looks-at-type"]
        case ast.Compare():
            return ["compares"]
        case ast.Constant(int()):
            return ["has-number"]
        case ast.If() | ast.IfExp() | ast.While() | ast.For() | ast.Match():
            return ["tests"]
        case ast.Return():
            return ["returns"]
        case _:
            return []
