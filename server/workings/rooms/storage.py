"""Rooms in the store. A change is saved only over the version that it was made to."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from cachetools import LRUCache
from msgspec import Raw, json

from workings.core.errors import InputError, quote
from workings.core.names import name_key
from workings.core.room_game import AnyRoomGame, Named
from workings.rooms.batches import Batches
from workings.rooms.codes import codes_for
from workings.rooms.moves import read_setup
from workings.rooms.room import FORMAT, AnyRoom, Header, Room
from workings.store import rooms as table
from workings.store.database import Database

_DAY_SECONDS = 24 * 3600
_HEADERS = json.Decoder(Header)
_REMEMBERED_CHARACTERS = 4_000_000
_GATHER_SECONDS = 0.02  # on a busy site, for more rooms to share a commit

Change: TypeAlias = Callable[[AnyRoom, float], None]  # it is also told when the room was last saved


class Versioned(NamedTuple):
    """A room as it was saved. One that has expired, or never was, is None."""

    version: int
    room: AnyRoom | None


NO_ROOM = Versioned(0, None)


class RoomStore:
    """The rooms of these `games`, which are given by their names."""

    def __init__(self, database: Database, games: Mapping[str, AnyRoomGame]) -> None:
        self.database = database
        self.games = games
        self._decoders: dict[str, json.Decoder[AnyRoom]] = {
            name: json.Decoder(Room[game.setup_type, game.state_type])  # type: ignore[name-defined]
            for name, game in games.items()
        }
        self._saves = Batches(self._save_all, _GATHER_SECONDS)
        self._lock = threading.Lock()
        self._last_seen: LRUCache[str, table.StoredRoom] = LRUCache(
            _REMEMBERED_CHARACTERS, getsizeof=lambda stored: len(stored.state)
        )

    def create(self, game: str, maker: str, setup: Raw, now: float) -> str:
        """The code of a new, empty room, or of the one that this maker's token has already made."""
        if game not in self.games:
            known = ", ".join(self.games)
            raise InputError(f"No game called {quote(game)} is played in rooms. Try {known}.")
        return self.add(Room(maker, read_setup(self.games[game], setup), game=game), now)

    def add(self, room: AnyRoom, now: float) -> str:
        """The same, for a room that its game has made, perhaps with play under way."""
        room.format = FORMAT
        row = self._row(1, room, json.encode(room).decode(), now)
        for code in codes_for(room.maker):
            if stored := table.add_room(self.database, code, row):
                found = self._decode(stored.state)
                if _identity(found) == _identity(room):
                    return code
        raise InputError("No code could be found for the room. Please try again.")

    def load(self, code: str, now: float) -> Versioned:
        """A room as it stands."""
        stored = self._read(code, now)
        return Versioned(stored.version, self._decode(stored.state)) if stored else NO_ROOM

    def all(self, now: float) -> Iterator[tuple[str, AnyRoom]]:
        """Each room that can be read, with its code, the latest used first."""
        for code in table.room_codes(self.database):
            with suppress(InputError):
                if room := self.load(code, now).room:
                    yield code, room

    def change(self, code: str, now: float, change: Change) -> Versioned:
        """Change a room. If `change` raises, nothing is saved."""
        changed, [failure] = self.change_all(code, now, [change])
        if failure:
            raise failure
        return changed

    def change_all(
        self, code: str, now: float, changes: Sequence[Change]
    ) -> tuple[Versioned, list[Exception | None]]:
        """Make each change that doesn't raise, save once, and say what each one raised.

        They are made to the copy last seen here. If that proves stale, they are made again.
        """
        with self._lock:
            stored = self._last_seen.get(code)
        if stored is None or stored.expires_at <= now:
            stored = self._read(code, now)
        while stored:
            room, state, failures = self._apply(stored, changes)
            changed = self._row(stored.version + 1, room, state, now)
            if state != stored.state and self._save(code, changed):
                return Versioned(changed.version, room), failures
            tried, stored = stored, self._read(code, now)
            if stored == tried and state == tried.state:
                return Versioned(tried.version, room), failures
        return NO_ROOM, [None] * len(changes)

    def remove_name(self, name: str, now: float) -> int:
        """Put "Player 3" or the like in place of a name, and say how many rooms had it."""

        def holders(room: AnyRoom) -> list[Named]:
            people: list[Named] = [*room.seats]
            if room.match is not None:
                people += self.games[room.game].named_players(room.match)
            return [each for each in people if name_key(each.name) == name_key(name)]

        def rename(room: AnyRoom, _: float) -> None:
            for holder in holders(room):
                holder.name = f"Player {holder.id}"

        codes = [code for code, room in self.all(now) if holders(room)]
        for code in codes:
            self.change(code, now, rename)
        return len(codes)

    def _apply(
        self, stored: table.StoredRoom, changes: Sequence[Change]
    ) -> tuple[AnyRoom, str, list[Exception | None]]:
        room, state = self._decode(stored.state), stored.state
        failures: list[Exception | None] = []
        for change in changes:
            try:
                change(room, stored.used_at)
                state = json.encode(room).decode()
                failures.append(None)
            except Exception as failure:
                room = self._decode(state)  # it may have been half made
                failures.append(failure)
        return room, state, failures

    def _read(self, code: str, now: float) -> table.StoredRoom | None:
        stored = table.read_room(self.database, code, now)
        self._remember(code, stored)
        return stored

    def _save(self, code: str, row: table.StoredRoom) -> bool:
        if is_saved := self._saves.submit(None, lambda: (code, row)):
            self._remember(code, row)
        return is_saved

    def _save_all(self, _: None, rows: list[tuple[str, table.StoredRoom]]) -> list[bool]:
        latest = dict(rows)  # of two changes to one room, the other is made again
        saved = table.replace_rooms(self.database, latest)
        return [code in saved and latest[code] is row for code, row in rows]

    def _remember(self, code: str, stored: table.StoredRoom | None) -> None:
        with self._lock:
            self._last_seen.pop(code, None)
            if stored and len(stored.state) <= _REMEMBERED_CHARACTERS:
                self._last_seen[code] = stored

    def _decode(self, state: str) -> AnyRoom:
        header = _HEADERS.decode(state)
        if header.format > FORMAT or header.game not in self.games:
            raise InputError("This room was made by a newer Workings, so it can’t be opened here.")
        room = self._decoders[header.game].decode(state)
        room.format = FORMAT
        return room

    def _row(self, version: int, room: AnyRoom, state: str, now: float) -> table.StoredRoom:
        expires_at = now + self.games[room.game].lasts_days * _DAY_SECONDS
        return table.StoredRoom(version, state, now, expires_at)


def _identity(room: AnyRoom) -> tuple[str, str, str]:
    return room.maker, room.game, room.handout
