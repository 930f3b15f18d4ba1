"""Joins a clue to the lights whose own clues only say "See 4", where the order is beyond doubt."""

import re
from dataclasses import dataclass
from itertools import accumulate, permutations

from workings.crossword.formats.common.enumerations import fits, split_enumeration, word_lengths
from workings.crossword.formats.common.numbering import REFERENCES, Numbering, read_references
from workings.crossword.grid.lights import Light

_SEE = re.compile(rf"see (?P<whom>{REFERENCES})\.?", re.IGNORECASE)
_WITH = re.compile(rf"\(?(?:with|and|&) (?P<whom>{REFERENCES})[),:](?: |$)", re.IGNORECASE)
_MOST_PARTS_TO_ORDER = 5


@dataclass
class PlacedClue:
    lights: list[Light]
    text: str
    enumeration: str
    annotation: str

    @property
    def lengths(self) -> str:
        """Its enumeration, or what looks like one at the end of its text."""
        return self.enumeration or split_enumeration(self.text)[1]


def is_signpost(text: str) -> bool:
    """Whether a clue says nothing of its own."""
    return not text or bool(_SEE.fullmatch(split_enumeration(text)[0]))


def join_links(clues: list[PlacedClue], numbering: Numbering) -> list[PlacedClue]:
    singles = {clue.lights[0]: clue for clue in clues if len(clue.lights) == 1}
    heads = {light: clue for light, clue in singles.items() if not is_signpost(clue.text)}
    parts: dict[Light, list[Light]] = {}
    for light, clue in singles.items():
        meant = [head for head in _seen_from(clue, numbering) if head in heads]
        if len(meant) > 1:
            meant = [head for head in meant if not _is_complete(heads[head], numbering)]
        if len(meant) == 1:
            parts.setdefault(meant[0], []).append(light)
    joined: set[Light] = set()
    for head, later in parts.items():
        signposts = [singles[light] for light in later]
        if _join_as_told(heads[head], later, numbering) or _join(heads[head], signposts, numbering):
            joined.update(later)
    return [clue for clue in clues if clue.lights[0] not in joined]


def _seen_from(clue: PlacedClue, numbering: Numbering) -> list[Light]:
    found = _SEE.fullmatch(clue.text)
    references = read_references(found["whom"]) if found else []
    return numbering.named(references[0]) if len(references) == 1 else []


def _is_complete(clue: PlacedClue, numbering: Numbering) -> bool:
    return fits(clue.lengths, clue.lights, numbering.cells)


def _join_as_told(head: PlacedClue, later: list[Light], numbering: Numbering) -> bool:
    """Join a clue that starts by naming its parts, as in "With 5-Down, …"."""
    if not (found := _WITH.match(head.text)):
        return False
    named = [
        light
        for reference in read_references(found["whom"])
        for light in numbering.named(reference)
        if light in later
    ]
    if sorted(named) != sorted(later) or len(named) != len(read_references(found["whom"])):
        return False
    head.lights += named
    head.text = head.text[found.end() :]
    return True


def _join(head: PlacedClue, signposts: list[PlacedClue], numbering: Numbering) -> bool:
    """Join a clue that doesn't name its parts. Its enumeration must settle their order."""
    later = [signpost.lights[0] for signpost in signposts]
    if head.lengths and not fits(head.lengths, head.lights + later, numbering.cells):
        return False
    if not head.lengths and any(_may_only_refer(signpost, head) for signpost in signposts):
        return False
    if len(later) > _MOST_PARTS_TO_ORDER:
        return False
    orders = [[*head.lights, *order] for order in permutations(later)]
    if len(orders) > 1:
        breaks = set(accumulate(word_lengths(head.lengths)))
        orders = [order for order in orders if breaks.issuperset(_ends_of(order))]
    if len(orders) == 1:
        head.lights = orders[0]
    return len(orders) == 1


def _ends_of(lights: list[Light]) -> list[int]:
    return list(accumulate(len(light.squares) for light in lights))


def _may_only_refer(signpost: PlacedClue, head: PlacedClue) -> bool:
    """An American "See 4-Down" is often a cross-reference, as is one that is mentioned back."""
    is_mentioned = str(signpost.lights[0].number) in re.findall(r"\d+", head.text)
    return "-" in signpost.text or is_mentioned
