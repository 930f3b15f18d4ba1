"""Splits a line of a word list into cells, and reads a cell as a score."""

import csv
import re

from workings.errors import InputError
from workings.limits import MAX_WORD_LIST_LINES

SEPARATORS = "\t;,|"  # the least likely to be part of a note comes first

# 1,234 is refused, as it may be about one or about a thousand. 0.234 can't be mistaken.
_NUMBER = re.compile(r"[-+]?(?![1-9]\d{0,2}[.,]\d{3}$)\d{1,15}(?:[.,]\d+)?(?:[eE][-+]?0?\d)?")
_LONGEST_CSV_CELL = 100_000  # the csv module refuses much more


def split_cells(line: str, separator: str) -> list[str]:
    """The trimmed, unquoted cells of a line, split at the usual separator if it has one."""
    if separator not in line:
        # Lists that were pasted together mix their separators.
        separator = next((other for other in SEPARATORS if other in line), separator)
    if len(line) > MAX_WORD_LIST_LINES and line.count(separator) > MAX_WORD_LIST_LINES:
        raise InputError(f"That word list has a line of over {MAX_WORD_LIST_LINES:,} cells.")
    if '"' not in line:
        cells = line.split(separator)
    elif len(line) < _LONGEST_CSV_CELL:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    else:
        cells = line.replace('"', "").split(separator)
    return list(map(str.strip, cells))


def cell_at(cells: list[str], column: int | None) -> str:
    """A row's cell in a column, or nothing if the row is too short."""
    return cells[column] if column is not None and column < len(cells) else ""


def parse_score(cell: str) -> int | None:
    """The whole number nearest to a cell's, or None if it doesn't clearly hold a number."""
    if len(cell) < 4 and cell.isdecimal():  # nearly always, and much quicker
        return int(cell)
    return round(float(cell.replace(",", "."))) if _NUMBER.fullmatch(cell) else None


def is_score(cell: str) -> bool:
    """Whether a cell holds a number."""
    return parse_score(cell) is not None
