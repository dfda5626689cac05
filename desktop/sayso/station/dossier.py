"""All that a station holds about one person."""

from dataclasses import dataclass, replace
from datetime import datetime

from sayso.identity.cases import Dispute
from sayso.identity.consent import Consent
from sayso.identity.records import Device, Enrollment, Factor, Person, Site
from sayso.identity.retention import Copy, Receipt
from sayso.station import consents
from sayso.station.station import Station
from sayso.store.audit import Event

# What a person is shown of the log. Nothing here differs after a duress PIN, and no score is in it.
_OWN = {
    "voice.decided",
    "pin.decided",
    "person.enrolled",
    "person.suspended",
    "person.reinstated",
    "voice.enrolled",
    "voiceprint.destroyed",
    "consent.renewed",
    "consent.withdrawn",
    "pin.changed",
    "pin.reset",
    "credentials.issued",
    "factor.revoked",
    "totp.added",
    "key.added",
    "dispute.opened",
    "dispute.closed",
}
_OWN_DETAILS = ("outcome", "errand", "held")


@dataclass(frozen=True, slots=True)
class Dossier:
    site: Site
    at: datetime
    person: Person
    consents: list[Consent]
    notice_changed: bool
    enrollments: list[tuple[Enrollment, Device]]  # those with a voiceprint
    factors: list[Factor]
    receipts: list[tuple[Receipt, list[Copy]]]
    disputes: list[Dispute]

    @property
    def consent(self) -> Consent | None:
        return self.consents[-1] if self.consents else None


def dossier(station: Station, person_id: str) -> Dossier:
    store = station.store
    with store.reading():
        signed = store.consents.where(person_id=person_id)
        return Dossier(
            station.site,
            station.now(),
            store.people.get(person_id),
            signed,
            bool(signed) and signed[-1].terms != consents.terms(station),
            [(one, store.devices.get(one.device_id)) for one in store.enrollments_of(person_id)],
            store.factors.where(person_id=person_id, ended_at=None),
            [(one, copies_left(station, one)) for one in store.receipts.where(person_id=person_id)],
            store.disputes.where(person_id=person_id),
        )


def copies_left(station: Station, receipt: Receipt) -> list[Copy]:
    found = (station.store.copies.find(id=one, destroyed_at=None) for one in receipt.copy_ids)
    return [copy for copy in found if copy]


def own_history(station: Station, person_id: str) -> list[Event]:
    """Newest first."""
    return [
        replace(event, details={k: v for k, v in event.details.items() if k in _OWN_DETAILS})
        for event in station.store.audit.newest_first([person_id])
        if event.kind in _OWN
    ]
