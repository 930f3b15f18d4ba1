"""What the first release took and gave over its socket must go on working."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.browser import Browser, new_services
from tests.support.fakes import Clock

DATA = Path(__file__).parents[1] / "data"
RECORDED_AT = 1_798_200_000
EXACT_FIELDS = ("type", "job", "state", "code")
MADE_UP_NAMES = ("code", "id")  # of rooms and crosswords, which differ from run to run


def differences(old, new, path=""):
    """Where the new lacks a field of the old, or has it with another type."""
    if json_type(old) != json_type(new):
        yield f"{path} was {old!r} and is {new!r}"
    elif isinstance(old, dict):
        for key, value in old.items():
            if key in new:
                yield from differences(value, new[key], f"{path}.{key}")
            else:
                yield f"{path}.{key} has gone"
    elif isinstance(old, list):
        if old and not new:
            yield f"{path} is empty"
        for at, pair in enumerate(zip(old, new, strict=False)):
            yield from differences(*pair, f"{path}[{at}]")


def json_type(value):
    return float if type(value) is int else type(value)


def envelopes(replies):
    return [[reply.get(field) for field in EXACT_FIELDS] for reply in replies]


def in_order(replies):
    return sorted(replies, key=lambda reply: reply["type"])


def test_the_released_messages_get_replies_of_the_released_shapes(sqlite):
    shutil.copy(DATA / "store-0003.sqlite", sqlite.address)  # its key signed the Mines tickets
    clock = Clock()
    clock.now = RECORDED_AT
    browser, renamed = Browser(new_services(sqlite, clock=clock)), {}
    for line in (DATA / "released-wire.jsonl").read_text("utf-8").splitlines():
        step = json.loads(line)
        clock.now += step.get("wait", 0)
        message = json.dumps(step["send"])
        for old_name, new_name in renamed.items():
            message = message.replace(f'"{old_name}"', f'"{new_name}"')
        browser.conversation.receive(message)
        released, today = in_order(step["replies"]), in_order(browser.read())
        assert envelopes(today) == envelopes(released), (message, today)
        assert not list(differences(released, today)), message
        for old, new in zip(released, today, strict=True):
            for name in old.get("answer", {}).keys() & MADE_UP_NAMES:
                renamed[old["answer"][name]] = new["answer"][name]


@pytest.mark.parametrize(
    ("today", "expected"),
    [
        ({"words": [["tea", False]], "count": 2.5, "new": 1}, []),
        ({"words": [["tea", True]]}, [".count has gone"]),
        ({"words": [], "count": None}, [".words is empty", ".count was 1 and is None"]),
        ({"words": [["tea", 1]], "count": 1}, [".words[0][1] was True and is 1"]),
    ],
)
def test_a_change_of_shape_is_noticed(today, expected):
    assert list(differences({"words": [["eat", True]], "count": 1}, today)) == expected
