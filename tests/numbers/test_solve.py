from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.checkers.numbers import verify
from tests.support.samples import broadcast
from tests.support.twins import numbers as slow
from workings import numbers
from workings.countdown.stock import every_selection

any_tile = st.one_of(st.integers(1, 10), st.sampled_from([25, 100, 4096, 8192, 9973, 10_000]))
any_target = st.one_of(st.integers(1, 30), st.integers(100, 999), st.integers(1, 1_000_000))


def assert_as_good_as_slow(tiles, targets, use_all=False, open_arithmetic=False):
    needed = slow.tiles_needed(tiles, use_all, open_arithmetic)
    for target in targets:
        solution = numbers.solve(tiles, target, use_all, open_arithmetic)
        used = verify(solution, tiles, use_all, open_arithmetic)
        best = min((abs(value - target), size) for value, size in needed.items())
        assert (abs(solution.value - target), used) == best


@given(st.lists(any_tile, min_size=1, max_size=6), st.lists(any_target, min_size=4), st.booleans())
@settings(max_examples=60)
def test_it_is_as_near_as_the_slow_solver_with_as_few_tiles(tiles, targets, use_all):
    assert_as_good_as_slow(tiles, targets, use_all)


@given(st.lists(any_tile, min_size=1, max_size=5), st.lists(any_target, min_size=4), st.booleans())
@settings(max_examples=40)
def test_open_arithmetic_loses_nothing_by_never_going_negative(tiles, targets, use_all):
    assert_as_good_as_slow(tiles, targets, use_all, open_arithmetic=True)


@pytest.mark.parametrize(
    ("tiles", "open_arithmetic"),
    [
        ([100, 25, 7, 7, 3, 3, 1], False),
        ([1, 1, 2, 2, 2, 7, 7, 7], False),
        ([10_000] * 5 + [9999] * 3, False),
        ([8192] * 7 + [4096], True),
        ([10_000] * 6 + [9973], True),
    ],
)
@pytest.mark.parametrize("use_all", [False, True])
def test_seven_and_eight_tiles_are_exact_past_64_bits(tiles, use_all, open_arithmetic):
    random = Random(1)
    targets = [random.randint(1, 10**digits) for digits in (1, 2, 3, 4, 5, 6, 6) for _ in range(3)]
    assert_as_good_as_slow(tiles, targets, use_all, open_arithmetic)


def test_small_targets_among_crowds_of_fractions():
    assert_as_good_as_slow([930, 797, 735, 672, 205], range(1, 25), True, open_arithmetic=True)


@pytest.mark.parametrize("round_", broadcast("numbers"), ids=lambda each: str(each["target"]))
def test_broadcast_rounds(round_):
    solution = numbers.solve(round_["tiles"], round_["target"])
    assert abs(solution.value - round_["target"]) == round_["away"]
    assert verify(solution, round_["tiles"]) == round_["fewest_tiles"]


def test_a_random_target_for_every_selection_checks_out():
    random = Random(2)
    for tiles in every_selection():
        target = random.randint(101, 999)
        solution = numbers.solve(tiles, target)
        verify(solution, tiles)
        nearest = min(abs(value - target) for value in numbers.reachable(tiles) or [-1000])
        # The nearest may lie outside the three-figure targets.
        assert abs(solution.value - target) == nearest or not 100 <= solution.value <= 999


@pytest.mark.parametrize(
    ("tiles", "target", "rules", "expression"),
    [
        ([12, 1, 2], 4, {}, "12 / (2 + 1)"),
        ([5, 5, 5, 5], 24, {"use_all": True}, "5 * 5 - 5 / 5"),
        ([3, 3, 8, 8], 24, {"use_all": True, "open_arithmetic": True}, "8 / (3 - 8 / 3)"),
        ([100, 3], 100, {}, "100"),
        ([7], 1_000_000, {}, "7"),
    ],
)
def test_known_answers(tiles, target, rules, expression):
    assert numbers.solve(tiles, target, **rules).expression == expression


def test_eight_ones_make_sixteen():
    solution = numbers.solve([1] * 8, 16)
    assert (solution.value, verify(solution, [1] * 8)) == (16, 8)
    assert "(1 + 1 + 1 + 1) * (1 + 1 + 1 + 1)" in [
        each.expression.replace("1 + 1 + (1 + 1)", "1 + 1 + 1 + 1")
        for each in numbers.solutions([1] * 8, 16)
    ]


def test_fractions_need_open_arithmetic():
    assert numbers.solve([3, 3, 8, 8], 24, use_all=True).value != 24


def test_zero_can_use_tiles_up_only_in_open_arithmetic():
    tiles = [9973, 9973, 7919, 6007]
    assert numbers.solve(tiles, 6007, use_all=True, open_arithmetic=True).value == 6007
    assert numbers.solve(tiles, 6007, use_all=True).value != 6007


def test_the_nearest_is_given_when_there_is_no_exact_answer():
    assert numbers.solve([100, 75, 50, 25, 6, 3], 340).value == 341


@given(st.permutations([50, 8, 3, 7, 2, 10]), st.integers(101, 1500))
def test_the_order_of_the_tiles_makes_no_difference(tiles, target):
    assert numbers.solve(tiles, target) == numbers.solve(sorted(tiles), target)
