"""The fuzzer must have a sample of every message, and notice each fault that is planted for it."""

from functools import partial
from typing import get_args

import msgspec
import pytest

from benchmarks.fuzz import puzzle_files, rooms, things
from benchmarks.fuzz.mutating import mutate_bytes
from benchmarks.fuzz.sample_messages import sample_messages
from benchmarks.fuzz.trials import Target, fault_in, try_inputs
from benchmarks.fuzz.visitor import Visitor
from tests.support.browser import Browser
from workings import InputError
from workings.crossword.formats import writer as writing
from workings.rooms.moves import RoomMove
from workings.web.api import GAMES, ROOM_GAMES
from workings.web.api.things import AnyThingsRequest
from workings.web.socket.messages import Message


def unsampled(structs, samples):
    """The kinds that have no sample, and the fields that no sample of their kind has."""
    missing = set()
    for struct in structs:
        config = struct.__struct_config__
        wanted = {config.tag_field, *struct.__struct_encode_fields__}
        given = (each for each in samples if each.get(config.tag_field) == config.tag)
        missing |= {f"{config.tag}: {field}" for field in wanted.difference(*given)}
    return ", ".join(sorted(missing))


def test_every_socket_request_has_a_sample_of_every_field(sqlite):
    messages = sample_messages(Browser(Visitor(sqlite).services))
    sampled = [part for each in messages for part in each.values() if isinstance(part, dict)]
    requests = [each for game in GAMES for each in (*game.searches, *game.questions, *game.feeds)]
    assert not unsampled(get_args(Message), messages)
    assert not unsampled(requests, sampled)


@pytest.mark.parametrize("name", ROOM_GAMES)
def test_every_room_game_has_a_sound_sample_of_every_move(name):
    samples, move_type = rooms.SAMPLES[name], RoomMove | ROOM_GAMES[name].move_type
    moves = samples.moves + rooms.room_moves(samples)
    assert not unsampled(get_args(move_type), moves)
    for move in moves:
        msgspec.json.decode(msgspec.json.encode(move), type=move_type)


def test_every_request_about_things_has_a_sample_of_every_field():
    assert not unsampled(get_args(AnyThingsRequest), things.SAMPLES)


def spin(_):
    while True:
        pass


def refuse(message, cause=None):
    def attempt(_):
        raise InputError(message) from cause

    return attempt


def test_a_parser_that_crashes_on_a_damaged_sample_is_found():
    target = Target(partial(mutate_bytes, samples=[b"12"], most_bytes=9), int, seconds=60)
    findings = [finding for seed in range(20) for finding in try_inputs(target, seed, 0)[1]]
    assert 0 < len(findings) < 20
    assert findings[0].fault.startswith("ValueError")


@pytest.mark.parametrize(
    ("attempt", "seconds", "fault"),
    [(spin, 0.01, "TooSlow"), (refuse("Two\nlines."), 60, "one short line")],
)
def test_a_hang_or_a_rambling_refusal_is_a_fault(attempt, seconds, fault):
    assert fault in fault_in(Target(None, attempt, seconds), b"")


def test_a_plain_refusal_is_no_fault():
    assert fault_in(Target(None, refuse("No."), 60), b"") is None


def test_a_writer_that_loses_a_circle_is_found(monkeypatch):
    target, data = puzzle_files.targets()["txt"]._replace(seconds=60), b"AB\nCircles: r1c1"
    assert fault_in(target, data) is None
    monkeypatch.setitem(writing._WRITERS, "txt", lambda _: writing.Written(b"AB"))
    assert fault_in(target, data) == "Its squares change in .txt"
