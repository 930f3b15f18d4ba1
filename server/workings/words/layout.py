"""Works out how a word list is arranged, from its first lines.

One line can't say whether "apple,fruit" is two words or a word and a note, or whether "catch 22"
has a score. Most of a list's lines can, so each such choice is made once, by majority.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from workings.words.cells import SEPARATORS, cell_at, is_score, split_cells

Row = list[str]

SAMPLE_LINES = 200
_MOST_HEADING_LINES = 6
_USUAL_COLUMNS = 3
_MOST_COLUMNS = 20

_WORD_HEADING = re.compile(r"(?:head)?words?|entry|entries|answers?|terms?|phrases?|lemma", re.I)
_SCORE_HEADING = re.compile(r"(?:word )?(?:scores?|rating|points|weight|value)\b.*", re.I)
_NOTE_HEADING = re.compile(r"(?:note|comment|clue|definition|meaning|tag)s?", re.I)
_TITLE = re.compile(r"word ?list|\b(?:my|list of) words\b", re.I)
_LETTER = re.compile(r"[^\W\d]")

# Ways to follow a word without a separator. Each pattern's groups are the word and its score.
_SPACED_FORMS = (
    re.compile(r"([^\t;,|]*[^\s;,|:=])[ :=]+([0-9]+)\s*$"),  # apple 50
    # AA rough lava, as Scrabble lists give a definition
    re.compile(r"([A-Z]{2,})[#+$*]? ++(?=[^\t;]*[a-z])(?![^\t;,|]*[\t;,|]\s*\d)()"),
    re.compile(r"([^\s;,|:]+)(?::| +[-–—=]) +(?=\D)()"),  # apple: a fruit
)


@dataclass(frozen=True)
class Layout:
    """Where a list keeps its words and scores."""

    separator: str = ";"
    heading_lines: int = 0  # titles and column names, before the first word
    word_column: int = 0
    score_column: int | None = 1
    is_table: bool = False  # if not, every cell of a row with no score is a word
    spaced_form: re.Pattern[str] | None = None


def detect_layout(lines: list[str], separator: str | None) -> Layout:
    """The layout of a list that starts with these lines, none of them blank or a comment."""
    for form in _SPACED_FORMS:
        if separator is None and len(lines) > 1 and _most(map(form.match, lines)):
            titles = _count_titles(lines, [bool(form.match(line)) for line in lines])
            return Layout(heading_lines=titles, spaced_form=form)
    separator = separator or max(SEPARATORS, key=lambda s: sum(s in line for line in lines))
    rows = [split_cells(line, separator)[:_MOST_COLUMNS] for line in lines]
    return _layout_from_header(rows, separator) or _layout_from_content(rows, separator)


def _layout_from_header(rows: list[Row], separator: str) -> Layout | None:
    """The layout that a row of column names gives, if there is one."""
    for index, row in enumerate(rows[:_MOST_HEADING_LINES]):
        words = _column_named(_WORD_HEADING, row)
        if words is None or any(map(is_score, row)):
            continue
        scores = _column_named(_SCORE_HEADING, row)
        body = rows[index + 1 :]
        if scores is None and cell_at(row, words + 1) and _holds_scores(body, words + 1):
            scores = words + 1
        is_named = scores is not None or _column_named(_NOTE_HEADING, row) is not None
        if is_named and (body or len(row) <= _USUAL_COLUMNS):  # not a whole list on one line
            return Layout(separator, index + 1, words, scores, is_table=True)
    return None


def _layout_from_content(rows: list[Row], separator: str) -> Layout:
    """The layout of a list whose columns have no names that we know."""
    words = next((c for c in range(_MOST_COLUMNS) if _holds_words(rows, c)), 0)
    later = range(words + 1, _MOST_COLUMNS)  # blank columns may lie between a word and its score
    beside = next((c for c in later if any(cell_at(row, c) for row in rows)), words + 1)
    scored = [is_score(cell_at(row, beside)) for row in rows]
    has_notes = not any(scored) and _holds_notes(rows, words)
    titles = _count_titles([", ".join(filter(None, row)) for row in rows], scored)
    scores = None if has_notes else beside
    return Layout(separator, titles, words, scores, has_notes or words > 0 or _most(scored))


def _count_titles(lines: list[str], regular: list[bool]) -> int:
    """How many lines at the top are titles, given which have a score or a definition."""
    for count, line in enumerate(lines[:_MOST_HEADING_LINES]):
        stands_out = " " in line.strip() and _most(regular[count + 1 :])
        is_title = stands_out or ("," not in line and _TITLE.search(line))
        if regular[count] or not is_title or count == len(lines) - 1:
            return count
    return 0


def _column_named(heading: re.Pattern[str], row: Row) -> int | None:
    """The first column with such a heading."""
    return next((column for column, cell in enumerate(row) if heading.fullmatch(cell)), None)


def _holds_words(rows: list[Row], column: int) -> bool:
    """Whether a column is mostly text, rather than row numbers or a blank margin."""
    return _most(_LETTER.search(cell_at(row, column)) for row in rows)


def _holds_scores(rows: list[Row], column: int) -> bool:
    """Whether a column is mostly numbers."""
    return _most(is_score(cell_at(row, column)) for row in rows)


def _holds_notes(rows: list[Row], word_column: int) -> bool:
    """Whether single words are mostly followed by phrases, as they are by definitions."""
    later = [cell for row in rows for cell in row[word_column + 1 :] if cell]
    single_words = _most(" " not in cell_at(row, word_column) for row in rows)
    return len(rows) > 1 and single_words and _most(" " in cell for cell in later)


def _most(verdicts: Iterable[object]) -> bool:
    """Whether more than half are true."""
    return sum(1 if verdict else -1 for verdict in verdicts) > 0
