"""Encryption and keyed hashes.

The station key, in its own file, wraps a root key in the database. The root key wraps a key for
each person, and everything personal is sealed under that.
"""

import hmac
import os
from pathlib import Path
from typing import Self

import platformdirs
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from sayso.faults import Fault

KEY_BYTES = 32
_NONCE_BYTES = 12


class Tampered(Fault):
    def __init__(self) -> None:
        super().__init__("A record of this station is damaged, or was changed outside sayso.")


def key_path(folder: Path, station_id: str, *, scratch: bool) -> Path:
    """A copy of a real station's folder must not carry its key. A scratch one guards nothing."""
    if scratch:
        return folder / "scratch.key"
    keys = os.environ.get("SAYSO_KEYS") or platformdirs.user_config_path("sayso") / "keys"
    return Path(keys) / f"{station_id}.key"


class Key:
    def __init__(self, secret: bytes) -> None:
        self.secret = secret
        self._cipher = AESGCM(self._derive("seal"))

    @classmethod
    def generate(cls) -> Self:
        return cls(os.urandom(KEY_BYTES))

    def seal(self, plain: bytes, context: str) -> bytes:
        """The context binds the result to its record: anywhere else, it will not open."""
        nonce = os.urandom(_NONCE_BYTES)
        return nonce + self._cipher.encrypt(nonce, plain, context.encode())

    def open(self, sealed: bytes, context: str) -> bytes:
        try:
            nonce, body = sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:]
            return self._cipher.decrypt(nonce, body, context.encode())
        except (InvalidTag, ValueError, TypeError) as error:
            raise Tampered from error

    def tag(self, purpose: str, text: str) -> str:
        message = text.encode(errors="surrogatepass")
        return hmac.new(self._derive(f"tag {purpose}"), message, "sha256").hexdigest()

    def _derive(self, use: str) -> bytes:
        return hmac.digest(self.secret, use.encode(), "sha256")
