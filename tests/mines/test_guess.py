from dataclasses import replace

import pytest
from hypothesis import given, settings

from benchmarks.solvers.mines.game import Game, random_mines
from tests.support.mines_positions import RECORDED, rows_showing, small_positions
from tests.support.twins import mines as slow
from workings import mines
from workings.mines.counting.odds import find_odds
from workings.mines.guessing.guess import Why, choose_guess, prospects_of
from workings.mines.rules.generator_search import run_steps
from workings.mines.rules.position import read_position


@settings(max_examples=400)
@given(small_positions(most_covered=9))
def test_the_moves_are_every_safe_square_or_else_the_guess_that_wins_most(position):
    odds, moves = slow.odds(*position), mines.best_moves(*position)
    safe = [square for square, risk in odds.items() if risk == 0]
    if safe or set(odds.values()) == {1}:
        assert moves == safe
    else:
        wins, (guess,) = slow.wins_from(*position), moves
        assert wins[guess] == max(wins.values())


@settings(max_examples=300)
@given(small_positions(most_covered=8))
def test_any_guess_is_weighed_by_perfect_play_and_by_what_it_leads_to(position):
    risks = slow.odds(*position)
    if 0 in risks.values() or set(risks.values()) == {1}:
        return
    read, wins = read_position(*position), slow.wins_from(*position)
    odds = run_steps(find_odds(read))
    best = run_steps(choose_guess(odds))
    for square in (square for square, risk in risks.items() if risk < 1):
        ending, glance = (
            run_steps(prospects_of(odds, read.grid.cell(square), replace(best, why=why)))
            for why in (Why.ENDGAME, Why.LOOKAHEAD)
        )
        assert ending.wins == pytest.approx(float(wins[square]))
        assert glance.progress == pytest.approx(float(slow.progress_from(*position, square)))


def test_the_best_guess_is_compared_with_a_square_that_is_pointed_at():
    rows = ["1" + "?" * 9, *["?" * 10] * 9]
    best, hint = mines.hint(rows, 20), mines.hint(rows, 20, about=(1, 1))
    assert (hint.marks[0].ringed, hint.marks[0].outlined) == ([(1, 1)], best.uncover)
    assert hint.pages[0].startswith("The ringed square has a risk of 33.3%, against 19.8% for")
    assert "own choice" in mines.hint(rows, 20, about=best.uncover[0]).pages[0]
    needless = mines.hint(["1??", "???"], 1, about=(0, 1))
    assert (needless.uncover, "no need" in needless.pages[0]) == ([], True)


def test_it_never_guesses_while_a_square_is_safe():
    for position in RECORDED:
        risks = position["probabilities"]
        chosen = [risks[r][c] for r, c in mines.best_moves(position["rows"], position["mines"])]
        if any(0 in row for row in risks):
            assert set(chosen) == {0}
        else:
            assert len(chosen) == 1
            assert chosen[0] < 1


def test_a_coin_toss_that_nothing_can_settle_is_taken_at_once():
    opened = {
        (1, 0),
        (1, 1),
        (2, 0),
        (2, 1),
        (2, 2),
        (2, 3),
        (1, 3),
        (0, 3),
        (3, 0),
        (3, 1),
        (3, 2),
    }
    opened |= {(3, 3), (0, 4), (1, 4), (2, 4), (3, 4)}
    mined = {(0, 0), (0, 2), (1, 2), (4, 0), (4, 1), (4, 2), (4, 3), (4, 4), (4, 5)}
    mined |= {(row, 5) for row in range(4)}
    rows = rows_showing(14, 14, mined, opened)
    hint = mines.hint(rows, 30, flagless=True)
    assert (hint.uncover[0] in [(0, 0), (0, 1)], hint.risk) == (True, pytest.approx(0.5))
    assert hint.pages[1].startswith("Another square is safer, at ")
    assert len(hint.marks[1].ringed) == 1
    assert "a coin toss that no number could settle" in hint.pages[1]


@pytest.mark.parametrize(
    ("size", "games", "least"), [((9, 9, 10), 300, 0.86), ((30, 16, 99), 200, 0.33)]
)
def test_it_wins_about_as_often_as_good_solvers(size, games, least):
    boards = (Game(*size[:2], random_mines(*size, (0, 0), seed)) for seed in range(games))
    assert sum(game.play((0, 0), mines.best_moves) for game in boards) >= least * games
