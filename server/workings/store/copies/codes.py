"""The short codes that let another device share a copy. Each is good once, for a few minutes."""

import hashlib
import re
import secrets
from contextlib import suppress

import sqlalchemy as sa

from workings.core import limits
from workings.core.errors import InputError, quote
from workings.store.copies.devices import (
    NoCopyError,
    UnlinkedError,
    add_device,
    find_device,
    list_devices,
    remove_device,
)
from workings.store.copies.sealing import Key
from workings.store.copies.tables import CODES, writing
from workings.store.database import Database
from workings.store.tokens import digest_of
from workings.words.spelling import fold

_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so no words
_LENGTH = 10  # 43 bits
_STRETCHING_ROUNDS = 50_000


def make_code(database: Database, secret: str, now: float) -> str:
    """It replaces any that this device has shown before."""
    code = "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))
    stretched = _stretched(code)
    with writing(database) as connection:
        device = find_device(connection, secret, now)
        _check_room(device.devices)
        connection.execute(sa.delete(CODES).where(CODES.c.device == device.id))
        row = {
            "device": device.id,
            "secret_digest": digest_of(stretched),
            "copy": device.copy,
            "sealed_key": device.key.sealed_under(stretched),
            "expires_at": now + 60 * limits.LINK_CODE_MINUTES,
        }
        connection.execute(sa.insert(CODES).values(row))
    return code


def use_code(database: Database, typed: str, secret: str, label: str, now: float) -> str:
    """Join the code's copy, and give the secret to use from now on.

    A device that has a copy leaves it, and brings its things by its next sync. It keeps its secret,
    so that it is still known if the answer is lost.
    """
    stretched = _stretched(_read_code(typed))
    shown = (CODES.c.secret_digest == digest_of(stretched)) & (CODES.c.expires_at > now)
    with writing(database) as connection:
        if not (code := connection.execute(sa.select(CODES).where(shown)).first()):
            raise InputError("That code is wrong, used or too old. Check it, or get a new one.")
        device = None
        with suppress(NoCopyError, UnlinkedError):
            device = find_device(connection, secret, now)
        if device and device.copy == code.copy:
            raise InputError("This device already has those things. Enter the code on the other.")
        _check_room(len(list_devices(connection, code.copy)))
        connection.execute(sa.delete(CODES).where(shown))
        if device:
            remove_device(connection, device)
        key = Key.unsealed(code.sealed_key, stretched)
        return add_device(connection, code.copy, key, label, now, secret if device else "")


def _read_code(typed: str) -> str:
    """In either case, with any spaces or punctuation, or in its link."""
    code = re.sub(r"[\W_]", "", fold(typed.rpartition("link=")[2])).upper()
    if not re.fullmatch(f"[A-Z]{{{_LENGTH}}}", code):
        raise InputError(f"A code is {_LENGTH} letters, and {quote(typed)} isn’t.")
    return code


def _stretched(code: str) -> str:
    """A plain digest of so short a code could be reversed by trying them all."""
    return hashlib.pbkdf2_hmac("sha256", code.encode(), b"workings link", _STRETCHING_ROUNDS).hex()


def _check_room(devices: int) -> None:
    if devices >= limits.MAX_LINKED_DEVICES:
        raise InputError(
            f"At most {limits.MAX_LINKED_DEVICES} devices can share. Unlink one first."
        )
