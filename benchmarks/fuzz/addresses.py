"""Page addresses, with the previews that their queries ask for."""

from functools import partial
from urllib.parse import quote

from flask import Flask

from benchmarks.fuzz.mutating import mutate_bytes
from benchmarks.fuzz.sample_messages import publish
from benchmarks.fuzz.trials import MishandledError, Target
from tests.support.browser import Browser, new_services
from workings.store.database import Database

_LONGEST_ADDRESS = 4094
ADDRESSES = (
    "",
    "letters?letters=regesnate&mode=conundrum",
    "numbers?tiles=50,8,3&target=403",
    "mines?daily=2026-01-02",
    "mines?board=9x9x10",
    "mines?daily=today",
    "mines?replay=beginner",
    "mines?level=expert",
    "mines?room=BCDFGH",
    "play?room=BCDFGH",
    "play?daily=numbers",
    "solve?daily=2026-01-02",
    "solve?room=BCDFGH",
    "solve?puzzle=PUBLISHED",
    "embed?puzzle=PUBLISHED",
    "record?game=mines",
    "crossword?grid=..-..",
    "static/js/shell/main.js",
    "static/v/1/css/mines.css",
    *("service-worker.js", "manifest.webmanifest", "favicon.ico", "about", "offline", "healthz"),
)


def target(app: Flask, database: Database) -> Target:
    app.testing = True  # so a fault is raised, and not turned into a page
    published = publish(Browser(new_services(database)))
    samples = [address.replace("PUBLISHED", published).encode() for address in ADDRESSES]
    make = partial(mutate_bytes, samples=samples, most_bytes=_LONGEST_ADDRESS)
    return Target(make, partial(_visit, app), seconds=1)


def _visit(app: Flask, data: bytes) -> None:
    path, _, query = data[:_LONGEST_ADDRESS].partition(b"?")
    raw = {"PATH_INFO": "/" + path.decode("latin-1"), "QUERY_STRING": quote(query, "=&%+")}
    with app.test_client().get(environ_overrides=raw) as response:
        if response.status_code >= 500:
            raise MishandledError(f"Status {response.status_code}")
