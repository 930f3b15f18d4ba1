"""The styles of puzzle, and which suits a list of words."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from workings.core.limits import MAX_GRID_SIDE
from workings.crossword.designing.answers import Answer

Style: TypeAlias = Literal["criss-cross", "british", "american", "word-search"]

USUAL_SIZE = 15
SIZES: dict[Style, tuple[int, int]] = {
    "criss-cross": (5, MAX_GRID_SIDE),
    "british": (9, 15),
    "american": (9, 21),
    "word-search": (5, MAX_GRID_SIDE),
}

_FEWEST_TO_CROSS = 7  # a criss-cross of fewer is over in a minute
_LONG = 9  # letters, for an American theme answer


def suggest_style(answers: Sequence[Answer]) -> tuple[Style, str]:
    """The style that asks least of the setter, and a sentence that says why."""
    lengths = [len(answer.letters) for answer in answers]
    is_clued = 2 * sum(bool(answer.clue) for answer in answers) >= len(answers)
    if 2 <= len(lengths) < _FEWEST_TO_CROSS and min(lengths) >= 3 and max(lengths) <= USUAL_SIZE:
        unpaired = sum(lengths.count(length) % 2 for length in set(lengths))
        if len(lengths) <= 5 and min(lengths) >= _LONG and unpaired <= 1:
            return "american", "Long answers in matching pairs make an American theme."
        if not is_clued and sum(lengths) >= 7 * len(lengths):
            return "british", "A few long words make a theme for a full crossword."
    if is_clued:
        return "criss-cross", "A criss-cross needs only your own words and clues."
    return "word-search", "A word search needs no clues, so it is ready to hand out."
