"""Gives each clue in a file to its lights."""

from dataclasses import dataclass, field, replace
from itertools import accumulate

from workings.core.errors import InputError, quote
from workings.core.limits import MAX_CLUE_LENGTH, MAX_GRID_SIDE
from workings.crossword.formats.common.annotations import read_annotation
from workings.crossword.formats.common.enumerations import fits, split_enumeration, tidy_enumeration
from workings.crossword.formats.common.linked_clues import PlacedClue, is_signpost, join_links
from workings.crossword.formats.common.normal_form import one_line
from workings.crossword.formats.common.numbering import Numbering, Reference, read_references
from workings.crossword.formats.common.results import in_words
from workings.crossword.formats.common.validation import check_length
from workings.crossword.grid.lights import Light
from workings.crossword.grid.puzzle import Cell, Clue, Direction, Square

MOST_CLUES = 2 * MAX_GRID_SIDE**2


@dataclass
class ListedClue:
    """A clue as its file lists it."""

    direction: Direction | None
    label: str  # such as "5" or "1/5"
    text: str
    enumeration: str = ""
    squares: list[Square] = field(default_factory=list)
    continued: list[Reference] = field(default_factory=list)
    annotation: str = ""

    @property
    def name(self) -> str:
        return quote(one_line(f"{self.label} {self.direction or ''} {self.text}"))

    @property
    def references(self) -> list[Reference]:
        first, *rest = read_references(self.label) or [Reference(self.label)]
        first = Reference(first.number, self.direction or first.direction)
        return [first, *(self.continued or rest)]


def check_clue_count(count: int) -> None:
    if count > MOST_CLUES:
        raise InputError(f"That file has {count:,} clues, which is more than any grid can hold.")


def place_clues(
    listed: list[ListedClue], cells: list[list[Cell]], printed: dict[Square, str]
) -> tuple[list[Clue], list[str]]:
    """The clues, and notes on any that have no place. `printed` has the file's own numbers."""
    check_clue_count(len(listed))
    listed = [_tidied(clue) for clue in listed]
    # Each part of a link is compared with those before it.
    if any(parts > 2 * MOST_CLUES for parts in accumulate(len(c.references) for c in listed)):
        raise InputError("That file’s clues name more entries than any grid can hold.")
    numbering = _best_numbering(listed, cells, printed)
    worded = {clue.references[0] for clue in listed if not is_signpost(clue.text)}
    found = [(clue, _lights_of(clue, numbering, worded)) for clue in listed]
    placed: list[PlacedClue] = []
    taken: set[Light] = set()
    lost, bent = [], []
    # Linked clues go first, so that the "See 1" under a later part gives way to them.
    for clue, lights in sorted(found, key=lambda pair: (is_signpost(pair[0].text), -len(pair[1]))):
        if lights and taken.isdisjoint(lights) and len(set(lights)) == len(lights):
            taken.update(lights)
            placed.append(PlacedClue(lights, clue.text, clue.enumeration, clue.annotation))
            if clue.squares and not numbering.along(clue.squares):
                bent.append(lights[0].name)
        elif clue.text and not (lights and is_signpost(clue.text)):
            lost.append(clue.name)
    clues = [_finished(clue, numbering) for clue in join_links(placed, numbering)]
    return clues, _notes_on(lost, bent, numbering)


def _best_numbering(
    listed: list[ListedClue], cells: list[list[Cell]], printed: dict[Square, str]
) -> Numbering:
    """The file's own numbers, unless its clues fit only those that follow from the grid."""
    numbered = [clue.references[0] for clue in listed if clue.direction and not clue.squares]
    theirs, ours = Numbering(cells, printed), Numbering(cells, {})
    is_misnumbered = all(map(ours.named, numbered)) and not all(map(theirs.named, numbered))
    return ours if is_misnumbered else theirs


def _tidied(clue: ListedClue) -> ListedClue:
    label, text, enumeration = map(one_line, (clue.label, clue.text, clue.enumeration))
    annotation = one_line(clue.annotation)
    if len(annotation) > 8 * MAX_CLUE_LENGTH:  # its definitions have yet to come off
        check_length(f"The explanation of {clue.name}", annotation)
    for part in (label, text, enumeration):
        # A link and an enumeration have yet to come off, so the true limit is applied later.
        if len(part) > 4 * MAX_CLUE_LENGTH:
            check_length(f"The clue {clue.name}", part)
    enumeration = tidy_enumeration(enumeration)
    return replace(clue, label=label, text=text, enumeration=enumeration, annotation=annotation)


def _lights_of(clue: ListedClue, numbering: Numbering, worded: set[Reference]) -> list[Light]:
    along = numbering.along(clue.squares)
    if len(along) > 1:
        return along
    first, *rest = clue.references
    if clue.squares and not along and not clue.direction:
        return []  # a diagonal or a spiral only shares its number with a light
    lights = along or numbering.named(first)
    if len(lights) != 1:
        return []
    for reference in rest:
        choices = [light for light in numbering.named(reference) if light not in lights]
        if not choices:
            return along
        # A bare number means the light with no clue of its own, or else the one that runs alike.
        choices.sort(key=lambda light: light.direction != lights[0].direction)
        choices.sort(key=lambda light: (reference.number, light.direction) in worded)
        lights.append(choices[0])
    return lights


def _finished(clue: PlacedClue, numbering: Numbering) -> Clue:
    text, enumeration = clue.text, clue.enumeration
    words, trailing = split_enumeration(text)
    if trailing == enumeration or (
        not enumeration and fits(trailing, clue.lights, numbering.cells)
    ):
        text, enumeration = words, trailing
    ids = [light.id for light in clue.lights]
    return Clue(ids, text, enumeration, *read_annotation(clue.annotation, text))


def _notes_on(lost: list[str], bent: list[str], numbering: Numbering) -> list[str]:
    notes = []
    if lost:
        notes.append(f"Clues with no entry of their own are left out: {in_words(lost)}.")
    if bent:
        notes.append(
            f"The file gives other squares for {in_words(bent)}."
            " Here, every entry runs straight from one block or bar to the next."
        )
    if numbering.differs:
        notes.append("The grid is numbered afresh, so check any clue that mentions a number.")
    return notes
