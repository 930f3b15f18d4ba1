"""Reads ipuz, which is JSON in which almost every value may take several forms."""

import json
import re
from typing import Any

from workings.core.errors import InputError, quote
from workings.crossword.formats.common.clue_placement import ListedClue, check_clue_count
from workings.crossword.formats.common.draft import (
    CLOSING_MESSAGE,
    DECORATION,
    DIAGRAMLESS,
    GREY,
    HINTS,
    MARKS,
    MOST_IN_A_STYLE,
    PICTURES,
    PROGRESS,
    Draft,
)
from workings.crossword.formats.common.normal_form import FIELDS
from workings.crossword.formats.common.numbering import Numbering, Reference, read_direction
from workings.crossword.formats.common.placeholders import UNKNOWN
from workings.crossword.formats.common.results import damaged, overfull
from workings.crossword.formats.common.squares import each_square
from workings.crossword.formats.common.validation import check_shape
from workings.crossword.grid.lights import Light, find_lights
from workings.crossword.grid.puzzle import Cell, Direction, Square

START = re.compile(r"\s*(?:ipuz\s*\(\s*)?(?=\{\s*(?:\"|\}|$))")

_MOST_VALUES = 200_000  # the largest grid needs about 20,000
_NAMES_MORE = re.compile(r"\D*[,/&]")
_UNKEPT_FIELDS = {
    name: f"the {name}"
    for name in ("editor", "publisher", "publication", "date", "difficulty", "annotation")
} | {"url": "the web address", "explanation": CLOSING_MESSAGE, "zones": DECORATION}
_UNKEPT_STYLES = {"imagebg": PICTURES, "image": PICTURES, "mark": MARKS, "label": MARKS}
_KEPT_STYLES = ("shapebg", "highlight", "color", "barred", "named")
_UNKEPT_IN_CLUES = {"hints": HINTS, "image": PICTURES}


def read_ipuz(text: str) -> Draft:
    file = _parse(text)
    shown = _grid(file, "puzzle")
    draft = Draft([[Cell() for _ in row] for row in shown], is_plain=True)
    _read_squares(file, shown, draft)
    if "diagramless" in str(file.get("kind")):
        _uncover_blocks(file, draft)
        draft.notes.append(DIAGRAMLESS)
    _read_clues(file.get("clues") or {}, draft)
    draft.about = {name: draft.plain(_text(file.get(name))) for name in FIELDS}
    draft.add_notes(*(draft.plain(_text(file.get(name))) for name in ("intro", "notes")))
    draft.left_out += [words for name, words in _UNKEPT_FIELDS.items() if file.get(name)]
    return draft


def _parse(text: str) -> dict[str, Any]:
    if text.count(",") > _MOST_VALUES:
        raise overfull("ipuz")
    start = START.match(text)
    decoder = json.JSONDecoder(strict=False, parse_float=_number)
    try:
        file, _ = decoder.raw_decode(text, start.end() if start else 0)
    except json.JSONDecodeError as error:
        raise damaged("ipuz", f"its JSON goes wrong at line {error.lineno:,}") from None
    if not isinstance(file, dict) or not ("puzzle" in file or "kind" in file):
        raise InputError("That file is JSON, but not an .ipuz crossword.")
    kind = str(file.get("kind") or "crossword")
    if "crossword" not in kind.lower():
        name = re.search(r"ipuz\.org/(\w+)", kind)
        raise InputError(
            f"That .ipuz file holds {quote(name[1] if name else kind)}, not a crossword."
        )
    return file


def _number(text: str) -> float:
    """JSON has one kind of number, so 4.0 is 4."""
    return int(number) if (number := float(text)).is_integer() else number


def _text(value: object) -> str:
    return str(value) if isinstance(value, str | int) else ""


def _inner(value: object, key: str, default: object = None) -> Any:
    """A value that may come bare or in an object."""
    return value.get(key, default) if isinstance(value, dict) else value


def _grid(file: dict[str, Any], name: str) -> list[list[Any]]:
    rows = file.get(name)
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise damaged("ipuz", f"its {name} isn’t a grid")
    check_shape(rows)
    size = {"width": len(rows[0]), "height": len(rows)}
    stated = file.get("dimensions") or {}
    for side, count in size.items():
        if (said := str(stated.get(side, count)).strip().removesuffix(".0")) != str(count):
            raise damaged(
                "ipuz", f"its {side} is given as {quote(said)}, but its grid’s is {count}"
            )
    return rows


def _read_squares(file: dict[str, Any], shown: list[list[Any]], draft: Draft) -> None:
    block, empty = _text(file.get("block", "#")), _text(file.get("empty", 0))
    solution = _grid(file, "solution") if file.get("solution") else None
    if solution and (len(solution), len(solution[0])) != (len(shown), len(shown[0])):
        raise damaged("ipuz", "its solution doesn’t match its grid")
    # Where an empty square is the number 0, the string "0" can only be the digit.
    has_digit = any(_inner(value, "cell") == 0 for row in shown for value in row)
    for (row, column), cell in each_square(draft.cells):
        square = shown[row][column]
        label = _inner(square, "cell", empty)
        answer = _answer(solution[row][column]) if solution else None
        given = _text(square.get("value")) if isinstance(square, dict) else ""
        if _text(answer) != empty or (has_digit and answer == "0"):
            cell.text = _text(answer)
        if given not in ("", empty):
            cell.text = given if cell.text in ("", "X", UNKNOWN) else cell.text
            cell.given = True
        if label is None and cell.text in ("", block):
            cell.kind = "void"
        elif label == block or (cell.text == block and not given):
            cell.kind = "block"
        elif _text(label) not in ("", "0", empty):
            draft.numbers[row, column] = _text(label)
        if isinstance(square, dict):
            _read_style(square.get("style"), file.get("styles") or {}, (row, column), draft)
    if _has_progress(file.get("saved") or [], (block, empty), draft):
        draft.left_out.append(PROGRESS)


