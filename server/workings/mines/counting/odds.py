"""The chance of a mine in every square: exact if the count fits its limit, and else estimated."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from workings.core.kernels import kernel
from workings.mines.counting import sweep as stages
from workings.mines.counting.count import advance_count
from workings.mines.counting.faults import contradiction, total_outside, wrong_total
from workings.mines.counting.risks import count_whole, start_risks, write_risks
from workings.mines.counting.sweep import Sweep, new_sweep
from workings.mines.rules.board import NO_CELL, UNKNOWN, Board, settle
from workings.mines.rules.generator_search import Look, Steps
from workings.mines.rules.position import Position

FEW_NODES = 2_000  # enough for nearly every position of real play
MOST_NODES = 400_000  # the work limit: about 75 MB, and a tenth of a second

_NODES_A_CLUE = 40
_BUDGET = 50_000
_WIDEST_TILT, _MOST_TILTS = 1e6, 10
_WINDOW, _WINDOW_MARGIN = 4, 2


@dataclass(frozen=True)
class Odds:
    """A position's risks. Even in an estimate, a risk of exactly 0 or 1 is proved."""

    position: Position
    board: Board  # with all that single numbers prove
    sweep: Sweep
    risks: NDArray[np.float64]  # [cell]
    exact: bool
    log_layouts: float

    def by_row(self) -> list[list[float]]:
        rows: list[list[float]] = self.position.grid.inside(self.risks).tolist()
        return rows

    def cells_with_risk(self, risk: float) -> list[int]:
        cells: list[int] = (self.risks == risk).nonzero()[0].tolist()
        return cells


@kernel
def natural_tilt(board: Board) -> float:
    """The odds of a mine in an unknown square, kept well away from 0 and infinity."""
    mines, unknown = board.totals[0].mines_left, board.totals[0].unknown
    return float(min(max((mines + 1) / (max(unknown - mines, 0) + 1), 0.01), 100))


def find_odds(position: Position, uses_total: bool = True) -> Steps[Odds]:
    """Work out a position's odds, or raise InputError if no layout fits it.

    Without the total, the risks tell only what the numbers alone make certain.
    """
    board = position.board()
    settle(board, position.total)
    _, _, clue_count, fault = board.totals.item()
    if fault != NO_CELL:
        raise contradiction(position, fault)
    risks = np.empty(len(board.cells))
    sweep = new_sweep(len(risks), min(max(FEW_NODES, _NODES_A_CLUE * clue_count), MOST_NODES))
    stage = yield from _count(board, sweep, uses_total, natural_tilt(board), risks)
    if stage == stages.TANGLED and len(sweep.nodes) < MOST_NODES:
        sweep = new_sweep(len(risks), MOST_NODES)
        stage = yield from _count(board, sweep, uses_total, natural_tilt(board), risks)
    if stage == stages.IMPRECISE:
        stage = yield from _count_at_a_better_tilt(board, sweep, uses_total, risks)
    if stage == stages.CONTRADICTORY:
        raise contradiction(position, int(sweep.tally[0]["fault"]))
    if stage == stages.WRONG_TOTAL:
        raise wrong_total(position, board, sweep)
    if not (exact := stage == stages.COUNTED):
        yield from _estimate(position, board, risks)
    return Odds(position, board, sweep, risks, exact, sweep.tally["log_layouts"].item())


def _count(
    board: Board, sweep: Sweep, uses_total: bool, tilt: float, risks: NDArray[np.float64]
) -> Steps[int]:
    stage = start_risks(board, sweep, uses_total, tilt, _BUDGET, risks)
    while stage <= stages.BACKWARDS:
        layer = max(sweep.tally[0]["layer_count"] - 1, 0)
        box = sweep.boxes[sweep.layers[layer]["box"]]
        yield Look(_BUDGET, [int(sweep.squares[box["square"]]["cell"])])
        stage = advance_count(board, sweep, _BUDGET)
        if stage == stages.COUNTED:
            write_risks(board, sweep, risks)
    return stage


def _count_at_a_better_tilt(
    board: Board, sweep: Sweep, uses_total: bool, risks: NDArray[np.float64]
) -> Steps[int]:
    """Close in on the tilt at which the likeliest number of mines is the true one."""
    totals, tally, low, high = board.totals[0], sweep.tally[0], 1 / _WIDEST_TILT, _WIDEST_TILT
    for _ in range(_MOST_TILTS):
        frontier, tilt = sweep.nodes[tally["so_far"]], float(tally["tilt"])
        weights = sweep.forwards[frontier["at"] :][: frontier["most"] - frontier["fewest"] + 1]
        outside = (totals["unknown"] - tally["square_count"]) * tilt / (1 + tilt)
        is_too_many = frontier["fewest"] + weights.argmax() + outside > totals["mines_left"]
        low, high = (low, tilt) if is_too_many else (tilt, high)
        stage = yield from _count(board, sweep, uses_total, math.sqrt(low * high), risks)
        if stage != stages.IMPRECISE:
            break
    return stage


def _check_total_roughly(position: Position, board: Board) -> None:
    """Numbers that share no square set bounds on the total, however tangled the rest are."""
    totals, is_free = board.totals[0], board.cells == UNKNOWN
    fewest = position.total - totals["mines_left"]
    most = fewest + totals["unknown"]
    for clue in board.clues[: totals["clue_count"]].tolist():
        around, need, room = clue + board.around, int(board.need[clue]), int(board.room[clue])
        if np.count_nonzero(is_free[around]) == room:
            is_free[around], fewest, most = False, fewest + need, most - room + need
    if not fewest <= position.total <= most:
        raise total_outside(position.total, fewest, most)


def _estimate(position: Position, board: Board, risks: NDArray[np.float64]) -> Steps[None]:
    """Count each small window of the board by itself. Leaving clues out proves nothing false."""
    totals, stride = board.totals[0], position.grid.stride
    _check_total_roughly(position, board)
    clues = board.clues[: totals["clue_count"]].copy()
    sweep, tilt = new_sweep(len(risks), 10 * FEW_NODES), natural_tilt(board)
    totals["clue_count"] = 0
    count_whole(board, sweep, False, tilt)
    write_risks(board, sweep, risks)
    for top in range(1, position.grid.height + 1, _WINDOW):
        band = clues[_near(clues // stride, top, _WINDOW_MARGIN)]
        for left in range(1, position.grid.width + 1, _WINDOW):
            window = band[_near(band % stride, left, _WINDOW_MARGIN)]
            board.clues[: len(window)], totals["clue_count"] = window, len(window)
            sweep.tally[0]["work"] = 0
            stage = count_whole(board, sweep, False, tilt)
            if stage == stages.CONTRADICTORY:
                raise contradiction(position, int(sweep.tally[0]["fault"]))
            if stage == stages.COUNTED:
                squares = sweep.squares[: sweep.tally[0]["square_count"]]
                rows, columns = np.divmod(squares["cell"], stride)
                inner = squares[_near(rows, top, 0) & _near(columns, left, 0)]
                risks[inner["cell"]] = sweep.boxes["risk"][inner["box"]]
            yield Look(int(sweep.tally[0]["work"]), window.tolist())
    board.clues[: len(clues)], totals["clue_count"] = clues, len(clues)


def _near(lines: NDArray[np.integer], first: int, margin: int) -> NDArray[np.bool_]:
    return (lines >= first - margin) & (lines < first + _WINDOW + margin)
