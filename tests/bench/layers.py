"""What a manifest cannot show of the liveness layers: time, live takes and fingerprints."""

import time
from collections import defaultdict

import material

import conditions
import numpy as np
from scipy import signal
from support import attacks
from support.speech import REAL_PEOPLE, real_person, silence, take

from sayso.audio import channels
from sayso.audio.sound import RATE, resample
from sayso.voice.liveness.checks import Known, Setting, examine, fingerprint_of
from sayso.voice.liveness.reuse import MOST_FINGERPRINTS
from sayso.voice.liveness.signs import Layer
from sayso.voice.prompt import Verdict

EAR, RNG = material.ear(), np.random.default_rng(0)
ROWS = conditions.read_manifest(material.CORPUS / "digits.csv")
for row in ROWS:
    row["sound"] = conditions.load(material.CORPUS / row["path"])
PROMPTED = [row for row in ROWS if row["text"] and row["role"] == "probe"]


def fires(layer, samples, heard=(), prompt=""):
    known = Known(fingerprints=[one for one in heard if one])
    (found,) = examine(EAR.hear(take(samples), prompt), [known], Setting(live=True))
    return found.signs[list(Layer).index(layer)].fired


def printed(samples):
    return fingerprint_of(EAR.hear(take(samples)))


def in_kiosk(samples):
    return conditions.through_kiosk(samples.copy(), material.CORPUS / "channel", RNG)


def show(what, outcomes):
    outcomes = list(outcomes)
    print(f"{what}: {sum(outcomes)} of {len(outcomes)}", flush=True)


def timing():
    speech = np.concatenate([EAR.hear(take(row["sound"])).samples for row in ROWS[:120]])
    for seconds in (4, 8):
        parts = np.array_split(speech, len(speech) // (seconds * RATE))
        hearing = EAR.hear(take(parts[0]))
        kept = np.resize([printed(part) for part in parts[1:]], MOST_FINGERPRINTS)
        for count in (3, MOST_FINGERPRINTS):
            waits = []
            for _ in range(21):
                start = time.perf_counter()
                examine(hearing, [Known(fingerprints=list(kept[:count]))], Setting(live=True))
                waits.append(time.perf_counter() - start)
            print(f"Takes of {seconds} s, {count} kept: {1000 * np.median(waits):.0f} ms")


def early_answers():
    def answer(row, wait_seconds):
        words = row["sound"]
        began = EAR.hear(take(words)).speech
        start = began.begins_at_seconds(np.ones_like(began.active))
        words = np.r_[silence(wait_seconds), words[int(start * RATE) :]]
        return channels.with_noise(words, RNG.standard_normal(len(words), "f"), 45)

    def talked_over(words):
        talk = EAR.hear(take(RNG.choice(ROWS)["sound"])).samples
        other = np.roll(talk, RNG.integers(len(talk)))[: RATE // 2]
        words[: len(other)] += other * words.std() / other.std() * RNG.uniform(0.1, 1)
        return words

    cases = {
        "at once": lambda row: answer(row, 0.06),
        "after 0.4 s": lambda row: answer(row, 0.4),
        "after 0.4 s, in the kiosk": lambda row: in_kiosk(answer(row, 0.4)),
        "after 0.6 s of someone else's talk": lambda row: talked_over(answer(row, 0.6)),
    }
    for name, make in cases.items():
        found = (fires(Layer.EARLY_ANSWER, make(row), prompt=row["text"]) for row in PROMPTED)
        show(f"Early, answering {name}", found)


def reuse():
    people = defaultdict(list)
    for row in ROWS:
        people[row["speaker"]].append(row["sound"])
    people = [sounds for sounds in people.values() if len(sounds) > 4]
    for speed in (1, 1.002, 1.01):
        splices = (attacks.spliced(attacks.cut_up(one, RNG), RNG) for one in people)
        found = (
            fires(Layer.REUSE, resample(splice, RATE * speed), map(printed, one))
            for splice, one in zip(splices, people, strict=True)
        )
        show(f"Reuse, of splices at {speed} times the speed", found)
    noisy = [[in_kiosk(sound) for sound in one] for one in people]
    found = (fires(Layer.REUSE, one[0], map(printed, one[1:])) for one in noisy)
    show("Reuse, of new takes among the same four recordings of noise", found)
    found = []
    for name in REAL_PEOPLE:
        before, now = real_person(name, range(7)), real_person(name, range(7, 10))
        digits = ["".join(map(str, RNG.integers(0, 10, 8))) for _ in range(MOST_FINGERPRINTS + 20)]
        heard = [printed(before(one)) for one in digits[:MOST_FINGERPRINTS]]
        found += [fires(Layer.REUSE, now(one), heard) for one in digits[MOST_FINGERPRINTS:]]
    show(f"Reuse, of new digits against {MOST_FINGERPRINTS} takes of the same digits", found)


def played_back(fingerprint):
    """Sound whose spectrogram has these bits, by Griffin and Lim's method."""
    frame = {"nperseg": 3072, "noverlap": 3072 - 640}
    bits = fingerprint.signs().T
    magnitude = np.zeros((1537, bits.shape[1]))
    magnitude[54 : 54 + len(bits)] = 2.0**bits
    phase = np.exp(2j * np.pi * RNG.random(magnitude.shape))
    for _ in range(30):
        sound = signal.istft(magnitude * phase, **frame)[1]
        phase = np.exp(1j * np.angle(signal.stft(sound, **frame)[2]))
    # Swelling it lets the sound past the test for speech, so that Whisper has to listen.
    return sound * (1.1 + np.sin(np.arange(len(sound)) * 2 * np.pi * 2.5 / RATE))


def inversion():
    hearings = (EAR.hear(take(played_back(printed(row["sound"]))), row["text"]) for row in PROMPTED)
    show("Digits read in a fingerprint played back", (h.verdict is Verdict.SAID for h in hearings))


if __name__ == "__main__":
    for measure in (timing, early_answers, reuse, inversion):
        measure()
