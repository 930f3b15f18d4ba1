"""A room as it is stored: its seats, who is present, who hosts, and its game's state."""

from collections.abc import Collection
from typing import Any, Generic, TypeAlias

from msgspec import Struct, field

from workings.core.room_game import Setup, State

FORMAT = 2  # format 1 lacked `format` and `game`

# A seat is present while it has a lease, which the process that holds its socket keeps renewing.
LEASE_SECONDS = 45
RENEWAL_SECONDS = 20  # before the lease ends
RELOAD_SECONDS = 3  # how long a lease lasts after its socket closes
HOST_AWAY_SECONDS = 20


class Seat(Struct):
    """A player's place. It belongs to whoever has the token with this `digest`."""

    id: int
    name: str
    digest: str
    here_until: float  # when its lease ends
    since: float  # when they last came or went
    is_here: bool = True
    moves: list[str] = field(default_factory=list)  # the ids of their latest, to ignore resends


class Header(Struct, kw_only=True):
    """What must be known before the rest of a stored room can be read."""

    format: int = 1
    game: str = "countdown"  # the only game of format 1


class Room(Header, Generic[Setup, State]):
    """Everything about a room. Its methods need no game: the rest are in rules.py."""

    maker: str  # the digest of the token that made it
    setup: Setup
    seats: list[Seat] = field(default_factory=list)
    seats_given: int = 0
    joinings: list[str] = field(default_factory=list)  # so that a resend can't undo a removal
    host: int | None = None
    match: State | None = None  # the game in hand, or the last one
    games: int = 0
    handout: str = ""  # such as a crossword: too long for the news, so each player fetches it once

    def seat_of(self, digest: str | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.digest == digest), None)

    def update_leases(self, open_: Collection[str], closed: Collection[str], now: float) -> None:
        """Renew the leases of seats with open sockets, and cut short those whose sockets closed."""
        renewal = self.renewal_due(open_)
        for seat in self.seats:
            if seat.digest in open_ and renewal is not None and renewal <= now:
                if not seat.is_here or seat.here_until <= now:
                    seat.is_here, seat.since = True, now
                seat.here_until = now + LEASE_SECONDS
            elif seat.digest in closed and seat.digest not in open_:
                seat.here_until = min(seat.here_until, now + RELOAD_SECONDS)

    def renewal_due(self, open_: Collection[str]) -> float | None:
        """When the process that holds these seats' sockets must next renew their leases."""
        leases = (seat.here_until for seat in self.seats if seat.digest in open_)
        return min((until - RENEWAL_SECONDS for until in leases), default=None)

    def update_presence(self, now: float) -> None:
        """Mark seats whose leases have ended as away, and replace a host who has been too long."""
        for seat in self.seats:
            if seat.is_here and seat.here_until <= now:
                seat.is_here, seat.since = False, now
        if (handover := self._handover()) and handover[0] <= now:
            self.host = handover[1]

    def presence_due(self) -> float | None:
        """When `update_presence` next has something to do."""
        times = [seat.here_until for seat in self.seats if seat.is_here]
        if handover := self._handover():
            times.append(handover[0])
        return min(times, default=None)

    def _handover(self) -> tuple[float, int] | None:
        """When an absent host is replaced, and by whom. After an outage the wait starts afresh."""
        host = next((seat for seat in self.seats if seat.id == self.host), None)
        if host is None or host.is_here:
            return None
        present = (seat for seat in self.seats if seat.is_here)
        waits = ((max(host.since, seat.since) + HOST_AWAY_SECONDS, seat.id) for seat in present)
        return min(waits, default=None)


AnyRoom: TypeAlias = Room[Any, Any]
