"""Players beside setters at their own address, as in a classroom."""

import asyncio
import gc
import time
from collections import defaultdict
from collections.abc import Awaitable
from typing import Any

from benchmarks.report import report
from benchmarks.site.clients import crowd, scripted_room
from benchmarks.site.clients.setters import keep_typing, long_list, usual_grid
from benchmarks.site.clients.visitors import Tab
from tests.support.site import Site
from workings.core.limits import MAX_CROSSWORD_LIST_LINES_ON_SITE

_CLASSROOM = "127.3.0.1"
_SETTERS, _ROOMS, _ROOM_SECONDS = 24, 3, 45
_BYSTANDER_PAUSE_SECONDS = 0.02
_TARGET_MS = 150


def run() -> bool:
    scripted_room.warm_up()
    crowd.puzzles()
    gc.freeze()  # or the client's own pauses would count against the site
    with Site() as site:
        met = [asyncio.run(_rooms_beside_setters(site)), asyncio.run(_beside_a_long_list(site))]
    return all(met) and not site.errors


def _is_quick(name: str, times: list[float]) -> bool:
    is_met = crowd.slowest_hundredth(times) <= _TARGET_MS
    return report(name, crowd.summary(times), f"99% in {_TARGET_MS} ms", is_met)


async def _rooms_beside_setters(site: Site) -> bool:
    """A room raises if an answer is refused, or is scored other than as the slow twin has it."""
    delays: dict[str, list[float]] = defaultdict(list)
    surveys: list[float] = []
    setters = await crowd.open_tabs(site, [_CLASSROOM] * _SETTERS)
    rooms = [scripted_room.ScriptedRoom(_CLASSROOM, seed, delays, True) for seed in range(_ROOMS)]
    await crowd.while_running(
        asyncio.gather(*(room.play(site.socket_url, _ROOM_SECONDS) for room in rooms)),
        *(keep_typing(tab, seed, surveys) for seed, tab in enumerate(setters)),
    )
    await crowd.leave(site, setters)
    counted = len(delays["a last-moment answer"])
    name = f"Answers sent {scripted_room.LAST_MOMENT_SECONDS} s before the deadline"
    return all(
        [
            _is_quick(f"Moves beside {_SETTERS} setters", [1000 * d for d in delays["a move"]]),
            report(name, f"{counted} of {counted} counted", "all count", counted > 0),
            report("The setters’ surveys", crowd.summary(surveys)),
        ]
    )


async def _beside_a_long_list(site: Site) -> bool:
    million, too_long = long_list(1_000_000, 1), long_list(MAX_CROSSWORD_LIST_LINES_ON_SITE + 1, 2)
    setter, player, other_setter = await crowd.open_tabs(site, [_CLASSROOM] * 3)
    answers: list[float] = []
    surveys: list[float] = []

    async def keep_solving() -> None:
        while True:
            for puzzle in crowd.puzzles()[::-1][::7]:
                answers.append(await crowd.solve(player, puzzle))
                await asyncio.sleep(_BYSTANDER_PAUSE_SECONDS)

    await crowd.while_running(
        _load_and_join(setter, million, too_long),
        keep_solving(),
        keep_typing(other_setter, 0, surveys),
    )
    await crowd.leave(site, [setter, player, other_setter])
    return all([_is_quick("A player meanwhile", answers), _is_quick("A setter meanwhile", surveys)])


async def _load_and_join(tab: Tab, million: bytes, too_long: bytes) -> None:
    async def timed(name: str, asking: Awaitable[Any], expected: str = "answer") -> Any:
        """From when the last of it was sent."""
        reply = await asking
        assert reply["type"] == expected, reply
        report(name, f"{time.perf_counter() - tab.last_sent_at:.2f} s")
        return reply.get("answer")

    long = await timed("Loading a million-line list", tab.upload("crossword.list", million))
    short = (await tab.upload("crossword.list", b"workings;99"))["answer"]
    for name, own in [("ours", [long]), ("ours and a third", [long, short])]:
        lists = {"own": [each["word_list"] for each in own]}
        survey = tab.ask("crossword.survey", cells=usual_grid(), lists=lists)
        await timed(f"Joining it to {name}, and a survey", survey)
    await timed("A pattern search of them", tab.ask("crossword.find", pattern="*e*", lists=lists))
    await timed("Refusing one over the limit", tab.upload("crossword.list", too_long), "error")
