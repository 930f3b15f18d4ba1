"""The requests of /play. A solo game is kept by its browser, and sent here with each move."""

from collections.abc import Mapping
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from workings.core import limits
from workings.core.days import read_day
from workings.core.errors import InputError
from workings.countdown import referee, stock
from workings.countdown.coach import practice
from workings.countdown.daily import daily_match
from workings.countdown.marking import find_best, method_answer, number_answer, word_answer
from workings.countdown.match import (
    ORDERS,
    Answer,
    Kind,
    Match,
    Player,
    Round,
    Selection,
    Setup,
    Strength,
    Topic,
)
from workings.countdown.moves import Move
from workings.countdown.room_game import Countdown
from workings.countdown.scoring import CONUNDRUM_POINTS, FARTHEST_TO_SCORE
from workings.countdown.view import (
    Declared,
    GameView,
    RoundResult,
    own_view,
    public_view,
    result_of,
)
from workings.rooms.codes import read_code
from workings.web.api.rooms import CreateRoom, FollowRoom, MoveInRoom, room_rules
from workings.web.api.solvers import FollowSolvers
from workings.web.game import Game, Preview, Question
from workings.web.lanes import Lane
from workings.web.services import Services, Visit

_YOU, _COMPUTER = 1, 2
_COUNTDOWN = Countdown()
_GameClock = Annotated[float, Meta(ge=0, le=1e12)]


class SoloGame(Struct):
    """A game that its client keeps."""

    match: Match
    game: GameView
    yours: Declared
    due: float | None  # when to send it back with no move


class QrCode(Struct):
    rows: list[str]  # of 0 and 1


class NewGame(Question, tag="play.new"):
    """Starts a solo game."""

    setup: Setup = Setup()
    strength: Strength | None = None  # the computer's
    now: _GameClock = 0
    selection: Selection | None = None  # for its first round, whose clock starts at once

    def answer(self, visit: Visit) -> SoloGame:
        players = [Player(_YOU, "You")]
        players += [Player(_COMPUTER, "Computer", self.strength)] if self.strength else []
        random = Random(visit.services.new_seed())
        match = referee.new_match(self.setup, players, self.now, random, shared=False)
        if self.selection:
            match.rounds = [Round(self.selection)]
            referee.Referee(match, self.now, random).start_clock(self.selection)
        return _solo(match)


class NewDaily(Question, tag="play.daily"):
    """Starts one of the day's puzzles."""

    day: str
    puzzle: Kind
    now: _GameClock = 0

    def answer(self, visit: Visit) -> SoloGame:
        day = read_day(self.day, visit.services.clock())
        return _solo(daily_match(day, self.puzzle, Player(_YOU, "You"), self.now))


class PlayOn(Question, tag="play.move"):
    """Keeps a solo game's time, and makes any move."""

    match: Match
    now: _GameClock  # in seconds, on the client's own clock
    move: Move | None = None

    def answer(self, visit: Visit) -> SoloGame:
        if [player.id for player in self.match.players] not in ([_YOU], [_YOU, _COMPUTER]):
            raise InputError("That isn’t a solo game. Start a new one.")
        umpire = referee.Referee(self.match, self.now, Random(visit.services.new_seed()))
        umpire.keep_time()
        if self.move:
            umpire.play(_YOU, self.move)
        return _solo(self.match)


class MarkRound(Question, tag="play.mark"):
    """Marks a round from the television."""

    selection: Selection
    given: str = ""  # a word or a method
    number: int = 0  # with no method, it is taken on trust
    allowed: bool = False

    def answer(self, visit: Visit) -> RoundResult:
        selection, answer = self.selection, Answer()
        best = find_best(selection)
        if self.given.strip():
            mark = method_answer if selection.kind == "numbers" else word_answer
            answer = mark(self.given, selection)
        elif self.number and selection.kind == "numbers":
            answer = number_answer(self.number, selection)
            if abs(self.number - selection.target) < abs(best.number - selection.target):
                raise InputError(f"There is no way to make {self.number} from these tiles.")
            answer.standing = "good"
        if self.allowed and answer.standing == "unlisted":
            answer.standing = "allowed"
        return result_of(Round(selection, "marked", answers={_YOU: answer}, best=best), Setup())


class Topics(Struct):
    numbers: list[Topic]
    letters: list[Topic]  # those that come up most often


class ListTopics(Question, tag="play.topics"):
    """What can be practised."""

    def answer(self, visit: Visit) -> Topics:
        return Topics(practice.NUMBERS_TOPICS, practice.letters_topics())


class DealPractice(Question, tag="play.deal"):
    """Draws a round that teaches a topic."""

    lane = Lane.SLOW
    round: Kind
    topic: Topic | None = None  # with no key, any of its technique

    def answer(self, visit: Visit) -> Selection:
        return practice.deal(self.round, self.topic, Random(visit.services.new_seed()))


class MakeQr(Question, tag="link.qr"):
    """A QR code."""

    needs_solver = False
    lane = Lane.SLOW
    text: Annotated[str, Meta(min_length=1, max_length=limits.MAX_QR_LENGTH)]

    def answer(self, visit: Visit) -> QrCode:
        import segno

        return QrCode(["".join(map(str, row)) for row in segno.make_qr(self.text).matrix])


def _solo(match: Match) -> SoloGame:
    return SoloGame(match, public_view(match), own_view(match, _YOU), referee.next_due(match))


def _preview(query: Mapping[str, str], _: Services) -> Preview | None:
    if "room" in query:
        return Preview(
            f"Join my game of Countdown: room {read_code(query['room'])}",
            "Letters, numbers and a conundrum, against the clock. All you need is a name.",
        )
    if "daily" in query:
        return Preview(
            "Today’s puzzles · Workings",
            "Letters, numbers, a conundrum and a Mines board. Everyone gets the same ones.",
        )
    return None


GAME = Game(
    name="play",
    title="Play",
    description="Countdown along with the TV, against the computer, or with friends by a link.",
    searches=(),
    questions=(
        NewGame,
        NewDaily,
        PlayOn,
        MarkRound,
        ListTopics,
        DealPractice,
        MakeQr,
        CreateRoom,
        MoveInRoom,
    ),
    feeds=(FollowRoom, FollowSolvers),
    room=_COUNTDOWN,
    rules={
        "orders": ORDERS,
        "letters": stock.LETTERS_DRAWN,
        "tiles": stock.TILES_DRAWN,
        "stock": stock.SMALL_TILES | stock.LARGE_TILES,
        "farthest": FARTHEST_TO_SCORE,
        "conundrumPoints": CONUNDRUM_POINTS,
        "room": room_rules(_COUNTDOWN),
        "longestName": limits.MAX_NAME_LENGTH,
        "longestMethod": limits.MAX_METHOD_LENGTH,
        "seconds": {
            "picking": referee.PICK_SECONDS,
            "method": referee.METHOD_SECONDS,
            "buzzed": referee.BUZZ_SECONDS,
        },
    },
    solvers=_COUNTDOWN.solvers,
    preview=_preview,
)
