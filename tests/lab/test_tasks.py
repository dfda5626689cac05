"""What the tasks of identification count, on made-up embeddings."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from sayso.audio.quality import find_speech
from sayso.lab.closed_set import measure_closed_set
from sayso.lab.clustering import agreement, measure_clustering
from sayso.lab.manifest import Entry, Role
from sayso.lab.open_set import measure_open_set
from sayso.lab.sitting import Heard, Sitting
from sayso.voice.backend import shipped_backend
from sayso.voice.encoder import unit
from sayso.voice.flaws import Flaw
from sayso.voice.probe import Probe
from sayso.voice.scoring import Gallery
from sayso.voice.search import Search
from sayso.voice.voiceprint import Voiceprint
from support import speech

BACKEND = shipped_backend()
WIDE = replace(find_speech(speech.take(speech.enrollee("0123"))).quality, bandwidth_hz=8000)
NARROW = replace(WIDE, bandwidth_hz=3400)


def vector(voice):
    return unit(np.random.default_rng(voice).normal(size=192).astype(np.float32))


def voiceprint(voice, quality=WIDE):
    vectors = np.tile(vector(voice), (1, 2, 4, 1))
    return Voiceprint(BACKEND.calibration.encoder_id, vectors, (quality,))


def entry(speaker, attack=""):
    return Entry("take", Path(), speaker, Role.PROBE, "", "", "", "", "", attack)


def heard(speaker, voice, attack=""):
    probe = Flaw.TOO_NOISY if voice is None else Probe(WIDE, lambda band: vector(voice))
    return Heard(entry(speaker, attack), WIDE, None, probe, {})


@pytest.fixture
def sitting():
    members = [heard("a", 1), heard("b", 2), heard("a", None), heard("b", 1), heard("unheard", 3)]
    others = [heard("x", 8), heard("y", 2), heard("z", None), heard("a", 9, "clone")]
    enrolled = {"a": {"": voiceprint(1)}, "b": {"": voiceprint(2)}}
    return Sitting(["unheard", "a", "b"], enrolled, members + others)


def test_a_search_gives_each_person_the_llr_of_a_claim_in_either_band():
    held = [voiceprint(voice, NARROW if voice % 3 else WIDE) for voice in range(12)]
    probe = Probe(WIDE, lambda band: unit(vector(1) + vector(band + 2)))
    claimed = [
        Gallery(BACKEND, [one], [other for other in held[:5] if other is not one]).score(probe).llr
        for one in held
    ]
    assert Search(BACKEND, held, 5).llrs(probe) == pytest.approx(np.ravel(claimed), abs=1e-4)


def test_retries_and_failed_enrollments_are_misses(sitting):
    open_, closed = (m(sitting, BACKEND).figures for m in (measure_open_set, measure_closed_set))
    assert (open_["fpir"], open_["fnir"], open_["misnamed"]) == (1 / 2, 3 / 5, 1 / 5)
    assert [one["gallery_size"] for one in open_["by_gallery_size"]] == [1, 2]
    assert (closed["rank_1"], closed["cmc"]) == (2 / 5, [2 / 5, 3 / 5, 3 / 5])


@pytest.mark.parametrize("measure", [measure_open_set, measure_closed_set])
def test_no_answer_depends_on_the_answer_key(sitting, measure):
    relabelled = replace(sitting, probes=[replace(o, entry=entry("b")) for o in sitting.probes])
    assert list(measure(relabelled, BACKEND).scores) == list(measure(sitting, BACKEND).scores)


def test_when_nobody_could_enroll_everyone_is_missed(sitting):
    empty = replace(sitting, enrolled={})
    assert measure_open_set(empty, BACKEND).figures["fnir"] == 1
    assert measure_closed_set(empty, BACKEND).figures["rank_1"] == 0


def test_purity_and_pairwise_f_by_hand():
    assert agreement(list("aaabb"), [0, 0, 1, 1, None]) == pytest.approx(
        {
            "purity": 3 / 5,
            "pairwise_precision": 1 / 2,
            "pairwise_recall": 1 / 4,
            "pairwise_f": 1 / 3,
        }
    )


@pytest.mark.parametrize("attack", ["", "clone"])
def test_takes_that_cannot_be_used_make_no_cluster(attack):
    figures = measure_clustering([entry("a", attack)] * 2, [Flaw.NO_SPEECH] * 2, BACKEND).figures
    assert (figures["clusters"], figures["purity"]) == (0, None if attack else 0)
