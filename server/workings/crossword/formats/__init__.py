"""Crossword files. docs/crossword-files.md says what each format keeps.

`reader` picks a reader, which gathers what the file says in a `Draft`. Finishing the draft places
each clue on its lights, joins the linked ones, and tidies and checks the puzzle. `writer` picks a
writer, and reads its file back.
"""

from workings.crossword.formats.common.normal_form import checked_and_tidied
from workings.crossword.formats.common.results import PUZZLE_FILE, Opened, Written
from workings.crossword.formats.common.validation import check_puzzle
from workings.crossword.formats.completeness import finished_puzzle
from workings.crossword.formats.disk import load_puzzle, save_puzzle
from workings.crossword.formats.reader import read_puzzle
from workings.crossword.formats.writer import EXTENSIONS, write_puzzle

__all__ = [
    "EXTENSIONS",
    "PUZZLE_FILE",
    "Opened",
    "Written",
    "check_puzzle",
    "checked_and_tidied",
    "finished_puzzle",
    "load_puzzle",
    "read_puzzle",
    "save_puzzle",
    "write_puzzle",
]
