"""AutoFill as a search: its steps, its fall-backs, and going on from an attempt."""

import re
from itertools import count

import pytest

from workings.core.search import Status, run_to_end
from workings.crossword import WordList
from workings.crossword.autofill.preferences import Preferences
from workings.crossword.autofill.problem import Problem
from workings.crossword.autofill.search import AutoFill
from workings.crossword.grid.puzzle import Cell
from workings.crossword.grid.rows import cells_of

OPEN = ["." * 7] * 7
MINI = ["#....", ".....", ".....", ".....", "....#"]
MINIS = [*MINI, "#####"] * 3  # so that a first fill is never the best


def search_of(rows, seed=0, preferences=None, **options):
    problem = Problem(cells_of(rows), WordList.built_in(), Preferences(**preferences or {}))
    return AutoFill(problem, seed, **options)


def steps_of(search, most):
    for _ in range(most):
        status = search.advance(1)
        yield search.snapshot()
        if status is Status.DONE:
            return


@pytest.mark.parametrize(
    ("method", "sayings"),
    [
        (
            "systematic",
            [r"Put [A-Z] in \d+ \w+\. That leaves it", r"Took [A-Z] out of", "Now nothing fits"],
        ),
        ("shuffle", [r"Put [A-Z -]{7,} in \d+", r"Lifted [A-Z -]{7,} from", "Nothing fits"]),
    ],
)
def test_each_step_says_what_it_did(method, sayings):
    search = search_of(OPEN, preferences={"method": method})
    said = " ".join(step.did for step in steps_of(search, 150))
    assert search.work == 150
    assert all(re.search(saying, said) for saying in sayings)


def test_however_its_budgets_are_cut_it_takes_the_same_steps():
    whole, pieces = search_of(OPEN), search_of(OPEN)
    whole.advance(300)
    *_, last = steps_of(pieces, 300)
    assert whole.snapshot() == last


@pytest.mark.parametrize("method", ["systematic", "shuffle"])
@pytest.mark.parametrize(("bias", "first"), [(99, "2 across"), (1, "1 across")])
def test_the_long_word_bias_orders_the_entries(method, bias, first):
    rows = ["...######", "#########", "........."]
    for seed in range(5):
        search = search_of(rows, seed, {"method": method, "long_bias": bias})
        assert first in next(step.did for step in steps_of(search, 9) if step.did.startswith("Put"))


@pytest.mark.parametrize(("depth", "lifts"), [(0, False), (5, True)])
def test_the_depth_of_lifting(depth, lifts):
    search = search_of(OPEN, preferences={"method": "shuffle", "max_depth": depth})
    assert any(step.did.startswith("Lifted") for step in steps_of(search, 100)) == lifts


def test_shuffle_falls_back_to_its_best_and_then_to_the_start():
    preferences = {"method": "shuffle", "best_after": 50, "restart_after": 170}
    search = search_of(OPEN, preferences=preferences, clock=count().__next__)  # a second a step
    steps = list(steps_of(search, 1500))
    restart = next(n for n, step in enumerate(steps) if n > 170 and step.now.entries == 0)
    assert steps[restart - 170].best != steps[restart - 171].best
    assert all(steps[restart - n].now == steps[restart].best for n in (120, 70, 20))


@pytest.mark.parametrize("method", ["systematic", "shuffle"])
def test_it_goes_on_from_an_earlier_attempt(method):
    earlier = search_of(MINI)
    run_to_end(earlier)
    letters = earlier.letters_of(earlier.best())
    later = search_of(MINI, 1, {"method": method}, resume=letters)
    run_to_end(later)
    assert later.snapshot().best == earlier.snapshot().best


def test_polish_shows_only_whole_and_better_fills():
    search = search_of(MINIS, polish=True)
    bests = [step.best for step in steps_of(search, 1500) if step.outcome == "filled"]
    scores = [best.score for best in bests]
    assert {best.entries for best in bests} == {30}
    assert scores == sorted(scores)
    assert scores[-1] > scores[0]


def test_a_rebus_counts_for_all_its_letters():
    cells = [[Cell(), Cell(text="EAR"), Cell()]]
    search = AutoFill(Problem(cells, WordList(["cat", "heart"]), Preferences()), 0)
    run_to_end(search)
    assert search.snapshot().best.rows == ["H.T"]
