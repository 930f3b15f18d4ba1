"""A racer's clicks, by the rules and in the notation of static/js/mines/rules/.

A board is a string with a character for each place, so that it is quick to store and a click
costs only the squares that it touches.
"""

from collections.abc import Iterable
from functools import cache
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Literal, TypeAlias, get_args

# "dig" on a number clears around it, and "clear" does nothing else.
ClickKind: TypeAlias = Literal["dig", "flag", "clear"]

COVERED, FLAG, MINE = "?", "F", "*"

_KINDS = get_args(ClickKind)
_KINDS_IN_A_LOG = 5
_DIGITS = ascii_uppercase + ascii_lowercase + digits + "-_"
_BASE = 32


def lay_out(width: int, height: int, mines: Iterable[int]) -> str:
    """What each square hides: a number or a MINE."""
    mined = set(mines)
    return "".join(
        MINE if place in mined else str(len(mined.intersection(near)))
        for place, near in enumerate(_neighbours(width, height))
    )


class RaceBoard:
    """What one racer can see. A mine that they dig stays on show, and serves as a flag."""

    def __init__(self, width: int, hidden: str, shown: str) -> None:
        self._around = _neighbours(width, len(hidden) // width)
        self._hidden = hidden
        self._shown = list(shown)
        self.safe_left = len(hidden) - hidden.count(MINE) - sum(map(shown.count, "012345678"))

    @property
    def shown(self) -> str:
        return "".join(self._shown)

    def click(self, kind: ClickKind, place: int) -> None:
        shown = self._shown[place]
        if kind == "flag":
            self._shown[place] = {COVERED: FLAG, FLAG: COVERED}.get(shown, shown)
        elif shown.isdigit():
            near = self._around[place]
            if sum(self._shown[each] in (FLAG, MINE) for each in near) == int(shown):
                self._uncover([each for each in near if self._shown[each] == COVERED])
        elif kind == "dig" and shown == COVERED:
            self._uncover([place])

    def _uncover(self, waiting: list[int]) -> None:
        while waiting:
            if self._shown[place := waiting.pop()] in (COVERED, FLAG):
                self._shown[place] = found = self._hidden[place]
                self.safe_left -= found != MINE
                if found == "0":
                    waiting += self._around[place]


def write_click(ms: int, kind: ClickKind, place: int) -> str:
    """As a replay's link has it."""
    return _write_whole(ms * _KINDS_IN_A_LOG + _KINDS.index(kind)) + _write_whole(place)


def _write_whole(whole: int) -> str:
    rest, digit = divmod(whole, _BASE)
    return _DIGITS[_BASE + digit] + _write_whole(rest) if rest else _DIGITS[digit]


@cache
def _neighbours(width: int, height: int) -> list[list[int]]:
    return [
        [
            y * width + x
            for y in range(max(row - 1, 0), min(row + 2, height))
            for x in range(max(column - 1, 0), min(column + 2, width))
            if (y, x) != (row, column)
        ]
        for row in range(height)
        for column in range(width)
    ]
