"""Rooms when there are several processes, or the one that there was has died."""

import threading
from concurrent.futures import ThreadPoolExecutor
from queue import Queue

import pytest

from tests.rooms.guests import Guest, Process
from workings import letters
from workings.rooms.hub import OUTAGE_GRACE_SECONDS
from workings.store.notices import listen
from workings.store.rooms import ROOM_CHANGES, ROOMS, read_room, replace_rooms


@pytest.fixture
def two(database_url, open_database, clock):
    processes = [Process(open_database(database_url), clock) for _ in range(2)]
    clock.now += 60
    return processes


def test_moves_made_at_once_in_two_processes_all_count(two):
    code = two[0].make_room()
    guests = [Guest(two[number % 2], code) for number in range(14)]
    with ThreadPoolExecutor(len(guests)) as threads:
        replies = list(threads.map(lambda guest: guest.move("join", name=guest.token), guests))
    two[0].wait(3, two[1])
    assert replies.count({}) == 12
    assert {each.news["you"] for each in guests} == {*range(1, 13), None}


def test_a_change_that_is_overtaken_is_made_again(database_url, open_database, clock):
    process, seen = Process(open_database(database_url), clock), []
    rooms, code = process.services.rooms, process.make_room()

    def count_a_game(room, _):
        seen.append(room.games)
        if len(seen) == 1:
            rooms.change(code, clock.now, count_a_game)
        room.games += 1

    rooms.change(code, clock.now, count_a_game)
    assert (seen, rooms.load(code, clock.now).room.games) == ([0, 0, 1], 2)


def test_of_rooms_that_share_a_commit_only_the_overtaken_one_is_not_saved(database, clock):
    process = Process(database, clock)
    codes = [process.make_room() for _ in range(3)]
    rows = {code: read_room(database, code, clock.now)._replace(version=2) for code in codes}
    assert replace_rooms(database, {codes[1]: rows[codes[1]]}) == {codes[1]}
    later = {code: row._replace(state=f"State of {code}") for code, row in rows.items()}
    assert replace_rooms(database, later) == {codes[0], codes[2]}
    stored = {code: read_room(database, code, clock.now) for code in codes}
    assert stored == later | {codes[1]: rows[codes[1]]}


def test_of_two_buzzes_at_once_only_one_stops_the_clock(two):
    code = two[0].make_room(rounds="conundrum")
    guests = [Guest(process, code, name) for process, name in zip(two, "AB", strict=True)]
    guests[0].move("start")
    two[0].wait(8, two[1])
    with ThreadPoolExecutor(2) as threads:
        replies = list(threads.map(lambda guest: guest.move("buzz"), guests))
    assert sorted(map(str, replies)) == ["Someone has buzzed first.", "{}"]


def test_a_seat_that_moves_to_another_process_stays_here(two):
    code = two[0].make_room()
    ann, bob = Guest(two[0], code, "Ann"), Guest(two[0], code, "Bob")
    dead_socket = ann.browser
    ann.connect(two[1])
    dead_socket.conversation.end()
    two[0].wait(100, two[1])
    assert (bob.room["host"], [seat["here"] for seat in bob.room["seats"]]) == (1, [True, True])


def test_when_a_process_dies_its_players_go_away_and_the_rest_play_on(two):
    code = two[0].make_room()
    ann, bob = Guest(two[0], code, "Ann"), Guest(two[1], code, "Bob")
    ann.move("start")
    two[1].wait(70)
    assert (bob.room["host"], bob.round["phase"]) == (2, "marked")


@pytest.mark.parametrize("down_for", [31, 33, 300])
def test_a_clock_that_ran_while_the_site_was_down_waits(process, guests, sqlite, down_for):
    ann, bob, _ = guests
    ann.move("start")
    ann.move("draw")
    word = letters.find_words(ann.round["selection"]["letters"])[0].text
    process.clock.now += down_for
    restarted = Process(sqlite, process.clock)
    bob.connect(restarted)
    restarted.wait(3)
    ann.connect(restarted)
    assert ann.move("word", word=word) == {}
    restarted.wait(OUTAGE_GRACE_SECONDS)
    assert (bob.round["phase"], bob.room["host"], bool(bob.scores["Ann"])) == ("marked", 1, True)


def test_a_restored_backup_is_shown_as_it_is(process, guests, sqlite):
    with sqlite.reading() as connection:
        backup = connection.execute(ROOMS.select()).one()._asdict()
    guests[0].move("start")
    with sqlite.writing() as connection:
        connection.execute(ROOMS.update().values(backup))
    process.wait(4)
    assert guests[1].room["game"] is None


def test_a_game_outlasts_its_database_going_away(postgres, open_database, clock):
    process = Process(open_database(postgres.new_database()), clock)
    clock.now += 60
    code = process.make_room()
    ann, bob = Guest(process, code, "Ann"), Guest(process, code, "Bob")
    ann.move("start")
    ann.move("draw")
    word = letters.find_words(ann.round["selection"]["letters"])[0].text
    ann.move("word", word=word)
    postgres.stop()
    try:
        assert "can’t reach its records" in bob.move("word", id="held up", word=word)
        process.wait(40)
    finally:
        postgres.start()
    assert bob.move("word", id="held up", word=word) == {}
    process.wait(15)
    assert ann.scores["Ann"] == ann.scores["Bob"] > 0


def test_postgres_tells_other_processes_of_each_change(postgres, open_database, clock):
    url = postgres.new_database()
    process, heard, stop = Process(open_database(url), clock), Queue(), threading.Event()
    listener = threading.Thread(
        target=listen, args=(open_database(url), ROOM_CHANGES, heard.put, stop)
    )
    listener.start()
    try:
        guest = Guest(process, process.make_room(), "Ann")
        while heard.empty():  # until it is listening
            guest.move("choose", setup={})
    finally:
        stop.set()
        listener.join()
    assert heard.get().startswith(f"{guest.code} ")
