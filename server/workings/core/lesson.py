"""What letters and numbers lessons have in common, so that one view can show both."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct


@dataclass(frozen=True)
class PageMarks:
    """What to show beside one page of a lesson. Tiles are given by their faces."""

    lit: list[str]  # the tiles that the page is about
    spent: list[str]  # others that are already used
    working: list[str]  # the steps so far, or the word so far with _ for each gap
    aim: int = 0  # the number that is being looked for, if any


class LessonPages(Struct):
    """A lesson as a page of the site shows it."""

    technique: str
    tiles: list[str]
    target: int  # 0 for letters
    pages: list[str]
    marks: list[PageMarks]  # for each page


def listed(items: Sequence[object]) -> str:
    """6, 4 and 1."""
    *others, last = map(str, items)
    return f"{', '.join(others)} and {last}" if others else last
