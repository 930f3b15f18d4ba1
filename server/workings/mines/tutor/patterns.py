"""The names that players give to two numbers that settle a square."""

from collections.abc import Callable
from typing import NamedTuple

from workings.mines.tutor.inference import Step

_LINES = {(1, 2, 2, 1): "1-2-2-1", (1, 2, 1): "1-2-1"}


class NamedPair(NamedTuple):
    """A pattern's name, and the numbers of its line that lie beyond the pair."""

    name: str
    rest: list[int]


def pattern_of(pair: Step, stride: int, mines_wanted: Callable[[int], int | None]) -> NamedPair:
    """Name a pair by the mines that each still wants. A 1-2 may begin a longer line."""
    (larger,), (smaller,) = pair.needing, pair.allowing
    along = larger.number - smaller.number
    if abs(along) in (1, stride) and (smaller.mines, larger.mines) == (1, 2):
        for wants, name in _LINES.items():
            line = [smaller.number + place * along for place in range(len(wants))]
            # A line that leaves the board meets the border first, and goes no further.
            if all(mines_wanted(cell) == want for cell, want in zip(line, wants, strict=True)):
                return NamedPair(name, line[2:])
    return NamedPair(f"{smaller.mines}-{larger.mines}", [])
