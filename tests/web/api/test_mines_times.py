"""From a deal to a place in the site's table."""

import pytest

from benchmarks.solvers.mines.game import Game, neighbours
from tests.support.browser import Browser, new_services
from tests.support.fakes import Clock
from workings.core import limits
from workings.store.mines_times import list_times

SIDE, TOTAL = 16, 40  # Intermediate, which no single click clears
WEEK = limits.MINES_TICKET_DAYS * 24 * 3600


class Sweeper(Browser):
    """Plays by rules that share no code with the server's."""

    def __init__(self, database=None, clock=None):
        self.clock = clock or Clock()
        self.connect(database)

    def connect(self, database):
        """To a server process that has just started."""
        super().__init__(new_services(database, clock=self.clock))

    def deal(self, opening=False, **fields):
        self.send("start", search={"kind": "mines.ranked_deal", "level": "intermediate", **fields})
        deal = self.read()[-1]["snapshot"]["result"]
        order = [divmod(place, SIDE) for place in deal["order"]]
        first = order[0] if deal["start"] is None else divmod(deal["start"], SIDE)
        spared = {first, *(neighbours(SIDE, SIDE)[first] if opening else ())}
        game = Game(SIDE, SIDE, set([square for square in order if square not in spared][:TOTAL]))
        self.ticket, self.opening, self.moves = deal["ticket"], opening, []
        for row, column in (first, *neighbours(SIDE, SIDE)):
            if game.shown[row][column] == "?" and (row, column) not in game.mines:
                game.uncover([(row, column)])
                self.moves.append([row * SIDE + column])
        return deal

    def begin(self):
        self.ticket = self.ask("mines.begin", ticket=self.ticket)["ticket"]

    def finish(self, seconds=60, **changes):
        self.clock.now += seconds
        game = {"ticket": self.ticket, "moves": self.moves, "opening": self.opening}
        return self.ask("mines.finish", **(game | {"ms": 1000 * seconds} | changes))

    def win(self, seconds=60, **deal):
        self.deal(**deal)
        self.begin()
        return self.finish(seconds)["win"]


@pytest.fixture
def sweeper(sqlite):
    return Sweeper(sqlite)


def test_each_step_may_meet_another_process_and_a_resend_counts_once(database_url, open_database):
    sweeper = Sweeper(open_database(database_url))
    sweeper.deal()
    sweeper.clock.now += 500  # fetched ahead
    for step in (sweeper.begin, sweeper.finish):
        sweeper.connect(open_database(database_url))
        answer = step()
    assert list_times(sweeper.services.database) == []
    sweeper.clock.now += 3600  # thinking of a name
    again = Sweeper(open_database(database_url), sweeper.clock)
    time = {"name": "<b>Al</b>", "seconds": 60, "when": "1970-01-01T00:11:00Z"}
    for each in (sweeper, again):
        entered = each.ask("mines.enter", win=answer["win"], name=" <b>Al</b>\n")
        assert entered == {"times": [time], "place": 1}


def test_a_site_that_forgets_says_why_it_no_longer_knows_a_win(sweeper, tmp_path, open_database):
    wiped = open_database(f"sqlite:///{tmp_path / 'wiped.sqlite'}")
    restarted = Browser(new_services(wiped, forgets_at_restart=True))
    refusal = restarted.ask("mines.enter", win=sweeper.win(), name="Al")
    assert refusal["message"].endswith("forgets its boards whenever it restarts.")


def test_a_row_goes_with_its_browsers_token_or_else_its_socket(sweeper, sqlite):
    def send(seconds, **owner):
        sweeper.connect(sqlite)
        reply = sweeper.ask("mines.enter", win=sweeper.win(seconds), name="Al", **owner)
        return [time["seconds"] for time in reply["times"]], reply["place"]

    assert send(60, token="a" * 22) == ([60], 1)
    assert send(50) == ([50, 60], 1)
    assert send(70, token="b" * 22) == ([50, 60, 70], 3)
    assert send(55, token="a" * 22) == ([50, 55, 70], 2)
    stranger = sweeper.ask("mines.times", table="intermediate", name="Al", token="c" * 22)
    assert stranger["place"] is None


def test_a_board_played_again_still_counts_once(database):
    sweeper = Sweeper(database)
    dealt = sweeper.deal()["ticket"]
    for name, seconds in (("Al", 60), ("Al", 40), ("Bo", 30)):
        sweeper.ticket = dealt
        sweeper.begin()
        reply = sweeper.ask("mines.enter", win=sweeper.finish(seconds)["win"], name=name)
    assert "counts only once" in reply["message"]
    assert [(time.name, time.seconds) for time in list_times(database)] == [("Al", 60)]


