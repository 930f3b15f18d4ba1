"""Reads Crossword Compiler's XML, once it is unzipped."""

import re
from xml.etree.ElementTree import Element

from workings.core.errors import InputError, quote
from workings.core.rows import name_square
from workings.crossword.formats.common.clue_placement import (
    MOST_CLUES,
    ListedClue,
    check_clue_count,
)
from workings.crossword.formats.common.draft import (
    CLOSING_MESSAGE,
    DECORATION,
    HINTS,
    MARKS,
    PICTURES,
    PROGRESS,
    Draft,
)
from workings.crossword.formats.common.markup import in_place_of_picture
from workings.crossword.formats.common.numbering import read_direction
from workings.crossword.formats.common.results import damaged
from workings.crossword.formats.common.validation import check_size
from workings.crossword.grid.puzzle import Cell, Square

BAR_NAMES = {"T": "top-bar", "R": "right-bar", "B": "bottom-bar", "L": "left-bar"}
FIELD_TAGS = {
    "title": "title",
    "author": "creator",
    "copyright": "copyright",
    "notes": "description",
}

_RANGE = re.compile(r"\s*(\d{1,2})(?:-(\d{1,2}))?\s*")
_TRUE = ("true", "1")
_UNKEPT = {
    ".//background-picture": PICTURES,
    ".//cell/arrow": MARKS,
    ".//cell[@top-right-number]": MARKS,
    ".//cell[@foreground-color]": DECORATION,
    ".//cell/clue": "clues printed inside squares",
    ".//clue[@hint-url]": HINTS,
}


def read_jpz(root: Element) -> Draft:
    crossword = root.find(".//crossword")
    if crossword is None or (grid := crossword.find("grid")) is None:
        if (other := root.find(".//grid/..")) is not None:
            raise InputError(f"That .jpz file holds {quote(other.tag)}, not a crossword.")
        raise damaged("jpz", "it has no grid")
    draft = _read_grid(grid)
    _read_clues(crossword, draft)
    _read_about(root, draft)
    draft.left_out += [words for path, words in _UNKEPT.items() if root.find(path) is not None]
    return draft


def _words(element: Element | None, draft: Draft) -> str:
    if element is None:
        return ""
    if not len(element):  # some programs escape their HTML, where they should nest it
        return draft.plain_if_html(element.text or "").strip()
    for child in element.iterfind(".//*"):
        if child.tag in ("br", "p", "div"):
            child.tail = "\n" + (child.tail or "")
        elif child.tag == "img":
            child.text = in_place_of_picture(child.get("alt", ""))
            draft.left_out.append(PICTURES)
        elif child.tag != "span":
            draft.lose_formatting()
    return "".join(element.itertext()).strip()


def _read_about(root: Element, draft: Draft) -> None:
    for name, tag in FIELD_TAGS.items():
        text = _words(root.find(f".//metadata/{tag}"), draft)
        draft.about[name] = text or _words(root.find(f"applet-settings/{tag}"), draft)
    draft.add_notes(_words(root.find(".//instructions"), draft), draft.about["notes"])
    for element in root.iterfind(".//metadata/*"):
        if element.tag in ("editor", "publisher", "created", "rights") and element.text:
            draft.left_out.append("the date" if element.tag == "created" else f"the {element.tag}")
    if root.findtext(".//completion", "").strip():
        draft.left_out.append(CLOSING_MESSAGE)


def _number(element: Element, name: str) -> int:
    if not (found := re.fullmatch(r"\s*(\d{1,9})(?:\.0+)?\s*", element.get(name, ""))):
        raise damaged("jpz", f"a {element.tag} has no {name}")
    return int(found[1])


def _read_grid(grid: Element) -> Draft:
    width, height = _number(grid, "width"), _number(grid, "height")
    check_size(width, height)
    draft = Draft([[Cell("void") for _ in range(width)] for _ in range(height)], is_plain=True)
    if grid.find("cell") is None:
        raise damaged("jpz", "its grid has no squares")
    for element in grid.iterfind("cell"):
        row, column = _number(element, "y") - 1, _number(element, "x") - 1
        if not (0 <= row < height and 0 <= column < width):
            raise damaged("jpz", f"{name_square(row, column)} is outside its grid")
        _read_cell(element, (row, column), draft)
    return draft


def _read_cell(element: Element, square: Square, draft: Draft) -> None:
    cell, kind = draft.cells[square[0]][square[1]], element.get("type")
    cell.text, entered = element.get("solution", ""), element.get("solve-state", "").strip()
    is_block = kind == "block" or (kind == "clue" and not cell.text)
    cell.kind = "void" if kind == "void" else "block" if is_block else "open"
    is_revealed = element.get("solve-status") == "revealed"
    cell.given = kind == "clue" or (element.get("hint") in _TRUE and not is_revealed)
    if entered and not cell.given:
        draft.left_out.append(PROGRESS)
    draft.circle(cell, element.get("background-shape", ""))
    if colour := element.get("background-color"):
        draft.shade(cell, colour)
    if number := element.get("number", "").strip():
        draft.numbers[square] = number
    draft.add_bars(
        square, "".join(s for s, name in BAR_NAMES.items() if element.get(name) in _TRUE)
    )


def _read_clues(crossword: Element, draft: Draft) -> None:
    check_clue_count(len(crossword.findall("clues/clue")))
    check_clue_count(len(crossword.findall("word")))
    words = {word.get("id"): _squares_of(word) for word in crossword.iterfind("word")}
    for clues in crossword.iterfind("clues"):
        heading = clues.find("title")
        direction = None if heading is None else read_direction("".join(heading.itertext()))
        for clue in clues.iterfind("clue"):
            listed = ListedClue(direction, clue.get("number", ""), _words(clue, draft))
            listed.enumeration = clue.get("format", "")
            listed.annotation = draft.plain_if_html(clue.get("citation", ""))
            # A later part's line names the whole answer's word, so only its number places it.
            if not clue.get("is-link"):
                listed.squares = words.get(clue.get("word"), [])
            draft.clues.append(listed)


def _squares_of(word: Element) -> list[Square]:
    squares: list[Square] = []
    for run in (word, *word.iterfind("cells")):
        if "x" in run.attrib and "y" in run.attrib:
            rows, columns = _span(run.attrib["y"]), _span(run.attrib["x"])
            squares += [(row, column) for row in rows for column in columns]
        if len(squares) > MOST_CLUES:
            raise damaged("jpz", "a word has more squares than the grid")
    return squares


def _span(text: str) -> range:
    """The rows or columns, from 0, of "3" or "3-7". A word may run backwards."""
    if not (found := _RANGE.fullmatch(text)):
        raise damaged("jpz", f"a word runs over {quote(text)}")
    first, last = int(found[1]) - 1, int(found[2] or found[1]) - 1
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)
