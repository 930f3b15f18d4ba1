"""Reading MBF and .mine files. docs/mines.md describes them."""

import re
import struct
from dataclasses import dataclass
from typing import SupportsIndex

from workings.core.errors import InputError, counted, quote
from workings.core.files import FileKind
from workings.core.limits import MAX_BOARD_FILE_BYTES
from workings.core.rows import check_even, name_square
from workings.mines.rules.position import Grid, Position, read_grid, read_position
from workings.mines.rules.replay import Replay

BOARD_FILE = FileKind("board file", MAX_BOARD_FILE_BYTES, ".mine or MBF")

_MBF_HEAD = struct.Struct(">BBH")
HEADER = re.compile(r"(\d{1,9})[X×*](\d{1,9})[X×*/](\d{1,9})")
_PADDING = re.compile(r"""[\s,;|"'\u200b\ufeff]""")  # as a spreadsheet or a typist leaves it
_ROW = re.compile(r"[0-8HFM?]+")
_AS_SEEN = str.maketrans("HM", "??")


@dataclass(frozen=True)
class SavedBoard:
    """What a file shows a player, and where its mines are, if it tells."""

    position: Position
    mines: frozenset[int] | None


def read_board(data: bytes, name: str = "", total: SupportsIndex | None = None) -> SavedBoard:
    """Read either format. Given a `total`, it also reads bare rows."""
    BOARD_FILE.check_size(len(data))
    if _is_mbf(data, name):
        return _read_mbf(data)
    lines = [line.strip() for line in BOARD_FILE.decode(data).split("\n")]
    lines = [_PADDING.sub("", line).upper() for line in lines if not line.startswith("#")]
    lines = [line for line in lines if line]
    if not lines:
        raise InputError("That board file is empty.")
    for place, line in enumerate(lines):
        if header := HEADER.fullmatch(line):
            width, height, stated = map(int, header.groups())
            rows = _rows_of(read_grid(width, height), lines[place + 1 :])
            return _read_rows(rows, stated if total is None else total)
    if total is None:
        raise InputError(
            "A .mine file starts with its width, height and mines, such as 9x9x10,"
            f" not {quote(lines[0])}."
        )
    return _read_rows(lines, total)


def _is_mbf(data: bytes, name: str) -> bool:
    if HEADER.match(data[:30].decode("latin-1").upper()):
        return False
    is_whole = len(data) == _MBF_HEAD.size + 2 * int.from_bytes(data[2:4])
    return is_whole or name.lower().endswith(".mbf")


def _read_mbf(data: bytes) -> SavedBoard:
    if len(data) < _MBF_HEAD.size:
        raise InputError("That MBF file is cut short: it has no size or count of mines.")
    width, height, total = _MBF_HEAD.unpack_from(data)
    grid, places = read_grid(width, height), data[_MBF_HEAD.size :]
    if len(places) != 2 * total:
        found = f"{len(places) // 2:,}" + (" and a byte over" if len(places) % 2 else "")
        raise InputError(f"That MBF file promises {counted(total, 'mine')}, but has {found}.")
    mines: set[int] = set()
    for column, row in struct.iter_unpack("BB", places):
        where = name_square(row, column)
        if column >= width or row >= height:
            raise InputError(f"The mine at {where} is off the {width} × {height} board.")
        if (cell := grid.cell((row, column))) in mines:
            raise InputError(f"That MBF file has two mines at {where}.")
        mines.add(cell)
    return SavedBoard(Position.untouched(grid, total), frozenset(mines))


def _rows_of(grid: Grid, lines: list[str]) -> list[str]:
    """The rows under a header. Other programs sign their files with a line below them."""
    if len(lines) < grid.height or _ROW.fullmatch("".join(lines[grid.height :][:1])):
        count = sum(1 for line in lines if _ROW.fullmatch(line))
        raise InputError(
            f"The first line says {counted(grid.height, 'row')}, but there are {count}."
        )
    check_even(lines[: grid.height], grid.width)
    return lines[: grid.height]


def _read_rows(rows: list[str], total: SupportsIndex) -> SavedBoard:
    position = read_position([row.translate(_AS_SEEN) for row in rows], total)
    written = Position.of(position.grid, position.total, rows).text
    hidden = frozenset(found.start() for found in re.finditer("[?M]", written))
    # Some programs write a flagged mine as F.
    for mines in (hidden, hidden | position.flags()) if hidden else ():
        if len(mines) == position.total and _fits(position, mines):
            return SavedBoard(position, mines)
    return SavedBoard(position, None)


def _fits(position: Position, mines: frozenset[int]) -> bool:
    replay = Replay(position.grid, mines)
    replay.show(found.start() for found in re.finditer("[0-8]", position.text))
    return replay.position().text == position.text.replace("F", "?")
