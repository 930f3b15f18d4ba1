"""The /ws route: who may connect, and the one thread that reads and writes for each socket."""

import threading
import time
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from flask import Flask, Response, abort, g, request
from flask_sock import Sock
from simple_websocket import ConnectionClosed
from wsproto.utilities import LocalProtocolError, RemoteProtocolError

from workings.core import limits
from workings.web.quotas.cpu_budget import CpuBudget
from workings.web.quotas.socket_slots import SocketSlots
from workings.web.quotas.token_bucket import TokenBucket
from workings.web.services import Services, Visit
from workings.web.settings import Settings
from workings.web.socket.compression import compress_only_long_messages
from workings.web.socket.conversation import Conversation
from workings.web.socket.guarded_socket import GuardedSocket
from workings.web.socket.outbox import Outbox

_PING_SECONDS = 25
_GOODBYE_SECONDS = 0.5
_NORMAL_CLOSURE, _SERVICE_RESTART, _TRY_AGAIN_LATER = 1000, 1012, 1013
_GONE = (ConnectionClosed, LocalProtocolError, OSError)


class Sockets:
    """Every open socket of one process."""

    def __init__(self, services: Services, settings: Settings) -> None:
        self._services = services
        self._slots = SocketSlots(settings.max_sockets, settings.sockets_an_address)
        self._refusing = threading.BoundedSemaphore(settings.most_being_refused)
        self._wakers: set[threading.Event] = set()
        self._stopping = False

    def add_to(self, app: Flask) -> None:
        """Serve /ws."""
        compress_only_long_messages()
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
        if self._stopping:
            abort(_plain("The site is restarting. Try again in a moment.", 503))
        address = request.remote_addr or ""
        g.refusal = self._slots.take(address)
        if g.refusal is None:
            g.release = partial(self._slots.give_back, address)
        elif request.origin and self._refusing.acquire(blocking=False):
            g.release = self._refusing.release  # a page can read a close frame, but not a status
        else:
            abort(_plain(g.refusal, 503))
        g.visit = Visit(self._services, address)
        guarded = GuardedSocket(request.environ["gunicorn.socket"])
        guarded.before_reading = CpuBudget(g.visit.client.cpu_time).charge
        request.environ["gunicorn.socket"] = guarded

    def _release(self, _: BaseException | None) -> None:
        if release := g.pop("release", None):
            release()

    def _serve(self, ws: Any) -> None:
        ws.sock.unread_messages = ws.input_buffer
        if g.refusal:
            _hang_up(ws, _TRY_AGAIN_LATER, g.refusal)
            return
        # The library sets this event when a message comes in. The outbox sets it too.
        ws.sock.on_close = ws.event.set
        outbox, budget = Outbox(wake_writer=ws.event.set), CpuBudget(g.visit.client.cpu_time)
        conversation = Conversation(g.visit, outbox)
        self._wakers.add(ws.event)
        try:
            with suppress(*_GONE):
                self._converse(ws, conversation, outbox, budget)
        finally:
            self._wakers.discard(ws.event)
            conversation.end()
            _hang_up(ws, _SERVICE_RESTART if self._stopping else _NORMAL_CLOSURE)

    def _converse(
        self, ws: Any, conversation: Conversation, outbox: Outbox, budget: CpuBudget
    ) -> None:
        messages = TokenBucket(limits.MESSAGES_A_SECOND, at_once=limits.MESSAGES_A_SECOND)
        while ws.connected and ws.thread.is_alive():
            ws.event.clear()
            text = None if conversation.is_behind else ws.receive(timeout=0)
            if self._stopping:
                return
            if text is not None:
                if wait := messages.spend(1, time.monotonic()):
                    time.sleep(wait)
                conversation.receive(text)
            if reply := outbox.take():
                ws.send(reply)
            elif text is None:
                conversation.catch_up()
                ws.event.wait(_PING_SECONDS)  # a reading thread that fails doesn't set it
                continue
            budget.charge()


def _hang_up(ws: Any, code: int, reason: str | None = None) -> None:
    """Close with a code, and wait for the client's goodbye, but not for long."""
    with suppress(*_GONE):
        ws.close(code, reason)
    ws.thread.join(_GOODBYE_SECONDS)
    ws.sock.cut()
    ws.thread.join()


def _is_same_site(origin: str | None, host: str) -> bool:
    """Guards against cross-site requests. Only a browser can make one, and it sends an Origin."""
    try:
        return origin is None or urlsplit(origin).netloc.lower() == host.lower()
    except ValueError:
        return False


def _refuse_handshake(error: RemoteProtocolError) -> Response:
    return _plain(f"That is not a WebSocket handshake: {error}.", 400)


def _plain(text: str, status: int) -> Response:
    return Response(text, status, mimetype="text/plain")
