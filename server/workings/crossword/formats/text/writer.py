"""Writes plain text. A puzzle that is only a grid is written as just its rows."""

from workings.crossword.formats.common.clue_list import DIRECTIONS, list_clues
from workings.crossword.formats.common.enumerations import with_enumeration
from workings.crossword.formats.common.normal_form import FIELDS
from workings.crossword.formats.common.results import Written
from workings.crossword.formats.common.squares import each_square
from workings.crossword.formats.text.reader import FLAGS
from workings.crossword.grid.puzzle import Cell, Direction, Puzzle


def write_text(puzzle: Puzzle) -> Written:
    paragraphs = [
        [f"{name.title()}: {text}" for name in FIELDS if (text := getattr(puzzle, name))],
        ["".join(map(_mark_of, row)) for row in puzzle.cells],
        [
            f"{name.capitalize()}: {' '.join(squares)}"
            for name, squares in _markings(puzzle).items()
        ],
        *(_clue_list(puzzle, direction) for direction in DIRECTIONS),
        ["Notes:", puzzle.notes] if puzzle.notes else [],
    ]
    return Written(("\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n").encode())


def _mark_of(cell: Cell) -> str:
    if cell.kind != "open":
        return "#"
    return cell.text[0] if cell.text[:1].isalnum() else "."


def _markings(puzzle: Puzzle) -> dict[str, list[str]]:
    markings: dict[str, list[str]] = {}
    for (row, column), cell in each_square(puzzle.cells):
        square = f"r{row + 1}c{column + 1}"
        names = [name for name, flag in FLAGS.items() if getattr(cell, flag)]
        names += ["voids"] if cell.kind == "void" else []
        names += [f"shade {cell.shade}"] if cell.shade else []
        for name in names:
            markings.setdefault(name, []).append(square)
        if len(cell.text) > 1 or (cell.text and not cell.text.isalnum()):
            text = cell.text.replace("%", "%25").replace(" ", "%20")
            markings.setdefault("rebus", []).append(f"{square}={text}")
    return markings


def _clue_list(puzzle: Puzzle, direction: Direction) -> list[str]:
    lines = [
        f"{line.label}. {with_enumeration(line.text, line.enumeration)}".strip()
        + (f"\n   Explanation: {line.annotation}" if line.annotation else "")
        for line in list_clues(puzzle, direction)
        if line.text or line.enumeration or line.continued or line.annotation
    ]
    return [f"{direction.title()}:", *lines] if lines else []
