"""Writes Across Lite's .puz, by puzpy."""

import re

import puz

from workings.core.errors import InputError
from workings.core.files import decode_text
from workings.crossword.formats.common.clue_list import list_clues
from workings.crossword.formats.common.placeholders import UNKNOWN
from workings.crossword.formats.common.results import Written
from workings.crossword.formats.common.squares import is_barred
from workings.crossword.grid.puzzle import Cell, Clue, Puzzle

_PLAIN_SQUARE = re.compile(r"[A-Z0-9@#$%&+?]")  # all that Across Lite takes outside a rebus
_WINDOWS = "cp1252"
_MOST_REBUSES = 99  # a key has two digits


def write_puz(puzzle: Puzzle) -> Written:
    cells = [cell for row in puzzle.cells for cell in row]
    if is_barred(puzzle.cells):
        raise InputError("A .puz file can’t hold bars. Save this puzzle as .ipuz or .jpz.")
    file = _empty_file_for(puzzle, cells)
    file.width, file.height = puzzle.width, puzzle.height
    file.title, file.author, file.copyright = puzzle.title, puzzle.author, puzzle.copyright
    file.notes = puzzle.notes.replace("\n", "\r\n")
    file.clues = [line.in_full for line in list_clues(puzzle)]
    file.solution = "".join(map(_letter_of, cells))
    file.fill = "".join(_letter_of(c) if c.given or c.kind != "open" else "-" for c in cells)
    if not any(cell.text for cell in cells):
        file.solution_state = puz.SolutionState.NotProvided
        file.solution = file.solution.replace("-", "X")
    _write_rebuses(file, cells)
    _write_marks(file, cells)
    return Written(file.tobytes(), _losses(cells, puzzle.clues))


def _empty_file_for(puzzle: Puzzle, cells: list[Cell]) -> puz.Puzzle:
    """Most solving apps garble version 2, so it is kept for text that needs UTF-8."""
    texts = [puzzle.title, puzzle.author, puzzle.copyright, puzzle.notes]
    texts += [line.in_full for line in list_clues(puzzle)] + [cell.text for cell in cells]
    if any(decode_text(text.encode(_WINDOWS, "replace")) != text for text in set(texts) if text):
        return puz.Puzzle("2.0")
    file = puz.Puzzle("1.3")
    file.encoding = _WINDOWS
    return file


def _letter_of(cell: Cell) -> str:
    if cell.kind != "open":
        return "."
    if not cell.text:
        return "-"
    return cell.text[0] if _PLAIN_SQUARE.match(cell.text) else "X"


def _is_rebus(text: str) -> bool:
    """A bare question mark would be taken for an unknown square."""
    return text == UNKNOWN or (bool(text) and not _PLAIN_SQUARE.fullmatch(text))


def _write_rebuses(file: puz.Puzzle, cells: list[Cell]) -> None:
    texts = dict.fromkeys(cell.text for cell in cells if _is_rebus(cell.text))
    if len(texts) > _MOST_REBUSES:
        raise InputError(f"A .puz file can’t hold over {_MOST_REBUSES} different rebus squares.")
    if any(";" in text for text in texts):
        raise InputError("A .puz file can’t hold a semicolon in a square.")
    if not texts:
        return
    keys = {text: key for key, text in enumerate(texts, 1)}
    file.extensions[puz.Extensions.Rebus] = bytes(keys.get(cell.text, -1) + 1 for cell in cells)
    table = puz.dict_to_string({key: text for text, key in keys.items()})
    file.extensions[puz.Extensions.RebusSolutions] = file.encode(table)
    shown = [cell.text if cell.given and cell.text in keys else "" for cell in cells]
    if any(shown):
        file.extensions[puz.Extensions.RebusFill] = b"".join(map(file.encode_zstring, shown))


def _write_marks(file: puz.Puzzle, cells: list[Cell]) -> None:
    circles_shading = _circles_shading(cells)
    marks = bytes(
        puz.GridMarkup.Circled * (cell.circled or (circles_shading and _is_shaded_open(cell)))
        | puz.GridMarkup.Revealed * cell.given
        for cell in cells
    )
    if any(marks):
        file.extensions[puz.Extensions.Markup] = marks


def _is_shaded_open(cell: Cell) -> bool:
    return cell.kind == "open" and bool(cell.shade)


def _circles_shading(cells: list[Cell]) -> bool:
    """Circles stand in for shading, unless they would be mistaken for the puzzle's own."""
    return any(map(_is_shaded_open, cells)) and not any(cell.circled for cell in cells)


def _losses(cells: list[Cell], clues: list[Clue]) -> list[str]:
    notes = []
    if any(cell.shade for cell in cells):
        fate = "shaded squares are circled" if _circles_shading(cells) else "it is left out"
        notes.append(f"A .puz file can’t hold shading, so {fate}.")
    if any(cell.kind == "void" for cell in cells):
        notes.append("A .puz file can’t hold voids, so they become blocks.")
    if any(cell.bar_right or cell.bar_below for cell in cells):
        notes.append("A .puz file can’t hold bars. These divide no entry, so they are left out.")
    if len({bool(cell.text) for cell in cells if cell.kind == "open"}) > 1:
        notes.append("The grid isn’t full, so other programs will show “-” in its empty squares.")
    if any(clue.definitions or clue.explanation for clue in clues):
        notes.append("A .puz file can’t hold definitions or explanations, so they are left out.")
    return notes
