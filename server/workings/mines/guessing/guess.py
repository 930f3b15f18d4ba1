"""Choosing a guess, when no square is certainly safe. Budgets are in work, so choices repeat."""

import math
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from workings.mines.counting.odds import Odds, natural_tilt
from workings.mines.guessing import endgame
from workings.mines.guessing.shortlist import best_by_looking_ahead, glance_at
from workings.mines.guessing.tosses import find_long_toss, new_tosses, weigh_tosses
from workings.mines.rules.board import MINE, NO_CELL, UNKNOWN, survey
from workings.mines.rules.generator_search import Look, Steps, tracked

_TOSSING_WORK = 500_000
_LISTING_WORK = 200_000
_ENDGAME_WORK = 5_000_000
_ENDGAME_SLICE = 500_000


class Why(Enum):
    """What made a guess the best."""

    START = auto()
    FORCED = auto()
    ENDGAME = auto()
    LOOKAHEAD = auto()
    SAFEST = auto()


@dataclass(frozen=True)
class Guess:
    """`chance` is that of winning, in an endgame, or else of proving another square safe."""

    cell: int
    why: Why
    chance: float = 0.0


@dataclass(frozen=True)
class Prospects:
    """What a guess offers. A chance is None if it couldn't be worked out."""

    risk: float
    wins: float | None = None  # with perfect play
    progress: float | None = None  # the chance that it proves another square safe
    is_dead: bool = False  # it can show only one number


def choose_guess(odds: Odds) -> Steps[Guess]:
    """The best guess in a position that has some square left to uncover, and none that is safe."""
    board, grid = odds.board, odds.position.grid
    if not odds.exact:
        return _safest(odds)
    if board.totals[0]["unknown"] == grid.width * grid.height > endgame.MOST_SQUARES:
        return Guess(grid.cell((0, 0)), Why.START)
    board.cells[odds.risks == 1] = MINE
    survey(board, odds.position.total)
    if guess := (yield from _play_endgame(odds)):
        return guess
    size = len(board.cells)
    tosses, tilt = new_tosses(size), natural_tilt(board)
    forced = find_long_toss(board, np.zeros(size, np.int8), np.empty(size, np.int32))
    forced = forced or weigh_tosses(
        board, odds.sweep, odds.risks, odds.log_layouts, tilt, _TOSSING_WORK, tosses
    )
    if forced:
        return Guess(forced, Why.FORCED)
    best = yield from best_by_looking_ahead(odds, _frontier(odds), tosses.credit(odds.risks))
    return Guess(best.cell, Why.LOOKAHEAD, best.progress) if best else _safest(odds)


def prospects_of(odds: Odds, cell: int, best: Guess) -> Steps[Prospects]:
    """Weigh a doubtful cell as the best was weighed. `choose_guess` must have had these odds."""
    risk = float(odds.risks[cell])
    if best.why is Why.ENDGAME:
        ending = best if cell == best.cell else (yield from _play_endgame(odds, first=cell))
        return Prospects(risk, wins=ending.chance if ending else None)
    if odds.exact and (verdict := (yield from glance_at(odds, _frontier(odds), cell))):
        return Prospects(risk, progress=verdict.progress, is_dead=verdict.outcomes == 1)
    return Prospects(risk)


def _safest(odds: Odds) -> Guess:
    return Guess(int(np.nanargmin(odds.risks)), Why.SAFEST)


def _frontier(odds: Odds) -> NDArray[np.bool_]:
    """Which cells are unknown and beside a clue."""
    board = odds.board
    beside_clue = np.zeros(len(board.cells), np.bool_)
    beside_clue[board.clues[: board.totals[0]["clue_count"], None] + board.around] = True
    beside_clue &= board.cells == UNKNOWN
    return beside_clue


def _play_endgame(odds: Odds, first: int = NO_CELL) -> Steps[Guess | None]:
    """Search the rest of the game, from the best first move or from a given one."""
    is_small = odds.log_layouts < math.log(endgame.MOST_LAYOUTS)
    if not is_small or odds.board.totals[0]["unknown"] > endgame.MOST_SQUARES:
        return None
    cells = np.flatnonzero(odds.board.cells == UNKNOWN).astype(np.int32)
    cells = cells[np.argsort(~_frontier(odds)[cells], kind="stable")]
    layout_count = round(math.exp(odds.log_layouts))
    game = tracked(endgame.new_endgame(cells, layout_count))
    if not endgame.list_layouts(odds.board, game, _LISTING_WORK):
        return None
    if first != NO_CELL:
        square = cells.tolist().index(first)
        survivors = np.count_nonzero(game.layouts >> square & 1 == 0)
        game.moves[0, 0], game.frames[0]["move_count"] = survivors << 6 | square, 1
    for _ in range(_ENDGAME_WORK // _ENDGAME_SLICE):
        if endgame.advance_endgame(game, _ENDGAME_SLICE):
            cell, wins = endgame.best_first_move(game)
            cell = _safest(odds).cell if cell == NO_CELL else cell
            return Guess(cell, Why.ENDGAME, wins / layout_count)
        yield Look(_ENDGAME_SLICE // 16, cells.tolist())
    return None


def find_moves(odds: Odds) -> Steps[list[int]]:
    """Every safe cell, or else the best guess. There are none once the game is won."""
    if safe := odds.cells_with_risk(0):
        return safe
    if not (odds.risks < 1).any():
        return []
    return [(yield from choose_guess(odds)).cell]
