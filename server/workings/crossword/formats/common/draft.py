"""What a reader gathers from a file, and how that becomes a puzzle."""

import re
from dataclasses import dataclass, field

from workings.core.limits import MAX_REBUS_LENGTH
from workings.crossword.formats.common.clue_placement import ListedClue, place_clues
from workings.crossword.formats.common.markup import (
    FORMATTING,
    PICTURE,
    looks_like_html,
    plain_text,
)
from workings.crossword.formats.common.normal_form import tidy
from workings.crossword.formats.common.placeholders import UNKNOWN, is_all_given, is_placeholder
from workings.crossword.formats.common.results import Opened, in_words
from workings.crossword.formats.common.squares import each_square
from workings.crossword.formats.common.validation import check_puzzle, check_rebuses, check_shape
from workings.crossword.grid.puzzle import Cell, Puzzle, Square

GREY = "#dcdcdc"
MOST_IN_A_STYLE = 40  # one style can be applied to every square
DIAGRAMLESS = "This puzzle is diagramless, but it opens with its blocks showing."

# What several readers may have to list in `Draft.left_out`.
PROGRESS = "the letters that a solver had entered"
PICTURES = "pictures"
MARKS = "small marks in squares"
HINTS = "hints"
CLOSING_MESSAGE = "the closing message"
DECORATION = "other styling of squares"

_COLOUR = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})")
_LONGEST_COLOUR = 40  # with its padding


@dataclass
class Draft:
    cells: list[list[Cell]]
    clues: list[ListedClue] = field(default_factory=list)
    about: dict[str, str] = field(default_factory=dict)  # title, author, copyright and notes
    numbers: dict[Square, str] = field(default_factory=dict)  # as the file prints them
    left_out: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    is_plain: bool = False  # the reader has dealt with any HTML in its text
    means_question_marks: bool = False  # the file says that "?" is a square's solution

    def __post_init__(self) -> None:
        check_shape(self.cells)

    def add_bars(self, square: Square, sides: str) -> None:
        """Bar a square's top, right, bottom or left, given by their initials."""
        row, column = square
        self.cells[row][column].bar_right |= "R" in sides
        self.cells[row][column].bar_below |= "B" in sides
        if "T" in sides and row:
            self.cells[row - 1][column].bar_below = True
        if "L" in sides and column:
            self.cells[row][column - 1].bar_right = True
        if ("T" in sides and not row) or ("L" in sides and not column):
            self.left_out.append("bars on the grid’s top or left edge")

    def shade(self, cell: Cell, colour: str) -> None:
        if found := _COLOUR.fullmatch(colour[:_LONGEST_COLOUR].strip().lower()):
            digits = found[1]
            cell.shade = "#" + (digits if len(digits) == 6 else "".join(2 * d for d in digits))
        else:
            cell.shade = GREY
            self.notes.append("Squares whose colour isn’t given exactly are shaded grey.")

    def circle(self, cell: Cell, shape: str) -> None:
        cell.circled = bool(shape)
        if shape not in ("", "circle"):
            self.notes.append("Shapes in squares are shown as circles.")

    def add_notes(self, *paragraphs: str) -> None:
        """Join the places where a format keeps a preamble. They often say the same."""
        self.about["notes"] = "\n\n".join(dict.fromkeys(filter(None, paragraphs)))

    def plain(self, html: str) -> str:
        if FORMATTING.search(html):
            self.lose_formatting()
        if PICTURE.search(html):
            self.left_out.append(PICTURES)
        return plain_text(html)

    def plain_if_html(self, text: str) -> str:
        return self.plain(text) if looks_like_html(text) else text

    def lose_formatting(self) -> None:
        self.left_out.append("formatting such as italics")

    def finish(self) -> Opened:
        # Tidying is slow on a huge text. It may shorten one, so the true limit is applied later.
        check_rebuses(self.cells, 4 * MAX_REBUS_LENGTH)
        self._drop_false_solution()
        if not self.is_plain:
            self._drop_html()
        clues, notes = place_clues(self.clues, self.cells, self.numbers)
        if self.left_out:
            notes.append(f"Left out: {in_words(list(dict.fromkeys(self.left_out)))}.")
        puzzle = tidy(Puzzle(self.cells, clues, hidden=[], **self.about))
        check_puzzle(puzzle)
        return Opened(puzzle, list(dict.fromkeys(self.notes + notes)))

    def _drop_false_solution(self) -> None:
        cells = [cell for _, cell in each_square(self.cells) if cell.kind == "open"]
        if is_all_given(self.cells):
            self.left_out.append(PROGRESS)
            for cell in cells:
                cell.given = False
        to_solve = [cell for cell in cells if not cell.given]
        if is_placeholder(self.cells, self.numbers):
            self.notes.append("The file has placeholders for a solution, so the grid opens empty.")
            for cell in to_solve:
                cell.text = ""
        for cell in to_solve:
            if cell.text == UNKNOWN and not self.means_question_marks:
                self.notes.append("A square marked “?” is taken to be unknown, so it opens empty.")
                cell.text = ""

    def _drop_html(self) -> None:
        """Strip HTML, which converters leave even in formats that hold plain text."""
        self.about = {name: self.plain_if_html(text) for name, text in self.about.items()}
        for clue in self.clues:
            clue.text = self.plain_if_html(clue.text)
            clue.annotation = self.plain_if_html(clue.annotation)
