"""Refuses a puzzle that breaks the model's rules or the limits."""

import re
from collections.abc import Sequence, Sized

from workings.core.errors import InputError, quote
from workings.core.limits import MAX_CLUE_LENGTH, MAX_GRID_SIDE, MAX_NOTES_LENGTH, MAX_REBUS_LENGTH
from workings.core.rows import check_even, name_square
from workings.crossword.formats.common.hidden_words import check_hidden_words
from workings.crossword.formats.common.squares import each_square
from workings.crossword.grid.lights import find_lights
from workings.crossword.grid.puzzle import Cell, LightId, Puzzle, Square

_SHADE = re.compile(r"#[0-9a-fA-F]{6}")


def check_puzzle(puzzle: Puzzle) -> None:
    """Raise InputError unless the puzzle can be numbered, filled and written."""
    check_shape(puzzle.cells)
    check_rebuses(puzzle.cells)
    for square, cell in each_square(puzzle.cells):
        if cell.shade:
            _check_shade(cell, _name_of(square))
    check_length("The title", puzzle.title)
    check_length("The author’s name", puzzle.author)
    check_length("The copyright line", puzzle.copyright)
    check_length("The text of the notes", puzzle.notes, MAX_NOTES_LENGTH)
    _check_clues(puzzle)
    for word in puzzle.hidden:
        check_length(f"The word {quote(word.text)}", word.text)
        check_length(f"The clue for {quote(word.text)}", word.clue)
    if puzzle.hidden:
        check_hidden_words(puzzle)


def check_size(width: int, height: int) -> None:
    if min(width, height) < 1:
        raise InputError("That grid has no squares.")
    if max(width, height) > MAX_GRID_SIDE:
        raise InputError(
            f"That grid is {width:,} × {height:,}: the limit is {MAX_GRID_SIDE} squares a side."
        )


def check_shape(rows: Sequence[Sized]) -> None:
    check_even(rows)
    check_size(len(rows[0]) if rows else 0, len(rows))


def check_length(what: str, text: str, most: int = MAX_CLUE_LENGTH) -> None:
    if len(text) > most:
        raise InputError(f"{what} is too long: the limit is {most:,} characters.")


def check_rebuses(cells: list[list[Cell]], most: int = MAX_REBUS_LENGTH) -> None:
    for square, cell in each_square(cells):
        if len(cell.text) > most:
            raise InputError(
                f"{_name_of(square)} holds too many letters: the limit is {MAX_REBUS_LENGTH}."
            )


def _name_of(square: Square) -> str:
    return f"The square at {name_square(*square)}"


def _check_shade(cell: Cell, where: str) -> None:
    if not _SHADE.fullmatch(cell.shade):
        raise InputError(f"{where} is shaded {quote(cell.shade)}, not a colour such as #dcdcdc.")


def _check_clues(puzzle: Puzzle) -> None:
    names = {light.id: light.name for light in find_lights(puzzle.cells)}
    clued: set[LightId] = set()
    for clue in puzzle.clues:
        if not clue.lights:
            raise InputError(f"The clue {quote(clue.text)} belongs to no entry.")
        for light in clue.lights:
            if light not in names:
                raise InputError(
                    f"The clue {quote(clue.text)} is for an entry that isn’t in the grid."
                )
            if light in clued:
                raise InputError(f"{names[light]} is clued twice.")
            clued.add(light)
        check_length(f"The clue for {names[clue.lights[0]]}", clue.text)
        check_length(f"The enumeration of {names[clue.lights[0]]}", clue.enumeration)
        check_length(f"The definition of {names[clue.lights[0]]}", " ".join(clue.definitions))
        check_length(f"The explanation of {names[clue.lights[0]]}", clue.explanation)
