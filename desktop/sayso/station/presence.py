"""Someone who has shown a held factor, and whether that still counts."""

from datetime import timedelta

from sayso.identity import typed
from sayso.identity.outcomes import Decision, Outcome, Reason
from sayso.identity.records import Factor, FactorKind, Person
from sayso.station.admission import Admission, Request, admit
from sayso.station.station import Station

_LIFE = timedelta(minutes=10)


class Presence:
    def __init__(self, station: Station, held: Factor, request: Request) -> None:
        self.station, self.held = station, held
        self.accepted = False
        self.admission: Admission | None = None  # a scratch station accepts, and admits nobody
        self._request = request
        self._began_at = station.now()
        self._person = station.store.people.get(held.person_id)

    @property
    def person(self) -> Person:
        """As they are now; or as they last were, if they have been erased meanwhile."""
        self._person = self.station.store.people.find(id=self.held.person_id) or self._person
        return self._person

    @property
    def is_over(self) -> bool:
        held = self.station.store.factors.find(id=self.held.id)
        revoked = not held or (held.ended_at is not None and held.kind is not FactorKind.RECOVERY)
        stale = abs(self.station.now() - self._began_at) > _LIFE
        return revoked or stale or self.station.site.awaits_review

    def barred(self) -> Decision | None:
        """Why they cannot be let in, whatever they say or type next."""
        person, wanted = self.person, self._request.handle
        if self.accepted or self.is_over:
            return Decision(Outcome.REJECTED, Reason.VISIT_OVER)
        if wanted is not None and typed.handle_key(wanted) != typed.handle_key(person.handle):
            return Decision(Outcome.REJECTED, Reason.OTHER_PERSON)
        if person.suspended_at:
            return Decision(Outcome.LOCKED, Reason.SUSPENDED)
        return None

    def accept(self, second_factor: str) -> None:
        """Inside the transaction that decides, and after `barred` has been asked in it."""
        factors = (str(self.held.kind), second_factor)
        self.station.store.after_commit(self._accepted, None)
        admit(self.station, self.person, factors, self._request, self._admitted)

    def record(self, kind: str, result: Decision, **details: object) -> Decision:
        self.log(kind, outcome=result.outcome, reason=result.reason, **details)
        return result

    def log(self, kind: str, **details: object) -> None:
        store, held = self.station.store, self.held
        with store.writing():
            if store.people.count(id=held.person_id):
                self.station.log(kind, held.person_id, held=held.kind, factor=held.id, **details)

    def _accepted(self, _: list[None]) -> None:
        self.accepted = True

    def _admitted(self, admission: Admission) -> None:
        self.admission = admission
