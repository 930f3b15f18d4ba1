"""The /ws route: who may connect, and the one thread that reads and writes for each socket."""

import threading
import time
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from flask import Flask, Response, abort, g, request
from flask_sock import Sock
from simple_websocket import ConnectionClosed
from wsproto.utilities import LocalProtocolError, RemoteProtocolError

from workings import limits
from workings.web.conversation import Conversation
from workings.web.guarded_socket import GuardedSocket
from workings.web.outbox import Outbox
from workings.web.services import Services, Visit

_PING_SECONDS = 25
_GOODBYE_SECONDS = 0.5
_NORMAL_CLOSURE, _SERVICE_RESTART = 1000, 1012
_GONE = (ConnectionClosed, LocalProtocolError, OSError)


class Sockets:
    """Every open socket of one process."""

    def __init__(self, services: Services, most: int) -> None:
        self._services = services
        self._places = threading.BoundedSemaphore(most)
        self._wakers: set[threading.Event] = set()
        self._stopping = False

    def add_to(self, app: Flask) -> None:
        """Serve /ws."""
        app.config["SOCK_SERVER_OPTIONS"] = {
            "ping_interval": _PING_SECONDS,
            "max_message_size": limits.MAX_MESSAGE_BYTES,
        }
        Sock(app).route("/ws", endpoint="socket")(self._serve)
        app.before_request(self._admit)
        app.teardown_request(self._release)
        app.register_error_handler(RemoteProtocolError, _refuse_handshake)

    def close_all(self) -> None:
        """Tell every browser that the server is restarting. A signal handler may call this."""
        self._stopping = True
        for waker in list(self._wakers):
            waker.set()

    def _admit(self) -> None:
        if request.endpoint != "socket":
            return
        if not _is_same_site(request.origin, request.host):
            abort(_plain("Only this site’s own pages may open its socket.", 403))
        if "gunicorn.socket" not in request.environ:
            abort(_plain("The socket needs gunicorn. Start the site with workings serve.", 501))
        # Each socket holds a request thread, so the cap keeps some of them free for pages.
        if self._stopping or not self._places.acquire(blocking=False):
            abort(_plain("The site is busy. Try again in a moment.", 503))
        g.has_socket_place = True
        request.environ["gunicorn.socket"] = GuardedSocket(request.environ["gunicorn.socket"])

    def _release(self, _: BaseException | None) -> None:
        if g.pop("has_socket_place", False):
            self._places.release()

    def _serve(self, ws: Any) -> None:
        ws.sock.unread_messages = ws.input_buffer
        # The library sets this event when a message comes in. The outbox sets it too.
        outbox = Outbox(wake_writer=ws.event.set)
        conversation = Conversation(Visit(self._services, request.remote_addr or ""), outbox)
        self._wakers.add(ws.event)
        try:
            with suppress(*_GONE):
                self._converse(ws, conversation, outbox)
        finally:
            self._wakers.discard(ws.event)
            conversation.end()
            _hang_up(ws, _SERVICE_RESTART if self._stopping else _NORMAL_CLOSURE)

    def _converse(self, ws: Any, conversation: Conversation, outbox: Outbox) -> None:
        allowance = _Allowance()
        while ws.connected:
            text = ws.receive(timeout=0)  # which also clears the event
            if self._stopping:
                return
            if text is not None:
                time.sleep(allowance.wait_before_next(time.monotonic()))
                conversation.receive(text)
            if reply := outbox.take():
                ws.send(reply)
            elif text is None:
                conversation.forget_finished_jobs()
                ws.event.wait(timeout=1)  # an oversized message ends the socket without setting it


class _Allowance:
    """Slows a client that sends too many messages, once it has had a second's worth at once."""

    def __init__(self) -> None:
        self._paid_until = 0.0

    def wait_before_next(self, now: float) -> float:
        self._paid_until = max(self._paid_until, now - 1) + 1 / limits.MESSAGES_A_SECOND
        return max(0.0, self._paid_until - now)


def _hang_up(ws: Any, code: int) -> None:
    """Close with a code, and wait for the client's goodbye, but not for long."""
    with suppress(*_GONE):
        ws.close(code)
    ws.thread.join(_GOODBYE_SECONDS)
    ws.sock.cut()
    ws.thread.join()


def _is_same_site(origin: str | None, host: str) -> bool:
    """A program that is not a browser sends no Origin, and has no visitor to take advantage of."""
    try:
        return origin is None or urlsplit(origin).netloc.lower() == host.lower()
    except ValueError:
        return False


def _refuse_handshake(error: RemoteProtocolError) -> Response:
    return _plain(f"That is not a WebSocket handshake: {error}.", 400)


def _plain(text: str, status: int) -> Response:
    return Response(text, status, mimetype="text/plain")
