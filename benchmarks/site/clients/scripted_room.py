"""A room of four that plays short games without a break, and checks each round's scores."""

import asyncio
import json
import time
from contextlib import AsyncExitStack
from random import Random
from secrets import token_hex
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from tests.support.countdown_games import slow_points
from workings import letters, numbers
from workings.countdown.referee import GRACE_SECONDS
from workings.countdown.scoring import FARTHEST_TO_SCORE

LAST_MOMENT_SECONDS = 0.4

_PLAYERS = 4
_PAUSE_SECONDS = (0.1, 0.5)  # between one move and the next
_CLOCK_SECONDS = 5
_PATIENCE_SECONDS = 20


def warm_up() -> None:
    """Load the solvers that the players use, before anything is timed."""
    letters.find_words("warm")
    numbers.solve([2, 3], 6)


class _Player:
    def __init__(self, socket: ClientConnection) -> None:
        self.token = token_hex(16)
        self.news: Any = None
        self._socket = socket

    async def send(self, **message: object) -> None:
        await self._socket.send(json.dumps(message))

    async def hear(self, kind: str) -> Any:
        """The next message of this type. Any news on the way is kept."""
        while True:
            message = json.loads(await asyncio.wait_for(self._socket.recv(), _PATIENCE_SECONDS))
            if message["type"] == "error":
                raise RuntimeError(message["message"])
            self.news = message.get("news", self.news)
            if message["type"] == kind:
                return message

    async def see_other_than(self, room: object) -> None:
        while self.news["room"] == room:
            await self.hear("news")


class ScriptedRoom:
    """It adds its `delays` in seconds, by kind. If `is_tardy`, one player answers at the last."""

    def __init__(
        self, address: str, seed: int, delays: dict[str, list[float]], is_tardy: bool = False
    ) -> None:
        self._address, self._is_tardy = address, is_tardy
        self._random, self._delays = Random(seed), delays
        self._players: list[_Player] = []
        self._code = ""

    @property
    def _room(self) -> Any:
        return self._players[0].news["room"]

    @property
    def _round(self) -> Any:
        return self._room["game"]["round"]

    async def play(self, url: str, seconds: float) -> None:
        await asyncio.sleep(self._random.uniform(0, _CLOCK_SECONDS))
        async with AsyncExitStack() as sockets:
            for _ in range(_PLAYERS):
                opening = connect(url, proxy=None, local_addr=(self._address, 0))
                self._players.append(_Player(await sockets.enter_async_context(opening)))
            await self._gather()
            end = time.monotonic() + seconds
            while time.monotonic() < end:
                is_on = self._room["game"] and not self._room["game"]["over"]
                await self._move(self._players[0], do="next" if is_on else "start")
                if not self._room["game"]["over"]:
                    await self._play_round()

    async def _gather(self) -> None:
        host, setup = self._players[0], {"seconds": _CLOCK_SECONDS}
        question = {"kind": "room.create", "token": host.token, "setup": setup}
        await host.send(type="ask", job=1, question=question)
        self._code = (await host.hear("answer"))["answer"]["code"]
        for player in self._players:
            feed = {"kind": "room", "code": self._code, "token": player.token}
            await player.send(type="follow", job=2, feed=feed)
            await player.hear("news")
        for number, player in enumerate(self._players):
            await self._move(player, do="join", name=f"Player {number}")

    async def _play_round(self) -> None:
        kind = self._round["selection"]["kind"]
        while self._round["phase"] == "picking":
            if kind == "conundrum":
                await self._await_change()
            else:
                pile = self._random.choice(self._round["piles"])
                pick = {"do": "letter", "pile": pile} if kind == "letters" else {"do": "draw"}
                await self._move(self._players[self._round["picker"] - 1], **pick)
        declared = await self._declare(self._round["selection"])
        if self._round["phase"] == "thinking":
            due = self._round["deadline"] + GRACE_SECONDS
            await self._await_change()
            self._delays["time up"].append(time.time() - due)
        expected = slow_points(self._round["selection"], declared)
        for player in self._players:
            answers = player.news["room"]["game"]["round"]["result"]["answers"]
            if {each["player"]: each["points"] for each in answers if each["points"]} != expected:
                raise RuntimeError(f"A round was scored wrongly: {answers}")

    async def _declare(self, selection: Any) -> dict[int, object]:
        declared: dict[int, object] = {}
        for seat, player in enumerate(self._players, 1):
            if selection["kind"] == "numbers":
                found = numbers.solve(selection["tiles"], selection["target"] + seat - 1)
                if abs(found.value - selection["target"]) <= FARTHEST_TO_SCORE:
                    declared[seat] = found.value
                    await self._move(
                        player, do="number", number=found.value, method=found.expression
                    )
                continue
            words = letters.find_words(selection["letters"])
            if selection["kind"] == "conundrum":
                await self._move(player, do="buzz")
                await self._move(player, do="word", word=words[0].text)
                return {seat: words[0].text}
            declared[seat] = self._random.choice(words[:8]).text
            await self._move(player, do="word", word=declared[seat])
        return declared

    async def _move(self, player: _Player, **move: object) -> None:
        is_answer = move["do"] in ("word", "number")
        is_last = self._is_tardy and is_answer and player is self._players[-1]
        if is_last:
            await asyncio.sleep(self._round["deadline"] - LAST_MOMENT_SECONDS - time.time())
        else:
            await asyncio.sleep(self._random.uniform(*_PAUSE_SECONDS))
        room = {"code": self._code, "token": player.token, "turn": self._room["turn"]}
        question = {"kind": "room.move", **room, "id": token_hex(5), "move": move}
        start = time.perf_counter()
        await player.send(type="ask", job=1, question=question)
        await self._await_change()
        self._delays["a move"].append(time.perf_counter() - start)
        if is_last:
            self._delays["a last-moment answer"].append(self._delays["a move"][-1])
        start = time.perf_counter()
        await player.send(type="ping")
        await player.hear("pong")
        self._delays["a ping"].append(time.perf_counter() - start)

    async def _await_change(self) -> None:
        before = self._room
        await asyncio.gather(*(player.see_other_than(before) for player in self._players))
