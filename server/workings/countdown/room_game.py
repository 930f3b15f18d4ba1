"""Countdown, as a room plays it."""

from collections.abc import Collection, Sequence
from random import Random

from workings.core.errors import InputError
from workings.core.room_game import Entrant, Permission, RoomGame
from workings.countdown import referee
from workings.countdown.match import Match, Player, Setup
from workings.countdown.moves import HostMove, Move, Next
from workings.countdown.referee import Referee
from workings.countdown.view import Declared, GameView, own_view, public_view

SHORTEST_CLOCK = 5


class Countdown(RoomGame[Setup, Match, Move, GameView, Declared]):
    """Hands each of a room's events to the referee."""

    name, page = "countdown", "play"
    solvers = "letters", "numbers"
    setup_type, state_type, move_type = Setup, Match, Move
    view_type, own_type = GameView, Declared

    def check_setup(self, setup: Setup) -> None:
        if setup.seconds < SHORTEST_CLOCK:  # or one idle player would stop the game
            raise InputError(f"A room’s clock must run for at least {SHORTEST_CLOCK} seconds.")

    def start(self, setup: Setup, players: Sequence[Entrant], now: float, random: Random) -> Match:
        seated = [Player(each.id, each.name, is_absent=not each.is_here) for each in players]
        return referee.new_match(setup, seated, now, random, shared=True)

    def permission(self, state: Match, move: Move, now: float) -> Permission:
        is_host_idle = state.round.phase == "marked" and (state.round.deadline or 0) <= now
        if isinstance(move, Next) and is_host_idle:
            return "next_host"
        return "host" if isinstance(move, HostMove) else "anyone"

    def play(self, state: Match, player: int, move: Move, now: float, random: Random) -> None:
        Referee(state, now, random).play(player, move)

    def join(self, state: Match, player: Entrant, now: float, random: Random) -> None:
        Referee(state, now, random).seat(Player(player.id, player.name))

    def leave(self, state: Match, player: int, now: float, random: Random) -> None:
        Referee(state, now, random).unseat(player)
        state.over |= not state.seated

    def keep_time(self, state: Match, away: Collection[int], now: float, random: Random) -> None:
        is_between_rounds = state.round.phase in ("picking", "marked")
        for player in state.players:
            player.is_absent = player.id in away and (player.is_absent or is_between_rounds)
        Referee(state, now, random).keep_time()

    def next_due(self, state: Match) -> float | None:
        return referee.next_due(state)

    def postpone(self, state: Match, until: float) -> None:
        if state.round.deadline is not None:
            state.round.deadline = max(state.round.deadline, until)

    def round_number(self, state: Match) -> int:
        return len(state.rounds)

    def is_over(self, state: Match) -> bool:
        return state.over

    def view(self, state: Match) -> GameView:
        return public_view(state)

    def own_view(self, state: Match, player: int | None) -> Declared:
        return own_view(state, player)

    def named_players(self, state: Match) -> list[Player]:
        return state.players
