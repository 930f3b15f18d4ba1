import numpy as np
import pytest

from benchmarks.solvers.mines.game import Game, neighbours
from workings import InputError, mines
from workings.mines.dealing import boards as dealing


def is_solved_by_logic(width, height, mined, first):
    game = Game(width, height, mined)
    game.uncover([first])
    while not game.won:
        risks = np.array(mines.probabilities(game.rows(), len(mined)))
        if not (safe := np.argwhere(risks == 0).tolist()):
            return False
        game.uncover(map(tuple, safe))
    return not game.lost


def test_a_seed_always_gives_the_same_board():
    assert mines.deal(5, 4, 3, seed=7) == {(1, 3), (2, 0), (2, 4)}
    assert len({frozenset(mines.deal(9, 9, 10, seed=seed)) for seed in (-1, 0, 1, None)}) == 4


@pytest.mark.parametrize(
    ("width", "height", "total"), [(9, 9, 80), (2, 2, 3), (1, 1, 0), (200, 200, 9)]
)
def test_the_first_square_is_safe(width, height, total):
    mined = mines.deal(width, height, total, first=(height - 1, 0))
    assert len(mined) == total
    assert mined <= neighbours(width, height).keys() - {(height - 1, 0)}


def test_an_opening_spares_the_squares_round_the_first():
    spared = neighbours(9, 9).keys() - mines.deal(9, 9, 72, opening=True)
    assert spared == {(3, 3), *neighbours(9, 9)[3, 3]}


@pytest.mark.parametrize(
    ("size", "first", "boards"),
    [
        ((9, 9, 10), (0, 0), 30),
        ((30, 16, 99), (3, 3), 30),
        ((32, 16, 150), (8, 31), 10),
        ((9, 9, 40), (4, 4), 10),
        ((100, 100, 2200), (50, 50), 1),
        ((9, 9, 80), (4, 4), 1),
    ],
)
def test_a_no_guess_board_needs_no_guess(size, first, boards):
    for seed in range(boards):
        mined = mines.deal(*size, first=first, seed=seed, no_guess=True)
        assert len(mined) == size[2]
        assert is_solved_by_logic(*size[:2], mined, first)


def test_most_ordinary_boards_do_need_one():
    boards = (mines.deal(30, 16, 99, seed=seed, opening=True) for seed in range(30))
    assert sum(is_solved_by_logic(30, 16, mined, (3, 3)) for mined in boards) < 15


def test_mended_boards_have_no_seams_or_clumps(monkeypatch):
    monkeypatch.setattr(dealing, "_DRAWING_WORK", 0)
    boards = np.zeros((400, 16, 30))
    for seed, board in enumerate(boards):
        for square in mines.deal(30, 16, 99, first=(8, 15), seed=seed, no_guess=True):
            board[square] = 1
    density = 99 / 471
    assert boards[:, :6].mean((0, 1)) == pytest.approx(density, rel=0.2)
    assert boards[:, :, :13].mean((0, 2)) == pytest.approx(density, rel=0.15)
    assert (boards[:, 1:] * boards[:, :-1]).mean() == pytest.approx(density**2, rel=0.1)


def test_it_says_so_when_no_board_can_be_found(monkeypatch):
    monkeypatch.setattr(dealing, "_MOST_WORK", 5_000_000)
    with pytest.raises(InputError, match=r"No 2 × 2 board with 1 mine could be found"):
        mines.deal(2, 2, 1, no_guess=True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"width": 0}, "width must be a whole number from 1 to 200"),
        ({"height": 201}, "height"),
        ({"total": 81}, "from 0 to 80"),
        ({"first": (9, 0)}, "row must be a whole number from 0 to 8"),
        ({"first": 3}, "a row and a column"),
        ({"seed": "x"}, "seed"),
        ({"seed": 10**5000}, "The seed must be .*, not that"),
        ({"total": 73, "opening": True}, "room for only 72 mines"),
        ({"width": 3, "height": 1, "total": 2, "opening": True}, r"only 1 mine\."),
    ],
)
def test_a_bad_order_is_named(arguments, message):
    with pytest.raises(InputError, match=message):
        mines.deal(**{"width": 9, "height": 9, "total": 10} | arguments)
