import time
from types import SimpleNamespace

from tests.rooms.guests import Guest, Process
from tests.support.browser import new_services
from tests.support.site import free_port
from tests.support.things import Device, things_app
from workings.crossword.grid.puzzle import Cell, Clue, Puzzle
from workings.store.mines_times import Win, enter_time, list_times
from workings.store.puzzles import list_puzzles, publish_puzzle


def stock(database):
    clues = [Clue([(0, 0, "across")], "Leave")]
    puzzle = Puzzle([[Cell(text="G"), Cell(text="O")]], clues, title="Go", author="By Rude Name")
    for seconds, name in enumerate(("Rude Name", "Ann", "Bob"), 50):
        enter_time(database, Win(name, "expert", 1000 * seconds, 0, 1e12), name, "owner", 0)
    return publish_puzzle(database, "t" * 22, puzzle, 0, lambda _: None).id


def test_the_operator_removes_a_name_a_time_a_puzzle_and_a_room(
    database, database_url, operate, monkeypatch
):
    monkeypatch.setenv("DATABASE_URL", database_url)
    puzzle, site = stock(database), Process(database, SimpleNamespace(now=time.time()))
    code = site.make_room()
    ann, _ = Guest(site, code, "Ann"), Guest(site, code, "RUDE NAME")
    ann.move("start")
    assert operate("list", "rooms") == f"{code}\tAnn\tRUDE NAME\n"
    assert operate("list", "puzzles").split("\t")[::2] == [puzzle, "Go"]

    said = operate("remove", "name", "rude", "name")
    assert ("Removed 1 time, and the name from 1 room." in said, puzzle in said) == (True, True)
    site.wait(4)
    assert list(ann.scores) == ["Ann", "Player 2"]

    operate("remove", "time", operate("list", "times").split("\t")[0])
    operate("remove", "puzzle", f"https://example.org/solve?puzzle={puzzle}#x")
    operate("remove", "room", code.lower())
    site.wait(4)
    assert [each.name for each in list_times(database)] == ["Bob"]
    assert (list_puzzles(database), ann.room) == ([], None)
    for kind, which in (("time", "x"), ("time", "9" * 5000), ("puzzle", puzzle), ("room", code)):
        assert f"There is no {kind}" in operate("remove", kind, which, status=2)
    assert "Nobody on the site" in operate("remove", "name", "Zed", status=2)


def test_the_operator_removes_a_copy(database, database_url, operate, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", database_url)
    app = things_app(new_services(database))
    large, small = Device(app).begin(), Device(app).begin()
    large.sync(draft="x" * 5000)
    copy, _, devices, size = operate("list", "copies").splitlines()[0].split("\t")
    assert (copy, devices, size) == (large.place["copy"], "1 device", "5 KB")
    operate("remove", "copy", copy)
    assert (large.sync()["code"], small.everything()) == ("unlinked", {})
    for which in (copy, ""):
        assert "See workings list copies" in operate("remove", "copy", which, status=2)


def test_a_database_that_is_away_is_named_in_one_line(operate, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", f"postgres://me:secret@127.0.0.1:{free_port()}/site")
    said = operate("list", "times", status=2)
    assert ("Connection refused" in said, said.count("\n"), "secret" in said) == (True, 1, False)
