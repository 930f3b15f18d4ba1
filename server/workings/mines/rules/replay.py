"""A board whose mines are known, played by the same rules as static/js/mines/rules/game.js."""

from collections.abc import Iterable

from workings.core.errors import InputError
from workings.mines.rules.board import MINE, SAFE, settle
from workings.mines.rules.position import Grid, Position, read_square


class Replay:
    """A board whose mines are known, and what its player has seen of it."""

    def __init__(self, grid: Grid, mines: Iterable[int]) -> None:
        self.grid = grid
        self.mines = frozenset(mines)
        self._text = list(Position.untouched(grid, 0).text)

    def position(self) -> Position:
        return Position(self.grid, len(self.mines), "".join(self._text))

    def easy_squares(self, found: Iterable[int]) -> tuple[set[int], set[int]]:
        """The safe cells and the mines that single numbers prove, given some mines as found."""
        board = self.position().board()
        board.cells[list(found)] = MINE
        settle(board, len(self.mines))
        safe, mines = (set((board.cells == each).nonzero()[0].tolist()) for each in (SAFE, MINE))
        return safe, mines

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

    def explode(self, mines: Iterable[int]) -> None:
        for cell in mines:
            self._text[cell] = "*"

    def show(self, cells: Iterable[int]) -> None:
        """Uncover just these, as a position from a file has them."""
        for cell in cells:
            if cell in self.mines:
                raise InputError(f"The square at {self.grid.name(cell)} is both open and mined.")
            self._text[cell] = str(sum(cell + offset in self.mines for offset in self.grid.around))


def cells_at(grid: Grid, places: Iterable[int]) -> list[int]:
    """The cells at *places*, which count squares from 0, row by row, to keep messages short."""
    return [grid.cell(read_square(divmod(place, grid.width), grid, "A square")) for place in places]
