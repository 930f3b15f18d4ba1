"""The requests about the site's copy of a browser's things."""

from functools import partial
from random import Random

from flask import Flask

from benchmarks.fuzz.mutating import mutate_json
from benchmarks.fuzz.trials import MishandledError, Target
from tests.support.things import Device
from workings.core.limits import MAX_SYNC_BYTES

_CHANGE = {"name": '["a.v1","key"]', "text": '{"savedAt":1}', "age_ms": 5, "is_own": False}
SAMPLES = (
    {"kind": "begin", "label": "Safari on iPhone"},
    {"kind": "sync", "copy": "COPY", "since": 0, "heard": 0, "batch": 1, "changes": [_CHANGE]},
    {"kind": "describe"},
    {"kind": "code"},
    {"kind": "join", "code": "BCDFG HJKLM", "label": "Firefox"},
    {"kind": "join", "code": "https://example.org/#link=BCDFGHJKLM", "label": "Firefox"},
    {"kind": "unlink", "device": "0123456789abcdef"},
    {"kind": "forget"},
)


def target(app: Flask) -> Target:
    def make(random: Random) -> bytes:
        return mutate_json(random, random.choice(SAMPLES), MAX_SYNC_BYTES)

    app.testing = True  # so a fault is raised, and not turned into a page
    return Target(make, partial(_post, app), seconds=1)


def _post(app: Flask, data: bytes) -> None:
    device = Device(app, address=str(hash(data))).begin()
    body = data.replace(b"COPY", device.place["copy"].encode())
    body = body.replace(b"0123456789abcdef", device.ask("describe")["devices"][0]["id"].encode())
    if b"BCDFG" in body or b"HJKLM" in body:  # a real code, so that some joins succeed
        code = Device(app, address=f"other {hash(data)}").begin().ask("code")["code"].encode()
        body = body.replace(b"BCDFG", code[:5]).replace(b"HJKLM", code[5:])
    if (status := device.post(data=body, content_type="application/json").status_code) >= 500:
        raise MishandledError(f"Status {status}")
    device.ask("sync")  # whatever was saved can be read
