"""POST /things: the cookie that names a browser's copy, and who may act with it."""

from functools import partial
from math import ceil

import msgspec
from flask import Flask, Response, abort, request

from workings.core import limits
from workings.core.errors import InputError, UnavailableError
from workings.store.copies.devices import NoCopyError, UnlinkedError
from workings.store.copies.entries import NoRoomError
from workings.web.api.things import AnyThingsRequest, Caller, ThingsRefusal
from workings.web.quotas.rates import Rate, TooOftenError
from workings.web.quotas.socket_slots import SocketSlots
from workings.web.services import Services

_REQUESTS = Rate("syncs", limits.SYNCS_AN_HOUR)
_TRAFFIC = Rate("KB of syncing", limits.SYNC_KB_AN_HOUR)
_BUSY = "The site is busy just now."
_DECODER = msgspec.json.Decoder(AnyThingsRequest)

# What the pages need to know, to keep within the limits and to state them.
_RULES = {
    "days": limits.COPY_DAYS,
    "megabytes": limits.MAX_COPY_BYTES // limits.MEGABYTE,
    "codeMinutes": limits.LINK_CODE_MINUTES,
    "mostBytes": limits.MAX_SYNC_BYTES,
    "mostChanges": limits.MAX_SYNC_CHANGES,
}


def add_things(app: Flask, services: Services, most_at_once: int) -> None:
    slots = SocketSlots(most_at_once, most_an_address=ceil(most_at_once / 2))
    app.add_url_rule("/things", "things", partial(_serve, services, slots), methods=["POST"])
    app.jinja_env.globals.update(copy_rules=_RULES, has_copy=lambda: bool(_secret()))


def _cookie_name() -> str:
    """Browsers let no other host, and no page over plain HTTP, set a cookie with the prefix."""
    return "__Host-workings" if request.is_secure else "workings"


def _secret() -> str:
    return request.cookies.get(_cookie_name(), "")


def _serve(services: Services, slots: SocketSlots) -> Response:
    # SameSite would let a neighbouring subdomain through. No form can send JSON.
    if (request.origin or "").partition("://")[2] != request.host.lower() or not request.is_json:
        abort(_plain("Only this site’s own pages may ask that.", 403))
    caller = Caller(services, request.remote_addr or "", _secret())
    if slots.take(caller.address):
        return _reply(msgspec.json.encode(ThingsRefusal(_BUSY, "busy")), None)
    try:
        return _reply(_answer(caller), caller.cookie)
    finally:
        slots.give_back(caller.address)


def _answer(caller: Caller) -> bytes:
    """A refusal is an answer too, as on the socket."""
    if not 0 < (request.content_length or 0) <= limits.MAX_SYNC_BYTES:
        abort(_plain(f"It needs a Content-Length, of {limits.MAX_SYNC_BYTES:,} at most.", 413))
    body = request.get_data()
    try:
        caller.spend(_REQUESTS)
        caller.spend(_TRAFFIC, len(body) // 1024)
        answer = msgspec.json.encode(_read(body).answer(caller))
        caller.spend(_TRAFFIC, len(answer) // 1024)
        return answer
    except NoCopyError as error:
        refusal = ThingsRefusal(str(error), "no_copy")
    except UnlinkedError as error:
        refusal = ThingsRefusal(str(error), "unlinked")
    except (UnavailableError, TooOftenError) as error:
        refusal = ThingsRefusal(str(error), "unavailable")
    except NoRoomError as error:
        refusal = ThingsRefusal(str(error), "refused", tuple(error.unfit))
    except InputError as error:
        refusal = ThingsRefusal(str(error), "refused")
    return msgspec.json.encode(refusal)


def _read(body: bytes) -> AnyThingsRequest:
    try:
        decoded: AnyThingsRequest = _DECODER.decode(body)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        abort(_plain(f"That request can’t be read: {str(error)[:200]}.", 400))
    return decoded


def _reply(body: bytes, cookie: str | None) -> Response:
    response = Response(body, mimetype="application/json", headers={"Cache-Control": "no-store"})
    if cookie is not None:
        response.set_cookie(
            _cookie_name(),
            cookie,
            max_age=limits.COPY_DAYS * 24 * 3600 if cookie else 0,
            secure=request.is_secure,
            httponly=True,
            samesite="Lax",  # so that a page reached by a link from elsewhere knows of the copy
        )
    return response


def _plain(text: str, status: int) -> Response:
    return Response(text, status, mimetype="text/plain")
