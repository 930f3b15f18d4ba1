"""What a player can see of a board, and how it is read from rows of text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from workings.core.amounts import read_whole
from workings.core.errors import InputError, quote
from workings.core.limits import MAX_BOARD_SIDE
from workings.core.rows import Rows, check_even, name_square, split_rows
from workings.mines.rules.board import BORDER, MINE, UNKNOWN, Board, new_board, offsets_around

Square: TypeAlias = tuple[int, int]  # row and column, from 0

_NUMBER = re.compile(r"[0-8]")
_SYMBOLS = b"012345678?Ff"
_STRAY = re.compile(f"[^{_SYMBOLS.decode()}]")
_COVERING = bytes.maketrans(_SYMBOLS, b"?" * len(_SYMBOLS))
# A * is a mine that went off in a race.
_CONTENTS = bytes.maketrans(_SYMBOLS + b"*#", bytes([*range(9), *[UNKNOWN] * 3, MINE, BORDER]))


@dataclass(frozen=True)
class Grid:
    """The size of a board, and the way between its squares and the kernels' cells."""

    width: int
    height: int

    @property
    def stride(self) -> int:
        return self.width + 2

    @property
    def around(self) -> list[int]:
        """The offsets from a cell to its neighbours."""
        return offsets_around(self.stride)

    @property
    def usual_start(self) -> Square:
        """The best first square, when it is sure to open an area."""
        return min(3, self.height - 1), min(3, self.width - 1)

    def cell(self, square: Square) -> int:
        return (square[0] + 1) * self.stride + square[1] + 1

    def square(self, cell: int) -> Square:
        row, column = divmod(cell, self.width + 2)
        return row - 1, column - 1

    def squares(self, cells: Iterable[int]) -> list[Square]:
        return sorted(map(self.square, cells))

    def name(self, cell: int) -> str:
        return name_square(*self.square(cell))

    def inside(self, by_cell: NDArray[np.generic]) -> NDArray[np.generic]:
        """A view of an array of cells as rows and columns, without the border."""
        return by_cell.reshape(self.height + 2, self.stride)[1:-1, 1:-1]


@dataclass(frozen=True)
class Position:
    """A board in play. Its flags are the player's opinion, and no kernel ever sees them."""

    grid: Grid
    total: int
    text: str  # a character for each cell

    @classmethod
    def of(cls, grid: Grid, total: int, rows: Iterable[str]) -> Self:
        """A position from rows that are known to be sound."""
        border = "#" * (grid.stride + 1)
        return cls(grid, total, border + "##".join(rows) + border)

    @classmethod
    def untouched(cls, grid: Grid, total: int) -> Self:
        return cls.of(grid, total, ["?" * grid.width] * grid.height)

    @property
    def is_untouched(self) -> bool:
        return not _NUMBER.search(self.text)

    def rows(self) -> list[str]:
        return self.text.strip("#").split("##")

    def contents(self) -> bytes:
        """What each cell holds, in a board's terms."""
        return self.text.encode().translate(_CONTENTS)

    def board(self) -> Board:
        """A fresh board, with nothing proved."""
        cells = np.frombuffer(bytearray(self.contents()), np.int8)
        return new_board(cells, self.grid.stride)

    def with_flags(self, cells: Iterable[int]) -> Self:
        text = list(self.text)
        for cell in cells:
            text[cell] = "F"
        return replace(self, text="".join(text))

    def flags(self) -> set[int]:
        return {found.start() for found in re.finditer("[Ff]", self.text)}


def read_position(rows: Rows, total: SupportsIndex) -> Position:
    """Read rows in which ? is covered, F flagged, and 0 to 8 uncovered."""
    if not (lines := split_rows(rows, "A position")):
        raise InputError("The position has no rows.")
    grid, border, untouched = _frame(len(lines[0]), len(lines))
    text = border + "##".join(lines) + border
    # Sound rows, once covered over, are an untouched board. One comparison checks them all.
    if text.encode(errors="backslashreplace").translate(_COVERING) != untouched:
        _check_symbols(lines)  # first, since a stray word makes its row too long
        check_even(lines)
    mines = read_whole(total, "The number of mines", 0, grid.width * grid.height)
    return Position(grid, mines, text)


@lru_cache(maxsize=8)
def _frame(width: int, height: int) -> tuple[Grid, str, bytes]:
    """What all positions of a size share: their grid, their border, and their text at the start."""
    grid = read_grid(width, height)
    text = Position.untouched(grid, 0).text
    return grid, text[: grid.stride + 1], text.encode()


def _check_symbols(lines: list[str]) -> None:
    for row, line in enumerate(lines):
        if stray := _STRAY.search(line):
            where = name_square(row, stray.start())
            raise InputError(f"{quote(stray[0])} at {where} isn’t ?, F or a number from 0 to 8.")


def read_grid(width: SupportsIndex, height: SupportsIndex) -> Grid:
    """Check a board's size."""
    return Grid(
        read_whole(width, "A board’s width", 1, MAX_BOARD_SIDE),
        read_whole(height, "A board’s height", 1, MAX_BOARD_SIDE),
    )


def read_square(given: Iterable[SupportsIndex], grid: Grid, name: str) -> Square:
    """Check that a square is on the board."""
    try:
        row, column = given
    except (TypeError, ValueError):
        raise InputError(f"{name} must be a row and a column, not {quote(given)}.") from None
    return (
        read_whole(row, f"{name}’s row", 0, grid.height - 1),
        read_whole(column, f"{name}’s column", 0, grid.width - 1),
    )
