"""Reads plain text: a grid, and round it whatever else the puzzle has, as people type it."""

import re
from urllib.parse import unquote

from workings.core.errors import InputError, quote
from workings.crossword.formats.common.clue_placement import ListedClue
from workings.crossword.formats.common.draft import Draft
from workings.crossword.formats.common.normal_form import FIELDS
from workings.crossword.formats.common.numbering import REFERENCES, read_direction
from workings.crossword.formats.common.validation import check_length
from workings.crossword.formats.text.grid import find_grid
from workings.crossword.grid.puzzle import Direction

FLAGS = {
    "circles": "circled",
    "bars right": "bar_right",
    "bars below": "bar_below",
    "given": "given",
}
_FIELD = re.compile(rf"({'|'.join(FIELDS)}) ?:(.*)", re.IGNORECASE)
_MARKING = re.compile(rf"({'|'.join(FLAGS)}|voids|rebus|shade #?\w+) ?:(.*)", re.IGNORECASE)
_SQUARE = re.compile(r"r(\d{1,3})c(\d{1,3})(?:=(.+)|,)?", re.IGNORECASE)
_HEADING = re.compile(r"(?:across|down):?|notes:", re.IGNORECASE)
_CLUE = re.compile(rf"(?P<label>{REFERENCES})(?:[.:)]|\s|$)(?P<text>.*)", re.IGNORECASE)
_TYPED_CLUE = re.compile(r"(?P<label>\d{1,3}(?:[,/&] ?\d{1,3}(?:ac|dn|a|d)?)*)\s(?P<text>.*)")
_EXPLANATION = re.compile(r"explanation ?:(.*)", re.IGNORECASE)
_PADDING = ' \t,;"#-='  # round a remark, from a spreadsheet or a rule


def read_text(text: str) -> Draft:
    lines = text.split("\n")
    end = next((place for place in range(len(lines)) if _starts_section(lines, place)), len(lines))
    head = lines[:end]
    grid = find_grid([line for line in head if not _is_labelled(line.strip())])
    draft = Draft(grid.cells, means_question_marks=True)  # only a Rebus line can give one
    for line in map(str.strip, head):
        if found := _FIELD.match(line):
            draft.about[found[1].lower()] = found[2]
        elif found := _MARKING.match(line):
            _read_marking(found[1].lower(), found[2], draft)
    remarks = _remarks(grid.above)
    if remarks and "title" not in draft.about:
        draft.about["title"] = remarks.pop(0)
    remarks += _remarks(grid.below)
    draft.about["notes"] = "\n".join(remarks + _read_sections(lines[end:], draft))
    return draft


def _is_labelled(line: str) -> bool:
    return bool(_FIELD.match(line) or _MARKING.match(line))


def _remarks(lines: list[str]) -> list[str]:
    return [remark for line in lines if (remark := line.strip(_PADDING))]


def _starts_section(lines: list[str], place: int) -> bool:
    """ACROSS may be a row of the grid, so a heading needs a colon or a clue after it."""
    heading = lines[place].strip()
    if not _HEADING.fullmatch(heading):
        return False
    following = next(filter(None, map(str.strip, lines[place + 1 : place + 4])), "")
    return heading.endswith(":") or bool(_CLUE.match(following))


def _read_marking(name: str, squares: str, draft: Draft) -> None:
    for square in squares.split():
        found = _SQUARE.fullmatch(square)
        row, column = (int(found[1]) - 1, int(found[2]) - 1) if found else (-1, -1)
        if not found or not (0 <= row < len(draft.cells) and 0 <= column < len(draft.cells[0])):
            raise InputError(f"{quote(square)} isn’t a square of the grid, such as r1c2.")
        cell = draft.cells[row][column]
        if name in FLAGS:
            setattr(cell, FLAGS[name], True)
        elif name == "voids":
            cell.kind = "void"
        elif name == "rebus":
            cell.text = unquote(found[3] or "")
        else:
            draft.shade(cell, name.removeprefix("shade"))


def _read_sections(lines: list[str], draft: Draft) -> list[str]:
    """Read the clue lists, and return the lines of the notes."""
    direction: Direction | None = None
    for place, line in enumerate(map(str.strip, lines)):
        if _HEADING.fullmatch(line):
            if not (direction := read_direction(line)):
                return lines[place + 1 :]
        elif draft.clues and (found := _EXPLANATION.match(line)):
            draft.clues[-1].annotation = found[1]
        elif found := _clue_in(line):
            draft.clues.append(ListedClue(direction, found["label"], found["text"]))
        elif line and draft.clues and draft.clues[-1].direction == direction:
            _add_wrapped(line, draft.clues[-1])
        elif line:
            draft.clues.append(ListedClue(direction, "", line))
    return []


def _add_wrapped(line: str, clue: ListedClue) -> None:
    if clue.annotation:
        clue.annotation += f" {line}"
        check_length(f"The explanation of {clue.name}", clue.annotation)
    else:
        clue.text += f" {line}"
        check_length(f"The clue {quote(clue.text)}", clue.text)


def _clue_in(line: str) -> re.Match[str] | None:
    """With no full stop after its number, "1 A pet" must not be taken for 1a, "pet"."""
    found = _CLUE.match(line)
    is_marked_off = found and line[: found.start("text")].rstrip().endswith((".", ":", ")"))
    if is_marked_off and not re.match(r"\d+ [AD]\.", line):
        return found
    return _TYPED_CLUE.match(line) or found
