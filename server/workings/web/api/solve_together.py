"""The requests that make a crossword's room, and get its puzzle. Its moves are any room's."""

from typing import Annotated

from msgspec import Meta, Struct, field

from workings.core import limits
from workings.core.errors import InputError
from workings.crossword.formats import PUZZLE_FILE, checked_and_tidied
from workings.crossword.grid.lights import find_lights
from workings.crossword.grid.puzzle import Puzzle
from workings.crossword.room_game import Crossword, Edits, Source, new_grid
from workings.rooms.codes import read_code
from workings.rooms.room import Room
from workings.store.puzzle_links import compress_puzzle, expand_puzzle
from workings.store.tokens import digest_of
from workings.web.api.crossword import read_sent_puzzle
from workings.web.api.rooms import NEW_ROOMS, ROOM_VISITS, NewRoom
from workings.web.game import Question, Upload
from workings.web.lanes import Lane
from workings.web.quotas.rates import Rate
from workings.web.services import Visit

CROSSWORD = Crossword()

_LONG_ROOMS = Rate("shared crosswords", limits.CROSSWORD_ROOMS_A_WEEK, "a week")


class ShareCrossword(Upload, tag="crossword.together", kw_only=True):
    """Opens a room for a `Puzzle`, sent as JSON. The same token and puzzle get the same room."""

    lane = lane_if_large = Lane.STORE
    file_kind = PUZZLE_FILE
    token: str
    origin: Source = field(default_factory=Source)
    edits: Edits = field(default_factory=list)  # this and the next two are the work so far
    seconds: Annotated[float, Meta(ge=0, le=1e9)] = 0
    has_checked: bool = False

    def use(self, visit: Visit, data: bytes) -> NewRoom:
        maker, now = digest_of(self.token), visit.services.clock()
        puzzle = checked_and_tidied(read_sent_puzzle(data))
        if puzzle.hidden or not find_lights(puzzle.cells):
            raise InputError("Only a crossword with entries can be solved together.")
        handout = compress_puzzle(puzzle)
        if len(handout) > limits.MAX_ROOM_PUZZLE_BYTES:
            raise InputError(
                "That crossword is too big to solve together: the limit is "
                f"{limits.MAX_ROOM_PUZZLE_BYTES // 1024} KB, compressed."
            )
        grid = new_grid(puzzle, self.edits, self.seconds, self.has_checked, now)
        visit.spend(NEW_ROOMS)
        visit.spend(_LONG_ROOMS)
        room = Room(maker, self.origin, game=CROSSWORD.name, match=grid, handout=handout)
        return NewRoom(visit.services.rooms.add(room, now))


class RoomPuzzle(Struct):
    puzzle: Puzzle | None  # null if there is no such room, or it is another game's
    elsewhere: str = ""  # that game's page


class FetchRoomPuzzle(Question, tag="room.puzzle"):
    """Gets a room's crossword, which never changes."""

    lane = Lane.STORE
    code: str

    def answer(self, visit: Visit) -> RoomPuzzle:
        code = read_code(self.code)
        visit.spend(ROOM_VISITS)
        rooms = visit.services.rooms
        room = rooms.load(code, visit.services.clock()).room
        if room is None:
            return RoomPuzzle(None)
        if room.game != CROSSWORD.name:
            return RoomPuzzle(None, rooms.games[room.game].page)
        return RoomPuzzle(expand_puzzle(room.handout))
