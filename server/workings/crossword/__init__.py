"""Crosswords: word lists, and filling a grid from one.

`rows` has a string for each row: "#" is a block, "." is empty, and a letter is the setter's own.

`grid` is a puzzle as data, `formats` reads and writes it, and `autofill` fills it from the
`word_index`. `designing` makes a whole puzzle round some words, and `clueing` finds wordplay.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Literal
from warnings import warn

from workings.core.errors import InputError, quote
from workings.core.limits import MAX_DESIGN_WORDS, MAX_FILL_SECONDS
from workings.core.rows import Rows
from workings.crossword.autofill.preferences import Preferences
from workings.crossword.autofill.problem import Problem
from workings.crossword.autofill.runner import read_seed, run_fill
from workings.crossword.clueing.suggestions import Wordplay, wordplay
from workings.crossword.designing.answers import GivenWord
from workings.crossword.designing.pasted import note_on, split_pasted
from workings.crossword.designing.search import Brief, DesignSearch
from workings.crossword.designing.styles import Style
from workings.crossword.designing.word_search.designer import Directions
from workings.crossword.grid.puzzle import Square
from workings.crossword.grid.rows import cells_of, read_rows, read_squares, with_letters
from workings.crossword.word_index.word_list import FAIR_SCORE, Entry, WordList
from workings.words.scored import Spelling

__all__ = [
    "Design",
    "Entry",
    "Fill",
    "WordList",
    "WordSearch",
    "Wordplay",
    "design",
    "fill",
    "word_search",
    "wordplay",
]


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


@dataclass(frozen=True)
class Design:
    """A finished grid. Its words are named as they were given."""

    rows: list[str]  # in capitals, with "#" for a block or an unused square
    placed: list[str]
    left_out: list[str]
    places: dict[str, list[Square]]  # each placed word's squares, in reading order
    reasons: dict[str, str]  # why each was left out, and what would help


class WordSearch(Design):
    """A design with a letter in every square."""


def design(
    words: Iterable[str] | str,
    style: Style = "british",
    seconds: float = 10,
    seed: int | None = 0,
    *,
    size: int | None = None,
    word_list: WordList | None = None,
    **preferences: Any,
) -> Design:
    """Design a crossword round some words. It may finish before its time.

    A British or American grid is filled from our list, or from `word_list`, with the preferences
    of `fill`. With a `word_list`, there need be no `words`.
    """
    if word_list is None:
        preferences = {"min_score": FAIR_SCORE} | preferences
    elif not isinstance(word_list, WordList):
        raise InputError(f"The word list must be a crossword.WordList, not {quote(word_list)}.")
    brief = Brief(
        _given(words), style, size, word_list=word_list, preferences=Preferences.of(preferences)
    )
    return Design(**DesignSearch(brief, read_seed(seed)).run(seconds).summary())


def word_search(
    words: Iterable[str] | str,
    seed: int | None = 0,
    *,
    size: int | None = None,
    directions: Directions = "all",
) -> WordSearch:
    """Hide each word once, in the smallest square that holds them comfortably."""
    search = DesignSearch(Brief(_given(words), "word-search", size, directions), read_seed(seed))
    return WordSearch(**search.run(MAX_FILL_SECONDS).summary())


def _given(words: Iterable[str] | str) -> list[GivenWord]:
    if isinstance(words, str):
        _, given, spaces = split_pasted(words)
        if spaces:
            warn(note_on(spaces), stacklevel=3)
        return given
    if not isinstance(words, Iterable):
        raise InputError(f"The words must be a list of strings, not {quote(words)}.")
    texts = list(islice(words, 2 * MAX_DESIGN_WORDS + 1))  # enough to be refused
    for text in texts:
        if not isinstance(text, str):
            raise InputError(f"Each word must be a string, not {quote(text)}.")
    return list(map(GivenWord, texts))
