"""Reads pasted words and their clues, as people write them. docs/designing.md gives the rules."""

import re
from collections.abc import Iterable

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
from workings.crossword.designing.styles import Style, suggest_style
from workings.words.own_list.cells import Row, cell_at, split_cells
from workings.words.own_list.layout import most
from workings.words.own_list.reader import lines_of, refuse_markup, rows_on_lines

WORDS_FILE = FileKind("list of words", MAX_WORDS_FILE_BYTES, "plain text or CSV")

_MOST_LINES = 3 * MAX_DESIGN_WORDS
_LONGEST_LINE = 20_000
_HEADING_LINES = 4
_SHORT_PHRASE = 3  # words
_PADDING = '\t,; "'  # of a spreadsheet's row

_WORD_HEADING = re.compile(
    r"(?:key ?)?words?|entry|(?:answer|solution|term|spelling)s?|vocab\w*", re.I
)
_CLUE_HEADING = re.compile(r"(?:clue|definition|meaning|hint|question|description)s?", re.I)
_RULE = re.compile(r"[-=_*|:+ ]+|```\w*")
_SECTION = re.compile(r"(?:across|down):?", re.I)
_TITLE = re.compile(r"#+ (.+)|title: *(.+)|([^:\t]+):", re.I)
_LIST_NAME = re.compile(r"\b(?:word ?list|spellings|(?:spelling|my|key) (?:words|list))\b", re.I)
_MARKER = re.compile(r"(?:[-*•◦▪‣·–☐]|\(?\d{1,3}[.)])\s*")
# "3D printer" and "7 seas" start like these, so they count only if most lines have one.
_CLUE_NUMBER = re.compile(r"\d{1,3}(?:[ad]| across| down)?[.:) ]+(?:- )?(?=\D)", re.I)
_GAP = re.compile(r"[:\uff1a=|;→]+|\s(?:--?|–|->|=>)\s|(?<=\w)[-–] |—|(?<=\S) {3,}")
_QUOTED_CELL = re.compile(r'(?:^|[;,] ?)"')
_CLUE_IN_BRACKETS = re.compile(r"([^(]++)\((?![-\d, ]*+\))(.*)\)\.?")
_LENGTHS = re.compile(r"([^(]*+)(\(\d[-\d, ]*+\))")
_CAPITALS_THEN_CLUE = re.compile(r"([A-ZÀ-Þ][^\sa-z]++(?: [^\sa-z]{2,}+(?= ))*+) ++(?=.*[a-z])(.*)")
_LAST_OF_A_LIST = re.compile(r" (?:and|&) |^(?:and|&) ")
_STARTS_A_CLUE = re.compile(r"(?:an?|the|to|it|where|what|how|who) ", re.I)


class PastedWords(Struct):
    """How a pasted list was read."""

    words: list[GivenWord]
    left_out: list[LeftOut]
    title: str  # its heading, if it has one
    style: Style  # the one that suits it
    why: str


def text_of_file(data: bytes) -> str:
    text = WORDS_FILE.decode(data)
    refuse_markup(text)
    _check_length(text)
    return text


def read_pasted(text: str) -> PastedWords:
    title, words = split_pasted(text)
    answers, left_out = read_answers(words)
    return PastedWords(
        [each.as_given() for each in answers], left_out, title, *suggest_style(answers)
    )


def split_pasted(text: str) -> tuple[str, list[GivenWord]]:
    """A list's title, and each of its words, usable or not."""
    _check_length(text)
    text = rows_on_lines("\n".join(text.replace("\ufeff", "").splitlines()))
    title, lines = _take_title(text)
    if len(lines) > _MOST_LINES or any(len(line) > _LONGEST_LINE for line in lines):
        raise too_many_words()
    words = _read_headed_table(lines)
    if words is None:
        words = _read_rows(_split_lines(lines))
    return title, words


def _check_length(text: str) -> None:
    if len(text) > MAX_PASTED_LENGTH:
        raise InputError(f"That is too much text: the limit is {MAX_PASTED_LENGTH:,} characters.")


