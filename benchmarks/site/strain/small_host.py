"""The Procfile's site on the smallest plan, while 300 tabs try for all that they can get.

The kernel enforces the limits, through control groups (version 1) made inside our own.
"""

import asyncio
import gc
import os
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from websockets.exceptions import ConnectionClosed, InvalidStatus

from benchmarks.report import report
from benchmarks.site.clients import crowd
from benchmarks.site.clients.setters import keep_typing, long_list, usual_grid
from benchmarks.site.clients.visitors import Tab, addresses, allow_many_sockets, worker_of
from tests.support.site import Site
from workings.core.limits import MEGABYTE

_MEGABYTES, _THREADS = 512, 256
_TABS, _SECONDS = 300, 60
_FILLS, _LARGE_SUMS, _SETTERS, _UPLOADERS = 12, 8, 8, 4
_LIST_LINES = (100_000, 300_000, 700_000)
_RETRY_SECONDS = (1, 5)  # as the page does
_SLOWEST_PAGES_MS = 1000
_SUMS = {"kind": "numbers", "tiles": [100, 75, 50, 25, 9, 8, 7, 3], "target": 999_983}
_PROCFILE = Path(__file__).parents[3] / "Procfile"


def run() -> bool:
    allow_many_sockets()
    crowd.puzzles()
    gc.freeze()
    with ExitStack() as stack:
        try:
            memory = stack.enter_context(_group("memory", "limit_in_bytes", _MEGABYTES * MEGABYTE))
            threads = stack.enter_context(_group("pids", "max", _THREADS))
        except (OSError, LookupError):
            return report("A small host", "it needs root, and cgroups v1", "measured", False)
        joining = "".join(f"echo $$ > {group}/cgroup.procs; " for group in (memory, threads))
        serving = _PROCFILE.read_text().split(":", 1)[1].replace("0.0.0.0", "127.0.0.1")
        command = ["sh", "-c", f"{joining}PATH='{Path(sys.executable).parent}' exec {serving}"]
        kernels = stack.enter_context(TemporaryDirectory())  # so that it has to compile there too
        site = Site(command, NUMBA_CACHE_DIR=kernels).start(until="pages are open at")
        with ExitStack() as running:
            running.callback(site.stop)
            worker = worker_of(site)
            asyncio.run(_while_compiling(site, memory))
            met = asyncio.run(_crowded(site, memory))
            kills = _field(memory / "memory.oom_control", "oom_kill")
            is_alive = worker.is_running() and not kills
            met += [report("Processes killed", str(kills), "none", is_alive)]
        denied, faults = _field(threads / "pids.events", "max"), site.errors.count("Traceback")
    met += [report("Threads that couldn’t start", str(denied), "none", not denied)]
    return report("Faults in the log", str(faults), "none", not faults) and all(met)


@contextmanager
def _group(controller: str, limit: str, most: int) -> Iterator[Path]:
    ours = dict(line.split(":")[1:] for line in Path("/proc/self/cgroup").read_text().split())
    group = Path(f"/sys/fs/cgroup/{controller}{ours[controller]}/workings-{os.getpid()}")
    group.mkdir()
    try:
        (group / f"{controller}.{limit}").write_text(str(most))
        yield group
    finally:
        group.rmdir()


def _field(file: Path, name: str) -> int:
    return int(dict(map(str.split, file.read_text().splitlines()))[name])


async def _while_compiling(site: Site, memory: Path) -> None:
    timings, used = crowd.Timings(), [0]
    meanwhile = asyncio.gather(crowd.keep_browsing(site, timings), _keep_weighing(memory, used))
    await asyncio.to_thread(site.wait_for, "is ready at")
    meanwhile.cancel()
    with suppress(asyncio.CancelledError):
        await meanwhile
    report("Memory while compiling", f"{max(used)} MB at most")
    report("Pages while compiling", crowd.summary(timings.pages))


async def _keep_weighing(memory: Path, used: list[int]) -> None:
    while True:
        used.append(_field(memory / "memory.stat", "rss") // MEGABYTE)
        await asyncio.sleep(0.05)


async def _crowded(site: Site, memory: Path) -> list[bool]:
    timings, sources = crowd.Timings(), addresses()
    outcomes: Counter[str] = Counter()
    used, lists = [0], [long_list(lines, 1) for lines in _LIST_LINES]

    heavy = await crowd.open_tabs(
        site, list(islice(sources, _FILLS + _LARGE_SUMS + _SETTERS + _UPLOADERS))
    )
    tabs, large_sums = iter(heavy), _SUMS | {"open_arithmetic": True}
    await crowd.run_for(
        _SECONDS,
        *(_keep_searching(tab, crowd.HARD_FILL, outcomes) for tab in islice(tabs, _FILLS)),
        *(_keep_searching(tab, large_sums, outcomes) for tab in islice(tabs, _LARGE_SUMS)),
        *(keep_typing(tab, seed, []) for seed, tab in enumerate(islice(tabs, _SETTERS))),
        *(_keep_uploading(tab, lists, outcomes) for tab in tabs),
        *(
            _keep_trying(site, next(sources), seed, timings, outcomes)
            for seed in range(_TABS - len(heavy))
        ),
        crowd.keep_browsing(site, timings),
        _keep_weighing(memory, used),
    )
    for outcome, times in outcomes.most_common():
        report(f"  {times:,} times: {outcome}", "")
    report("Memory, apart from mapped files", f"{used[1]} MB at first, {max(used)} at most")
    report("Answers to those let in", crowd.summary(timings.answers))
    is_quick = crowd.slowest_hundredth(timings.pages) < _SLOWEST_PAGES_MS
    name, target = f"Pages, with {_TABS} tabs trying", f"99% in {_SLOWEST_PAGES_MS} ms"
    return [report(name, crowd.summary(timings.pages), target, is_quick)]


async def _keep_trying(
    site: Site, address: str, seed: int, timings: crowd.Timings, outcomes: Counter[str]
) -> None:
    random = Random(seed)
    while True:
        await asyncio.sleep(random.uniform(*_RETRY_SECONDS))
        try:
            tab = await Tab.open(site, address)
            await tab.ping()
        except (ConnectionClosed, InvalidStatus) as refusal:
            outcomes[f"a tab was refused: {refusal}".partition(";")[0]] += 1
        else:
            outcomes["a tab was let in"] += 1
            await crowd.keep_playing(tab, seed, timings)


async def _keep_searching(tab: Tab, search: dict[str, Any], outcomes: Counter[str]) -> None:
    while True:
        with suppress(TimeoutError):
            reply = await tab.search(search)
            outcomes[f"a {search['kind']} search: {reply.get('message', 'ended')}"] += 1
        await asyncio.sleep(1)


async def _keep_uploading(tab: Tab, lists: list[bytes], outcomes: Counter[str]) -> None:
    for turn in count():
        data = lists[turn % len(lists)]
        reply = await tab.upload("crossword.list", data + f"# {id(tab)} {turn}".encode())
        if reply["type"] == "answer":
            own = {"own": [reply["answer"]["word_list"]]}
            reply = await tab.ask("crossword.survey", cells=usual_grid(), lists=own)
        lines = _LIST_LINES[turn % len(lists)]
        outcomes[f"a list of {lines:,} lines: {reply.get('message', 'used')}"] += 1
        await asyncio.sleep(1)
