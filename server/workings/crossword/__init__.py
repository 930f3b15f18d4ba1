"""Crosswords: word lists, and filling a grid from one.

`rows` has a string for each row: "#" is a block, "." is empty, and a letter is the setter's own.

`grid` is a puzzle as data, `formats` reads and writes it, and `autofill` fills it from the
`word_index`.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from workings.core.errors import InputError, quote
from workings.core.rows import Rows
from workings.crossword.autofill.preferences import Preferences
from workings.crossword.autofill.problem import Problem
from workings.crossword.autofill.runner import run_fill
from workings.crossword.grid.puzzle import Square
from workings.crossword.grid.rows import cells_of, read_rows, read_squares, with_letters
from workings.crossword.word_index.word_list import FAIR_SCORE, Entry, WordList
from workings.words.scored import Spelling

__all__ = ["Entry", "Fill", "WordList", "fill"]


@dataclass(frozen=True)
class Fill:
    """`rows` is the best so far, and `score` the mean of the entries that it has added."""

    status: Literal["filled", "impossible", "timeout"]
    rows: list[str]
    score: float
    trouble: list[Square]  # where an impossible grid fails
    # If it is impossible only because no two entries may share a root, some that a fill would have.
    related: list[tuple[str, str]] = field(default_factory=list)


def fill(
    rows: Rows,
    words: WordList | None = None,
    seconds: float = 10,
    seed: int | None = 0,
    polish: bool = False,
    threads: int = 1,
    *,
    bars_right: Iterable[Square] = (),
    bars_below: Iterable[Square] = (),
    region: Iterable[Square] | None = None,
    spelling: Spelling | None = None,
    **preferences: Any,
) -> Fill:
    """Fill the empty squares, from our own list unless another is given.

    docs/interface.md lists the preferences.
    """
    lines = read_rows(rows)
    cells = cells_of(lines, bars_right, bars_below)
    if words is None:
        words, preferences = (
            WordList.built_in(spelling or "british"),
            {"min_score": FAIR_SCORE} | preferences,
        )
    elif spelling:
        raise InputError(
            "The spelling is for our list. Use WordList.built_in(spelling).plus(words)."
        )
    if not isinstance(words, WordList):
        raise InputError(f"The words must be a crossword.WordList, not {quote(words)}.")
    squares = None if region is None else read_squares(region, cells)
    problem = Problem(cells, words, Preferences.of(preferences), squares)
    status, letters, score, trouble, related = run_fill(problem, seconds, seed, polish, threads)
    return Fill(status, with_letters(lines, letters), score, trouble, related)
