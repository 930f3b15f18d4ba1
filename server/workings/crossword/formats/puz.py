"""Across Lite's .puz, and its text form, by puzpy."""

import re
import struct

import puz

from workings.crossword.formats.checking import check_size
from workings.crossword.formats.decoding import utf8_or_windows
from workings.crossword.formats.draft import DIAGRAMLESS, PROGRESS, Draft
from workings.crossword.formats.listing import list_clues
from workings.crossword.formats.placing import ListedClue
from workings.crossword.formats.results import Written, damaged, overfull
from workings.crossword.formats.tidying import FIELDS
from workings.crossword.lights import find_lights
from workings.crossword.puzzle import Cell, Puzzle
from workings.errors import InputError, counted

SIGNATURE = b"ACROSS&DOWN\0"

_HEADER_BYTES = 52
_VERSION = slice(24, 28)
_SIZE = slice(44, 46)
_SECTIONS = tuple(section.value for section in puz.Extensions)
_BLOCKS = ".:"
_BLANKS = "- _\0"
_PLAIN_SQUARE = re.compile(r"[A-Z0-9@#$%&+?]")  # all that Across Lite takes outside a rebus
_LONGEST_TEXT_GRID = 20_000  # a grid that is merely too big is still told its size
_MOST_REBUSES = 99  # a key has two digits


def read_puz(data: bytes) -> Draft:
    file, is_intact = _load(data)
    cells = [_read_cell(letter) for letter in file.solution]
    draft = Draft([cells[start : start + file.width] for start in range(0, len(cells), file.width)])
    draft.about = {name: _decoded(getattr(file, name)) for name in (*FIELDS, "notes")}
    _read_rebuses(file, cells)
    _read_marks(file, cells, draft)
    _read_clues(file, draft)
    if file.solution_state != puz.SolutionState.Unlocked:
        for cell in cells:
            cell.text = ""
        if file.solution_state != puz.SolutionState.NotProvided:
            draft.notes.append("The solution is locked with a key, so the grid opens empty.")
    if file.puzzletype == puz.PuzzleType.Diagramless:
        draft.notes.append(DIAGRAMLESS)
    if not is_intact:
        draft.notes.append("The file’s checksums are wrong, so look over the grid and the clues.")
    return draft


def read_across_lite_text(text: str) -> Draft:
    sections = puz.text_file_as_dict(text)
    if len(sections.get("GRID", "")) > _LONGEST_TEXT_GRID:
        raise overfull("txt")
    try:
        file = puz.load_text(text.replace("<ACROSS PUZZLE V2>", "<ACROSS PUZZLE v2>"))
        check_size(file.width, file.height)
        file.set_version("2.0")
        data = file.tobytes()
    except InputError:
        raise
    except (puz.PuzzleFormatError, ValueError, IndexError):
        raise damaged("txt", "its grid doesn’t match its size") from None
    draft = read_puz(data)
    lines = f"{sections.get('ACROSS', '')}\n{sections.get('DOWN', '')}".split("\n")
    _check_clue_count("txt", sum(map(bool, lines)), len(file.clues))
    return draft


def _load(data: bytes) -> tuple[puz.Puzzle, bool]:
    """The file with its strings in Latin-1, which loses no byte, and whether its checksums hold."""
    body = bytearray(data[max(data.index(SIGNATURE) - 2, 0) :])
    if len(body) < _HEADER_BYTES or body.index(SIGNATURE) != 2:
        raise damaged("puz", "its header isn’t whole")
    check_size(*body[_SIZE])
    if not re.match(rb"1\.\d", body[_VERSION]):
        body[_VERSION] = b"1.3\0"
    file, is_intact = puz.Puzzle(), True
    try:
        file.load(bytes(body))
    except puz.PuzzleFormatError:  # raised only once everything is read
        is_intact = False
    except (ValueError, struct.error):
        raise damaged("puz", "it ends before its clues do") from None
    if len(file.fill) != file.width * file.height:
        raise damaged("puz", "it ends before its grid does")
    # puzpy reads on past the end. Each clue and field ends in a zero, but the notes may be absent.
    ends = body.count(0, _HEADER_BYTES + 2 * len(file.fill))
    if ends < len(FIELDS) + len(file.clues) + (0 if is_intact else 1):
        raise damaged("puz", "it ends before its text does")
    rest = body[len(body) - len(file.postscript) :]
    if rest and any(name.startswith(rest[:4]) for name in _SECTIONS):
        raise damaged("puz", "its last section isn’t whole")
    return file, is_intact


