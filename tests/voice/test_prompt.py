import numpy as np
import pytest

from sayso.audio.files import read_take
from sayso.lab.manifest import read_manifest
from sayso.voice.prompt import Verdict
from support import speech
from support.speech import CORPUS, REAL_PEOPLE, needs_shared, real_person, silence, take

DIGITS = "47205819"


def random_digits(rng, count=8):
    return "".join(map(str, rng.integers(0, 10, count)))


@pytest.mark.parametrize("spoken", [DIGITS, "472205819", "4722205819", "47247205819", "4720585819"])
def test_repeats_and_fresh_starts_still_say_the_prompt(ear, spoken):
    hearing = ear.hear(take(speech.owner(spoken)), DIGITS)
    assert (hearing.verdict, hearing.finished) == (Verdict.SAID, True)


def test_long_pauses_change_nothing(ear):
    slow = np.concatenate([part for d in DIGITS for part in (speech.owner(d), silence(5))])
    assert ear.hear(take(slow), DIGITS).verdict is Verdict.SAID


@pytest.mark.parametrize("spoken", ["4720", "472058", "4720581", "47265819"])
def test_a_slip_or_an_unfinished_answer_is_unclear_and_not_an_attack(ear, spoken):
    assert ear.hear(take(speech.owner(spoken)), DIGITS).verdict is Verdict.UNCLEAR


@pytest.mark.parametrize("spoken", ["91850274", "63631957", "0123456789" * 4])
def test_other_digits_are_other(ear, spoken):
    assert ear.hear(take(speech.owner(spoken)), DIGITS).verdict is Verdict.OTHER


@needs_shared
def test_real_peoples_prompts_pass_and_wrong_ones_do_not(ear):
    rng = np.random.default_rng(0)
    entries = [one for one in read_manifest(CORPUS / "digits.csv") if one.text]
    connected = [(read_take(one.file), one.text) for one in entries]
    joined = [
        (take(real_person(name, seed=seed)(digits)), digits)
        for name in REAL_PEOPLE
        for seed in range(12)
        for digits in [random_digits(rng)]
    ]
    for answers in (connected, joined):
        said = [ear.hear(*answer).verdict is Verdict.SAID for answer in answers]
        assert np.mean(said) >= 0.97
        for answer, digits in answers[::2]:
            assert ear.hear(answer, random_digits(rng, len(digits))).verdict is not Verdict.SAID
