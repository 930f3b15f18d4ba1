"""Puts a puzzle in the one form that every format can carry unchanged."""

import re
import unicodedata

from workings.crossword.formats.common.validation import check_puzzle
from workings.crossword.grid.puzzle import Cell, Clue, HiddenWord, Puzzle

FIELDS = ("title", "author", "copyright")

# XML forbids these, UTF-8 can't encode half a surrogate pair, and a NUL ends a .puz string.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_USUAL_COLOURS = {"open": "#ffffff", "block": "#000000"}


def checked_and_tidied(puzzle: Puzzle) -> Puzzle:
    """Checked both before and after, because tidying can split a letter in two."""
    check_puzzle(puzzle)
    check_puzzle(puzzle := tidy(puzzle))
    return puzzle


def tidy(puzzle: Puzzle) -> Puzzle:
    clues = [clue for clue in map(_tidy_clue, puzzle.clues) if clue != Clue(clue.lights[:1])]
    return Puzzle(
        cells=[[_tidy_cell(cell) for cell in row] for row in puzzle.cells],
        clues=sorted(clues, key=lambda clue: (clue.lights[0][2], clue.lights[0])),
        title=one_line(puzzle.title),
        author=one_line(puzzle.author),
        copyright=one_line(puzzle.copyright),
        notes="\n".join(map(one_line, puzzle.notes.splitlines())).strip(),
        hidden=[
            HiddenWord(one_line(word.text), word.start, word.end, one_line(word.clue))
            for word in puzzle.hidden
        ],
    )


def one_line(text: str) -> str:
    return " ".join(_UNWRITABLE.sub("", text).split())


def _tidy_clue(clue: Clue) -> Clue:
    text = one_line(clue.text)
    definitions = [words for words in map(one_line, clue.definitions) if words and words in text]
    enumeration, explanation = one_line(clue.enumeration), one_line(clue.explanation)
    return Clue(clue.lights, text, enumeration, definitions, explanation)


def _tidy_cell(cell: Cell) -> Cell:
    tidied = Cell(cell.kind, bar_right=cell.bar_right, bar_below=cell.bar_below)
    if cell.kind != "void" and cell.shade.lower() != _USUAL_COLOURS[cell.kind]:
        tidied.shade = cell.shade.lower()
    if cell.kind == "open":
        tidied.text = "".join(map(_capital, unicodedata.normalize("NFC", one_line(cell.text))))
        tidied.text = "/".join(tidied.solutions)
        tidied.circled = cell.circled
        tidied.given = cell.given and bool(tidied.text)
    return tidied


def _capital(letter: str) -> str:
    """As upper(), except that ß doesn't turn into a rebus."""
    return letter.upper() if len(letter.upper()) == 1 else letter
