"""Who has a copy: beginning one, knowing a device by its secret, unlinking and forgetting."""

import secrets
from typing import NamedTuple

import sqlalchemy as sa

from workings.core import limits
from workings.core.errors import InputError
from workings.store.copies.sealing import Key
from workings.store.copies.tables import CODES, COPIES, DEVICES, ENTRIES, bytes_in_all, writing
from workings.store.database import Database
from workings.store.tokens import digest_of, is_token

_DAY = 24 * 3600
_EXPIRED_AT_ONCE = 20
_SHARE_FOR_NEW_COPIES = 0.8  # the rest of the space is for those that are there to grow into

_PEERS = DEVICES.alias()
_FIND = (
    sa.select(
        DEVICES,
        COPIES.c.version,
        COPIES.c.size,
        sa.select(sa.func.count()).where(_PEERS.c.copy == COPIES.c.id).label("devices"),
    )
    .outerjoin(COPIES, COPIES.c.id == DEVICES.c.copy)
    .where(DEVICES.c.secret_digest == sa.bindparam("digest"))
    .where(DEVICES.c.expires_at > sa.bindparam("now"))
)


class NoCopyError(InputError):
    """The site doesn't know this secret, or no longer does."""

    def __init__(self) -> None:
        super().__init__("The site has no copy of this browser’s things.")


class UnlinkedError(InputError):
    """Somebody chose to end this device's use of its copy, so it must not begin another unasked."""

    def __init__(self) -> None:
        super().__init__("This device has been unlinked, or its copy has been deleted.")


class Device(NamedTuple):
    """One browser, and how its copy stands."""

    id: str
    batch: int
    expires_at: float
    copy: str
    key: Key
    version: int
    size: int
    devices: int  # with this one


class DeviceListing(NamedTuple):
    id: str
    label: str
    seen_at: float


class CopyListing(NamedTuple):
    id: str
    seen_at: float
    devices: int
    size: int


def begin_copy(database: Database, label: str, now: float) -> str:
    """Make an empty copy, and give its first device's secret. Unused, that lasts a day."""
    with writing(database) as connection:
        _remove_expired(connection, now)
        count = connection.execute(sa.select(sa.func.count(COPIES.c.id))).scalar_one()
        most_bytes = _SHARE_FOR_NEW_COPIES * limits.MAX_COPY_BYTES_IN_ALL
        if count >= limits.MAX_COPIES or bytes_in_all(connection) >= most_bytes:
            raise InputError("The site has no room for another copy. A backup keeps yours safe.")
        copy = _new_id()
        connection.execute(sa.insert(COPIES).values(id=copy, version=0, size=0))
        return add_device(connection, copy, Key.new(), label, now)


def add_device(
    connection: sa.Connection, copy: str, key: Key, label: str, now: float, secret: str = ""
) -> str:
    secret = secret or secrets.token_urlsafe(32)
    row = {"id": _new_id(), "secret_digest": digest_of(secret), "copy": copy, "label": label}
    times = {"batch": 0, "seen_at": now, "expires_at": now + _DAY}
    connection.execute(
        sa.insert(DEVICES).values(sealed_key=key.sealed_under(secret), **row, **times)
    )
    return secret


def find_device(connection: sa.Connection, secret: str, now: float) -> Device:
    row = (
        is_token(secret)
        and connection.execute(_FIND, {"digest": digest_of(secret), "now": now}).first()
    )
    if not row:
        raise NoCopyError
    if not row.copy:
        raise UnlinkedError
    key = Key.unsealed(row.sealed_key, secret)
    return Device(
        row.id, row.batch, row.expires_at, row.copy, key, row.version, row.size, row.devices
    )


def renew_if_due(database: Database, device: Device, now: float) -> bool:
    """Keep a device, and so its copy, for the full time again. It is due once a day."""
    expires_at = now + limits.COPY_DAYS * _DAY
    if device.expires_at > expires_at - _DAY:
        return False
    with writing(database) as connection:
        this = sa.update(DEVICES).where(DEVICES.c.id == device.id, DEVICES.c.copy == device.copy)
        connection.execute(this.values(seen_at=now, expires_at=expires_at))
        _remove_expired(connection, now)
    return True


def list_devices(connection: sa.Connection, copy: str) -> list[DeviceListing]:
    """The latest used first."""
    listed = sa.select(*(DEVICES.c[name] for name in DeviceListing._fields))
    rows = connection.execute(
        listed.where(DEVICES.c.copy == copy).order_by(DEVICES.c.seen_at.desc())
    )
    return [DeviceListing(*row) for row in rows]


def unlink_device(database: Database, secret: str, which: str, now: float) -> None:
    """Any device of a copy may unlink any other, or itself."""
    with writing(database) as connection:
        copy = find_device(connection, secret, now).copy
        _unlink(connection, copy, DEVICES.c.id == which)


def forget_copy(database: Database, secret: str, now: float) -> None:
    with writing(database) as connection:
        _unlink(connection, find_device(connection, secret, now).copy, sa.true())


def remove_copy(database: Database, copy: str) -> bool:
    """Delete a copy for the operator, and say whether there was one."""
    with writing(database) as connection:
        return copy.isalnum() and _unlink(connection, copy, sa.true())


def list_copies(database: Database) -> list[CopyListing]:
    """The largest first."""
    listed = sa.select(COPIES.c.id, sa.func.max(DEVICES.c.seen_at), sa.func.count(), COPIES.c.size)
    joined = listed.join(DEVICES, DEVICES.c.copy == COPIES.c.id).group_by(COPIES.c.id)
    with database.reading() as connection:
        return [
            CopyListing(*row) for row in connection.execute(joined.order_by(COPIES.c.size.desc()))
        ]


def remove_device(connection: sa.Connection, device: Device) -> None:
    connection.execute(sa.delete(DEVICES).where(DEVICES.c.id == device.id))
    _remove_unowned(connection, device.copy)


def _unlink(connection: sa.Connection, copy: str, which: sa.ColumnElement[bool]) -> bool:
    chosen = sa.update(DEVICES).where(DEVICES.c.copy == copy, which)
    count = connection.execute(chosen.values(copy="", sealed_key=b"", label="")).rowcount
    _remove_unowned(connection, copy)
    return bool(count)


def _remove_expired(connection: sa.Connection, now: float) -> None:
    connection.execute(sa.delete(CODES).where(CODES.c.expires_at <= now))
    # A few at a time, since a large copy takes a moment to delete.
    expired = sa.select(DEVICES.c.id, DEVICES.c.copy).where(DEVICES.c.expires_at <= now)
    for device, copy in connection.execute(expired.limit(_EXPIRED_AT_ONCE)).all():
        connection.execute(sa.delete(DEVICES).where(DEVICES.c.id == device))
        if copy:
            _remove_unowned(connection, copy)


def _remove_unowned(connection: sa.Connection, copy: str) -> None:
    """Delete what only departed devices could use. After the last, that is the whole copy."""
    devices = [each.id for each in list_devices(connection, copy)]
    owners = ["", *devices] if devices else []
    for table in (ENTRIES, CODES):
        connection.execute(
            sa.delete(table).where(table.c.copy == copy, table.c.device.not_in(owners))
        )
    if devices:
        size = sa.select(sa.func.coalesce(sa.func.sum(ENTRIES.c.size), 0)).where(
            ENTRIES.c.copy == copy
        )
        connection.execute(
            sa.update(COPIES).where(COPIES.c.id == copy).values(size=size.scalar_subquery())
        )
    else:
        connection.execute(sa.delete(COPIES).where(COPIES.c.id == copy))


def _new_id() -> str:
    return secrets.token_hex(8)
