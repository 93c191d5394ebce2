"""Tells a function's own code from the author's ways of trying it out.

People keep test calls, and code that reads a sample from stdin, at the top level of their files.
The first would leave its state behind for the case, and the second has nothing to read.
"""

import ast
from typing import List, NamedTuple, Set

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


class Parts(NamedTuple):
    own: List[ast.stmt]
    with_tests: List[ast.stmt]
    reader_lines: List[int]  # of the statements that would have read stdin


def names_in(statement: ast.stmt, context: type) -> Set[str]:
    return {node.id for node in ast.walk(statement) if isinstance(node, ast.Name) and isinstance(node.ctx, context)}


def bound_by(statement: ast.stmt) -> Set[str]:
    return {statement.name} if isinstance(statement, DEFINITIONS) else names_in(statement, ast.Store)


def needed_by(statement: ast.stmt) -> Set[str]:
    return names_in(statement, ast.Load) - names_in(statement, ast.Store)


def changed_by(statement: ast.stmt) -> Set[str]:
    """What it binds, and what it stores into, as `table[0] = ...` does."""
    targets = [node for node in ast.walk(statement) if isinstance(getattr(node, "ctx", None), ast.Store)]
    return {node.id for target in targets for node in ast.walk(target) if isinstance(node, ast.Name)}


def globals_read_by(statement: ast.stmt) -> Set[str]:
    parameters = {node.arg for node in ast.walk(statement) if isinstance(node, ast.arg)}
    return needed_by(statement) - parameters


def add_needed_tests(own: List[ast.stmt], with_tests: List[ast.stmt]) -> List[ast.stmt]:
    """A call whose result the function's own code reads is no mere test."""
    while True:
        read = {name for statement in own if not is_main_guard(statement) for name in globals_read_by(statement)}
        needed = [statement for statement in with_tests if statement in own or changed_by(statement) & read]
        if len(needed) == len(own):
            return own
        own = needed


def is_stdin(node: ast.AST) -> bool:
    if isinstance(node, ast.Attribute):
        return node.attr == "stdin" and isinstance(node.ctx, ast.Load)
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "open":
        return bool(node.args) and getattr(node.args[0], "value", None) == 0
    return False


def is_main_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__name__" in names_in(ast.Expr(statement.test), ast.Load)


def only_names_stdin(statement: ast.stmt) -> bool:
    """As `input = sys.stdin.readline` does, which is harmless."""
    return isinstance(statement, ast.Assign) and not any(isinstance(node, ast.Call) for node in ast.walk(statement))


def split(tree: ast.Module, entry_names: Set[str]) -> Parts:
    parts = Parts([], [], [])
    from_stdin = {"input", "stdin"}  # names whose values depend on it
    from_tests = set(entry_names)
    for statement in tree.body:
        bound = bound_by(statement)
        is_entry = bool(bound & entry_names)
        reads = bool(needed_by(statement) & from_stdin) or any(map(is_stdin, ast.walk(statement)))
        tests = bool(needed_by(statement) & from_tests)
        if not is_entry and not is_main_guard(statement):
            from_stdin = from_stdin | bound if reads else from_stdin - bound
            from_tests = from_tests | bound if tests else from_tests - bound

        is_harmless = isinstance(statement, DEFINITIONS) or is_entry or is_main_guard(statement)
        if is_harmless or not (reads or tests):
            parts.own.append(statement)
        if is_harmless or not reads:
            parts.with_tests.append(statement)
        elif not only_names_stdin(statement):
            parts.reader_lines.append(statement.lineno)
    return parts._replace(own=add_needed_tests(parts.own, parts.with_tests))
