"""How the fingerprint of a take is written down before it is sealed."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class StoredFingerprint:
    id: str
    person_id: str
    enrollment_id: str  # whose voiceprint it is destroyed with
    enrolled: bool  # it is of one of that enrollment's own takes
    bits: str = field(repr=False)