def test_no_guess_boards_have_their_own_table_and_openings_do_not(sweeper):
    for name, style in {"Al": {}, "Bo": {"opening": True}, "Cy": {"no_guess": True}}.items():
        sweeper.ask("mines.enter", win=sweeper.win(**style), name=name)
    classic = sweeper.ask("mines.times", table="intermediate", name="BO")
    assert ([time["name"] for time in classic["times"]], classic["place"]) == (["Al", "Bo"], 2)
    no_guess = sweeper.ask("mines.times", table="intermediate-no-guess", name="\0")
    assert ([time["name"] for time in no_guess["times"]], no_guess["place"]) == (["Cy"], None)


def test_a_no_guess_game_must_begin_on_its_star(sweeper):
    sweeper.deal(no_guess=True)
    sweeper.begin()
    assert "starred square" in sweeper.finish(moves=sweeper.moves[::-1])["message"]


def test_only_this_sites_own_signature_will_do(sweeper, tmp_path, open_database):
    elsewhere = Sweeper(open_database(f"sqlite:///{tmp_path}/elsewhere"))
    their_win, our_win = elsewhere.win(), sweeper.win()
    spliced = f"{elsewhere.ticket.rpartition('.')[0]}.{sweeper.ticket.rpartition('.')[2]}"
    replies = [
        sweeper.finish(ticket=each) for each in (elsewhere.ticket, spliced, our_win, "", "é.é")
    ]
    replies += [
        sweeper.ask("mines.enter", win=each, name="Al") for each in (their_win, sweeper.ticket)
    ]
    assert all("doesn’t recognise" in reply["message"] for reply in replies)


def test_the_moves_must_clear_the_very_board_that_was_dealt(sweeper):
    sweeper.deal()
    for_another_board = sweeper.moves
    sweeper.deal()
    sweeper.begin()
    assert sweeper.finish(moves=for_another_board)["message"].startswith("Move ")
    assert "don’t clear" in sweeper.finish(moves=sweeper.moves[:-1])["message"]
    assert sweeper.finish(moves=[[]])["code"] == "bad_message"


@pytest.mark.parametrize(
    ("ms", "is_accepted"), [(57_999, False), (58_000, True), (62_000, True), (62_001, False)]
)
def test_the_claim_must_agree_with_the_servers_clock(sweeper, ms, is_accepted):
    sweeper.deal()
    sweeper.begin()
    reply = sweeper.finish(60, ms=ms)
    assert "win" in reply if is_accepted else "timed this game at 60.0 s" in reply["message"]


def test_the_clock_must_be_started_and_is_not_put_back(sweeper):
    sweeper.deal()
    assert "didn’t see this game begin" in sweeper.finish()["message"]
    sweeper.begin()
    sweeper.clock.now += 100
    sweeper.begin()
    assert "at 160.0 s" in sweeper.finish()["message"]


def test_a_true_time_that_no_person_could_make(sweeper):
    sweeper.deal()
    sweeper.begin()
    assert "quicker than" in sweeper.finish(4)["message"]


def test_a_win_waits_a_week_for_a_proper_name(sweeper):
    win = sweeper.win()
    sweeper.clock.now += WEEK - 60
    assert sweeper.ask("mines.enter", win=win, name=" ")["message"] == "Please give a name."
    sweeper.clock.now += 1
    assert "more than 7 days ago" in sweeper.ask("mines.enter", win=win, name="Al")["message"]


def test_one_address_can_send_only_so_many(sweeper):
    win = sweeper.win()
    for _ in range(limits.MINES_TIMES_AN_HOUR):
        assert sweeper.ask("mines.enter", win=win, name="Al")["place"] == 1
    assert sweeper.ask("mines.enter", win=win, name="Al")["code"] == "too_often"


def test_without_a_database_a_board_is_dealt_with_no_ticket():
    sweeper = Sweeper()
    deal = sweeper.deal(no_guess=True)
    assert (len(deal["order"]), deal["ticket"]) == (TOTAL, "")
    assert sweeper.ask("mines.times", table="expert")["code"] == "unavailable"


def test_only_sending_a_time_needs_the_database(sweeper, monkeypatch):
    sweeper.deal()
    with monkeypatch.context() as outage:
        outage.setattr(sweeper.services.database, "open", Sweeper().services.database.open)
        win = sweeper.win()
        assert sweeper.ask("mines.enter", win=win, name="Al")["code"] == "unavailable"
    assert sweeper.ask("mines.enter", win=win, name="Al")["place"] == 1


def test_a_size_of_the_players_own_has_no_table(sweeper):
    refusal = sweeper.exchange("start", search={"kind": "mines.ranked_deal", "level": "9x9x1"})
    assert "not for “9x9x1”" in refusal["message"]
    assert "not for “9x9x1”" in sweeper.ask("mines.times", table="9x9x1")["message"]
