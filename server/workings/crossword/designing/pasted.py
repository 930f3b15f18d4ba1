"""Reads pasted words and their clues, as people write them. docs/designing.md gives the rules."""

import re

from msgspec import Struct

from workings.core.errors import InputError
from workings.core.files import FileKind
from workings.core.limits import (
    MAX_CLUE_LENGTH,
    MAX_DESIGN_WORDS,
    MAX_PASTED_LENGTH,
    MAX_WORDS_FILE_BYTES,
)
from workings.crossword.designing.answers import GivenWord, LeftOut, read_answers, too_many_words
from workings.crossword.designing.pasted_lines import (
    CLUE_NUMBER,
    GAP,
    LONG_ANSWER,
    MARKER,
    SHORT_PHRASE,
    STARTS_A_CLUE,
    Spaces,
    cells_of,
    split_by_spaces,
    split_lines,
    split_outside_brackets,
    word_and_clue,
)
from workings.crossword.designing.styles import Style, suggest_style
from workings.words.own_list.cells import Row, cell_at, split_cells
from workings.words.own_list.layout import most
from workings.words.own_list.reader import lines_of, refuse_markup, rows_on_lines

WORDS_FILE = FileKind("list of words", MAX_WORDS_FILE_BYTES, "plain text or CSV")

_MOST_LINES = 3 * MAX_DESIGN_WORDS
_LONGEST_LINE = 20_000
_HEADING_LINES = 4
_PADDING = '\t,; "'  # of a spreadsheet's row

_WORD_HEADING = re.compile(
    r"(?:key ?)?words?|entry|(?:answer|solution|term|spelling)s?|vocab\w*", re.I
)
_CLUE_HEADING = re.compile(r"(?:clue|definition|meaning|hint|question|description)s?", re.I)
_RULE = re.compile(
    r"[-=_*|:+ ]+|```\w*|(?:name|date|class):? *_{3}.*", re.I
)  # or a blank to fill in
_SECTION = re.compile(r"(?:across|down):?", re.I)
_TITLE = re.compile(r"#+ (.+)|title: *(.+)|([^:\t]+):", re.I)
_LIST_NAME = re.compile(
    r"\b(?:word ?list|spellings|(?:spelling|my|key) (?:words|list|test)"
    r"|(?:week|year|term|unit|lesson|grade|list) \d+)\b",
    re.I,
)
# School lists give two words in one, as in accident(ally) and woman/women.
_OPTIONAL_ENDING = re.compile(r"([^\W\d]{2,}+)\((e?s|e?d|ing|(?:al)?ly|ion|ment|er|est)\)")
_ALTERNATIVES = re.compile(r"[^\W\d]{3,}+(?:/[^\W\d]{2,}+)++")
_LENGTHS = re.compile(r"([^(]*+)(\(\d[-\d, ]*+\))")
_GUESSES = {
    "phrase": "Each line was taken to be one phrase.",
    "words": "The line was taken to be several words.",
    "clue": "Each line was taken to be a word and its clue.",
}


class PastedWords(Struct):
    """How a pasted list was read."""

    words: list[GivenWord]
    left_out: list[LeftOut]
    title: str  # its heading, if it has one
    spaces: Spaces | None  # how lines with only spaces were read, if that is in doubt
    style: Style  # the one that suits it
    why: str


def text_of_file(data: bytes) -> str:
    text = WORDS_FILE.decode(data)
    refuse_markup(text)
    _check_length(text)
    return text


def read_pasted(text: str, spaces: Spaces | None = None) -> PastedWords:
    title, words, spaces = split_pasted(text, spaces)
    answers, left_out = read_answers(words)
    return PastedWords(
        [each.as_given() for each in answers], left_out, title, spaces, *suggest_style(answers)
    )


def split_pasted(
    text: str, spaces: Spaces | None = None
) -> tuple[str, list[GivenWord], Spaces | None]:
    """A list's title, each of its words, usable or not, and how any spaces in doubt were read."""
    _check_length(text)
    text = rows_on_lines("\n".join(text.replace("\ufeff", "").splitlines()))
    title, lines = _take_title(text)
    if len(lines) > _MOST_LINES or any(len(line) > _LONGEST_LINE for line in lines):
        raise too_many_words()
    if (words := _read_headed_table(lines)) is not None:
        return title, words, None
    rows = split_lines([word for line in lines for word in _words_in(line)])
    if len(rows) > len(lines):  # something else has parted the words
        return title, _read_rows(rows), None
    rows, spaces = split_by_spaces(rows, spaces)
    return title, _read_rows(rows), spaces


def note_on(spaces: Spaces) -> str:
    """What to tell someone who can't be asked."""
    return f"{_GUESSES[spaces]} If not, put commas between words, or a colon before a clue."


