"""Speech that is to be scored."""

from collections.abc import Callable
from typing import Self

from sayso.audio.channels import through_telephone
from sayso.audio.quality import Quality
from sayso.audio.sound import Floats
from sayso.voice.encoder import Encoder
from sayso.voice.voiceprint import NARROW, WIDE


class Probe:
    """A band is embedded only when asked for: most probes never meet a narrowband enrollment."""

    def __init__(self, quality: Quality, embed: Callable[[int], Floats]) -> None:
        self.quality = quality
        self._embed = embed
        self._vectors: dict[int, Floats] = {}

    @classmethod
    def of(cls, encoder: Encoder, samples: Floats, quality: Quality) -> Self:
        def embed(band: int) -> Floats:
            return encoder.embed(through_telephone(samples) if band == NARROW else samples)

        return cls(quality, embed)

    def without_sound(self, *, narrow_too: bool) -> "Probe":
        """The same probe, small enough to keep by the thousand."""
        vectors = {band: self.vector(band) for band in ((WIDE, NARROW) if narrow_too else (WIDE,))}
        return Probe(self.quality, lambda band: vectors.get(band, vectors[WIDE]))

    def vector(self, band: int = WIDE) -> Floats:
        band = NARROW if self.quality.narrowband else band
        if band not in self._vectors:
            self._vectors[band] = self._embed(band)
        return self._vectors[band]
