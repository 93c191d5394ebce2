"""What LeetCode gives a solution without being asked: its imports, and Python 2."""

import ast
import builtins
import contextlib
import importlib
import re
import sys
from typing import Any, Callable, Dict, Iterable, List

# A later module's names win, so `builtins` gets back its pow() and open().
MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools "
    "operator io sys json builtins typing"
).split()
RECURSION_LIMIT = 550000

PYTHON_2_NAMES = {"xrange", "unichr", "basestring", "maxint", "iteritems", "itervalues", "iterkeys", "has_key"}
RENAMED_METHODS = {"iteritems": "items", "itervalues": "values", "iterkeys": "keys", "has_key": "__contains__"}
PRINT_STATEMENT = re.compile(r"^([ \t]*print)[ \t]+(?![(=])([^#\r\n]*)", re.MULTILINE)


def import_everything(scope: Dict[str, Any]) -> None:
    for name in MODULES:
        exec(f"from {name} import *", scope)
    exec("from collections import Counter, OrderedDict", scope)  # typing has stand-ins for these
    for name in MODULES:
        scope[name] = importlib.import_module(name)
    with contextlib.suppress(ImportError):
        exec("from sortedcontainers import SortedDict, SortedList, SortedSet", scope)


def divide_as_python_2(a: Any, b: Any) -> Any:
    return a // b if isinstance(a, int) and isinstance(b, int) else a / b


def as_list(function: Callable[..., Iterable[Any]]) -> Callable[..., List[Any]]:
    return lambda *arguments: list(function(*arguments))


class ToPython3(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.op, ast.Div):
            return node
        call = ast.Call(ast.Name("divide_as_python_2", ast.Load()), [node.left, node.right], [])
        return ast.copy_location(call, node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Div):  # these problems are about whole numbers
            node.op = ast.FloorDiv()
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        node.attr = "maxsize" if node.attr == "maxint" else RENAMED_METHODS.get(node.attr, node.attr)
        return node


def has_python_2_template(tree: ast.Module) -> bool:
    """Its class is `Solution(object)`, and its method has no type hints."""
    for statement in tree.body:
        if isinstance(statement, ast.ClassDef) and statement.name == "Solution":
            has_hints = any(getattr(node, "annotation", None) for node in ast.walk(statement))
            return [getattr(base, "id", "") for base in statement.bases] == ["object"] and not has_hints
    return False


def has_python_2_names(tree: ast.Module) -> bool:
    return any(getattr(node, "id", getattr(node, "attr", "")) in PYTHON_2_NAMES for node in ast.walk(tree))


def prepare(source: str, file: str, scope: Dict[str, Any], note: Callable[[str], None]) -> ast.Module:
    """Parses the source, and fills the scope that it will run in."""
    import_everything(scope)
    try:
        tree = ast.parse(source, file)
        is_python_2 = has_python_2_template(tree) or has_python_2_names(tree)
    except SyntaxError:
        if not PRINT_STATEMENT.search(source):
            raise
        tree = ast.parse(PRINT_STATEMENT.sub(r"\1(\2)", source), file)
        is_python_2 = True
    if not is_python_2:
        return tree

    note('This looks like Python 2, and was run as such. Submit it as "Python", not "Python3".')
    scope.update({name: as_list(getattr(builtins, name)) for name in ("range", "map", "filter", "zip")})
    scope.update(xrange=range, unichr=chr, unicode=str, basestring=str, long=int, maxint=sys.maxsize)
    scope.update(divide_as_python_2=divide_as_python_2)
    ToPython3().visit(tree)
    return ast.fix_missing_locations(tree)
