"""Splits the lines of a pasted list into words and clues. What most lines do settles a doubt."""

import re
from typing import Literal, TypeAlias

from workings.words.own_list.cells import Row, split_cells
from workings.words.own_list.layout import most

# What a line is, if it has only spaces: one answer, several, or an answer and then its clue.
Spaces: TypeAlias = Literal["phrase", "words", "clue"]

SHORT_PHRASE = 3  # words
LONG_ANSWER = 24  # characters

GAP = re.compile(r"[:\uff1a=|;→]+|\s(?:--?|–|->|=>)\s|(?<=\w)[-–] |—|(?<=\S) {3,}")
STARTS_A_CLUE = re.compile(r"(?:an?|the|to|it|where|what|how|who) ", re.I)
# "3D printer" and "7 seas" start like these, so they count only if most lines have one.
CLUE_NUMBER = re.compile(r"\d{1,3}(?:[ad]| across| down)?[.:) ]+(?:- )?(?=\D)|[a-z][.)] ", re.I)
MARKER = re.compile(r"(?:[-*•◦▪‣·–☐]|\(?\d{1,3}[.)])\s*")

_NUMBERED_WORD = re.compile(r"\d{1,3}[.)]\s*+([^\W\d](?:[^\W\d]|[-'’]| (?=[^\W\d]))*+)[\s,;]*+")
_SUM = re.compile(r"(\d++(?: ?[-+−×x÷*/] ?\d++)++) *+[=:\t] *+([^\W\d].*)")  # 3 + 4 = seven
_BLANKS = re.compile(r"([^_]*+)[_\s]++")  # to practise in
_PART_OF_SPEECH = re.compile(r" \((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\)", re.I)
_BRACKETS = re.compile(r"(?<=\S) ?\([^()\t]*+\)")
# To characters that end a line, and so are never in one.
_MASK, _UNMASK = str.maketrans(",;|", "\x1c\x1d\x1e"), str.maketrans("\x1c\x1d\x1e", ",;|")
_QUOTED_CELL = re.compile(r'(?:^|[;,] ?)"')
_WIDE_SPACE = re.compile(" {2,}")
_LAST_OF_A_LIST = re.compile(r" (?:and|&) |^(?:and|&) ")
_CLUE_IN_BRACKETS = re.compile(r"([^(]++)\((?![-\d, ]*+\))(.*)\)\.?")
_CLUE_AFTER_COMMA = re.compile(r"([^(,]*+),(.*)")
_CAPITALS = r"[A-ZÀ-Þ][-'’A-ZÀ-Þ]++"
# A phrase can look like these, so they too need most lines. The groups are a word and its clue.
_LOOSE_FORMS = (
    re.compile(r"([^?,\t]++\?) ++([^?(]+)"),  # What purrs? cat
    re.compile(rf"({_CAPITALS}(?: {_CAPITALS}(?= ))*+) ++(?=.*[a-z])([^\s(]++ .*)"),  # CAT It purrs
    re.compile(r"(\w++)-((?:an?|the) .*)"),  # cat-a pet
    re.compile(r"(\w{4,}+)\. (\S++ .*)"),  # Paris. The capital
)


def split_lines(lines: list[str]) -> list[Row]:
    """A row for each word, which holds the word and any clue, in either order."""
    if most(sums := list(map(_SUM.fullmatch, lines))):
        pairs = zip(sums, lines, strict=True)
        return [[each[2], each[1]] if each else word_and_clue(line) for each, line in pairs]
    if any(len(_numbered_words(line)) > 1 for line in lines):
        lines = [word for line in lines for word in _numbered_words(line) or [line]]
    is_numbered = len(lines) > 1 and most(map(CLUE_NUMBER.match, lines))
    lines = [_tidied(line, is_numbered) for line in lines]
    for form in _LOOSE_FORMS:
        found = [None if GAP.search(line) else form.fullmatch(line) for line in lines]
        if most(found):
            pairs = zip(found, lines, strict=True)
            return [[*each.groups()] if each else word_and_clue(line) for each, line in pairs]
    tables = list(map(cells_of, lines))
    lists = [*tables[:-1], _split_at_and(tables[-1])] if lines and "," in lines[-1] else tables
    if _is_all_words(lists):
        return [word_and_clue(cell) for cells in lists for cell in cells]
    is_by_commas = most("," in line and not GAP.search(line.partition(",")[0]) for line in lines)
    is_by_commas = is_by_commas and not all(map(GAP.search, lines))
    return [_row_of(*each, is_by_commas) for each in zip(lines, tables, strict=True) if each[1]]


def cells_of(line: str) -> Row:
    """A line's cells, less any that are empty or that number it."""
    outside = _BRACKETS.sub("", line)
    separator = next((each for each in "\t|;," if each in outside), "\t")
    cells = list(filter(None, split_outside_brackets(line, separator)))
    return cells[1:] if len(cells) > 1 and cells[0].rstrip(".").isdecimal() else cells


