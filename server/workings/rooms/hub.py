"""One process's part in the rooms: it takes moves, tells its sockets, and keeps their clocks.

The store has the only true copy of a room, and a move is answered only once it is saved there.
Every process with a socket in a room keeps its time. Whichever is first makes the change, and
the others find nothing left to do.
"""

import logging
import threading
from collections.abc import Callable, Collection
from functools import partial
from math import inf
from random import Random
from typing import NamedTuple

from msgspec import Raw

from workings.core.errors import InputError, UnavailableError
from workings.rooms.audience import AnyNews, Audience, Follower
from workings.rooms.batches import Batches
from workings.rooms.moves import read_move
from workings.rooms.room import AnyRoom
from workings.rooms.rules import RoomRules
from workings.rooms.storage import RoomStore
from workings.store import rooms as table
from workings.store.notices import listen

OUTAGE_GRACE_SECONDS = 10  # every browser is back within five

_CHECK_SECONDS = 3  # for changes that no notice told of
_SWEEP_SECONDS = 3600
_STALL_SECONDS = 0.5  # a store that takes longer is treated as having been away
_RETRY_SECONDS = 1
_SHORTEST_WAIT = 0.005

_log = logging.getLogger(__name__)


class _Arrival(NamedTuple):
    at: float
    act: Callable[[RoomRules], None]


