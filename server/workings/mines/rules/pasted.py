"""Reading a position as people type or paste it. docs/mines.md lists the symbols."""

import re
import unicodedata
from itertools import dropwhile

from msgspec import Struct

from workings.core.errors import InputError, counted, quote
from workings.core.limits import MAX_PASTED_POSITION
from workings.mines.rules.formats import HEADER
from workings.mines.rules.position import read_grid, read_position

_SYMBOLS = str.maketrans(
    dict.fromkeys("HhMm#■█⬛🟦", "?") | dict.fromkeys("f*!🚩⚑", "F") | dict.fromkeys("_-·□⬜", ".")
)
_UNSEEN = re.compile("[\u200b-\u200f\u2060\ufeff\ufe0f\u20e3\x1a]")  # and a keycap's frame
_PADDING = re.compile(r"""[\s,;|"'“”‘’\[\]]""")
_QUOTED_ROW = re.compile(r"""["'“‘]([^\s,;"'“”‘’]{2,})["'”’]""")
_WORDS = re.compile(r"[^\W\d_FfHhMm]")  # any letter that no row has
_COMMENT = re.compile(rf"```|#\s.*{_WORDS.pattern}{{2}}")
_TITLE = re.compile(r"(?![FfHhMm]{3})[^\W\d_]{3}[^?]*")
_SIZE_IN_WORDS = re.compile(r"(?i)(\d{1,9}) ?[x×] ?(\d{1,9})(?: with |\W+)(\d{1,9}) mines?\W?")
_COUNT = re.compile(r"(?:TOTAL)?MINES[:=]?(\d{1,9})|(\d{1,9})MINES?\.?")
_CELL_BREAK = re.compile(r"[\t,;]")


class PastedPosition(Struct, frozen=True):
    rows: list[str]
    total: int | None  # null if the text doesn't say


def read_pasted(text: str) -> PastedPosition:
    """Rows of symbols, perhaps under a title, or a line such as 9x9x10 or "Mines: 10"."""
    if len(text) > MAX_PASTED_POSITION:
        raise InputError(f"A position can have at most {MAX_PASTED_POSITION:,} characters.")
    lines = _UNSEEN.sub("", unicodedata.normalize("NFKC", text)).splitlines()
    lines = [line for line in lines if _PADDING.sub("", line) and not _COMMENT.match(line.strip())]
    bare = [_PADDING.sub("", line).upper() for line in lines]
    for place, line in enumerate(lines):
        if header := HEADER.fullmatch(bare[place]) or _SIZE_IN_WORDS.fullmatch(line.strip()):
            return _read_under(header, lines[place + 1 :])
    total = None
    for place, count in enumerate(map(_COUNT.fullmatch, bare)):
        if count:
            total = int(count[1] or count[2])
            del lines[place]
            break
    lines = list(dropwhile(_TITLE.fullmatch, lines)) or lines
    return PastedPosition(read_position(_rows(lines), total or 0).rows(), total)


def _read_under(header: re.Match[str], lines: list[str]) -> PastedPosition:
    width, height, total = map(int, header.groups())
    read_grid(width, height)
    if len(lines) > height and _WORDS.search(lines[height]):
        lines = lines[:height]  # other programs sign their files
    rows = read_position(_rows(lines), total).rows()
    if (len(rows[0]), len(rows)) != (width, height):
        found = f"{counted(len(rows), 'row')} of {len(rows[0])}"
        raise InputError(f"The size is given as {width} × {height}, but that has {found}.")
    return PastedPosition(rows, total)


def _rows(lines: list[str]) -> list[str]:
    if all(line.rstrip(" ").endswith((",", ";", "\t")) for line in lines):
        lines = [line.rstrip(" ")[:-1] for line in lines]
    rows = [_row(row) for line in lines for row in _QUOTED_ROW.findall(line) or [line]]
    squares = "".join(rows)
    if "." in squares and ("?" in squares) == ("0" in squares):
        raise InputError(
            f"A dot or a blank, as in {quote(next(row for row in rows if '.' in row))}, could be"
            " covered or empty. Write ? for a covered square, and 0 for an empty one."
        )
    return [row.replace(".", "0" if "?" in squares else "?") for row in rows]


def _row(line: str) -> str:
    """With a dot for whatever might be either covered or empty, such as a spreadsheet's blank."""
    cells = [_PADDING.sub("", cell) for cell in _CELL_BREAK.split(line)]
    is_list = "[" in line or max(map(len, cells)) > 1  # whose commas may trail
    return "".join(cell or ("" if is_list else ".") for cell in cells).translate(_SYMBOLS)
