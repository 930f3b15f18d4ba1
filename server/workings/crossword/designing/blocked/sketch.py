"""One try at a pattern: a `Plan`, made from a frame and read back as rows and seats."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from workings.core.kernels import Records
from workings.crossword.bits import NONE
from workings.crossword.designing.answers import Answer, letter_table
from workings.crossword.designing.blocked.annealing import BEST, NOW, RUN, SEAT, Plan
from workings.crossword.designing.blocked.frame import BLOCK, OPEN, Frame, Seat
from workings.crossword.designing.blocked.rules import ACROSS, DOWN, MARGIN
from workings.crossword.grid.puzzle import Square

_FAULT_COST = 8


class Sketch:
    """It starts with the frame's blocks and any others that are given, and may move the others."""

    def __init__(
        self,
        frame: Frame,
        rules: Records,
        rng: NDArray[np.uint64],
        blocks: Iterable[Square] = (),
        movable: Sequence[Answer] = (),
    ) -> None:
        self.frame, self._movable = frame, movable
        side = max(frame.height, frame.width)
        is_open, fixed = np.zeros((2, side, side), np.bool_)
        is_open[: frame.height, : frame.width] = True
        letters = np.full((2, side, side), NONE, np.int8)
        for square in blocks:
            is_open[square] = False
        for (row, column), mark in frame.marks.items():
            is_open[row, column], fixed[row, column] = mark != BLOCK, True
            if mark.isalpha():
                letters[ACROSS, row, column] = letters[DOWN, column, row] = ord(mark) - ord("A")
        lines = np.zeros((3, 2, side + 2 * MARGIN), np.int64)
        lines[:, :, MARGIN:-MARGIN] = np.array([is_open, is_open.T]) @ (1 << np.arange(side))
        themes = np.zeros_like(lines[0])
        for _, start, axis in frame.seats:
            themes[axis, start[axis] + MARGIN] |= 1 << start[1 - axis]
        self.plan = Plan(
            rules=rules,
            run=np.array([(0, np.inf, 0, np.inf)], RUN),
            lines=lines,
            fixed=fixed,
            pinned=letters,
            pinned_themes=themes,
            letters=letters.copy(),
            themes=themes.copy(),
            words=letter_table([answer.letters for answer in movable]),
            lengths=np.array([len(answer.letters) for answer in movable], np.int64),
            seats=np.zeros((3, len(movable)), SEAT),
            room=np.zeros_like(themes),
            rng=rng,
        )

    @property
    def cost(self) -> float:
        """That of its best pattern, or infinity if every one has broken a rule."""
        return float(self.plan.run[0]["best_cost"])

    @property
    def promise(self) -> float:
        """Lower is better. A pattern that breaks a rule or two may yet be mended."""
        run = self.plan.run[0]
        return min(self.cost, float(run["cost"] + _FAULT_COST * run["faults"]))

    def go_back_to_best(self) -> None:
        plan = self.plan
        plan.lines[NOW], plan.seats[NOW] = plan.lines[BEST], plan.seats[BEST]
        plan.run[["faults", "cost", "hardness"]] = 0, self.cost, 0

    def seats(self, version: int = BEST) -> list[Seat]:
        """The frame's, and then those of the movable words that are in."""
        moved = zip(self._movable, self.plan.seats[version].tolist(), strict=True)
        return [*self.frame.seats] + [
            Seat(answer, (start, line) if axis == DOWN else (line, start), axis)
            for answer, (is_in, axis, line, start) in moved
            if is_in
        ]

    def rows(self, seats: Iterable[Seat], version: int = BEST) -> list[str]:
        marks = dict(self.frame.marks)
        for seat in seats:
            marks |= seat.letters()
        lines = self.plan.lines[version, ACROSS, MARGIN:][: self.frame.height].tolist()
        return [
            "".join(
                marks.get((row, column), OPEN) if line >> column & 1 else BLOCK
                for column in range(self.frame.width)
            )
            for row, line in enumerate(lines)
        ]
