"""A plain game of Mines, for solvers to play. It shares no code with them."""

from collections.abc import Callable, Iterable
from functools import cache
from random import Random
from typing import TypeAlias

Square: TypeAlias = tuple[int, int]


@cache
def neighbours(width: int, height: int) -> dict[Square, list[Square]]:
    """The squares round each square."""
    return {
        (row, column): [
            (near_row, near_column)
            for near_row in range(max(row - 1, 0), min(row + 2, height))
            for near_column in range(max(column - 1, 0), min(column + 2, width))
            if (near_row, near_column) != (row, column)
        ]
        for row in range(height)
        for column in range(width)
    }


def random_mines(
    width: int, height: int, total: int, safe: Square, seed: int, opens: bool = False
) -> set[Square]:
    """Mines anywhere but on one square and, if it `opens`, its neighbours."""
    around = neighbours(width, height)
    spared = {safe, *around[safe]} if opens else {safe}
    squares = [square for square in around if square not in spared]
    return set(Random(seed).sample(squares, total))


class Game:
    """A board in play."""

    def __init__(self, width: int, height: int, mines: set[Square]) -> None:
        self.mines = mines
        self.lost = False
        self.shown = [["?"] * width for _ in range(height)]
        self._around = neighbours(width, height)
        self._to_uncover = width * height - len(mines)

    @property
    def won(self) -> bool:
        return self._to_uncover == 0

    def rows(self) -> list[str]:
        return list(map("".join, self.shown))

    def uncover(self, squares: Iterable[Square]) -> None:
        """Uncover squares, and any empty area that they open."""
        waiting = list(squares)
        while waiting:
            square = row, column = waiting.pop()
            if square in self.mines:
                self.lost = True
            elif self.shown[row][column] in "?F":
                count = len(self.mines.intersection(self._around[square]))
                self.shown[row][column] = str(count)
                self._to_uncover -= 1
                if count == 0:
                    waiting += self._around[square]

    def play(self, first: Square, choose: Callable[[list[str], int], Iterable[Square]]) -> bool:
        """Play to the end, and say whether that was a win."""
        self.uncover([first])
        while not self.won and not self.lost:
            self.uncover(choose(self.rows(), len(self.mines)))
        return self.won
