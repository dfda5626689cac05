"""Check a PIN. The try is charged and committed first, so killing the process saves none.

A duress PIN takes the same steps and the same time as the right one, and gets the same answer.
"""

import hmac
from dataclasses import dataclass
from typing import Literal

from sayso.identity import typed
from sayso.identity.cases import AlarmKind
from sayso.identity.factors import hash_secret
from sayso.identity.outcomes import Decision, Outcome, Reason
from sayso.station.alarms import raise_alarm
from sayso.station.presence import Presence
from sayso.store.ledger import Ended

Errand = Literal["entry", "my_data"]

_LOCKED = Decision(Outcome.LOCKED, Reason.PIN_LOCKED)
_OVER = Decision(Outcome.REJECTED, Reason.VISIT_OVER)


@dataclass(frozen=True, slots=True)
class Unlocked:
    """Proof that a PIN was given."""

    hashed: str
    digits: int
    duress: bool


def check_pin(presence: Presence, pin: str, errand: Errand) -> tuple[Decision, Unlocked | None]:
    station, store, pin = presence.station, presence.station.store, typed.digits(pin)
    limit = station.policy.pin_failures

    def stopped() -> Decision | None:
        """Someone who is suspended can still see their data and withdraw."""
        return presence.barred() if errand == "entry" else _OVER if presence.is_over else None

    def recorded(result: Decision) -> Decision:
        counts = {"pin_failures": person.pin_failures, "pin_limit": limit}
        return presence.record("pin.decided", result, errand=errand, **counts)

    with store.writing():
        person = presence.person
        left = limit - person.pin_failures - 1
        if refusal := stopped() or (_LOCKED if left < 0 else None):
            return recorded(refusal), None
        station.count_failure(person.id, pin=1)
        presence.log("pin.charged")
    hashed = hash_secret(pin, like=person.pin_hash)
    right, duress = (
        hmac.compare_digest(hashed, one) for one in (person.pin_hash, person.duress_hash)
    )
    with store.writing():
        if not (right or duress):
            if not left:
                store.ledger.note(Ended.PIN, person.id, person.pin_serial)
            wrong = Decision(Outcome.REJECTED, Reason.WRONG_PIN, left)
            return recorded(wrong if left else _LOCKED), None
        if duress and store.people.count(id=person.id):
            raise_alarm(station, AlarmKind.DURESS, person.id)
        if refusal := stopped() or (
            _OVER if presence.person.pin_serial != person.pin_serial else None
        ):
            return recorded(refusal), None
        # Under duress too, or the next wrong PIN's count of tries would give it away.
        station.change_person(person.id, pin_failures=0, voice_failures=0)
        result = recorded(Decision(Outcome.ACCEPTED, Reason.RIGHT_PIN))
        if errand == "entry":
            presence.accept("pin")
    return result, Unlocked(hashed, len(pin), duress)
