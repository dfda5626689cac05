"""Each layer of liveness: what it has to catch, and the honest takes that look like that."""

from dataclasses import asdict, replace
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso.audio import channels
from sayso.audio.files import read_take
from sayso.audio.sound import RATE, resample
from sayso.station.evidence import weigh
from sayso.store.voiceprints import StoredVoiceprint
from sayso.voice.agreement import enrollment_take
from sayso.voice.backend import shipped_backend
from sayso.voice.flaws import Flaw
from sayso.voice.liveness.checks import FROM_A_FILE, Known, Setting, examine, fingerprint_of
from sayso.voice.liveness.fingerprint import Fingerprint, Grain
from sayso.voice.liveness.playback import Basis, Reference
from sayso.voice.liveness.signs import Abstention, Layer, is_suspect
from sayso.voice.liveness.timbre import timbre_of
from sayso.voice.scoring import Gallery
from support import attacks, speech
from support.speech import CORPUS, needs_shared, real_person, silence, take

DIGITS = "47205819"
LIVE = Setting(live=True, noise_floor_dbfs=-70)
READERS = {"low voice": "1272", "high voice": "1462"}


@pytest.fixture
def signs(ear):
    def found(samples, known=None, setting=FROM_A_FILE, prompt=""):
        (each,) = examine(ear.hear(take(samples), prompt), [known or Known()], setting)
        return {sign.layer: sign for sign in each.signs}

    return found


@pytest.fixture
def knowing(ear):
    def known(takes, same_microphone=True):
        hearings = [ear.hear(take(one)) for one in takes]
        timbres = [timbre_of(one.samples) for one in hearings]
        reference = Reference.of(timbres, same_microphone=same_microphone)
        return Known(reference, [fingerprint_of(one) for one in hearings])

    return known


def readings(voice):
    """Three takes to enroll with, and another."""
    paths = sorted((CORPUS / "librispeech" / READERS[voice]).iterdir())
    *takes, probe = (read_take(path).samples for path in paths[:4])
    return takes, probe


def with_hiss(samples, level=3e-4):
    return samples + np.random.default_rng(0).normal(0, level, len(samples)).astype(np.float32)


def in_a_room(samples, seed=0, snr_db=25):
    rng = np.random.default_rng(seed)
    heard = channels.through_room(samples, rng)
    return channels.with_noise(heard, channels.murmur(len(heard), rng), snr_db)


def on_a_telephone(samples):
    spectrum, hertz = np.fft.rfft(samples), np.fft.rfftfreq(len(samples), 1 / RATE) + 1
    passed = np.fft.irfft(spectrum / np.sqrt((1 + (300 / hertz) ** 8) * (1 + (hertz / 3400) ** 16)))
    return channels.through_telephone(passed.astype(np.float32))


@needs_shared
@pytest.mark.parametrize("voice", READERS)
def test_a_real_person_is_live_on_any_honest_channel(signs, knowing, voice):
    takes, probe = readings(voice)
    assert not is_suspect(signs(probe).values())
    for same in (probe, probe / 100, in_a_room(probe), channels.through_telephone(probe)):
        assert not is_suspect(signs(same, knowing(takes)).values())
    elsewhere = knowing(takes, same_microphone=False)
    for other in (
        on_a_telephone(probe),
        channels.through_microphone(probe, np.random.default_rng(0)),
    ):
        assert not is_suspect(signs(other, elsewhere).values())


@needs_shared
def test_a_loudspeaker_at_the_enrolled_microphone_is_nearly_always_noticed(signs, knowing):
    noticed = []
    for folder in sorted((CORPUS / "librispeech").iterdir())[:12]:
        *takes, probe = (read_take(path).samples for path in sorted(folder.iterdir())[:4])
        known = knowing(takes)
        for loudspeaker in ("small phone", "large phone", "thin laptop", "laptop"):
            played = attacks.through_loudspeaker(probe, loudspeaker)
            noticed.append(signs(played + in_a_room(played) / 5, known)[Layer.PLAYBACK].fired)
    assert np.mean(noticed) > 0.85