def _answer(value: object) -> object:
    """A square may list several solutions, or give one for each direction."""
    value = _inner(value, "value", value)
    if isinstance(value, dict):
        value = [text for key, text in value.items() if key != "style"]
    if not isinstance(value, list):
        return value
    if len(value) == 1:
        return _answer(value[0])
    return "/".join(text for each in value if each and (text := _text(_answer(each)).strip()))


def _uncover_blocks(file: dict[str, Any], draft: Draft) -> None:
    """A diagramless grid that hides its blocks has them in its solution, and no true numbers."""
    block = file.get("block", "#")
    if any(_inner(value, "cell") == block for row in file["puzzle"] for value in row):
        return
    if not any(cell.text or cell.kind != "open" for _, cell in each_square(draft.cells)):
        raise InputError("That puzzle is diagramless, and has no solution to show its blocks.")
    if solution := file.get("solution"):
        draft.numbers.clear()
        for (row, column), cell in each_square(draft.cells):
            if cell.kind == "open" and solution[row][column] is None:
                cell.kind = "block"


def _has_progress(saved: list[list[Any]], markers: tuple[str, str], draft: Draft) -> bool:
    return any(
        _text(_inner(value, "value")).strip() not in ("", *markers) and not cell.given
        for values, cells in zip(saved, draft.cells, strict=False)
        for value, cell in zip(values, cells, strict=False)
    )


def _read_style(style: Any, named: dict[str, Any], square: Square, draft: Draft) -> None:
    style = named.get(style) if isinstance(style, str) else style
    if not isinstance(style, dict):
        return
    if len(style) > MOST_IN_A_STYLE:
        raise overfull("ipuz")
    cell = draft.cells[square[0]][square[1]]
    draft.circle(cell, _text(style.get("shapebg")))
    if colour := _text(style.get("color")):
        # A small number picks from the solving program's palette, in which 0 is black.
        draft.shade(cell, "000000" if colour == "0" else colour)
    elif style.get("highlight"):
        cell.shade = GREY
    draft.add_bars(square, _text(style.get("barred"))[:MOST_IN_A_STYLE].upper())
    unkept = (name for name, value in style.items() if value and name not in _KEPT_STYLES)
    draft.left_out += [_UNKEPT_STYLES.get(name, DECORATION) for name in unkept]


def _read_clues(lists: dict[str, list[Any]], draft: Draft) -> None:
    check_clue_count(sum(len(clues or ()) for clues in lists.values()))
    lights = find_lights(draft.cells)
    for heading, clues in lists.items():
        if not clues:
            continue
        direction = read_direction(heading)
        listed = [_read_clue(clue, direction, draft) for clue in clues]
        if not any(clue.label or clue.squares for clue in listed):
            _number_in_order(listed, [way for way in lights if way.direction == direction], draft)
        draft.clues += listed
    _count_from_zero(draft)


def _number_in_order(clues: list[ListedClue], lights: list[Light], draft: Draft) -> None:
    """Number clues that are bare strings, by their order in the list."""
    if len(clues) == len(lights):
        for clue, light in zip(clues, lights, strict=True):
            clue.label = draft.numbers.get(light.squares[0], str(light.number))


def _read_clue(clue: Any, direction: Direction | None, draft: Draft) -> ListedClue:
    if isinstance(clue, list):
        clue = dict(zip(("number", "clue", "enumeration"), clue, strict=False))
    elif not isinstance(clue, dict):
        clue = {"clue": clue}
    draft.left_out += [words for name, words in _UNKEPT_IN_CLUES.items() if clue.get(name)]
    return ListedClue(
        direction,
        _label(clue),
        draft.plain(_text(clue.get("clue"))),
        _text(clue.get("enumeration")),
        [(int(y), int(x)) for x, y in clue.get("cells") or ()],
        [
            Reference(_text(part.get("number")), read_direction(_text(part.get("direction"))))
            for part in clue.get("continued") or ()
        ],
        draft.plain(_text(clue.get("explanation"))),
    )


def _label(clue: dict[str, Any]) -> str:
    number = clue.get("numbers") or clue.get("number")
    if isinstance(number, list):
        return ",".join(map(_text, number))
    number, label = _text(number), _text(clue.get("label"))
    is_linked = label.startswith(number) and _NAMES_MORE.match(label, len(number))
    return label if not number or is_linked else number


def _count_from_zero(draft: Draft) -> None:
    """Files count a clue's cells from 1 or from 0. The right way puts more of them on lights."""
    numbering = Numbering(draft.cells, {})
    as_given = [clue.squares for clue in draft.clues]
    moved = [[(row - 1, column - 1) for row, column in squares] for squares in as_given]
    best = max(moved, as_given, key=lambda paths: sum(bool(numbering.along(p)) for p in paths))
    for clue, squares in zip(draft.clues, best, strict=True):
        clue.squares = squares
