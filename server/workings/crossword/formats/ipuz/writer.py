"""Writes ipuz, version 2."""

import json
from itertools import count

from workings.crossword.formats.common.clue_list import DIRECTIONS, Line, list_clues
from workings.crossword.formats.common.markup import as_html
from workings.crossword.formats.common.normal_form import FIELDS
from workings.crossword.formats.common.results import Written
from workings.crossword.formats.common.squares import bars_of, each_square, numbered_squares
from workings.crossword.grid.puzzle import Cell, Puzzle


def write_ipuz(puzzle: Puzzle) -> Written:
    texts = {cell.text for _, cell in each_square(puzzle.cells)}
    # The marks for a block and an empty square must not be any square's solution.
    block = next(mark for size in count(1) if (mark := "#" * size) not in texts)
    empty = next(m for size in count(1) if (m := "_" * size) not in texts) if "0" in texts else 0
    marks: dict[str, object] = {"block": block, "open": empty, "void": None}
    file: dict[str, object] = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        **_filled(**{name: as_html(getattr(puzzle, name)) for name in FIELDS}),
        **_filled(intro=as_html(puzzle.notes)),  # solvers are shown this, and may never see `notes`
        "block": block,
        "empty": empty,
        "showenumerations": any(clue.enumeration for clue in puzzle.clues),
        "dimensions": {"width": puzzle.width, "height": puzzle.height},
        "puzzle": _solver_grid(puzzle, marks),
        "clues": {
            direction.title(): [_clue(line) for line in list_clues(puzzle, direction)]
            for direction in DIRECTIONS
        },
    }
    if any(texts):
        file["solution"] = [
            [_solution(cell) or marks[cell.kind] for cell in row] for row in puzzle.cells
        ]
    return Written((json.dumps(file, ensure_ascii=False) + "\n").encode())


def _solution(cell: Cell) -> str | list[str]:
    return cell.solutions if len(cell.solutions) > 1 else cell.text


def _solver_grid(puzzle: Puzzle, marks: dict[str, object]) -> list[list[object]]:
    numbers = numbered_squares(puzzle.cells)
    rows: list[list[object]] = [[] for _ in puzzle.cells]
    for square, cell in each_square(puzzle.cells):
        label = numbers.get(square, marks[cell.kind])
        given = cell.text if cell.given else ""
        extras = _filled(style=_style(cell, bars_of(puzzle.cells, square)), value=given)
        rows[square[0]].append({"cell": label, **extras} if extras else label)
    return rows


def _style(cell: Cell, bars: str) -> dict[str, object]:
    shape = "circle" if cell.circled else ""
    return _filled(shapebg=shape, color=cell.shade.removeprefix("#").upper(), barred=bars)


def _clue(line: Line) -> object:
    """A clue without its cells, as programs disagree on whether those count from 0 or 1."""
    extras = _filled(
        enumeration=line.enumeration,
        explanation=as_html(line.annotation),
        label=line.label if line.continued else "",
        continued=[
            {"direction": light.direction.title(), "number": light.number}
            for light in line.continued
        ],
    )
    number, text = line.light.number, as_html(line.text)
    return {"number": number, "clue": text, **extras} if extras else [number, text]


def _filled(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value}
