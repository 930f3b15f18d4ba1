from dataclasses import replace
from random import Random

import pytest

from tests.support.checkers.lesson import can_be_made_in_reach, is_in_reach, steps_of, verify_lesson
from workings import InputError, numbers
from workings.countdown.drawing import draw_numbers


def away(answer, target):
    return abs(answer.value - target)


def test_every_lesson_is_true_as_near_as_can_be_and_in_reach_if_any_method_is():
    random, techniques = Random(2), set()
    for board in (draw_numbers(None, random) for _ in range(300)):
        tiles, target = board.tiles, board.target
        lesson = numbers.explain(tiles, target)
        verify_lesson(lesson, tiles)
        assert away(lesson, target) == away(numbers.solve(tiles, target), target)
        assert ("Nobody could" in lesson.pages[0]) == (lesson.value != target)
        is_reached = all(is_in_reach(*step) for step in steps_of(lesson.expression))
        assert is_reached or not can_be_made_in_reach(tiles, target), lesson
        techniques.add(lesson.technique)
    assert len(techniques) >= 8


@pytest.mark.parametrize("open_arithmetic", [False, True])
@pytest.mark.parametrize("use_all", [False, True])
def test_free_play_has_a_true_lesson_too(use_all, open_arithmetic):
    random = Random(3)
    puzzles = [([7], 7), ([7], 9), ([1, 1], 1), ([3, 3, 8, 8], 24), ([10_000] * 4, 1_000_000)]
    for _ in range(60):
        most = random.choice((3, 12, 100, 10_000))
        tiles = [random.randint(1, most) for _ in range(random.randint(1, 6))]
        puzzles.append((tiles, random.randint(1, random.choice((5, 100, 1000, 1_000_000)))))
    for tiles, target in [*puzzles, ([1, 2, 3, 4, 5, 6, 7, 8], 4321)]:
        rules = use_all, open_arithmetic
        lesson = numbers.explain(tiles, target, *rules)
        verify_lesson(lesson, tiles, *rules)
        assert away(lesson, target) == away(numbers.solve(tiles, target, *rules), target)


@pytest.mark.parametrize(
    ("tiles", "target", "technique", "expression"),
    [
        ("100 50 7", 157, "adding up", "100 + 50 + 7"),
        ("100 9 5 1", 895, "multiply and adjust", "100 * 9 - 5"),
        ("75 7 1 4", 604, "make the multiplier", "75 * (7 + 1) + 4"),
        ("75 8 3", 624, "split multiplication", "(75 + 3) * 8"),
        ("100 10 3 1 1", 359, "product of two sums", "(100 - 10) * (3 + 1) - 1"),
        ("100 7 9 8", 772, "two products", "100 * 7 + 9 * 8"),
        ("25 9 3", 102, "factors", "(25 + 9) * 3"),
        ("25 9 10 7", 347, "factors nearby", "(25 + 9) * 10 + 7"),
        ("100 75 25 4", 304, "large into small", "100 * (75 / 25) + 4"),
        ("100 9 2 2", 451, "overshoot and divide", "(100 * 9 + 2) / 2"),
    ],
)
def test_each_technique_is_named(tiles, target, technique, expression):
    lesson = numbers.explain(tiles, target)
    assert (lesson.technique, lesson.expression) == (technique, expression)


def test_a_split_multiplication_starts_from_the_plain_product():
    lesson = numbers.explain("75 8 3", 624)
    assert lesson.pages[1] == "Try 75 × 8 = 600, which is 24 short."
    assert [marks.lit for marks in lesson.marks[:4]] == [["75"], ["75", "8"], ["75", "8"], ["3"]]
    assert [marks.aim for marks in lesson.marks[:2]] == [624, 24]


