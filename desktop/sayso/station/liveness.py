"""Liveness at a station: what it remembers of a person's takes, and what a suspect one sets off."""

from collections.abc import Sequence
from datetime import timedelta

from sayso.identity.cases import AlarmKind
from sayso.identity.records import Device, Enrollment, new_id
from sayso.station.alarms import raise_alarm
from sayso.station.listening import Answer
from sayso.station.station import Station
from sayso.store.fingerprints import StoredFingerprint
from sayso.voice.liveness.checks import Findings, Known, Setting, examine
from sayso.voice.liveness.fingerprint import Fingerprint
from sayso.voice.liveness.playback import Reference
from sayso.voice.liveness.reuse import MOST_FINGERPRINTS
from sayso.voice.liveness.signs import Layer, Sign

_REPEAT_WITHIN = timedelta(days=1)


def relaxed(station: Station) -> frozenset[Layer]:
    return frozenset(station.policy.relaxed if station.store.scratch else ())


def known(
    station: Station, person_id: str, enrollments: Sequence[Enrollment], device: Device
) -> Known:
    """A microphone is another once it suppresses noise, or leaves the band they enrolled in.

    A noisy day changes nothing, or noise would be a way to be judged more leniently.
    """
    store = station.store
    with store.reading():
        held = [store.voiceprints.get(one.id).voiceprint() for one in enrollments]
        kept = _in_order_of_worth(store.fingerprints.where(person_id=person_id))
    changes = {"quieter", *("wider" if one.narrowband else "narrower" for one in held)}
    same = changes.isdisjoint(device.drift) and all(
        one.device_id == device.id for one in enrollments
    )
    timbres = [timbre for voiceprint in held for timbre in voiceprint.timbres]
    prints = [Fingerprint.from_text(one.bits) for one in kept]
    return Known(Reference.of(timbres, same_microphone=same), prints)


def check(station: Station, answer: Answer, claim: Known, device: Device) -> Findings:
    # Someone who has had the digits read to them may begin at once.
    live, floor = not answer.read_aloud, device.noise_floor_dbfs
    setting = Setting(live, floor, relaxed(station), bypassed=answer.bypassed)
    return examine(answer.hearing, [claim], setting)[0]


def remember(
    station: Station, enrollment: Enrollment, prints: Sequence[Fingerprint], *, enrolled: bool
) -> None:
    """They are destroyed with this enrollment's voiceprint. The oldest visits make room."""
    store, owner = station.store, enrollment.person_id
    with store.writing():
        for one in prints:
            store.fingerprints.put(
                StoredFingerprint(new_id(), owner, enrollment.id, enrolled, one.text())
            )
        for old in _in_order_of_worth(store.fingerprints.where(person_id=owner))[
            MOST_FINGERPRINTS:
        ]:
            store.fingerprints.delete(old.id)


def note_suspect(station: Station, person_id: str | None, signs: Sequence[Sign]) -> None:
    """A second within a day raises an alarm, and so does the first that bypassed the microphone."""
    store, layers = station.store, [one.layer for one in signs if one.fired and one.decides]
    with store.writing():
        earlier = store.audit.events(kind="liveness.suspect", person_id=person_id)
        station.log("liveness.suspect", person_id, layers=layers)
        if Layer.INJECTION in layers:
            raise_alarm(station, AlarmKind.LOOPBACK)
        if earlier and abs(station.now() - earlier[-1].at) < _REPEAT_WITHIN:
            raise_alarm(station, AlarmKind.SUSPECT_TAKES, person_id)


def _in_order_of_worth(prints: Sequence[StoredFingerprint]) -> list[StoredFingerprint]:
    """An enrollment's are held back only so far, or several microphones would crowd visits out."""
    enrolled = [one for one in reversed(prints) if one.enrolled][: MOST_FINGERPRINTS // 3]
    return enrolled + [one for one in reversed(prints) if one not in enrolled]
