"""All of a station's records."""

from sayso.identity.consent import Consent
from sayso.identity.records import (
    Device,
    Enrollment,
    Factor,
    Operator,
    Person,
    Site,
    SiteCalibration,
)
from sayso.identity.throttle import Throttle
from sayso.store.audit import Audit
from sayso.store.database import Database
from sayso.store.table import Table
from sayso.store.voiceprints import StoredVoiceprint


class Store:
    def __init__(self, db: Database) -> None:
        db.unlock()
        self._db = db
        self.station_id = db.station_id
        self.scratch = db.scratch
        self.writing = db.writing
        self.close = db.close
        self.audit = Audit(db)
        self.sites = Table(db, "sites", Site)
        self.operators = Table(db, "operators", Operator)
        self.devices = Table(db, "devices", Device)
        self.calibrations = Table(db, "calibrations", SiteCalibration)
        self.throttles = Table(db, "throttles", Throttle)
        self.people = Table(db, "people", Person, "id")
        self.factors = Table(db, "factors", Factor, "person_id")
        self.consents = Table(db, "consents", Consent, "person_id")
        self.enrollments = Table(db, "enrollments", Enrollment, "person_id")
        self.voiceprints = Table(db, "voiceprints", StoredVoiceprint, "person_id")

    def lookup(self, purpose: str, text: str) -> str:
        """A hash to find a record by, which is useless to anyone without the station key."""
        return self._db.root.tag(purpose, text)

    def add_person(self, person: Person) -> None:
        with self.writing():
            self._db.make_key(person.id)
            self.people.put(person)

    def consent_of(self, person_id: str) -> Consent | None:
        """The newest, which supersedes the others."""
        consents = self.consents.where(person_id=person_id)
        return consents[-1] if consents else None

    def enrollments_of(self, person_id: str) -> list[Enrollment]:
        return self.enrollments.where(person_id=person_id, destroyed_at=None)
