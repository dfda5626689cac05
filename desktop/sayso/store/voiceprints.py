"""How a voiceprint is written down before it is sealed."""

import base64
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from sayso.audio.quality import Quality
from sayso.identity.records import Enrollment
from sayso.voice.voiceprint import Voiceprint

_HALF_FLOAT = "<f2"


@dataclass(frozen=True, slots=True)
class StoredVoiceprint:
    id: str  # its enrollment's
    person_id: str
    encoder_id: str
    shape: tuple[int, ...]
    vectors: str = field(repr=False)
    qualities: tuple[Quality, ...]

    @classmethod
    def of(cls, enrollment: Enrollment, voiceprint: Voiceprint) -> Self:
        vectors = base64.b64encode(voiceprint.vectors.astype(_HALF_FLOAT).tobytes()).decode()
        shape, qualities = voiceprint.vectors.shape, voiceprint.qualities
        encoder_id = voiceprint.encoder_id
        return cls(enrollment.id, enrollment.person_id, encoder_id, shape, vectors, qualities)

    def voiceprint(self) -> Voiceprint:
        vectors = np.frombuffer(base64.b64decode(self.vectors), _HALF_FLOAT).reshape(self.shape)
        return Voiceprint(self.encoder_id, vectors.astype(np.float32), self.qualities)
