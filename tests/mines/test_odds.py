import math
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
import pytest
from hypothesis import given

from benchmarks.solvers.mines.game import neighbours
from tests.support.mines_positions import RECORDED, rows_showing, small_positions, tangled
from tests.support.twins import mines as slow
from workings import InputError, mines
from workings.mines.counting.odds import find_odds
from workings.mines.counting.quick import quick_risks
from workings.mines.dealing.layouts import random_layout
from workings.mines.rules.generator_search import run_steps
from workings.mines.rules.position import Grid, Position, read_position


def test_the_recorded_positions():
    assert len(RECORDED) == 200
    for position in RECORDED:
        found = mines.probabilities(position["rows"], position["mines"])
        expected = np.array(position["probabilities"], float)
        np.testing.assert_allclose(found, expected, rtol=0, atol=1e-8, err_msg=position["id"])


@given(small_positions(flag_rate=0.1))
def test_odds_equal_brute_force_whatever_is_flagged(position):
    found = mines.probabilities(*position)
    for (row, column), risk in slow.odds(*position).items():
        assert found[row][column] == (risk if risk in (0, 1) else pytest.approx(float(risk)))
    assert all(math.isnan(found[row][column]) for row, column in slow.numbers(position[0]))


def test_the_quick_count_is_the_usual_one_to_the_last_digit_on_any_thread():
    positions = [read_position(each["rows"], each["mines"]) for each in RECORDED]
    positions = [each for each in positions if each.grid.width <= 30]
    positions.append(Position.of(Grid(3, 2), 2, ["*2?", "12?"]))  # a mine has gone off

    def agrees(position):
        usual = run_steps(find_odds(position)).by_row()
        quick = quick_risks(position, np.copy)
        return None if quick is None else np.array_equal(quick, usual, equal_nan=True)

    with ThreadPoolExecutor(4) as threads:
        verdicts = Counter(threads.map(agrees, positions))
    assert verdicts[False] == 0
    assert verdicts[True] > 0.9 * len(positions)


def test_a_board_whose_counts_overflow_a_float():
    random, squares = Random(1), list(neighbours(200, 200))
    mined = set(random.sample(squares, 8000))
    opened = {(r, c) for r, c in squares if r % 5 == c % 5 == 2} - mined
    risks = np.array(mines.probabilities(rows_showing(200, 200, mined, opened), 8000))
    assert np.nansum(risks) == pytest.approx(8000)
    assert all(risks[square] > 0 for square in mined)


def test_a_total_far_from_the_likeliest():
    rows = [row * 40 for row in ("????", "?1??", "??1?", "????")] * 40
    assert np.nansum(mines.probabilities(rows, 4480)) == pytest.approx(4480)


@pytest.mark.parametrize("rows", ["1?\n??", "1?\r\n??\r\n", [" 1? ", "?f\n"], ("1?", "F?")])
def test_rows_as_they_may_come(rows):
    assert mines.probabilities(rows, np.int64(1))[1] == pytest.approx([1 / 3, 1 / 3])


@pytest.mark.parametrize("function", [mines.probabilities, mines.best_moves, mines.hint])
@pytest.mark.parametrize(
    ("rows", "total", "message"),
    [
        (["1??", "??"], 1, "Row 2 has 2 squares, but row 1 has 3"),
        (["1??", "?"], 1, "Row 2 has 1 square, but"),
        (["1?", "?9"], 1, "“9” at row 2, column 2"),
        (["1?", "?#"], 1, "“#” at row 2, column 2"),
        (["1?", "\ud800?"], 1, "at row 2, column 1 isn’t"),
        (["??", "??##??", ""], 1, "“#” at row 2, column 3"),
        (["??", "?", "???"], 1, "Row 2 has 1 square, but"),
        ([], 1, "no rows"),
        ([""], 0, "width"),
        (None, 1, "list of rows"),
        ([1, 2], 1, "list of rows"),
        (["?" * 201], 1, "from 1 to 200"),
        (["4?", "??"], 3, "The 4 at row 1, column 1 has too few covered squares"),
        (["0?1"], 1, "The 1 at row 1, column 3 contradicts"),
        (["1?", "2?"], 2, "at row ., column 1 contradicts"),
        (["1?", "??"], 0, "can’t be 0: the numbers need at least 1"),
        (["1?", "??"], 2, "can’t be 2: there is room for at most 1"),
        (["1?", "??"], -1, "whole number"),
        (["1?", "??"], 1.5, "whole number"),
        (["1?", "??"], True, "whole number"),
    ],
)
def test_a_bad_position_is_told_where(function, rows, total, message):
    with pytest.raises(InputError, match=message):
        function(rows, total)


def test_a_tangled_position_has_no_exact_odds_but_no_false_safe_square():
    rows, mined = tangled()
    with pytest.raises(InputError, match="too tangled"):
        mines.probabilities(rows, len(mined))
    position = read_position(rows, len(mined))
    odds = run_steps(find_odds(position))
    assert not odds.exact
    assert mined.isdisjoint(position.grid.squares(odds.cells_with_risk(0)))
    assert mined.issuperset(position.grid.squares(odds.cells_with_risk(1)))


def test_random_layouts_are_all_as_likely():
    rows, random = ["1???2?", "??????", "???1??"], Random(1)
    position, every = read_position(rows, 4), slow.layouts(rows, 4)
    odds = run_steps(find_odds(position))
    draws = (position.grid.squares(random_layout(odds, random)) for _ in range(20 * len(every)))
    counts = Counter(map(frozenset, draws))
    assert counts.keys() == set(every)
    chi_squared = sum((count - 20) ** 2 / 20 for count in counts.values())
    assert chi_squared < len(every) + 4 * math.sqrt(2 * len(every))


def test_the_numbers_that_a_refusal_names_do_clash_and_none_is_spare():
    random, named = Random(1), 0
    for _ in range(200):
        rows = ["".join(random.choices("?????1122", k=4)) for _ in range(3)]
        try:
            mines.probabilities(rows, 4)
        except InputError as error:
            if "No layout of mines fits" in str(error):
                places = re.findall(r"row (\d), column (\d)", str(error))
                clash = {(int(row) - 1, int(column) - 1) for row, column in places}
                assert not slow.can_be_met(rows, clash)
                assert all(slow.can_be_met(rows, clash - {spare}) for spare in clash)
                named += 1
    assert named > 20
