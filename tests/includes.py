"""Fails if the includes of the library or the command run in a circle, among files or among folders."""

import graphlib
import pathlib
import re
import sys

ROOT = pathlib.Path(__file__).resolve().parent.parent


def includes_below(top):
    """Pairs of modules, where a module is a header and its source: the parts of a path, less the suffix."""
    for path in sorted(top.rglob("*.[ch]")):
        for name in re.findall(r'#include "([^"]+)"', path.read_text("utf-8")):
            if (top / name).exists():
                yield path.relative_to(top).with_suffix("").parts, pathlib.Path(name).with_suffix("").parts


def graph_of(top):
    """An include is an edge between the two folders, or files, at which the paths part."""
    graph = {}
    for user, used in includes_below(top):
        depth = next((i for i, (a, b) in enumerate(zip(user, used)) if a != b), None)
        if depth is not None:
            graph.setdefault("/".join(user[:depth + 1]), set()).add("/".join(used[:depth + 1]))
    return graph


def main():
    for name in ("src", "cli"):
        graph = graph_of(ROOT / name)
        assert graph, f"no include was found in {name}"
        try:
            graphlib.TopologicalSorter(graph).prepare()
        except graphlib.CycleError as circle:
            return f"a circle of includes in {name}: " + " <- ".join(circle.args[1])
    return 0


sys.exit(main())
