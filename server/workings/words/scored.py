"""The built-in scored list for crosswords."""

from typing import Literal, TypeAlias

from workings.core.paths import WORDLISTS

Spelling: TypeAlias = Literal["british", "american"]

_SCORES = {str(score): score for score in range(10, 61)}  # quicker than parsing each one


def read_scored(name: str = "crossword.txt") -> dict[str, int]:
    """Each entry as written, with its spaces and hyphens, and its score from 10 to 60."""
    text = (WORDLISTS / name).read_text(encoding="ascii")
    cells = text.rstrip("\n").replace("\n", ";").split(";")
    return dict(zip(cells[::2], map(_SCORES.__getitem__, cells[1::2]), strict=True))