class Hub:
    """Any thread may call it. Its `clock` gives the time of day, which processes agree on.

    `require_solvers` raises unless a game's solvers are ready, and says since when they have been.
    """

    def __init__(
        self,
        rooms: RoomStore,
        clock: Callable[[], float],
        random: Random,
        require_solvers: Callable[[Collection[str]], float],
    ) -> None:
        self._require_solvers = require_solvers
        self._rooms = rooms
        self._database = rooms.database
        self._clock = clock
        self._random = random
        self._arrivals: Batches[str, _Arrival, AnyRoom | None] = Batches(self._change_all)
        self._lock = threading.Lock()
        self._audiences: dict[str, Audience] = {}
        self._wake = threading.Event()
        self._wakes_at = inf
        self._stop = threading.Event()
        self._outage_ended_at = self._checked_at = self._swept_at = clock()

    def start(self) -> None:
        """Keep time, and hear of other processes' changes, on threads of its own."""
        threading.Thread(target=self._run_timer, name="rooms", daemon=True).start()
        if self._database.is_postgres:
            arguments = (self._database, table.ROOM_CHANGES, self._on_notice, self._stop)
            threading.Thread(target=listen, args=arguments, name="notices", daemon=True).start()

    def stop(self) -> None:
        """End its threads."""
        self._stop.set()
        self._wake.set()

    def play(self, code: str, digest: str, move_id: str, turn: str, move: Raw) -> None:
        """Make a player's move. Once this returns it is saved."""

        def play(rules: RoomRules) -> None:
            rules.play(digest, move_id, turn, read_move(rules.game, move))

        if self._change(code, play) is None:
            raise InputError(f"There is no room {code}. A room closes when it is no longer used.")

    def follow(
        self, code: str, digest: str | None, tell: Callable[[AnyNews], None]
    ) -> Callable[[], None]:
        """Tell a socket of each change to a room. Returns a function that stops that."""
        follower = Follower(digest, tell)
        with self._lock:
            audience = self._audiences.setdefault(code, Audience(code, self._rooms.games))
            audience.add(follower)

        def stop() -> None:
            audience.drop(follower)
            self._wake.set()

        try:
            self._refresh(audience)
        except BaseException:
            stop()
            raise
        return stop

    def run_due(self) -> float:
        """Do all that is due in the rooms that are followed here, and say when to call again."""
        self._wakes_at = inf
        with self._lock:
            audiences = self._audiences.items()
            self._audiences = {code: a for code, a in audiences if a.is_needed(self._clock())}
            followed = list(self._audiences.values())
        results = [
            self._attempt(partial(self._change, audience.code, lambda *_: None))
            for audience in followed
            if audience.next_due() <= self._clock()
        ]
        if all([*results, self._attempt(partial(self._poll_and_sweep, followed))]):
            self._wakes_at = min(
                [self._checked_at + _CHECK_SECONDS, *map(Audience.next_due, followed)]
            )
        else:
            self._wakes_at = self._clock() + _RETRY_SECONDS
        return self._wakes_at

    def _run_timer(self) -> None:
        while not self._stop.is_set():
            self._wake.clear()
            self._wake.wait(max(self.run_due() - self._clock(), _SHORTEST_WAIT))

    def _poll_and_sweep(self, followed: list[Audience]) -> None:
        now = self._clock()
        if now >= self._checked_at + _CHECK_SECONDS:
            self._checked_at = now
            codes = [each.code for each in followed]
            versions = table.room_versions(self._database, codes, now) if codes else {}
            for audience in followed:
                if versions.get(audience.code, 0) != audience.version:
                    audience.version = 0  # it can have gone back, if a backup was restored
                    self._refresh(audience)
        if now >= self._swept_at + _SWEEP_SECONDS:
            self._swept_at = now
            table.remove_expired_rooms(self._database, now)

    def _on_notice(self, notice: str) -> None:
        code, _, version = notice.partition(" ")
        audience = self._audiences.get(code)
        if audience and version != str(audience.version):
            self._attempt(partial(self._refresh, audience))

    def _change(self, code: str, act: Callable[[RoomRules], None]) -> AnyRoom | None:
        """Bring a room up to the moment of this call, change it, and tell its audience.

        Changes keep their order, so one that is in time can't be overtaken by the end of a clock.
        """
        return self._arrivals.submit(code, lambda: _Arrival(self._clock(), act))

    def _change_all(self, code: str, arrivals: list[_Arrival]) -> list[AnyRoom | Exception | None]:
        audience = self._audiences.get(code) or Audience(code, self._rooms.games)
        lost, began = audience.lost, self._clock()

        def catch_up_and_act(arrival: _Arrival, room: AnyRoom, saved_at: float) -> None:
            rules = RoomRules(room, self._rooms.games[room.game], arrival.at, self._random)
            back_at = max(self._outage_ended_at, self._require_solvers(rules.game.solvers))
            if saved_at < back_at and room.match is not None:
                # A clock that ran while the site was down waits for browsers to return.
                rules.game.postpone(room.match, back_at + OUTAGE_GRACE_SECONDS)
            room.update_leases(audience.digests, lost, arrival.at)
            rules.keep_time()
            arrival.act(rules)

        changes = [partial(catch_up_and_act, arrival) for arrival in arrivals]
        try:
            (version, room), failures = self._rooms.change_all(code, arrivals[-1].at, changes)
        except UnavailableError:
            self._outage_ended_at = self._clock()
            raise
        if self._clock() > began + _STALL_SECONDS:  # each socket's next move was held up too
            self._outage_ended_at = self._clock()
        if not all(failures):
            audience.forget_lost(lost)
        # Someone may have begun to follow it meanwhile.
        self._show(self._audiences.get(code, audience), version, room)
        return [failure or room for failure in failures]

    def _refresh(self, audience: Audience) -> None:
        version, room = self._rooms.load(audience.code, self._clock())
        if room:
            self._require_solvers(self._rooms.games[room.game].solvers)
        self._show(audience, version, room)

    def _show(self, audience: Audience, version: int, room: AnyRoom | None) -> None:
        audience.show(version, room, self._clock())
        if audience.next_due() < self._wakes_at:
            self._wake.set()

    def _attempt(self, task: Callable[[], object]) -> bool:
        """Whether it worked. Nothing may end the hub's threads, or hold up other rooms."""
        try:
            task()
        except UnavailableError:
            self._outage_ended_at = self._clock()
            return False
        except Exception:
            _log.exception("A room could not be kept up to date")
            return False
        return True
