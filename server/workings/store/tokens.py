"""The secrets that stand in for accounts. A browser makes its own, so a resend is harmless."""

import hashlib
import re

from workings.core.errors import InputError

_TOKEN = re.compile(r"[A-Za-z0-9_-]{22,128}")


def is_token(text: str) -> bool:
    return bool(_TOKEN.fullmatch(text))


def digest_of(token: str) -> str:
    """The hash that is stored instead of a token, so that a copy of the database reveals none."""
    if not is_token(token):
        raise InputError("That key is damaged: it should be 22 to 128 letters, digits, - and _.")
    return hashlib.sha256(token.encode()).hexdigest()
