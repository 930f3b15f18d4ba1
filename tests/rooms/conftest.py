from types import SimpleNamespace

import pytest

from tests.rooms.guests import Guest, Process


@pytest.fixture
def clock():
    return SimpleNamespace(now=1.8e9)


@pytest.fixture
def process(sqlite, clock):
    started = Process(sqlite, clock)
    clock.now += 60
    return started


@pytest.fixture
def guests(process):
    """Ann, who hosts, Bob and Cy, in a room whose game has not begun."""
    code = process.make_room()
    return [Guest(process, code, name) for name in ("Ann", "Bob", "Cy")]
