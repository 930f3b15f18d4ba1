"""Each day's quick crossword.

It is read whole from a calendar, clues and all, so that no change to the bank, the designer or a
database can change it under its solvers. scripts/extend_crosswords.py writes that.
"""

from datetime import date
from functools import cache
from typing import NamedTuple, Self

from workings.core.errors import InputError
from workings.core.paths import WORDLISTS
from workings.crossword.grid.lights import find_lights
from workings.crossword.grid.puzzle import Clue, Puzzle
from workings.crossword.grid.rows import cells_of

FIRST_DAY = date(2026, 1, 1)
CALENDAR = WORDLISTS / "daily" / "crosswords.txt"
_CREDIT = "The grid was built by the site’s designer, and a language model wrote the clues."


class Quick(NamedTuple):
    """A filled grid, with a clue and an enumeration for each of its lights in order."""

    rows: list[str]
    clues: list[tuple[str, str]]

    @classmethod
    def read(cls, line: bytes) -> Self:
        _, rows, *clues = line.decode().split("\t")
        parts = (clue.removesuffix(")").rpartition(" (") for clue in clues)
        return cls(rows.split(), [(text, enumeration) for text, _, enumeration in parts])

    def line(self, day: date) -> str:
        """What the calendar holds for a day."""
        clues = (f"{text} ({enumeration})" for text, enumeration in self.clues)
        return "\t".join([str(day), " ".join(self.rows), *clues])

    def puzzle(self, title: str) -> Puzzle:
        cells = cells_of(self.rows)
        lights = zip(find_lights(cells), self.clues, strict=True)
        clues = [Clue([light.id], *clue) for light, clue in lights]
        return Puzzle(cells, clues, title=title, copyright=_CREDIT)


def puzzle_for(day: date) -> Puzzle:
    """After its last day, the calendar starts again."""
    number = (day - FIRST_DAY).days
    if number < 0:
        raise InputError(f"The first daily crossword is that of {FIRST_DAY.day} {FIRST_DAY:%B %Y}.")
    quick = Quick.read(calendar()[number % len(calendar())])
    return quick.puzzle(f"Quick, {day.day} {day:%b %Y}")


@cache
def calendar() -> list[bytes]:
    """A line for each day. As text it would take twice the memory."""
    return CALENDAR.read_bytes().splitlines()
