"""Checks a designed grid against its style's rules, the slow way. It imports none of Workings."""

import json
import re
import unicodedata
from itertools import product
from pathlib import Path

ROOT = Path(__file__).parents[3]
THEMES = json.loads((ROOT / "tests" / "data" / "themes.json").read_text())
EVERY_WAY = [way for way in product((-1, 0, 1), repeat=2) if way != (0, 0)]
WAYS = {
    "straight": [(0, 1), (1, 0)],
    "diagonal": [(0, 1), (1, 0), (1, 1), (-1, 1)],
    "all": EVERY_WAY,
}


def letters_of(word):
    return re.sub("[^A-Z]", "", unicodedata.normalize("NFKD", word).upper())


def open_squares(rows):
    return {(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "#"}


def entries(rows):
    """Every run of two letters or more, as its letters and its squares."""
    found = []
    for r, row in enumerate(rows):
        for run in re.finditer("[^#]{2,}", row):
            found.append((run[0], [(r, c) for c in range(*run.span())]))
    for c, column in enumerate(zip(*rows, strict=True)):
        for run in re.finditer("[^#]{2,}", "".join(column)):
            found.append((run[0], [(r, c) for r in range(*run.span())]))
    return found


def pieces(squares):
    """The size of each group of squares that are joined side to side."""
    left, sizes = set(squares), []
    while left:
        piece = [left.pop()]
        for r, c in piece:
            near = {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)} & left
            left -= near
            piece += near
        sizes.append(len(piece))
    return sizes


def check_criss_cross(rows, placed):
    """Returns its area, and its crossings for each word."""
    assert all(re.fullmatch("[A-Z#]+", row) for row in rows)
    assert sorted(word for word, _ in entries(rows)) == sorted(map(letters_of, placed))
    squares = open_squares(rows)
    assert len(pieces(squares)) == 1
    edges = rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]
    assert all(set(edge) != {"#"} for edge in edges), "the box isn’t tight"
    crossings = sum(len(letters_of(word)) for word in placed) - len(squares)
    return len(rows) * len(rows[0]), 2 * crossings / len(placed)


def _check_blocked(rows, placed, is_word):
    """What British and American share. Returns the entries, and the squares that are checked."""
    assert all(re.fullmatch("[A-Z#]+", row) for row in rows)
    squares, found = open_squares(rows), entries(rows)
    assert squares == {(len(rows) - 1 - r, len(rows[0]) - 1 - c) for r, c in squares}
    assert len(pieces(squares)) == 1
    words, theme = [word for word, _ in found], set(map(letters_of, placed))
    assert min(map(len, words)) >= 3
    assert len(set(words)) == len(words)
    assert theme <= set(words)
    assert not [word for word in set(words) - theme if not is_word(word)]
    uses = [square for _, run in found for square in run]
    return found, {square for square in uses if uses.count(square) == 2}


def check_british(rows, placed, is_word):
    found, checked = _check_blocked(rows, placed, is_word)
    for word, run in found:
        marks = "".join("x" if square in checked else "-" for square in run)
        assert marks.count("x") >= len(word) // 2, word
        assert not re.search("---|^--|--$", marks), word
    if len(rows) == len(rows[0]) == 15:
        assert 26 <= len(found) <= 34
        assert "".join(rows).count("#") <= 78


def check_american(rows, placed, is_word):
    found, checked = _check_blocked(rows, placed, is_word)
    assert checked == open_squares(rows)
    across = {word for word, run in found if run[0][0] == run[1][0]}
    assert set(map(letters_of, placed)) <= across
    lines = [*rows, *map("".join, zip(*rows, strict=True))]
    assert not any("#####" in line for line in lines)
    blocks = set(product(range(len(rows)), range(len(rows[0])))) - checked
    assert max(pieces(blocks), default=0) <= 6
    if len(rows) == len(rows[0]) == 15:
        assert len(found) <= 78
        assert len(blocks) <= 42
        assert sum(len(word) == 3 for word, _ in found) <= 22


def check_mirrored(rows, placed):
    """Each theme answer is in the centre, or opposite another."""
    theme = set(map(letters_of, placed))
    squares = {square for word, run in entries(rows) if word in theme for square in run}
    assert squares == {(len(rows) - 1 - r, len(rows[0]) - 1 - c) for r, c in squares}


def sightings(rows, word, ways=EVERY_WAY):
    """Each set of squares in which a word can be read."""
    size, found = len(rows), set()
    for r, c in product(range(size), repeat=2):
        for down, across in ways if rows[r][c] == word[0] else ():
            run = [(r + down * n, c + across * n) for n in range(len(word))]
            is_inside = min(run[-1]) >= 0 and max(run[-1]) < size
            if is_inside and "".join(rows[y][x] for y, x in run) == word:
                found.add(frozenset(run))
    return found


def coarse_words():
    texts = [(ROOT / "wordlists" / name).read_text() for name in ("coarse.txt", "slurs.txt")]
    return re.sub("#.*", "", "\n".join(texts)).upper().split()


def check_word_search(rows, places, directions="all"):
    assert all(re.fullmatch(f"[A-Z]{{{len(rows)}}}", row) for row in rows)
    own = [frozenset(map(tuple, squares)) for squares in places.values()]
    for word, squares in places.items():
        assert "".join(rows[r][c] for r, c in squares) == letters_of(word)
        (r, c), (next_r, next_c) = squares[:2]
        assert (next_r - r, next_c - c) in WAYS[directions]
        seen = sightings(rows, letters_of(word), WAYS[directions])
        assert seen == {frozenset(map(tuple, squares))}, word
    lines = _lines_of(rows)
    for word in [*coarse_words(), *map(letters_of, places)]:
        for squares in sightings(rows, word) if word in lines or word[::-1] in lines else ():
            assert any(squares <= each for each in own), f"{word} is spelt by chance"


def _lines_of(rows):
    """Every row, column and diagonal, in one string."""
    lines = {}
    for r, c in product(range(len(rows)), repeat=2):
        for line in ("row", r), ("column", c), ("falling", r - c), ("rising", r + c):
            lines[line] = lines.get(line, "") + rows[r][c]
    return " ".join(lines.values())
