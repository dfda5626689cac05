"""What the playback layer measures of a take, and what it must not depend on."""

import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso.audio import channels
from sayso.audio.files import read_take
from sayso.audio.sound import RATE
from sayso.lab.manifest import read_manifest
from sayso.lab.sitting import listen_to
from sayso.progress import unreported
from sayso.voice.liveness.harmonics import harmonics_of, inverted
from sayso.voice.liveness.playback import Basis, Reference, playback_signs
from sayso.voice.liveness.timbre import BANDS, Spectrum, timbre_of
from support import attacks, speech
from support.speech import CORPUS, needs_shared

DELAYS = slice(-20, -8)  # six cosines, then six sines


def buzz(pitch_hz, *, lag=0.0, first=1):
    """A second of a steady voice, whose fundamental lags by this angle."""
    turns = 2 * np.pi * pitch_hz * np.arange(RATE) / RATE
    partials = (np.cos(n * turns - lag * (n == 1)) / n for n in range(first, int(4000 / pitch_hz)))
    return (sum(partials) + np.random.default_rng(0).normal(0, 0.01, RATE)).astype(np.float32)


def measured(samples):
    return harmonics_of(Spectrum.of(samples))


@settings(max_examples=30)
@given(st.floats(85, 330), st.integers(1, 3))
def test_the_pitch_is_found_with_or_without_its_lowest_harmonics(pitch_hz, first):
    found_hz = 160 * 2 ** (measured(buzz(pitch_hz, first=first))[:, BANDS] / 2)
    assert found_hz == pytest.approx(pitch_hz, rel=0.02)


@settings(max_examples=30)
@given(st.floats(85, 330), st.floats(-3, 3), st.integers(0, 400))
def test_a_late_fundamental_is_measured_wherever_the_frames_begin(pitch_hz, lag, start):
    cosines, sines = np.split(measured(buzz(pitch_hz, lag=lag)[start:])[:, DELAYS], 2, axis=1)
    assert cosines[:, 1:] == pytest.approx(np.cos(lag), abs=0.15)
    assert sines[:, 1:] == pytest.approx(np.sin(lag), abs=0.15)


def test_gain_and_crossed_wires_change_nothing():
    words = speech.owner("47205819")
    assert np.allclose(measured(-words), inverted(measured(words)), atol=1e-4)
    references = [Reference(basis, timbre_of(speech.enrollee("01234567"))) for basis in Basis]
    usual = [sign.value for sign in playback_signs(words, references)]

    @settings(max_examples=10)
    @given(st.floats(1e-3, 30), st.sampled_from([-1, 1]))
    def check(gain, polarity):
        signs = playback_signs(words * np.float32(gain * polarity), references)
        assert [sign.value for sign in signs] == pytest.approx(usual, abs=0.05)

    check()


def test_a_claim_is_judged_alike_alone_and_among_others():
    words = speech.owner("47205819")
    voices = (speech.enrollee, speech.stranger)
    references = [Reference(basis, timbre_of(one("0123"))) for basis in Basis for one in voices]
    alone = [playback_signs(words, [one])[0].value for one in references]
    assert len(set(alone)) > 4
    assert [one.value for one in playback_signs(words, references)] == pytest.approx(
        alone, abs=0.002
    )


@pytest.mark.parametrize("treble", [1, 0.1], ids=["bright voice", "dull voice"])
def test_a_headset_in_its_telephone_mode_is_another_microphone(treble):
    words = channels.filtered(speech.owner("47205819"), np.geomspace(1, treble, 65537))
    enrolled = timbre_of(words)
    references = [Reference(basis, enrolled) for basis in list(Basis)[1:]]
    assert len({sign.threshold for sign in playback_signs(words, references)}) == 3
    other, *rest = playback_signs(channels.through_telephone(words), references)
    assert rest == [other, other]


@pytest.mark.parametrize(
    ("enrolled_on", "heard_on", "basis"),
    [
        ("desk", "desk", Basis.SAME_MICROPHONE),
        ("desk", "door", Basis.OTHER_MICROPHONE),
        ("desk", "", Basis.OTHER_MICROPHONE),
        ("", "", Basis.UNNAMED_MICROPHONE),
    ],
)
def test_a_manifest_is_held_to_one_microphone_only_where_it_names_it(
    ear, tmp_path, enrolled_on, heard_on, basis
):
    soundfile.write(tmp_path / "a.wav", speech.enrollee("01234567"), RATE)
    soundfile.write(tmp_path / "b.wav", speech.owner("47205"), RATE)
    (tmp_path / "m.csv").write_text(
        f"path,speaker,role,device\na.wav,1,enroll,{enrolled_on}\nb.wav,1,probe,{heard_on}\n"
    )
    sitting = listen_to(read_manifest(tmp_path / "m.csv"), ear, unreported)
    reference = Reference(basis, sitting.enrolled["1"][enrolled_on].timbres[0])
    expected = playback_signs(ear.hear(read_take(tmp_path / "b.wav")).samples, [reference])
    assert sitting.probes[0].findings["1"].signs[0] == expected[0]


def test_a_timbre_means_what_it_did_in_the_voiceprints_of_release_0_2():
    swelling = buzz(140) * np.hanning(RATE).astype(np.float32)
    sums = [
        part.sum() for part in np.split(timbre_of(swelling), [23, 46, 69, 92, 115, 138, 151, 164])
    ]
    assert sums == pytest.approx(
        [-21.13, -42.805, -82.337, -67.112, -19.447, 22.747, 5.414, 6.798, 24.61], abs=0.01
    )


@needs_shared
@pytest.mark.parametrize(
    ("loudspeaker", "basis", "snr_db"),
    [("large laptop", Basis.SAME_MICROPHONE, 35), ("thin laptop", Basis.OTHER_MICROPHONE, 12)],
)
def test_a_laptop_is_told_from_its_owner_in_a_room(loudspeaker, basis, snr_db):
    rng, fired = np.random.default_rng(0), []
    for folder in sorted((CORPUS / "librispeech").iterdir()):
        *takes, probe = (read_take(path).samples for path in sorted(folder.iterdir())[:4])
        reference = Reference(basis, np.mean([timbre_of(one) for one in takes], axis=0))
        for sound in (probe, attacks.through_loudspeaker(probe, loudspeaker)):
            heard = channels.through_room(sound, rng)
            heard = channels.with_noise(heard, channels.murmur(len(heard), rng), snr_db)
            fired.append(playback_signs(heard, [reference])[0].fired)
    assert np.mean(fired[0::2]) < 0.06
    assert np.mean(fired[1::2]) > 0.75
