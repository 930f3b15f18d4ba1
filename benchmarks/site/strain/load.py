"""A full site: how quickly it answers, what idle tabs cost, and what the next visitor is told."""

import asyncio
import gc
from itertools import islice

from benchmarks.report import report, spread
from benchmarks.site.clients import crowd
from benchmarks.site.clients.visitors import (
    Tab,
    addresses,
    allow_many_sockets,
    cpu_seconds,
    worker_of,
)
from benchmarks.site.strain import fair_shares
from tests.support.site import Site
from workings.core.limits import MEGABYTE

_BUSY_SECONDS = 25
_IDLE_SECONDS = 3
_TARGET_MS = 150
_IDLE_SHARE = 0.03  # of a core
_NO_SEARCH_SHARE = 0.3  # enough for a round of pings, and far less than one fill
_TRY_AGAIN_LATER = 1013


def run() -> bool:
    allow_many_sockets()
    crowd.puzzles()
    gc.freeze()  # or the client's own pauses would count against the site
    with Site(WORKINGS_MAX_SOCKETS=str(crowd.EVERYONE)) as site:
        met = [asyncio.run(_crowded(site)), asyncio.run(fair_shares.measure(site))]
    faults = site.errors.count("Traceback")
    return report("Faults in the log", str(faults), "none", faults == 0) and all(met)


async def _crowded(site: Site) -> bool:
    worker, sources = worker_of(site), addresses()
    tabs = await crowd.open_tabs(site, list(islice(sources, crowd.EVERYONE)))
    met = [await _is_idle(site, f"{len(tabs):,} idle sockets", _IDLE_SHARE)]

    timings, filled = await crowd.be_busy(site, tabs, _BUSY_SECONDS)
    is_quick = crowd.slowest_hundredth(timings.answers) <= _TARGET_MS
    name = f"Answers to {crowd.PLAYERS} players, beside {crowd.FILLS} fills"
    met += [report(name, crowd.summary(timings.answers), f"99% in {_TARGET_MS} ms", is_quick)]
    report("Pages meanwhile", crowd.summary(timings.pages))
    report("Solver time of each fill", spread(filled or [0], " s"))
    used = f"{worker.memory_info().rss / MEGABYTE:.0f} MB, {worker.num_threads():,} threads"
    report("The worker", used)

    code, reason = await crowd.closing_code(await Tab.open(site, next(sources)))
    is_told = code == _TRY_AGAIN_LATER and "busy" in reason
    met += [report("One more visitor", reason, "is told that it is busy", is_told)]

    for tab in tabs[: crowd.FILLS]:
        tab.vanish()
    await asyncio.sleep(1)
    met += [await _is_idle(site, "Once the fills’ sockets have gone", _NO_SEARCH_SHARE)]
    tabs += await crowd.open_tabs(site, [next(sources)])
    await crowd.leave(site, tabs)
    return all(met)


async def _is_idle(site: Site, name: str, most: float) -> bool:
    before = cpu_seconds(worker_of(site))
    await asyncio.sleep(_IDLE_SECONDS)
    share = (cpu_seconds(worker_of(site)) - before) / _IDLE_SECONDS
    return report(name, f"{share:.1%} of a core", f"under {most:.0%}", share < most)
