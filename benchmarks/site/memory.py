"""The site's memory, over all its processes: once started, and once everything has been used."""

import asyncio
import json
import time
from base64 import b64encode
from datetime import date
from http.client import HTTPConnection
from pathlib import Path
from secrets import token_hex
from typing import Any

import msgspec
import psutil

from benchmarks.report import report
from benchmarks.site.clients.setters import usual_grid
from benchmarks.site.clients.visitors import LOOPBACK, Tab
from tests.support.crosswords import ring
from tests.support.site import Site
from workings.core.limits import MEGABYTE
from workings.core.paths import STATIC
from workings.web.api import GAMES

_TARGET_MEGABYTES = 200
_TRIM_SECONDS = 11  # the site gives freed memory back every ten
_SUM = {"tiles": [100, 75, 50, 25, 6, 3], "target": 952}
_EXPERT = {"width": 30, "height": 16, "total": 99}
_POSITION = {"rows": ["1" + "?" * 29, *["?" * 30] * 15], "total": 99}
_THEME = [{"text": word} for word in ("black hole", "asteroid", "telescope", "orbit", "comet")]


def weigh(site: Site, when: str, most: int = _TARGET_MEGABYTES) -> bool:
    """Report the sum of PSS. Other programs share the libraries, so their pages count in full."""
    master = psutil.Process(site.process.pid)
    sizes = [_sizes(each.pid) for each in [master, *master.children(recursive=True)]]
    alone = sum(each["Pss_Anon"] + each["Rss"] - each["Anonymous"] for each in sizes)
    shared = sum(each["Pss"] for each in sizes)
    figure = f"{alone:.0f} MB ({shared:.0f} as shared now)"
    return report(f"Memory, {when}", figure, f"under {most} MB", alone < most)


def use_everything(site: Site) -> None:
    """Fetch every page and script, use each game and feature once, and let the site rest."""
    asyncio.run(_play(site))
    connection = HTTPConnection(LOOPBACK, site.port)
    scripts = (f"/static/{path.relative_to(STATIC)}" for path in STATIC.rglob("*.js"))
    for path in ("/", "/about", *(f"/{game.name}" for game in GAMES), *scripts):
        _fetch(connection, "GET", path, {"Accept-Encoding": "br"})
    headers = {"Origin": site.url, "Content-Type": "application/json"}
    begin = {"kind": "begin", "label": "A browser"}
    headers["Cookie"] = _fetch(connection, "POST", "/things", headers, begin)
    change = {"name": "settings", "text": "{}", "age_ms": 0, "is_own": False}
    _fetch(
        connection, "POST", "/things", headers, {"kind": "sync", "batch": 1, "changes": [change]}
    )
    connection.close()
    time.sleep(_TRIM_SECONDS)


def _sizes(pid: int) -> dict[str, float]:
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()[1:]
    return {name[:-1]: int(size) * 1024 / MEGABYTE for name, size, _ in map(str.split, lines)}


def _fetch(
    connection: HTTPConnection, method: str, path: str, headers: dict[str, str], body: Any = None
) -> str:
    """Gives any cookie that it sets."""
    connection.request(method, path, body and json.dumps(body), headers)
    response = connection.getresponse()
    content = response.read()
    assert response.status == 200, (path, content)
    return response.headers.get("Set-Cookie", "").partition(";")[0]


async def _play(site: Site) -> None:
    tab, day, token = await Tab.open(site, LOOPBACK), str(date.today()), token_hex(16)
    puzzle = b64encode(msgspec.json.encode(ring())).decode()
    grids = [{"cells": usual_grid(), "lists": {"spelling": s}} for s in ("british", "american")]
    searches: list[tuple[str, dict[str, Any]]] = [
        ("letters", {"letters": "regesnate"}),
        ("numbers", _SUM),
        ("numbers.map", {"tiles": _SUM["tiles"]}),
        ("mines.deal", _EXPERT | {"no_guess": True}),
        ("mines.hint", _POSITION),
        ("mines.odds", _POSITION),
        ("mines.daily", {"day": day}),
        ("mines.practice", {"pattern": "1-2"}),
        *(("crossword.fill", grid) for grid in grids),
        *(
            ("crossword.design", {"style": style, "words": _THEME})
            for style in ("british", "american", "criss-cross", "word-search")
        ),
    ]
    questions: list[tuple[str, dict[str, Any]]] = [
        *(("words.meaning", {"word": word}) for word in ("teenagers", "greatens", "estrange")),
        ("letters.lesson", {"letters": "regesnate", "word": "green"}),
        *(("letters.conundrum", {"length": length}) for length in (8, 9)),
        ("numbers.lesson", _SUM),
        ("play.new", {"strength": "legend"}),
        ("play.daily", {"day": day, "puzzle": "letters"}),
        ("play.mark", {"selection": {"kind": "letters", "letters": "regesnate"}, "given": "green"}),
        ("play.deal", {"round": "letters"}),
        ("link.qr", {"text": site.url}),
        ("crossword.survey", grids[0] | {"light": [0, 0, "across"]}),
        ("crossword.find", {"pattern": "c?t"}),
        ("crossword.wordplay", {"text": "cart-horse"}),
        ("crossword.words", {"text": "cat: it purrs\nguinea pig"}),
        ("crossword.save", {"data": puzzle, "format": "puz"}),
        ("puzzle.publish", {"data": puzzle, "token": token}),
        ("puzzle.daily", {"day": day}),
        ("room.create", {"token": token}),
    ]
    replies = [await tab.search({"kind": kind, **fields}) for kind, fields in searches]
    replies += [await tab.ask(kind, **fields) for kind, fields in questions]
    seat = {"code": replies[-1]["answer"]["code"], "token": token}
    replies.append(await tab.hear(await tab.send("follow", feed={"kind": "room", **seat})))
    replies.append(await tab.ask("room.move", **seat, id="1", move={"do": "join", "name": "Zoë"}))
    await tab.socket.close()
    assert not (errors := [each for each in replies if each["type"] == "error"]), errors
