"""How long a search takes, on one thread: `./run test -s tests/bench/searching.py`.

The voices are random vectors, which cost as much to score as real ones. It needs 4 GB of memory.
"""

import time
from dataclasses import replace

import numpy as np
import pytest

from sayso.audio.quality import find_speech
from sayso.identity.identification import closed_set, open_set, search_llr
from sayso.identity.records import new_id
from sayso.station.operating.duplicates import scan
from sayso.station.searching import MOST_CANDIDATES, searchable
from sayso.store.voiceprints import StoredVoiceprint
from sayso.voice.backend import shipped_backend
from sayso.voice.encoder import unit
from sayso.voice.probe import Probe
from sayso.voice.search import Search
from sayso.voice.voiceprint import Voiceprint
from support import speech

ROUNDS = 50


def seconds(work):
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def voices(count):
    return unit(np.random.default_rng(0).standard_normal((count, 192), np.float32))


@pytest.mark.parametrize("narrow_share", [0, 0.25])
def test_time_a_search_of_100_000(narrow_share, count=100_000):
    backend, vectors = shipped_backend(), voices(count)
    wide = replace(find_speech(speech.take(speech.owner("0123"))).quality, bandwidth_hz=8000)
    qualities = [replace(wide, bandwidth_hz=3400)] * int(narrow_share * count) + [wide] * count
    held = [
        Voiceprint(backend.calibration.encoder_id, np.broadcast_to(one, (3, 2, 4, 192)), (q,) * 3)
        for one, q in zip(vectors, qualities, strict=False)
    ]
    building, search = seconds(lambda: Search(backend, held))
    min_llr = search_llr(backend.calibration, count)
    rules = {
        "open": lambda llrs: open_set(llrs, min_llr, MOST_CANDIDATES),
        "closed": lambda llrs: closed_set(llrs, MOST_CANDIDATES),
    }

    def milliseconds(rule, place):
        probe = Probe(wide, lambda band: vectors[place])
        took, found = seconds(lambda: rule(search.llrs(probe)))
        assert found[0].place == place
        return 1000 * took

    print(f"\n{count:,} people, {narrow_share:.0%} narrowband: built in {building:.1f} s")
    for name, rule in rules.items():
        times = [milliseconds(rule, count - 1 - turn) for turn in range(ROUNDS)]
        median, slow = np.quantile(times, [0.5, 0.95])
        print(f"{name} set: median {median:.1f} ms, 95th percentile {slow:.1f} ms")


@pytest.mark.parametrize("count", [200, 2000])
def test_time_reading_the_store(site, count):
    store, first = site.store, site.enroll(searched=True).person
    consent, (enrollment,) = store.consent_of(first.id), store.enrollments_of(first.id)
    real = store.voiceprints.get(enrollment.id).voiceprint()
    with store.writing():
        for number, vector in enumerate(voices(count - 1)):
            person = site.console.new_person(f"Person {number}", str(number))
            signed = replace(consent, id=new_id(), person_id=person.id)
            made = replace(enrollment, id=new_id(), person_id=person.id, consent_id=signed.id)
            voiceprint = replace(real, vectors=np.broadcast_to(vector, real.vectors.shape))
            store.add_person(person)
            store.consents.put(signed)
            store.enrollments.put(made)
            store.voiceprints.put(StoredVoiceprint.of(made, voiceprint))
    reading, among = seconds(lambda: searchable(site.station))
    scanning, _ = seconds(lambda: scan(site.console))
    assert len(among.search) == count
    print(f"\n{count:,} people: read and built in {reading:.2f} s; a whole scan {scanning:.1f} s")
