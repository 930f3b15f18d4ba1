"""The Mines game's requests. The tutor is never told where the mines are."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Annotated

from msgspec import Meta, Struct, field

from workings import mines
from workings.core import limits
from workings.core.days import read_day
from workings.core.errors import InputError
from workings.mines.counting.odds import find_odds
from workings.mines.dealing.boards import deal_board, read_spec
from workings.mines.dealing.layouts import random_layout
from workings.mines.dealing.whole_boards import DAILY, WholeBoard, deal_daily
from workings.mines.race.room_game import MinesRace
from workings.mines.race.state import PENALTY_SECONDS
from workings.mines.rules.formats import read_board
from workings.mines.rules.generator_search import GeneratorSearch, Steps
from workings.mines.rules.levels import LEVELS
from workings.mines.rules.pasted import PastedPosition, read_pasted
from workings.mines.rules.position import (
    Grid,
    Position,
    Square,
    read_grid,
    read_position,
    read_square,
)
from workings.mines.rules.replay import Replay, cells_at
from workings.mines.tutor.advice import find_hint
from workings.mines.tutor.hint import Hint, HintOptions, Pattern
from workings.mines.tutor.lessons import LESSONS
from workings.mines.tutor.practice import PRACTICE_GRID, Practice, deal_practice
from workings.mines.tutor.review import JudgedMove, judge_moves
from workings.web.api.mines_previews import preview_link
from workings.web.api.mines_times import BeginGame, DealForATime, EnterTime, FinishGame, ShowTimes
from workings.web.api.rooms import room_rules
from workings.web.game import Game, Question, SearchRequest
from workings.web.lanes import Lane
from workings.web.services import Visit

_FINEST_RISK = 1e-4
_RACE = MinesRace()


class Risks(Struct):
    """The chances of a mine."""

    risks: Sequence[Sequence[float | None]]  # by row and column, to four places; null if uncovered
    exact: bool


class GuessNeeded(Struct):
    must_guess: bool
    exact: bool


class OpenedBoard(Struct):
    rows: list[str]
    mines: list[Square]
    laid_at_random: bool  # as the file didn't say where they are


class _AboutAPosition(SearchRequest):
    trusted_seconds = 0.25  # a guess on Expert sets aside 11 MB, for a few milliseconds
    rows: list[str]
    total: int

    def position(self) -> Position:
        return read_position(self.rows, self.total)


class AskTutor(_AboutAPosition, tag="mines.hint"):
    """The tutor's next hint."""

    flagless: bool = False
    near: Square | None = None  # to look round first
    about: Square | None = None  # to explain, if it is certain
    turned: bool = False  # rows are shown as columns
    opening: bool = False
    weigh: bool = False  # if `about` is in doubt, weigh it as a guess

    def begin(self, visit: Visit) -> GeneratorSearch[Hint]:
        position = self.position()
        near = self.near and read_square(self.near, position.grid, "The near square")
        about = self.about and read_square(self.about, position.grid, "The square")
        manner = HintOptions(self.flagless, near, about, self.turned, self.opening, self.weigh)
        return GeneratorSearch(position.grid, find_hint(position, manner))


class FindOdds(_AboutAPosition, tag="mines.odds"):
    """The chance of a mine in each square."""

    def begin(self, visit: Visit) -> GeneratorSearch[Risks]:
        position = self.position()
        return GeneratorSearch(position.grid, _rounded_odds(position))


class MustIGuess(_AboutAPosition, tag="mines.must_guess"):
    """Whether no square is certainly safe."""

    def begin(self, visit: Visit) -> GeneratorSearch[GuessNeeded]:
        position = self.position()
        return GeneratorSearch(position.grid, _must_guess(position))


class DealBoard(SearchRequest, tag="mines.deal"):
    """A new board's mined squares."""

    width: int
    height: int
    total: int
    first: Square | None = None
    seed: int | None = None
    no_guess: bool = False
    opening: bool = False

    def begin(self, visit: Visit) -> GeneratorSearch[list[Square]]:
        seed = visit.services.new_seed() if self.seed is None else self.seed
        order = read_spec(
            self.width, self.height, self.total, self.first, seed, self.no_guess, self.opening
        )
        return GeneratorSearch(order.grid, deal_board(order))


class DealDaily(SearchRequest, tag="mines.daily"):
    """The day's board."""

    day: str

    def begin(self, visit: Visit) -> GeneratorSearch[WholeBoard]:
        day = read_day(self.day, visit.services.clock())
        return GeneratorSearch(Grid(DAILY.width, DAILY.height), deal_daily(day))


