"""Hosts a Python solution: each board runs in a fork. See program.h for the protocol."""

import ast
import linecache
import os
import sys
import traceback
import types
from typing import Any, Dict

REQUESTS, REPLIES = 3, 4
FILE = "solution.py"
MODE = sys.argv.pop()

LEETCODE_IMPORTS = """
import bisect, collections, copy, functools, heapq, itertools, math, operator, re, string, sys
from bisect import *; from collections import *; from copy import *; from functools import *
from heapq import *; from itertools import *; from math import *; from operator import *
from typing import *; from collections import Counter, OrderedDict; from builtins import *
sys.setrecursionlimit(500000)
"""


def read_source() -> str:
    with open(FILE, "rb") as file:
        raw = file.read()
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp949", "replace")


def is_driver(statement: ast.stmt) -> bool:
    """Whether it is the author's own test call, which would leave its state behind."""
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return False
    return any(
        isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in ("solution", "Solution")
        for node in ast.walk(statement)
    )


def show(value: Any) -> str:
    if isinstance(value, (list, tuple)) or getattr(value, "ndim", 0):
        return "[" + ",".join(map(show, value)) + "]"
    return str(value)


def call_function(pieces: list, scope: Dict[str, Any]) -> None:
    for piece in pieces:
        try:
            exec(piece, scope)
        except (EOFError, OSError, SystemExit, ValueError, IndexError, NameError):
            pass  # the rest of a driver, looking for input that is not there
    with open("input.txt") as file:
        words = iter(file.read().split())
    for first in words:
        rows, cols = int(first), int(next(words))
        if MODE in ("link", "blocks"):
            board: list = [next(words) for _ in range(rows)]
        else:
            board = [[int(next(words)) for _ in range(cols)] for _ in range(rows)]
        value = scope["Solution"]().candyCrush(board) if MODE == "candy" else scope["solution"](rows, cols, board)
    with open("returned.txt", "w") as file:
        file.write(show(value))


def reopen(fd: int, path: str, flags: int) -> None:
    opened = os.open(path, flags, 0o600)
    os.dup2(opened, fd)
    os.close(opened)


def report(kind: type, error: BaseException, trace: Any) -> None:
    while trace and trace.tb_frame.f_code.co_filename != FILE:
        trace = trace.tb_next
    traceback.print_exception(kind, error, trace, limit=-8)


def serve() -> None:
    """Returns only in the fork."""
    status = 0
    while os.write(REPLIES, bytes([status % 256])) and os.read(REQUESTS, 1):
        child = os.fork()
        if not child:
            os.close(REQUESTS)
            os.close(REPLIES)
            reopen(0, "input.txt" if MODE == "stdin" else os.devnull, os.O_RDONLY)
            reopen(1, "stdout.txt", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
            reopen(2, "stderr.txt", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
            return
        ended = os.waitpid(child, 0)[1]
        status = min(os.WEXITSTATUS(ended), 127) if os.WIFEXITED(ended) else -os.WTERMSIG(ended)
    os._exit(0)


def main() -> None:
    sys.excepthook = report
    source = read_source()
    linecache.cache[FILE] = (len(source), None, source.splitlines(True), FILE)
    tree = ast.parse(source, FILE)
    whole = compile(tree, FILE, "exec")
    module = types.ModuleType("__main__" if MODE == "stdin" else "solution")
    module.__file__ = FILE
    if MODE == "candy":
        exec(LEETCODE_IMPORTS, vars(module))
    flags = whole.co_flags & 0x1000000  # from __future__ import annotations
    pieces = [compile(ast.Module([s], []), FILE, "exec", flags) for s in tree.body if not is_driver(s)]
    for statement in tree.body:  # once here, not in every fork
        for name in statement.names if isinstance(statement, ast.Import) else []:
            try:
                __import__(name.name)
            except ImportError:
                pass
    serve()
    sys.host, sys.modules[module.__name__] = sys.modules["__main__"], module
    if MODE == "stdin":
        exec(whole, vars(module))
    else:
        call_function(pieces, vars(module))
        sys.stdout.flush()
        os._exit(0)


main()
