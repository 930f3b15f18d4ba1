"""One address that asks for all it can get, beside a classroom that only wants to play."""

from base64 import b64encode
from collections.abc import Awaitable, Callable
from itertools import islice, product
from math import inf
from secrets import token_hex
from string import ascii_lowercase
from typing import Any

from benchmarks.report import report
from benchmarks.site.clients import crowd
from benchmarks.site.clients.visitors import Tab
from tests.support.site import Site
from workings.core import limits
from workings.web.settings import Settings

_GREEDY, _MODEST, _CLASSROOM = "127.2.0.1", "127.2.0.2", "127.2.0.3"
_CLASS_TABS = 50  # 35 devices, 15 of them with a second tab
_SECONDS = 6
_TARGET_MS = 150
_MOST_TRIES = 500
_GREEDY_FILLS = 20


async def measure(site: Site) -> bool:
    greedy = await crowd.open_tabs(site, [_GREEDY] * Settings.sockets_an_address)
    classroom = await crowd.open_tabs(site, [_CLASSROOM] * _CLASS_TABS)
    _, reason = await crowd.closing_code(await Tab.open(site, _GREEDY))
    name = f"Socket {len(greedy) + 1} from one address"
    met = [
        report(name, reason, "is refused", "Your network" in reason),
        *await _solver_time(site, greedy[:_GREEDY_FILLS], classroom),
        await _costly_questions(greedy[_GREEDY_FILLS:60], classroom),
        await _is_refused("Paused fills", greedy[60:], _pause_a_fill),
        await _is_refused("Parts of files", greedy[60:], _uploader()),
        await _is_refused("New rooms", greedy[60:], _make_a_room),
    ]
    for puzzle, tab in zip(crowd.puzzles(), classroom, strict=False):
        await crowd.solve(tab, puzzle)
    for tab in greedy + classroom:
        tab.vanish()
    return all(met)


async def _solver_time(site: Site, greedy: list[Tab], classroom: list[Tab]) -> list[bool]:
    modest = await crowd.open_tabs(site, [_MODEST] * 2)  # enough to use a share of two cores
    seconds = dict.fromkeys(greedy + modest, 0.0)
    fills = [crowd.keep_filling(tab, seconds) for tab in greedy + modest]
    is_quick = await _classroom_plays(f"beside {len(fills)} fills", classroom, fills)
    for tab in greedy + modest:
        tab.vanish()
    theirs, ours = (sum(seconds[tab] for tab in tabs) for tabs in (greedy, modest))
    ratio = theirs / ours if ours else inf
    name = f"Solver time of {len(greedy)} sockets against {len(modest)}"
    return [is_quick, report(name, f"{ratio:.2f} times", "under 1.25", ratio < 1.25)]


async def _costly_questions(greedy: list[Tab], classroom: list[Tab]) -> bool:
    words = "\n".join(map("".join, islice(product(ascii_lowercase, repeat=5), 40_000)))

    async def keep_uploading(tab: Tab) -> None:
        while True:
            data = b64encode(f"{words}\n{token_hex()}".encode()).decode()
            await tab.ask("crossword.list", data=data)

    uploads = [keep_uploading(tab) for tab in greedy]
    is_quick = await _classroom_plays(f"beside {len(greedy)} uploaders", classroom, uploads)
    for tab in greedy:
        tab.vanish()
    return is_quick


async def _classroom_plays(beside: str, classroom: list[Tab], others: list[Any]) -> bool:
    timings = crowd.Timings()
    players = [crowd.keep_playing(tab, seed, timings) for seed, tab in enumerate(classroom)]
    await crowd.run_for(_SECONDS, *players, *others)
    is_quick = crowd.slowest_hundredth(timings.answers) <= _TARGET_MS
    figure, target = crowd.summary(timings.answers), f"99% in {_TARGET_MS} ms"
    return report(f"A classroom {beside}", figure, target, is_quick)


async def _is_refused(name: str, tabs: list[Tab], take: Callable[[Tab], Awaitable[Any]]) -> bool:
    """Take more and more, on each tab in turn, until the site says that it is enough."""
    for taken in range(_MOST_TRIES):
        if (reply := await take(tabs[taken % len(tabs)]))["type"] == "error":
            break
    is_named = "our network" in reply.get("message", "")
    return report(f"{name} from one address", str(taken), "refused, with the cause", is_named)


async def _pause_a_fill(tab: Tab) -> Any:
    job = await tab.send("start", search=crowd.HARD_FILL, paused=True)
    return await tab.hear(job)


def _uploader() -> Callable[[Tab], Awaitable[Any]]:
    size, sent = limits.MAX_MESSAGE_BYTES // 2, dict[Tab, int]()
    data = b64encode(bytes(size)).decode()

    async def send_a_part(tab: Tab) -> Any:
        sent[tab] = sent.get(tab, 0) + size
        return await tab.ask("words.upload", data=data, offset=sent[tab] - size, last=False)

    return send_a_part


async def _make_a_room(tab: Tab) -> Any:
    return await tab.ask("room.create", token=token_hex(16))
