"""Socket messages of every kind."""

import json
from functools import partial
from random import Random

from benchmarks.fuzz.mutating import mutate_bytes, mutate_json
from benchmarks.fuzz.sample_messages import MOVES, Message, asking, sample_messages
from benchmarks.fuzz.trials import Target
from benchmarks.fuzz.visitor import Visitor
from tests.support.browser import Browser
from workings.core.limits import MAX_MESSAGE_BYTES
from workings.store.database import Database

_SECONDS = 5  # joining a list to ours takes more than one
_SOLO_SHARE = 0.2


def target(database: Database) -> Target:
    visitor = Visitor(database)
    browser = Browser(visitor.services)
    samples = sample_messages(browser)
    for message in samples:
        visitor.send_sound(message)
    return Target(partial(_make, samples, _matches(browser)), visitor.send, _SECONDS)


def _make(samples: list[Message], matches: list[Message], random: Random) -> bytes:
    message = random.choice(samples)
    if random.random() < _SOLO_SHARE:
        match, move = random.choice(matches), random.choice([None, *MOVES])
        message = asking("play.move", {"match": match, "now": random.choice((1, 99)), "move": move})
    if random.random() < 0.1:
        return mutate_bytes(random, [json.dumps(message).encode()], MAX_MESSAGE_BYTES)
    inner = next((key for key in ("search", "question", "feed") if key in message), None)
    if inner is None or random.random() < 0.1:
        return mutate_json(random, message, MAX_MESSAGE_BYTES)
    fields = {key: value for key, value in message[inner].items() if key != "kind"}
    damaged = mutate_json(random, fields, MAX_MESSAGE_BYTES).decode(errors="replace")
    body = json.loads(damaged) | {"kind": message[inner]["kind"]}
    return json.dumps(message | {inner: body}, ensure_ascii=False).encode()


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
