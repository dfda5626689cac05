"""Giving and withdrawing consent, and destroying what it covered."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from string import Template

from sayso.bundled import RESOURCES
from sayso.identity.consent import Notice, allows_verifying
from sayso.identity.records import Enrollment, Site
from sayso.station.station import Station

NOTICE_VERSION = "en-1"  # count up with any change to the text


def notice(site: Site, expires_at: datetime) -> Notice:
    template = Template((RESOURCES / "consent" / "en.txt").read_text("utf-8"))
    expiry = f"{expires_at.day} {expires_at:%B %Y}"
    text = template.substitute(organisation=site.organisation, station=site.name, expiry=expiry)
    return Notice(NOTICE_VERSION, text.strip())


def withdraw(station: Station, person_id: str, *, by: str) -> None:
    """The PIN route and the proof of consent stay."""
    store = station.store
    with store.writing():
        for consent in store.consents.where(person_id=person_id, withdrawn_at=None):
            store.consents.put(replace(consent, withdrawn_at=station.now()))
        station.log("consent.withdrawn", person_id, by=by)
        destroy_voiceprints(station, store.enrollments_of(person_id), why="withdrawn")


def destroy_voiceprints(station: Station, enrollments: Iterable[Enrollment], *, why: str) -> None:
    store = station.store
    with store.writing():
        for enrollment in enrollments:
            store.voiceprints.delete(enrollment.id)
            store.enrollments.put(replace(enrollment, destroyed_at=station.now()))
            station.log(
                "voiceprint.destroyed", enrollment.person_id, enrollment=enrollment.id, why=why
            )


def past_consent(station: Station) -> list[Enrollment]:
    """Voiceprints whose consent has run out. An operator confirms the date before they go."""
    store, now = station.store, station.now()
    return [
        enrollment
        for enrollment in store.enrollments.where(destroyed_at=None)
        if not allows_verifying(store.consent_of(enrollment.person_id), at=now)
    ]


def clear_scratch(station: Station) -> None:
    """A scratch station keeps no voiceprint beyond the sitting in which it was made."""
    if station.store.scratch:
        held = station.store.enrollments.where(destroyed_at=None)
        destroy_voiceprints(station, held, why="scratch")
