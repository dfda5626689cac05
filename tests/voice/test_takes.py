"""Faults of the sound itself: what must change nothing, and what must never be scored."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso.audio.channels import through_telephone
from sayso.audio.quality import find_speech
from sayso.audio.sound import RATE, resample
from sayso.audio.take import Take
from sayso.identity.decision import decide
from sayso.identity.outcomes import Outcome
from sayso.station.evidence import weigh
from sayso.voice.agreement import enrollment_take
from sayso.voice.backend import shipped_backend
from sayso.voice.flaws import Flaw
from sayso.voice.scoring import Gallery, OtherEncoder
from sayso.voice.voiceprint import Voiceprint
from support import speech
from support.speech import silence, take

DIGITS = "47205819"
SECONDS = np.arange(4 * RATE) / RATE
HISS = np.random.default_rng(0).normal(0, 1, 4 * RATE)
PULSES = np.sin(2 * np.pi * 2 * SECONDS) > 0


def tone(hertz):
    return np.sin(2 * np.pi * hertz * SECONDS)


@pytest.fixture(scope="module")
def voiceprint(ear):
    hearings = (
        ear.hear(take(speech.enrollee(one))) for one in ("01234567", "89012345", "67890123")
    )
    return Voiceprint.of_takes([enrollment_take(ear, one).voiceprint for one in hearings])


@pytest.fixture
def judge(ear, voiceprint):
    def judged(samples, prompt=DIGITS):
        backend, hearing = shipped_backend(), ear.hear(take(samples), prompt)
        (evidence,) = weigh(hearing.verdict, ear.probe(hearing), Gallery(backend, [voiceprint]))
        return decide(evidence, backend.calibration.min_llr(0.001)), evidence

    return judged


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda x: np.c_[0 * x, x], id="dead channel"),
        pytest.param(lambda x: np.c_[x, -x], id="inverted channel"),
        pytest.param(lambda x: np.c_[x, np.resize(HISS, len(x)) * 1e-3], id="hissing channel"),
        pytest.param(lambda x: x + 0.3, id="DC offset"),
        pytest.param(lambda x: x * 0.001, id="very quiet"),
        pytest.param(lambda x: np.r_[silence(20), x, silence(40)], id="long silence"),
    ],
)
@pytest.mark.parametrize("speaker", [speech.owner, speech.stranger])
def test_it_comes_out_as_the_clean_mono_take_does(judge, speaker, change):
    words = np.r_[silence(0.4), speaker(DIGITS), silence(0.4)]
    words += np.resize(HISS, len(words)) * 1e-3
    (clean, clean_evidence), (changed, evidence) = judge(words), judge(change(words))
    assert changed == clean
    assert clean.outcome is (Outcome.ACCEPTED if speaker is speech.owner else Outcome.REJECTED)
    assert evidence.llr == pytest.approx(clean_evidence.llr, abs=1)


@pytest.mark.parametrize(
    ("change", "flaw"),
    [
        (lambda x: np.clip(x * 12, -1, 1), Flaw.CLIPPED),
        (lambda x: np.clip(x * 12, -1, 1) / 10, Flaw.CLIPPED),
        (lambda x: np.r_[silence(5), x[:6000], silence(5)], Flaw.TOO_SHORT),
        (lambda x: x[:5000], Flaw.TOO_SHORT),
        (lambda x: x[:100], Flaw.NO_SPEECH),
        (lambda x: x[:0], Flaw.NO_SPEECH),
        (lambda x: x + np.resize(HISS, len(x)) * 0.16, Flaw.TOO_NOISY),
        (lambda x: (x + np.resize(HISS, len(x)) * 0.16) / 1000, Flaw.TOO_QUIET),
    ],
)
def test_a_flawed_take_is_sent_back_with_its_cause(judge, change, flaw):
    result, evidence = judge(change(speech.owner(DIGITS)))
    assert (result.outcome, result.reason, evidence.llr) == (Outcome.TRY_AGAIN, flaw, None)


@pytest.mark.parametrize(
    "sound",
    [
        pytest.param(0 * SECONDS, id="silence"),
        pytest.param(sum(tone(50 * k) / k for k in range(1, 12)), id="hum"),
        pytest.param(sum(tone(120 * k) / k for k in range(1, 30)) * PULSES, id="buzzer"),
        pytest.param(HISS, id="hiss"),
        pytest.param(HISS * (PULSES + 0.01), id="bursts of hiss"),
        pytest.param(np.cumsum(HISS) / 99 * (PULSES + 0.01), id="rumbles"),
        pytest.param(tone(1000) * PULSES, id="beeps"),
        pytest.param((tone(697) + tone(1336)) * PULSES + HISS / 99, id="keypad tones"),
        pytest.param(np.sin(2 * np.pi * 400 * SECONDS**2) * PULSES, id="sweeps"),
    ],
)
def test_sounds_that_are_not_speech_neither_enroll_nor_score(ear, judge, sound):
    assert enrollment_take(ear, ear.hear(take(sound / 10))) is Flaw.NO_SPEECH
    assert judge(sound / 10, prompt="")[1].llr is None


def test_one_take_always_gives_the_same_result(judge):
    words = [speech.owner(DIGITS), speech.stranger(DIGITS * 2)] * 2
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(judge, words))
    assert together[0] == together[2] == judge(words[0])


def test_one_voice_cannot_say_the_digits_while_another_is_matched(judge):
    accomplice, victim = speech.stranger(DIGITS), speech.owner("3636363636363636")
    assert judge(np.r_[accomplice, victim], prompt="")[1].llr > judge(accomplice)[1].llr + 5
    for samples in (np.r_[accomplice, victim], np.r_[victim, accomplice]):
        assert judge(samples)[0].outcome is not Outcome.ACCEPTED
    assert judge(np.r_[accomplice, victim])[0].reason == "no_match"


def test_telephone_sound_in_a_48_khz_stream_is_measured_as_narrow():
    words = speech.owner(DIGITS)
    wide, narrow = (
        find_speech(Take.from_channels(resample(one, RATE, 48000), 48000)).quality
        for one in (words, through_telephone(words))
    )
    assert wide.bandwidth_hz > 7000
    assert 3500 <= narrow.bandwidth_hz <= 4250


def test_another_encoders_voiceprint_is_never_compared(voiceprint):
    with pytest.raises(OtherEncoder):
        Gallery(shipped_backend(), [replace(voiceprint, encoder_id="another")])


def test_the_threshold_names_its_encoder_and_its_evidence(voiceprint):
    calibration = shipped_backend().calibration
    assert calibration.encoder_id == voiceprint.encoder_id
    assert "stranger trials" in calibration.evidence
    assert calibration.min_llr(0.0001) > calibration.min_llr(0.001) > calibration.min_llr(0.01)


@settings(max_examples=40)
@given(st.integers(0, 3 * RATE), st.integers(0, RATE), st.floats(-160, 40), st.integers(1, 3))
def test_any_scrap_of_sound_gives_finite_measurements(ear, length, start, gain_db, channels):
    scrap = speech.owner(DIGITS)[start : start + length] * 10 ** (gain_db / 20)
    hearing = ear.hear(take(np.repeat(scrap[:, None], channels, axis=1)), DIGITS)
    quality, probe = hearing.speech.quality, ear.probe(hearing)
    assert np.isfinite([quality.snr_db, quality.bandwidth_hz, quality.clipped_share]).all()
    assert isinstance(probe, Flaw) or np.isfinite(probe.vector()).all()
