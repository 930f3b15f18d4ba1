from random import Random

import numpy as np
import pytest

from benchmarks.solvers.mines.game import neighbours
from tests.support.mines_positions import rows_showing
from tests.support.twins import mines as slow
from tests.support.twins.mines_lookahead import LEAST_CHANCE, SlowLookahead
from workings import mines
from workings.mines.counting.odds import find_odds
from workings.mines.guessing import shortlist
from workings.mines.guessing.lookahead import look_ahead, new_lookahead
from workings.mines.guessing.tosses import new_tosses, weigh_tosses
from workings.mines.rules.board import MINE, UNKNOWN, survey
from workings.mines.rules.generator_search import run_steps
from workings.mines.rules.position import read_position


def stuck_position(seed):
    """A small position in which no square is safe."""
    random, squares = Random(seed), list(neighbours(4, 3))
    while True:
        random.shuffle(squares)
        total = random.randint(2, 4)
        rows = rows_showing(4, 3, set(squares[:total]), set(squares[-random.randint(1, 3) :]))
        if 0 not in slow.odds(rows, total).values():
            return rows, total


def ready_to_guess(rows, total):
    position = read_position(rows, total)
    odds = run_steps(find_odds(position))
    odds.board.cells[odds.risks == 1] = MINE
    survey(odds.board, total)
    return odds


@pytest.mark.parametrize(("least_chance", "budget"), [(1.0, 10**6), (LEAST_CHANCE, 1)])
def test_a_verdict_equals_brute_force_however_its_budget_is_cut(least_chance, budget):
    for seed in range(15):
        rows, total = stuck_position(seed)
        odds, twin = ready_to_guess(rows, total), SlowLookahead(rows, total, least_chance)
        board, grid = odds.board, odds.position.grid
        frontier = np.zeros(len(board.cells), bool)
        for square in twin.unknown:
            frontier[grid.cell(square)] = not twin.clues.isdisjoint(twin.around[square])
        blind = np.flatnonzero((board.cells == UNKNOWN) & ~frontier)
        look = new_lookahead(odds.risks, frontier, blind, odds.log_layouts, 0.5)
        for square in twin.unknown:
            while not look_ahead(board, odds.sweep, look, grid.cell(square), least_chance, budget):
                pass
            worth, progress, outcomes, _ = look.verdict.item()
            least, most = twin.worth(twin.every, [square], 1)
            assert least - 1e-9 < worth < most + 1e-9, (rows, total, square)
            assert progress == pytest.approx(twin.progress(square))
            assert outcomes == len(twin.split(twin.every, square))


def test_a_likely_toss_credits_each_square_as_brute_force_does():
    rows, total = ["?????", "24??1", "?2?2?"], 5
    one_side, other_side, wall = (0, 0), (0, 1), {(0, 2), (1, 2)}
    odds, every = ready_to_guess(rows, total), slow.layouts(rows, total)
    grid, tosses = odds.position.grid, new_tosses(len(odds.risks))
    weigh_tosses(odds.board, odds.sweep, odds.risks, odds.log_layouts, 0.5, 10**6, tosses)
    tossed = [mined for mined in every if {one_side, *wall} <= mined and other_side not in mined]
    stake = len(tossed) / (len(every) - len(tossed))
    for square, risk in slow.odds(rows, total).items():
        rise = sum(square in mined for mined in tossed) / len(tossed) - risk
        expected = (stake, 0) if square in {one_side, other_side, *wall} else (0, stake * rise)
        cell = grid.cell(square)
        assert (tosses.relief[cell], tosses.sympathy[cell]) == pytest.approx(expected)


@pytest.mark.parametrize("most_work", [1, 2_000, 5_000])
def test_a_look_that_runs_out_of_work_still_gives_a_guess(monkeypatch, most_work):
    monkeypatch.setattr(shortlist, "_BUDGET", 100)
    monkeypatch.setattr(shortlist, "_MOST_WORK", most_work)
    rows = ["1?1".ljust(30, "?"), *["?" * 30] * 15]
    ((row, column),) = mines.best_moves(rows, 99)
    assert mines.probabilities(rows, 99)[row][column] < 0.1
