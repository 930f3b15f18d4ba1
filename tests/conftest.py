import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.forked_site import ForkedSite
from tests.support.postgres import Postgres, find_programs
from workings.store.address import SQLITE_FILE, database_address
from workings.store.database import Database

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

gc.set_threshold(50_000)  # at the usual 700, much of a run goes on looking through numba's objects


@pytest.fixture(scope="session")
def site():
    with ForkedSite() as running:
        yield running
    assert running.errors == ""


@pytest.fixture(autouse=True)
def seed_the_site(request):
    if "site" in request.fixturenames:
        request.getfixturevalue("site").reseed(request.node.nodeid)


@pytest.fixture(scope="session")
def postgres():
    if not find_programs():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed")
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    """An empty database of each kind, as DATABASE_URL names it."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / SQLITE_FILE}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def open_database():
    """Opens a database by its URL, as one more process would."""
    opened = []

    def open_one(url):
        opened.append(Database(database_address({"DATABASE_URL": url})))
        return opened[-1]

    yield open_one
    for each in opened:
        each.close()


@pytest.fixture
def database(database_url, open_database):
    """Runs a test on both kinds."""
    return open_database(database_url)


@pytest.fixture
def sqlite(tmp_path, open_database):
    """For a test in which the kind of database can make no difference."""
    return open_database(f"sqlite:///{tmp_path / SQLITE_FILE}")
