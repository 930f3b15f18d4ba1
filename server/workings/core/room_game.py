"""What a game gives a room, so that several people can share it by a link."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from random import Random
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from workings.core import limits

Setup = TypeVar("Setup")
State = TypeVar("State")
Move = TypeVar("Move")
View = TypeVar("View")
Own = TypeVar("Own")

# With "next_host", anyone may make the move, and becomes the host by it.
Permission: TypeAlias = Literal["anyone", "host", "next_host"]


class Tagged(Struct, tag_field="do", tag=str.lower, forbid_unknown_fields=True):
    """A move's `do` is its name in lower case."""


class Entrant(NamedTuple):
    """Someone who takes a seat in a game."""

    id: int
    name: str
    is_here: bool = True


class Named(Protocol):
    """Anything that holds a player's name."""

    id: int
    name: str


class RoomGame(ABC, Generic[Setup, State, Move, View, Own]):
    """A game's rules. They read no clock and do no I/O, and refuse a move with an InputError.

    A state is changed in place. It is stored as JSON, so a new field needs a default.
    """

    name: str  # stored with each of its rooms
    page: str  # its rooms are at /PAGE?room=CODE
    setup_type: type[Setup]  # every field has a default
    state_type: type[State]
    move_type: Any  # a union of Tagged Structs
    view_type: type[View]
    own_type: type[Own]
    solvers: tuple[str, ...] = ()  # the games whose solvers its rules call
    lasts_days = 1  # from a room's last use
    fewest_players = 2
    most_players = limits.MAX_PLAYERS

    @abstractmethod
    def start(self, setup: Setup, players: Sequence[Entrant], now: float, random: Random) -> State:
        """A new game."""

    @abstractmethod
    def play(self, state: State, player: int, move: Move, now: float, random: Random) -> None:
        """Make a move."""

    @abstractmethod
    def is_over(self, state: State) -> bool:
        """Whether the host may start another game."""

    @abstractmethod
    def view(self, state: State) -> View:
        """What everyone may see, watchers too."""

    @abstractmethod
    def own_view(self, state: State, player: int | None) -> Own:
        """What only one player may see. A watcher is None."""

    def check_setup(self, setup: Setup) -> None:
        """Refuse a set-up that would not work in a room."""

    def permission(self, state: State, move: Move, now: float) -> Permission:
        """Who may make a move."""
        return "anyone"

    def round_number(self, state: State) -> int:
        """A move that was sent in one round is refused in any other."""
        return 1

    def join(self, state: State, player: Entrant, now: float, random: Random) -> None:
        """Someone has taken a seat since the start."""

    def leave(self, state: State, player: int, now: float, random: Random) -> None:
        """Someone has given up their seat, or been removed."""

    def keep_time(self, state: State, away: Collection[int], now: float, random: Random) -> None:
        """Do what has fallen due. It is called before every change, with those who are away."""

    def next_due(self, state: State) -> float | None:
        """When `keep_time` next has something to do."""
        return None

    def postpone(self, state: State, until: float) -> None:
        """The site has been down, so let no deadline fall before this."""

    def named_players(self, state: State) -> Iterable[Named]:
        """Each copy of a name that the state holds, so that the site's owner can remove it."""
        return ()


AnyRoomGame: TypeAlias = RoomGame[Any, Any, Any, Any, Any]
