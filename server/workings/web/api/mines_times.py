"""The way into the site's best times: deal, begin, finish, enter. docs/mines.md explains it."""

from contextlib import suppress
from datetime import datetime
from random import Random
from secrets import token_urlsafe
from typing import Annotated

from msgspec import Meta, Struct, structs

from workings.core import limits
from workings.core.errors import InputError, UnavailableError, quote
from workings.core.names import name_key, read_name
from workings.mines.dealing.whole_boards import deal_whole
from workings.mines.rules.generator_search import GeneratorSearch, Steps
from workings.mines.rules.levels import LEVELS, Level
from workings.mines.rules.position import Grid
from workings.mines.rules.referee import check_pace, check_win, lay_in_order, shuffled_places
from workings.store.mines_times import Win, enter_time, list_times
from workings.store.tokens import digest_of
from workings.web.api.mines_tickets import Signed, Ticket, TicketSigner
from workings.web.game import Question, SearchRequest
from workings.web.lanes import Lane
from workings.web.quotas.rates import Rate
from workings.web.services import Visit

_ENTRIES = Rate("Mines times", limits.MINES_TIMES_AN_HOUR)
_TICKET_SECONDS = limits.MINES_TICKET_DAYS * 24 * 3600
_NO_GUESS = "-no-guess"
_MOST_SQUARES = max(level.width * level.height for level in LEVELS)

_Signed = Annotated[str, Meta(max_length=4000)]
_Move = Annotated[list[int], Meta(min_length=1, max_length=8)]


class RankedDeal(Struct):
    order: list[int]  # shuffled places. The mines are the first that the opening click allows
    start: int | None  # the place on which a no-guess board begins
    ticket: str  # empty if the database is away


class Begun(Struct):
    ticket: str


class SignedWin(Struct):
    win: str
    seconds_left: int  # in which to enter it


class BestTime(Struct):
    name: str
    seconds: float
    when: datetime


class Standings(Struct):
    times: list[BestTime]  # quickest first
    place: int | None  # from 1, of that name's best row, or with a `token` of its own row


class DealForATime(SearchRequest, tag="mines.ranked_deal"):
    """A board for the site's best times. It is new each time, so it can't be resumed."""

    needs_solver = False
    level: str  # a standard one's name
    no_guess: bool = False

    def begin(self, visit: Visit) -> GeneratorSearch[RankedDeal]:
        level, signer = _read_level(self.level), None
        if self.no_guess:
            visit.services.solvers.require(["mines"])
        with suppress(UnavailableError):  # the board can still be played
            signer = TicketSigner(visit.services.database)
        expires_at = visit.services.clock() + _TICKET_SECONDS
        return GeneratorSearch(
            _grid_of(level), self._deal(level, signer, expires_at, visit.services.random)
        )

    def _deal(
        self, level: Level, signer: TicketSigner | None, expires_at: float, random: Random
    ) -> Steps[RankedDeal]:
        if self.no_guess:
            board = yield from deal_whole(level, random.getrandbits(64))
            order, start = board.mines, board.start
        else:
            order, start = shuffled_places(level, random), None
        ticket = Ticket(token_urlsafe(16), level.name, order, start, expires_at)
        return RankedDeal(order, start, signer.sign(ticket) if signer else "")


class BeginGame(Question, tag="mines.begin"):
    """Puts the server's time in a ticket."""

    needs_solver = False
    lane = Lane.TIMED
    ticket: _Signed

    def answer(self, visit: Visit) -> Begun:
        now, signer = visit.services.clock(), TicketSigner(visit.services.database)
        ticket = _read_signed(visit, signer, self.ticket, Ticket, now)
        if ticket.begun_at is None:
            ticket = structs.replace(ticket, begun_at=now)
        return Begun(signer.sign(ticket))


class FinishGame(Question, tag="mines.finish"):
    """Checks a win, and signs it."""

    needs_solver = False
    lane = Lane.TIMED
    ticket: _Signed  # from `mines.begin`
    moves: Annotated[list[_Move], Meta(min_length=1, max_length=_MOST_SQUARES)]  # places of each
    ms: Annotated[int, Meta(ge=0, le=2**53)]
    opening: bool = False

    def answer(self, visit: Visit) -> SignedWin:
        now, signer = visit.services.clock(), TicketSigner(visit.services.database)
        ticket = _read_signed(visit, signer, self.ticket, Ticket, now)
        level, first, seconds = _read_level(ticket.level), self.moves[0][0], self.ms / 1000
        if ticket.start not in (None, first):
            raise InputError("That game didn’t begin on its starred square.")
        board = lay_in_order(_grid_of(level), level.total, ticket.order, first, self.opening)
        check_win(board, self.moves)
        _check_clock(ticket, seconds, now)
        check_pace(level, board, seconds)
        table = level.name if ticket.start is None else level.name + _NO_GUESS
        win = Win(ticket.board, table, self.ms, now, ticket.expires_at)
        return SignedWin(signer.sign(win), int(win.expires_at - now))


class EnterTime(Question, tag="mines.enter"):
    """Enters a win. It replaces only its owner's slower row of that name."""

    needs_solver = False
    lane = Lane.STORE
    win: _Signed
    name: str
    token: str | None = None  # the row's owner, or else this socket is

    def answer(self, visit: Visit) -> Standings:
        database, now = visit.services.database, visit.services.clock()
        win = _read_signed(visit, TicketSigner(database), self.win, Win, now)
        name = read_name(self.name)
        visit.spend(_ENTRIES)
        enter_time(database, win, name, digest_of(self.token or visit.token), now)
        return _standings(visit, win.table, name, self.token)


class ShowTimes(Question, tag="mines.times"):
    """A table of best times."""

    needs_solver = False
    lane = Lane.STORE
    table: str  # such as `expert` or `expert-no-guess`
    name: str = ""
    token: str | None = None

    def answer(self, visit: Visit) -> Standings:
        _read_level(self.table.removesuffix(_NO_GUESS))
        name = ""
        with suppress(InputError):  # what can't be a name has no place
            name = read_name(self.name)
        return _standings(visit, self.table, name, self.token)


def _read_signed(
    visit: Visit, signer: TicketSigner, signed: str, kind: type[Signed], now: float
) -> Signed:
    try:
        return signer.read(signed, kind, now)
    except InputError as refusal:
        if not visit.services.forgets_at_restart:
            raise
        raise InputError(f"{refusal} The site forgets its boards whenever it restarts.") from None


def _check_clock(ticket: Ticket, seconds: float, now: float) -> None:
    if ticket.begun_at is None:
        raise InputError("The site didn’t see this game begin, so it couldn’t time it.")
    seen = now - ticket.begun_at
    if abs(seen - seconds) > limits.MINES_CLOCK_SLACK_SECONDS:
        raise InputError(
            f"The site timed this game at {seen:,.1f} s, so it can’t accept {seconds:,.1f} s."
            " The connection may have stalled."
        )


def _standings(visit: Visit, table: str, name: str, token: str | None) -> Standings:
    times, owner = list_times(visit.services.database, table), token and digest_of(token)
    places = (
        place
        for place, time in enumerate(times, 1)
        if name_key(time.name) == name_key(name) and (not owner or time.owner == owner)
    )
    rows = [BestTime(each.name, each.seconds, each.when) for each in times]
    return Standings(rows, next(places, None))


def _read_level(name: str) -> Level:
    for level in LEVELS:
        if level.name == name:
            return level
    raise InputError(f"The site keeps times for its standard levels, and not for {quote(name)}.")


def _grid_of(level: Level) -> Grid:
    return Grid(level.width, level.height)
