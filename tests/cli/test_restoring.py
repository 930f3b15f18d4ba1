"""The SQLite store as an operator meets it: stopped, copied, damaged and restored."""

import shutil
import signal
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.forked_site import ForkedSite
from tests.support.remote import Remote
from tests.web.api.test_solve import sent
from workings.core.errors import UnavailableError
from workings.store.address import SQLITE_FILE, database_address
from workings.store.database import Database

RELEASED = Path(__file__).parents[1] / "data" / "store-0003.sqlite"
PAGE = 4096
DAMAGE = {
    "empty": lambda _: b"",
    "text": lambda _: b"Not a database. " * 100,
    "cut short": lambda data: data[: 3 * PAGE],
    "overwritten": lambda data: data[: 2 * PAGE] + b"\xff" * (len(data) - 2 * PAGE),
    "without tables": lambda _: without_tables(),
}


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "")
    monkeypatch.setenv("WORKINGS_DATA", str(tmp_path / "data"))
    (tmp_path / "data").mkdir()
    return tmp_path / "data" / SQLITE_FILE


def without_tables():
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute("PRAGMA user_version = 1")
        return connection.serialize()


def publish(site, numbers):
    with Remote(site.socket_url) as setter:
        return [
            setter.ask("puzzle.publish", token=f"{n:022}", data=sent(title=str(n)))["id"]
            for n in numbers
        ]


def listed(operate):
    return sorted(line.split("\t")[0] for line in operate("list", "puzzles").splitlines())


def modes(folder):
    return {stat.S_IMODE(each.stat().st_mode) for each in folder.iterdir()}


def contents(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir()}


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_the_one_file_is_whole_and_private_after_a_stop(stop, store, operate, monkeypatch):
    with ForkedSite(WORKINGS_DATA=str(store.parent)) as site, Remote(site.socket_url):
        published = publish(site, range(30))
        assert modes(store.parent) == {0o600}
        site.process.send_signal(stop)
        site.process.wait(30)
    assert (list(store.parent.iterdir()), site.errors) == ([store], "")
    monkeypatch.setenv("WORKINGS_DATA", str(store.parent.parent))
    shutil.copy(store, store.parent.parent)
    assert listed(operate) == sorted(published)


def test_a_backup_is_restored_over_a_crashed_store_and_neither_is_lost(store, operate, tmp_path):
    with ForkedSite(WORKINGS_DATA=str(store.parent)) as site:
        early = publish(site, range(20))
        operate("backup", tmp_path / "copy")
        assert "File exists" in operate("backup", tmp_path / "copy", status=2)
        late = publish(site, range(20, 40))
        assert "Stop the site first" in operate("restore", tmp_path / "copy", status=2)
        site.kill()
        assert Path(f"{store}-wal").stat().st_size
        replaced = operate("restore", tmp_path / "copy").split()[-1].rstrip(".")
        assert modes(store.parent) == {0o600}
        with Remote(site.start().socket_url) as solver:
            found = [each for each in early + late if solver.ask("puzzle.fetch", id=each)["puzzle"]]
    assert found == early
    operate("restore", replaced)
    assert listed(operate) == sorted(early + late)


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_store_is_named_and_left_as_it_is(damage, store, operate, tmp_path):
    store.write_bytes(damage(RELEASED.read_bytes()))
    before = contents(store.parent)
    for command in (["serve"], ["list", "puzzles"], ["backup", tmp_path / "copy"]):
        assert f"{store} is damaged" in operate(*command, status=2)
    with closing(Database(store)) as database, pytest.raises(UnavailableError):
        database.open()
    assert contents(store.parent) == before
    operate("restore", RELEASED)
    assert "Kept" in operate("list", "puzzles")
    assert before[SQLITE_FILE] in contents(store.parent).values()


def test_a_log_without_its_file_is_not_written_over(store, operate):
    Path(f"{store}-wal").write_bytes(b"the latest puzzles")
    assert "missing, though its log is there" in operate("serve", status=2)
    assert list(contents(store.parent).values()) == [b"the latest puzzles"]


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_backup_replaces_nothing(damage, store, operate, tmp_path):
    shutil.copy(RELEASED, store)
    (tmp_path / "copy").write_bytes(damage(RELEASED.read_bytes()))
    assert "“copy” can’t be restored" in operate("restore", tmp_path / "copy", status=2)
    assert contents(store.parent) == {SQLITE_FILE: RELEASED.read_bytes()}


def test_what_is_no_backup_of_this_release_is_refused(store, operate, tmp_path, monkeypatch):
    shutil.copy(RELEASED, tmp_path / "later")
    with closing(sqlite3.connect(tmp_path / "later", isolation_level=None)) as connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    for name, cause in {"later": "later release", "gone": "No such file", ".": "directory"}.items():
        assert cause in operate("restore", tmp_path / name, status=2)
    assert "There is no database at" in operate("list", "puzzles", status=2)
    monkeypatch.setenv("DATABASE_URL", "postgres://")
    assert "pg_restore" in operate("restore", RELEASED, status=2)


def test_a_store_that_others_could_read_is_made_private(store):
    shutil.copy(RELEASED, store)
    store.chmod(0o644)
    with closing(Database(store)) as database:
        database.open()
        assert modes(store.parent) == {0o600}


def test_the_data_folder_is_made_whatever_it_is_called(tmp_path):
    folder = tmp_path / "my files" / "100%41?#é"
    with closing(Database(database_address({"WORKINGS_DATA": str(folder)}))) as database:
        database.open()
    assert list(contents(folder)) == [SQLITE_FILE]