def _decoded(latin: str) -> str:
    return utf8_or_windows(latin.encode("latin-1"))


def _read_cell(letter: str) -> Cell:
    if letter in _BLOCKS:
        return Cell("block")
    return Cell(text="" if letter in _BLANKS else _decoded(letter))


def _byte_a_square(file: puz.Puzzle, section: puz.Extensions) -> bytes:
    data = file.extensions.get(section, bytes(len(file.solution)))
    if len(data) != len(file.solution):
        raise damaged("puz", "its circles or rebus squares don’t match its grid")
    return data


def _read_rebuses(file: puz.Puzzle, cells: list[Cell]) -> None:
    table = utf8_or_windows(file.extensions.get(puz.Extensions.RebusSolutions, b""))
    texts = {int(key): text for key, text in re.findall(r"(?:^|(?<=;)) ?(\d{1,3}):([^;]*);", table)}
    for cell, key in zip(cells, _byte_a_square(file, puz.Extensions.Rebus), strict=True):
        if key and key - 1 not in texts:
            raise damaged("puz", "a rebus square has no letters")
        if key:
            cell.text = texts[key - 1]


def _read_marks(file: puz.Puzzle, cells: list[Cell], draft: Draft) -> None:
    """Letters that are all marked as revealed were given. Any others are a solver's."""
    entered = []
    marks = _byte_a_square(file, puz.Extensions.Markup)
    for cell, mark, letter in zip(cells, marks, file.fill, strict=True):
        cell.circled = bool(mark & puz.GridMarkup.Circled)
        if letter not in _BLOCKS + _BLANKS:
            entered.append((cell, mark))
    if all(mark & puz.GridMarkup.Revealed for _, mark in entered):
        for cell, _ in entered:
            cell.given = True
    else:
        draft.left_out.append(PROGRESS)


def _read_clues(file: puz.Puzzle, draft: Draft) -> None:
    lights = find_lights(draft.cells)
    _check_clue_count("puz", len(file.clues), len(lights))
    draft.clues = [
        ListedClue(light.direction, str(light.number), _decoded(text))
        for light, text in zip(lights, file.clues, strict=False)
    ]


def _check_clue_count(extension: str, clues: int, lights: int) -> None:
    """Clues have no numbers here, so one too few would put the rest in the wrong places."""
    if clues not in (0, lights):
        raise damaged(extension, f"it has {counted(clues, 'clue')}, but its grid needs {lights}")


def write_puz(puzzle: Puzzle) -> Written:
    cells = [cell for row in puzzle.cells for cell in row]
    _refuse_bars(puzzle)
    file = puz.Puzzle(_version_for(puzzle, cells))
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
    return Written(file.tobytes(), _losses(cells))


def _refuse_bars(puzzle: Puzzle) -> None:
    unbarred = [[Cell(cell.kind) for cell in row] for row in puzzle.cells]
    if find_lights(unbarred) != find_lights(puzzle.cells):
        raise InputError("A .puz file can’t hold bars. Save this puzzle as .ipuz or .jpz.")


def _version_for(puzzle: Puzzle, cells: list[Cell]) -> str:
    """Older programs can't open version 2, so it is kept for text that needs UTF-8."""
    texts = [puzzle.title, puzzle.author, puzzle.copyright, puzzle.notes]
    texts += [line.in_full for line in list_clues(puzzle)] + [cell.text for cell in cells]
    is_latin = all(utf8_or_windows(text.encode("latin-1", "replace")) == text for text in texts)
    return "1.3" if is_latin else "2.0"


def _letter_of(cell: Cell) -> str:
    if cell.kind != "open":
        return "."
    if not cell.text:
        return "-"
    return cell.text[0] if _PLAIN_SQUARE.match(cell.text) else "X"


def _write_rebuses(file: puz.Puzzle, cells: list[Cell]) -> None:
    texts = dict.fromkeys(c.text for c in cells if c.text and not _PLAIN_SQUARE.fullmatch(c.text))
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


def _losses(cells: list[Cell]) -> list[str]:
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
    return notes
