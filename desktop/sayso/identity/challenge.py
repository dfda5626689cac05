"""The digits that a person is asked to say, and the time that they have."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Self

from sayso.identity.factors import random_digits

PROMPT_DIGITS = 8
_GRACE_SECONDS = 10  # for checking the take on a slow computer
_READING_SECONDS = 12  # for the station to say the digits first


@dataclass(frozen=True, slots=True)
class Pace:
    start_seconds: float  # to begin speaking
    pause_seconds: float  # of silence before the last digit
    limit_seconds: float


USUAL_PACE = Pace(8, 3, 20)
SLOW_PACE = Pace(20, 10, 50)


@dataclass(frozen=True, slots=True)
class Challenge:
    digits: str = field(repr=False)
    issued_at: datetime
    expires_at: datetime

    @classmethod
    def issue(cls, pace: Pace, at: datetime, *, read_aloud: bool = False) -> Self:
        seconds = pace.limit_seconds + _GRACE_SECONDS + _READING_SECONDS * read_aloud
        life = timedelta(seconds=seconds)
        return cls(random_digits(PROMPT_DIGITS), at, at + life)

    def is_current(self, at: datetime) -> bool:
        return self.issued_at <= at < self.expires_at
