"""Everything that the socket carries, with its types written in TypeScript's notation."""

import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from functools import cache, reduce
from operator import or_
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

from msgspec import Raw

from scripts.protocol import records
from workings.countdown.match import Match
from workings.rooms.moves import Join, RoomMove
from workings.web.api import GAMES, ROOM_GAMES
from workings.web.api.things import AnyThingsRequest, ThingsRefusal
from workings.web.game import Upload
from workings.web.socket.messages import Message
from workings.web.socket.replies import Reply

_PLAIN = {
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    bytes: "string",  # in base 64
    datetime: "string",
    NoneType: "null",
    Raw: "object",
}
_OPAQUE = (Match,)  # a client keeps it, and sends it back unread


class Member(NamedTuple):
    """A field of a record."""

    name: str
    type: str
    is_optional: bool
    description: str


class Shape(NamedTuple):
    """A record, or with a `type` another name for that."""

    name: str
    summary: str = ""
    members: Sequence[Member] = ()
    is_array: bool = False
    type: str = ""


class Exchange(NamedTuple):
    """A request, which is named by its kind, and the type of what comes back."""

    request: Shape
    reply: str


class Variants(NamedTuple):
    """Records that are told apart by the field `tag`, and are each named by its value."""

    tag: str
    shapes: list[Shape]


