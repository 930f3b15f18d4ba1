"""A game of Countdown, as data. Rooms keep it in the store and solo games in the browser.

So this is a stored format: a new field needs a default. The bounds are checked when one is read.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from workings.core.limits import MAX_CLOCK_SECONDS, MAX_NAME_LENGTH, MAX_ROUNDS
from workings.countdown.stock import LARGE_TILES, LETTERS_DRAWN, TARGETS_DRAWN, TILES_DRAWN

Kind: TypeAlias = Literal["letters", "numbers", "conundrum"]
Strength: TypeAlias = Literal["novice", "regular", "champion", "legend"]
PlayerId: TypeAlias = int

# A method is given after the clock, and a buzz stops it.
Phase: TypeAlias = Literal["picking", "thinking", "method", "buzzed", "marked"]
Standing: TypeAlias = Literal["good", "risky", "allowed", "unlisted", "failed"]

_Letters: TypeAlias = Annotated[str, Meta(pattern=rf"\A[a-z]{{0,{LETTERS_DRAWN}}}\Z")]
_Tile: TypeAlias = Annotated[int, Meta(ge=1, le=max(LARGE_TILES))]

KINDS: dict[str, Kind] = {"L": "letters", "N": "numbers", "C": "conundrum"}
ORDERS = {"full": "LLNLLNLLNLLLLNC", "short": "LLLNLLLNC", "quick": "LNC"}


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    """What is chosen before a game. A kind of round, as its `rounds`, means practice at that."""

    rounds: Literal["full", "short", "quick"] | Kind = "short"
    seconds: Annotated[int, Meta(ge=0, le=MAX_CLOCK_SECONDS)] = 30  # 0 is no clock
    everyone_scores: bool = False


class Player(Struct):
    """Someone in the game. The computer has a `strength`."""

    id: PlayerId
    name: str
    strength: Strength | None = None
    has_left: bool = False
    first_round: int = 1
    is_absent: bool = False  # away since before this round, and not merely cut off in it


class Selection(Struct, frozen=True, forbid_unknown_fields=True):
    """What is on the board."""

    kind: Kind
    letters: _Letters = ""
    tiles: Annotated[tuple[_Tile, ...], Meta(max_length=TILES_DRAWN)] = ()
    target: Annotated[int, Meta(ge=0, le=TARGETS_DRAWN[-1])] = 0


class Answer(Struct, omit_defaults=True):
    """What a player declared. A number has failed until its method is given."""

    word: _Letters = ""
    number: int = 0
    steps: list[str] = field(default_factory=list)
    standing: Standing = "failed"
    done: bool = False  # they want no more time

    @property
    def stands(self) -> bool:
        return self.standing in ("good", "risky", "allowed")


class Topic(Struct, frozen=True, forbid_unknown_fields=True):
    """What a lesson teaches."""

    technique: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
    key: _Letters = ""  # the ending, beginning, stem or word


class Best(Struct, omit_defaults=True):
    """The solver's answers, and the most that could be scored."""

    points: int = 0
    words: list[tuple[str, bool]] = field(default_factory=list)  # and whether each is safe
    number: int = 0
    steps: list[str] = field(default_factory=list)
    topic: Topic | None = None  # of the lesson, which teaches these steps or the first word


class Round(Struct, omit_defaults=True):
    """One round. Its `answers` are in the order that they were first given."""

    selection: Selection
    phase: Phase = "picking"
    picker: PlayerId | None = None
    contenders: list[PlayerId] | None = None  # in a tie-break; otherwise everyone plays
    deadline: float | None = None  # of this phase
    answers: dict[PlayerId, Answer] = field(default_factory=dict)
    best: Best = field(default_factory=Best)
    hints: Annotated[int, Meta(ge=0)] = 0
    buzzer: PlayerId | None = None
    clock_left: float | None = None  # when the buzz stopped it
    computer_buzzes_at: float | None = None  # with this much left on the clock; None is never


class Match(Struct):
    """A whole game. The last of its `rounds` is the one in hand."""

    setup: Setup
    players: list[Player]
    rounds: Annotated[list[Round], Meta(min_length=1, max_length=MAX_ROUNDS)]
    shared: bool = False  # so a slow picker is picked for, and there are no hints
    daily: bool = False  # so it has one round, and no hints or overruling
    over: bool = False

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def seated(self) -> list[Player]:
        """Those who have not left."""
        return [player for player in self.players if not player.has_left]

    @property
    def playing(self) -> list[Player]:
        """Those who are in the round in hand."""
        contenders = self.round.contenders
        begun = (each for each in self.seated if each.first_round <= len(self.rounds))
        return [each for each in begun if contenders is None or each.id in contenders]

    @property
    def awaited(self) -> list[Player]:
        """Those of them whom it waits for."""
        return [each for each in self.playing if not (each.strength or each.is_absent)]
