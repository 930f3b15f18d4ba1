from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.checkers.numbers import verify
from tests.support.twins import numbers as slow
from workings import InputError, numbers
from workings.core.search import run_to_end
from workings.numbers.puzzle import read_puzzle
from workings.numbers.solver import tally
from workings.numbers.solver.search import SumSearch


def assert_same_as_slow(tiles, target, **rules):
    solutions = numbers.solutions(tiles, target, **rules)
    for solution in solutions:
        verify(solution, tiles, **rules)
    shapes = [slow.shape_of(solution.expression) for solution in solutions]
    assert sorted(shapes) == sorted(slow.solution_shapes(tiles, target, **rules))


@pytest.mark.parametrize(
    ("tiles", "target", "count"),
    [
        ([50, 8, 3, 7, 2, 10], 556, 19),
        ([8, 7, 2, 10, 10, 6], 982, 3),
        ([100, 75, 50, 25, 6, 3], 952, 2),
        ([100, 75, 50, 25, 6, 3], 340, 0),
    ],
)
def test_published_counts(tiles, target, count):
    assert len(numbers.solutions(tiles, target)) == count


@given(st.lists(st.integers(1, 9), min_size=1, max_size=5), st.integers(1, 40), st.booleans())
@settings(max_examples=80)
def test_each_distinct_solution_comes_once(tiles, target, use_all):
    assert_same_as_slow(tiles, target, use_all=use_all)


@given(st.lists(st.integers(1, 9), min_size=2, max_size=5), st.integers(1, 24))
@settings(max_examples=25)
def test_each_distinct_solution_comes_once_with_fractions(tiles, target):
    assert_same_as_slow(tiles, target, open_arithmetic=True)


@pytest.mark.parametrize(
    ("tiles", "target"), [([100, 9, 5, 5, 1, 1], 102), ([2, 2, 2, 3, 3, 3, 3], 50)]
)
def test_each_distinct_solution_comes_once_from_larger_selections(tiles, target):
    assert_same_as_slow(tiles, target)


@pytest.mark.parametrize(
    ("tiles", "target", "only"),
    [
        ([7, 1], 7, "7"),
        ([10, 5], 5, "5"),
        ([9, 3], 3, "3"),
        ([100, 7, 7], 100, "100"),
        ([100, 10, 5], 105, "100 + 5"),
    ],
)
def test_steps_that_achieve_nothing_are_dropped(tiles, target, only):
    assert [each.expression for each in numbers.solutions(tiles, target)] == [only]


def test_idle_steps_are_allowed_when_every_tile_must_be_used():
    assert {each.expression for each in numbers.solutions([7, 1], 7, use_all=True)} == {
        "7 * 1",
        "7 / 1",
    }


@pytest.mark.parametrize(
    ("tiles", "target", "easiest"),
    [
        ([50, 8, 3, 7, 2, 10], 556, "50 * 10 + 8 * 7"),
        ([100, 75, 50, 25, 6, 3], 952, "75 * 6 / 50 * (100 + 3) + 25"),  # never passes 1,000
        ([100, 9, 5, 5, 1, 1], 102, "100 + 1 + 1"),
        ([25, 7, 4], 700, "25 * 4 * 7"),
    ],
)
def test_the_easiest_comes_first_in_its_easiest_order(tiles, target, easiest):
    assert numbers.solutions(tiles, target)[0].expression == easiest


@pytest.mark.parametrize(
    ("tiles", "target"), [([100, 9, 7, 6, 3], 107), ([75, 25, 6, 4, 2], 36), ([8, 8, 5, 1], 4)]
)
def test_no_way_of_writing_a_solution_is_easier(tiles, target):
    written = [each.expression for each in numbers.solutions(tiles, target, use_all=True)]
    efforts = {slow.shape_of(each): slow.effort_of(each) for each in written}
    assert efforts
    assert efforts == pytest.approx(slow.least_efforts(tiles, target))


@given(
    st.lists(st.integers(1, 12), min_size=1, max_size=6),
    st.integers(1, 12),
    st.booleans(),
    st.booleans(),
)
@settings(max_examples=120)
def test_a_list_is_refused_exactly_when_it_is_past_the_limit(tiles, target, use_all, is_open):
    puzzle = read_puzzle(tiles, target, use_all, is_open)
    one_by_one = SumSearch(puzzle)
    run_to_end(one_by_one)
    whole = one_by_one.solutions()
    with patch.object(tally, "_BATCH", 200):
        just_enough = SumSearch(puzzle, len(whole))
        just_enough.list_all()
        assert just_enough.solutions() == whole
        if whole:
            with pytest.raises(InputError, match="more than"):
                SumSearch(puzzle, len(whole) - 1).list_all()


def test_a_list_past_the_limit_is_refused_before_any_of_it_is_written(monkeypatch):
    monkeypatch.setattr(
        "workings.numbers.solver.search.arrange", lambda *_: pytest.fail("it was written")
    )
    with pytest.raises(InputError, match="more than 500,000 solutions"):
        numbers.solutions(range(1, 9), 24, use_all=True, open_arithmetic=True)


def test_a_list_that_would_be_cut_short_is_refused(monkeypatch):
    monkeypatch.setattr(numbers, "MAX_SOLUTIONS", 18)
    with pytest.raises(InputError, match="more than 18 solutions"):
        numbers.solutions([50, 8, 3, 7, 2, 10], 556)
    monkeypatch.setattr(numbers, "MAX_SOLUTIONS", 19)
    assert len(numbers.solutions([50, 8, 3, 7, 2, 10], 556)) == 19