class Catalogue:
    """`named` has every type that the rest refers to."""

    def __init__(self) -> None:
        self.named: dict[str, Shape | Variants] = {}
        self._hints: dict[str, Any] = {}
        self._in_replies: set[type] = set()
        searches = [each for game in GAMES for each in game.searches]
        questions = [each for game in GAMES for each in game.questions]
        uploads = [each for each in questions if issubclass(each, Upload)]
        feeds = [each for game in GAMES for each in game.feeds]
        # Replies come first: a record that goes both ways is named in its form as a reply.
        replies: dict[type, Any] = {
            **{each: records.snapshot_of(records.reply_of(each, "begin")) for each in searches},
            **{each: records.reply_of(each, "answer") for each in questions if each not in uploads},
            **{each: records.reply_of(each, "use") for each in uploads},
            **{each: _news_of(each) for each in feeds},
        }
        types = {each: self._type(hint, each, is_sent=False) for each, hint in replies.items()}
        self.from_server = self._variants(get_args(Reply), is_sent=False)
        self.from_client = self._variants(get_args(Message), is_sent=True)

        def exchanges(requests: Iterable[type], omit: Sequence[str] = ()) -> list[Exchange]:
            return [Exchange(self._record(each, True, omit), types[each]) for each in requests]

        self.searches, self.feeds = exchanges(searches), exchanges(feeds)
        self.questions = exchanges(each for each in questions if each not in uploads)
        self.uploads = exchanges(uploads, omit=Upload.__struct_fields__)
        self._type(RoomMove, Join, is_sent=True)
        for game in ROOM_GAMES.values():  # a room's messages carry these unread
            for hint in game.view_type, game.own_type:
                self._type(hint, type(game), is_sent=False)
            for hint in game.setup_type, game.move_type:
                self._type(hint, type(game), is_sent=True)
        self.file_part = self._record(Upload, is_sent=True)._replace(name="FilePart")

        self.on_the_socket = set(self.named)  # the rest go by HTTP
        things = get_args(AnyThingsRequest)
        types |= {
            each: self._type(records.reply_of(each, "answer"), each, is_sent=False)
            for each in things
        }
        self._type(ThingsRefusal, ThingsRefusal, is_sent=False)
        self.things = exchanges(things)

    def _type(self, hint: Any, user: type, is_sent: bool) -> str:
        """`user` is the record in which it is written, whose module may have a name for it."""
        if hint in _PLAIN:
            return _PLAIN[hint]
        if isinstance(hint, TypeVar):
            return hint.__name__
        if records.is_record(get_origin(hint)):
            arguments = ", ".join(self._type(each, user, is_sent) for each in get_args(hint))
            return f"{self._reference(get_origin(hint), is_sent)}<{arguments}>"
        if records.is_record(hint):
            return self._reference(hint, is_sent)
        if _is_union(hint) and NoneType in get_args(hint):
            rest = reduce(or_, (each for each in get_args(hint) if each is not NoneType))
            return f"{self._type(rest, user, is_sent)} | null"
        name = _alias_of(hint, user)
        if name and self._is_new(name, hint):
            if all(map(records.tag_of, get_args(hint))):
                self.named[name] = self._variants(get_args(hint), is_sent)
            else:
                self.named[name] = Shape(name, type=self._spelt_out(hint, user, is_sent))
        return name or self._spelt_out(hint, user, is_sent)

    def _spelt_out(self, hint: Any, user: type, is_sent: bool) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        parts = [self._type(each, user, is_sent) for each in arguments if each is not ...]
        if _is_union(hint):
            return " | ".join(dict.fromkeys(parts))
        if origin in (list, Sequence) or ... in arguments:
            return f"({parts[0]})[]" if _is_choice(arguments[0], parts[0]) else f"{parts[0]}[]"
        if origin is tuple:
            return f"[{', '.join(parts)}]"
        if origin in (dict, Mapping):
            return f"Record<string, {parts[1]}>"
        raise TypeError(f"{user.__name__} has {hint}, which is not a type that the socket carries.")

    def _reference(self, record: type, is_sent: bool) -> str:
        name = record.__name__
        if record in _OPAQUE:
            self.named[name] = Shape(name, "To keep, and send back unchanged.", type="object")
            return name
        if not is_sent:
            self._in_replies.add(record)
        if self._is_new(name, record):
            self.named[name] = self._record(record, is_sent)
        optional = [f'"{each.name}"' for each in records.fields_of(record) if each.has_default]
        if not (is_sent and optional and record in self._in_replies):
            return name
        if records.omits_defaults(record):
            return name
        if len(optional) == len(records.fields_of(record)):
            return f"Partial<{name}>"
        return f"Optional<{name}, {' | '.join(optional)}>"

    def _record(self, record: type, is_sent: bool, omit: Sequence[str] = ()) -> Shape:
        may_omit = is_sent or records.omits_defaults(record)
        members = [
            Member(name, self._type(hint, record, is_sent), has_default and may_omit, description)
            for name, hint, has_default, description in records.fields_of(record)
            if name not in omit
        ]
        name = tag[1] if (tag := records.tag_of(record)) else record.__name__
        if not tag and (parameters := getattr(record, "__parameters__", ())):
            name += f"<{', '.join(each.__name__ for each in parameters)}>"
        return Shape(name, records.summary_of(record), members, records.is_array(record))

    def _variants(self, structs: Sequence[Any], is_sent: bool) -> Variants:
        classes = [get_origin(each) or each for each in structs]
        shapes = [self._record(each, is_sent) for each in classes]
        return Variants(classes[0].__struct_config__.tag_field, shapes)

    def _is_new(self, name: str, hint: Any) -> bool:
        if name not in self._hints:
            self._hints[name] = hint
            return True
        if self._hints[name] != hint:
            raise TypeError(f"Rename one {name}: the socket has {self._hints[name]} and {hint}.")
        return False


@cache
def catalogue() -> Catalogue:
    return Catalogue()


def _is_union(hint: Any) -> bool:
    return get_origin(hint) in (Union, UnionType)


def _is_choice(hint: Any, written: str) -> bool:
    return get_origin(hint) in (Union, UnionType, Literal) and " | " in written


def _alias_of(hint: Any, user: type) -> str:
    names = vars(sys.modules[user.__module__]).items()
    aliases = {name: value for name, value in names if name[0].isupper() and get_origin(value)}
    return next((name for name, value in aliases.items() if value == hint), "")


def _news_of(feed: Any) -> Any:
    (news,), _ = get_args(get_type_hints(feed.follow)["tell"])
    return news
