"""Applies the rules in docs/word-lists.md to a list's first lines, to find its words and scores."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from workings.core.errors import InputError, quote
from workings.words.own_list.cells import SEPARATORS, Row, cell_at, is_entry, is_score, split_cells

EVERY_COLUMN = "all"

_MOST_HEADING_LINES = 6
_USUAL_COLUMNS = 3
_MOST_COLUMNS = 20
_WORD_HEADING = re.compile(r"(?:head)?words?|entry|entries|answers?|terms?|phrases?|lemma", re.I)
_SCORE_HEADING = re.compile(r"(?:word )?(?:scores?|rating|points|weight|value)\b.*", re.I)
_NOTE_HEADING = re.compile(r"(?:note|comment|clue|definition|meaning|tag)s?", re.I)
_FREQUENCY_HEADING = re.compile(r"frequency|count", re.I)
_SEVERAL_WORDS = re.compile(r" [^\W\d]")
_TITLE = re.compile(r"word ?list|\b(?:my|list of) words\b", re.I)

# Lines that need no separator. A pattern's groups are the line's cells.
_FORMS = (
    re.compile(r"([^\t;,|]{0,80}[^\s;,|:=])[ :=]++(-?\d[\d.,]*)"),  # apple 50
    re.compile(r"\d[\d.,]*\)? ++([^\t;,|]+)"),  # 9120 apple
    re.compile(r"([A-Z]{2,})[#+$*]? ++(?=[^\t;]*[a-z])(.*)"),  # AA rough lava
    re.compile(r"([^\t;,|:]{1,80}?)(?::| ++[-–—=]) ++(.*)"),  # apple: a fruit
)
_HUNSPELL_FORM = re.compile(r"([^\t;,|/]+)/.*")  # apple/SM, below a count of the words


@dataclass(frozen=True)
class Layout:
    """Where a list keeps its words and scores. Columns count from 0."""

    split: Callable[[str], Row]
    heading_lines: int  # titles and column names, before the first word
    headings: Row
    first_rows: list[Row]
    word_column: int | None  # None: every cell is an entry
    score_column: int | None
    choices: list[int | None]  # what `word_column` could be


def find_layout(lines: list[str], chosen: int | str | None) -> Layout:
    """The layout of a list that starts with these lines, with its words in any `chosen` column."""
    separator = _separator_of(lines)
    rows = [split_cells(line, separator) for line in lines]
    is_scored_table = _columns_of(is_entry, rows) and _columns_of(is_score, rows)
    form = None if is_scored_table or len(lines) == 1 else _form_of(lines)

    def split(line: str) -> Row:
        if form and (found := form.fullmatch(line)):
            return [*found.groups()]
        return split_cells(line, separator)

    rows = list(map(split, lines))
    if (start := _count_to_headings(rows)) > 0:
        headings = rows[start - 1]
    else:
        start, headings = _count_titles(lines, rows, form), []
    rows = rows[start:]
    words, numbers = _columns_of(is_entry, rows), _columns_of(is_score, rows)
    first = words[0] if words and not form else 0
    if chosen is not None:
        column = _chosen_column(str(chosen).strip(), headings, rows)
    elif headings:
        column = _named(_WORD_HEADING, headings)
    elif form or numbers or _has_definitions(rows, first):
        column = first
    else:
        column = None
    choices: list[int | None] = [*words] if len(rows) > 1 or headings else []
    if len(choices) > 1 and not numbers:
        choices.append(None)
    scores = None if column is None else _score_column(column, headings, rows)
    return Layout(split, start, headings, rows, column, scores, choices)


def _separator_of(lines: list[str]) -> str | None:
    """The separator that most lines have, or that comes once a line on average."""
    best = max(SEPARATORS, key=lambda each: sum(each in line for line in lines))
    counts = [line.count(best) for line in lines]
    return best if most(counts) or sum(counts) >= len(lines) else None


def _form_of(lines: list[str]) -> re.Pattern[str] | None:
    if lines[0].isdecimal() and any(map(_HUNSPELL_FORM.fullmatch, lines)):
        return _HUNSPELL_FORM
    return next((form for form in _FORMS if most(map(form.fullmatch, lines))), None)


def _count_to_headings(rows: list[Row]) -> int:
    """How many rows there are down to the column names, or 0 if there are none."""
    widest = 1
    for count, row in enumerate(rows[:_MOST_HEADING_LINES], 1):
        names_words = _named(_WORD_HEADING, row) is not None and not any(map(is_score, row))
        names_more = any(_named(each, row) is not None for each in (_SCORE_HEADING, _NOTE_HEADING))
        width = sum(map(bool, row))
        is_whole_list = len(rows) == 1 and width > _USUAL_COLUMNS
        if names_words and (names_more or width > widest) and not is_whole_list:
            return count
        widest = max(widest, width)
    return 0


def _count_titles(lines: list[str], rows: list[Row], form: re.Pattern[str] | None) -> int:
    """How many lines at the top call themselves a list, or are prose above a regular one."""
    regular = [
        any(map(is_score, row)) or bool(form and form.fullmatch(line))
        for line, row in zip(lines, rows, strict=True)
    ]
    for count, row in enumerate(rows[:_MOST_HEADING_LINES]):
        text = " ".join(filter(None, row))
        stands_out = _SEVERAL_WORDS.search(text) and most(regular[count + 1 :])
        is_title = stands_out or (text in row and _TITLE.search(text))
        if regular[count] or not is_title or count == len(rows) - 1:
            return count
    return 0


def _has_definitions(rows: list[Row], column: int) -> bool:
    """Whether single words are mostly followed by phrases."""
    singles = (" " not in cell_at(row, column) for row in rows)
    phrases = (" " in cell for row in rows for cell in row[column + 1 :] if cell)
    return len(rows) > 1 and most(singles) and most(phrases)


def _chosen_column(chosen: str, headings: Row, rows: list[Row]) -> int | None:
    """The column with this number, counting from 1, or with this heading."""
    width = max(map(len, [headings, *rows]))
    names = {heading.lower(): column for column, heading in enumerate(headings) if heading}
    columns = names | {str(column + 1): column for column in range(width)} | {EVERY_COLUMN: None}
    if chosen.lower() not in columns:
        raise InputError(
            f"That list has no column {quote(chosen)}. Give a heading,"
            f" a number from 1 to {width}, or “{EVERY_COLUMN}”."
        )
    return columns[chosen.lower()]


def _score_column(word_column: int, headings: Row, rows: list[Row]) -> int | None:
    """The column headed as scores, or else the next that isn't empty, if it holds numbers."""
    if (named := _named(_SCORE_HEADING, headings)) is not None:
        return named
    for column in range(word_column + 1, word_column + _MOST_COLUMNS):
        if cells := [cell for row in rows if (cell := cell_at(row, column))]:
            return column if most(map(is_score, cells)) else None
    return _named(_FREQUENCY_HEADING, headings)


def _named(heading: re.Pattern[str], row: Row) -> int | None:
    return next((column for column, cell in enumerate(row) if heading.fullmatch(cell)), None)


def _columns_of(is_kind: Callable[[str], bool], rows: list[Row]) -> list[int]:
    """The columns in which most rows have a cell of this kind."""
    columns = range(min(max(map(len, rows), default=0), _MOST_COLUMNS))
    return [each for each in columns if most(is_kind(cell_at(row, each)) for row in rows)]


def most(verdicts: Iterable[object]) -> bool:
    """Whether more than half are true."""
    return sum(1 if verdict else -1 for verdict in verdicts) > 0