def _check_length(text: str) -> None:
    if len(text) > MAX_PASTED_LENGTH:
        raise InputError(f"That is too much text: the limit is {MAX_PASTED_LENGTH:,} characters.")


def _take_title(text: str) -> tuple[str, list[str]]:
    """Any title, and the other lines that have something to say."""
    lines = [line for line in lines_of(text) if not _RULE.fullmatch(line)]
    if most(CLUE_NUMBER.match(line) or GAP.search(line) for line in lines):
        lines = [line for line in lines if not _SECTION.fullmatch(line.strip(_PADDING))]
    first = text.lstrip("\n" + _PADDING).partition("\n")[0].strip(_PADDING)
    found = _TITLE.fullmatch(first)
    title = next(filter(None, found.groups()))[:MAX_CLUE_LENGTH] if found else ""
    if first.startswith("#"):  # which `lines_of` has skipped
        return title, lines
    if len(lines) < 2 or lines[0].strip(_PADDING) != first:
        return "", lines
    may_be_word = first.startswith("title:") or (first.endswith(":") and " " not in first)
    if found and not (may_be_word and most(":" in line for line in lines[1:])):
        return title, lines[1:]
    if _LIST_NAME.search(first) and len(cells_of(first)) == 1 and not _is_word_and_clue(first):
        return first[:MAX_CLUE_LENGTH], lines[1:]
    return "", lines


def _is_word_and_clue(line: str) -> bool:
    word, *clue = word_and_clue(line)
    return bool(clue) and not _LIST_NAME.search(word)


def _words_in(line: str) -> list[str]:
    """A line as it is, unless it is short for several words."""
    marker, _, word = line.rpartition(" ")
    if marker and not MARKER.fullmatch(marker):
        return [line]
    if found := _OPTIONAL_ENDING.fullmatch(word):
        return [found[1], found[1] + found[2]]
    return word.split("/") if _ALTERNATIVES.fullmatch(word) else [line]


def _read_headed_table(lines: list[str]) -> list[GivenWord] | None:
    """The words of a table whose columns are named, or None if it isn't one."""
    for count, line in enumerate(lines[:_HEADING_LINES], 1):
        separator = next((each for each in "\t;|," if each in line), None)
        names = [name.strip("*: ") for name in split_cells(line, separator)]
        word, clue = (_column_named(each, names) for each in (_WORD_HEADING, _CLUE_HEADING))
        if separator and word is not None and clue is not None:
            rows = (split_outside_brackets(each, separator) for each in lines[count:])
            rest = slice(clue, None if clue == len(names) - 1 else clue + 1)  # with unquoted commas
            joint = f"{separator} ".lstrip("\t")
            pairs = ((cell_at(row, word), joint.join(filter(None, row[rest]))) for row in rows)
            return [_word_of(*pair) if pair[0] else GivenWord(*pair) for pair in pairs if any(pair)]
    return None


def _column_named(heading: re.Pattern[str], names: Row) -> int | None:
    return next((column for column, name in enumerate(names) if heading.fullmatch(name)), None)


def _read_rows(rows: list[Row]) -> list[GivenWord]:
    """Drop any headings, and see which of two columns has the words."""
    names = [cell.rstrip(":") for cell in rows[0]] if len(rows) > 1 else []
    word, clue = (_column_named(each, names) for each in (_WORD_HEADING, _CLUE_HEADING))
    is_alone = len(names) == 1 and names[0].lower() in ("word", "words", "answers")
    is_alone = is_alone and not rows[1][0].startswith(names[0][:2])  # word, work, worm, world
    if word is not None and (clue is not None or is_alone):
        rows, is_clue_first = rows[1:], word == 1
    else:
        is_clue_first = most(len(row) > 1 and all(row) and _is_turned(*row) for row in rows)
    return [_word_of(*(row[::-1] if is_clue_first else row)) for row in rows]


def _is_turned(first: str, second: str) -> bool:
    """Whether the clue comes first. A long answer may have a short clue, so length isn't enough."""
    if first.endswith("?") or (second.isupper() and not first.isupper() and " " in first):
        return True
    is_like_a_clue = STARTS_A_CLUE.match(first) or len(first) > LONG_ANSWER
    is_like_a_clue = is_like_a_clue or (first[0].isupper() and second[0].islower())
    return bool(is_like_a_clue) and len(first.split()) >= SHORT_PHRASE > len(second.split())


def _word_of(text: str, clue: str = "") -> GivenWord:
    """A word may be followed by its lengths, as in "blackhole (5,4)"."""
    if found := _LENGTHS.fullmatch(text):
        text, clue = found[1].strip(), f"{clue} {found[2]}".strip()
    if text[:1] + text[-1:] in ("''", "‘’"):
        text = text[1:-1]
    return GivenWord(text.strip('"“”*').rstrip(".,") or text or clue, clue if text else "")
