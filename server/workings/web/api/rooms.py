"""The requests of those in a room."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Raw, Struct

from workings.core import limits
from workings.core.room_game import AnyRoomGame
from workings.rooms.audience import RoomNews
from workings.rooms.codes import read_code
from workings.store.tokens import digest_of
from workings.web.game import Feed, Nothing, Question
from workings.web.lanes import Lane
from workings.web.quotas.rates import Rate
from workings.web.services import Visit

NEW_ROOMS = Rate("new rooms", limits.ROOMS_AN_HOUR)
ROOM_VISITS = Rate("visits to rooms", limits.ROOM_VISITS_AN_HOUR)
_MOVES = Rate("moves in rooms", limits.ROOM_MOVES_AN_HOUR)


class NewRoom(Struct):
    code: str


class CreateRoom(Question, tag="room.create"):
    """Opens a room. The same token gets the same room."""

    needs_solver = False
    lane = Lane.STORE
    token: str
    game: str = "countdown"
    setup: Raw = Raw(b"{}")  # as that game takes it

    def answer(self, visit: Visit) -> NewRoom:
        services, maker = visit.services, digest_of(self.token)
        visit.spend(NEW_ROOMS)
        return NewRoom(services.rooms.create(self.game, maker, self.setup, services.clock()))


class MoveInRoom(Question, tag="room.move"):
    """Makes a move, and answers once it is saved."""

    needs_solver = False
    lane = Lane.TIMED
    code: str
    token: str
    # a repeat of one of a seat's last 32 does nothing
    id: Annotated[str, Meta(min_length=1, max_length=limits.MAX_JOB_NAME_LENGTH)]
    move: Raw  # a `RoomMove`, or one of its game's
    turn: str = ""  # the room's, in a game

    def answer(self, visit: Visit) -> Nothing:
        code, digest = read_code(self.code), digest_of(self.token)
        if visit.own_moves.spend(1, visit.services.clock()):  # it is past what a player needs
            visit.spend(_MOVES)
        visit.services.hub.play(code, digest, self.id, self.turn, self.move)
        return Nothing()


class FollowRoom(Feed, tag="room"):
    """A room, as one seat sees it."""

    needs_solver = False
    code: str
    token: str | None = None  # leave it out to watch

    def follow(
        self, visit: Visit, tell: Callable[[RoomNews[Raw, Raw, Raw]], None]
    ) -> Callable[[], None]:
        code, digest = read_code(self.code), None if self.token is None else digest_of(self.token)
        visit.spend(ROOM_VISITS)
        return visit.services.hub.follow(code, digest, tell)


def room_rules(game: AnyRoomGame) -> dict[str, object]:
    """What static/js/rooms needs, as the `room` of a page's rules."""
    return {
        "game": game.name,
        "page": game.page,
        "lastsDays": game.lasts_days,
        "fewestPlayers": game.fewest_players,
        "mostPlayers": game.most_players,
        "longestName": limits.MAX_NAME_LENGTH,
    }
