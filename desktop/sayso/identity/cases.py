"""What waits for an operator: alarms, and people's disputes."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum


class AlarmKind(StrEnum):
    DURESS = "duress"
    SUSPECT_TAKES = "suspect_takes"
    LOOPBACK = "loopback"
    CLONED_KEY = "cloned_key"
    RECOVERY_KEY_USED = "recovery_key_used"
    COMMAND_FAILED = "command_failed"
    COPY_REQUESTED = "copy_requested"
    SAME_VOICE = "same_voice"  # its detail is the other person's random id, and never their name


@dataclass(frozen=True, slots=True)
class Alarm:
    id: str
    person_id: str | None
    raised_at: datetime
    kind: AlarmKind
    detail: str = ""
    undelivered: bool = False  # the alarm command has yet to take it
    cleared_at: datetime | None = None


class Complaint(StrEnum):
    IT_WAS_ME = "it_was_me"  # and I was refused
    NOT_ME = "not_me"


class Finding(StrEnum):
    UPHELD = "upheld"
    NOT_UPHELD = "not_upheld"


@dataclass(frozen=True, slots=True)
class Dispute:
    id: str
    person_id: str
    event_id: str
    opened_at: datetime
    complaint: Complaint
    closed_at: datetime | None = None
    finding: Finding | None = None
    note: str = field(default="", repr=False)
    reviewer_id: str | None = None
