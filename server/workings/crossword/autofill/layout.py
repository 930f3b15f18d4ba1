"""Laying out a grid's slots and spots, and their places in a search's state."""

import re
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from workings.core.kernels import Records
from workings.crossword.autofill.model import SLOT, SPOT, WORDS
from workings.crossword.autofill.preferences import Preferences
from workings.crossword.bits import NONE
from workings.crossword.grid.lights import Light
from workings.crossword.grid.puzzle import Square
from workings.crossword.word_index.word_list import Index
from workings.words.for_crosswords import LONGEST

_FITTING = re.compile(f"[a-z.]{{,{LONGEST}}}")


def lay_out_spots(lights: list[Light], patterns: list[str], squares: list[Square]) -> Records:
    """A spot for each dot of each pattern, in turn. `squares` are the cells'."""
    cell_of = dict(zip(squares, range(len(squares)), strict=True))
    found = map(cell_of.get, chain.from_iterable(light.squares for light in lights))
    cells = np.array([cell for cell in found if cell is not None], np.intp)
    width = max(map(len, patterns), default=1)
    symbols = np.array(patterns, f"U{width}").view("U1").reshape(-1, width)
    slots, positions = np.nonzero(symbols == ".")
    # A cell has two spots at most, so a spot's partner is their sum minus itself.
    numbers = np.arange(1, len(cells) + 1)
    twins = np.bincount(cells, numbers).astype(np.intp)[cells] - numbers - 1
    spots = np.empty(len(cells), SPOT)
    spots["position"], spots["cell"], spots["at"] = positions, cells, len(squares) + numbers - 1
    spots["other"] = np.where(twins == NONE, NONE, slots[twins])
    spots["other_position"] = positions[twins]
    return spots


def lay_out_slots(
    patterns: list[str], words: Index, preferences: Preferences, at: int
) -> tuple[Records, NDArray[np.int64]]:
    """A SLOT for each pattern, and `first_alike`. Their parts of the state start at `at`."""
    lengths = [len(pattern) if _FITTING.fullmatch(pattern) else 0 for pattern in patterns]
    shelves, pulls = words.shelves.tolist(), {n: preferences.pull_of(n) for n in set(lengths)}
    slots, spots, alike = [], 0, [NONE] * (LONGEST + 1)
    for number, (pattern, length) in enumerate(zip(patterns, lengths, strict=True)):
        first, _, blocks, letters_at, table_at = shelves[length]  # the shelf for 0 is bare
        end = spots + pattern.count(".")
        shelf = length, first, blocks, letters_at, table_at
        slots.append((*shelf, at, spots, end, alike[length], pulls[length]))
        spots, at, alike[length] = end, at + WORDS + blocks, number
    return np.array(slots, SLOT), np.array(alike)
