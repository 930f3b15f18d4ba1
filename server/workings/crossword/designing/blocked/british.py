"""Designs a British crossword. A round anneals a lattice and its seats, and then fills it."""

from collections.abc import Iterator
from itertools import product

from workings.crossword.designing.blocked.designer import BlockedDesigner, Cooling
from workings.crossword.designing.blocked.frame import BLOCK, Frame
from workings.crossword.grid.puzzle import Square

_SEATING = Cooling(60, (3, 1.2), (3, 10))
_TIDYING = Cooling(30, (1, 0.1), (4, 12))
_ROUNDS, _MOST_ROUNDS = 50, 100  # the second, while it has no puzzle at all


class BritishDesigner(BlockedDesigner):
    """With no words to seat, it finds a lattice that its word list can fill."""

    style = "british"
    polish_steps = 100

    def steps(self) -> Iterator[None]:
        for done in range(_MOST_ROUNDS):
            if self._seated == len(self._answers) or (self._filled and done >= _ROUNDS):
                return
            self.progress = min(done / _ROUNDS, 0.99)
            frame, blocks = self._add_lattice(self._frame_for(done))
            sketch = self._new_sketch(frame, self._answers, blocks)
            yield from self._cool(sketch, _SEATING)
            if self._would_be_best(sketch):
                sketch.go_back_to_best()
                yield from self._cool(sketch, _TIDYING)
                yield from self._prove(sketch)

    def _add_lattice(self, frame: Frame) -> tuple[Frame, list[Square]]:
        """The blocks of the lattice that suits a frame best. If it fits wholly, they are fixed."""

        def misfit(lattice: list[Square]) -> tuple[int, int]:
            marks = [frame.marks[square] for square in lattice if square in frame.marks]
            blocks = marks.count(BLOCK)
            return len(marks) - blocks, 0 if frame is self._frame else -blocks

        lattices = [*self._lattices()]
        self._random.shuffle(lattices)
        blocks = min(lattices, key=misfit)
        if frame.height % 2 != frame.width % 2:  # the halves meet in runs of two, to be mended
            return frame, blocks
        return frame.with_marks(dict.fromkeys(blocks, BLOCK)) or frame, blocks

    def _lattices(self) -> Iterator[list[Square]]:
        """Where a side is even, the two halves are out of step, and meet in two open rows."""
        height, width = self._frame.height, self._frame.width
        for top, left in product(range(2) if height % 2 else [height // 2 % 2], range(2)):
            half = list(product(range(top, (height + 1) // 2, 2), range(left, width, 2)))
            if height % 2 > width % 2:  # the same, turned on its side
                half = list(product(range(top, height, 2), range(width // 2 % 2, width // 2, 2)))
            yield [*half, *map(self._frame.opposite, half)]
