"""The sockets of one process that follow one room, and what each is told."""

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import inf
from typing import Any, Generic, TypeAlias

from msgspec import Struct, structs

from workings.core.room_game import AnyRoomGame, Own, Setup, View
from workings.rooms.room import RELOAD_SECONDS, AnyRoom
from workings.rooms.rules import turn_of


class SeatView(Struct):
    id: int
    name: str
    here: bool


class RoomView(Struct, Generic[Setup, View]):
    """What everyone in a room sees."""

    seats: list[SeatView]
    host: int | None
    setup: Setup
    turn: str
    game: View | None
    page: str  # where its game is played


class RoomNews(Struct, Generic[Setup, View, Own]):
    """Its three types are those of the room's game."""

    code: str
    room: RoomView[Setup, View] | None  # null if there is none
    you: int | None  # your seat's id
    yours: Own | None
    now: float = 0  # the server's time


AnyNews: TypeAlias = RoomNews[Any, Any, Any]


@dataclass(eq=False)
class Follower:
    """One socket. With no seat's digest, it only watches."""

    digest: str | None
    tell: Callable[[AnyNews], None]
    told: AnyNews | None = None


class Audience:
    """Any thread may call it. A room that it is shown must not be changed afterwards."""

    def __init__(self, code: str, games: Mapping[str, AnyRoomGame]) -> None:
        self._games = games
        self.code = code
        self.version = 0
        self.room: AnyRoom | None = None
        self.lost: frozenset[str] = frozenset()  # seats whose sockets closed, not yet recorded
        self._followers: list[Follower] = []
        self._lock = threading.Lock()

    @property
    def digests(self) -> set[str]:
        return {each.digest for each in self._followers if each.digest}

    def is_needed(self, now: float) -> bool:
        """It outlasts its last socket just long enough to mark that seat as away."""
        going_at = self.room.presence_due() if self.room else None
        return bool(self._followers or self.lost) or (going_at or inf) <= now + RELOAD_SECONDS

    def next_due(self) -> float:
        """When this process must next change the room, even if nobody moves."""
        room = self.room
        if self.lost or room is None:
            return -inf if self.lost else inf
        game_due = None if room.match is None else self._games[room.game].next_due(room.match)
        times = game_due, room.presence_due(), room.renewal_due(self.digests)
        return min((time for time in times if time is not None), default=inf)

    def add(self, follower: Follower) -> None:
        with self._lock:
            self._followers = [*self._followers, follower]

    def drop(self, follower: Follower) -> None:
        with self._lock:
            self._followers = [each for each in self._followers if each is not follower]
            if follower.digest and self.room and self.room.seat_of(follower.digest):
                self.lost |= {follower.digest}

    def forget_lost(self, recorded: frozenset[str]) -> None:
        with self._lock:
            self.lost -= recorded

    def show(self, version: int, room: AnyRoom | None, now: float) -> None:
        """Tell those for whom something has changed. None is a room that has gone."""
        with self._lock:  # which keeps the news in order
            if room is None or version > self.version:
                self.version, self.room = version, room
            shared = _shared_view(self.room, self._games[self.room.game]) if self.room else None
            for follower in self._followers:
                view = self._news_for(follower, shared)
                if view != follower.told:
                    follower.told = view
                    follower.tell(structs.replace(view, now=now))

    def _news_for(self, follower: Follower, shared: RoomView[Any, Any] | None) -> AnyNews:
        room = self.room
        seat = room and room.seat_of(follower.digest)
        you = seat.id if seat else None
        if room is None or room.match is None:
            return RoomNews(self.code, shared, you, None)
        return RoomNews(self.code, shared, you, self._games[room.game].own_view(room.match, you))


def _shared_view(room: AnyRoom, game: AnyRoomGame) -> RoomView[Any, Any]:
    seats = [SeatView(each.id, each.name, each.is_here) for each in room.seats]
    view = None if room.match is None else game.view(room.match)
    return RoomView(seats, room.host, room.setup, turn_of(room, game), view, game.page)
