"""A race's rules: its deal, its moves, its clock and its end."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from workings.core import limits
from workings.core.errors import InputError, quote
from workings.core.room_game import Entrant, Permission, RoomGame, Tagged
from workings.mines.dealing.whole_boards import deal_whole
from workings.mines.race.clicks import COVERED, ClickKind, RaceBoard, lay_out, write_click
from workings.mines.race.state import OwnRace, Race, Racer, RaceView, public_view
from workings.mines.rules.generator_search import run_steps
from workings.mines.rules.levels import LEVELS, Level

COUNTDOWN_SECONDS = 3
# A race ends when nobody has dug for this long, before and after someone has finished.
IDLE_SECONDS = 300
LAST_CALL_SECONDS = 90

_LEAST_TO_DIG = 0.25  # of the safe squares, or a lucky opening would leave no race
_LEVELS = {level.name: level for level in LEVELS}
_Count: TypeAlias = Annotated[int, Meta(ge=0)]


class RaceSetup(Struct, forbid_unknown_fields=True):
    level: str = "beginner"


class Clicks(Tagged):
    """A run of clicks. Those that have been saved already are skipped."""

    after: _Count  # how many came before them
    clicks: list[tuple[_Count, ClickKind, _Count]]  # milliseconds from the start, kind and place


class Retire(Tagged):
    """Give up this race."""


class EndRace(Tagged):
    """The host stops it, and the places stand."""


RaceMove: TypeAlias = Clicks | Retire | EndRace


class MinesRace(RoomGame[RaceSetup, Race, RaceMove, RaceView, OwnRace]):
    """Everyone clears their own copy of one no-guess board."""

    name = page = "mines"
    solvers = ("mines",)
    setup_type, state_type, move_type = RaceSetup, Race, RaceMove
    view_type, own_type = RaceView, OwnRace

    def check_setup(self, setup: RaceSetup) -> None:
        if setup.level not in _LEVELS:
            raise InputError(f"A race has no level {quote(setup.level)}. Try {', '.join(_LEVELS)}.")

    def start(
        self, setup: RaceSetup, players: Sequence[Entrant], now: float, random: Random
    ) -> Race:
        race = _deal(_LEVELS[setup.level], now + COUNTDOWN_SECONDS, random)
        for player in players:
            self.join(race, player, now, random)
        return race

    def join(self, state: Race, player: Entrant, now: float, random: Random) -> None:
        """A latecomer races too, on everyone's clock."""
        if not self.is_over(state) and len(state.racers) < self.most_players:
            racer = Racer(player.id, player.name, state.opened)
            racer.status = "racing" if player.is_here else "absent"
            state.racers.append(racer)

    def leave(self, state: Race, player: int, now: float, random: Random) -> None:
        if not self.is_over(state):
            racers = state.racers
            state.racers = [it for it in racers if it.id != player or it.status == "finished"]
            _end_if_due(state, now)

    def permission(self, state: Race, move: RaceMove, now: float) -> Permission:
        return "host" if isinstance(move, EndRace) else "anyone"

    def play(self, state: Race, player: int, move: RaceMove, now: float, random: Random) -> None:
        racer = _racer(state, player)
        if isinstance(move, EndRace):
            if not self.is_over(state):
                state.ends_at = max(now, state.starts_at)
        elif racer is None:
            raise InputError("You aren’t in this race. You will be in the next.")
        elif isinstance(move, Clicks):
            _take_clicks(state, racer, move, now)
        elif racer.status != "finished" and not self.is_over(state):
            racer.status = "retired"
        _end_if_due(state, now)

    def keep_time(self, state: Race, away: Collection[int], now: float, random: Random) -> None:
        for racer in state.racers:
            if racer.status == "absent" and racer.id not in away and not self.is_over(state):
                racer.status = "racing"
        _end_if_due(state, now)

    def next_due(self, state: Race) -> float | None:
        return state.ends_at

    def postpone(self, state: Race, until: float) -> None:
        if state.ends_at is not None:
            state.ends_at, state.outage_until = max(state.ends_at, until), until

    def is_over(self, state: Race) -> bool:
        return state.ends_at is None

    def view(self, state: Race) -> RaceView:
        return public_view(state)

    def own_view(self, state: Race, player: int | None) -> OwnRace:
        racer = _racer(state, player)
        return OwnRace(state.hidden, racer.log) if racer else OwnRace("", "")

    def named_players(self, state: Race) -> list[Racer]:
        return state.racers


def _deal(level: Level, starts_at: float, random: Random) -> Race:
    width, height = level.width, level.height
    while True:
        dealt = run_steps(deal_whole(level, random.getrandbits(31)))
        hidden = lay_out(width, height, dealt.mines)
        board = RaceBoard(width, hidden, COVERED * len(hidden))
        board.click("dig", dealt.start)
        if board.safe_left >= _LEAST_TO_DIG * (len(hidden) - level.total):
            break
    times = starts_at, starts_at + IDLE_SECONDS
    return Race(level.name, width, hidden, dealt.start, board.shown, board.safe_left, *times, [])


def _racer(race: Race, player: int | None) -> Racer | None:
    return next((racer for racer in race.racers if racer.id == player), None)


def _take_clicks(race: Race, racer: Racer, move: Clicks, now: float) -> None:
    if move.after > racer.clicks:
        raise InputError("Some of your earlier clicks never arrived.")
    if not (clicks := move.clicks[racer.clicks - move.after :]):
        return
    _check_clicks(race, racer, [place for _, _, place in clicks], now)
    board = RaceBoard(race.width, race.hidden, racer.shown)
    arrived = max(round(1000 * (now - race.starts_at)), 0)
    # A click is timed by its page, but a finish only if the network can explain the difference.
    least = 0 if now < race.outage_until else arrived - 1000 * limits.MINES_CLOCK_SLACK_SECONDS
    for claimed, kind, place in clicks:
        board.click(kind, place)
        racer.ms = max(min(claimed, arrived), racer.ms, 0 if board.safe_left else least)
        racer.log += write_click(racer.ms, kind, place)
        racer.clicks += 1
        if not board.safe_left:
            racer.status = "finished"
            break
    racer.shown, dug = board.shown, race.to_dig - board.safe_left
    if dug > racer.dug:
        has_finisher = any(each.status == "finished" for each in race.racers)
        race.ends_at = now + (LAST_CALL_SECONDS if has_finisher else IDLE_SECONDS)
    racer.dug = dug


def _check_clicks(race: Race, racer: Racer, places: list[int], now: float) -> None:
    if race.ends_at is None or racer.status in ("finished", "retired"):
        raise InputError("Your race had ended, so your last clicks don’t count.")
    if now < race.starts_at - limits.MINES_CLOCK_SLACK_SECONDS:
        raise InputError("The race hasn’t started.")
    if racer.clicks + len(places) > limits.MAX_RACE_CLICKS:
        raise InputError(f"A racer can make at most {limits.MAX_RACE_CLICKS:,} clicks.")
    if max(places) >= len(race.hidden):
        raise InputError(f"A place on this board must be from 0 to {len(race.hidden) - 1}.")


def _end_if_due(race: Race, now: float) -> None:
    """It always outlasts its countdown, which limits how often a room can ask for a deal."""
    if race.ends_at is None:
        return
    if all(racer.status != "racing" for racer in race.racers):
        race.ends_at = min(race.ends_at, max(now, race.starts_at))
    if race.ends_at <= now:
        race.ends_at = None
