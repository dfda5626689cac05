"""What a station remembers of its people, their factors and its devices."""

import uuid
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from sayso.audio.microphone import Microphone
from sayso.voice.backend import Calibration
from sayso.voice.site_encoder import SiteEncoder


def new_id() -> str:
    return str(uuid.uuid4())


@dataclass(frozen=True, slots=True)
class Site:
    id: str
    name: str
    organisation: str
    created_at: datetime
    device_id: str | None = None  # the microphone to use when several are plugged in


@dataclass(frozen=True, slots=True)
class SiteCalibration:
    id: str
    installed_at: datetime
    calibration: Calibration
    encoder: SiteEncoder | None


@dataclass(frozen=True, slots=True)
class Operator:
    id: str
    passphrase_hash: str = field(repr=False)
    created_at: datetime


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    lookup: str  # a keyed hash of `handle`
    handle: str = field(repr=False)  # the ID that they type
    name: str = field(repr=False)
    pin_hash: str = field(repr=False)
    created_at: datetime
    slow_pace: bool = False
    voice_failures: int = 0
    pin_failures: int = 0


class FactorKind(StrEnum):
    BADGE = "badge"
    TOTP = "totp"
    RECOVERY = "recovery"


@dataclass(frozen=True, slots=True)
class Factor:
    """Something a person holds. A code is kept only as a keyed hash, in `lookup`."""

    id: str
    person_id: str
    kind: FactorKind
    issued_at: datetime
    lookup: str | None = None
    seed: str = field(default="", repr=False)
    last_step: int = 0
    ended_at: datetime | None = None  # spent or replaced


@dataclass(frozen=True, slots=True)
class Device:
    id: str
    microphone: Microphone
    registered_at: datetime
    noise_floor_dbfs: float
    bandwidth_hz: float
    drift: tuple[str, ...] = ()  # how its latest take differed from what was measured here


@dataclass(frozen=True, slots=True)
class Enrollment:
    """The record outlasts its voiceprint, as proof of what was held and until when."""

    id: str
    person_id: str
    consent_id: str
    device_id: str
    enrolled_at: datetime
    language: str
    encoder_id: str
    take_count: int
    destroyed_at: datetime | None = None
