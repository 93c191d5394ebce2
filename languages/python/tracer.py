"""Writes each change to the solution's grids, which it knows by their shape. See language.h."""

import collections
import sys
import types
from typing import Any, Dict, Iterator, List, Optional, Set, Tuple

MOST_LINES = 200000
MOST_CHANGES = 20000
MOST_MARGIN = 2  # rows or columns of padding
LEAST_FIXED_SIDE = 10  # of an array that is made large enough for any input
ROW_TYPES = (list, str, bytearray, collections.deque)

Grid = List[List[str]]


def text_of(cell: Any) -> str:
    if isinstance(cell, (list, tuple, collections.deque)):
        return ",".join(text_of(part) for part in list(cell)[:6]) or "."
    if isinstance(cell, bool):
        return str(int(cell))
    if not isinstance(cell, (int, float, str)):
        return "." if cell is None else "?"
    return "".join(str(cell).split())[:12] or "."


def is_place(key: Any) -> bool:
    return isinstance(key, tuple) and len(key) == 2 and all(isinstance(part, int) for part in key)


class Tracer:
    def __init__(self, path: str, file: str, rows: int, cols: int) -> None:
        self.output = open(path, "w", buffering=1, errors="replace")
        self.file = file
        self.rows = rows
        self.cols = cols
        self.known: Dict[str, Grid] = {}
        self.line = 0  # that ran last
        self.lines_left = MOST_LINES
        self.changes_left = MOST_CHANGES

    def from_rows(self, value: List[Any]) -> Optional[Grid]:
        if not value or not all(isinstance(row, ROW_TYPES) for row in value):
            return None
        widths = {len(row) for row in value}
        for rows, cols in ((self.rows, self.cols), (self.cols, self.rows)):
            # Stacks, as for columns that fall, are shorter once tiles have gone.
            is_stacks = len(value) == rows and max(widths) <= cols and isinstance(value[0], list)
            is_padded = 0 <= len(value) - rows <= MOST_MARGIN and all(0 <= w - cols <= MOST_MARGIN for w in widths)
            if is_stacks or is_padded:
                width = max(cols, *widths)
                return [[text_of(cell) for cell in row] + [""] * (width - len(row)) for row in value]
        if len(widths) > 1 or min(len(value), *widths) < max(LEAST_FIXED_SIDE, self.rows, self.cols):
            return None
        return [[text_of(cell) for cell in list(row)[: self.cols + 1]] for row in value[: self.rows + 1]]

    def from_places(self, name: str, value: Any) -> Optional[Grid]:
        if not (value or name in self.known) or not all(map(is_place, value)):
            return None
        cells = value if isinstance(value, dict) else dict.fromkeys(value, "x")
        return [[text_of(cells.get((row, col))) for col in range(self.cols)] for row in range(self.rows)]

    def variables(self, frame: types.FrameType) -> Iterator[Tuple[str, Any]]:
        """The outermost first, so that a grid keeps its name when it is passed on."""
        frames = [frame]
        while frames[-1].f_back and frames[-1].f_back.f_code.co_filename == self.file:
            frames.append(frames[-1].f_back)
        for scope in (frame.f_globals, frames[-1].f_locals, frame.f_locals):
            yield from list(scope.items())

    def look(self, frame: types.FrameType) -> None:
        seen: Set[Any] = set()
        for name, value in self.variables(frame):
            if not isinstance(value, (list, dict, set)) or name.startswith("__"):
                continue
            if name in seen or id(value) in seen:
                continue
            grid = self.from_rows(value) if isinstance(value, list) else self.from_places(name, value)
            if grid is None:
                continue
            seen.update((name, id(value)))
            if grid != self.known.get(name):
                self.known[name] = grid
                self.changes_left -= 1
                cells = [cell for row in grid for cell in row]
                print(self.line or frame.f_lineno, name, len(grid), len(grid[0]), *cells, sep="\t", file=self.output)

    def follow(self, frame: types.FrameType, event: str, _: Any) -> Any:
        name = frame.f_code.co_name
        is_expression = name.startswith("<") and name != "<module>"  # a comprehension or a lambda
        if frame.f_code.co_filename != self.file or is_expression:
            return None
        self.lines_left -= 1
        if self.lines_left < 0 or self.changes_left < 0:
            print("cut", file=self.output)
            sys.settrace(None)
            return None
        self.look(frame)
        caller = frame.f_back
        is_back = event == "return" and caller is not None and caller.f_code.co_filename == self.file
        self.line = caller.f_lineno if caller and is_back else frame.f_lineno
        return self.follow


def start(path: str, file: str, rows: int, cols: int) -> None:
    sys.settrace(Tracer(path, file, rows, cols).follow)
