"""The notice that a person reads, and the consent that they sign."""

import hashlib
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum


class Purpose(StrEnum):
    VERIFY = "verify"
    SEARCH = "search"
    LAB = "lab"


@dataclass(frozen=True, slots=True)
class Notice:
    version: str
    text: str
    terms: str  # a hash of what it promises, the same in every language and on every day

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Consent:
    id: str
    person_id: str
    notice_version: str
    notice_sha256: str
    notice_text: str = field(repr=False)
    signature: str = field(repr=False)
    purposes: frozenset[Purpose]
    signed_at: datetime
    expires_at: datetime
    withdrawn_at: datetime | None = None
    terms: str = ""

    def covers(self, purpose: Purpose, at: datetime) -> bool:
        return purpose in self.purposes and self.withdrawn_at is None and at < self.expires_at


def allows_verifying(consent: Consent | None, at: datetime) -> bool:
    return consent is not None and consent.covers(Purpose.VERIFY, at)
