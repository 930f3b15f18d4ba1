"""Clients that stall, on real gunicorn."""

import socket
from contextlib import ExitStack, suppress

from tests.web.test_websocket import status_of
from workings.core import limits
from workings.web.hosting.worker import MOST_ARRIVING, MOST_ARRIVING_BYTES
from workings.web.settings import Settings

REQUEST = b"GET /healthz HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n"
SYNC = b'{"kind": "sync"}'


def connect(site):
    return socket.create_connection(("127.0.0.1", site.port), timeout=30)


def post_of(body):
    return (
        b"POST /things HTTP/1.1\r\nHost: here\r\nOrigin: http://here\r\n"
        b"Content-Type: application/json\r\nContent-Length: %d\r\n\r\n%b" % (len(body), body)
    )


def all_from(client):
    return b"".join(iter(lambda: client.recv(65536), b""))


def test_a_request_may_come_in_pieces_while_others_are_served(site):
    with connect(site) as slow:
        for piece in (REQUEST[:9], REQUEST[9:-1], REQUEST[-1:]):
            assert status_of(site, "/healthz") == 200
            slow.sendall(piece)
        assert all_from(slow).startswith(b"HTTP/1.1 200")


def test_requests_that_come_together_are_each_answered(site):
    with connect(site) as client:
        client.sendall(REQUEST.replace(b"close", b"keep-alive") * 2 + REQUEST)
        assert all_from(client).count(b"HTTP/1.1 200") == 3


def test_too_many_stalled_requests_drop_the_oldest_and_not_the_next(site):
    with ExitStack() as stack:
        stalled = [stack.enter_context(connect(site)) for _ in range(MOST_ARRIVING + 1)]
        assert status_of(site, "/healthz") == 200
        stalled[-1].sendall(REQUEST)
        assert all_from(stalled[-1]).startswith(b"HTTP/1.1 200")
        with suppress(ConnectionError):
            stalled[0].sendall(REQUEST)
            assert all_from(stalled[0]) == b""


def test_slow_uploads_hold_up_no_sync(site):
    post = post_of(SYNC)
    with ExitStack() as stack:
        slow = [stack.enter_context(connect(site)) for _ in range(Settings.page_threads)]
        for client in slow:
            client.sendall(post[:-1])
        for client in reversed(slow):
            client.sendall(post[-1:])
            assert b'"code":"no_copy"' in all_from(client)


def test_too_many_bytes_on_their_way_drop_the_oldest(site):
    post = post_of(SYNC.ljust(limits.MAX_SYNC_BYTES))
    count = MOST_ARRIVING_BYTES // len(post) + 1
    with ExitStack() as stack:
        slow = [stack.enter_context(connect(site)) for _ in range(count)]
        for client in slow:
            client.sendall(post[:-1])
        with suppress(ConnectionError):
            assert all_from(slow[0]) == b""
        slow[1].sendall(post[-1:])
        assert b'"code":"no_copy"' in all_from(slow[1])


def test_a_body_that_is_too_long_is_refused_before_it_comes(site):
    head, _, _ = post_of(SYNC.ljust(limits.MAX_SYNC_BYTES + 1)).partition(SYNC)
    with connect(site) as client:
        client.sendall(head)
        assert all_from(client).startswith(b"HTTP/1.1 413")
