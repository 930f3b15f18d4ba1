"""Fifty rooms of four on one process: how long an event takes to reach a room's last player.

Each room plays short games without a break, several times as fast as people do. The floor, in
the same run, is a ping on the same sockets.
"""

import asyncio
from collections import defaultdict
from statistics import median, quantiles

from benchmarks.report import report
from benchmarks.site.clients.scripted_room import ScriptedRoom, warm_up
from tests.support.postgres import Postgres, find_programs
from tests.support.site import Site

_ROOMS, _SECONDS = 50, 45
_TARGET_MS = 100


def run() -> bool:
    """On each database."""
    warm_up()
    met = _measure("SQLite", "")
    if not find_programs():
        return report("Rooms on PostgreSQL", "it isn’t installed", "measured", False)
    with Postgres() as postgres:
        return _measure("PostgreSQL", postgres.new_database()) and met


def _measure(name: str, database_url: str) -> bool:
    delays: dict[str, list[float]] = defaultdict(list)

    async def play_all(url: str) -> None:
        rooms = (ScriptedRoom(f"127.0.1.{seed + 1}", seed, delays) for seed in range(_ROOMS))
        await asyncio.gather(*(room.play(url, _SECONDS) for room in rooms))

    with Site(DATABASE_URL=database_url) as site:
        asyncio.run(play_all(site.socket_url))
    met = not site.errors
    for kind, target in (("a move", True), ("time up", True), ("a ping", False)):
        times = [1000 * each for each in delays[kind]]
        slow = quantiles(times, n=100, method="inclusive")[-1]
        figure = f"{median(times):.1f} ms, 99% within {slow:.0f}, of {len(times):,}"
        goal = f"99% within {_TARGET_MS} ms" * target
        met &= report(f"Rooms on {name}, {kind}", figure, goal, slow < _TARGET_MS or not target)
    return met
