"""The limits and choices that an organisation sets for a station."""

from enum import StrEnum

from pydantic import BaseModel, ConfigDict, Field


class OnMismatch(StrEnum):
    SCORE = "score"
    PIN = "pin"
    ENROLL = "enroll"


class Policy(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    voice_enabled: bool = True
    false_match_target: float = Field(default=0.001, ge=0.0001, le=0.01)
    on_device_mismatch: OnMismatch = OnMismatch.SCORE
    enrollment_takes: int = Field(default=3, ge=3, le=10)
    enrollment_days: int = Field(default=730, ge=1, le=1095)
    consent_days: int = Field(default=1095, ge=1, le=1095)
    scored_takes: int = Field(default=3, ge=1, le=5)
    retries: int = Field(default=4, ge=1, le=10)
    voice_failures: int = Field(default=5, ge=1, le=10)
    pin_failures: int = Field(default=10, ge=1, le=100)