@needs_shared
def test_an_enrollment_is_held_against_its_own_voice_alone(ear, knowing):
    takes, own = readings("low voice")
    voiceprint = enrollment_take(ear, ear.hear(take(takes[0]))).voiceprint
    gallery = Gallery(shipped_backend(), [voiceprint])

    def judged(samples):
        hearing = ear.hear(take(samples))
        (found,) = examine(hearing, [knowing(takes)], FROM_A_FILE)
        assert found.signs != found.for_another_voice
        return found, weigh(None, ear.probe(hearing), gallery, findings=[found])[0]

    found, evidence = judged(attacks.through_loudspeaker(own, "thin laptop"))
    assert (evidence.signs, evidence.suspect) == (found.signs, True)
    found, evidence = judged(readings("high voice")[1])
    assert (evidence.signs, evidence.suspect) == (found.for_another_voice, False)


@needs_shared
def test_a_phone_is_noticed_with_no_enrollment_to_compare(signs):
    played = attacks.through_loudspeaker(readings("low voice")[1], "small phone")
    assert signs(played)[Layer.PLAYBACK].fired


@needs_shared
@pytest.mark.parametrize("name", ["jackson", "theo"])
def test_heard_digits_are_known_in_any_order_and_new_ones_are_not(signs, knowing, name):
    heard, again = real_person(name, [0]), real_person(name, range(1, 10))
    known = knowing([heard("01234567"), heard("89012345")])
    played = in_a_room(attacks.through_loudspeaker(heard(DIGITS), "large phone"))
    assert signs(played, known)[Layer.REUSE].fired
    assert not signs(again("01234567"), known)[Layer.REUSE].fired


def test_a_take_is_known_however_it_is_cut_up(signs, knowing):
    takes = [with_hiss(speech.enrollee(digits)) for digits in ("01234567", "89012345")]
    known = knowing(takes)

    @settings(max_examples=10)
    @given(st.integers(0, 2**32), st.floats(0.25, 0.8), st.floats(0, 0.3))
    def check(seed, seconds, gap_seconds):
        rng = np.random.default_rng(seed)
        splice = attacks.spliced(attacks.cut_up(takes, rng, 8, seconds), rng, gap_seconds)
        assert signs(splice, known)[Layer.REUSE].fired

    check()


def test_the_same_sound_in_the_background_is_not_reuse(signs, knowing):
    jingle = channels.murmur(8 * RATE, np.random.default_rng(0))
    first, second = (
        channels.with_noise(words, jingle[: len(words)], 12)
        for words in (speech.enrollee("01234567"), speech.owner(DIGITS))
    )
    assert not signs(second, knowing([first]))[Layer.REUSE].fired


def test_a_fingerprint_holds_neither_loudness_nor_the_envelope():
    words = with_hiss(speech.owner(DIGITS), 3e-3)
    coloured = channels.through_microphone(words, np.random.default_rng(0)) / 50
    plain, changed = (Grain.of(one).fingerprint().signs() for one in (words, coloured))
    assert (plain == changed).mean() > 0.95
    assert np.abs(plain.mean(axis=1)).max() < 0.2  # a pause looks like a word


def test_a_stored_voiceprint_keeps_its_timbres_and_an_older_one_does_without(ear):
    voiceprint = enrollment_take(ear, ear.hear(take(speech.enrollee(DIGITS)))).voiceprint
    enrollment = SimpleNamespace(id="enrollment", person_id="person")
    stored = StoredVoiceprint.of(enrollment, voiceprint)
    assert np.allclose(stored.voiceprint().timbres, voiceprint.timbres, atol=0.01)
    older = StoredVoiceprint(**{k: v for k, v in asdict(stored).items() if k != "timbres"})
    assert Reference.of(older.voiceprint().timbres, same_microphone=True).basis is Basis.NOTHING


def test_a_fingerprint_survives_being_written_down_and_stays_out_of_logs():
    fingerprint = Grain.of(speech.owner(DIGITS)).fingerprint()
    assert Fingerprint.from_text(fingerprint.text()) == fingerprint
    assert len(fingerprint.bits) < 12_000
    assert repr(fingerprint) == "Fingerprint()"
    for text in (fingerprint.text()[2:], fingerprint.text()[:-8], "2:AAAA"):
        with pytest.raises(ValueError, match=r"fingerprint|base64"):
            Fingerprint.from_text(text)


