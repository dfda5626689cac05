"""Slow down guesses without locking anything."""

import math
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

_FREE_GUESSES = 3
_FIRST_WAIT_SECONDS = 5
LONGEST_WAIT_SECONDS = 3600


@dataclass(frozen=True, slots=True)
class Throttle:
    id: str
    failures: int
    failed_at: datetime

    def wait_seconds(self, now: datetime, longest: int = LONGEST_WAIT_SECONDS) -> int:
        if self.failures < _FREE_GUESSES:
            return 0
        doublings = min(self.failures - _FREE_GUESSES, 16)
        wait = min(_FIRST_WAIT_SECONDS << doublings, longest)
        return max(0, math.ceil(wait - (now - self.failed_at).total_seconds()))

    def charged(self, now: datetime) -> Self:
        return replace(self, failures=self.failures + 1, failed_at=now)

    def not_after(self, now: datetime) -> Self:
        """A clock that was set back starts the wait again, instead of stretching it for years."""
        return replace(self, failed_at=min(self.failed_at, now))
