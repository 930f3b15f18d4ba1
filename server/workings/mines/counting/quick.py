"""The odds of an everyday position, in one call of one kernel.

Such a count takes a few microseconds. Making a board and a sweep for it, and handing their twenty
arrays to numba, takes several times as long. So they are fields of one record, a *desk*, which
is used again. Whatever doesn't fit on it, or is wrong, is left to `find_odds`.
"""

from collections.abc import Callable
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from workings.core.kernels import Record, Records, inlined, kernel
from workings.mines.counting.odds import FEW_NODES, natural_tilt
from workings.mines.counting.risks import WITH_TOTAL, count_whole, write_risks
from workings.mines.counting.sweep import COUNTED, Sweep, new_sweep
from workings.mines.rules.board import MINE, NO_CELL, UNKNOWN, Board, new_board, settle
from workings.mines.rules.position import Position

_MOST_CELLS = 32 * 32

Reading = TypeVar("Reading")


def _record_of(arrays: Board | Sweep) -> np.dtype[np.void]:
    fields = [(name, each.dtype, each.shape) for name, each in arrays._asdict().items()]
    return np.dtype([field for field in fields if field[0] != "hidden"], align=True)


_DESK = np.dtype(
    [
        ("board", _record_of(new_board(np.empty(_MOST_CELLS, np.int8), 1))),
        ("sweep", _record_of(new_sweep(_MOST_CELLS, FEW_NODES))),
        ("risks", "f8", _MOST_CELLS),
    ],
    align=True,
)

# As many as have ever been in use at once, each with the room for its answer.
_free_desks: list[tuple[Records, NDArray[np.float64]]] = []


def quick_risks(
    position: Position, read: Callable[[NDArray[np.float64]], Reading]
) -> Reading | None:
    """What `read` makes of the exact risks, or None if the position needs `find_odds`.

    It is lent them by row and column, since a new array can take as long as the count.
    """
    if len(position.text) > _MOST_CELLS:
        return None
    try:
        desk, risks = _free_desks.pop()
    except IndexError:
        desk, risks = np.zeros(1, _DESK), np.empty(0)
    if risks.shape != (shape := (position.grid.height, position.grid.width)):
        risks = np.empty(shape)
    reading = read(risks) if _count_on(desk, position.contents(), position.total, risks) else None
    _free_desks.append((desk, risks))
    return reading


@kernel
def _count_on(desks: Records, contents: bytes, total: int, risks: NDArray[np.float64]) -> bool:
    desk, (height, width) = desks[0], risks.shape
    board, sweep = _board_on(desk.board, contents, width + 2), _sweep_on(desk.sweep)
    _mark_plain_mines(board)
    settle(board, total)
    if board.totals[0].fault != NO_CELL:
        return False
    if count_whole(board, sweep, WITH_TOTAL, natural_tilt(board)) != COUNTED:
        return False
    by_cell = desk.risks[: len(contents)]
    write_risks(board, sweep, by_cell)
    for row in range(height):
        inside = by_cell[(row + 1) * (width + 2) + 1 :]
        for column in range(width):
            risks[row, column] = inside[column]
    return True


@inlined
def _board_on(desk: Record, contents: bytes, stride: int) -> Board:
    size = len(contents)
    for cell in range(size):
        desk.cells[cell] = contents[cell]
    for direction in range(8):
        row, column = divmod(direction + direction // 4, 3)  # of a 3 × 3, without its middle
        desk.around[direction] = (row - 1) * stride + column - 1
    return Board(
        totals=desk.totals[:],
        cells=desk.cells[:size],
        around=desk.around[:],
        need=desk.need[:size],
        room=desk.room[:size],
        clues=desk.clues[:size],
        hidden=desk.cells[:0],
    )


@inlined
def _sweep_on(desk: Record) -> Sweep:
    return Sweep(
        tally=desk.tally[:],
        clues=desk.clues[:],
        clue_boxes=desk.clue_boxes[:],
        squares=desk.squares[:],
        square_clues=desk.square_clues[:],
        square_at=desk.square_at[:],
        boxes=desk.boxes[:],
        layers=desk.layers[:],
        slot_clues=desk.slot_clues[:],
        nodes=desk.nodes[:],
        table=desk.table[:],
        edges=desk.edges[:],
        forwards=desk.forwards[:],
        backwards=desk.backwards[:],
    )


@inlined
def _mark_plain_mines(board: Board) -> None:
    """Mark the mines of each number that has just so many covered neighbours.

    That is most of what `settle` would prove one at a time. Like `survey`, it has no branch.
    """
    first, end = board.around[7], len(board.cells) - board.around[7]
    cells, spare = board.cells[first:end], board.room[first:end]  # covered, less the number
    for cell in range(len(board.cells)):
        board.room[cell] = -board.cells[cell]
    for offset in board.around:
        beside = board.cells[first + offset : end + offset]
        for place in range(len(beside)):
            spare[place] += (beside[place] == UNKNOWN) | (beside[place] == MINE)
    for offset in board.around:
        beside = board.room[first + offset : end + offset]
        for place in range(len(beside)):
            is_mine = (beside[place] == 0) & (cells[place] == UNKNOWN)
            cells[place] += is_mine * (MINE - UNKNOWN)
