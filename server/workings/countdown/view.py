"""What may be seen of a game. Nothing else about it leaves a room, so this keeps its secrets."""

from typing import Literal, TypeAlias

from msgspec import Struct

from workings.countdown.coach.hints import hints_for
from workings.countdown.drawing import Pile, piles_open
from workings.countdown.match import (
    ORDERS,
    Answer,
    Kind,
    Match,
    Phase,
    Player,
    PlayerId,
    Round,
    Selection,
    Setup,
    Standing,
    Strength,
    Topic,
)
from workings.countdown.running_order import following_round
from workings.countdown.scoring import leaders, maximum_in, points_in, scores, worth

PlayerState: TypeAlias = Literal["left", "watching", "absent", "thinking", "declared", "done"]


class MarkedAnswer(Struct):
    """What one player declared."""

    player: PlayerId
    word: str
    number: int
    steps: list[str]
    standing: Standing
    worth: int  # if it is unbeaten
    points: int


class BestAnswers(Struct):
    """The solver's."""

    points: int
    words: list[tuple[str, bool]]  # and whether each is safe
    number: int
    steps: list[str]
    topic: Topic | None  # of the lesson, which teaches these steps or the first word


class RoundResult(Struct):
    """A marked round."""

    selection: Selection
    answers: list[MarkedAnswer]
    best: BestAnswers
    maximum: int
    hints: int


class RoundView(Struct):
    """The round in hand."""

    number: int
    selection: Selection
    phase: Phase
    tie_break: bool
    picker: PlayerId | None
    piles: list[Pile]  # those that are open
    buzzer: PlayerId | None
    deadline: float | None
    hints: list[str]
    out_of_hints: bool
    result: RoundResult | None  # once it is marked


class PlayerView(Struct):
    """Someone in the game. The computer has a `strength`."""

    id: PlayerId
    name: str
    strength: Strength | None
    score: int
    state: PlayerState


class GameView(Struct):
    """What everyone sees. It has no answer from a round that isn't marked."""

    setup: Setup
    order: str
    players: list[PlayerView]
    maximum: int
    round: RoundView
    then: Kind | Literal["tie_break"] | None  # what follows a marked round
    over: bool
    winners: list[PlayerId]
    recap: list[RoundResult]  # every result, once it is over


class Declared(Struct):
    """What a player has declared, but not yet whether the list has it."""

    word: str
    number: int


def public_view(match: Match) -> GameView:
    totals = scores(match)
    marked = [each for each in match.rounds if each.phase == "marked"]
    return GameView(
        setup=match.setup,
        order=ORDERS.get(match.setup.rounds, ""),
        players=[
            PlayerView(each.id, each.name, each.strength, totals[each.id], _state_of(each, match))
            for each in match.players
        ],
        maximum=sum(map(maximum_in, marked)),
        round=_round_view(match),
        then=_what_follows(match),
        over=match.over,
        winners=leaders(match) if match.over else [],
        recap=[result_of(each, match.setup) for each in marked] if match.over else [],
    )


def own_view(match: Match, player: PlayerId | None) -> Declared:
    answer = Answer() if player is None else match.round.answers.get(player, Answer())
    return Declared(answer.word, answer.number)


def result_of(round_: Round, setup: Setup) -> RoundResult:
    """A marked round, with every answer and the solver's."""
    points, best = points_in(round_, setup), round_.best
    return RoundResult(
        selection=round_.selection,
        answers=[
            MarkedAnswer(
                player=player,
                word=answer.word,
                number=answer.number,
                steps=answer.steps,
                standing=answer.standing,
                worth=worth(answer, round_.selection),
                points=points.get(player, 0),
            )
            for player, answer in round_.answers.items()
        ],
        best=BestAnswers(best.points, best.words, best.number, best.steps, best.topic),
        maximum=maximum_in(round_),
        hints=round_.hints,
    )


def _round_view(match: Match) -> RoundView:
    round_ = match.round
    hints = hints_for(round_.selection) if round_.hints else []
    return RoundView(
        number=len(match.rounds),
        selection=round_.selection,
        phase=round_.phase,
        tie_break=round_.contenders is not None,
        picker=round_.picker,
        piles=piles_open(round_.selection.letters),
        buzzer=round_.buzzer,
        deadline=round_.deadline,
        hints=hints[: round_.hints],
        out_of_hints=0 < len(hints) <= round_.hints,
        result=result_of(round_, match.setup) if round_.phase == "marked" else None,
    )


def _what_follows(match: Match) -> Kind | Literal["tie_break"] | None:
    following = following_round(match) if match.round.phase == "marked" else None
    if following is None:
        return None
    return "tie_break" if following.contenders else following.selection.kind


def _state_of(player: Player, match: Match) -> PlayerState:
    answer = match.round.answers.get(player.id, Answer())
    if player not in match.playing:
        return "left" if player.has_left else "watching"
    if player.is_absent:
        return "absent"
    if player.strength:  # whether it has found anything is a secret
        return "thinking"
    return "done" if answer.done else "declared" if answer.word or answer.number else "thinking"
