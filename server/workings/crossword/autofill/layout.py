"""Laying out a grid's slots and spots, and the state that every search starts from.

The kernel reads *lines*: patterns or words in ASCII, each ended by a line feed.
"""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from workings.core.kernels import Record, inlined, kernel
from workings.crossword.autofill.model import CHECKED, COUNT, TOP, WORDS, Model, row_of
from workings.crossword.bits import ALPHABET, EVERY_LETTER, NONE, lowest_bit

_A, _DOT, _END = b"a.\n"


def as_lines(texts: Iterable[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join([*texts, ""]).encode("ascii", "replace"), np.uint8)


@kernel
def lay_out(
    model: Model,
    patterns: NDArray[np.uint8],
    cells: NDArray[np.int64],
    pull: float,
    met: NDArray[np.int64],
) -> int:
    """Complete a model, given its slots' lengths and each spot's cell. Return the state's length.

    `met` is all NONE. It is room to note the first slot and spot to be laid at each cell.
    """
    at, count, read = len(model.wanted) + len(model.spots), 0, 0
    for number in range(len(model.slots)):
        slot, length = model.slots[number], _line_length(patterns, read)
        shelf = model.words.shelves[slot.length]  # the one for 0 is bare
        slot.first, slot.blocks = shelf.first, shelf.blocks
        slot.letters_at, slot.table_at = shelf.letters_at, shelf.table_at
        slot.at, slot.spots, slot.pull = at, count, math.exp(pull * slot.length)
        slot.next_alike, model.first_alike[slot.length] = model.first_alike[slot.length], number
        for position in range(length):
            if patterns[read + position] != _DOT:
                continue
            spot, cell = model.spots[count], cells[count]
            spot.position, spot.cell, spot.at = position, cell, len(model.wanted) + count
            spot.other = met[cell, 0]
            if spot.other != NONE:
                twin = model.spots[met[cell, 1]]
                spot.other_position, twin.other_position = twin.position, position
                twin.other = number
            met[cell, 0], met[cell, 1], count = number, count, count + 1
        slot.spots_end, at, read = count, at + WORDS + shelf.blocks, read + length + 1
    return at


@kernel
def write_start(
    model: Model,
    patterns: NDArray[np.uint8],
    least_score: float,
    barred: NDArray[np.uint8],
    relatives: NDArray[np.int32],
    state: NDArray[np.int64],
) -> None:
    """Leave out the `barred` lines, and the words whose numbers are in `relatives`."""
    letters = 0
    for letter in range(ALPHABET):
        letters |= (model.letter_weights[letter] > 0) << letter
    for at in range(len(model.wanted) + len(model.spots)):
        state[at] = letters if at < len(model.wanted) else EVERY_LETTER
    read = 0
    for slot in model.slots:
        # A COUNT above any list's, until it has been revised.
        state[slot.at + COUNT], state[slot.at + CHECKED], state[slot.at + TOP] = (
            EVERY_LETTER,
            NONE,
            0,
        )
        words, good = state[slot.at + WORDS :], _count_good(model, slot, least_score)
        for block in range(slot.blocks):
            left = good - 64 * int(np.int64(block))
            words[block] = -1 if left >= 64 else (1 << max(left, 0)) - 1
        for position in range(slot.length):
            if patterns[read + position] != _DOT:
                having = model.words.table[row_of(slot, position, patterns[read + position] - _A) :]
                for block in range(slot.blocks):
                    words[block] &= having[block]
        read += _line_length(patterns, read) + 1
    for word in relatives:
        length = model.families.lengths[word]
        _leave_out(model, state, length, word - model.words.shelves[length].first)
    read = 0
    while read < len(barred):
        length = _line_length(barred, read)
        if model.first_alike[length] != NONE:
            place = _place_of(model, model.slots[model.first_alike[length]], barred[read:])
            _leave_out(model, state, length, place)
        read += length + 1


@inlined
def _line_length(lines: NDArray[np.uint8], start: int) -> int:
    end = start
    while lines[end] != _END:
        end += 1
    return end - start


@inlined
def _count_good(model: Model, slot: Record, least_score: float) -> int:
    """How many words of a slot's shelf score enough. They come first."""
    low, high = 0, model.words.shelves[slot.length].count
    while low < high:
        middle = (low + high) // 2
        if model.words.scores[slot.first + middle] >= least_score:
            low = middle + 1
        else:
            high = middle
    return low


@inlined
def _place_of(model: Model, slot: Record, word: NDArray[np.uint8]) -> int:
    """Where a word is on a slot's shelf, or NONE."""
    for block in range(slot.blocks):
        matches, position = -1, 0
        while matches and position < slot.length:
            matches &= model.words.table[row_of(slot, position, word[position] - _A) + block]
            position += 1
        if matches:
            return int(64 * np.int64(block) + lowest_bit(matches))
    return NONE


@inlined
def _leave_out(model: Model, state: NDArray[np.int64], length: int, place: int) -> None:
    number = model.first_alike[length]
    while number != NONE and place != NONE:
        state[model.slots[number].at + WORDS + (place >> 6)] &= ~(1 << (place & 63))
        number = model.slots[number].next_alike
