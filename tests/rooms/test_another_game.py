"""A room knows no game: one that the site has never heard of is played through the socket."""

import pytest
from msgspec import Struct, field

from tests.rooms.guests import Guest, Process
from tests.support.browser import Browser
from workings.core.errors import InputError
from workings.core.room_game import RoomGame, Tagged
from workings.rooms.hub import OUTAGE_GRACE_SECONDS
from workings.store.rooms import ROOMS
from workings.web.api import ROOM_GAMES

DAY = 24 * 3600


class Terms(Struct):
    seconds: int = 20


class Bid(Tagged):
    pounds: int


class Done(Tagged):
    """Countdown has a move of this name too, which anyone may make."""


class Lot(Struct):
    closes_at: float | None
    bids: dict[int, int] = field(default_factory=dict)


class Shown(Struct):
    bidders: list[int]
    winner: int | None


class Auction(RoomGame):
    """Sealed bids, until the time is up or the host says so."""

    name = page = "auction"
    setup_type, state_type, move_type, view_type, own_type = Terms, Lot, Bid | Done, Shown, int
    lasts_days, fewest_players, most_players = 30, 1, 2

    def start(self, setup, players, now, random):
        return Lot(now + setup.seconds)

    def permission(self, state, move, now):
        return "host" if isinstance(move, Done) else "anyone"

    def play(self, state, player, move, now, random):
        if self.is_over(state):
            raise InputError("Sold.")
        if isinstance(move, Bid):
            state.bids[player] = move.pounds
        else:
            state.closes_at = None

    def keep_time(self, state, away, now, random):
        if state.closes_at and state.closes_at <= now:
            state.closes_at = None

    def next_due(self, state):
        return state.closes_at

    def postpone(self, state, until):
        state.closes_at = state.closes_at and max(state.closes_at, until)

    def is_over(self, state):
        return state.closes_at is None

    def view(self, state):
        winner = max(state.bids, key=state.bids.get, default=None)
        return Shown(list(state.bids), winner if self.is_over(state) else None)

    def own_view(self, state, player):
        return state.bids.get(player, 0)


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    monkeypatch.setitem(ROOM_GAMES, "auction", Auction())


def create(process, **fields):
    return Browser(process.services).ask("room.create", token="a" * 22, **fields)


def test_it_is_created_joined_timed_and_kept_across_a_restart(process, sqlite):
    code = create(process, game="auction", setup={"seconds": 15})["code"]
    ann = Guest(process, code, "Ann")
    assert (ann.room["setup"], ann.move("start")) == ({"seconds": 15}, {})
    bob, watcher = Guest(process, code, "Bob"), Guest(process, code)
    assert "has its 2 players" in watcher.move("join", name="Cy")
    assert [ann.move("bid", pounds=5), bob.move("bid", pounds=7)] == [{}, {}]
    assert [each.news["yours"] for each in (ann, bob, watcher)] == [5, 7, 0]
    assert watcher.room["game"] == {"bidders": [1, 2], "winner": None}
    assert bob.move("done") == "Only the host can do that."
    assert "move can’t be read" in bob.move("buzz")

    process.clock.now += 30
    restarted = Process(sqlite, process.clock)
    ann.connect(restarted)
    assert (ann.news["yours"], ann.move("bid", pounds=9)) == (5, {})
    restarted.wait(OUTAGE_GRACE_SECONDS + 1)
    assert (ann.room["game"]["winner"], ann.move("bid", pounds=1)) == (1, "Sold.")

    assert [ann.move("choose", setup={"seconds": 3}), ann.move("start")] == [{}, {}]
    assert "Too late" in ann.move("bid", turn="1.1", pounds=1)
    assert (ann.room["turn"], ann.news["yours"]) == ("2.1", 0)


def test_each_game_says_how_long_its_rooms_last(process):
    codes = [create(process, **fields)["code"] for fields in ({}, {"game": "auction"})]
    found = []
    for days in (0.9, 29, 0.2):
        process.clock.now += days * DAY
        found.append([Guest(process, code).room is not None for code in codes])
    assert found == [[True, True], [False, True], [False, False]]


def test_an_unknown_game_or_set_up_is_refused(process):
    assert "No game called “chess”" in create(process, game="chess")["message"]
    assert create(process, game="auction", setup={"seconds": "few"})["code"] == "bad_message"


@pytest.mark.parametrize("header", ['{"format":3,"game":"auction"}', '{"format":2,"game":"go"}'])
def test_a_room_from_a_newer_release_is_left_alone(process, sqlite, header):
    guest = Guest(process, create(process, game="auction")["code"])
    with sqlite.writing() as connection:
        connection.execute(ROOMS.update().values(state=header, version=2))
    assert "newer Workings" in guest.move("join", name="Ann")
    assert list(process.services.rooms.all(process.clock.now)) == []
