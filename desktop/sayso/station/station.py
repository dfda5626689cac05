"""An open station: its records, policy, clock and log."""

import os
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

import platformdirs

from sayso.faults import Fault
from sayso.identity import typed
from sayso.identity.factors import hash_secret
from sayso.identity.records import Operator, Person, Site, new_id
from sayso.station.matcher import installed_matcher
from sayso.station.policy_file import read_policy
from sayso.store.audit import FIRST_KIND, Event
from sayso.store.database import FILE, Database
from sayso.store.store import Store

Clock = Callable[[], datetime]


class NoStation(Fault):
    def __init__(self, folder: Path) -> None:
        super().__init__(f"There is no station in {folder}. Name one with --station, or run sayso.")


def default_folder() -> Path:
    return platformdirs.user_data_path("sayso") / "station"


def utc_now() -> datetime:
    return datetime.now(UTC)


class Station:
    def __init__(self, db: Database, clock: Clock) -> None:
        self.folder = db.folder
        self.now = clock
        self.store = Store(db)
        self.policy = read_policy(db.folder)
        self.matcher = installed_matcher(self.store, db.folder)

    @classmethod
    def create(
        cls,
        folder: Path,
        name: str,
        organisation: str,
        passphrase: str,
        *,
        scratch: bool = False,
        clock: Clock = utc_now,
    ) -> Self:
        name = typed.label(name, "the station's name")
        organisation = typed.label(organisation, "the organisation's name")
        operator = Operator(new_id(), hash_secret(typed.new_passphrase(passphrase)), clock())
        db = Database(folder)
        with db.writing():
            db.set_up(scratch=scratch)
            station = cls(db, clock)
            station.store.sites.put(Site(db.station_id, name, organisation, clock()))
            station.store.operators.put(operator)
            station.log(FIRST_KIND, name=name, organisation=organisation, scratch=scratch)
        return station

    @classmethod
    def open(cls, folder: Path, clock: Clock = utc_now) -> Self:
        if not os.path.lexists(folder / FILE):
            raise NoStation(folder)
        db = Database(folder)
        try:
            if not db.is_set_up:
                raise NoStation(folder)
            return cls(db, clock)
        except Fault:
            db.close()
            raise

    @property
    def min_llr(self) -> float:
        return self.policy.min_llr(self.matcher.backend.calibration)

    @property
    def site(self) -> Site:
        return self.store.sites.get(self.store.station_id)

    def log(self, kind: str, person_id: str | None = None, /, **details: object) -> None:
        """Inside `store.writing()`, the entry commits together with the change it is about."""
        self.store.audit.append(Event(self.now(), kind, person_id, details))

    def count_failure(self, person_id: str, *, voice: int = 0, pin: int = 0) -> None:
        with self.store.writing():
            person = self.store.people.get(person_id)
            voice, pin = max(person.voice_failures + voice, 0), person.pin_failures + pin
            self.store.people.put(replace(person, voice_failures=voice, pin_failures=pin))

    def handle_lookup(self, handle: str) -> str:
        return self.store.lookup("handle", typed.handle_key(handle))

    def person_with(self, handle: str) -> Person | None:
        return next(iter(self.store.people.where(lookup=self.handle_lookup(handle))), None)

    def close(self) -> None:
        self.store.close()
