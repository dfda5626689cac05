"""Issue the things that a person holds."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from sayso.faults import Fault
from sayso.identity import factors, typed
from sayso.identity.records import Factor, FactorKind, Person, new_id
from sayso.station import endings
from sayso.station.guesses import forgive
from sayso.station.station import Station
from sayso.words import tr

# Makes a change in one transaction, if whoever allowed it still may; otherwise it raises a fault.
Commit = Callable[[Callable[[], None]], None]


@dataclass(frozen=True, slots=True)
class Issued:
    """A badge or an invitation, shown once. The station keeps only a keyed hash of its code."""

    person: Person
    kind: FactorKind
    code: str = field(repr=False)
    expires_at: datetime | None = None


@dataclass(frozen=True, slots=True)
class Credentials:
    person: Person
    badge: str = field(repr=False)  # empty if they hold one already, or the policy takes none
    recovery_codes: tuple[str, ...] = field(repr=False)


def draw(station: Station, person: Person, kind: FactorKind) -> Issued:
    """It works once it has been given to `issue`."""
    length = factors.RECOVERY_DIGITS if kind is FactorKind.RECOVERY else factors.BADGE_DIGITS
    life = timedelta(days=station.policy.invitation_days)
    expires_at = station.now() + life if kind is FactorKind.INVITATION else None
    return Issued(person, kind, factors.random_digits(length), expires_at)


def issue(station: Station, drawn: Issued) -> str:
    store, person_id, kind = station.store, drawn.person.id, drawn.kind
    lookup = store.lookup(kind, drawn.code)
    with store.writing():
        if kind is FactorKind.INVITATION and store.people.get(person_id).enrolled:
            name = drawn.person.name
            raise Fault(f"{name} has enrolled. An invitation cannot replace what they hold.")
        store.factors.put(
            Factor(new_id(), person_id, kind, station.now(), lookup, expires_at=drawn.expires_at)
        )
    return drawn.code


def issue_credentials(station: Station, person: Person) -> Credentials:
    """Recovery codes, and a badge unless one has been printed or a card given."""
    store = station.store
    with store.writing():
        held = {one.kind for one in store.factors.where(person_id=person.id, ended_at=None)}
        usable = held & {FactorKind.BADGE, FactorKind.CARD} & set(station.policy.held)
        wanted = not usable and FactorKind.BADGE in station.policy.held
        badge = issue(station, draw(station, person, FactorKind.BADGE)) if wanted else ""
        count = factors.RECOVERY_CODES
        codes = tuple(
            issue(station, draw(station, person, FactorKind.RECOVERY)) for _ in range(count)
        )
        for kind in (FactorKind.TOTP, FactorKind.RECOVERY):
            forgive(station, kind, typed.handle_key(person.handle))
        station.log("credentials.issued", person.id, recovery_codes=count)
    return Credentials(person, badge, codes)


def is_card(station: Station, number: str) -> bool:
    lookup = station.store.lookup(FactorKind.CARD, typed.card_number(number) or "")
    return bool(station.store.factors.count(lookup=lookup))


def give_card(station: Station, person: Person, number: str) -> None:
    """It replaces their earlier card."""
    store, kind, card = station.store, FactorKind.CARD, typed.card_number(number)
    if card is None:
        raise typed.Unsuitable("A card's number is up to 20 letters and digits.")
    with store.writing():
        lookup = store.lookup(kind, card)
        if (taken := store.factors.find(lookup=lookup)) and taken.person_id != person.id:
            holder = store.people.get(taken.person_id).name
            raise typed.Unsuitable(f"{holder} holds that card. Revoke it there first.")
        endings.end_held(station, person.id, kind)
        store.factors.put(Factor(new_id(), person.id, kind, station.now(), lookup))


class AuthenticatorSetup:
    """Nothing is stored until the app has shown a right code. It replaces their earlier app."""

    def __init__(self, station: Station, person: Person, commit: Commit) -> None:
        self._station, self._person, self._commit = station, person, commit
        self.seed = factors.new_totp_seed()
        self.uri = factors.totp_uri(self.seed, person.handle, station.site.organisation)

    def confirm(self, code: str) -> bool:
        station, now, kind = self._station, self._station.now(), FactorKind.TOTP
        step = factors.totp_step(self.seed, typed.digits(code), now, after=0)
        if step is None:
            return False
        factor = Factor(new_id(), self._person.id, kind, now, None, self.seed, step)

        def add() -> None:
            endings.end_held(station, factor.person_id, kind)
            station.store.factors.put(factor)
            forgive(station, kind, typed.handle_key(self._person.handle))
            station.log("totp.added", factor.person_id)

        self._commit(add)
        return True


def while_held(station: Station, credentials: Credentials) -> Commit:
    """For what a person adds just after being handed their credentials."""
    store = station.store
    lookup = store.lookup(FactorKind.RECOVERY, credentials.recovery_codes[0])

    def commit(change: Callable[[], None]) -> None:
        with store.writing():
            if not store.factors.find(lookup=lookup, ended_at=None):
                raise Fault(tr("This visit has ended. Please start again."))
            change()

    return commit
