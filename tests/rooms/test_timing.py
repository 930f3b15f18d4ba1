"""A move is timed as it arrives, and nobody else can make it late."""

import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from workings import letters
from workings.core import limits
from workings.core.errors import InputError
from workings.rooms.batches import Batches
from workings.web.api import rooms


@pytest.fixture
def last_moment(process, guests):
    """The round's best word, 0.4 s before its deadline."""
    ann = guests[0]
    assert [ann.move("start"), ann.move("draw")] == [{}, {}]
    process.wait(ann.round["deadline"] - 0.4 - process.clock.now)
    return letters.find_words(ann.round["selection"]["letters"])[0].text


def test_answers_count_however_long_the_store_takes(process, guests, last_moment, monkeypatch):
    def slowly(*change):
        process.clock.now += 2
        return change_room(*change)

    ann, bob, _ = guests
    change_room = process.services.rooms.change_all
    with monkeypatch.context() as patch:
        patch.setattr(process.services.rooms, "change_all", slowly)
        # A socket reads its next message only once its move is saved.
        assert [bob.move("word", word=last_moment) for _ in range(2)] == [{}, {}]
    process.wait(20)
    assert (ann.round["phase"], ann.scores["Bob"] >= len(last_moment)) == ("marked", True)


def test_a_late_answer_is_still_late(process, guests, last_moment):
    process.clock.now += 2
    assert "Too late" in guests[1].move("word", word=last_moment)


def test_an_answer_counts_when_its_address_has_used_up_its_moves(guests, last_moment):
    bob = guests[1]
    bob.browser.conversation._visit.spend(rooms._MOVES, limits.ROOM_MOVES_AN_HOUR)
    replies = [bob.move("word", word=last_moment) for _ in range(50)]
    assert replies[0] == {}
    assert "moves in rooms" in replies[-1]


def test_those_that_wait_go_together_in_order_and_each_gets_its_own_outcome():
    arrived, may_finish, ran = threading.Semaphore(0), threading.Event(), []

    def run(key, numbers):
        if numbers == [0]:
            arrived.release()
            may_finish.wait()
        ran.append((key, numbers))
        return [InputError("Odd") if number % 2 else 10 * number for number in numbers]

    batches = Batches(run)
    with ThreadPoolExecutor(5) as threads:
        waiting = [threads.submit(batches.submit, "busy", lambda: 0)]
        arrived.acquire()
        for number in range(1, 5):
            arrive = partial(lambda number: arrived.release() or number, number)
            waiting.append(threads.submit(batches.submit, "busy", arrive))
            arrived.acquire()
        assert batches.submit("other", lambda: 8) == 80
        may_finish.set()
    assert ran == [("other", [8]), ("busy", [0]), ("busy", [1, 2, 3, 4])]
    assert [str(each.exception() or each.result()) for each in waiting] == [
        *("0", "Odd", "20", "Odd", "40")
    ]


def test_a_refused_change_leaves_no_trace_among_those_saved_with_it(process):
    rooms, code, now = process.services.rooms, process.make_room(), process.clock.now

    def count(games, room, _):
        room.games += games
        if games == 10:
            raise InputError("Half made")

    _, failures = rooms.change_all(code, now, [partial(count, games) for games in (1, 10, 100)])
    version, room = rooms.load(code, now)
    assert (version, room.games, [*map(bool, failures)]) == (2, 101, [False, True, False])
