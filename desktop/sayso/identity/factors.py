"""Making and checking secrets.

Codes are digits only, so that a keypad can type them and a scanner's keyboard layout is harmless.
"""

import base64
import hmac
import secrets
from datetime import datetime

import argon2
import pyotp

BADGE_DIGITS = 24  # 79 bits
RECOVERY_DIGITS = 20  # 66 bits
RECOVERY_CODES = 8
RECOVERY_KEY_DIGITS = 36  # 119 bits: it also opens backups, which can be attacked offline
_TOTP_STEP_SECONDS = 30

_hasher = argon2.PasswordHasher.from_parameters(argon2.profiles.RFC_9106_LOW_MEMORY)


def random_digits(count: int) -> str:
    return f"{secrets.randbelow(10**count):0{count}}"


def grouped(code: str) -> str:
    return " ".join(code[start : start + 4] for start in range(0, len(code), 4))


def hash_secret(secret: str, like: str = "") -> str:
    """Hashed `like` another, it has the same salt, so one hashing checks a PIN against both."""
    if not like:
        return _hasher.hash(secret)
    hasher = argon2.PasswordHasher.from_parameters(argon2.extract_parameters(like))
    return hasher.hash(secret, salt=base64.b64decode(like.split("$")[-2] + "=="))


def secret_matches(hashed: str, secret: str) -> bool:
    try:
        return _hasher.verify(hashed, secret)
    except argon2.exceptions.VerifyMismatchError:
        return False


def new_totp_seed() -> str:
    return pyotp.random_base32()


def totp_uri(seed: str, handle: str, organisation: str) -> str:
    # A colon separates the two in the link, so neither may hold one.
    return pyotp.TOTP(seed).provisioning_uri(
        name=handle.replace(":", " "), issuer_name=organisation.replace(":", " ")
    )


def totp_step(seed: str, code: str, at: datetime, *, after: int) -> int | None:
    """The time step that this code belongs to, if it is current and later than the last used."""
    now = int(at.timestamp()) // _TOTP_STEP_SECONDS
    for step in (now + 1, now, now - 1):
        if step > after and hmac.compare_digest(pyotp.HOTP(seed).at(step), code):
            return step
    return None
