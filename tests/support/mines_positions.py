"""Positions to test on."""

import gzip
import json
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from benchmarks.solvers.mines.game import Game, neighbours

_DATA = Path(__file__).parents[1] / "data"

GAMES = json.loads((_DATA / "mines-games.json").read_text())
with gzip.open(_DATA / "mines-positions.jsonl.gz") as lines:
    RECORDED = [json.loads(line) for line in lines]


def rows_showing(width, height, mines, opened, flags=()):
    around = neighbours(width, height)

    def symbol(square):
        if square in opened:
            return str(len(mines.intersection(around[square])))
        return "F" if square in flags else "?"

    return ["".join(symbol((row, column)) for column in range(width)) for row in range(height)]


@st.composite
def small_positions(draw, most_covered=13, flag_rate=0.0):
    """Rows and a total, with numbers scattered as no game would leave them."""
    random = Random(draw(st.integers()))
    width, height = random.randint(1, 6), random.randint(2, 5)
    squares = list(neighbours(width, height))
    hidden = random.sample(squares, random.randint(1, min(len(squares), most_covered)))
    mines = set(random.sample(hidden, random.randint(0, len(hidden) * 2 // 3)))
    flags = {
        square for square in hidden if random.random() < flag_rate * (1 + 4 * (square in mines))
    }
    return rows_showing(width, height, mines, set(squares) - set(hidden), flags), len(mines)


def tangled(side=40, seed=1):
    """A lattice of numbers, each of which leans on eight others. Returns rows and mines."""
    random, squares = Random(seed), list(neighbours(side, side))
    opened = {(row, column) for row, column in squares if row % 2 and column % 2}
    mines = {square for square in squares if square not in opened and random.random() < 0.45}
    return rows_showing(side, side, mines, opened), mines


def follow(game: Game, hint):
    for squares, symbol in ((hint.unflag, "?"), (hint.flag, "F")):
        for row, column in squares:
            game.shown[row][column] = symbol
    game.uncover(hint.uncover)
