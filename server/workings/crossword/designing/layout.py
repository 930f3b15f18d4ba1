"""A finished design, as the page and the command are given it."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from workings.crossword.designing.answers import Answer, LeftOut
from workings.crossword.grid.puzzle import Cell, Clue, LightId, Puzzle, Square


class Place(Struct):
    """Where a given word is."""

    text: str
    clue: str
    enumeration: str
    squares: list[Square]  # in reading order

    @property
    def light(self) -> LightId:
        first, second = self.squares[:2]
        return *first, "across" if first[0] == second[0] else "down"


class Layout(Struct):
    """A finished design."""

    rows: list[str]  # in capitals, with # for a block or an unused square
    places: list[Place]
    left_out: list[LeftOut]
    notes: list[str]
    puzzle: Puzzle | None

    def summary(self) -> dict[str, Any]:
        """The fields of a `Design` or a `WordSearch`, by the words as they were given."""
        places = {place.text: place.squares for place in self.places}
        missing = [each for each in self.left_out if each.text not in places]
        reasons = {each.text: f"{each.reason} {each.help}" for each in missing}
        words = {"placed": list(places), "left_out": list(reasons)}
        return {"rows": self.rows, **words, "places": places, "reasons": reasons}


def place_of(answer: Answer, start: Square, step: tuple[int, int]) -> Place:
    (row, column), (down, across) = start, step
    squares = [(row + down * n, column + across * n) for n in range(len(answer.letters))]
    return Place(answer.text, answer.clue, answer.enumeration, squares)


def criss_cross_puzzle(rows: list[str], places: Iterable[Place]) -> Puzzle:
    cells = [[Cell("void") if x == "#" else Cell(text=x) for x in row] for row in rows]
    return Puzzle(cells, [Clue([each.light], each.clue, each.enumeration) for each in places])
