"""A grid given as rows of text."""

import re
from collections.abc import Iterable, Mapping

from workings.core.errors import InputError, quote
from workings.core.limits import MAX_GRID_SIDE
from workings.core.rows import Rows, check_even, name_square, split_rows
from workings.crossword.grid.puzzle import Cell, Square

_STRAY = re.compile(r"[^\w#.]|_")


def read_rows(rows: Rows) -> list[str]:
    """Check rows in which # is a block, . an empty square, and a letter is itself."""
    lines = split_rows(rows, "A grid")
    if not (lines and 1 <= len(lines[0]) <= MAX_GRID_SIDE and len(lines) <= MAX_GRID_SIDE):
        raise InputError(f"A grid has from 1 to {MAX_GRID_SIDE} rows, and as many columns.")
    check_even(lines)
    if stray := _STRAY.search("".join(lines)):
        where = name_square(*divmod(stray.start(), len(lines[0])))
        raise InputError(f"{quote(stray[0])} at {where} isn’t #, a dot or a letter.")
    return lines


def cells_of(
    rows: list[str], bars_right: Iterable[Square] = (), bars_below: Iterable[Square] = ()
) -> list[list[Cell]]:
    cells = [
        [Cell() if x == "." else Cell("block") if x == "#" else Cell(text=x.upper()) for x in row]
        for row in rows
    ]
    for row, column in read_squares(bars_right, cells):
        cells[row][column].bar_right = True
    for row, column in read_squares(bars_below, cells):
        cells[row][column].bar_below = True
    return cells


def read_squares(given: Iterable[Square], cells: list[list[Cell]]) -> set[Square]:
    """Check that some squares are in a grid."""
    try:
        squares = {(row, column) for row, column in given}
    except (TypeError, ValueError):
        raise InputError("Each square must be a row and a column.") from None
    for row, column in squares:
        if row not in range(len(cells)) or column not in range(len(cells[0])):
            raise InputError(f"The square {quote((row, column))} isn’t in the grid.")
    return {(int(row), int(column)) for row, column in squares}


def with_letters(rows: list[str], letters: Mapping[Square, str]) -> list[str]:
    """New letters are capitals, unless all of the setter's own are small."""
    is_lower = "".join(rows).islower()
    written = list(map(list, rows))
    for (row, column), letter in letters.items():
        written[row][column] = letter
    return ["".join(line).lower() if is_lower else "".join(line) for line in written]
