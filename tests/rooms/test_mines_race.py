"""A race at Mines, through the socket's requests, on a clock that the test moves."""

import json
from pathlib import Path
from random import Random

import pytest

from benchmarks.solvers.mines.game import Game
from tests.rooms.guests import Guest, Process
from tests.support.browser import Browser
from workings import mines
from workings.core import limits
from workings.mines.race.clicks import RaceBoard, lay_out, write_click
from workings.mines.race.room_game import COUNTDOWN_SECONDS, IDLE_SECONDS, LAST_CALL_SECONDS

SAMPLE = json.loads((Path(__file__).parents[1] / "data" / "mines-race.json").read_text())


class Racer(Guest):
    clicks = 0

    @property
    def race(self):
        return self.room["game"]

    def places(self, mined):
        hidden = self.news["yours"]["hidden"]
        return [place for place, each in enumerate(hidden) if (each == "*") == mined]

    def dig(self, places, ms=10**9):
        reply = self.move("clicks", after=self.clicks, clicks=[[ms, "dig", at] for at in places])
        self.clicks += len(places) if reply == {} else 0
        return reply

    def twin(self):
        twin = Game(9, 9, {divmod(place, 9) for place in self.places(mined=True)})
        twin.uncover([divmod(self.race["start"], 9)])
        return twin

    def safe_left(self):
        shown = self.twin().shown
        return [at for at in self.places(mined=False) if shown[at // 9][at % 9] == "?"]

    def finish(self, ms=10**9):
        assert self.dig(self.safe_left(), ms) == {}

    def standings(self, *fields):
        return [tuple(each[field] for field in fields) for each in self.race["racers"]]


@pytest.fixture
def lobby(process):
    code = Browser(process.services).ask("room.create", token="a" * 22, game="mines")["code"]
    return [Racer(process, code, name) for name in ("Ann", "Bob", "Cy")]


@pytest.fixture
def racers(process, lobby):
    assert lobby[0].move("start") == {}
    process.wait(COUNTDOWN_SECONDS)
    return lobby


def test_clicks_follow_the_same_rules_and_notation_as_the_page():
    assert lay_out(SAMPLE["width"], SAMPLE["height"], SAMPLE["mines"]) == SAMPLE["hidden"]
    board = RaceBoard(SAMPLE["width"], SAMPLE["hidden"], "?" * len(SAMPLE["hidden"]))
    board.click("dig", SAMPLE["start"])
    for step in SAMPLE["steps"]:
        board.click(*step["click"][1:])
        assert board.shown == step["shown"], step["why"]
    assert "".join(write_click(*step["click"]) for step in SAMPLE["steps"]) == SAMPLE["log"]


@pytest.mark.parametrize("seed", range(20))
def test_digging_uncovers_what_a_slow_twin_does(seed):
    random = Random(seed)
    width, height = random.randint(1, 12), random.randint(1, 12)
    mined = set(random.sample(range(width * height), width * height // 7))
    hidden, shown = lay_out(width, height, mined), "?" * (width * height)
    twin, hit = Game(width, height, {divmod(place, width) for place in mined}), set()
    for place in random.sample(range(width * height), width * height):
        if shown[place] != "?":
            continue
        board = RaceBoard(width, hidden, shown)
        board.click("dig", place)
        hit.add(place) if place in mined else twin.uncover([divmod(place, width)])
        seen = (each for row in twin.shown for each in row)
        shown = "".join("*" if at in hit else each for at, each in enumerate(seen))
        assert (board.shown, board.safe_left) == (shown, shown.count("?") - len(mined - hit))


def test_everyone_has_one_board_that_logic_clears(racers):
    ann = racers[0]
    assert len({each.news["yours"]["hidden"] for each in racers}) == 1
    assert ann.race["to_dig"] == len(ann.safe_left()) > 0
    twin = ann.twin()
    while (rows := ["".join(row) for row in twin.shown]) and "".join(rows).count("?") > 10:
        hint = mines.hint(rows, 10, flagless=True)
        assert hint.kind != "guess"
        twin.uncover(hint.uncover)


def test_the_least_time_wins_and_squares_are_secret_until_the_end(process, racers):
    ann, bob, cy = racers
    watcher = Racer(process, ann.code)
    process.wait(20)
    assert ann.dig(ann.places(mined=True)[:1]) == {}
    ann.finish()
    assert watcher.news["yours"] == bob.news["yours"] | {"hidden": ""} == {"hidden": "", "log": ""}
    assert (bob.race["hidden"], bob.standings("log")) == ("", [("",)] * 3)
    process.wait(5)
    bob.finish()
    assert cy.move("retire") == {}
    assert watcher.standings("name", "place", "status", "mines_hit", "ms") == [
        ("Bob", 1, "finished", 0, 25_000),
        ("Ann", 2, "finished", 1, 30_000),
        ("Cy", 3, "retired", 0, None),
    ]
    assert watcher.race["hidden"] == ann.news["yours"]["hidden"]
    assert watcher.standings("log")[1] == (ann.news["yours"]["log"],)
    assert "had ended" in cy.dig([0])

    assert [ann.move("choose", setup={"level": "expert"}), ann.move("start")] == [{}, {}]
    assert (len(cy.places(mined=True)), cy.standings("dug", "place")) == (99, [(0, 1)] * 3)


def test_a_page_can_claim_only_a_little_less_than_the_servers_time(process, racers):
    process.wait(30)
    for racer, claim in zip(racers, (29_500, 0, 99_000), strict=True):
        racer.finish(claim)
    assert racer.standings("name", "ms") == [("Bob", 28_000), ("Ann", 29_500), ("Cy", 30_000)]


def test_an_outage_costs_a_finisher_no_time_and_ends_no_race(process, racers, sqlite):
    ann, bob, _ = racers
    process.wait(10)
    bob.finish()
    process.clock.now += 10 * LAST_CALL_SECONDS
    ann.connect(Process(sqlite, process.clock))
    ann.finish(12_000)
    assert ann.standings("name", "ms") == [("Bob", 10_000), ("Ann", 12_000), ("Cy", None)]


def test_clicks_that_come_again_count_once(racers):
    ann = racers[0]
    flags = [[0, "flag", place] for place in ann.places(mined=True)[:3]]
    for after, clicks in [(0, flags[:2]), (0, flags[:1]), (1, flags[1:])]:
        assert ann.move("clicks", after=after, clicks=clicks) == {}
    assert ann.news["yours"]["log"] == "".join(write_click(*each) for each in flags)


@pytest.mark.parametrize(
    ("after", "clicks", "cause"),
    [
        (1, [[0, "dig", 0]], "never arrived"),
        (0, [[0, "flag", 0], [0, "dig", 81]], "from 0 to 80"),
        (0, [[0, "dig", -1]], "can’t be read"),
        (0, [[0, "open", 0]], "can’t be read"),
        (0, [[0, "flag", 0]] * (limits.MAX_RACE_CLICKS + 1), "at most 3,000"),
    ],
)
def test_bad_clicks_are_refused_whole(racers, after, clicks, cause):
    assert cause in racers[0].move("clicks", after=after, clicks=clicks)
    assert racers[0].news["yours"]["log"] == ""


def test_nobody_jumps_the_gun_or_ends_a_race_before_it(process, lobby):
    ann, bob, _ = lobby
    assert "no level “easy”" in ann.move("choose", setup={"level": "easy"})
    assert ann.move("start") == {}
    assert "hasn’t started" in bob.dig([0])
    assert "Only the host" in bob.move("endrace")
    assert ann.move("endrace") == {}
    assert "under way" in ann.move("start")
    process.wait(COUNTDOWN_SECONDS)
    assert ann.race["ends_at"] is None


def test_a_race_waits_for_those_who_dig_but_not_for_one_who_walked_away(process, racers):
    ann, bob, _ = racers
    process.wait(IDLE_SECONDS - 1)
    ann.finish()
    process.wait(LAST_CALL_SECONDS - 1)
    assert bob.dig(bob.safe_left()[:1]) == {}
    process.wait(LAST_CALL_SECONDS - 1)
    assert bob.move("clicks", after=1, clicks=[[0, "flag", bob.places(mined=True)[0]]]) == {}
    assert ann.race["ends_at"]
    process.wait(2)
    assert ann.race["ends_at"] is None
    assert ann.standings("name", "place") == [("Ann", 1), ("Bob", 2), ("Cy", 3)]


def test_a_race_that_everyone_ignores_ends(process, racers):
    process.wait(IDLE_SECONDS + 1)
    assert racers[0].race["ends_at"] is None


def test_latecomers_race_and_nobody_waits_for_the_absent_or_departed(process, lobby):
    ann, bob, cy = lobby
    cy.hang_up()
    process.wait(10)
    assert ann.move("start") == {}
    process.wait(COUNTDOWN_SECONDS + 5)
    dee = Racer(process, ann.code, "Dee")
    dee.finish()
    assert [dee.move("leave"), bob.move("leave")] == [{}, {}]
    process.wait(1)
    ann.finish()
    assert ann.race["ends_at"] is None
    assert ann.standings("name", "ms") == [("Dee", 5000), ("Ann", 6000), ("Cy", None)]
