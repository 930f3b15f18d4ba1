"""Fifty rooms of four on one process, with everyone typing or digging three times a second.

A time runs from when a move was due until the last of its room's players has seen it. Players
keep to their timetable however slow the answers are, so a stall counts against every move in it.
"""

import asyncio
import gc
import json
import time
from base64 import b64encode
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from itertools import count
from random import Random
from secrets import token_hex
from statistics import median, quantiles
from string import ascii_uppercase
from typing import Any, Protocol

import msgspec
import psutil
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.report import report
from tests.support.postgres import Postgres, find_programs
from tests.support.site import Site
from workings.crossword.grid.lights import find_lights
from workings.crossword.grid.puzzle import Cell, Clue, Puzzle
from workings.mines.race.clicks import COVERED, RaceBoard
from workings.mines.race.room_game import COUNTDOWN_SECONDS

_ROOMS, _PLAYERS, _MOVES_A_SECOND, _SECONDS = 50, 4, 3, 30
_TARGET_MS = 150
_PATIENCE_SECONDS = 60

Message = dict[str, Any]
IsShown = Callable[[Any], bool]  # given the `game` of any player's news


class Script(Protocol):
    """How one room plays a game."""

    def creation(self, token: str) -> Message:
        """The question that makes the room."""

    def opening(self) -> list[Message]:
        """The host's moves, once everyone has a seat."""

    def move(self, player: int, news: Any) -> tuple[Message, IsShown]:
        """The next move of a player, from 0, who has this news."""


class Typing:
    """Each player fills their own quarter of a 15 × 15, with a clue for every light."""

    _SIDE = 15

    def __init__(self, random: Random) -> None:
        self._random = random
        sides = range(self._SIDE)
        self._cells = [
            [Cell("block") if r % 2 and c % 2 else Cell(text=self._letters(1)) for c in sides]
            for r in sides
        ]
        squares = [n for n, cell in enumerate(c for row in self._cells for c in row) if cell.text]
        self._squares = [squares[player::_PLAYERS] for player in range(_PLAYERS)]
        self._typed = [0] * _PLAYERS

    def creation(self, token: str) -> Message:
        clues = [Clue([light.id], self._letters(80)) for light in find_lights(self._cells)]
        data = b64encode(msgspec.json.encode(Puzzle(self._cells, clues))).decode()
        return {"kind": "crossword.together", "token": token, "data": data}

    def opening(self) -> list[Message]:
        return []

    def move(self, player: int, news: Any) -> tuple[Message, IsShown]:
        lap, place = divmod(self._typed[player], len(self._squares[player]))
        self._typed[player] += 1
        square, text = self._squares[player][place], ascii_uppercase[lap]
        edit = {"square": square, "text": text, "at": time.time()}
        move = {"do": "write", "edits": [edit], "square": square}
        return move, lambda game: bool(game["letters"][square] >= text)

    def _letters(self, length: int) -> str:
        return "".join(self._random.choices(ascii_uppercase, k=length))


class Digging:
    """A race at Expert. Each player digs the covered numbers, in an order of their own."""

    _WIDTH = 30

    def __init__(self, random: Random) -> None:
        self._random = random
        self._places: dict[int, list[int]] = {}
        self._dug = [0] * _PLAYERS

    def creation(self, token: str) -> Message:
        setup = {"level": "expert"}
        return {"kind": "room.create", "token": token, "game": "mines", "setup": setup}

    def opening(self) -> list[Message]:
        return [{"do": "start"}]

    def move(self, player: int, news: Any) -> tuple[Message, IsShown]:
        race, seat, dug = news["room"]["game"], news["you"], self._dug[player]
        if not dug:
            self._places[player] = self._covered_numbers(news["yours"]["hidden"], race["start"])
        self._dug[player] += 1
        click = [round(1000 * (time.time() - race["starts_at"])), "dig", self._places[player][dug]]
        move = {"do": "clicks", "after": dug, "clicks": [click]}
        return move, lambda game: any(r["id"] == seat and r["dug"] > dug for r in game["racers"])

    def _covered_numbers(self, hidden: str, start: int) -> list[int]:
        board = RaceBoard(self._WIDTH, hidden, COVERED * len(hidden))
        board.click("dig", start)
        covered = (place for place, shown in enumerate(board.shown) if shown == COVERED)
        places = [place for place in covered if hidden[place] in "12345678"]
        return self._random.sample(places, len(places))


SCRIPTS: dict[str, Callable[[Random], Script]] = {"Typing": Typing, "Digging": Digging}


@dataclass(eq=False)
class _Move:
    due: float
    is_shown: IsShown
    unseen_by: set["_Player"]


