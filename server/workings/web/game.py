"""What a game gives the site: a page, the searches that it runs and the questions it answers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, ClassVar, NamedTuple, TypeAlias

import msgspec

from workings.core.files import FileKind
from workings.core.room_game import AnyRoomGame
from workings.core.search import Search
from workings.web.lanes import Lane
from workings.web.services import Services, Visit

SMALL_FILE_BYTES = 32 * 1024

Answer: TypeAlias = msgspec.Struct | dict[str, int]


class Nothing(msgspec.Struct):
    """An empty object, for a question that is asked for its effect."""


class Request(msgspec.Struct, tag_field="kind", forbid_unknown_fields=True):
    """What a message asks for. Its tag is its kind.

    Each kind declares its reply as a return type. `make format` writes that, its docstring and the
    comments on its fields into docs/socket.md and the scripts' types.
    """

    lane: ClassVar[Lane] = Lane.QUICK
    needs_solver: ClassVar[bool] = True  # False to answer it while its game's are being compiled

    def choose_lane(self, visit: Visit) -> Lane:
        """Override this if the lane depends on the request. It must be quick, and not raise."""
        return self.lane


class SearchRequest(Request):
    """The `search` of a start message."""

    # Its memory isn't counted for this long, so that a full site still answers a quick search.
    trusted_seconds: ClassVar[float] = 0

    def begin(self, visit: Visit) -> Search:
        """Check the request, and make its search without doing any of the work."""
        raise NotImplementedError


class Question(Request):
    """The `question` of an ask message."""

    def answer(self, visit: Visit) -> Answer:
        raise NotImplementedError


class Upload(Question):
    """A question about a file, which comes in as many parts as it needs."""

    lane = Lane.SLOW
    file_kind: ClassVar[FileKind]
    lane_if_large: ClassVar[Lane] = Lane.SLOW
    data: bytes  # in base 64
    offset: Annotated[int, msgspec.Meta(ge=0)] = 0  # in bytes
    last: bool = True

    def choose_lane(self, visit: Visit) -> Lane:
        if not self.last:
            return Lane.QUICK
        return self.lane if self.offset + len(self.data) <= SMALL_FILE_BYTES else self.lane_if_large

    def answer(self, visit: Visit) -> Answer:
        uploads, sender = visit.services.uploads, visit.sender
        uploads.add_part(sender, self.file_kind, self.offset, self.data)
        return self.use(visit, uploads.take(sender)) if self.last else Nothing()

    def use(self, visit: Visit, data: bytes) -> Answer:
        """The answer, once the whole file has come."""
        raise NotImplementedError


class Feed(Request):
    """The `feed` of a follow message."""

    lane = Lane.STORE

    def follow(self, visit: Visit, tell: Callable[[msgspec.Struct], None]) -> Callable[[], None]:
        """Tell how things stand, now and at each change, until the result is called."""
        raise NotImplementedError


class Preview(NamedTuple):
    """What a chat program shows for a link. It gives no answer away."""

    title: str
    description: str


@dataclass(frozen=True)
class Game:
    """A game at /name, with its page in templates/name/ and its script in static/js/name/."""

    name: str
    title: str
    description: str
    searches: tuple[type[SearchRequest], ...]
    questions: tuple[type[Question], ...]
    rules: Mapping[str, object]  # handed to its script, so that they are written only once
    # Steps that run each kernel of its own solver and read each cached list. Each step is compiled
    # in a process of its own, which must stay under `BYTES_A_COMPILER`.
    warm_up: tuple[Callable[[], object], ...] = ()
    solvers: tuple[str, ...] = ()  # the games whose solvers its requests wait for
    feeds: tuple[type[Feed], ...] = ()
    room: AnyRoomGame | None = None  # if it can be shared in a room
    # For a link with a query. None, or an InputError, leaves the game's title and description.
    preview: Callable[[Mapping[str, str], Services], Preview | None] | None = None
    in_menu: bool = True  # and on the home page, by its card.html
