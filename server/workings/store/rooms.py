"""The rooms table. A room's state is opaque text, and each change raises the room's version."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import sqlalchemy as sa
from msgspec import json

from workings.core import limits
from workings.core.errors import InputError
from workings.store.database import TABLES, Database

ROOM_CHANGES = "workings_rooms"  # the channel of notices, each "CODE VERSION"

ROOMS = sa.Table(
    "rooms",
    TABLES,
    sa.Column("code", sa.Text, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("used_at", sa.Double, nullable=False, index=True),
    sa.Column("expires_at", sa.Double, nullable=False, server_default="0", index=True),
)

# Built once, since building a statement costs more than running it.
_NAMED = ROOMS.c.code == sa.bindparam("named")
_READ = sa.select(ROOMS.c.version, ROOMS.c.state, ROOMS.c.used_at, ROOMS.c.expires_at).where(
    _NAMED, ROOMS.c.expires_at > sa.bindparam("now")
)
_COUNT = sa.select(sa.func.count(ROOMS.c.code))
_VERSIONS = sa.select(ROOMS.c.code, ROOMS.c.version).where(
    ROOMS.c.code.in_(sa.bindparam("codes", expanding=True))
)
_REPLACE = sa.update(ROOMS).where(_NAMED)
# One statement, so one trip and one commit. Rows are locked in order, or two could deadlock.
# They travel as JSON, since psycopg would escape each quote in an array of them in Python.
_REPLACE_ALL_AND_TELL = sa.text("""
    WITH held AS (SELECT code FROM rooms WHERE code = ANY(:codes) ORDER BY code FOR UPDATE)
    UPDATE rooms
    SET version = new.version, state = new.state, used_at = new.used_at, expires_at = new.expires_at
    FROM held JOIN json_to_recordset(CAST(:rows AS json))
        AS new (code text, version integer, state text, used_at float8, expires_at float8)
        USING (code)
    WHERE rooms.code = new.code AND rooms.version = new.version - 1
    RETURNING new.code,
        pg_notify(:channel, concat_ws(' ', CAST(:sender AS text), new.code, new.version))
""")


class StoredRoom(NamedTuple):
    """A row of the table."""

    version: int
    state: str
    used_at: float
    expires_at: float


def read_room(database: Database, code: str, now: float) -> StoredRoom | None:
    """A room that has not expired."""
    with database.briefly(writes=False) as connection:
        return _read(connection, code, now)


def replace_rooms(database: Database, rooms: Mapping[str, StoredRoom]) -> set[str]:
    """Save each room's next version, in one commit, and tell the other processes.

    The result is the codes of those that were saved. Someone else had saved the rest first.
    """
    if database.is_postgres:
        rows = json.encode([{"code": code, **room._asdict()} for code, room in rooms.items()])
        notice = {"channel": ROOM_CHANGES, "sender": database.sender}
        values = {"codes": list(rooms), "rows": rows.decode(), **notice}
        with database.briefly(writes=True) as connection:
            return set(connection.scalars(_REPLACE_ALL_AND_TELL, values))
    with database.writing() as connection:  # which keeps every other writer out
        versions = connection.execute(_VERSIONS, {"codes": list(rooms)})
        saved = {code for code, version in versions if version == rooms[code].version - 1}
        if saved:
            connection.execute(_REPLACE, [{"named": c, **rooms[c]._asdict()} for c in saved])
        return saved


def add_room(database: Database, code: str, room: StoredRoom) -> StoredRoom | None:
    """Add a room if its code is free. The result is whichever room has that code."""
    now = room.used_at
    remove_expired_rooms(database, now)
    try:
        with database.writing() as connection:
            if taken := _read(connection, code, now):
                return taken
            if connection.execute(_COUNT).scalar_one() >= limits.MAX_ROOMS:
                raise InputError(f"All {limits.MAX_ROOMS:,} rooms are in use. Please try later.")
            connection.execute(sa.insert(ROOMS).values(code=code, **room._asdict()))
            return room
    except sa.exc.IntegrityError:  # another process has just taken it
        return read_room(database, code, now)


def room_versions(database: Database, codes: Collection[str], now: float) -> dict[str, int]:
    """The version of each of these rooms that still exists."""
    query = _VERSIONS.where(ROOMS.c.expires_at > now).params(codes=list(codes))
    with database.reading() as connection:
        return {code: version for code, version in connection.execute(query)}  # noqa: C416


def room_codes(database: Database) -> list[str]:
    """Every room, the latest used first."""
    with database.reading() as connection:
        return list(connection.scalars(sa.select(ROOMS.c.code).order_by(ROOMS.c.used_at.desc())))


def remove_room(database: Database, code: str) -> bool:
    """Whether there was such a room."""
    with database.writing() as connection:
        return bool(connection.execute(sa.delete(ROOMS).where(ROOMS.c.code == code)).rowcount)


def remove_expired_rooms(database: Database, now: float) -> None:
    """Delete the rooms that have expired, and the names in them."""
    with database.writing() as connection:
        connection.execute(sa.delete(ROOMS).where(ROOMS.c.expires_at <= now))


def _read(connection: sa.Connection, code: str, now: float) -> StoredRoom | None:
    row = connection.execute(_READ, {"named": code, "now": now}).first()
    return None if row is None else StoredRoom(*row)
