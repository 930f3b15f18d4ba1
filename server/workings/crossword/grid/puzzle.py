"""A crossword, as every format is read into and as the editor holds it. Its JSON is public."""

from typing import Literal, TypeAlias

from msgspec import Struct

Square: TypeAlias = tuple[int, int]  # row and column, from 0
Direction: TypeAlias = Literal["across", "down"]
LightId: TypeAlias = tuple[int, int, Direction]  # where a light starts, and which way it runs


class Cell(Struct, omit_defaults=True, gc=False):
    """One square. A void is outside the puzzle, where a block is drawn black."""

    kind: Literal["open", "block", "void"] = "open"
    text: str = ""  # its solution in capitals: "" if unknown, "STAR" in a rebus, "C/B" for either
    circled: bool = False
    shade: str = ""  # such as "#dcdcdc"
    bar_right: bool = False
    bar_below: bool = False
    given: bool = False  # its solution is printed in the solver's grid

    @property
    def solutions(self) -> list[str]:
        """Each text that is right here, the usual one first. A slash at an end is only a slash."""
        parts = [part.strip() for part in self.text.split("/")]
        return list(dict.fromkeys(parts)) if all(parts) else [self.text]


class Clue(Struct, omit_defaults=True):
    """A clue is listed under its first light. A linked clue has more than one."""

    lights: list[LightId]
    text: str = ""
    enumeration: str = ""  # such as "3,5" or "4-4", without brackets
    definitions: list[str] = []  # the words of `text` that define the answer; two if it is double
    explanation: str = ""  # like the definitions, solvers see it only once they have the answer


class HiddenWord(Struct, omit_defaults=True):
    """A word in a word search. It runs in a straight line, from its first square to its last."""

    text: str  # as it is written, such as "black hole"
    start: Square
    end: Square
    clue: str = ""  # solvers get this in place of the word


class Puzzle(Struct, omit_defaults=True):
    """A crossword. Its numbers follow from the cells. A light may have no clue."""

    cells: list[list[Cell]]
    clues: list[Clue] = []
    title: str = ""
    author: str = ""
    copyright: str = ""
    notes: str = ""
    hidden: list[HiddenWord] = []  # any make it a word search

    @property
    def width(self) -> int:
        return len(self.cells[0])

    @property
    def height(self) -> int:
        return len(self.cells)
