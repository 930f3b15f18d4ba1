"""Light clients for a site that the benchmark has itself started. They reach only loopback."""

import asyncio
import json
import resource
import time
from base64 import b64encode
from collections.abc import Iterator
from itertools import count
from typing import Any, Self

import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

from tests.support.site import Site

LOOPBACK = "127.0.0.1"
PATIENCE_SECONDS = 30

_DESCRIPTORS = 4096
_PART_BYTES = 256 * 1024


def addresses() -> Iterator[str]:
    """Source addresses, each with quotas of its own on the site. Linux has them all on loopback."""
    return (f"127.1.{number // 250 % 250}.{number % 250 + 1}" for number in count())


def allow_many_sockets() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(_DESCRIPTORS, hard)), hard))


def worker_of(site: Site) -> psutil.Process:
    (worker,) = psutil.Process(site.process.pid).children()
    return worker


def cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


class Tab:
    """One socket, opened as a browser opens it."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.last_sent_at = 0.0
        self._jobs = count(1)

    @classmethod
    async def open(cls, site: Site, address: str) -> Self:
        socket = await connect(
            f"ws://{LOOPBACK}:{site.port}/ws",
            origin=Origin(site.url),
            local_addr=(address, 0),
            proxy=None,
            ping_interval=None,
            open_timeout=PATIENCE_SECONDS,
            max_size=None,
        )
        return cls(socket)

    async def send(self, kind: str, **fields: object) -> int:
        job = next(self._jobs)
        await self.socket.send(json.dumps({"type": kind, "job": job, **fields}))
        self.last_sent_at = time.perf_counter()
        return job

    async def hear(self, job: int | None) -> Any:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while (message := json.loads(await self.socket.recv())).get("job") != job:
                pass
        return message

    async def ping(self) -> None:
        await self.socket.send('{"type": "ping"}')
        await self.hear(None)

    async def ask(self, kind: str, **fields: object) -> Any:
        """The whole reply, which may be an error."""
        return await self.hear(await self.send("ask", question={"kind": kind, **fields}))

    async def upload(self, kind: str, data: bytes) -> Any:
        """Send a file in parts. Gives the reply to the last, or to the first that is refused."""
        for offset in range(0, len(data), _PART_BYTES):
            part = b64encode(data[offset : offset + _PART_BYTES]).decode()
            is_last = offset + _PART_BYTES >= len(data)
            reply = await self.ask(kind, data=part, offset=offset, last=is_last)
            if reply["type"] == "error":
                break
        return reply

    async def search(self, search: dict[str, Any]) -> Any:
        """The first message that is not of a search still running."""
        job = await self.send("start", search=search)
        while (message := await self.hear(job)).get("state") == "running":
            pass
        if message.get("state") == "paused":
            await self.socket.send(json.dumps({"type": "cancel", "job": job}))
        return message

    def vanish(self) -> None:
        self.socket.transport.abort()


async def is_served(site: Site, path: str) -> bool:
    """Whether a page comes whole."""
    reader, writer = await asyncio.open_connection(LOOPBACK, site.port)
    try:
        writer.write(f"GET {path} HTTP/1.1\r\nHost: site\r\nConnection: close\r\n\r\n".encode())
        async with asyncio.timeout(PATIENCE_SECONDS):  # wait_for can swallow a cancellation
            page = await reader.read()
    finally:
        writer.close()
    return page.startswith(b"HTTP/1.1 200") and page.rstrip().endswith(b"</html>")
