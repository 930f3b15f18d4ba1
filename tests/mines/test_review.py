from random import Random

import pytest

from benchmarks.solvers.mines.game import Game, random_mines
from tests.support.mines_positions import GAMES
from workings import mines as solver
from workings.mines.rules.generator_search import run_steps
from workings.mines.rules.position import Grid
from workings.mines.rules.replay import Replay, cells_at
from workings.mines.tutor.review import judge_moves


def judged(width, height, mines, moves, deductions=False):
    grid = Grid(width, height)
    replay = Replay(grid, cells_at(grid, mines))
    return run_steps(judge_moves(replay, [cells_at(grid, each) for each in moves], deductions))


def gambles(*game):
    return [
        (each.move, each.square, round(each.risk, 3), round(each.least_risk, 3), each.fatal)
        for each in judged(*game)
    ]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["name"])
def test_the_server_plays_by_the_same_rules_as_the_page(game):
    grid = Grid(game["width"], game["height"])
    replay = Replay(grid, cells_at(grid, game["mines"]))
    for move in game["moves"]:
        replay.uncover(cells_at(grid, move))
    assert replay.position().rows() == game["rows"]


def test_certain_moves_are_no_gamble():
    assert gambles(3, 2, [4], [[0], [2], [3, 5]]) == []


def test_a_needless_guess_and_then_bad_luck():
    assert gambles(3, 2, [4], [[0], [3]]) == [(1, (1, 0), 0.333, 0, False)]
    assert gambles(2, 2, [3], [[0], [1], [3]]) == [
        (1, (0, 1), 0.333, 0.333, False),
        (2, (1, 1), 0.5, 0.5, True),
    ]


def test_a_fatal_clearing_is_blamed_on_its_mine():
    assert gambles(4, 1, [0], [[2], [0]])[0][1:3] == ((0, 0), 1)
    assert gambles(2, 2, [3], [[0], [1, 3]]) == [(1, (1, 1), 0.333, 0.333, True)]


def test_a_pattern_is_named_whether_it_was_found_or_missed():
    found = judged(3, 2, [4], [[0], [1], [5], [2], [3]], deductions=True)
    assert (found[1].move, found[1].risk, found[1].pattern) == (2, 0, "1-1")
    assert judged(3, 2, [4], [[0], [1], [2], [4]])[-1].pattern == "1-1"
    assert judged(4, 1, [0], [[2], [0]])[0].pattern == "one-number"


@pytest.mark.parametrize("deductions", [False, True])
def test_the_guesses_are_just_the_moves_that_had_a_risk(deductions):
    for seed in range(30):
        mined, random = random_mines(8, 8, 13, (0, 0), seed), Random(seed)
        game, moves, expected = Game(8, 8, mined), [[0]], []
        game.uncover([(0, 0)])
        while not game.won:
            risks = solver.probabilities(game.rows(), 13)
            safe = [(r, c) for r in range(8) for c in range(8) if game.shown[r][c] == "?"]
            row, column = random.choice([square for square in safe if square not in mined])
            expected += [(len(moves), (row, column))] * (risks[row][column] > 0)
            moves.append([8 * row + column])
            game.uncover([(row, column)])
        found = judged(8, 8, [8 * row + column for row, column in mined], moves, deductions)
        assert [(each.move, each.square) for each in found if each.risk] == expected
        assert all(each.pattern for each in found if each.least_risk == 0)


def test_a_race_is_judged_past_its_mines_and_they_count_as_known():
    def in_a_race(width, height, mines, moves):
        grid = Grid(width, height)
        replay, cells = Replay(grid, cells_at(grid, mines)), [cells_at(grid, [at]) for at in moves]
        return [
            (each.move, each.fatal) for each in run_steps(judge_moves(replay, cells, race=True))
        ]

    assert in_a_race(2, 2, [3], [0, 3, 1, 2]) == [(1, True)]
    for seed in range(10):
        mined = [8 * row + column for row, column in random_mines(8, 8, 13, (0, 0), seed)]
        moves = [0, *Random(seed).sample(range(1, 64), 63)]
        hits = [number for number, is_fatal in in_a_race(8, 8, mined, moves) if is_fatal]
        assert hits == [number for number, place in enumerate(moves) if place in mined]
