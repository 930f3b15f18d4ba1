"""Checks daily crosswords as solvers get them. It shares no code with what builds them."""

import re
from itertools import combinations

from tests.support.checkers.design import check_british, entries
from workings.words.roots import roots_of

FORTNIGHT = 14


def check_clue(answer, clue):
    """`answer` is as it is written, with any spaces and hyphens."""
    assert re.fullmatch(r"[A-Z]+([ -][A-Z]+)*", answer), answer
    assert re.fullmatch(r"[A-Z0-9][^\t()]{1,45}", clue), (answer, clue)
    assert answer not in clue.upper(), (answer, clue)


def check_unrelated(answers, clues):
    """No answer shares a root with another, or with any of the clues."""
    roots = [*map(roots_of, answers), frozenset().union(*map(roots_of, clues))]
    assert not any(one & other for one, other in combinations(roots, 2)), (answers, clues)


def check_quick(puzzle, by_roots=True):
    """Returns its answers."""
    rows = ["".join(cell.text or "#" for cell in row).upper() for row in puzzle.cells]
    assert [len(row) for row in rows] == [13] * 13
    check_british(rows, [], bool)
    found = {
        (*run[0], "across" if run[0][0] == run[1][0] else "down"): word
        for word, run in entries(rows)
    }
    assert 22 <= len(found) <= 26
    assert sorted([light] for light in found) == sorted(clue.lights for clue in puzzle.clues)
    written = [_as_written(found[clue.lights[0]], clue.enumeration) for clue in puzzle.clues]
    texts = [clue.text for clue in puzzle.clues]
    for answer, text in zip(written, texts, strict=True):
        check_clue(answer, text)
    assert len(set(texts)) == len(texts)
    if by_roots:
        check_unrelated(written, texts)
    return set(found.values())


def check_fortnights(days):
    """`days` has each day's answers, in order."""
    for number, answers in enumerate(days):
        for earlier in days[max(number - FORTNIGHT, 0) : number]:
            assert not answers & earlier


def _as_written(letters, enumeration):
    assert re.fullmatch(r"[1-9]\d*([,-][1-9]\d*)*", enumeration)
    written = ""
    for length, gap in re.findall(r"(\d+)([,-]?)", enumeration):
        assert len(letters) >= int(length)
        written += letters[: int(length)] + gap.replace(",", " ")
        letters = letters[int(length) :]
    assert not letters
    return written
