"""A grid's *lights*, the runs of squares that answers go in, and their numbers."""

import re
from itertools import product
from typing import NamedTuple

from workings.crossword.grid.puzzle import Cell, Direction, LightId, Square

_MARKS = ".I", "_J"  # for an open square, by its bar below and its bar to the right
_ACROSS, _DOWN = re.compile("[._]+[^#]"), re.compile("[.I]+[^#]")


class Light(NamedTuple):
    """A run of two squares or more. A square by itself is no light, and gets no number."""

    number: int
    direction: Direction
    squares: tuple[Square, ...]

    @property
    def id(self) -> LightId:
        return *self.squares[0], self.direction

    @property
    def name(self) -> str:
        return f"{self.number} {self.direction}"


def find_lights(cells: list[list[Cell]]) -> list[Light]:
    """Every light, in order of number, and across before down."""
    squares = list(product(range(len(cells)), range(len(cells[0]) if cells else 0)))
    numbers: dict[int, int] = {}
    lights = []
    for run in find_runs(cells):
        own = tuple(squares[run])
        direction: Direction = "across" if own[0][0] == own[1][0] else "down"
        lights.append(Light(numbers.setdefault(run.start, len(numbers) + 1), direction, own))
    return lights


def find_runs(cells: list[list[Cell]]) -> list[slice]:
    """The same lights, each as a slice of all the grid's squares in reading order."""
    height, width = len(cells), len(cells[0]) if cells else 0
    marks = "".join(
        [
            "#" if cell.kind != "open" else _MARKS[cell.bar_below][cell.bar_right]
            for line in cells
            for cell in line
        ]
    )
    rows = "#".join([marks[row * width : (row + 1) * width] for row in range(height)])
    columns = "#".join([marks[column::width] for column in range(width)])
    runs = []
    for start, end in map(re.Match.span, _ACROSS.finditer(rows)):
        row = start // (width + 1)
        runs.append((start - row, 1, end - row))
    for start, end in map(re.Match.span, _DOWN.finditer(columns)):
        column, row = divmod(start, height + 1)
        runs.append((row * width + column, width, (row + end - start) * width))
    return [slice(start, stop, step) for start, step, stop in sorted(runs)]
