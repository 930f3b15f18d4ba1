"""Saying why no layout of mines fits a position."""

import numpy as np

from workings.core.errors import InputError
from workings.mines.counting.risks import count_whole
from workings.mines.counting.sweep import CONTRADICTORY, Sweep, new_sweep
from workings.mines.rules.board import UNKNOWN, Board, survey
from workings.mines.rules.position import Position

_REACH = 4  # squares from a number, in which to look for those that it clashes with
_NODES = 20_000
_MOST_NAMED = 4


def contradiction(position: Position, cell: int) -> InputError:
    number, where = position.text[cell], position.grid.name(cell)
    board = position.board()
    covered = int(np.count_nonzero(board.cells[cell + board.around] == UNKNOWN))
    if covered < int(number):
        return InputError(
            f"The {number} at {where} has too few covered squares round it: {covered}."
        )
    first, *others = (
        f"the {position.text[each]} at {position.grid.name(each)}"
        for each in _clash(position, cell)
    )
    message = f"{first.capitalize()} contradicts the numbers near it."
    if 0 < len(others) <= _MOST_NAMED:
        message += f" No layout of mines fits it together with {' and '.join(others)}."
    return InputError(message)


def _clash(position: Position, cell: int) -> list[int]:
    """Numbers near a cell that can't all be met, with none to spare, or else just the cell."""
    board, stride = position.board(), position.grid.stride
    survey(board, position.total)
    sweep = new_sweep(len(board.cells), _NODES)

    def distance(number: int) -> int:
        return max(abs(number // stride - cell // stride), abs(number % stride - cell % stride))

    def is_broken(numbers: list[int]) -> bool:
        board.clues[: len(numbers)], board.totals[0]["clue_count"] = numbers, len(numbers)
        return count_whole(board, sweep, False, 1.0) == CONTRADICTORY

    clues = board.clues[: board.totals[0]["clue_count"]].tolist()
    numbers = sorted((clue for clue in clues if distance(clue) <= _REACH), key=distance)
    if not is_broken(numbers):
        return [cell]
    for number in numbers[::-1]:
        if is_broken(rest := [other for other in numbers if other != number]):
            numbers = rest
    return numbers


def wrong_total(position: Position, board: Board, sweep: Sweep) -> InputError:
    totals, tally = board.totals[0], sweep.tally[0]
    frontier, proved = sweep.nodes[tally["so_far"]], position.total - totals["mines_left"]
    fewest = proved + frontier["fewest"]
    most = proved + frontier["most"] + totals["unknown"] - tally["square_count"]
    return total_outside(position.total, fewest, most)


def total_outside(total: int, fewest: int, most: int) -> InputError:
    if total < fewest:
        why = f"the numbers need at least {fewest:,}"
    elif total > most:
        why = f"there is room for at most {most:,}"
    else:
        why = "the numbers allow more or fewer, but not that many"
    return InputError(f"The count of mines can’t be {total:,}: {why}.")
