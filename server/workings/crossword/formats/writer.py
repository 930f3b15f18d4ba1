"""Writes a puzzle in a format, and reads it back to be sure of what the file says."""

from collections.abc import Callable

from workings.core.errors import InputError, quote
from workings.crossword.formats.common.annotations import annotation_of
from workings.crossword.formats.common.clue_list import list_clues
from workings.crossword.formats.common.markup import escaped_if_like_html
from workings.crossword.formats.common.normal_form import FIELDS, checked_and_tidied
from workings.crossword.formats.common.placeholders import UNKNOWN, is_all_given, is_placeholder
from workings.crossword.formats.common.results import Written, in_words
from workings.crossword.formats.common.squares import each_square
from workings.crossword.formats.ipuz.writer import write_ipuz
from workings.crossword.formats.jpz.writer import write_jpz
from workings.crossword.formats.puz.writer import write_puz
from workings.crossword.formats.reader import read_puzzle
from workings.crossword.formats.text.writer import write_text
from workings.crossword.formats.xd.writer import write_xd
from workings.crossword.grid.puzzle import Clue, Puzzle, Square

_WRITERS: dict[str, Callable[[Puzzle], Written]] = {
    "puz": write_puz,
    "ipuz": write_ipuz,
    "jpz": write_jpz,
    "xd": write_xd,
    "txt": write_text,
}
EXTENSIONS = tuple(_WRITERS)
_WITH_OWN_MARKUP = ("ipuz", "jpz")  # their writers escape text as those formats say


def write_puzzle(puzzle: Puzzle, extension: str) -> Written:
    """The file for a puzzle. InputError if the format would break it or make it another."""
    extension = extension.lower().removeprefix(".")
    if extension not in _WRITERS:
        raise InputError(
            f"A puzzle is saved as .puz, .ipuz, .jpz, .xd or .txt, not {quote('.' + extension)}."
        )
    if puzzle.hidden:
        raise InputError("A crossword file can’t hold a word search. Print it or publish it.")
    puzzle = checked_and_tidied(puzzle)
    written = _WRITERS[extension](puzzle if extension in _WITH_OWN_MARKUP else _escaped(puzzle))
    reopened = _reopen(written, extension)
    if reopened is None or not _has_same_squares(reopened, puzzle):
        raise InputError(f"This puzzle wouldn’t open again as .{extension}. Try another format.")
    return Written(written.data, written.notes + _changes(puzzle, reopened))


def _escaped(puzzle: Puzzle) -> Puzzle:
    texts = {name: escaped_if_like_html(getattr(puzzle, name)) for name in (*FIELDS, "notes")}
    return Puzzle(puzzle.cells, list(map(_escaped_clue, puzzle.clues)), hidden=[], **texts)


def _escaped_clue(clue: Clue) -> Clue:
    """The definitions go in the explanation first, as a reader takes the two as one text."""
    text, annotation = map(escaped_if_like_html, (clue.text, annotation_of(clue)))
    return Clue(clue.lights, text, clue.enumeration, explanation=annotation)


def _reopen(written: Written, extension: str) -> Puzzle | None:
    try:
        return read_puzzle(written.data, f"puzzle.{extension}").puzzle
    except InputError:
        return None


def _solution(puzzle: Puzzle) -> dict[Square, str]:
    return {square: cell.text for square, cell in each_square(puzzle.cells) if cell.kind == "open"}


def _given(puzzle: Puzzle) -> list[Square]:
    return [square for square, cell in each_square(puzzle.cells) if cell.given]


def _has_same_squares(reopened: Puzzle, puzzle: Puzzle) -> bool:
    """What looks like a placeholder is written as it is, though it comes back empty."""
    before, after = _solution(puzzle), _solution(reopened)
    is_filler = is_placeholder(puzzle.cells, {}) or is_all_given(puzzle.cells)
    return before.keys() == after.keys() and all(
        after[square] == text or (not after[square] and (text == UNKNOWN or is_filler))
        for square, text in before.items()
    )


def _changes(puzzle: Puzzle, reopened: Puzzle) -> list[str]:
    """A note on whatever the format takes for its own signs, such as "See 4"."""
    changed = [
        f"the {name}"
        for name in (*FIELDS, "notes")
        if getattr(puzzle, name) != getattr(reopened, name)
    ]
    if _solution(puzzle) != _solution(reopened):
        changed.append("the solution")
    if _given(puzzle) != _given(reopened):
        changed.append("the given letters")
    changed += [
        line.light.name
        for line, again in zip(list_clues(puzzle), list_clues(reopened), strict=False)
        if (line.in_full, line.is_later_part) != (again.in_full, again.is_later_part)
        or again.annotation not in ("", line.annotation)  # a .puz file has its own note
    ]
    return (
        [f"When this file is opened, {in_words(changed)} will read differently."] if changed else []
    )
