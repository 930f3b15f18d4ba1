"""What a release has stored, every later one must open."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import psycopg
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tests.rooms.guests import Guest, Process
from workings.store.address import SQLITE_FILE
from workings.store.database import TABLES
from workings.store.mines_times import list_times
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

    process = Process(database, SimpleNamespace(now=1.798e9 + 70))
    guest = Guest(process, "JVSHSX", token="2" * 22)
    assert (guest.scores, guest.news["yours"]["word"]) == ({"Ann": 8, "Zoë": 0}, "teenagers")
    process.wait(30)
    assert guest.scores == {"Ann": 8, "Zoë": 18}
