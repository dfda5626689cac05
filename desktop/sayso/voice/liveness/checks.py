"""Put a take through every layer. The kiosk, enrollment and the lab all come through here."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sayso.audio.sound import RATE
from sayso.voice.ear import Hearing
from sayso.voice.flaws import Flaw, signal_flaw
from sayso.voice.liveness.early_answer import early_answer_sign
from sayso.voice.liveness.fingerprint import Fingerprint, Grain
from sayso.voice.liveness.injection import injection_sign
from sayso.voice.liveness.joins import joins_sign
from sayso.voice.liveness.playback import Reference, playback_signs
from sayso.voice.liveness.reuse import reuse_signs
from sayso.voice.liveness.signs import Abstention, Layer, Sign, is_suspect
from sayso.voice.liveness.synthesis import synthesis_sign
from sayso.voice.liveness.vocoder import vocoder_sign

_MOST_SAMPLES = 5 * RATE  # all of most answers, and it bounds the time that a long one takes


@dataclass(frozen=True, slots=True, eq=False)
class Known:
    """What the station knows of the person who is claimed. At a first enrollment, nothing."""

    reference: Reference = field(default_factory=Reference)
    fingerprints: Sequence[Fingerprint] = ()  # enrollment takes first, then the newest


@dataclass(frozen=True, slots=True)
class Setting:
    """How a take came in."""

    live: bool = False  # it began when its prompt was shown
    noise_floor_dbfs: float | None = None  # from the device's record
    relaxed: frozenset[Layer] = frozenset()  # these only inform; for a scratch station alone
    bypassed: bool = False  # its route was seen to be a loopback, or to change


FROM_A_FILE = Setting()


@dataclass(frozen=True, slots=True)
class Findings:
    """A sign from every layer, in the order of `Layer`, whatever the others say."""

    signs: tuple[Sign, ...] = ()
    # With the enrollment set aside: another person's voice differs from it with no loudspeaker.
    for_another_voice: tuple[Sign, ...] = ()

    @property
    def suspect(self) -> bool:
        return is_suspect(self.signs)


def examine(hearing: Hearing, claims: Sequence[Known], setting: Setting) -> list[Findings]:
    if not _has_speech(hearing):
        silent = _under(
            setting, *(Sign.withheld(one, Abstention.NO_USABLE_SPEECH) for one in Layer)
        )
        return [Findings(silent, silent)] * len(claims)
    samples = hearing.samples[:_MOST_SAMPLES]
    references = [Reference(), *(one.reference for one in claims)]
    unaided, *playbacks = _under(setting, *playback_signs(samples, references))
    reuses = _under(setting, *reuse_signs(Grain.of(samples), [one.fingerprints for one in claims]))
    rest = _under(
        setting,
        synthesis_sign(samples),
        vocoder_sign(hearing.speech.samples[: _MOST_SAMPLES + RATE]),  # its pauses help
        early_answer_sign(hearing, live=setting.live),
        joins_sign(hearing.speech.samples),
        injection_sign(hearing.speech, setting.noise_floor_dbfs, bypassed=setting.bypassed),
    )
    return [
        Findings((playback, reuse, *rest), (unaided, reuse, *rest))
        for playback, reuse in zip(playbacks, reuses, strict=True)
    ]


def fingerprint_of(hearing: Hearing) -> Fingerprint | None:
    """What to keep so that this take is known again. It can wait until after the decision."""
    return Grain.of(hearing.samples).fingerprint() if _has_speech(hearing) else None


def _has_speech(hearing: Hearing) -> bool:
    """Every take that can be scored passes this, so none is accepted unexamined."""
    return signal_flaw(hearing.speech.quality) in (None, Flaw.CLIPPED) and not hearing.too_short


def _under(setting: Setting, *signs: Sign) -> tuple[Sign, ...]:
    return tuple(
        replace(sign, decides=False, relaxed=True)
        if sign.decides and sign.layer in setting.relaxed
        else sign
        for sign in signs
    )
