"""Published crosswords: the requests that keep them, and the page on which they are solved."""

from collections.abc import Mapping

from msgspec import Struct

from workings.core import limits
from workings.core.days import read_day
from workings.core.errors import InputError
from workings.crossword import daily
from workings.crossword.formats import PUZZLE_FILE
from workings.crossword.grid.puzzle import Puzzle
from workings.crossword.room_game import IDLE_SECONDS
from workings.rooms.codes import read_code
from workings.store import puzzles
from workings.store.puzzle_links import pack_puzzle, unpack_puzzle
from workings.web.api.crossword import read_sent_puzzle
from workings.web.api.rooms import room_rules
from workings.web.api.solve_together import CROSSWORD, FetchRoomPuzzle, ShareCrossword
from workings.web.game import Game, Nothing, Preview, Question, Upload
from workings.web.lanes import Lane
from workings.web.quotas.rates import Rate
from workings.web.services import Services, Visit

_PUBLISHING = Rate("KB of crosswords", limits.PUBLISHED_KB_A_WEEK, "a week")
_LEAST_KB = 10  # so that tiny ones can't use up the site's count
_LONGEST_IN_PREVIEW = 80


class Edition(Struct):
    id: str
    edition: int  # from 1, and one more for each change


class Publish(Upload, tag="puzzle.publish", kw_only=True):
    """Keeps a `Puzzle`, sent as JSON. A token has one puzzle, so a resend changes nothing."""

    lane = lane_if_large = Lane.STORE
    file_kind = PUZZLE_FILE
    token: str
    id: str | None = None  # to update only, which is refused if it has been withdrawn
    edition: int | None = None  # the one that it was made from

    def use(self, visit: Visit, data: bytes) -> Edition:
        database, now = visit.services.database, visit.services.clock()
        if visit.services.forgets_at_restart:
            raise InputError(
                "This site can’t keep a crossword, so it gives a link that holds the whole puzzle. "
                "Reload the page for one, or ask for puzzle.pack."
            )

        def charge(size: int) -> None:
            visit.spend(_PUBLISHING, max(size // 1024, _LEAST_KB))

        def made_from(puzzle_id: str) -> int | None:
            return visit.editions_seen.get(puzzle_id) if self.edition is None else self.edition

        puzzle = read_sent_puzzle(data)
        published = puzzles.publish_puzzle(
            database, self.token, puzzle, now, charge, puzzle_id=self.id, made_from=made_from
        )
        visit.editions_seen[published.id] = published.edition
        return Edition(published.id, published.edition)


class Fetched(Edition):
    """A published crossword."""

    puzzle: Puzzle


class NotFound(Struct):
    """There is no such crossword."""

    puzzle: None = None


class Fetch(Question, tag="puzzle.fetch"):
    """Gets a published crossword."""

    lane = Lane.STORE
    id: str
    token: str | None = None  # if it is given, it must be the puzzle's own

    def answer(self, visit: Visit) -> Fetched | NotFound:
        found = puzzles.find_puzzle(visit.services.database, self.id, self.token)
        if found is None:
            return NotFound()
        visit.editions_seen[found.id] = found.edition
        return Fetched(found.id, found.edition, found.puzzle)


class Withdraw(Question, tag="puzzle.withdraw"):
    """Removes one. It is no error if it has gone already."""

    lane = Lane.STORE
    id: str
    token: str

    def answer(self, visit: Visit) -> Nothing:
        puzzles.withdraw_puzzle(visit.services.database, self.id, self.token)
        return Nothing()


class Packed(Struct):
    # the JSON of `version` 1 and the `puzzle`, through zlib and then unpadded URL-safe base 64
    packed: str


class Pack(Upload, tag="puzzle.pack"):
    """Packs a `Puzzle`, sent as JSON, for `/solve#packed=`. Nothing is stored."""

    file_kind = PUZZLE_FILE

    def use(self, visit: Visit, data: bytes) -> Packed:
        return Packed(pack_puzzle(read_sent_puzzle(data)))


class Unpacked(Struct):
    puzzle: Puzzle


class Unpack(Question, tag="puzzle.unpack"):
    """Reads a packed crossword."""

    lane = Lane.SLOW
    packed: str

    def answer(self, visit: Visit) -> Unpacked:
        return Unpacked(unpack_puzzle(self.packed))


class DailyCrossword(Struct):
    puzzle: Puzzle


class Daily(Question, tag="puzzle.daily"):
    """Gets a day's quick crossword."""

    day: str

    def answer(self, visit: Visit) -> DailyCrossword:
        return DailyCrossword(daily.puzzle_for(read_day(self.day, visit.services.clock())))


def _preview(query: Mapping[str, str], services: Services) -> Preview | None:
    if "daily" in query:
        title = "Today’s quick crossword"
        if (text := query["daily"].strip().lower()) not in ("", "today"):
            day = read_day(text, services.clock())
            title = f"Quick crossword, {day.day} {day:%B %Y}"
        return Preview(title, "Plain clues, the same for everyone. Solve it in your browser.")
    if "room" in query:
        return Preview(
            f"Solve a crossword with me: room {read_code(query['room'])}",
            "Everyone fills in the same grid, at once or over days. All you need is a name.",
        )
    found = "puzzle" in query and puzzles.find_puzzle(services.database, query["puzzle"])
    if not found:
        return None
    puzzle = found.puzzle
    byline = f" by {_shortened(puzzle.author)}" if puzzle.author else ""
    kind = "word search" if puzzle.hidden else "crossword"
    return Preview(
        _shortened(puzzle.title) or f"A {kind} to solve",
        f"A {kind}{byline}, {puzzle.width} × {puzzle.height}. Solve it in your browser.",
    )


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_IN_PREVIEW else f"{text[:_LONGEST_IN_PREVIEW]}…"


GAME = Game(
    name="solve",
    title="Solve a crossword",
    description="Solve the daily crossword, or one from a link or a file, on a phone or at a desk.",
    searches=(),
    questions=(Publish, Fetch, Withdraw, Pack, Unpack, Daily, ShareCrossword, FetchRoomPuzzle),
    room=CROSSWORD,
    rules={
        "room": room_rules(CROSSWORD),
        "idleSeconds": IDLE_SECONDS,
        "firstDaily": str(daily.FIRST_DAY),
        "longestRebus": limits.MAX_REBUS_LENGTH,
        "mostPuzzleBytes": limits.MAX_PUZZLE_FILE_BYTES,
    },
    preview=_preview,
    in_menu=False,
)
