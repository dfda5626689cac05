"""The limits and choices that an organisation sets for a station."""

from enum import StrEnum
from math import log

from pydantic import BaseModel, ConfigDict, Field

from sayso.voice.backend import Calibration

_LOOSEST_FMR = 0.01


class OnMismatch(StrEnum):
    SCORE = "score"
    PIN = "pin"
    ENROLL = "enroll"


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Costs(_Section):
    impostor_prior: float = Field(gt=0, lt=1)
    miss: float = Field(gt=0)
    false_match: float = Field(gt=0)

    @property
    def bayes_llr(self) -> float:
        """The threshold at which a calibrated LLR costs least."""
        return log(self.impostor_prior * self.false_match / ((1 - self.impostor_prior) * self.miss))


class Limits(_Section):
    """What a release report has to show, each on its 95% bound."""

    fmr: float = Field(default=0.002, gt=0, le=1)
    stranger_fmr: float = Field(default=0.002, gt=0, le=1)
    fnmr: float = Field(default=0.1, gt=0, le=1)
    first_try_failure: float = Field(default=0.15, gt=0, le=1)
    failure_to_enroll: float = Field(default=0.1, gt=0, le=1)
    failure_to_acquire: float = Field(default=0.1, gt=0, le=1)
    entry_chance: float = Field(default=0.01, gt=0, le=1)


class Policy(_Section):
    voice_enabled: bool = True
    false_match_target: float = Field(default=0.001, ge=0.0001, le=_LOOSEST_FMR)
    costs: Costs | None = None
    second_prompt: bool = True
    on_device_mismatch: OnMismatch = OnMismatch.SCORE
    enrollment_takes: int = Field(default=3, ge=3, le=10)
    enrollment_days: int = Field(default=730, ge=1, le=1095)
    consent_days: int = Field(default=1095, ge=1, le=1095)
    scored_takes: int = Field(default=3, ge=1, le=5)
    retries: int = Field(default=4, ge=1, le=10)
    voice_failures: int = Field(default=5, ge=1, le=10)
    pin_failures: int = Field(default=10, ge=1, le=100)
    limits: Limits = Limits()

    def min_llr(self, calibration: Calibration) -> float:
        """One threshold for everyone. Costs replace the target, but cannot go below the loosest."""
        if self.costs:
            return max(self.costs.bayes_llr, calibration.min_llr(_LOOSEST_FMR))
        return calibration.min_llr(self.false_match_target)
