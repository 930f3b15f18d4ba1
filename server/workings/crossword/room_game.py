"""A crossword, as a room solves it: one grid of letters, in which the later letter wins.

Squares are numbered along the rows. The browsers have the puzzle, and judge each letter as they
do alone, so checking works offline. The room settles which letter stands, and when it is solved.
"""

from collections.abc import Collection, Sequence
from itertools import count
from random import Random
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from workings.core import limits
from workings.core.errors import InputError
from workings.core.room_game import Entrant, Permission, RoomGame, Tagged
from workings.crossword.grid.puzzle import Direction, Puzzle

IDLE_SECONDS = 300  # the clock stops this long after the last move

_FIXED = ("right", "revealed")
_FIRST_SEAT = 1
_NEEDS_A_PUZZLE = "A crossword’s room is made with its puzzle, by crossword.together."

Mark: TypeAlias = Literal["pencilled", "wrong", "right", "revealed"]
_SquareNumber = Annotated[int, Meta(ge=0)]


class Source(Struct):
    """Where a room's crossword came from, as in `/solve?SOURCE=ID`."""

    source: Annotated[str, Meta(max_length=limits.MAX_JOB_NAME_LENGTH)] = ""
    id: Annotated[str, Meta(max_length=limits.MAX_JOB_NAME_LENGTH)] = ""


class Edit(Struct, forbid_unknown_fields=True):
    """What someone has put in a square. Making it twice is the same as making it once."""

    square: _SquareNumber  # from 0, along the rows
    text: Annotated[str, Meta(max_length=limits.MAX_REBUS_LENGTH)]  # "" empties it
    # when it was typed, by the server's clock; null only marks that text, if it is still there
    at: Annotated[float, Meta(ge=0)] | None
    mark: Mark | None = None
    is_right: bool = False


Edits = Annotated[list[Edit], Meta(max_length=limits.MAX_GRID_SIDE**2)]


class Write(Tagged):
    """Type, erase, check or reveal, and say where your cursor is."""

    edits: Edits
    square: _SquareNumber | None = None
    direction: Direction = "across"


class RevealGrid(Tagged, tag="reveal"):
    """The host gives up for everyone."""

    edits: Edits


CrosswordMove: TypeAlias = Write | RevealGrid


class Solver(Struct):
    """Someone with a seat, and their cursor."""

    id: int
    colour: int  # from 0, and nobody else's
    square: int | None = None
    direction: Direction = "across"


class SharedGrid(Struct):
    """Its lists have an item for each square. They are flat, as every move stores them."""

    began_at: float
    letters: list[str]
    stamps: list[int]  # when each was typed, in milliseconds from `began_at`
    authors: list[int]
    unsolved: list[int]  # 1 where the right letter is still wanted
    marks: dict[int, Mark] = {}
    solvers: list[Solver] = []
    has_checked: bool = False
    seconds: float = 0  # up to `moved_at`
    moved_at: float | None = None  # None while the clock is stopped

    @property
    def is_solved(self) -> bool:
        return not any(self.unsolved)


class GridView(Struct):
    """A shared crossword."""

    letters: list[str]  # for each square
    marks: dict[int, Mark]
    solvers: list[Solver]
    written: list[int]  # how many of the letters are each solver's
    has_checked: bool
    is_solved: bool  # after which nothing changes it
    seconds: float
    moved_at: float | None  # the clock has run on since then, for up to five minutes


def new_grid(
    puzzle: Puzzle, edits: Sequence[Edit], seconds: float, has_checked: bool, now: float
) -> SharedGrid:
    """A grid with the work so far of whoever made its room."""
    cells = [cell for row in puzzle.cells for cell in row]
    unsolved = [int(cell.kind == "open" and not (cell.given and cell.text)) for cell in cells]
    size = len(cells)
    grid = SharedGrid(now, [""] * size, [0] * size, [0] * size, unsolved, seconds=seconds)
    grid.has_checked = has_checked
    for edit in edits:
        _apply(grid, edit, _FIRST_SEAT, now)
    return grid


