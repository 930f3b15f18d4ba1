"""Playing a finished game over, to find each guess and each deduction, and what it took."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from workings.mines.counting.odds import Odds, find_odds
from workings.mines.rules.generator_search import Look, Steps
from workings.mines.rules.position import Square
from workings.mines.rules.replay import Replay
from workings.mines.tutor.advice import find_hint
from workings.mines.tutor.hint import HintOptions, Pattern

_MOST_NAMED = 150  # each takes a hint, and an Expert game has a few dozen


@dataclass(frozen=True)
class JudgedMove:
    """A move that single numbers didn't show to be safe. It was a guess, unless its risk is 0."""

    move: int  # from 0
    square: Square
    risk: float
    least_risk: float  # of any square, so 0 means that a guess was needless
    exact: bool
    fatal: bool
    pattern: Pattern | None  # that a deduction took, or that a needless guess missed


def judge_moves(
    replay: Replay, moves: Sequence[Sequence[int]], deductions: bool = False, race: bool = False
) -> Steps[list[JudgedMove]]:
    """Judge each move, given as the cells that it uncovered. A first click is never a guess.

    A deduction is listed once, however many of the moves after it it also made safe.
    """
    judge, judged = _Judge(replay, deductions), []
    for number, move in enumerate(moves):
        cells = [cell for cell in move if replay.is_covered(cell)]
        if verdict := (yield from judge.weigh(number, cells)):
            judged.append(verdict)
        if hit := replay.mines.intersection(cells):
            if not race:
                break
            judge.learn_of(hit)
        replay.uncover(cells)
        yield Look(1, cells)
    return judged


class _Judge:
    def __init__(self, replay: Replay, deductions: bool) -> None:
        self._replay, self._deductions = replay, deductions
        # What the player can be taken to know. It stays true, which spares most counts.
        self._safe, self._mines = set[int](), set[int]()
        self._names_left = _MOST_NAMED

    def learn_of(self, exploded: Iterable[int]) -> None:
        """The tutor argues only from numbers, so no more patterns are named."""
        self._replay.explode(exploded)
        self._names_left = 0

    def weigh(self, number: int, cells: list[int]) -> Steps[JudgedMove | None]:
        replay = self._replay
        if self._safe.issuperset(cells) or (position := replay.position()).is_untouched:
            return None
        safe, self._mines = replay.easy_squares(self._mines)
        self._safe |= safe
        yield Look(len(position.text), cells)
        if not (doubtful := [cell for cell in cells if cell not in self._safe]):
            return None
        odds = yield from find_odds(position)
        cell = max(doubtful, key=lambda cell: (cell in replay.mines, odds.risks[cell]))
        risk, least = float(odds.risks[cell]), float(np.nanmin(odds.risks))
        if risk == 0 and not (self._deductions and self._names_left):
            self._safe.update(odds.cells_with_risk(0))
            return None
        pattern = (yield from self._pattern(odds, cell)) if least == 0 or risk == 1 else None
        square = replay.grid.square(cell)
        return JudgedMove(number, square, risk, least, odds.exact, cell in replay.mines, pattern)

    def _pattern(self, odds: Odds, cell: int) -> Steps[Pattern | None]:
        """What proves a certain cell or, for a doubtful one, the simplest safe square."""
        if not self._names_left:
            return None
        self._names_left -= 1
        grid, risk = self._replay.grid, odds.risks[cell]
        square = grid.square(cell)
        options = HintOptions(about=square) if risk in (0, 1) else HintOptions(True, near=square)
        hint = yield from find_hint(odds.position.with_flags(self._mines), options)
        if risk == 0:
            self._safe.update(map(grid.cell, hint.uncover))
            self._mines.update(map(grid.cell, hint.flag))
        return hint.pattern
