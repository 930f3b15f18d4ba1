"""What a reader gathers from a file, and how that becomes a puzzle."""

import re
from dataclasses import dataclass, field

from workings.crossword.formats.checking import check_puzzle, check_rebuses, check_shape
from workings.crossword.formats.markup import FORMATTING, plain_text
from workings.crossword.formats.numbering import Numbering
from workings.crossword.formats.placing import ListedClue, place_clues
from workings.crossword.formats.results import Opened, in_words
from workings.crossword.formats.tidying import tidy
from workings.crossword.puzzle import Cell, Puzzle, Square
from workings.limits import MAX_REBUS_LENGTH

GREY = "#dcdcdc"
MOST_IN_A_STYLE = 40  # one style can be applied to every square
DIAGRAMLESS = "This puzzle is diagramless, but it opens with its blocks showing."

# What several readers may have to list in `Draft.left_out`.
PROGRESS = "the letters that a solver had entered"
PICTURES = "pictures"
MARKS = "small marks in squares"
EXPLANATIONS = "hints or explanations"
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
        return plain_text(html)

    def lose_formatting(self) -> None:
        self.left_out.append("formatting such as italics")

    def finish(self) -> Opened:
        # Tidying is slow on a huge text. It may shorten one, so the true limit is applied later.
        check_rebuses(self.cells, 4 * MAX_REBUS_LENGTH)
        numbering = Numbering(self.cells, self.numbers)
        clues, notes = place_clues(self.clues, numbering)
        if numbering.differs:
            notes.append("The grid is numbered afresh, so check any clue that mentions a number.")
        if self.left_out:
            notes.append(f"Left out: {in_words(list(dict.fromkeys(self.left_out)))}.")
        puzzle = tidy(Puzzle(self.cells, clues, **self.about))
        check_puzzle(puzzle)
        return Opened(puzzle, list(dict.fromkeys(self.notes + notes)))
