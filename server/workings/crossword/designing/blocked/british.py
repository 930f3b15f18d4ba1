"""Designs a British crossword. Each round anneals a lattice and its seats together, and fills it."""

from collections.abc import Iterator
from itertools import product
from math import inf

from workings.crossword.designing.blocked.designer import BlockedDesigner, Cooling
from workings.crossword.designing.blocked.frame import BLOCK, Frame
from workings.crossword.designing.blocked.sketch import Sketch
from workings.crossword.grid.puzzle import Square

_COOLING = Cooling(60, (1.4, 0.3), (2, 8))
_SEAT_WORTH = 6.0
_ROUNDS, _MOST_ROUNDS = 32, 120  # the second, while it has no puzzle at all
_FILL_STEPS, _POLISH_STEPS = 40, 120
_MOST_MOVABLE = 24  # words. No lattice seats more, and each slows every move


class BritishDesigner(BlockedDesigner):
    """With no words to seat, it finds a lattice that its word list can fill."""

    style = "british"

    def steps(self) -> Iterator[None]:
        for done in range(_MOST_ROUNDS):
            if self._seated == len(self._answers) or (self._best and done >= _ROUNDS):
                return
            self.progress = min(done / _ROUNDS, 0.99)
            sketch = self._new_sketch(done)
            yield from self._cool(sketch, _COOLING)
            if sketch.cost < inf:
                yield from self._prove_most_of(sketch)

    def _new_sketch(self, done: int) -> Sketch:
        frame = self._own_blocks if self._own_blocks and done < 2 else self._frame
        lattices = [*self._lattices()]
        self._random.shuffle(lattices)
        blocks = min(lattices, key=lambda each: sum(frame.marks.get(x, BLOCK) != BLOCK for x in each))
        frame = frame.with_marks(dict.fromkeys(blocks, BLOCK)) or frame  # or the blocks may move
        chosen = self._random.permutation(len(self._answers))[:_MOST_MOVABLE]
        sketch = Sketch(frame, self._rules, self._rng, blocks, [self._answers[n] for n in chosen])
        sketch.plan.run["seat_worth"] = _SEAT_WORTH
        return sketch

    def _lattices(self) -> Iterator[list[Square]]:
        """Where a side is even, the two halves are out of step, and meet in two open rows."""
        height, width = self._frame.height, self._frame.width
        for top, left in product(range(2) if height % 2 else [height // 2 % 2], range(2)):
            half = list(product(range(top, (height + 1) // 2, 2), range(left, width, 2)))
            if height % 2 > width % 2:  # the same, turned on its side
                half = list(product(range(top, height, 2), range(width // 2 % 2, width // 2, 2)))
            yield [*half, *map(self._frame.opposite, half)]

    def _prove_most_of(self, sketch: Sketch) -> Iterator[None]:
        """Give up the seat nearest to the trouble, for as long as a fill would still be the best."""
        seats, kept = sketch.seats(), len(self._frame.seats)
        while len(seats) - kept > self._seated:
            is_whole = len(seats) - kept == len(self._answers)
            polish = _POLISH_STEPS if is_whole else _POLISH_STEPS // 2
            trouble = yield from self._prove(sketch, seats, _FILL_STEPS, polish)
            if trouble is None or len(seats) == kept:
                return
            seats.remove(min(seats[kept:], key=lambda seat: seat.distance_to(trouble)))
