"""Playing a finished game over, to find each guess and whether it was needed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from workings.errors import InputError
from workings.mines.odds import find_odds
from workings.mines.position import Grid, Position, Square, read_square
from workings.mines.thinking import Look, Steps


@dataclass(frozen=True)
class Gamble:
    """A move that uncovered a square which was not certainly safe."""

    move: int  # from 0
    square: Square
    risk: float
    least_risk: float  # of any square, so 0 means that the guess was needless
    exact: bool
    fatal: bool


class Replay:
    """A board whose mines are known, and what its player has seen of it."""

    def __init__(self, grid: Grid, mines: Iterable[int]) -> None:
        self.grid = grid
        self.mines = frozenset(mines)
        self._text = list(Position.untouched(grid, 0).text)

    def position(self) -> Position:
        return Position(self.grid, len(self.mines), "".join(self._text))

    def is_covered(self, cell: int) -> bool:
        return self._text[cell] == "?"

    def is_uncovered(self, cell: int) -> bool:
        return self._text[cell].isdigit()

    def uncover(self, cells: Iterable[int]) -> None:
        """Uncover those that are safe, and any empty area that they open."""
        waiting, offsets = [cell for cell in cells if cell not in self.mines], self.grid.around
        while waiting:
            if self.is_covered(cell := waiting.pop()):
                around = [cell + offset for offset in offsets]
                self._text[cell] = str(len(self.mines.intersection(around)))
                if self._text[cell] == "0":
                    waiting += around

    def show(self, cells: Iterable[int]) -> None:
        """Uncover just these, as a position from a file has them."""
        for cell in cells:
            if cell in self.mines:
                raise InputError(f"The square at {self.grid.name(cell)} is both open and mined.")
            self._text[cell] = str(sum(cell + offset in self.mines for offset in self.grid.around))


def cells_at(grid: Grid, places: Iterable[int]) -> list[int]:
    """A place counts squares from 0, row by row. It keeps a whole game inside one message."""
    return [grid.cell(read_square(divmod(place, grid.width), grid, "A square")) for place in places]


def find_gambles(replay: Replay, moves: Sequence[Sequence[int]]) -> Steps[list[Gamble]]:
    """Judge each move, given as the cells that it uncovered. A first click is never a guess."""
    gambles: list[Gamble] = []
    safe: set[int] = set()  # what was once certain stays so, which spares most counts
    for number, move in enumerate(moves):
        cells = [cell for cell in move if replay.is_covered(cell)]
        is_fatal = not replay.mines.isdisjoint(cells)
        if not safe.issuperset(cells) and not (position := replay.position()).is_untouched:
            odds = yield from find_odds(position)
            safe = set(odds.cells_with_risk(0))
            cell = max(cells, key=lambda cell: (cell in replay.mines, odds.risks[cell]))
            if cell not in safe:
                risks = float(odds.risks[cell]), float(np.nanmin(odds.risks))
                square = replay.grid.square(cell)
                gambles.append(Gamble(number, square, *risks, odds.exact, is_fatal))
            yield Look(len(odds.risks), cells)
        if is_fatal:
            break
        replay.uncover(cells)
        yield Look(1, cells)
    return gambles
