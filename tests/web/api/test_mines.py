"""The Mines game's requests."""

from base64 import b64encode

import pytest

from benchmarks.solvers.mines.game import Game
from tests.support.browser import Browser, new_services
from tests.support.twins import mines as slow
from workings import InputError, mines
from workings.web.api.mines import GAME


def search(kind, **fields):
    browser = Browser()
    browser.send("start", search={"kind": f"mines.{kind}", **fields})
    reply = browser.read()[-1]
    return reply["snapshot"]["result"] if reply["type"] == "progress" else reply["message"]


def test_a_hint():
    hint = search("hint", rows=["1?1"], total=1, near=[0, 2])
    assert (hint["flag"], hint["evidence"]) == ([[0, 1]], [[0, 2]])


def test_odds_are_rounded_but_never_to_a_certainty():
    risks = search("odds", rows=["0" + "?" * 199] + ["?" * 200] * 199, total=1)["risks"]
    assert risks[0][:3] == [None, 0, 0.0001]


@pytest.mark.parametrize(("rows", "must"), [(["1?", "??"], True), (["1??", "???"], False)])
def test_must_i_guess_says_nothing_more(rows, must):
    assert search("must_guess", rows=rows, total=1) == {"must_guess": must, "exact": True}


def test_a_deal():
    assert len(search("deal", width=9, height=9, total=10, first=[0, 0], no_guess=True)) == 10


def test_a_review_of_an_imported_position_judges_its_first_move_too():
    (gamble,) = search("review", width=2, height=2, mines=[3], opened=[0], moves=[[3]])
    assert (gamble["move"], gamble["square"], gamble["fatal"]) == (0, [1, 1], True)


def test_a_file_without_mines_is_given_some_that_fit():
    file = search("file", data=b64encode(b"4x2x2\n1HH1\nHHHH").decode())
    assert file["laid_at_random"]
    assert set(map(tuple, file["mines"])) in slow.layouts(file["rows"], 2)


@pytest.mark.parametrize(
    ("kind", "fields", "message"),
    [
        ("hint", {"rows": ["1?"], "total": 1, "near": [5, 0]}, "row must be"),
        ("odds", {"rows": ["2?"], "total": 1}, "The 2 at row 1, column 1"),
        ("review", {"width": 2, "height": 2, "mines": [4], "moves": []}, "row must be"),
        ("review", {"width": 2, "height": 1, "mines": [1], "opened": [1], "moves": []}, "mined"),
        ("daily", {"day": "9999-01-01"}, "hasn’t begun"),
        ("file", {"data": b64encode(b"1x1x1\nM").decode()}, "all mines"),
    ],
)
def test_a_bad_request_is_named(kind, fields, message):
    assert message in search(kind, **fields)


def test_a_days_board_never_changes_and_logic_alone_clears_it():
    board, next_board = (search("daily", day=day) for day in ("2024-02-28", "2024-02-29"))
    assert (board["start"], board["mines"][:5]) == (51, [0, 6, 10, 12, 17])
    assert board["mines"] != next_board["mines"]
    width = board["width"]
    game = Game(width, board["height"], {divmod(place, width) for place in board["mines"]})
    game.uncover([divmod(board["start"], width)])
    while "".join(game.rows()).count("?") > len(game.mines):
        risks = mines.probabilities(game.rows(), len(game.mines))
        moves = mines.best_moves(game.rows(), len(game.mines))
        assert {risks[row][column] for row, column in moves} == {0}
        game.uncover(moves)


@pytest.mark.parametrize(
    ("query", "title", "description"),
    [
        ({"level": "Expert"}, "Play Expert Mines", "30 × 16 with 99 mines,"),
        ({"level": "2x2x1"}, "Play custom Mines", "2 × 2 with 1 mine,"),
        ({"board": "9x9x10"}, "Can you clear this Beginner Mines board?", "9 × 9 with 10 mines."),
        ({"replay": "9x9x10"}, "Watch this game of Beginner Mines", "9 × 9 with 10 mines."),
        ({"daily": "today"}, "Today’s Mines board", "12 × 11 with 28 mines,"),
        ({"daily": "2024-02-09"}, "Daily Mines, 9 February 2024", "12 × 11 with 28 mines,"),
    ],
)
def test_a_link_unfurls(query, title, description):
    preview = GAME.preview(query, new_services())
    assert (preview.title, preview.description[: len(description)]) == (title, description)


def test_a_link_to_no_board_does_not():
    assert GAME.preview({"level": "hard"}, new_services()) is None
    with pytest.raises(InputError, match="width must be"):
        GAME.preview({"board": "999x9x1"}, new_services())
