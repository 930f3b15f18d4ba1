"""The squares of a grid that are settled before its pattern is annealed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from workings.crossword.designing.answers import Answer
from workings.crossword.designing.blocked.rules import DOWN
from workings.crossword.grid.puzzle import LightId, Square

BLOCK, OPEN = "#", "."


class Seat(NamedTuple):
    """Where a theme entry is."""

    answer: Answer
    start: Square
    axis: int

    @property
    def light(self) -> LightId:
        return *self.start, "down" if self.axis == DOWN else "across"

    def square(self, position: int) -> Square:
        row, column = self.start
        return (row + position, column) if self.axis == DOWN else (row, column + position)

    def letters(self) -> dict[Square, str]:
        return {self.square(at): letter for at, letter in enumerate(self.answer.letters)}

    def distance_to(self, squares: Iterable[Square]) -> int:
        """The sum of how far each square is from it."""
        own = self.letters()
        return sum(min(abs(r - row) + abs(c - column) for r, c in own) for row, column in squares)


@dataclass(frozen=True)
class Frame:
    """It is symmetric: opposite a block is a block, and opposite a letter an open square."""

    height: int
    width: int
    marks: Mapping[Square, str] = field(default_factory=dict)  # BLOCK, OPEN or a letter
    seats: tuple[Seat, ...] = ()

    def opposite(self, square: Square) -> Square:
        return self.height - 1 - square[0], self.width - 1 - square[1]

    def with_marks(self, added: Mapping[Square, str], *seats: Seat) -> Self | None:
        """A copy with more settled, or None if that disagrees with what is settled already."""
        marks = dict(self.marks)
        for square, mark in added.items():
            mirrored = BLOCK if mark == BLOCK else OPEN
            for each, new in (square, mark), (self.opposite(square), mirrored):
                old = marks.get(each, new)
                if old != new and (BLOCK in (old, new) or OPEN not in (old, new)):
                    return None
                marks[each] = new if old == OPEN else old
        return type(self)(self.height, self.width, marks, self.seats + seats)

    def with_seat(self, seat: Seat) -> Self | None:
        ends = seat.square(-1), seat.square(len(seat.answer.letters))
        blocks = {(r, c): BLOCK for r, c in ends if 0 <= r < self.height and 0 <= c < self.width}
        return self.with_marks(seat.letters() | blocks, seat)
