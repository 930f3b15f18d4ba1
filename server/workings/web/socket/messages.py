"""The messages that a browser may send, and their decoding. See docs/socket.md."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import Annotated, Any, TypeAlias

import msgspec
from msgspec import Meta, Raw

from workings.core import limits
from workings.core.decoding import MessageError, decode
from workings.web.api import GAMES
from workings.web.game import Request

_EXACT_IN_JAVASCRIPT = 2**53

JobName: TypeAlias = (
    Annotated[int, Meta(ge=0, le=_EXACT_IN_JAVASCRIPT)]
    | Annotated[str, Meta(max_length=limits.MAX_JOB_NAME_LENGTH)]
)
Pace: TypeAlias = Annotated[float, Meta(ge=limits.SLOWEST_PACE, le=1e9)] | None


class _Message(msgspec.Struct, tag_field="type", tag=str.lower, forbid_unknown_fields=True):
    pass


class Ping(_Message):
    """Gets a `pong`."""


class _AboutAJob(_Message):
    job: JobName


class Start(_AboutAJob):
    """Starts a search, in place of any with that name."""

    search: Raw
    pace: Pace = None
    paused: bool = False
    from_work: Annotated[int, Meta(ge=0, le=_EXACT_IN_JAVASCRIPT)] = 0


class Ask(_AboutAJob):
    """Gets one `answer`."""

    question: Raw


class Follow(_AboutAJob):
    """Gets `news` now and at each change, until it is cancelled."""

    feed: Raw


class Pause(_AboutAJob):
    """Stops a search."""


class Resume(_AboutAJob):
    """Restarts it."""


class Step(_AboutAJob):
    """Pauses it, and takes one step."""


class SetPace(_AboutAJob, tag="pace"):
    """Sets its speed."""

    pace: Pace  # work a second, from 0.1; null is full speed


class Cancel(_AboutAJob):
    """Drops a job, with no reply."""


Control: TypeAlias = Pause | Resume | Step | SetPace | Cancel
Message: TypeAlias = Ping | Start | Ask | Follow | Control


class _Named(msgspec.Struct):
    job: JobName


def _any_of(kinds: Iterable[type]) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(reduce(or_, kinds))


_MESSAGES: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)
_NAMES = msgspec.json.Decoder(_Named)
_SEARCHES = _any_of(kind for game in GAMES for kind in game.searches)
_QUESTIONS = _any_of(kind for game in GAMES for kind in game.questions)
_FEEDS = _any_of(kind for game in GAMES for kind in game.feeds)
_SOLVERS = {
    kind: game.solvers if kind.needs_solver else ()
    for game in GAMES
    for kind in (*game.searches, *game.questions, *game.feeds)
}


def read_message(text: str | bytes) -> Message:
    """A message, with its search or question still unread."""
    message: Message = decode(_MESSAGES, text, "message")
    return message


def read_request(message: Message) -> Request | None:
    """The search, question or feed that a message carries, if it has one."""
    request: Request | None = None
    match message:
        case Start():
            request = decode(_SEARCHES, message.search, "search")
        case Ask():
            request = decode(_QUESTIONS, message.question, "question")
        case Follow():
            request = decode(_FEEDS, message.feed, "feed")
    return request


def solvers_for(request: Request) -> tuple[str, ...]:
    """The solvers that must be ready before a request is begun."""
    return _SOLVERS[type(request)]


def job_named_in(text: str | bytes) -> JobName | None:
    """The job that a message is about, if that much of it can be read."""
    try:
        named: _Named = decode(_NAMES, text, "message")
    except MessageError:
        return None
    return named.job
