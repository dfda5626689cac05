"""Who may be searched, and the check that a new voice is not enrolled under another name."""

from dataclasses import dataclass

from sayso.identity import standing
from sayso.identity.cases import AlarmKind
from sayso.identity.consent import Consent, Purpose
from sayso.identity.identification import open_set, search_llr
from sayso.progress import Progress, unreported
from sayso.station import consents
from sayso.station.alarms import raise_alarm
from sayso.station.station import Station
from sayso.voice.search import Search
from sayso.voice.voiceprint import Voiceprint

MOST_CANDIDATES = 5


@dataclass(frozen=True, slots=True, eq=False)
class Searchable:
    """Read afresh for each search, so that nothing decrypted outlasts a withdrawal."""

    person_ids: list[str]
    voiceprints: list[Voiceprint]
    search: Search
    min_llr: float


@dataclass(frozen=True, slots=True)
class Check:
    searched: int
    min_llr: float
    alike: dict[str, float]  # LLRs, by person


def why_closed(station: Station) -> str:
    if not station.policy.voice_enabled:
        return "Voice is switched off at this station."
    if station.site.awaits_review:
        return "Review the restored records first: they may hold people who have withdrawn."
    return ""


def may_be_searched(station: Station, person_id: str) -> bool:
    consent = consents.current(station, person_id)
    return consent is not None and consent.covers(Purpose.SEARCH, station.now())


def searchable(station: Station, progress: Progress = unreported, but: str = "") -> Searchable:
    """Each person's usable enrollments are pooled, so that each is one chance of a false match."""
    store, matcher = station.store, station.matcher
    # Newest first, since the first few are everyone's neighbours.
    enrolled = reversed(store.enrollments.where(destroyed_at=None))
    people = [one for one in dict.fromkeys(one.person_id for one in enrolled) if one != but]
    found = {}
    for count, person_id in enumerate(people):
        progress("Reading voiceprints", count / len(people))
        with store.reading():  # a person at a time, which lets the kiosk write in between
            if not may_be_searched(station, person_id):
                continue
            held = store.enrollments_of(person_id)
            if usable := standing.usable(held, station.policy, matcher.encoder_id, station.now()):
                parts = [store.voiceprints.get(one.id).voiceprint() for one in usable]
                found[person_id] = Voiceprint.of_takes(parts)
    voiceprints = list(found.values())
    min_llr = search_llr(matcher.backend.calibration, len(found))
    return Searchable(list(found), voiceprints, Search(matcher.backend, voiceprints), min_llr)


def check_enrollment(
    station: Station, consent: Consent | None, voiceprint: Voiceprint | None
) -> Check | None:
    """None unless the speaker agreed to being searched. It stores nothing."""
    agreed = consent and consent.covers(Purpose.SEARCH, station.now())
    if not consent or not agreed or not voiceprint or why_closed(station):
        return None
    others = searchable(station, but=consent.person_id)
    found = open_set(others.search.llrs_of_takes(voiceprint), others.min_llr, MOST_CANDIDATES)
    alike = {others.person_ids[one.place]: one.llr for one in found}
    return Check(len(others.search), others.min_llr, alike)


def record_check(station: Station, person_id: str, check: Check) -> None:
    """It belongs in the enrollment's own transaction, which a duress PIN rolls back."""
    alike = {key: llr for key, llr in check.alike.items() if may_be_searched(station, key)}
    figures = {"searched": check.searched, "min_llr": check.min_llr}
    station.log("search.at_enrollment", person_id, alike=alike, **figures)
    for other in alike:
        raise_alarm(station, AlarmKind.SAME_VOICE, person_id, other)