def _take_title(text: str) -> tuple[str, list[str]]:
    """Any title, and the other lines that have something to say."""
    lines = [line for line in lines_of(text) if not _RULE.fullmatch(line)]
    if most(_CLUE_NUMBER.match(line) or _GAP.search(line) for line in lines):
        lines = [line for line in lines if not _SECTION.fullmatch(line.strip(_PADDING))]
    first = text.lstrip("\n" + _PADDING).partition("\n")[0].strip(_PADDING)
    found = _TITLE.fullmatch(first)
    title = next(filter(None, found.groups()))[:MAX_CLUE_LENGTH] if found else ""
    if first.startswith("#"):  # which `lines_of` has skipped
        return title, lines
    if len(lines) < 2 or lines[0].strip(_PADDING) != first:
        return "", lines
    is_blank_clue = first.endswith(":") and " " not in first and most(":" in x for x in lines[1:])
    if found and not is_blank_clue:
        return title, lines[1:]
    if _LIST_NAME.search(first) and len(_cells_of(first)) == 1 and not _is_word_and_clue(first):
        return first[:MAX_CLUE_LENGTH], lines[1:]
    return "", lines


def _is_word_and_clue(line: str) -> bool:
    word, *clue = _word_and_clue(line)
    return bool(clue) and not _LIST_NAME.search(word)


def _read_headed_table(lines: list[str]) -> list[GivenWord] | None:
    """The words of a table whose columns are named, or None if it isn't one."""
    for count, line in enumerate(lines[:_HEADING_LINES], 1):
        separator = next((each for each in "\t;|," if each in line), None)
        names = [name.strip("*: ") for name in split_cells(line, separator)]
        word, clue = (_column_named(each, names) for each in (_WORD_HEADING, _CLUE_HEADING))
        if separator and word is not None and clue is not None:
            rows = (split_cells(each, separator) for each in lines[count:])
            rest = slice(clue, None if clue == len(names) - 1 else clue + 1)  # with unquoted commas
            joint = f"{separator} ".lstrip("\t")
            return [
                _word_of(cell_at(row, word), joint.join(filter(None, row[rest]))) for row in rows
            ]
    return None


def _column_named(heading: re.Pattern[str], names: Row) -> int | None:
    return next((column for column, name in enumerate(names) if heading.fullmatch(name)), None)


def _split_lines(lines: list[str]) -> list[Row]:
    """A row for each word, which holds the word and its clue in either order."""
    is_numbered = len(lines) > 1 and most(map(_CLUE_NUMBER.match, lines))
    lines = [_unmarked(line, is_numbered) for line in lines]
    tables = list(map(_cells_of, lines))
    if len(lines) == 1 and len(tables[0]) == 1 and not _GAP.search(lines[0]):
        row = _word_and_clue(lines[0])
        if len(row) == 1 and len(lines[0].split()) >= _SHORT_PHRASE:
            return [[word] for word in lines[0].split()]
    lists = (
        [*tables[:-1], *map(_split_at_and, tables[-1:])] if "," in "".join(lines[-1:]) else tables
    )
    if _is_all_words(lists):
        return [_word_and_clue(cell) for cells in lists for cell in cells]
    is_by_commas = most("," in line and not _GAP.search(line.partition(",")[0]) for line in lines)
    is_by_commas = is_by_commas and not all(map(_GAP.search, lines))
    rows = []
    for line, cells in zip(lines, tables, strict=True):
        if len(cells) < 2:
            rows += map(_word_and_clue, cells)
        elif "\t" in line or line.startswith("|"):
            rows.append([cells[0], max(cells[1:], key=len)])
        elif _QUOTED_CELL.search(line) and not _GAP.search(cells[0]):
            rows.append([cells[0], ", ".join(cells[1:])])
        elif is_by_commas or (line[0].isdecimal() and not line.startswith(cells[0])):
            rows.append([cells[0], line.partition(cells[0])[2].strip(" ,;|")])
        else:
            rows.append(_word_and_clue(line))
    return rows


