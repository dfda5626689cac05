"""Score a take. The kiosk, the demo and the lab all come through here."""

from collections.abc import Sequence

from sayso.identity.consent import allows_verifying
from sayso.identity.decision import Evidence
from sayso.identity.records import Enrollment
from sayso.station.station import Station
from sayso.voice.flaws import Flaw
from sayso.voice.liveness.signs import Sign
from sayso.voice.probe import Probe
from sayso.voice.prompt import Verdict
from sayso.voice.scoring import MOST_NEIGHBOURS, Gallery
from sayso.voice.voiceprint import Voiceprint


def weigh(
    prompt: Verdict | None,
    probe: Probe | Flaw,
    gallery: Gallery,
    without: int = -1,
    signs: Sequence[tuple[Sign, ...]] = (),
) -> list[Evidence]:
    """The evidence for each claim of the gallery. `signs` are an examination's, claim by claim."""
    signs = signs or [()] * len(gallery)
    if isinstance(probe, Flaw):
        return [Evidence(probe, prompt, signs=own) for own in signs]
    scores = gallery.score(probe, without)
    claims = zip(scores.similarity.tolist(), scores.llr.tolist(), signs, strict=True)
    return [Evidence(None, prompt, *claim) for claim in claims]


def gallery_for(station: Station, enrollments: Sequence[Enrollment]) -> Gallery:
    """One person's claim, among the station's other people."""
    held = [station.store.voiceprints.get(one.id).voiceprint() for one in enrollments]
    others = neighbours(station)
    others.pop(enrollments[0].person_id, None)
    return Gallery(station.matcher.backend, [Voiceprint.of_takes(held)], list(others.values()))


def neighbours(station: Station) -> dict[str, Voiceprint]:
    """The newest voiceprint of each of the latest people, as far as their consent still allows."""
    store, now, found = station.store, station.now(), {}
    for stored in store.voiceprints.newest(MOST_NEIGHBOURS):
        wanted = stored.person_id not in found and stored.encoder_id == station.matcher.encoder_id
        if wanted and allows_verifying(store.consent_of(stored.person_id), at=now):
            found[stored.person_id] = stored.voiceprint()
    return found
