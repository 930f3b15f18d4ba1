"""Writes Crossword Compiler's XML, zipped."""

from xml.etree.ElementTree import Element, SubElement, tostring

from workings.crossword.formats.common.clue_list import DIRECTIONS, list_clues
from workings.crossword.formats.common.markup import escaped_if_like_html, looks_like_html
from workings.crossword.formats.common.results import Written
from workings.crossword.formats.common.squares import bars_of, each_square, numbered_squares
from workings.crossword.formats.jpz.archive import pack
from workings.crossword.formats.jpz.reader import BAR_NAMES, FIELD_TAGS
from workings.crossword.grid.lights import Light
from workings.crossword.grid.puzzle import Cell, Puzzle

_NAMESPACES = "http://crossword.info/xml/"


def write_jpz(puzzle: Puzzle) -> Written:
    root = Element("crossword-compiler", xmlns=_NAMESPACES + "crossword-compiler")
    whole = SubElement(root, "rectangular-puzzle", xmlns=_NAMESPACES + "rectangular-puzzle")
    metadata = SubElement(whole, "metadata")
    for name, tag in FIELD_TAGS.items():
        _set_text(SubElement(metadata, tag), getattr(puzzle, name))
    crossword = SubElement(whole, "crossword")
    _add_grid(crossword, puzzle)
    _add_clues(crossword, puzzle, _add_words(crossword, puzzle))
    xml = '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, encoding="unicode")
    return Written(pack("puzzle.xml", xml.encode()))


def _set_text(element: Element, text: str) -> None:
    """A span shows that text which looks like HTML is meant as it stands."""
    (SubElement(element, "span") if looks_like_html(text) else element).text = text


def _add_grid(crossword: Element, puzzle: Puzzle) -> None:
    grid = SubElement(crossword, "grid", width=str(puzzle.width), height=str(puzzle.height))
    SubElement(grid, "grid-look", {"numbering-scheme": "normal"})
    numbers = numbered_squares(puzzle.cells)
    for square, cell in each_square(puzzle.cells):
        place = {"x": str(square[1] + 1), "y": str(square[0] + 1)}
        bars = {BAR_NAMES[side]: "true" for side in bars_of(puzzle.cells, square)}
        SubElement(grid, "cell", place | _attributes(cell, numbers.get(square)) | bars)


def _attributes(cell: Cell, number: int | None) -> dict[str, str]:
    attributes = {
        "type": "" if cell.kind == "open" else cell.kind,
        "solution": cell.text,
        "number": str(number or ""),
        "background-shape": "circle" if cell.circled else "",
        "background-color": cell.shade.upper(),
        "hint": "true" if cell.given else "",
        "solve-state": cell.text if cell.given else "",
    }
    return {name: value for name, value in attributes.items() if value}


def _add_words(crossword: Element, puzzle: Puzzle) -> dict[Light, str]:
    """Add a word for each answer, and return its id by its first light."""
    ids: dict[Light, str] = {}
    for line in list_clues(puzzle):
        if not line.is_later_part:
            ids[line.light] = str(len(ids) + 1)
            word = SubElement(crossword, "word", id=ids[line.light])
            for row, column in (square for light in line.answer for square in light.squares):
                SubElement(word, "cells", x=str(column + 1), y=str(row + 1))
    return ids


def _add_clues(crossword: Element, puzzle: Puzzle, ids: dict[Light, str]) -> None:
    for direction in DIRECTIONS:
        clues = SubElement(crossword, "clues", ordering="normal")
        SubElement(SubElement(clues, "title"), "b").text = direction.title()
        for line in list_clues(puzzle, direction):
            numbers = ",".join(str(light.number) for light in (line.light, *line.continued))
            clue = SubElement(clues, "clue", word=ids[line.answer[0]], number=numbers)
            _set_text(clue, line.text)
            if line.enumeration:
                clue.set("format", line.enumeration)
            if line.annotation:
                clue.set("citation", escaped_if_like_html(line.annotation))
            if line.is_later_part:
                clue.set("is-link", "1")
