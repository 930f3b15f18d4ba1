"""Writes .xd, with headings, and with Puzzmo's Design and Start sections where they are needed."""

import re
from collections.abc import Iterable
from itertools import chain

from workings.core.errors import InputError
from workings.core.limits import MAX_GRID_SIDE
from workings.crossword.formats.common.clue_list import DIRECTIONS, Line, list_clues
from workings.crossword.formats.common.normal_form import FIELDS
from workings.crossword.formats.common.placeholders import UNKNOWN
from workings.crossword.formats.common.results import Written
from workings.crossword.formats.common.squares import bars_of, each_square, is_barred
from workings.crossword.grid.puzzle import Cell, Puzzle

# Some programs take a full stop for a block, so an empty square is a question mark.
_MARKS = {"open": UNKNOWN, "block": "#", "void": "_"}
_BARS = {"T": "bar-top", "R": "bar-right", "B": "bar-bottom", "L": "bar-left"}
# Nothing can escape a heading or a comment, so such a line of the notes loses its first sign.
_READ_AS_MARKUP = re.compile(r"^(?:#(?=# )|<(?=!--))", re.MULTILINE)
_SPARE_MARKS = [chr(code) for code in range(0x4E00, 0x4E00 + 2 * MAX_GRID_SIDE**2)]  # two a square


def write_xd(puzzle: Puzzle) -> Written:
    keys = _rebus_keys(puzzle)
    fields = {name.title(): getattr(puzzle, name) for name in FIELDS}
    fields["Form"] = "barred" if is_barred(puzzle.cells) else ""
    fields["Rebus"] = " ".join(
        f"{key}={solution}" for text, key in keys.items() for solution in Cell(text=text).solutions
    )
    letters = [[keys.get(c.text, c.text) or _MARKS[c.kind] for c in row] for row in puzzle.cells]
    sections = {
        "Metadata": "\n".join(f"{name}: {value}" for name, value in fields.items() if value),
        "Grid": _rows(letters),
        "Clues": "\n\n".join(
            "\n".join(_clue(line, puzzle) for line in list_clues(puzzle, direction))
            for direction in DIRECTIONS
        ),
    }
    notes = _READ_AS_MARKUP.sub("", puzzle.notes)
    extras = {"Design": _design(puzzle), "Start": _start(puzzle, letters), "Notes": notes}
    sections |= {name: body for name, body in extras.items() if body}
    return Written("\n".join(f"## {name}\n\n{body}\n" for name, body in sections.items()).encode())


def _rows(marks: Iterable[Iterable[str]]) -> str:
    return "\n".join(map("".join, marks))


def _blank(cell: Cell) -> str:
    """A square about which a section laid over the grid has nothing to say."""
    return "." if cell.kind == "open" else "#"


def _rebus_keys(puzzle: Puzzle) -> dict[str, str]:
    texts = dict.fromkeys(cell.text for _, cell in each_square(puzzle.cells) if cell.text)
    if any(" " in text for text in texts):
        raise InputError("An .xd file can’t hold a space in a square.")
    spare = (key for key in chain("123456789@$%&+", _SPARE_MARKS) if key not in texts)
    return {text: next(spare) for text in texts if not re.fullmatch(r"[^\W_]", text)}


def _clue(line: Line, puzzle: Puzzle) -> str:
    cells = [puzzle.cells[row][column] for row, column in line.light.squares]
    answer = "".join(cell.solutions[0] or UNKNOWN for cell in cells)
    name = f"{line.light.direction[0].upper()}{line.light.number}"
    detail = f"\n{name} ^Explanation: {line.annotation}" if line.annotation else ""
    return f"{name}. {line.in_full} ~ {answer}{detail}"


def _style(cell: Cell, bars: str) -> str:
    rules = ["background: circle"] if cell.circled else []
    if cell.shade:
        rules += [f"background-light: {cell.shade}", f"background-dark: {cell.shade}"]
    return "; ".join(rules + [f"{_BARS[side]}: true" for side in bars])


def _design(puzzle: Puzzle) -> str:
    spare = chain("OABCDEFGHIJKLMNPQRSTUVWXYZ", _SPARE_MARKS)
    marks: dict[str, str] = {}
    rows: list[list[str]] = [[] for _ in puzzle.cells]
    for square, cell in each_square(puzzle.cells):
        style = _style(cell, bars_of(puzzle.cells, square))
        if style and style not in marks:
            marks[style] = next(spare)
        rows[square[0]].append(marks.get(style, _blank(cell)))
    sheet = "".join(f"{mark} {{ {style} }}\n" for style, mark in marks.items())
    return f"<style>\n{sheet}</style>\n\n{_rows(rows)}" if marks else ""


def _start(puzzle: Puzzle, letters: list[list[str]]) -> str:
    if not any(cell.given for _, cell in each_square(puzzle.cells)):
        return ""
    return _rows(
        (letter if c.given else _blank(c) for letter, c in zip(row, cells, strict=True))
        for row, cells in zip(letters, puzzle.cells, strict=True)
    )
