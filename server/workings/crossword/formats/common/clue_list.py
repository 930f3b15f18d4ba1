"""A puzzle's clue list as files print it, with a line for every light."""

from dataclasses import dataclass

from workings.crossword.formats.common.annotations import annotation_of
from workings.crossword.formats.common.enumerations import with_enumeration
from workings.crossword.grid.lights import Light, find_lights
from workings.crossword.grid.puzzle import Direction, Puzzle

DIRECTIONS: tuple[Direction, ...] = ("across", "down")


@dataclass(frozen=True)
class Line:
    light: Light
    answer: tuple[Light, ...]  # every light of the answer that this one is part of
    text: str = ""
    enumeration: str = ""
    annotation: str = ""

    @property
    def is_later_part(self) -> bool:
        return self.light != self.answer[0]

    @property
    def continued(self) -> tuple[Light, ...]:
        return () if self.is_later_part else self.answer[1:]

    @property
    def label(self) -> str:
        """For example, "1" or "1, 5 down"."""
        return ", ".join([str(self.light.number), *(light.name for light in self.continued)])

    @property
    def in_full(self) -> str:
        """The clue with its link and enumeration, for formats with no fields for those."""
        link = ", ".join(light.name for light in self.continued)
        text = with_enumeration(self.text, self.enumeration)
        return f"(With {link}) {text}".strip() if link else text


def list_clues(puzzle: Puzzle, direction: Direction | None = None) -> list[Line]:
    """The lines for one direction, or for both, in order of number."""
    lights = {light.id: light for light in find_lights(puzzle.cells)}
    lines = {light: Line(light, (light,)) for light in lights.values()}
    for clue in puzzle.clues:
        answer = tuple(lights[light] for light in clue.lights)
        lines[answer[0]] = Line(answer[0], answer, clue.text, clue.enumeration, annotation_of(clue))
        for light in answer[1:]:
            lines[light] = Line(light, answer, f"See {answer[0].name}")
    return [line for line in lines.values() if direction in (None, line.light.direction)]
