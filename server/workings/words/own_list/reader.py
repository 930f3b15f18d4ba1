"""Reads a player's own word list. docs/word-lists.md gives the rules."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

from workings.core import limits
from workings.core.errors import InputError, counted, quote
from workings.core.files import FileKind
from workings.words.own_list.cells import SEPARATORS, cell_at, is_score, read_entry, read_score
from workings.words.own_list.layout import Layout, find_layout
from workings.words.own_list.preview import Preview, preview_of

WORD_LIST = FileKind("word list", limits.MAX_WORD_LIST_BYTES, "plain text or CSV")
DEFAULT_SCORE = 50

_SAMPLE_LINES = 200
_LONGEST_SAMPLED_LINE = 1000
_BLANK = SEPARATORS + ' "\u200b\ufeff'  # a spreadsheet saves an empty row as ,, or "",""
_BLOCK_OF_LINES = re.compile(r"(?s:.{1,65536}).*")
_SCORED_WORD = re.compile(r'"?([A-Za-z]++)"?[\t;,]"?([0-9]++)"?')
_MARKUP = re.compile(r'\s*(?:<[!?]|<html|%PDF|[\[{][\s\[{]*["\\])', re.IGNORECASE)
_EXCEL_SEPARATOR_LINE = re.compile(r'\s*"?sep=.*', re.IGNORECASE)
# A quoted cell with a line break in it, as a spreadsheet saves a long note.
_CELL_OVER_LINES = re.compile(
    r'"(?<![^\t;,\n]")(?=[^\t;,\n])(?:[^"\n]|"")*+\n(?:[^"]|""){0,500}+"(?![^\t;,\n])'
)
# The gap in "apple;60, pear;50".
_AFTER_A_SCORE = re.compile(r"(?<=[\t;,][0-9])([0-9]*)[\t;,| ]+(?=[^\W\d][^\t;,]*[\t;,][0-9])")

Arranged = TypeVar("Arranged")


@dataclass(frozen=True)
class WordFile:
    """What a word list held. Entries are folded, and may hold spaces, hyphens and apostrophes."""

    scores: dict[str, int]  # by entry
    skipped: dict[str, int]  # how many lines were left out, by reason
    badly_scored: list[str] = field(default_factory=list)  # usable by games without scores
    preview: Preview = field(default_factory=Preview)


def read_word_file(path: str | os.PathLike[str], column: int | str | None = None) -> WordFile:
    """Read a word list from disk, or raise InputError saying why it can't be used."""
    return read_word_list(WORD_LIST.read(path), column=column)


def read_and_arrange(
    data: bytes, most_words: int, column: str | None, arrange: Callable[[WordFile], Arranged]
) -> Arranged:
    """Both steps as one call, so that a child process sends back only the arrays."""
    return arrange(read_word_list(data, most_words, column))


def read_word_list(
    data: bytes, most_words: int | None = None, column: int | str | None = None
) -> WordFile:
    """Read a word list as it was saved, or raise InputError saying why it can't be used.

    `column` says where the words are: a number from 1, a heading, or "all".
    """
    text, most = _text_of(data), most_words or limits.MAX_WORD_LIST_LINES
    sample = [line[:_LONGEST_SAMPLED_LINE] for line in islice(lines_of(text), _SAMPLE_LINES)]
    if not sample:
        raise InputError("That word list is empty.")
    layout = find_layout(sample, column)
    if text.count("\n") >= most and any(islice(lines_of(text), layout.heading_lines + most, None)):
        raise _too_long(most, "word")
    scores: dict[str, int] = {}
    badly_scored: dict[str, None] = {}
    skipped = Counter({"taken as a heading": layout.heading_lines})
    cells = _words_and_scores(islice(lines_of(text), layout.heading_lines, None), layout)
    for word_cell, score_cell in islice(cells, most):
        entry, fault = read_entry(word_cell)
        score = read_score(score_cell) if score_cell else DEFAULT_SCORE
        if fault:
            skipped[fault] += 1
        elif score is None:
            badly_scored[entry] = None
        elif score >= scores.get(entry, score):
            scores[entry] = score
    if any(cells):  # it has several words on a line
        raise _too_long(most, "word")
    if not scores and not badly_scored:
        reason, count = skipped.most_common(1)[0]
        raise InputError(
            f"That list has no usable words: {counted(count, 'line')} {reason}."
            " Put one word on each line."
        )
    if _ends_with_total(scores):
        scores.popitem()
        skipped["taken as a total"] = 1
    unscored = [entry for entry in badly_scored if entry not in scores]
    return WordFile(scores, dict(+skipped), unscored, preview_of(layout))


def _text_of(data: bytes) -> str:
    text = WORD_LIST.decode(data)
    refuse_markup(text)
    if text.count("\n", 0, -1) >= limits.MAX_WORD_LIST_LINES:
        raise _too_long(limits.MAX_WORD_LIST_LINES, "line")
    text = rows_on_lines(text)
    if "\n" not in text.strip():
        text = _AFTER_A_SCORE.sub("\\1\n", text, count=limits.MAX_WORD_LIST_LINES)
    return text


def refuse_markup(text: str) -> None:
    if _MARKUP.match(text):
        start = quote(text.lstrip().partition("\n")[0])
        raise InputError(
            f"That file starts with {start}, so it isn’t a plain list."
            f" Save it as {WORD_LIST.formats}."
        )


def rows_on_lines(text: str) -> str:
    """A list's text, with each of a spreadsheet's rows on one line."""
    text = text.replace("\xa0", " ")
    if declared := _EXCEL_SEPARATOR_LINE.match(text):
        text = text[declared.end() :]
    if '"' in text:
        text = _CELL_OVER_LINES.sub(lambda cell: cell[0].replace("\n", " "), text)
    return text


def lines_of(text: str) -> Iterator[str]:
    """The lines that aren't blank or comments. Splitting a block at a time saves memory."""
    for block in _BLOCK_OF_LINES.finditer(text):
        for line in block[0].split("\n"):
            if line.lstrip(_BLANK)[:1] not in ("", "#"):
                yield line.rstrip().lstrip(" ")  # a leading tab is an empty cell


def _words_and_scores(lines: Iterable[str], layout: Layout) -> Iterator[tuple[str, str]]:
    """The cell of each entry, and that of its score, which may be empty."""
    word_column, score_column = layout.word_column, layout.score_column
    is_usual = word_column is None or (word_column, score_column) == (0, 1)
    for line in lines:
        if not word_column and line.isalpha():  # the two commonest lines skip the splitting
            yield line, ""
        elif is_usual and (found := _SCORED_WORD.fullmatch(line)):
            yield found[1], found[2]
        elif word_column is not None:
            row = layout.split(line)
            yield cell_at(row, word_column), cell_at(row, score_column)
        elif is_score(cell_at(row := layout.split(line), 1)):
            yield row[0], row[1]
        else:
            yield from ((cell, "") for cell in row if cell)


def _ends_with_total(scores: dict[str, int]) -> bool:
    """Whether the last entry is a spreadsheet's sum of the scores above it."""
    is_last = len(scores) > 2 and next(reversed(scores)) == "total"
    return is_last and 2 * scores["total"] == sum(scores.values())


def _too_long(limit: int, unit: str) -> InputError:
    return InputError(f"That word list is too long: the limit is {counted(limit, unit)}.")
