"""British and American designs, against a checker of their rules."""

import random
from itertools import combinations

import pytest

from tests.support.checkers import design as checker
from tests.support.crosswords import clues_of, grid
from workings import InputError, crossword
from workings.core.search import run_to_end
from workings.crossword.designing.answers import GivenWord
from workings.crossword.designing.blocked.american import AmericanDesigner
from workings.crossword.designing.blocked.british import BritishDesigner
from workings.crossword.designing.search import Brief, DesignSearch
from workings.crossword.formats import check_puzzle
from workings.crossword.grid.puzzle import Clue, Puzzle
from workings.words.scored import read_scored

CHECKS = {"british": checker.check_british, "american": checker.check_american}
LONG_ENOUGH = 600  # seconds. Every design here ends by itself


@pytest.fixture(autouse=True)
def _little_polish(monkeypatch):
    for designer in BritishDesigner, AmericanDesigner:
        monkeypatch.setattr(designer, "polish_steps", 10)


def check(style, rows, placed):
    words = crossword.WordList.built_in(style)
    CHECKS[style](rows, placed, lambda word: word in words and words.find(word).score >= 40)
    theme = set(map(checker.letters_of, placed))
    for first, second in combinations([word for word, _ in checker.entries(rows)], 2):
        if not {first, second} <= theme:
            assert words.roots_of(first.lower()).isdisjoint(words.roots_of(second.lower()))


def first_layout(brief, seed=0):
    search = DesignSearch(brief, seed)
    while not search.best():
        assert search.advance(10).name != "DONE" or search.best(), search.snapshot().did
    return search.best()


def blank_but(size, **rows):
    return Puzzle(grid([rows.get(f"row{n}", "").ljust(size, ".") for n in range(size)]))


@pytest.mark.parametrize(
    ("style", "words", "size"),
    [
        ("british", ["Black hole", "nebula", "comète", "constellation", "Mars", "red-giant"], None),
        ("british", ["Zoë", "Max", "Kwame"], 9),
        ("british", ["giraffe", "zebra", "hippo"], 12),
        ("american", checker.THEMES["american"][6], None),
        ("american", ["Cornwall"], 10),
    ],
)
def test_a_design_is_fair_and_filled_round_every_word(style, words, size):
    design = crossword.design(words, style, LONG_ENOUGH, size=size)
    check(style, design.rows, words)
    assert (design.placed, len(design.rows)) == (words, size or 15)
    for word, squares in design.places.items():
        assert "".join(design.rows[r][c] for r, c in squares) == checker.letters_of(word)
    if style == "american" and len(words) > 1:
        checker.check_mirrored(design.rows, words)


@pytest.mark.parametrize("seed", range(6))
def test_random_words_are_each_seated_or_explained(seed):
    rng, style = random.Random(seed), ["british", "british", "american"][seed % 3]
    lengths = rng.choices(range(2, 13), k=3 if style == "american" else 9)
    words = list({"".join(rng.choices("AEIORSTLNDCQ", k=length)) for length in lengths})
    layout = first_layout(Brief(list(map(GivenWord, words)), style, 11), seed)
    check(style, layout.rows, [place.text for place in layout.places])
    check_puzzle(layout.puzzle)
    assert sorted(each.text for each in layout.places + layout.left_out) == sorted(words)
    assert all(each.text in each.reason and each.help for each in layout.left_out)


def test_a_design_takes_the_same_steps_however_they_are_asked_for():
    brief = Brief([GivenWord("red sun", "A big star")], "british", 11)
    watched, hurried = DesignSearch(brief, 5), DesignSearch(brief, 5)
    grids = {tuple(watched.advance(3) and watched.snapshot().now) for _ in range(40)}
    hurried.advance(120)
    assert watched.snapshot() == hurried.snapshot()
    assert len(grids) > 10
    run_to_end(hurried)
    assert "A big star|3,3" in clues_of(hurried.best().puzzle).values()


def test_a_small_list_of_ones_own_fills_a_lattice_with_no_theme():
    common = [word for word, score in read_scored().items() if score >= 55 and word.isalpha()]
    bank = crossword.WordList(random.Random(0).sample(common, 4000))
    design = crossword.design([], "british", LONG_ENOUGH, size=13, word_list=bank)
    checker.check_british(design.rows, [], bank.__contains__)
    assert 20 <= len(checker.entries(design.rows)) <= 28


@pytest.mark.parametrize("style", CHECKS)
def test_the_setters_entries_stay_where_they_are_with_their_clues(style):
    puzzle = blank_but(11, row0="...#RAINBOW", row3="ZEBRA", row8="..T")
    puzzle.title, puzzle.cells[0][4].circled = "Mine", True
    puzzle.clues = [Clue([(0, 4, "across")], "Arc", "4,3"), Clue([(1, 0, "across")], "Gone")]
    layout = first_layout(Brief([], style, keep=puzzle))
    check(style, layout.rows, ["RAINBOW", "ZEBRA"])
    assert (layout.rows[0][3:], layout.rows[3][:6], layout.rows[8][2]) == (
        "#RAINBOW",
        "ZEBRA#",
        "T",
    )
    assert (layout.puzzle.title, layout.puzzle.cells[0][4].circled) == ("Mine", True)
    assert [clue for clue in layout.puzzle.clues if clue.text] == puzzle.clues[:1]


def test_the_setters_blocks_stay_too_if_they_can():
    rows = ["CARPENTER", *[".#.#.#.#.", "........."] * 4]
    layout = first_layout(Brief([], "british", keep=Puzzle(grid(rows))))
    assert checker.open_squares(layout.rows) <= checker.open_squares(rows)


@pytest.mark.parametrize(
    ("style", "puzzle", "message"),
    [
        ("british", blank_but(9, row0="CAT", row8="...LONGER"), "“CAT” at row 1, column 1 needs"),
        ("british", blank_but(9, row2="..7"), "row 3, column 3 holds “7”"),
        ("british", blank_but(17), "17 × 17, and British designs have from 9 to 15"),
        ("criss-cross", blank_but(9), "Only a British or an American"),
    ],
)
def test_a_grid_that_cant_be_kept_is_refused(style, puzzle, message):
    with pytest.raises(InputError, match=message):
        DesignSearch(Brief([], style, keep=puzzle), 0)


def test_words_that_no_grid_of_the_style_could_hold_are_named():
    design = crossword.design(["ox", "cat", "photosynthesis", "z" * 16], "british", 60, size=9)
    assert design.placed == ["cat"]
    assert "three or more" in design.reasons["ox"]
    assert "size of 14 or more" in design.reasons["photosynthesis"]
    assert "criss-cross" in design.reasons["z" * 16]


def test_too_little_time_is_named():
    with pytest.raises(InputError, match="in 0 s"):
        crossword.design(["cat"], seconds=0)


def test_a_word_that_is_left_out_is_not_in_the_fill_by_chance():
    words = checker.THEMES["school"][5] + ["ARE", "ERA", "EAR", "ATE", "TEA", "SEA", "ONE", "EYE"]
    layout = first_layout(Brief(list(map(GivenWord, words)), "british", 9))
    entries = {word for word, _ in checker.entries(layout.rows)}
    assert layout.left_out
    assert entries.isdisjoint(each.text for each in layout.left_out)
