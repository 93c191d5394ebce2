"""Hosts a Python solution: each case runs in a fork, where there is one. See language.h for the protocol."""

import ast
import contextlib
import gc
import os
import sys
from typing import Tuple

import case
import leetcode

REQUESTS, REPLIES = 3, 4
UNITS_A_KIB = 1024 if sys.platform == "darwin" else 1
KIND, NAME, VARIANTS = sys.argv[1:]


def read_source(name: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), name), "rb") as file:
        raw = file.read()
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        return raw.decode("cp949", "replace")


def await_case(child: int) -> Tuple[int, int]:
    """Its exit status, and its peak of memory in KiB."""
    _, ended, usage = os.wait4(child, 0)
    status = os.WEXITSTATUS(ended) if os.WIFEXITED(ended) else -os.WTERMSIG(ended)
    return status, usage.ru_maxrss // UNITS_A_KIB


def serve() -> bool:
    """Returns only in a fork, and tells it whether any earlier one has run to its end."""
    status, peak = 0, 0
    has_succeeded = False
    if hasattr(gc, "freeze"):  # so that no fork spends its time on the host's own objects
        gc.freeze()
    while os.write(REPLIES, b"%d %d\n" % (status, peak)) and os.read(REQUESTS, 1):
        child = os.fork()
        if child == 0:
            os.close(REQUESTS)
            os.close(REPLIES)
            case.reopen_streams()
            return has_succeeded
        status, peak = await_case(child)
        has_succeeded = has_succeeded or status == 0
    os._exit(0)


def prepare_variant() -> case.Solution:
    return case.prepare(read_source(f"variant-{case.read_settings().variant}"), KIND, NAME)


def import_for_variants(source: str) -> None:
    with contextlib.suppress(SyntaxError):
        case.import_ahead(ast.parse(source, case.FILE))
    if KIND == "method":
        leetcode.import_everything({})


def serve_without_fork(source: str) -> None:
    import windows  # only here, so that other systems do not wait for its imports

    if VARIANTS == "0":
        solution = case.prepare(source, KIND, NAME)
        windows.serve(lambda: solution, has_succeeded=False)
    import_for_variants(source)
    windows.serve(prepare_variant, has_succeeded=True)


def main() -> None:
    sys.excepthook = case.report
    sys.modules["host"] = sys.modules["__main__"]  # keeps this module alive
    del sys.argv[1:]
    source = read_source(case.FILE)
    if not hasattr(os, "fork"):
        serve_without_fork(source)
    if VARIANTS == "0":
        solution = case.prepare(source, KIND, NAME)
        has_succeeded = serve()
    else:
        import_for_variants(source)
        serve()
        solution = prepare_variant()
        has_succeeded = True
    case.run(solution, case.new_module(solution), has_succeeded)
    if KIND != "program":
        case.flush_streams()
        os._exit(0)


main()
