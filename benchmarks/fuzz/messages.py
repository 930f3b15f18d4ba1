"""Socket messages, through a conversation. None may get `server_fault`."""

import json
import logging
import time
from itertools import count
from random import Random

from benchmarks.fuzz.mutating import mutate_bytes, mutate_json
from benchmarks.fuzz.sample_messages import (
    GUEST,
    HOST,
    MOVES,
    ROOM_MOVES,
    SETUP,
    Message,
    asking,
    sample_messages,
)
from benchmarks.fuzz.trials import MishandledError, Target
from tests.support.browser import Browser, new_services
from tests.support.fakes import Clock
from workings.core.limits import MAX_MESSAGE_BYTES
from workings.store.database import Database
from workings.web.api import GAMES

_SECONDS = 5  # joining a list to ours takes more than one
_SLICES = 3  # a search may rightly go on for ever, so it gets only its first few
_NOON = 1_798_200_000
_PAUSED_SEARCH = {"kind": "letters", "letters": "regesnate"}


def target(database: Database) -> Target:
    visitor = _Visitor(database)
    return Target(visitor.make, visitor.send, _SECONDS)


class _Visitor(logging.Handler):
    """Sends each message on a new socket, and hears what the server logs."""

    def __init__(self, database: Database) -> None:
        super().__init__(logging.ERROR)
        clock = Clock()
        clock.now = _NOON
        self._services = new_services(database, clock=clock)
        self._services.pool.clock = time.process_time  # or a slice would never end
        self._numbers = count()
        self._logged: list[BaseException] = []
        browser = Browser(self._services)
        self._plain = sample_messages(browser)
        self._matches = _matches(browser)
        self._code = browser.ask("room.create", token=HOST, setup=SETUP)["code"]
        self._plain += [{"type": "follow", "job": 1, "feed": self._feed(HOST)}]
        _check_every_kind_is_in([*self._plain, self._solo(Random(0)), self._in_room(Random(0))])
        for message in self._plain:
            if refusals := [r for r in self.send(json.dumps(message).encode()) if "code" in r]:
                raise MishandledError(f"The sample {message} is refused: {refusals}")

    def emit(self, record: logging.LogRecord) -> None:
        failure = record.exc_info and record.exc_info[1]
        self._logged.append(failure or MishandledError(record.getMessage()))

    def make(self, random: Random) -> bytes:
        way = random.random()
        if way < 0.15:
            message = self._in_room(random)
            if way < 0.08:  # sound moves take the room through its phases
                return json.dumps(message).encode()
        else:
            message = self._solo(random) if way < 0.35 else random.choice(self._plain)
        if random.random() < 0.1:
            return mutate_bytes(random, [json.dumps(message).encode()], MAX_MESSAGE_BYTES)
        inner = next((key for key in ("search", "question", "feed") if key in message), None)
        if inner is None or random.random() < 0.1:
            return mutate_json(random, message, MAX_MESSAGE_BYTES)
        fields = {key: value for key, value in message[inner].items() if key != "kind"}
        damaged = mutate_json(random, fields, MAX_MESSAGE_BYTES).decode(errors="replace")
        body = json.loads(damaged) | {"kind": message[inner]["kind"]}
        return json.dumps(message | {inner: body}, ensure_ascii=False).encode()

    def send(self, data: bytes) -> list[Message]:
        """The replies. A fault is raised again here, for its traceback."""
        browser = Browser(self._services, address=f"visitor {next(self._numbers)}")
        logging.getLogger("workings").addHandler(self)
        try:
            browser.send("start", job="paused", search=_PAUSED_SEARCH, paused=True)
            browser.conversation.receive(data[:MAX_MESSAGE_BYTES])
            browser.run_lanes()
            for _ in range(_SLICES):
                self._services.pool.run_next()
            replies = [json.loads(text) for text in iter(browser.outbox.take, None)]
        finally:
            browser.conversation.end()
            logging.getLogger("workings").removeHandler(self)
            logged, self._logged = self._logged, []
        if logged:
            raise logged[0]
        if any(reply.get("code") == "server_fault" for reply in replies):
            raise MishandledError("server_fault")
        return replies

    def _feed(self, token: str) -> Message:
        return {"kind": "room", "code": self._code, "token": token}

    def _solo(self, random: Random) -> Message:
        match, move = random.choice(self._matches), random.choice([None, *MOVES])
        return asking("play.move", {"match": match, "now": random.choice((1, 99)), "move": move})

    def _in_room(self, random: Random) -> Message:
        token = random.choice((HOST, GUEST))
        watcher = Browser(self._services, address=f"visitor {next(self._numbers)}")
        watcher.send("follow", feed=self._feed(token))
        turn = watcher.read()[-1]["news"]["room"]["turn"]
        watcher.conversation.end()
        move = random.choice(MOVES + ROOM_MOVES)
        if move["do"] == "join":
            move = move | {"name": token[0]}
        fields = {"code": self._code, "token": token, "id": str(random.random()), "turn": turn}
        return asking("room.move", fields | {"move": move})


def _matches(browser: Browser) -> list[Message]:
    """A solo game of each kind of round, in each of its phases."""
    matches = []
    plays: dict[str, list[Message]] = {
        "letters": [{"do": "draw"}, {"do": "word", "word": "zzz"}, {"do": "done"}],
        "numbers": [{"do": "draw"}, {"do": "number", "number": 500}, {"do": "done"}],
        "conundrum": [{"do": "buzz"}, {"do": "word", "word": "tea"}, {"do": "done"}],
    }
    for kind, moves in plays.items():
        for strength in (None, "legend"):
            matches.append(
                browser.ask("play.new", setup={"rounds": kind}, strength=strength)["match"]
            )
            for move in moves:
                reply = browser.ask("play.move", match=matches[-1], now=1, move=move)
                matches.append(reply.get("match", matches[-1]))
    return matches


def _check_every_kind_is_in(samples: list[Message]) -> None:
    sampled = {v["kind"] for each in samples for v in each.values() if isinstance(v, dict)}
    for game in GAMES:
        for request in (*game.searches, *game.questions, *game.feeds):
            if (kind := request.__struct_config__.tag) not in sampled:
                raise MishandledError(f"There is no sample message of the kind {kind}.")