class _Player:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket, self.token = socket, token_hex(16)
        self.news: Any = None

    async def send(self, **message: object) -> None:
        await self.socket.send(json.dumps(message))

    async def move(self, move: Message) -> None:
        room = {"code": self.news["code"], "token": self.token, "turn": self.news["room"]["turn"]}
        question = {"kind": "room.move", **room, "id": token_hex(5), "move": move}
        await self.send(type="ask", job=1, question=question)

    async def hear(self, kind: str) -> Any:
        """The next message of this type. Any news on the way is kept."""
        while True:
            message = msgspec.json.decode(await self.socket.recv())
            if message["type"] == "error":
                raise RuntimeError(message["message"])
            self.news = message.get("news", self.news)
            if message["type"] == kind:
                return message


class _Room:
    def __init__(self, script: Script, random: Random) -> None:
        self.delays: list[float] = []
        self._script, self._random = script, random
        self._players: list[_Player] = []
        self._unseen: list[_Move] = []

    async def gather(self, url: str, address: str, sockets: AsyncExitStack) -> None:
        for _ in range(_PLAYERS):
            opening = connect(url, proxy=None, ping_interval=None, local_addr=(address, 0))
            self._players.append(_Player(await sockets.enter_async_context(opening)))
        host = self._players[0]
        await host.send(type="ask", job=1, question=self._script.creation(host.token))
        code = (await host.hear("answer"))["answer"]["code"]
        for number, player in enumerate(self._players):
            feed = {"kind": "room", "code": code, "token": player.token}
            await player.send(type="follow", job=2, feed=feed)
            await player.hear("news")
            await player.move({"do": "join", "name": f"Player {number}"})
            await player.hear("answer")
        for move in self._script.opening():
            await host.move(move)
            await host.hear("answer")
        for player in self._players:
            while not player.news["room"]["game"]:
                await player.hear("news")

    async def play(self, seconds: float) -> None:
        async with asyncio.timeout(seconds + _PATIENCE_SECONDS), asyncio.TaskGroup() as tasks:
            watchers = [tasks.create_task(self._watch(player)) for player in self._players]
            await asyncio.gather(*(self._keep_moving(n, seconds) for n in range(_PLAYERS)))
            while self._unseen:
                await asyncio.sleep(0.1)
            for watcher in watchers:
                watcher.cancel()

    async def _keep_moving(self, number: int, seconds: float) -> None:
        player, began = self._players[number], time.perf_counter()
        for step in count():
            due = began + (step + self._random.random()) / _MOVES_A_SECOND
            if due > began + seconds:
                return
            await asyncio.sleep(due - time.perf_counter())
            move, is_shown = self._script.move(number, player.news)
            self._unseen.append(_Move(due, is_shown, set(self._players)))
            await player.move(move)

    async def _watch(self, player: _Player) -> None:
        while True:
            game = (await player.hear("news"))["news"]["room"]["game"]
            for move in [each for each in self._unseen if each.is_shown(game)]:
                move.unseen_by.discard(player)
                if not move.unseen_by:
                    self._unseen.remove(move)
                    self.delays.append(time.perf_counter() - move.due)


def run(seconds: float = _SECONDS) -> bool:
    """On each database."""
    met = _measure("SQLite", "", seconds)
    if not find_programs():
        return report("Moves on PostgreSQL", "it isn’t installed", "measured", False)
    with Postgres() as postgres:
        return _measure("PostgreSQL", postgres.new_database(), seconds) and met


def _measure(database: str, database_url: str, seconds: float) -> bool:
    met = True
    for name, script in SCRIPTS.items():
        with Site(DATABASE_URL=database_url) as site:
            times, cost = asyncio.run(_play_all(site, script, seconds))
        slow = quantiles(times, n=100, method="inclusive")[-1]
        figure = f"{median(times):.1f} ms, 99% within {slow:.0f}, of {len(times):,}"
        is_met = slow < _TARGET_MS and not site.errors
        met &= report(f"{name} on {database}", figure, f"99% within {_TARGET_MS} ms", is_met)
        report("  the site’s processor time", f"{cost / len(times):.2f} ms a move")
    return met


async def _play_all(
    site: Site, script: Callable[[Random], Script], seconds: float
) -> tuple[list[float], float]:
    """Each move's delay, and the processor time that the site took for them, in milliseconds."""
    rooms = [_Room(script(random), random) for random in map(Random, range(_ROOMS))]
    async with AsyncExitStack() as sockets:
        for number, room in enumerate(rooms, 1):
            await room.gather(site.socket_url, f"127.0.1.{number}", sockets)
        await asyncio.sleep(COUNTDOWN_SECONDS)  # of the last race
        gc.freeze()  # or the client's own pauses would count against the site
        before = _processor_seconds(site)
        await asyncio.gather(*(room.play(seconds) for room in rooms))
        cost = _processor_seconds(site) - before
    return [1000 * delay for room in rooms for delay in room.delays], 1000 * cost


def _processor_seconds(site: Site) -> float:
    workers = psutil.Process(site.process.pid).children()
    return float(sum(sum(worker.cpu_times()[:2]) for worker in workers))
