"""Counts the turns of a variant's loops, and ends it after too many. See language.h."""

import builtins
import os
from typing import Iterable, Iterator, TypeVar

Item = TypeVar("Item")


def count(most_ticks: int, last_ticks: int) -> None:
    left = most_ticks

    def tick(line: int) -> bool:
        nonlocal left
        left -= 1
        if left < 0:
            os.write(2, b"gridwit-loop %d\n" % line)
            if left < -last_ticks:
                os._exit(1)
        return True

    def tick_each(line: int, items: Iterable[Item]) -> Iterator[Item]:
        for item in items:
            tick(line)
            yield item

    vars(builtins).update(gridwit_tick=tick, gridwit_tick_each=tick_each)
