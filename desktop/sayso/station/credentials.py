"""Issue the things that a person holds."""

from dataclasses import dataclass, field, replace

from sayso.identity import factors, typed
from sayso.identity.records import Factor, FactorKind, Person, new_id
from sayso.station.station import Station


@dataclass(frozen=True, slots=True)
class Credentials:
    """Shown once. The station keeps only keyed hashes of the codes."""

    person: Person
    badge: str = field(repr=False)
    recovery_codes: tuple[str, ...] = field(repr=False)


def issue_credentials(station: Station, person: Person) -> Credentials:
    """All that the person held before stops working."""
    store, now = station.store, station.now()
    badge = factors.random_digits(factors.BADGE_DIGITS)
    codes = [factors.random_digits(factors.RECOVERY_DIGITS) for _ in range(factors.RECOVERY_CODES)]
    with store.writing():
        for old in store.factors.where(person_id=person.id, ended_at=None):
            store.factors.put(replace(old, ended_at=now, seed=""))
        for kind, code in [(FactorKind.BADGE, badge), *((FactorKind.RECOVERY, c) for c in codes)]:
            store.factors.put(Factor(new_id(), person.id, kind, now, store.lookup(kind, code)))
        station.log("credentials.issued", person.id, recovery_codes=len(codes))
    return Credentials(person, badge, tuple(codes))


class AuthenticatorSetup:
    """Nothing is stored until the app has shown a right code."""

    def __init__(self, station: Station, credentials: Credentials) -> None:
        self._station = station
        self._person = credentials.person
        self.seed = factors.new_totp_seed()
        self.uri = factors.totp_uri(self.seed, self._person.handle, station.site.organisation)

    def confirm(self, code: str) -> bool:
        station, now = self._station, self._station.now()
        step = factors.totp_step(self.seed, typed.digits(code), now, after=0)
        if step is None:
            return False
        factor = Factor(new_id(), self._person.id, FactorKind.TOTP, now, None, self.seed, step)
        with station.store.writing():
            station.store.factors.put(factor)
            station.log("totp.added", self._person.id)
        return True