def split_outside_brackets(line: str, separator: str) -> Row:
    """Like `split_cells`, but "blackhole (5,4)" stays whole."""
    masked = _BRACKETS.sub(lambda found: found[0].translate(_MASK), line)
    return [cell.translate(_UNMASK) for cell in split_cells(masked, separator)]


def word_and_clue(text: str) -> Row:
    gap = GAP.search(text)
    if gap and not (text.find("(", 0, gap.start()) > 0 and _CLUE_IN_BRACKETS.fullmatch(text)):
        return [text[: gap.start()].strip(), text[gap.end() :].strip()]
    found = _CLUE_IN_BRACKETS.fullmatch(text) or _CLUE_AFTER_COMMA.fullmatch(text)
    return [*map(str.strip, found.groups())] if found else [text]


def _numbered_words(line: str) -> list[str]:
    """The words of a line such as "1. cat   6. ant", which has nothing else."""
    return [] if _NUMBERED_WORD.sub("", line) else _NUMBERED_WORD.findall(line)


def _tidied(line: str, is_numbered: bool) -> str:
    """A line without its bullet or number, and with tabs between words that are set in columns."""
    line = _PART_OF_SPEECH.sub("", line.strip().replace("**", ""), count=1)
    if marker := (is_numbered and CLUE_NUMBER.match(line)) or MARKER.match(line):
        line = line[marker.end() :] or line
    if (found := _BLANKS.fullmatch(line)) and 0 < len(found[1].split()) < SHORT_PHRASE:
        line = line if GAP.search(found[1].strip()) else found[1].strip()
    columns = _WIDE_SPACE.split(line)
    return "\t".join(columns) if len(columns) > 2 and all(map(str.isalpha, columns)) else line


def _split_at_and(cells: Row) -> Row:
    """The last two words of "cat, dog and hen" are in one cell."""
    if len(cells) < 2:
        return cells
    return [*cells[:-1], *filter(None, _LAST_OF_A_LIST.split(cells[-1], maxsplit=1))]


def _is_all_words(tables: list[Row]) -> bool:
    """Whether the lines are lists of words, and not a word and its clue each."""
    if len(tables) == 1 and len(tables[0]) > 2 and all(map(GAP.search, tables[0])):
        return True  # cat: a pet; dog: a friend; hen: a layer
    lists = [cells for cells in tables if len(cells) > 1]
    if any(GAP.search(cells[0]) or STARTS_A_CLUE.match(cells[1]) for cells in lists[:1]):
        return False
    later = [cell for cells in lists for cell in cells[1:]]
    is_short = most(len(cell.split()) < SHORT_PHRASE and not cell.isdecimal() for cell in later)
    is_wide = len(tables) == 1 or not most(len(cells) == 2 for cells in lists)
    is_like_clues = most(" " in cells[1] for cells in lists) and len(lists) > 2
    if len(lists) > 1 and most(len(cells[-1].split()) >= SHORT_PHRASE for cells in lists):
        return False  # a word, its part of speech and its clue
    return is_short and is_wide and not is_like_clues and 2 * len(lists) >= len(tables)


def _row_of(line: str, cells: Row, is_by_commas: bool) -> Row:
    if len(cells) == 1:
        return word_and_clue(cells[0])
    if "\t" in line or line.startswith("|"):
        return [cells[0], max(cells[1:], key=len)]
    if _QUOTED_CELL.search(line) and not GAP.search(cells[0]):
        return [cells[0], ", ".join(cells[1:])]
    if is_by_commas or (line[0].isdecimal() and not line.startswith(cells[0])):
        return [cells[0], line.partition(cells[0])[2].strip(" ,;|")]
    return word_and_clue(line)


def split_by_spaces(rows: list[Row], spaces: Spaces | None) -> tuple[list[Row], Spaces | None]:
    """Split the rows that had no separator. If that is in doubt, say how their spaces were read."""
    lines = [row[0] for row in rows if len(row) == 1]
    counts, is_bare = [len(line.split()) for line in lines], len(lines) == len(rows)
    takes_turns = all((count >= SHORT_PHRASE) == n % 2 for n, count in enumerate(counts))
    if is_bare and takes_turns and len(lines) % 2 == 0 and len(lines) > 4:
        return [lines[n : n + 2] for n in range(0, len(lines), 2)], None
    if sum(counts) < SHORT_PHRASE or 2 * sum(count > 1 for count in counts) < len(rows):
        return rows, None
    is_long = most(len(line) > LONG_ANSWER and line.count(" ") >= SHORT_PHRASE for line in lines)
    spaces = spaces or ("words" if len(rows) == 1 else "clue" if is_bare and is_long else "phrase")
    return [part for row in rows for part in _parts_of(row, spaces)], spaces


def _parts_of(row: Row, spaces: Spaces) -> list[Row]:
    if len(row) > 1 or spaces == "phrase":
        return [row]
    return [[word] for word in row[0].split()] if spaces == "words" else [row[0].split(maxsplit=1)]
