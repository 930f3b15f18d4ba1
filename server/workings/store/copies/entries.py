"""What is in a copy. Each change has a version, so a device asks only for what it hasn't seen.

Changes are taken only from a device that has seen all the rest. So it is always a browser that
merges, by its collections' own rules, and nothing is overwritten unseen.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Annotated, Any, NamedTuple

import msgspec
import sqlalchemy as sa
from msgspec import Meta

from workings.core import limits
from workings.core.errors import InputError
from workings.store.copies.devices import Device, find_device
from workings.store.copies.tables import COPIES, DEVICES, ENTRIES, bytes_in_all, writing
from workings.store.database import Database

_ROW_BYTES = 150  # what a row and its indexes take besides its content
_PAGE_ROWS, _PAGE_BYTES = 2000, limits.MEGABYTE
_LONGEST_AGE_MS = 10**14


class EntryChange(msgspec.Struct):
    """One entry of a browser's collection. Its age stands in for a time, as clocks disagree."""

    name: Annotated[str, Meta(min_length=1)]
    text: str  # or "" to drop it
    age_ms: Annotated[int, Meta(ge=0, le=_LONGEST_AGE_MS)]
    is_own: bool  # no other device is given it


class OvertakenError(Exception):
    """Another device or tab has saved first."""


class NoRoomError(InputError):
    """Nothing was saved, but the batch would be without the changes that `unfit` names."""

    def __init__(self, message: str, unfit: list[str]) -> None:
        super().__init__(message)
        self.unfit = unfit


class Page(NamedTuple):
    changes: list[EntryChange]
    version: int  # that they bring the device up to


def read_changes(database: Database, device: Device, since: int, now: float) -> Page:
    """The earliest changes after a version, as many as make one reply."""

    def select(*columns: sa.ColumnElement[Any], until: int) -> sa.Select[*tuple[Any, ...]]:
        ours = (ENTRIES.c.copy == device.copy) & ENTRIES.c.device.in_(["", device.id])
        between = ENTRIES.c.version.between(since + 1, until)
        return sa.select(*columns).where(ours, between).order_by(ENTRIES.c.version)

    if since == device.version:
        return Page([], since)
    sizes = select(ENTRIES.c.version, ENTRIES.c.size, until=device.version).limit(_PAGE_ROWS)
    with database.briefly(writes=False) as connection:
        listed = connection.execute(sizes).all()
        count = sum(total <= _PAGE_BYTES for total in accumulate(row.size for row in listed))
        is_last = count == len(listed) < _PAGE_ROWS
        version = device.version if is_last else listed[count - 1].version
        rows = connection.execute(select(*ENTRIES.c, until=version)).all()
    changes = []
    for row in rows:
        name, text = msgspec.msgpack.decode(device.key.unseal(row.sealed))
        age_ms = max(0, round(1000 * (now - row.edited_at)))
        changes.append(EntryChange(name, text, age_ms, bool(row.device)))
    return Page(changes, version)


def save_changes(
    database: Database,
    secret: str,
    device: Device,
    batch: int,
    changes: Sequence[EntryChange],
    now: float,
    charge: Callable[[int], None],
) -> Device:
    """Save a batch, and say how the copy now stands. It must not have changed since `device`.

    `charge` is given the bytes by which the copy would grow, and may refuse.
    """
    by_digest = {_digest_of(device, change): change for change in changes}
    # Versions follow the clock, so that none is used again after an older backup is restored.
    first = max(device.version + 1, int(now * 1e6))
    rows: list[dict[str, Any]] = [
        _row_of(device, digest, change, now) | {"version": version}
        for version, (digest, change) in enumerate(by_digest.items(), first)
        if change.text
    ]
    growths = Counter({by_digest[row["name_digest"]].name: row["size"] for row in rows})
    replaced = (ENTRIES.c.copy == device.copy) & ENTRIES.c.name_digest.in_(by_digest)
    with writing(database) as connection:
        latest = find_device(connection, secret, now)
        if (latest.copy, latest.version) != (device.copy, device.version):
            raise OvertakenError
        freeing = sa.delete(ENTRIES).where(replaced)
        for row in connection.execute(freeing.returning(ENTRIES.c.name_digest, ENTRIES.c.size)):
            growths[by_digest[row.name_digest].name] -= row.size
        if (growth := growths.total()) > 0:
            _check_room(connection, latest, growths)
            charge(growth)
        if rows:
            connection.execute(sa.insert(ENTRIES), rows)
        version, size = first + len(by_digest), latest.size + growth
        copy = sa.update(COPIES).where(COPIES.c.id == device.copy)
        connection.execute(copy.values(version=version, size=size))
        connection.execute(sa.update(DEVICES).where(DEVICES.c.id == device.id).values(batch=batch))
    return latest._replace(version=version, size=size, batch=batch)


def _digest_of(device: Device, change: EntryChange) -> bytes:
    return device.key.digest(f"{device.id if change.is_own else ''} {change.name}")


def _row_of(device: Device, digest: bytes, change: EntryChange, now: float) -> dict[str, Any]:
    sealed = device.key.seal(msgspec.msgpack.encode([change.name, change.text]))
    return {
        "copy": device.copy,
        "name_digest": digest,
        "device": device.id if change.is_own else "",
        "edited_at": now - change.age_ms / 1000,
        "size": len(sealed) + _ROW_BYTES,
        "sealed": sealed,
    }


def _check_room(connection: sa.Connection, device: Device, growths: Counter[str]) -> None:
    """What shrinks makes room, and then the earlier changes have the first claim on it."""
    in_copy = limits.MAX_COPY_BYTES - device.size
    in_all = limits.MAX_COPY_BYTES_IN_ALL - bytes_in_all(connection)
    room, unfit = max(0, min(in_copy, in_all)) + (-growths).total(), []
    for name, growth in (+growths).items():
        if growth > room:
            unfit.append(name)
        else:
            room -= growth
    if unfit and in_all < in_copy:
        raise NoRoomError("The site has no room for more just now.", unfit)
    if unfit:
        raise NoRoomError(
            f"Your copy has reached its limit of {limits.MAX_COPY_BYTES // limits.MEGABYTE} MB. "
            "Deleting drafts or crosswords makes room.",
            unfit,
        )
