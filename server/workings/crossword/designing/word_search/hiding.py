"""Hides words in a square of letters, and fills in round them.

A trie holds every *watched* word, both ways round: those to be hidden, and the coarse ones. The
invariant is that a watched word can be read only within one hidden word. So each hidden word is
there once, and nothing coarse is spelt that the setter did not write.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workings.core.kernels import inlined, kernel
from workings.crossword.bits import ALPHABET, NONE, chance

# Each is opposite the one four places on, and the two share an *axis*.
STEPS = np.array([(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1)])

_AXES = 4
_ENDS_HERE = ALPHABET  # the trie's last column
_TRIES = 12  # places for a word, each of which may turn out to spell something
_CROSSING_WORTH = 0.6
_USE_COST = 0.25  # for each word that already runs that way
_ALONGSIDE_COST = 0.15  # for each letter beside a parallel word, as stacked words are easily seen


class Sheet(NamedTuple):
    """A word search in the making."""

    squares: NDArray[np.int8]  # [row, column]: a letter, or NONE
    owners: NDArray[np.int32]  # [axis, row, column]: a word, or NONE
    uses: NDArray[np.int64]  # [direction]: how many words run that way. Only these are allowed
    seats: NDArray[np.int64]  # [word]: its row, column and direction
    trie: NDArray[np.int32]  # [node, letter]: the next node, or 0
    was_empty: NDArray[np.bool_]  # [position], for the word in hand
    rng: NDArray[np.uint64]


def new_sheet(
    size: int, directions: int, words: int, trie: NDArray[np.int32], rng: NDArray[np.uint64]
) -> Sheet:
    return Sheet(
        squares=np.full((size, size), NONE, np.int8),
        owners=np.full((_AXES, size, size), NONE, np.int32),
        uses=np.zeros(directions, np.int64),
        seats=np.full((words, 3), NONE),
        trie=trie,
        was_empty=np.zeros(size, np.bool_),
        rng=rng,
    )


def new_trie(words: list[str]) -> NDArray[np.int32]:
    text = " ".join(words) + " "
    symbols = np.frombuffer(f"{text}{text[-2::-1]} ".encode(), np.uint8) - np.uint8(ord("A"))
    trie = np.zeros((len(symbols), ALPHABET + 1), np.int32)
    _grow(trie, symbols)
    return trie


@kernel
def _grow(trie: NDArray[np.int32], symbols: NDArray[np.uint8]) -> None:
    node, nodes = 0, 1
    for symbol in symbols:
        if symbol >= ALPHABET:
            trie[node, _ENDS_HERE], node = True, 0
            continue
        if not trie[node, symbol]:
            trie[node, symbol], nodes = nodes, nodes + 1
        node = trie[node, symbol]


@kernel
def hide(sheet: Sheet, word: int, letters: NDArray[np.uint8], crowding: float) -> bool:
    """Put a word in a good place, if it has one. `crowding` makes crossings count for more."""
    for _ in range(_TRIES):
        row, column, direction = _choose_place(sheet, letters, crowding)
        if direction == NONE:
            return False
        down, across, is_clean = STEPS[direction, 0], STEPS[direction, 1], True
        for at in range(len(letters)):
            sheet.was_empty[at] = sheet.squares[row + at * down, column + at * across] == NONE
            sheet.squares[row + at * down, column + at * across] = letters[at]
            sheet.owners[direction % _AXES, row + at * down, column + at * across] = word
        for at in range(len(letters)):
            is_clean = is_clean and _is_clean(sheet, row + at * down, column + at * across)
        if is_clean:
            sheet.seats[word, 0], sheet.seats[word, 1], sheet.seats[word, 2] = (
                row,
                column,
                direction,
            )
            sheet.uses[direction] += 1
            return True
        for at in range(len(letters)):
            sheet.owners[direction % _AXES, row + at * down, column + at * across] = NONE
            if sheet.was_empty[at]:
                sheet.squares[row + at * down, column + at * across] = NONE
    return False


@kernel
def fill_row(sheet: Sheet, row: int, weights: NDArray[np.float64]) -> bool:
    """Give each empty square a random letter that spells nothing. False if one can have none."""
    for column in range(len(sheet.squares)):
        refused = 0
        while sheet.squares[row, column] == NONE:
            letter, total = NONE, 0.0
            for each in range(ALPHABET):
                if not refused >> each & 1:
                    total += weights[each]
                    letter = each if chance(sheet.rng) * total < weights[each] else letter
            if letter == NONE:
                return False
            sheet.squares[row, column] = letter
            if not _is_clean(sheet, row, column):
                sheet.squares[row, column], refused = NONE, refused | 1 << letter
    return True


@inlined
def _is_inside(sheet: Sheet, row: int, column: int) -> bool:
    return min(row, column) >= 0 and max(row, column) < len(sheet.squares)


@inlined
def _choose_place(
    sheet: Sheet, letters: NDArray[np.uint8], crowding: float
) -> tuple[int, int, int]:
    best, most, size = (NONE, NONE, NONE), -math.inf, len(sheet.squares)
    for direction in range(len(sheet.uses)):
        down, across, last = STEPS[direction, 0], STEPS[direction, 1], len(letters) - 1
        leaning = chance(sheet.rng) - _USE_COST * sheet.uses[direction]
        for row in range(size):
            for column in range(size):
                if _is_inside(sheet, row + last * down, column + last * across):
                    worth = _worth_of(sheet, letters, row, column, direction, crowding) + leaning
                    if worth + 1 > most:
                        worth += chance(sheet.rng)
                        if worth > most:
                            best, most = (row, column, direction), worth
    return best


@inlined
def _worth_of(
    sheet: Sheet, letters: NDArray[np.uint8], row: int, column: int, direction: int, crowding: float
) -> float:
    down, across, axis = STEPS[direction, 0], STEPS[direction, 1], direction % _AXES
    crossings = alongside = 0
    for at in range(len(letters)):
        here = sheet.squares[row, column]
        if here != NONE and (here != letters[at] or sheet.owners[axis, row, column] != NONE):
            return -math.inf
        crossings += here != NONE
        for side in (-1, 1):
            beside = row + side * (down == 0), column + side * (down != 0)
            if _is_inside(sheet, beside[0], beside[1]):
                alongside += sheet.owners[axis, beside[0], beside[1]] != NONE
        row, column = row + down, column + across
    return crossings * (_CROSSING_WORTH + crowding) - alongside * _ALONGSIDE_COST * (1 - crowding)


@kernel
def _is_clean(sheet: Sheet, row: int, column: int) -> bool:
    """Whether each watched word that is read through a square lies within one hidden word."""
    for axis in range(_AXES):
        down, across, back = STEPS[axis, 0], STEPS[axis, 1], 0
        while _has_letter(sheet, row - back * down, column - back * across):
            owner = sheet.owners[axis, row - back * down, column - back * across]
            at, node = -back, 0
            while _has_letter(sheet, row + at * down, column + at * across):
                square = row + at * down, column + at * across
                node = sheet.trie[node, sheet.squares[square]]
                if not node:
                    break
                is_owned = owner != NONE and sheet.owners[axis, square[0], square[1]] == owner
                if at >= 0 and sheet.trie[node, _ENDS_HERE] and not is_owned:
                    return False
                at += 1
            back += 1
    return True


@inlined
def _has_letter(sheet: Sheet, row: int, column: int) -> bool:
    return _is_inside(sheet, row, column) and bool(sheet.squares[row, column] != NONE)
