"""Encryption. A copy holds its player's tokens, which a copy of the database must not reveal.

Each copy has a random key. That is stored only sealed, once under each device's secret.
"""

import hmac
import secrets
from typing import Self

from cryptography.hazmat.primitives.ciphers.aead import AESGCM

_KEY_BYTES, _NONCE_BYTES, _DIGEST_BYTES = 32, 12, 16


class Key:
    def __init__(self, material: bytes) -> None:
        self._material = material
        self._cipher = AESGCM(hmac.digest(material, b"sealing", "sha256"))
        self._naming = hmac.digest(material, b"naming", "sha256")

    @classmethod
    def new(cls) -> Self:
        return cls(secrets.token_bytes(_KEY_BYTES))

    @classmethod
    def unsealed(cls, sealed: bytes, secret: str) -> Self:
        return cls(cls(secret.encode()).unseal(sealed))

    def sealed_under(self, secret: str) -> bytes:
        return Key(secret.encode()).seal(self._material)

    def seal(self, plain: bytes) -> bytes:
        nonce = secrets.token_bytes(_NONCE_BYTES)
        return nonce + self._cipher.encrypt(nonce, plain, None)

    def unseal(self, sealed: bytes) -> bytes:
        return self._cipher.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], None)

    def digest(self, name: str) -> bytes:
        """What an entry is filed under, since its name may hold a room's code or a puzzle's id."""
        return hmac.digest(self._naming, name.encode(), "sha256")[:_DIGEST_BYTES]
