"""Did the sound bypass the microphone? A file played into the input brings no room with it."""

from sayso.audio.quality import Speech
from sayso.voice.liveness.signs import Abstention, Layer, Sign

_LEAST_FLOOR_DBFS = -95  # below this, the device was already gated when it was registered
_MOST_SILENT_SECONDS = 0.15  # a dropped buffer is shorter


def injection_sign(speech: Speech, noise_floor_dbfs: float | None, *, bypassed: bool) -> Sign:
    """The value is the seconds of digital silence, from a device that has always had some hiss.

    That only informs. A route that was seen to bypass the microphone needs no value, and decides.
    """
    if bypassed:
        return Sign(Layer.INJECTION, None, None, fired=True, decides=True)
    if noise_floor_dbfs is None or noise_floor_dbfs < _LEAST_FLOOR_DBFS:
        return Sign.withheld(Layer.INJECTION, Abstention.NO_NOISE_FLOOR)
    return Sign.of(Layer.INJECTION, speech.silent_seconds, _MOST_SILENT_SECONDS)