def _unmarked(line: str, is_numbered: bool) -> str:
    """A line without its bullet or number."""
    line = line.strip().replace("**", "")
    marker = (is_numbered and _CLUE_NUMBER.match(line)) or _MARKER.match(line)
    return line[marker.end() :] or line if marker else line


def _cells_of(line: str) -> Row:
    """A line's cells, less any that are empty or that number it."""
    separator = next((each for each in "\t|;," if each in line), "\t")
    cells = list(filter(None, split_cells(line, separator)))
    return cells[1:] if len(cells) > 1 and cells[0].rstrip(".").isdecimal() else cells


def _split_at_and(cells: Row) -> Row:
    """The last two words of "cat, dog and hen" are in one cell."""
    if len(cells) < 2:
        return cells
    return [*cells[:-1], *filter(None, _LAST_OF_A_LIST.split(cells[-1], maxsplit=1))]


def _is_all_words(tables: list[Row]) -> bool:
    """Whether the lines are lists of words, and not a word and its clue each."""
    if len(tables) == 1 and len(tables[0]) > 2 and all(map(_GAP.search, tables[0])):
        return True  # cat: a pet; dog: a friend; hen: a layer
    lists = [cells for cells in tables if len(cells) > 1]
    if any(_GAP.search(cells[0]) or _STARTS_A_CLUE.match(cells[1]) for cells in lists[:1]):
        return False
    later = [cell for cells in lists for cell in cells[1:]]
    is_short = most(len(cell.split()) < _SHORT_PHRASE and not cell.isdecimal() for cell in later)
    is_wide = len(tables) == 1 or not most(len(cells) == 2 for cells in lists)
    is_like_clues = most(" " in cells[1] for cells in lists) and len(lists) > 2
    return is_short and is_wide and not is_like_clues and 2 * len(lists) >= len(tables)


def _word_and_clue(text: str) -> Row:
    gap, shouted = _GAP.search(text), _CAPITALS_THEN_CLUE.fullmatch(text)
    if gap and not (text.find("(", 0, gap.start()) > 0 and _CLUE_IN_BRACKETS.fullmatch(text)):
        return [text[: gap.start()].strip(), text[gap.end() :].strip()]
    if shouted and " " in shouted[2] and not shouted[2].startswith("("):
        return [shouted[1], shouted[2]]
    if found := _CLUE_IN_BRACKETS.fullmatch(text):
        return [found[1].strip(), found[2].strip()]
    word, comma, clue = text.partition(",")
    return [word.strip(), clue.strip()] if comma and "(" not in word else [text]


def _read_rows(rows: list[Row]) -> list[GivenWord]:
    """Drop any headings, and see which of two columns has the words."""
    names = [cell.rstrip(":") for cell in rows[0]] if len(rows) > 1 else []
    word, clue = (_column_named(each, names) for each in (_WORD_HEADING, _CLUE_HEADING))
    is_alone = len(names) == 1 and names[0].lower() in ("word", "words", "answers")
    if word is not None and (clue is not None or is_alone):
        rows, is_clue_first = rows[1:], word == 1
    else:
        is_clue_first = _is_clue_first(row for row in rows if len(row) > 1 and all(row))
    return [_word_of(*(row[::-1] if is_clue_first else row)) for row in rows]


def _is_clue_first(pairs: Iterable[Row]) -> bool:
    def is_turned(first: str, second: str) -> bool:
        count = len(first.split())
        is_shouted = second.isupper() and not first.isupper() and count > 1
        return is_shouted or first.endswith("?") or count >= _SHORT_PHRASE > len(second.split())

    return most(is_turned(*pair) for pair in pairs)


def _word_of(text: str, clue: str = "") -> GivenWord:
    """A word with no clue may be followed by its lengths, as in "blackhole (5,4)"."""
    if found := _LENGTHS.fullmatch(text):
        text, clue = found[1].strip(), f"{clue} {found[2]}".strip()
    return GivenWord(text.strip('"“”').rstrip(".,") or text or clue, clue if text else "")
