"""What a release has stored, every later one must open."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import psycopg
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tests.rooms.guests import Guest, Process
from tests.support.browser import new_services
from tests.support.things import Device, things_app
from workings.store.address import SQLITE_FILE
from workings.store.database import TABLES
from workings.store.mines_times import Win, enter_time, list_times
from workings.store.puzzles import find_puzzle, list_puzzles

DATA = Path(__file__).parents[1] / "data"


def test_the_migrations_make_the_tables_that_the_code_uses(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), TABLES) == []


def test_the_first_format_opens_whole(database_url, open_database, tmp_path):
    if database_url.startswith("sqlite"):
        shutil.copy(DATA / "store-0003.sqlite", tmp_path / SQLITE_FILE)
    else:
        with psycopg.connect(database_url) as connection:
            connection.execute((DATA / "store-0003.postgres.sql").read_text("utf-8"))
    database = open_database(database_url)

    (listed,) = list_puzzles(database)
    puzzle = find_puzzle(database, listed.id, token="3" * 22).puzzle
    assert (puzzle.title, puzzle.clues[0].text, puzzle.cells[0][1].text) == ("Kept", "Leave", "O")
    assert [time[1:4] for time in list_times(database)] == [("expert", "Zoë", 81.234)]
    enter_time(database, Win("new board", "expert", 70_000, 0, 1), "Zoë", "a stranger", 0)
    assert [time.seconds for time in list_times(database)] == [70, 81.234]

    device = Device(things_app(new_services(database))).begin()
    device.sync(draft="new")
    assert device.everything() == {"draft": "new"}

    process = Process(database, SimpleNamespace(now=1.798e9 + 70))
    guest = Guest(process, "JVSHSX", token="2" * 22)
    assert (guest.scores, guest.news["yours"]["word"]) == ({"Ann": 8, "Zoë": 0}, "teenagers")
    process.wait(30)
    assert guest.scores == {"Ann": 8, "Zoë": 18}


def test_the_id_of_a_removed_time_is_not_given_out_again_after_an_upgrade(sqlite):
    shutil.copy(DATA / "store-0003.sqlite", sqlite.address)
    with closing(sqlite3.connect(sqlite.address, isolation_level=None)) as connection:
        ((removed,),) = connection.execute("DELETE FROM mines_times RETURNING id").fetchall()
    enter_time(sqlite, Win("new board", "expert", 70_000, 0, 1), "Al", "owner", 0)
    assert list_times(sqlite)[0].id > removed
