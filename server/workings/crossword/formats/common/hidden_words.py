"""Refuses a word search whose words aren't where it says."""

from workings.core.errors import InputError, quote
from workings.crossword.formats.common.squares import each_square
from workings.crossword.grid.puzzle import HiddenWord, Puzzle
from workings.words.spelling import fold


def check_hidden_words(puzzle: Puzzle) -> None:
    if puzzle.clues or any(
        cell.kind != "open" or len(cell.text) != 1 for _, cell in each_square(puzzle.cells)
    ):
        raise InputError("A word search has one letter in every square, and no numbered clues.")
    for word in puzzle.hidden:
        letters = "".join(filter(str.isalnum, fold(word.text)))
        if len(letters) < 2 or fold(_letters_under(word, puzzle)) != letters:
            raise InputError(f"{quote(word.text)} isn’t in the grid where the word search says.")


def _letters_under(word: HiddenWord, puzzle: Puzzle) -> str:
    """Nothing, unless its ends are in the grid and in a straight line."""
    (row, column), ends = word.start, (word.start, word.end)
    down, across = word.end[0] - row, word.end[1] - column
    steps = max(abs(down), abs(across))
    is_inside = all(0 <= y < puzzle.height and 0 <= x < puzzle.width for y, x in ends)
    if not (is_inside and steps and {abs(down), abs(across)} <= {0, steps}):
        return ""
    return "".join(
        puzzle.cells[row + n * down // steps][column + n * across // steps].text
        for n in range(steps + 1)
    )
