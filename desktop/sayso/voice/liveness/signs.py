"""What each layer made of a take. It goes to the log and the operator, never to a visitor."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Self


class Layer(StrEnum):
    PLAYBACK = "playback"
    REUSE = "reuse"
    SYNTHESIS = "synthesis"
    VOCODER = "vocoder"
    EARLY_ANSWER = "early_answer"
    JOINS = "joins"
    INJECTION = "injection"


# The rest only inform. Noise suppression leaves cuts and digital silence in honest takes, and a
# bystander's word can be taken for an early first digit.
DECIDING = frozenset({Layer.PLAYBACK, Layer.REUSE, Layer.SYNTHESIS, Layer.VOCODER})


class Abstention(StrEnum):
    NO_USABLE_SPEECH = "no_usable_speech"
    NOTHING_HEARD_BEFORE = "nothing_heard_before"
    NOT_LIVE = "not_live"
    PROMPT_NOT_SAID = "prompt_not_said"
    OTHER_SOUND = "other_sound"
    NO_NOISE_FLOOR = "no_noise_floor"


@dataclass(frozen=True, slots=True)
class Sign:
    """A layer fires when its value reaches its threshold. One that abstains has neither."""

    layer: Layer
    value: float | None
    threshold: float | None
    fired: bool
    decides: bool
    abstained: Abstention | None = None
    relaxed: bool = False  # it would decide, but this is a scratch station

    @classmethod
    def of(cls, layer: Layer, value: float, threshold: float) -> Self:
        fired = not value < threshold  # NaN fires too
        return cls(layer, round(float(value), 3), float(threshold), fired, layer in DECIDING)

    @classmethod
    def withheld(cls, layer: Layer, why: Abstention) -> Self:
        return cls(layer, None, None, False, layer in DECIDING, why)


def is_suspect(signs: Iterable[Sign]) -> bool:
    return any(sign.fired and sign.decides for sign in signs)
