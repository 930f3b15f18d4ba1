"""Mines: exact odds, the best moves, hints that explain themselves, and boards to play on.

`rows` has a string for each row: "?" is covered, "F" flagged and "0" to "8" uncovered. Flags are
the player's opinion, and never evidence. A square is (row, column), from 0.

`rules` proves what single numbers can, and `counting` counts the other layouts. `guessing`, the
`tutor` and `dealing` all rest on that count.
"""

from collections.abc import Iterable
from typing import SupportsIndex

import numpy as np

from workings.core.errors import InputError
from workings.core.rows import Rows
from workings.mines.counting.odds import find_odds
from workings.mines.counting.quick import quick_risks
from workings.mines.dealing.boards import deal_board, read_spec
from workings.mines.guessing.guess import find_moves
from workings.mines.rules.generator_search import run_steps
from workings.mines.rules.position import Square, read_position, read_square
from workings.mines.tutor.advice import find_hint
from workings.mines.tutor.hint import Hint, HintOptions

__all__ = ["Hint", "best_moves", "deal", "hint", "probabilities"]


def probabilities(rows: Rows, total: SupportsIndex) -> list[list[float]]:
    """The exact chance of a mine in each square, by row and column. It is NaN where uncovered."""
    position = read_position(rows, total)
    by_row: list[list[float]] | None = quick_risks(position, np.ndarray.tolist)
    if by_row:
        return by_row
    odds = run_steps(find_odds(position))
    if not odds.exact:
        raise InputError("That position is too tangled to count exactly within the work limit.")
    return odds.by_row()


def best_moves(rows: Rows, total: SupportsIndex) -> list[Square]:
    """The squares to uncover: all that are proved safe, or else the one best guess."""
    position = read_position(rows, total)
    if safe := quick_risks(position, lambda risks: (risks.ravel() == 0).nonzero()[0].tolist()):
        return [divmod(place, position.grid.width) for place in safe]
    odds = run_steps(find_odds(position))
    return position.grid.squares(run_steps(find_moves(odds)))


def hint(
    rows: Rows,
    total: SupportsIndex,
    *,
    flagless: bool = False,
    about: Iterable[SupportsIndex] | None = None,
) -> Hint:
    """The simplest thing to do next, and why. `flagless` goes straight to a safe square.

    `about` asks instead for the proof of one covered square, or how it compares as a guess.
    """
    position = read_position(rows, total)
    square = None if about is None else read_square(about, position.grid, "The square")
    options = HintOptions(flagless, about=square, weigh=True)
    return run_steps(find_hint(position, options))


def deal(
    width: SupportsIndex,
    height: SupportsIndex,
    total: SupportsIndex,
    first: Iterable[SupportsIndex] | None = None,
    seed: SupportsIndex | None = 1,
    no_guess: bool = False,
    *,
    opening: bool = False,
) -> set[Square]:
    """The mined squares of a board on which `first` is safe.

    `first` is (3, 3) unless it is given, or the nearest square to that on a smaller board.
    """
    spec = read_spec(width, height, total, first, seed, no_guess, opening)
    return set(run_steps(deal_board(spec)))
