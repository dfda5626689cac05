"""Rules for what people type: names, IDs, PINs and passphrases."""

import unicodedata
from itertools import pairwise

from sayso.faults import Fault

MAX_LENGTH = 120
MIN_PIN_DIGITS = 6
MIN_PASSPHRASE_LENGTH = 12


class Unsuitable(Fault):
    """The message says what to type instead."""


def label(text: str, what: str) -> str:
    """A name or signature on one line. It is never markup, whatever it holds."""
    cleaned = " ".join(text.split())
    if not cleaned:
        raise Unsuitable(f"Type {what}.")
    if len(cleaned) > MAX_LENGTH:
        raise Unsuitable(f"Keep {what} within {MAX_LENGTH} characters.")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in cleaned):
        raise Unsuitable(f"Leave control characters out of {what}.")
    return cleaned


def handle_key(handle: str) -> str:
    """Two IDs that differ only in case or spacing are one ID."""
    return "".join(unicodedata.normalize("NFKC", handle).casefold().split())


def digits(text: str) -> str:
    """The digits of a code in any script, without the spaces and dashes that group them."""
    kept = (c for c in text if not c.isspace() and unicodedata.category(c) != "Pd")
    return "".join(str(unicodedata.decimal(character, "?")) for character in kept)


def new_pin(text: str) -> str:
    pin = digits(text)
    if "?" in pin or not MIN_PIN_DIGITS <= len(pin) <= MAX_LENGTH:
        raise Unsuitable(f"A PIN is {MIN_PIN_DIGITS} or more digits, and nothing else.")
    if {(int(b) - int(a)) % 10 for a, b in pairwise(pin)} in ({0}, {1}, {9}):
        raise Unsuitable("That PIN is among the first that anyone would guess. Choose another.")
    return pin


def passphrase(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def new_passphrase(text: str) -> str:
    if len(text.strip()) < MIN_PASSPHRASE_LENGTH or len(set(text)) < 4:
        raise Unsuitable(
            f"Use {MIN_PASSPHRASE_LENGTH} characters or more. A few unrelated words work well."
        )
    return passphrase(text)
