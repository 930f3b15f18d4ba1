"""The arrays that describe a grid to the kernels.

A *cell* is an empty square, a *slot* is a light that has one, and a *spot* is a cell's place in a
slot. All that a search changes is in one array, `state`, so that one trail can undo it:

- at a cell's own number, the mask of its possible letters;
- at `spot.at`, the mask that its slot's words were last made to agree with;
- from `slot.at`, its COUNT of words, that count again once it has been CHECKED, its TOP
  score, and then its set of WORDS.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workings.core.kernels import Record, Records, inlined
from workings.crossword.bits import ALPHABET, NONE
from workings.crossword.word_index.families import Families
from workings.crossword.word_index.word_list import Index

COUNT, CHECKED, TOP, WORDS = range(4)

# What a step did. For Shuffle, RESTARTED is putting back the words that a round has lost.
BEGAN, PLACED, REMOVED, RESTARTED, GAVE_UP, POLISHING = range(6)

# How a method stands. HOPELESS is only an estimate, where IMPOSSIBLE is a proof.
SEARCHING, FILLED, IMPOSSIBLE, PERFECT, HOPELESS = range(5)

_SLOT_FIELDS = ("length", "first", "blocks", "letters_at", "table_at", "at", "spots", "spots_end")
SLOT = np.dtype([*((name, "u4") for name in _SLOT_FIELDS), ("next_alike", "i8"), ("pull", "f8")])
SPOT = np.dtype(
    [("position", "u4"), ("cell", "u4"), ("at", "u4"), ("other", "i4"), ("other_position", "u4")]
)
EVENT = np.dtype([(name, "i8") for name in ("kind", "slot", "cell", "choice")])
TALLY = np.dtype([("entries", "i8"), ("score", "i8")])


class Model(NamedTuple):
    """A grid, a list and the preferences. No search changes it."""

    words: Index
    families: Families  # none, if related words are allowed
    slots: Records
    first_alike: NDArray[np.int64]  # [length]: a slot, whose `next_alike` is as long, and so on
    spots: Records
    wanted: NDArray[np.bool_]  # [cell]: it is to be filled, and not just kept fillable
    score_weights: NDArray[np.float32]  # [word]
    word_weights: NDArray[np.float32]  # the same, with the preferences
    letter_weights: NDArray[np.float64]
    allow_repeats: bool


class Attempt(NamedTuple):
    """A fill, whole or not."""

    letters: NDArray[np.int8]  # [cell]: from 0 for A, or NONE
    tally: Records  # one TALLY


def most_blocks(model: Model) -> int:
    return int(max(model.slots["blocks"].tolist(), default=0))


def new_attempt(cell_count: int) -> Attempt:
    return Attempt(np.full(cell_count, NONE, np.int8), np.zeros(1, TALLY))


def best_of(*attempts: Attempt) -> Attempt:
    """The one with the most entries, and then the highest score."""
    return max(attempts, key=lambda attempt: attempt.tally[0].item())


@inlined
def row_of(slot: Record, position: int, letter: int) -> int:
    """Where the table has the set of words with a letter at a position."""
    return int(slot.table_at + (position * ALPHABET + letter) * slot.blocks)


@inlined
def letter_of(model: Model, slot: Record, word: int, position: int) -> int:
    return int(model.words.letters[np.uint64(slot.letters_at + word * slot.length + position)])


@inlined
def families_of(model: Model, word: int) -> tuple[int, int]:
    """The span of `families.of_words` for a word, by its number."""
    at = model.families.at
    return (at[word], at[word + 1]) if len(at) else (0, 0)


@inlined
def note(event: Record, kind: int, slot: int, cell: int, choice: int) -> None:
    event.kind, event.slot, event.cell, event.choice = kind, slot, cell, choice
