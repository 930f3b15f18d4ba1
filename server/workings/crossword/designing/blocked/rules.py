"""What makes a pattern of blocks fair and tidy, and how far one falls short.

A pattern is a mask of open squares for each *line*: `lines[ACROSS]` has the rows and `lines[DOWN]`
the columns. Two closed lines lie beyond each edge, so that a line always has neighbours.
"""

from typing import Literal

import numpy as np
from numpy.typing import NDArray

from workings.core.kernels import Record, Records, inlined
from workings.crossword.bits import count_bits, lowest_bit

ACROSS, DOWN = 0, 1
MARGIN = 2

_LARGEST_CLUMP = 6
_WHOLE = ("is_british", "height", "width", "fewest", "most", "most_blocks", "most_threes")
_TASTES = ("three_cost", "block_cost", "square_cost", "unchecked_cost", "entries_cost")
RULES = np.dtype([*((name, "i8") for name in _WHOLE), *((name, "f8") for name in _TASTES)])

Lines = NDArray[np.int64]


def rules_for(style: Literal["british", "american"], height: int, width: int) -> Records:
    """The customs of a 15 × 15, scaled. `fewest` and `most` are numbers of entries."""
    scale = height * width / 225
    if style == "british":
        limits = round(26 * scale**0.9), round(34 * scale**0.7), int(78 * scale), 4
        return np.array([(True, height, width, *limits, 0.4, 0.1, 0.25, 0.15, 0.02)], RULES)
    most = round(66 * scale + 12 * scale**0.5)
    limits = 0, most, round(42 * scale), max(round(most * 22 / 78), 16)
    return np.array([(False, height, width, *limits, 0.1, 0.05, 0.5, 0, 0)], RULES)


@inlined
def count_lines(rules: Record, axis: int) -> int:
    return int(rules.width if axis == DOWN else rules.height)


@inlined
def lowest_run(bits: int) -> int:
    """The mask of the first run of set bits."""
    return bits & ~(bits + (bits & -bits))


@inlined
def checked_in(lines: Lines, axis: int, line: int) -> int:
    at = line + MARGIN
    return int(lines[axis, at] & (lines[axis, at - 1] | lines[axis, at + 1]))


@inlined
def stranded_in(rules: Record, lines: Lines, row: int) -> int:
    """The open squares of a row that are in too few entries of three letters or more."""
    at, rows = row + MARGIN, lines[ACROSS]
    starts = rows[at] & rows[at] >> 1 & rows[at] >> 2
    across = starts | starts << 1 | starts << 2
    down = rows[at - 1] & (rows[at - 2] | rows[at + 1]) | rows[at + 1] & rows[at + 2]
    return int(rows[at] & ~(across | down if rules.is_british else across & down))


@inlined
def judge(rules: Record, lines: Lines) -> tuple[int, float]:
    """How many rules a pattern breaks, apart from those of `count_splits`, and how ugly it is."""
    faults = entries = threes = blocks = squares = underchecked = 0
    for axis in range(2):
        whole = (1 << count_lines(rules, 1 - axis)) - 1
        for line in range(count_lines(rules, axis)):
            left, checked = lines[axis, line + MARGIN], checked_in(lines, axis, line)
            closed, unchecked = whole & ~left, left & ~checked
            faults += left == 0
            if rules.is_british:
                faults += count_bits(unchecked & unchecked >> 1 & unchecked >> 2)
            else:
                faults += count_bits(closed & closed >> 1 & closed >> 2 & closed >> 3 & closed >> 4)
            while left:
                run = lowest_run(left)
                left, length = left ^ run, count_bits(run)
                entries, threes = entries + (length > 1), threes + (length == 3)
                faults += length == 2
                if rules.is_british and length > 2:
                    faults += _count_unfair(run, length, checked)
                    underchecked += 2 * count_bits(run & checked) < length
    for row in range(rules.height):
        here, below = lines[ACROSS, row + MARGIN], lines[ACROSS, row + MARGIN + 1]
        faults += count_bits(stranded_in(rules, lines, row))
        blocks += rules.width - count_bits(here)
        closed = ~(here | below) & ((1 << rules.width) - 1) if row + 1 < rules.height else 0
        squares += count_bits(closed & closed >> 1)
        if rules.is_british:
            squares += count_bits(here & below & (here & below) >> 1)
    excess = max(rules.fewest - entries, entries - rules.most, 0)
    excess += max(blocks - rules.most_blocks, 0) + max(threes - rules.most_threes, 0)
    ugliness = rules.three_cost * threes + rules.block_cost * blocks + rules.square_cost * squares
    ugliness += rules.unchecked_cost * underchecked
    ugliness += rules.entries_cost * (entries - (rules.fewest + rules.most) / 2) ** 2
    return (faults + excess + 1) // 2, ugliness  # by symmetry, most faults come in twos


@inlined
def _count_unfair(run: int, length: int, checked: int) -> int:
    first_two = 3 << lowest_bit(run)
    ends = int(checked & first_two == 0) + int(checked & first_two << (length - 2) == 0)
    return ends + max(length // 2 - count_bits(run & checked), 0)


@inlined
def count_splits(rules: Record, lines: Lines, room: Lines) -> int:
    """Each piece of open squares after the first, and each American clump that is too large."""
    faults, whole = -1, (1 << rules.width) - 1
    for is_blocks in range(1 if rules.is_british else 2):
        for row in range(rules.height):
            room[0, row + MARGIN] = lines[ACROSS, row + MARGIN] ^ whole * is_blocks
        for row in range(MARGIN, rules.height + MARGIN):
            while room[0, row]:
                size = _remove_piece(room[0], room[1], row)
                faults += size > _LARGEST_CLUMP if is_blocks else 1
    return faults


@inlined
def _remove_piece(left: Lines, reached: Lines, top: int) -> int:
    """Remove the piece that holds a row's first square, and count it. `reached` is all 0."""
    reached[top], row, size = left[top] & -left[top], top, 0
    waiting = 1 << top
    while waiting:
        row = lowest_bit(waiting)
        waiting ^= 1 << row
        piece, reached[row] = reached[row] & left[row], 0
        while (piece << 1 | piece >> 1) & left[row] & ~piece:
            piece |= (piece << 1 | piece >> 1) & left[row]
        left[row], size = left[row] ^ piece, size + count_bits(piece)
        for beside in (row - 1, row + 1):
            if piece & left[beside]:
                reached[beside] |= piece & left[beside]
                waiting |= 1 << beside
    return size