@pytest.mark.parametrize(
    ("tiles", "target", "use_all", "said"),
    [
        ("5 5 7", 7, True, "by 1 changes nothing, so it uses up tiles"),
        ("24 3", 24, True, "no way to it that uses them all"),
        ("1 1 2 2 3 3", 81, False, "you need to make 9 twice"),
        ("1 1 2 2 3 3", 999, False, "That makes 81, and nothing comes nearer"),
        ("50 25 100 3 1 10", 938, False, "Make 72 to take away at the end: 50 − 3 = 47"),
    ],
)
def test_an_odd_round_is_told_in_plain_words(tiles, target, use_all, said):
    assert said in " ".join(numbers.explain(tiles, target, use_all).pages)


def test_a_method_beyond_anybody_is_given_with_one_to_settle_for():
    lesson = numbers.explain("100 75 50 25 6 5", 939)
    assert (lesson.value, lesson.within_reach) == (939, False)
    assert "beyond almost anybody’s head" in lesson.pages[0]
    assert "settle for 940" in lesson.pages[-1]


@pytest.mark.parametrize(
    ("method", "target", "opening", "expression"),
    [
        ("75x8=600 600+9=609", 611, "Keep all of it", "75 * 8 + 9 + 2"),
        ("75x8+9", 603, "Go back to 75 × 8 = 600", "75 * 8 + 3"),
        ("75x8+9+3+2", 624, "Go back to 75 × 8 = 600", "(75 + 3) * 8"),
        ("75x8+3", 603, "can’t be beaten", "75 * 8 + 3"),
        ("9x8", 603, "Get close", "75 * 8 + 3"),
    ],
)
def test_it_starts_from_a_method_that_was_close(method, target, opening, expression):
    lesson = numbers.explain("75 9 8 3 2", target, method=method)
    assert opening in lesson.pages[0]
    assert lesson.expression == expression


@pytest.mark.parametrize(
    ("method", "is_open", "why"),
    [
        ("75x8=601", False, "needs mending. Step 1: 75 × 8 = 600, not 601."),
        ("75 x (8", False, "a bracket is never closed"),
        ("75 x 7", False, "7 isn’t one of the tiles"),
        ("75^2", False, "Powers"),
        ("3 / 2", True, "ends on a fraction"),
        ("9 / 2 x 8", True, "positive whole numbers"),
    ],
)
def test_it_says_why_it_cannot_start_from_a_method(method, is_open, why):
    tiles = [75, 9, 8, 3, 2]
    lesson = numbers.explain(tiles, 603, open_arithmetic=is_open, method=method)
    assert why in lesson.pages[0]
    assert lesson.pages[1:] == numbers.explain(tiles, 603, False, is_open, method=" ").pages
    verify_lesson(lesson, tiles, open_arithmetic=is_open)


def test_whatever_a_player_came_near_with_the_lesson_is_true():
    random, kept = Random(4), 0
    for board in (draw_numbers(None, random) for _ in range(100)):
        near = numbers.explain(board.tiles, board.target + random.choice((-7, -3, -1, 1, 2, 9)))
        lesson = numbers.explain(board.tiles, board.target, method="\n".join(near.steps))
        verify_lesson(lesson, board.tiles)
        assert away(lesson, board.target) <= away(near, board.target)
        kept += "nearly there" in "".join(lesson.pages)
    assert kept > 25


def test_bad_input_is_refused_as_solve_refuses_it():
    with pytest.raises(InputError, match="no tiles"):
        numbers.explain([], 5)
    with pytest.raises(InputError, match="method must be text"):
        numbers.explain([5], 5, method=None)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("= 600", "= 601"), ("24 short", "24 over"), ("and 675", "and 650"), ("75 + 3 = 78", "78")],
)
def test_the_checker_notices_a_false_page(right, wrong):
    lesson = numbers.explain("75 8 3", 624)
    spoilt = replace(lesson, pages=[page.replace(right, wrong) for page in lesson.pages])
    with pytest.raises(AssertionError):
        verify_lesson(spoilt, [75, 8, 3])
