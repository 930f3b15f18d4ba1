"""Estimates how hard a pattern would be to fill, without trying.

If entries were chosen independently, the expected number of fills would be the product of each
slot's count of words and each crossing's chance that its two letters agree. Its logarithm is shared
out among the crossings, as their *freedom*. One tight corner is enough to defeat a fill, so the
hardness is the sum of a steep function of each slot's mean freedom.

Patterns of letters come up again and again, so a hash table keeps each one's count and letters.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workings.core.kernels import Record, Records, inlined, kernel
from workings.crossword.bits import ALPHABET, NONE, count_bits, lowest_bit
from workings.crossword.designing.blocked.rules import (
    DOWN,
    MARGIN,
    Lines,
    checked_in,
    count_lines,
    lowest_run,
)
from workings.crossword.word_index.word_list import Index, WordList

_TABLE_BITS = 15
_ROWS = 60_000  # each pattern takes a row for each letter and one more, so the table never fills
_ROW_WIDTH = 32  # the alphabet, padded for the processor's vectors
_WHOLE_SHARE = 255
_SAMPLED = 300  # words, at most and roughly
_LEAST_AGREEMENT = 1e-4
_STEEPNESS = 2.0
_CROSSING_COST = 0.25  # at a freedom of 0
_SCARCITY_COST = 2.0  # for a slot with only one word, which is seldom a good one
_DEAD_SQUARE_COST = 1.0  # so that a slot with no word is never the easy way out

KNOWN = np.dtype([("key", "i8"), ("row", "i4"), ("count", "i4")])
SLOT = np.dtype([(name, "f8") for name in ("crossings", "share", "freedom")])


class Estimator(NamedTuple):
    """A word list, what is known of it so far, and room to work."""

    words: Index
    usable: NDArray[np.int64]  # [length]: how many words score enough. They come first
    known: Records  # the hash table
    shares: NDArray[np.uint8]  # [row + position, letter]: of a pattern's words
    rows_used: NDArray[np.int64]
    fitting: NDArray[np.int64]
    tally: NDArray[np.int64]  # [position, letter]
    slots: Records
    meeting: NDArray[np.int64]  # [axis, row, column]: the slot there, and its row of `shares`


def new_estimator(words: WordList, min_score: float | None, side: int) -> Estimator:
    least = -math.inf if min_score is None else min_score
    return Estimator(
        words=words.index,
        usable=np.array([(words.scores_of(length) >= least).sum() for length in range(side + 1)]),
        known=np.zeros(1 << _TABLE_BITS, KNOWN),
        shares=np.zeros((_ROWS, _ROW_WIDTH), np.uint8),
        rows_used=np.zeros(1, np.int64),
        fitting=np.zeros(words.index.shelves["blocks"].max(), np.int64),
        tally=np.zeros((side, ALPHABET), np.int64),
        slots=np.zeros(side * side, SLOT),
        meeting=np.zeros((2, side, side, 2), np.int64),
    )


@inlined
def estimate(
    room: Estimator, rules: Record, lines: Lines, letters: NDArray[np.int8], themes: Lines
) -> tuple[int, float]:
    """How many slots no word fits, and the hardness of the rest.

    `letters` is by axis, line and place. `themes` has a bit for the start of each theme entry.
    """
    if room.rows_used[0] + 3 * rules.height * rules.width > _ROWS:
        room.rows_used[0] = 0
        for place in range(len(room.known)):
            room.known[place].key = 0
    count, dead, hardness = 0, 0, 0.0
    for axis in range(2):
        for line in range(count_lines(rules, axis)):
            left, checked = lines[axis, line + MARGIN], checked_in(lines, axis, line)
            while left:
                run = lowest_run(left)
                left, start, length = left ^ run, lowest_bit(run), count_bits(run)
                if length == 1 or themes[axis, line + MARGIN] >> start & 1:
                    continue
                known = _look_up(room, letters[axis, line], start, length)
                slot, crossings = room.slots[count], 0
                for at in range(start, start + length):
                    crossings += checked >> at & (letters[axis, line, at] == NONE)
                    room.meeting[axis, line, at, 0] = count if known.count else NONE
                    room.meeting[axis, line, at, 1] = known.row + at - start
                if known.count:
                    slot.crossings, slot.freedom = crossings, 0.0
                    slot.share = math.log(known.count) / max(crossings, 1)
                    count, hardness = count + 1, hardness + _SCARCITY_COST / known.count
                else:
                    dead += length > 2  # a shorter one is a fault already
                    hardness += _DEAD_SQUARE_COST * length
    for row in range(rules.height):
        left = checked_in(lines, 0, row) & (
            lines[0, row + MARGIN] << 1 | lines[0, row + MARGIN] >> 1
        )
        while left:
            column, left = lowest_bit(left), left & (left - 1)
            if letters[0, row, column] == NONE:
                _share_freedom(room, room.meeting[0, row, column], room.meeting[DOWN, column, row])
    for slot in room.slots[:count]:
        mean = slot.freedom / max(slot.crossings, 1.0)
        steep = _STEEPNESS * mean
        hardness += _CROSSING_COST * slot.crossings * (math.exp(-steep) if steep > 0 else 1 - steep)
    return dead, hardness


@inlined
def _share_freedom(room: Estimator, across: NDArray[np.int64], down: NDArray[np.int64]) -> None:
    if across[0] == NONE or down[0] == NONE:
        return
    ours, theirs, agreement = room.shares[across[1]], room.shares[down[1]], np.int32(0)
    for letter in range(_ROW_WIDTH):
        agreement = np.int32(agreement + np.int32(ours[letter]) * np.int32(theirs[letter]))
    first, second = room.slots[across[0]], room.slots[down[0]]
    freedom = first.share + second.share + math.log(agreement / _WHOLE_SHARE**2 + _LEAST_AGREEMENT)
    first.freedom += freedom
    second.freedom += freedom


@inlined
def _look_up(room: Estimator, letters: NDArray[np.int8], start: int, length: int) -> Record:
    key = length
    for at in range(start, start + length):
        key = key * 29 + letters[at] + 2
    place = (key * 0x2545F4914F6CDD1D) >> 40 & (len(room.known) - 1)
    while room.known[place].key and room.known[place].key != key:
        place = (place + 1) & (len(room.known) - 1)
    known = room.known[place]
    if known.key == 0:
        known.key, known.row = key, room.rows_used[0]
        known.count = _survey(room, letters[start : start + length], known.row)
        room.rows_used[0] += length + 1
    return known


@kernel
def _survey(room: Estimator, pattern: NDArray[np.int8], row: int) -> int:
    """Count the words that fit, and write the share of them that has each letter in each place."""
    length = len(pattern)
    shelf, usable, fitting = room.words.shelves[length], room.usable[length], room.fitting
    blocks, count = (usable + 63) // 64, 0
    for block in range(blocks):
        fitting[block] = -1 if 64 * block + 64 <= usable else (1 << usable % 64) - 1
    for position in range(length):
        for letter in range(ALPHABET):
            room.tally[position, letter] = 0
        if pattern[position] != NONE:
            having = shelf.table_at + (position * ALPHABET + pattern[position]) * shelf.blocks
            for block in range(blocks):
                fitting[block] &= room.words.table[having + block]
    for block in range(blocks):
        count += count_bits(fitting[block])
    stride, skip, sampled = count // _SAMPLED, 0, 0
    for block in range(blocks):
        words = fitting[block]
        while words:
            if not skip:
                at = shelf.letters_at + (64 * block + lowest_bit(words)) * length
                for position in range(length):
                    room.tally[position, room.words.letters[at + position]] += 1
                sampled += 1
            words, skip = words & (words - 1), skip - 1 if skip else stride
    scale = _WHOLE_SHARE / max(sampled, 1)
    for position in range(length):
        for letter in range(ALPHABET):
            room.shares[row + position, letter] = room.tally[position, letter] * scale + 0.5
    return count
