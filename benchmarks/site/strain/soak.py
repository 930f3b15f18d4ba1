"""Minutes of clients that stall, never read and vanish, beside one that must still be served."""

import asyncio
import json
import socket
import time
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle
from random import Random
from statistics import median
from typing import NamedTuple

import psutil
from websockets.frames import Frame, Opcode

from benchmarks.report import report
from benchmarks.site.clients import crowd
from benchmarks.site.clients.visitors import LOOPBACK, Tab, addresses, allow_many_sockets, worker_of
from tests.support.site import Site
from workings.core.limits import MEGABYTE

_EACH = 8  # clients of each habit at once
_DROPPED_WITHIN_SECONDS = 75  # two unanswered pings take 50
_SAMPLE_SECONDS = 1
_LEVEL = 1.1  # the last quarter against the second
_ESTABLISHED = 1  # the first byte of Linux's TCP_INFO

_PAGE = b"GET /about HTTP/1.1\r\nHost: site\r\n\r\n"
_HANDSHAKE = (
    b"GET /ws HTTP/1.1\r\nHost: site\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: " + b64encode(bytes(16)) + b"\r\n\r\n"
)


def _frame(kind: str, **fields: object) -> bytes:
    text = json.dumps({"type": kind, "job": 1, **fields})
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=True)


_SUMS = {"kind": "numbers", "tiles": [100, 75, 50, 25, 6, 3], "target": 952}
_PART = {"kind": "words.upload", "data": b64encode(b"word\n" * 20_000).decode(), "last": False}
_WATCHED_FILL = _frame("start", search=crowd.HARD_FILL, pace=100)


class _Habit(NamedTuple):
    """It sends these, one after the other, and reads nothing."""

    sends: tuple[bytes, ...]
    vanishes: bool = False


_HABITS = {
    "says nothing": _Habit(()),
    "stalls in a request": _Habit((_PAGE[:20],)),
    "stalls in a body": _Habit((b"POST / HTTP/1.1\r\nHost: site\r\nContent-Length: 99\r\n\r\n",)),
    "stalls in a handshake": _Habit((_HANDSHAKE[:-30],)),
    "sends nonsense": _Habit((b"nonsense\r\n\r\n",)),
    "never reads its pages": _Habit((_PAGE * 300,)),
    "stalls in a message": _Habit((_HANDSHAKE, _WATCHED_FILL[:-9])),
    "stalls in an upload": _Habit((_HANDSHAKE, _frame("ask", question=_PART))),
    "never reads its fill": _Habit((_HANDSHAKE, _WATCHED_FILL)),
    "vanishes in a handshake": _Habit((_HANDSHAKE,), vanishes=True),
    "vanishes from a fill": _Habit((_HANDSHAKE, _WATCHED_FILL), vanishes=True),
    "vanishes from a pause": _Habit((_HANDSHAKE, _frame("start", search=_SUMS)), vanishes=True),
}


class _Sample(NamedTuple):
    threads: int
    descriptors: int
    megabytes: float


def run(minutes: float) -> bool:
    allow_many_sockets()
    crowd.puzzles()
    with Site() as site:
        met = asyncio.run(_soak(site, minutes * 60))
    faults = site.errors.count("Traceback")
    return report("Faults in the log", str(faults), "none", faults == 0) and met


async def _soak(site: Site, seconds: float) -> bool:
    worker, sources, timings = worker_of(site), addresses(), crowd.Timings()
    samples: list[_Sample] = []
    ends: Counter[str] = Counter()
    player = await Tab.open(site, next(sources))
    await crowd.solve(player, crowd.puzzles()[0])
    at_rest = _sample(worker)

    async def keep_sampling() -> None:
        while True:
            samples.append(_sample(worker))
            await asyncio.sleep(_SAMPLE_SECONDS)

    await crowd.run_for(
        seconds,
        keep_sampling(),
        crowd.keep_playing(player, 1, timings),
        crowd.keep_browsing(site, timings),
        *(_misbehave(site, name, sources, ends) for name in _HABITS for _ in range(_EACH)),
    )
    await asyncio.sleep(3)
    left = _sample(worker).descriptors - at_rest.descriptors
    player.vanish()

    report("Clients that misbehaved", f"{ends.total():,} in {seconds / 60:g} minutes")
    report("Answers meanwhile", crowd.summary(timings.answers))
    report("Pages meanwhile", crowd.summary(timings.pages))
    kept = ends.total() - ends["gone"]
    figure = ", ".join(f"{count} that {name}" for name, count in ends.items() if name != "gone")
    return all(
        [
            report("Stalled clients never dropped", figure or "0", "none", kept == 0),
            *(_is_level(name, samples) for name in _Sample._fields),
            report("Descriptors left over", str(left), "none", left <= 0),
        ]
    )


def _sample(worker: psutil.Process) -> _Sample:
    return _Sample(worker.num_threads(), worker.num_fds(), worker.memory_info().rss / MEGABYTE)


def _is_level(name: str, samples: list[_Sample]) -> bool:
    values, quarter = [getattr(sample, name) for sample in samples], len(samples) // 4
    early, late = median(values[quarter : 2 * quarter]), median(values[-quarter:])
    figure, target = f"{early:.0f}, then {late:.0f}", f"within {_LEVEL - 1:.0%}"
    return report(f"{name.title()}, second and last quarter", figure, target, late < early * _LEVEL)


async def _misbehave(site: Site, name: str, sources: Iterator[str], ends: Counter[str]) -> None:
    loop, habit, random = asyncio.get_running_loop(), _HABITS[name], Random(next(sources))
    for address in cycle([next(sources) for _ in range(3)]):
        await asyncio.sleep(random.uniform(0, 2))
        with socket.socket() as client:
            client.setblocking(False)
            client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            client.bind((address, 0))
            await loop.sock_connect(client, (LOOPBACK, site.port))
            with suppress(ConnectionError):
                for data in habit.sends:
                    await loop.sock_sendall(client, data)
                    await asyncio.sleep(random.uniform(0, 0.05) if habit.vanishes else 0.5)
            ends["gone" if habit.vanishes or await _is_dropped(client) else name] += 1


async def _is_dropped(client: socket.socket) -> bool:
    """The site's goodbye may be queued behind what is unread, so in the end it is prodded."""
    deadline = time.monotonic() + _DROPPED_WITHIN_SECONDS
    while time.monotonic() < deadline:
        if client.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, 1)[0] != _ESTABLISHED:
            return True
        await asyncio.sleep(0.5)
    with suppress(ConnectionError):
        client.send(b"\0")  # a socket that the site has closed answers this with a reset
        await asyncio.sleep(0.5)
    return client.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, 1)[0] != _ESTABLISHED
