"""A restart under load, a full disk, and a database that stops or hangs."""

import asyncio
import resource
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from itertools import islice
from secrets import token_hex

from benchmarks.report import report
from benchmarks.site.clients import crowd
from benchmarks.site.clients.visitors import (
    Tab,
    addresses,
    allow_many_sockets,
    is_served,
    worker_of,
)
from tests.support.postgres import Postgres, find_programs
from tests.support.site import Site

_STOP_SECONDS = 3
_REFUSAL_SECONDS = 5
_RECOVERY_SECONDS = 5
_SERVICE_RESTART = 1012
_WRITERS = 20  # more than the site has connections to its database
_DISK_BYTES = 600_000
_MOST_ROOMS_EACH = 50
_SOLO_DEAL = {"kind": "mines.ranked_deal", "level": "expert"}


def run() -> bool:
    allow_many_sockets()
    crowd.puzzles()
    with Site(WORKINGS_MAX_SOCKETS=str(crowd.EVERYONE)) as site:
        met = [asyncio.run(_restart(site))]
        met += [asyncio.run(_outage(site, "Full disk", partial(_full_disk, site), "disk"))]
    if not find_programs():
        return report("PostgreSQL", "is not installed", "is tried", met=False)
    with Postgres() as postgres, Site(DATABASE_URL=postgres.new_database()) as other:
        for name, fault in (("stopped", postgres.stopped), ("hung", postgres.hung)):
            met += [asyncio.run(_outage(other, f"PostgreSQL {name}", fault, "its records"))]
    faults = (site.errors + other.errors).count("Traceback")
    return report("Faults in the log", str(faults), "none", faults == 0) and all(met)


async def _restart(site: Site) -> bool:
    sources = list(islice(addresses(), crowd.EVERYONE))
    tabs = await crowd.open_tabs(site, sources)
    await crowd.be_busy(site, tabs, seconds=3)
    goodbyes = asyncio.gather(*map(crowd.closing_code, tabs))
    began = time.perf_counter()
    await asyncio.to_thread(site.stop)
    took = time.perf_counter() - began
    told = sum(code == _SERVICE_RESTART for code, _ in await goodbyes)
    met = report("SIGTERM under load", f"{took:.2f} s", f"{_STOP_SECONDS} s", took < _STOP_SECONDS)
    report("Sockets told of the restart", f"{told:,} of {len(tabs):,}")

    site.start()
    began = time.perf_counter()
    tabs = await crowd.open_tabs(site, sources)
    await asyncio.gather(*map(crowd.solve, tabs, crowd.puzzles()[::2]))
    report("All are back, and 200 answered", f"in {time.perf_counter() - began:.1f} s")
    await crowd.leave(site, tabs)
    return met


@contextmanager
def _full_disk(site: Site) -> Iterator[None]:
    """No file of the worker's can grow past a small size."""
    worker = worker_of(site)
    soft, hard = worker.rlimit(resource.RLIMIT_FSIZE)
    worker.rlimit(resource.RLIMIT_FSIZE, (_DISK_BYTES, hard))
    try:
        yield
    finally:
        worker.rlimit(resource.RLIMIT_FSIZE, (soft, hard))


async def _outage(
    site: Site, name: str, fault: Callable[[], AbstractContextManager[None]], cause: str
) -> bool:
    """Make rooms before, during and after a fault. Each that was acknowledged must be there."""
    player, *writers = await crowd.open_tabs(site, list(islice(addresses(), _WRITERS + 1)))
    codes: list[str] = []

    async def make_a_room(tab: Tab) -> str:
        """The refusal, if there is one."""
        reply = await tab.ask("room.create", token=token_hex(16))
        codes.extend([reply["answer"]["code"]] if "answer" in reply else [])
        return str(reply.get("message", ""))

    async def write_until_refused(tab: Tab) -> tuple[float, str]:
        for _ in range(_MOST_ROOMS_EACH):
            began = time.perf_counter()
            if message := await make_a_room(tab):
                break
        return time.perf_counter() - began, message

    assert not any(await asyncio.gather(*map(make_a_room, writers)))
    with fault():
        writing = asyncio.gather(*map(write_until_refused, writers))
        solo = await _play_alone(site, player)
        waits, messages = zip(*await writing, strict=True)
    began = time.perf_counter()
    while await make_a_room(player) and time.perf_counter() < began + 2 * _RECOVERY_SECONDS:
        await asyncio.sleep(0.25)
    recovery = time.perf_counter() - began
    lost = [code for code in codes if not await _is_there(player, code)]
    for tab in (player, *writers):
        tab.vanish()

    is_clear = all(cause in message for message in messages) and max(waits) < _REFUSAL_SECONDS
    rows = [
        ("refusals", f"within {max(waits):.1f} s", f"clear, in {_REFUSAL_SECONDS} s", is_clear),
        ("solo games and pages", f"{solo:.2f} s for all", "1 s", solo < 1),
        ("recovery", f"{recovery:.1f} s", f"{_RECOVERY_SECONDS} s", recovery < _RECOVERY_SECONDS),
        ("rooms lost", f"{len(lost)} of {len(codes)}", "none", not lost),
    ]
    met = [report(f"{name}: {what}", figure, aim, is_met) for what, figure, aim, is_met in rows]
    return all(met)


async def _play_alone(site: Site, tab: Tab) -> float:
    began = time.perf_counter()
    for puzzle in crowd.puzzles()[::100]:
        await crowd.solve(tab, puzzle)
    assert (await tab.search(_SOLO_DEAL))["snapshot"]["result"]["ticket"]
    assert "answer" in await tab.ask("play.new")
    for path in ("/", "/mines", "/play"):
        assert await is_served(site, path)
    return time.perf_counter() - began


async def _is_there(tab: Tab, code: str) -> bool:
    job = await tab.send("follow", feed={"kind": "room", "code": code})
    reply = await tab.hear(job)
    await tab.socket.send(f'{{"type": "cancel", "job": {job}}}')
    return reply["type"] == "news" and reply["news"]["room"] is not None
