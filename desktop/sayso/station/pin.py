"""Check a PIN. The try is charged and committed first, so killing the process saves none."""

from dataclasses import replace

from sayso.identity import typed
from sayso.identity.factors import secret_matches
from sayso.identity.outcomes import Decision, Outcome, Reason
from sayso.identity.records import Factor
from sayso.station.station import Station

_LOCKED = Decision(Outcome.LOCKED, Reason.PIN_LOCKED)


def check_pin(station: Station, held: Factor, pin: str, errand: str) -> Decision:
    store, person_id = station.store, held.person_id

    def recorded(result: Decision) -> Decision:
        details = {"outcome": result.outcome, "reason": result.reason, "errand": errand}
        station.log("pin.decided", person_id, held=held.kind, **details)
        return result

    with store.writing():
        person = store.people.get(person_id)
        left = station.policy.pin_failures - person.pin_failures - 1
        if left < 0:
            return recorded(_LOCKED)
        station.count_failure(person_id, pin=1)
        station.log("pin.charged", person_id, held=held.kind)
    if not secret_matches(person.pin_hash, typed.digits(pin)):
        return recorded(Decision(Outcome.REJECTED, Reason.WRONG_PIN, left) if left else _LOCKED)
    with store.writing():
        store.people.put(replace(store.people.get(person_id), pin_failures=0, voice_failures=0))
        return recorded(Decision(Outcome.ACCEPTED, Reason.RIGHT_PIN))