class Crossword(RoomGame[Source, SharedGrid, CrosswordMove, GridView, None]):
    """It has no lobby: its room is made with a `new_grid`, and people join as they come."""

    name, page = "crossword", "solve"
    setup_type, state_type, move_type = Source, SharedGrid, CrosswordMove
    view_type, own_type = GridView, type(None)
    lasts_days, fewest_players = 30, 1

    def check_setup(self, setup: Source) -> None:
        raise InputError(_NEEDS_A_PUZZLE)

    def start(
        self, setup: Source, players: Sequence[Entrant], now: float, random: Random
    ) -> SharedGrid:
        raise InputError(_NEEDS_A_PUZZLE)

    def is_over(self, state: SharedGrid) -> bool:
        return state.is_solved

    def permission(self, state: SharedGrid, move: CrosswordMove, now: float) -> Permission:
        return "host" if isinstance(move, RevealGrid) else "anyone"

    def play(
        self, state: SharedGrid, player: int, move: CrosswordMove, now: float, random: Random
    ) -> None:
        if isinstance(move, Write) and move.square is not None:
            _check_square(state, move.square)
            solver = next(each for each in state.solvers if each.id == player)
            solver.square, solver.direction = move.square, move.direction
        if state.is_solved:  # a phone that comes back can't undo that
            return
        for edit in move.edits:
            _apply(state, edit, player, now)
        _stop_clock(state, now)
        if not state.is_solved:
            state.moved_at = now

    def join(self, state: SharedGrid, player: Entrant, now: float, random: Random) -> None:
        taken = {each.colour for each in state.solvers}
        state.solvers.append(Solver(player.id, next(n for n in count() if n not in taken)))

    def leave(self, state: SharedGrid, player: int, now: float, random: Random) -> None:
        state.solvers = [each for each in state.solvers if each.id != player]

    def keep_time(
        self, state: SharedGrid, away: Collection[int], now: float, random: Random
    ) -> None:
        if len(away) == len(state.solvers):
            _stop_clock(state, now)

    def view(self, state: SharedGrid) -> GridView:
        written = [state.authors.count(each.id) for each in state.solvers]
        standing = state.has_checked, state.is_solved, state.seconds, state.moved_at
        return GridView(state.letters, state.marks, state.solvers, written, *standing)

    def own_view(self, state: SharedGrid, player: int | None) -> None:
        return None


def _apply(grid: SharedGrid, edit: Edit, player: int, now: float) -> None:
    """As when solving alone, a letter that is known to be right stays."""
    square = edit.square
    _check_square(grid, square)
    is_verdict = edit.mark in ("right", "wrong")
    grid.has_checked |= is_verdict
    if grid.marks.get(square) in _FIXED:
        return
    # A clock that is fast must not make its letters last.
    stamp = -1 if edit.at is None else max(round(1000 * (min(edit.at, now) - grid.began_at)), 0)
    is_same = edit.text == grid.letters[square]
    if stamp >= grid.stamps[square] or edit.mark == "revealed":
        if not is_same or edit.mark == "revealed":
            grid.authors[square] = player if edit.text and edit.mark != "revealed" else 0
        grid.letters[square], grid.stamps[square] = edit.text, stamp
        grid.unsolved[square] = int(not edit.is_right)
    elif not (is_verdict and is_same):
        return
    if edit.mark and edit.text:
        grid.marks[square] = edit.mark
    else:
        grid.marks.pop(square, None)


def _check_square(grid: SharedGrid, square: int) -> None:
    if square >= len(grid.letters):
        raise InputError(f"This grid’s squares are numbered from 0 to {len(grid.letters) - 1}.")


def _stop_clock(grid: SharedGrid, now: float) -> None:
    if grid.moved_at is not None:
        grid.seconds += min(max(now - grid.moved_at, 0), IDLE_SECONDS)
    grid.moved_at = None
