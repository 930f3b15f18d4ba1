"""The beam, by itself and in its turns. test_fill.py tests its fills against brute force."""

import math
from itertools import product
from random import Random

import pytest

from tests.support.twins import crossword as slow
from workings.core.search import Status
from workings.crossword import WordList
from workings.crossword.autofill.beam.search import advance_beam, new_beam
from workings.crossword.autofill.model import HOPELESS
from workings.crossword.autofill.preferences import Preferences
from workings.crossword.autofill.problem import Problem
from workings.crossword.autofill.search import AutoFill
from workings.crossword.grid.rows import cells_of, with_letters

OURS = WordList.built_in()
SQUARE = ["......"] * 6


@pytest.fixture
def beam_first(monkeypatch):
    turns = {"systematic": 1, "shuffle": 1, "beam": 1000}
    monkeypatch.setattr("workings.crossword.autofill.search._TURNS", turns)


def problem_of(rows, words=OURS, **preferences):
    return Problem(cells_of(rows), words, Preferences(**preferences))


@pytest.mark.parametrize("seed", range(5))
def test_where_the_lights_make_no_loop_the_estimate_is_the_number_of_fills(seed):
    words = Random(seed).sample([*map("".join, product("abcde", repeat=3))], 30)
    problem = problem_of(["...", ".#.", ".#."], WordList(words), allow_repeats=True)
    beam = new_beam(problem.model, problem.start, 0)
    advance_beam(problem.model, beam, 10)
    fills = sum((a[0], a[2]) == (b[0], c[0]) for a, b, c in product(words, repeat=3))
    assert math.exp(beam.drafts.promises[0]) == pytest.approx(fills, rel=1e-4)


def test_it_leaves_a_hopeless_grid_to_the_others():
    problem = problem_of(["." * 9] * 9)
    assert advance_beam(problem.model, new_beam(problem.model, problem.start, 0), 200) == HOPELESS


@pytest.mark.usefixtures("beam_first")
def test_it_fills_a_hard_grid_within_the_preferences():
    search = AutoFill(problem_of(SQUARE, letter_weights={"u": 0}), 0)
    assert search.advance(50_000) is Status.DONE
    added = slow.check(SQUARE, with_letters(SQUARE, search.letters_of(search.best())), OURS)
    roots = [root for word in added for root in OURS.roots_of(word)]
    assert (len(roots), "u" in "".join(added)) == (len(set(roots)), False)


@pytest.mark.usefixtures("beam_first")
def test_it_says_what_it_does_and_takes_the_same_steps_however_its_budgets_are_cut():
    whole, pieces = (AutoFill(problem_of(SQUARE, min_score=50), 0) for _ in range(2))
    whole.advance(400)
    sayings = set()
    while pieces.work < 400:
        pieces.advance(1)
        sayings.add(pieces.snapshot().did.split()[0])
    assert whole.snapshot() == pieces.snapshot()
    assert sayings >= {"Weighed", "Tried", "Every"}