@pytest.mark.parametrize("speaker", [speech.enrollee, speech.owner, speech.stranger])
def test_the_demo_voices_are_refused_unless_their_layers_are_relaxed(signs, speaker):
    words, layers = with_hiss(speaker(DIGITS)), frozenset({Layer.SYNTHESIS, Layer.VOCODER})
    strict = signs(words)
    assert strict[Layer.SYNTHESIS].fired
    assert is_suspect(strict.values())
    relaxed = signs(words, setting=Setting(relaxed=layers))
    assert not is_suspect(relaxed.values())
    assert relaxed[Layer.SYNTHESIS] == replace(strict[Layer.SYNTHESIS], decides=False, relaxed=True)


@needs_shared
def test_a_vocoder_that_nothing_was_fitted_on_is_noticed(signs):
    for folder in sorted((CORPUS / "cml").iterdir())[::7]:
        real, clone = (read_take(folder / f"{name}.flac").samples for name in ("0", "0-clone"))
        assert signs(clone)[Layer.VOCODER].fired
        assert not signs(real)[Layer.VOCODER].fired


@needs_shared
@pytest.mark.parametrize("hertz", [50, 60, 1000])
def test_mains_buzz_and_usb_whine_are_not_a_vocoder(signs, hertz):
    probe = readings("low voice")[1]
    seconds = np.arange(3 * len(probe)) / (3 * RATE)
    buzz = resample((seconds * hertz % 1 < hertz / (3 * RATE)).astype(np.float32), 3 * RATE)
    assert not signs(channels.with_noise(probe, buzz, 25))[Layer.VOCODER].fired


def test_an_answer_may_not_begin_before_the_prompt_could_be_read(signs):
    def early(before, setting=LIVE):
        words = with_hiss(np.r_[before, speech.owner("12345678")])
        return signs(words, setting=setting, prompt="12345678")[Layer.EARLY_ANSWER]

    assert early(silence(0.05)).fired
    assert not early(silence(0.4)).fired
    assert not early(np.r_[speech.stranger("33"), silence(0.3)]).fired
    assert early(silence(0.05), FROM_A_FILE).abstained is Abstention.NOT_LIVE


@needs_shared
def test_cuts_are_reported_and_a_pause_is_not_one(signs):
    takes, probe = readings("low voice")
    rng = np.random.default_rng(0)
    cuts = signs(attacks.spliced(attacks.cut_up(takes, rng), rng, 0.1))[Layer.JOINS]
    assert (cuts.fired, cuts.decides) == (True, False)
    halting = with_hiss(np.concatenate([np.r_[one, silence(1)] for one in (*takes, probe)]))
    assert not signs(halting)[Layer.JOINS].fired


def test_digital_silence_from_a_microphone_with_a_noise_floor_is_reported(signs):
    words = np.r_[silence(0.5), speech.owner(DIGITS)]
    injected = signs(words, setting=LIVE)[Layer.INJECTION]
    assert (injected.fired, injected.decides) == (True, False)
    assert not signs(with_hiss(words), setting=LIVE)[Layer.INJECTION].fired
    gated = replace(LIVE, noise_floor_dbfs=-120)
    assert signs(words, setting=gated)[Layer.INJECTION].abstained is Abstention.NO_NOISE_FLOOR


def test_every_layer_speaks_of_any_take_and_none_is_scored_unexamined(ear, knowing):
    words = speech.owner(DIGITS * 2)
    known = knowing([words])

    @settings(max_examples=20)
    @given(st.integers(0, 3 * RATE), st.sampled_from([0, 1e-5, 1, 1e4]))
    def check(length, gain):
        hearing = ear.hear(take(words[:length] * gain))
        found = examine(hearing, [known], LIVE)[0].signs
        assert [sign.layer for sign in found] == list(Layer)
        assert all(sign.abstained or np.isfinite(sign.value) for sign in found)
        if not isinstance(ear.probe(hearing), Flaw):
            assert not any(sign.abstained is Abstention.NO_USABLE_SPEECH for sign in found)
            assert fingerprint_of(hearing)

    check()
