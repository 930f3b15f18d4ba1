"""Games in rooms. An input is a whole run of moves, some damaged, which a new room is given."""

import json
import re
from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

from benchmarks.fuzz.mutating import mutate_json
from benchmarks.fuzz.sample_messages import EDIT, MOVES, PUZZLE, SETUP, Message, asking
from benchmarks.fuzz.trials import Target
from benchmarks.fuzz.visitor import NOON, Visitor
from workings.core.limits import MAX_MESSAGE_BYTES
from workings.store.database import Database

_EARLY_MOVES, _LATE_MOVES = 10, 4
_EARLY_WAITS, _LATE_WAITS = (0, 0, 1, 4), (0, 4, 31, 400)  # seconds
_ENDINGS = ("finish", "retire", "endrace", "reveal")  # which are kept for late in a run
_DAMAGED_SHARE = 0.35
_START = {"do": "start"}
_NUMBERS = count()


class Samples(NamedTuple):
    """A game's good messages."""

    opening: Message  # the question that makes its room, without a token
    beginnings: list[list[Message]]  # ways to get a game going, which each player tries
    moves: list[Message]


def _clicks(after: int, kinds: list[str]) -> Message:
    clicks = [[50 * place, kind, place] for place, kind in enumerate(kinds)]
    return {"do": "clicks", "after": after, "clicks": clicks}


SAMPLES = {
    "countdown": Samples(
        {"kind": "room.create", "game": "countdown", "setup": SETUP},
        [
            [{"do": "choose", "setup": SETUP | {"rounds": kind}}, _START, *pick]
            for kind in ("letters", "numbers", "conundrum")
            for pick in ([], [{"do": "draw"}], [{"do": "draw"}, {"do": "buzz"}])
        ],
        MOVES,
    ),
    "mines": Samples(
        {"kind": "room.create", "game": "mines", "setup": {"level": "beginner"}},
        [[_START]],
        [
            _clicks(0, ["flag", "dig", "clear"]),
            _clicks(0, ["dig", "flag", "dig", "clear", "flag"]),
            _clicks(3, ["dig", "clear"]),
            _clicks(0, ["dig"] * 81),  # which finishes, as a mine costs only time
            {"do": "retire"},
            {"do": "endrace"},
        ],
    ),
    "crossword": Samples(
        {"kind": "crossword.together", "data": PUZZLE},
        [[]],
        [
            {"do": "write", "edits": [EDIT | {"at": NOON + 1}], "square": 1, "direction": "down"},
            {"do": "write", "edits": [EDIT | {"at": None, "mark": "wrong"}]},
            {"do": "write", "edits": [EDIT | {"at": NOON + 9, "text": "", "mark": None}]},
            {
                "do": "reveal",
                "edits": [
                    EDIT | {"square": square, "mark": "revealed", "is_right": True}
                    for square in range(9)
                ],
            },
        ],
    ),
}


def room_moves(samples: Samples) -> list[Message]:
    """Those that every room has."""
    return [
        {"do": "join", "name": "Zoë"},
        _START,
        {"do": "leave"},
        {"do": "remove", "player": 2},
        {"do": "choose", "setup": samples.opening.get("setup", {})},
    ]


def targets(database: Database) -> dict[str, Target]:
    visitor = Visitor(database)
    return {
        f"{game}-rooms": Target(
            partial(_make, samples), partial(_play, visitor, samples), seconds=3
        )
        for game, samples in SAMPLES.items()
    }


def _make(samples: Samples, random: Random) -> bytes:
    """A line for each move: its player, the seconds that pass before it, and the move."""
    sound = [(player, {"do": "join", "name": name}) for player, name in enumerate(("Ann", "Bob"))]
    sound += [(player, move) for move in random.choice(samples.beginnings) for player in (0, 1)]
    lines = [f"{player} 0 {json.dumps(move)}".encode() for player, move in sound]
    early = [move for move in samples.moves if move["do"] not in _ENDINGS]
    late = samples.moves + room_moves(samples)
    lines += [_line(random, early, _EARLY_WAITS) for _ in range(_EARLY_MOVES)]
    lines += [_line(random, late, _LATE_WAITS) for _ in range(_LATE_MOVES)]
    return b"\n".join(lines)


def _line(random: Random, moves: list[Message], waits: tuple[int, ...]) -> bytes:
    fields = dict(random.choice(moves))
    do, text = fields.pop("do"), json.dumps(fields).encode()
    if random.random() < _DAMAGED_SHARE:
        text = mutate_json(random, fields, MAX_MESSAGE_BYTES // 2)
    move = b'{"do": "%b"%b%b' % (do.encode(), b"" if text == b"{}" else b", ", text[1:])
    player = random.choice((0, 0, 0, 1, 1, 2))  # the last has no seat at first
    return b"%d %d %b" % (player, random.choice(waits), move)


def _play(visitor: Visitor, samples: Samples, data: bytes) -> None:
    visitor.clock.now = NOON
    tokens = [f"{next(_NUMBERS):022}" for _ in range(3)]
    opening = {"type": "ask", "job": 1, "question": samples.opening | {"token": tokens[0]}}
    code = visitor.send_sound(opening)["answer"]["code"]

    def look(token: str) -> Message:
        """Following a room writes each of its views."""
        feed = {"kind": "room", "code": code, "token": token}
        return dict(visitor.send_sound({"type": "follow", "job": 1, "feed": feed})["news"]["room"])

    for number, line in enumerate(data.split(b"\n")):
        player, wait, move = line.split(b" ", 2)
        visitor.clock.now += int(wait)
        room = look(token := tokens[int(player)])
        if target := re.search(rb'"target": (\d+)', json.dumps(room).encode()):
            move = move.replace(b"500", target[1])  # or the sample's number would be too far away
        fields = {"code": code, "token": token, "id": str(number), "turn": room["turn"]}
        message = json.dumps(asking("room.move", fields | {"move": "MOVE"})).encode()
        visitor.send(message.replace(b'"MOVE"', move))
    look(tokens[0])
