"""Narrowing the guesses down: a glance at all the safer squares, then a long look at the best."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workings.mines.counting.odds import Odds, natural_tilt
from workings.mines.guessing.lookahead import look_ahead, new_lookahead
from workings.mines.rules.board import UNKNOWN, new_board, survey
from workings.mines.rules.generator_search import Look, Steps

_NEARLY_AS_SAFE = 0.88  # of the best safety
_BLIND_CANDIDATES = 8  # of the squares that touch no clue, which are all equally safe
_NOOKS = 3
_SHORTLIST, _WITHIN_REACH = 5, 0.05
_GLANCE, _LONG_LOOK = 1.0, 0.03  # the least chance of a line that is played on
_DIGITS = 9  # beyond which two scores differ only by rounding
_MOST_WORK = 1_000_000
_BUDGET = 50_000


class Candidate(NamedTuple):
    """A guess that has been judged."""

    cell: int
    score: float
    progress: float  # the chance that it proves another square safe


class Verdict(NamedTuple):
    """As in lookahead.VERDICT."""

    worth: float
    progress: float
    outcomes: int


def best_by_looking_ahead(
    odds: Odds, frontier: NDArray[np.bool_], credit: NDArray[np.float64]
) -> Steps[Candidate | None]:
    """The best guess that can teach something, if the work allowed finds any.

    The board must be freshly surveyed. `credit` is how much safer each cell is than it looks.
    """
    blind = (odds.board.cells == UNKNOWN) & ~frontier
    judge = _Judge(odds, frontier, _nooks(odds, blind), credit)
    glanced = yield from judge.rank(_candidates(odds, blind, 1 - odds.risks + credit), _GLANCE)
    if len(shortlist := _shortlist(glanced)) > 1:
        glanced = (yield from judge.rank(shortlist, _LONG_LOOK)) or glanced
    return glanced[0] if glanced else None


def glance_at(odds: Odds, frontier: NDArray[np.bool_], cell: int) -> Steps[Verdict | None]:
    """What one guess leads to at once, if the work allowed tells. The board must be surveyed."""
    blind = (odds.board.cells == UNKNOWN) & ~frontier
    judge = _Judge(odds, frontier, _nooks(odds, blind), np.zeros_like(odds.risks))
    return (yield from judge.verdict_on(cell, _GLANCE))


def _nooks(odds: Odds, blind: NDArray[np.bool_]) -> NDArray[np.intp]:
    """The blind squares with the fewest unknown neighbours, and so the likeliest to settle them."""
    cells = (blind & (odds.board.room > 0)).nonzero()[0]
    return cells[odds.board.room[cells].argsort(kind="stable")[:_NOOKS]]


def _candidates(odds: Odds, blind: NDArray[np.bool_], promise: NDArray[np.float64]) -> list[int]:
    """The squares worth a glance, most promising first, and of blind ones the least surrounded."""
    cells = (promise >= _NEARLY_AS_SAFE * np.fmax.reduce(promise)).nonzero()[0]
    known, unknown = cells[~blind[cells]], cells[blind[cells]]
    strangers = blind[odds.board.around[:, None] + unknown].sum(axis=0)
    cells = np.concatenate([known, unknown[strangers.argsort(kind="stable")[:_BLIND_CANDIDATES]]])
    chosen: list[int] = cells[(-promise[cells]).round(_DIGITS).argsort(kind="stable")].tolist()
    return chosen


def _shortlist(ranked: list[Candidate]) -> list[int]:
    """The best few cells. Equal scores mean mirror images, so only one of those is kept."""
    by_score: dict[float, int] = {}
    for cell, score, _ in ranked:
        if score > ranked[0].score - _WITHIN_REACH:
            by_score.setdefault(score, cell)
    return list(by_score.values())[:_SHORTLIST]


class _Judge:
    def __init__(
        self,
        odds: Odds,
        frontier: NDArray[np.bool_],
        nooks: NDArray[np.intp],
        credit: NDArray[np.float64],
    ) -> None:
        # A look that runs out of work leaves its line on the board, so it gets one of its own.
        self._board = new_board(odds.board.cells.copy(), odds.position.grid.stride)
        survey(self._board, odds.position.total)
        tilt = natural_tilt(self._board)
        self._look = new_lookahead(odds.risks, frontier, nooks, odds.log_layouts, tilt)
        self._sweep, self._credit, self._work = odds.sweep, credit, 0

    def rank(self, cells: list[int], least_chance: float) -> Steps[list[Candidate]]:
        """As many of these as the work allows, best first, without those that teach nothing."""
        judged = []
        for cell in cells:
            verdict = yield from self.verdict_on(cell, least_chance)
            if verdict and verdict.outcomes > 1:
                score = round(verdict.worth + self._credit.item(cell), _DIGITS)
                judged.append(Candidate(cell, score, verdict.progress))
        return sorted(judged, key=lambda candidate: -candidate.score)

    def verdict_on(self, cell: int, least_chance: float) -> Steps[Verdict | None]:
        """None if the work runs out."""
        work = self._sweep.tally["work"]
        while self._work < _MOST_WORK:
            is_done = look_ahead(self._board, self._sweep, self._look, cell, least_chance, _BUDGET)
            self._work += work.item()
            yield Look(work.item(), [cell])
            if is_done:
                return Verdict(*self._look.verdict.item()[:3])
        return None
