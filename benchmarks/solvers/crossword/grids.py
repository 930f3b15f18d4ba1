"""Grids for the fill benchmarks: the 24 that are kept, and any number drawn from a seed."""

import math
from collections.abc import Callable, Iterable
from itertools import groupby, product
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeAlias

from tests.support.twins.crossword import runs

Square: TypeAlias = tuple[int, int]

_KEPT = Path(__file__).parents[3] / "tests" / "data" / "grids"
_TRIES, _MOVES_A_SQUARE = 20, 30
_SHORTEST_BLOCKED, _SHORTEST_BARRED = 3, 4
_BLOCK_SHARE = 0.17  # of the squares, at most
_MOST_UNCHECKED = 1 / 3  # of a barred entry


class Grid(NamedTuple):
    """Rows as `fill` takes them, and its keywords for bars."""

    rows: list[str]
    bars: dict[str, Any]


def kept_grids() -> dict[str, Grid]:
    return {path.stem: Grid(path.read_text().split(), {}) for path in sorted(_KEPT.iterdir())}


def blocked(seed: int, entries: int, side: int = 15, stacked: Iterable[int] = ()) -> Grid:
    """An American grid with half-turn symmetry. The `stacked` rows, and their twins, are whole."""
    random, whole = Random(seed), {*stacked, *(side - 1 - row for row in stacked)}
    free = [square for square in product(range(side), repeat=2) if square[0] not in whole]

    def toggle(rows: list[str]) -> list[str]:
        (row, column), after = random.choice(free), [list(line) for line in rows]
        after[row][column] = after[~row][~column] = "#" if rows[row][column] == "." else "."
        return list(map("".join, after))

    def measure(rows: list[str]) -> tuple[int, float]:
        lines = [*rows, *map("".join, zip(*rows, strict=True))]
        lengths = [len(run) for run in "#".join(lines).split("#") if run]
        short = sum(length < _SHORTEST_BLOCKED for length in lengths)
        faults = 2 * short + abs(len(lengths) - short - entries)
        faults += max(0, "".join(rows).count("#") - round(_BLOCK_SHARE * side * side))
        return faults, sum(length**2 for length in lengths) / side**2

    for _ in range(_TRIES):
        rows = _anneal(["." * side] * side, toggle, measure, random)
        if rows and _is_connected(grid := Grid(rows, {})):
            return grid
    raise ValueError(f"No blocked grid of {entries} entries was found.")


def barred(seed: int, entries: int = 36, side: int = 12) -> Grid:
    """A barred grid with half-turn symmetry, and at most a third of each entry unchecked.

    Here a *line* is a row or column, with one symbol through each of its runs.
    """
    random = Random(seed)

    def draw_line() -> str:
        line = ""
        while left := side - len(line):
            length = random.choice([1, 1, 1, *range(_SHORTEST_BARRED, left + 1)])
            line += chr(ord("a") + len(line)) * length
        return line

    def redraw(lines: list[str]) -> list[str]:
        first, place, after = random.choice([0, side]), random.randrange(side), list(lines)
        after[first + place] = draw_line()
        after[first + side - 1 - place] = after[first + place][::-1]
        return after

    def measure(lines: list[str]) -> tuple[int, float]:
        alone = [[line.count(symbol) == 1 for symbol in line] for line in lines]
        faults = count = 0
        for number, line in enumerate(lines):
            crossing = alone[side:] if number < side else alone[:side]
            for _, run in groupby(range(side), line.__getitem__):
                unchecked = [crossing[place][number % side] for place in run]
                count += len(unchecked) > 1
                faults += max(0, sum(unchecked) - int(_MOST_UNCHECKED * len(unchecked)))
        return faults + abs(count - entries), -sum(map(sum, alone)) / 2

    def ends(lines: list[str]) -> set[Square]:
        places = product(range(side), range(side - 1))
        return {(line, at) for line, at in places if lines[line][at] != lines[line][at + 1]}

    for _ in range(_TRIES):
        if lines := _anneal(["a" * side] * 2 * side, redraw, measure, random):
            below = {(row, column) for column, row in ends(lines[side:])}
            grid = Grid(["." * side] * side, {"bars_right": ends(lines), "bars_below": below})
            if _is_connected(grid):
                return grid
    raise ValueError(f"No barred grid of {entries} entries was found.")


def _anneal(
    lines: list[str],
    move: Callable[[list[str]], list[str]],
    measure: Callable[[list[str]], tuple[int, float]],
    random: Random,
) -> list[str] | None:
    """The last lines that had no faults. `measure` gives their faults, and how hard they look."""
    sound, cost, moves = None, math.inf, _MOVES_A_SQUARE * len(lines[0]) ** 2
    for done in range(moves):
        faults, hardness = measure(moved := move(lines))
        warmth = 2 * (1 - done / moves)
        if faults + hardness < cost - warmth * math.log(1 - random.random()):
            lines, cost = moved, faults + hardness
            sound = sound if faults else lines
    return sound


def _is_connected(grid: Grid) -> bool:
    entries = [set(run) for run in runs(grid.rows, **grid.bars)]
    reached = entries.pop()
    while touching := [entry for entry in entries if entry & reached]:
        reached = reached.union(*touching)
        entries = [entry for entry in entries if entry not in touching]
    return not entries
