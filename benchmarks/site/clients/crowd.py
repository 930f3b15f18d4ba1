"""A crowd on the site: idle tabs, players whose every answer is checked, and hard fills."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from math import inf
from random import Random
from statistics import median
from typing import Any, NamedTuple

from websockets.exceptions import ConnectionClosed

from benchmarks.site.clients.visitors import PATIENCE_SECONDS, Tab, is_served, worker_of
from benchmarks.solvers.mines.game import Game, random_mines
from tests.support.checkers.numbers import verify
from tests.support.site import Site
from workings import mines, numbers
from workings.countdown.stock import TARGETS_DRAWN, every_selection
from workings.numbers.solver.search import Solution

IDLE, PLAYERS, FILLS = 1000, 200, 8
EVERYONE = IDLE + PLAYERS + FILLS
HARD_FILL = {"kind": "crossword.fill", "cells": [[{}] * 9] * 9}  # no such square is found in time

_THINKING_SECONDS = (1, 3)  # between one answer and the next request
_PUZZLES = 200  # of each game
_OPENING_AT_ONCE = 50
_DESCRIPTORS_AT_REST = 50
_PAGES = ("/", "/letters", "/numbers", "/mines", "/crossword", "/play")


class Puzzle(NamedTuple):
    search: dict[str, Any]
    check: Callable[[Any], None]  # given the snapshot


@dataclass
class Timings:
    """In milliseconds."""

    answers: list[float] = field(default_factory=list)
    pages: list[float] = field(default_factory=list)


def slowest_hundredth(times: list[float]) -> float:
    return sorted(times)[len(times) * 99 // 100] if times else inf


def summary(times: list[float]) -> str:
    if not times:
        return "none came"
    return f"{median(times):.0f} ms, 99% in {slowest_hundredth(times):.0f}, of {len(times):,}"


@cache
def puzzles() -> list[Puzzle]:
    """Numbers rounds as the show draws them, and positions from all through games of Expert."""
    random = Random(1)
    rounds = [_round(list(tiles), random) for tiles in random.sample(every_selection(), _PUZZLES)]
    positions = [position for seed in range(_PUZZLES // 8) for position in _positions(seed)]
    return rounds + random.choices(positions, k=_PUZZLES)


def _round(tiles: list[int], random: Random) -> Puzzle:
    target = random.choice(TARGETS_DRAWN)
    least_miss = abs(numbers.solve(tiles, target).value - target)

    def check(snapshot: Any) -> None:
        answer = Solution(snapshot["answer"]["value"], snapshot["answer"]["expression"])
        verify(answer, tiles)
        assert abs(answer.value - target) == least_miss, (tiles, target, answer)

    return Puzzle({"kind": "numbers", "tiles": tiles, "target": target}, check)


def _positions(seed: int) -> Iterator[Puzzle]:
    game = Game(30, 16, random_mines(30, 16, 99, (0, 0), seed))
    game.uncover([(0, 0)])
    while not game.won and not game.lost:
        search = {"kind": "mines.hint", "rows": game.rows(), "total": 99}
        yield Puzzle(search, partial(_check_hint, game))
        game.uncover(mines.best_moves(game.rows(), 99))


def _check_hint(game: Game, snapshot: Any) -> None:
    hint = snapshot["result"]
    safe, flagged = ({*map(tuple, hint[name])} for name in ("uncover", "flag"))
    assert safe or flagged, hint
    assert not hint["certain"] or (flagged <= game.mines and not safe & game.mines), hint


async def open_tabs(site: Site, addresses: list[str]) -> list[Tab]:
    at_once = asyncio.Semaphore(_OPENING_AT_ONCE)

    async def open_one(address: str) -> Tab:
        async with at_once:
            tab = await Tab.open(site, address)
            await tab.ping()
            return tab

    return await asyncio.gather(*map(open_one, addresses))


async def leave(site: Site, tabs: list[Tab]) -> None:
    """Vanish, and wait until the site has cleared up."""
    for tab in tabs:
        tab.vanish()
    async with asyncio.timeout(2 * PATIENCE_SECONDS):
        while worker_of(site).num_fds() > _DESCRIPTORS_AT_REST:
            await asyncio.sleep(0.2)


async def solve(tab: Tab, puzzle: Puzzle) -> float:
    """How many milliseconds a right answer took."""
    began = time.perf_counter()
    reply = await tab.search(puzzle.search)
    took = (time.perf_counter() - began) * 1000
    assert reply["type"] == "progress", reply
    puzzle.check(reply["snapshot"])
    return took


async def keep_playing(tab: Tab, seed: int, timings: Timings) -> None:
    random = Random(seed)
    await asyncio.sleep(random.uniform(0, sum(_THINKING_SECONDS) / 2))
    while True:
        timings.answers.append(await solve(tab, random.choice(puzzles())))
        await asyncio.sleep(random.uniform(*_THINKING_SECONDS))


async def keep_filling(tab: Tab, seconds: dict[Tab, float]) -> None:
    """Note how much solver time its fill has had."""
    job = await tab.send("start", search=HARD_FILL)
    while True:
        message = await tab.hear(job)
        assert message.get("state") == "running", message
        seconds[tab] = message["seconds"]


async def keep_browsing(site: Site, timings: Timings) -> None:
    while True:
        for path in _PAGES:
            began = time.perf_counter()
            assert await is_served(site, path), path
            timings.pages.append((time.perf_counter() - began) * 1000)
            await asyncio.sleep(0.2)


async def closing_code(tab: Tab) -> tuple[int, str]:
    """Read until the socket ends. 1006 means that it ended without a word."""
    try:
        while True:
            await tab.socket.recv()
    except ConnectionClosed as closed:
        return (closed.rcvd.code, closed.rcvd.reason) if closed.rcvd else (1006, "")


async def while_running(main: Awaitable[object], *chores: Any) -> None:
    """Run endless coroutines until the main one ends. If any fails, so does this."""
    tasks = [asyncio.ensure_future(each) for each in (main, *chores)]
    done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
    for task in done:
        task.result()


async def run_for(seconds: float, *chores: Any) -> None:
    await while_running(asyncio.sleep(seconds), *chores)


async def be_busy(site: Site, tabs: list[Tab], seconds: float) -> tuple[Timings, list[float]]:
    """Play and fill on some of the tabs. Also gives each fill's solver time. The fills run on."""
    timings = Timings()
    filled: dict[Tab, float] = {}
    await run_for(
        seconds,
        *(keep_filling(tab, filled) for tab in tabs[:FILLS]),
        *(keep_playing(tab, seed, timings) for seed, tab in enumerate(tabs[-PLAYERS:])),
        keep_browsing(site, timings),
    )
    return timings, list(filled.values())