class ReviewGame(SearchRequest, tag="mines.review"):
    """Each guess in a game."""

    width: int
    height: int
    mines: list[int]  # places
    moves: list[list[int]]  # the places of each
    opened: list[int] = field(default_factory=list)  # places uncovered at the start
    deductions: bool = False  # also each certain move that took more than single numbers
    race: bool = False  # play goes on after a mine

    def begin(self, visit: Visit) -> GeneratorSearch[list[JudgedMove]]:
        grid = read_grid(self.width, self.height)
        replay = Replay(grid, cells_at(grid, self.mines))
        replay.show(cells_at(grid, self.opened))
        moves = [cells_at(grid, move) for move in self.moves]
        return GeneratorSearch(grid, judge_moves(replay, moves, self.deductions, self.race))


class DealPractice(SearchRequest, tag="mines.practice"):
    """A position from a real game, in which nothing easier than a pattern will do."""

    pattern: Pattern
    seed: int | None = None

    def begin(self, visit: Visit) -> GeneratorSearch[Practice]:
        seed = visit.services.new_seed() if self.seed is None else self.seed
        return GeneratorSearch(PRACTICE_GRID, deal_practice(self.pattern, seed))


class ReadPosition(Question, tag="mines.position"):
    """Reads a position that was typed or pasted. It needn't be a possible one."""

    needs_solver = False
    lane = Lane.SLOW
    text: str

    def answer(self, visit: Visit) -> PastedPosition:
        return read_pasted(self.text)


class OpenFile(SearchRequest, tag="mines.file"):
    """Reads a board's file."""

    data: bytes  # in base 64
    name: Annotated[str, Meta(max_length=1000)] = ""

    def begin(self, visit: Visit) -> GeneratorSearch[OpenedBoard]:
        saved = read_board(self.data, self.name)
        random = Random(visit.services.new_seed())
        return GeneratorSearch(saved.position.grid, _playable(saved.position, saved.mines, random))


def _rounded_odds(position: Position) -> Steps[Risks]:
    odds = yield from find_odds(position)
    doubtful = (odds.risks > 0) & (odds.risks < 1)
    odds.risks[doubtful] = odds.risks[doubtful].round(4).clip(_FINEST_RISK, 1 - _FINEST_RISK)
    return Risks(odds.by_row(), odds.exact)


def _must_guess(position: Position) -> Steps[GuessNeeded]:
    odds = yield from find_odds(position)
    must_guess = not odds.cells_with_risk(0) and bool((odds.risks < 1).any())
    return GuessNeeded(must_guess, odds.exact or not must_guess)


def _playable(
    position: Position, known: Iterable[int] | None, random: Random
) -> Steps[OpenedBoard]:
    if position.total == position.grid.width * position.grid.height:
        raise InputError("That board is all mines, so there is nothing to play.")
    mined = random_layout((yield from find_odds(position)), random) if known is None else known
    squares = position.grid.squares(mined)
    return OpenedBoard(position.rows(), squares, laid_at_random=known is None)


def _warm_up() -> None:
    mines.deal(9, 9, 10, no_guess=True)
    mines.hint(["1?", "??"], 1)  # an endgame
    mines.hint(["1" + "?" * 9, *["?" * 10] * 9], 20)  # a guess by looking ahead
    mines.hint(["111", "???"], 1)  # evidence


GAME = Game(
    name="mines",
    title="Mines",
    description="Clear the minefield, with a tutor that explains every deduction.",
    searches=(
        AskTutor,
        FindOdds,
        MustIGuess,
        DealBoard,
        DealForATime,
        DealDaily,
        ReviewGame,
        DealPractice,
        OpenFile,
    ),
    questions=(BeginGame, FinishGame, EnterTime, ShowTimes, ReadPosition),
    room=_RACE,
    rules={
        "levels": [level._asdict() for level in LEVELS],
        "lessons": [lesson._asdict() for lesson in LESSONS],
        "longestSide": limits.MAX_BOARD_SIDE,
        "largestFile": limits.MAX_BOARD_FILE_BYTES,
        "mostMoves": limits.MAX_REPLAY_MOVES,
        "longestPosition": limits.MAX_PASTED_POSITION,
        "timesKept": limits.MINES_TIMES_KEPT,
        "daily": DAILY._asdict(),
        "room": room_rules(_RACE),
        "penaltySeconds": PENALTY_SECONDS,
    },
    warm_up=(_warm_up,),
    solvers=_RACE.solvers,
    preview=preview_link,
)
