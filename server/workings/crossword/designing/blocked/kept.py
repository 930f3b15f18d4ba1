"""What a setter has placed already, for “Design round these”."""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise

from msgspec.structs import replace

from workings.core.errors import InputError, quote
from workings.core.rows import name_square
from workings.crossword.designing.answers import Answer
from workings.crossword.designing.blocked.frame import BLOCK, OPEN, Frame, Seat
from workings.crossword.designing.blocked.rules import ACROSS, DOWN
from workings.crossword.formats.common.enumerations import word_lengths
from workings.crossword.formats.common.squares import each_square
from workings.crossword.grid.puzzle import Cell, Puzzle
from workings.words.spelling import fold


def frame_of(puzzle: Puzzle) -> Frame:
    """Every letter stays, and each entry gets a block at each end.

    An entry is a full light, or else a run of three letters or more that other entries don't
    account for, since a word may have been typed into a blank grid.
    """
    rows = [
        "".join(_mark_of(cell, (r, c)) for c, cell in enumerate(row))
        for r, row in enumerate(puzzle.cells)
    ]
    frame = Frame(puzzle.height, puzzle.width)
    letters = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x.isalpha()}
    loose, frame = set(letters), frame.with_marks(letters) or frame
    clues = {clue.lights[0]: clue for clue in puzzle.clues if len(clue.lights) == 1}
    runs = sorted(_runs(rows), key=lambda run: (run[0], len(run[1].answer.letters)), reverse=True)
    for is_full, seat in runs:
        if not is_full and loose.isdisjoint(seat.letters()):
            continue
        if clue := is_full and clues.get(seat.light):
            seat = seat._replace(answer=_clued(seat.answer, clue.text, clue.enumeration))
        if not (seated := frame.with_seat(seat)):
            raise InputError(
                f"{quote(seat.answer.text)} at {name_square(*seat.start)} needs a block that, in a"
                " symmetric grid, would cover another letter. Move or clear one of them."
            )
        loose, frame = loose - seat.letters().keys(), seated
    return frame


def with_own_blocks(frame: Frame, puzzle: Puzzle) -> Frame | None:
    """The frame with the setter's blocks too, if there are more and they suit it."""
    blocks = {square: BLOCK for square, cell in each_square(puzzle.cells) if cell.kind != "open"}
    return frame.with_marks(blocks) if blocks.keys() - frame.marks.keys() else None


def redrawn(puzzle: Puzzle, rows: list[str]) -> Puzzle:
    """The puzzle with a new grid. A square that is still open keeps its circle and its shade."""
    cells = [
        [
            Cell("block") if mark == BLOCK else replace(cell, kind="open", text=mark)
            for cell, mark in zip(old, new, strict=True)
        ]
        for old, new in zip(puzzle.cells, rows, strict=True)
    ]
    return replace(puzzle, cells=cells)


def _mark_of(cell: Cell, square: tuple[int, int]) -> str:
    if cell.bar_right or cell.bar_below:
        raise InputError("A grid with bars can’t be designed round. Take the bars out first.")
    if cell.kind != "open" or not cell.text:
        return OPEN if cell.kind == "open" else BLOCK
    if not re.fullmatch("[a-z]", letter := fold(cell.text)):
        raise InputError(
            f"The square at {name_square(*square)} holds {quote(cell.text)}, and a design can keep"
            " only single letters from A to Z. Put it back afterwards."
        )
    return letter.upper()


def _runs(rows: list[str]) -> Iterator[tuple[bool, Seat]]:
    """Each run of three letters or more, and whether it is a full light."""
    for axis, lines in (ACROSS, rows), (DOWN, map("".join, zip(*rows, strict=True))):
        for number, line in enumerate(lines):
            for run in re.finditer("[A-Z]{3,}", line):
                start = (run.start(), number) if axis == DOWN else (number, run.start())
                is_full = OPEN not in line[max(run.start() - 1, 0) : run.end() + 1]
                yield is_full, Seat(Answer(run[0], run[0], "", ""), start, axis)


def _clued(answer: Answer, clue: str, enumeration: str) -> Answer:
    """The answer with the setter's clue, and with the word breaks of its enumeration."""
    cuts = [0, *accumulate(word_lengths(enumeration)), len(answer.letters)]
    words = (answer.letters[start:end] for start, end in pairwise(cuts))
    return Answer(" ".join(filter(None, words)), answer.letters, enumeration, clue)
