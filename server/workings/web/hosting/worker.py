"""gunicorn's threaded worker, changed so that a client that stalls can hold up nobody else.

The stock worker gives a thread to a request that may never finish, waits for good on a client that
doesn't read, and stops its main loop for two seconds for one that doesn't hang up.
"""

import re
import select
import selectors
import socket
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

from gunicorn.http import Request, RequestParser
from gunicorn.workers.gthread import TConn, ThreadWorker

from workings.core import limits

# Past either of these, the request that has taken longest is dropped.
MOST_ARRIVING = 400
MOST_ARRIVING_BYTES = 16 * limits.MEGABYTE

_PATIENCE_SECONDS = 10
_SWEEP_SECONDS = 0.25
_LONGEST_HEAD = 32 * 1024
_LONGEST_BODY = limits.MAX_SYNC_BYTES
_END_OF_HEAD = b"\r\n\r\n"
_BODY_LENGTH = re.compile(rb"\r\ncontent-length:[ \t]*(\d{1,9})[ \t]*\r", re.IGNORECASE)


@dataclass
class _Arrival:
    began: float
    received: bytearray
    length: int = 0  # of its head and body, once the head has come

    def count_missing(self) -> int:
        """The most bytes that are worth waiting for. Too long a body is refused without it."""
        if not self.length and (end := self.received.find(_END_OF_HEAD)) >= 0:
            head = end + len(_END_OF_HEAD)
            stated = _BODY_LENGTH.search(self.received, 0, head)
            body = int(stated[1]) if stated else 0
            self.length = head + (body if body <= _LONGEST_BODY else 0)
        if not self.length and b"\n\n" in self.received:
            return 0
        return max((self.length or _LONGEST_HEAD) - len(self.received), 0)


class Worker(ThreadWorker):
    """Its main loop collects each request, body and all, and only then hands it to a thread."""

    most_stuck = 16  # pages that their clients aren't reading. Past this, the oldest is dropped

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._arriving: dict[TConn, _Arrival] = {}  # the oldest first, as are those below
        self._answering: dict[TConn, float] = {}
        self._next_sweep = 0.0

    def enqueue_req(self, conn: TConn) -> None:
        conn.init()
        conn.sock.setblocking(False)
        read_ahead = cast(RequestParser, conn.parser).unreader.take_buffered()
        self._arriving[conn] = _Arrival(time.monotonic(), bytearray(read_ahead))
        self.poller.register(conn.sock, selectors.EVENT_READ, partial(self._collect, conn))
        self._collect(conn, conn.sock)
        if len(self._arriving) > MOST_ARRIVING:
            self._drop(next(iter(self._arriving)))

    def handle(self, conn: TConn) -> bool:
        keeps_alive = super().handle(conn)
        if not keeps_alive:
            _shut(conn, socket.SHUT_RD)  # or the main loop would wait for the client to hang up
        return keeps_alive

    def handle_request(self, req: Request, conn: TConn) -> bool:
        names = {name for name, _ in req.headers}
        has_body = bool(names & {"CONTENT-LENGTH", "TRANSFER-ENCODING"})
        if req.path == "/ws" or has_body:
            req.force_close()  # nothing more can be read from it afterwards
        if has_body:
            _shut(conn, socket.SHUT_RD)  # so that no thread waits for a part that wasn't collected
        if req.path != "/ws":  # a socket has guards of its own
            self._answering[conn] = time.monotonic()
        try:
            return super().handle_request(req, conn)
        finally:
            self._answering.pop(conn, None)

    def murder_keepalived(self, force: bool = False) -> None:
        super().murder_keepalived(force or not self.alive)

    def murder_pending(self) -> None:
        """gunicorn calls this at each turn of its loop, which is at least once a second."""
        now = time.monotonic()
        if self.alive and now < self._next_sweep:
            return
        self._next_sweep = now + _SWEEP_SECONDS
        too_old = now - _PATIENCE_SECONDS if self.alive else now
        for conn in [conn for conn, each in self._arriving.items() if each.began < too_old]:
            self._drop(conn)
        answering = self._answering.copy()
        stuck = [conn for conn in answering if _is_blocked(conn)]
        for place, conn in enumerate(reversed(stuck)):
            if place >= self.most_stuck or answering[conn] < too_old:
                _shut(conn, socket.SHUT_RDWR)

    def _collect(self, conn: TConn, _: object) -> None:
        if (arrival := self._arriving.get(conn)) is None:  # dropped earlier in this turn
            return
        try:
            if missing := arrival.count_missing():
                more = conn.sock.recv(missing)
                if not more:
                    raise ConnectionResetError
                arrival.received += more
        except BlockingIOError:
            return
        except OSError:
            self._drop(conn)
            return
        if arrival.count_missing():
            while sum(len(each.received) for each in self._arriving.values()) > MOST_ARRIVING_BYTES:
                self._drop(next(iter(self._arriving)))
            return
        if not arrival.length:
            _shut(conn, socket.SHUT_RD)  # gunicorn can then refuse it without waiting for more
        self._stop_collecting(conn)
        cast(RequestParser, conn.parser).unreader.unread(bytes(arrival.received))
        super().enqueue_req(conn)

    def _drop(self, conn: TConn) -> None:
        self._stop_collecting(conn)
        self.nr_conns -= 1
        conn.close()

    def _stop_collecting(self, conn: TConn) -> None:
        del self._arriving[conn]
        self.poller.unregister(conn.sock)


def _is_blocked(conn: TConn) -> bool:
    """Whether its client has left no room for more to be sent."""
    poll = select.poll()
    with suppress(ValueError):  # it has just been closed
        poll.register(conn.sock, select.POLLOUT)
        return not poll.poll(0)
    return False


def _shut(conn: TConn, how: int) -> None:
    with suppress(OSError):
        conn.sock.shutdown(how)
