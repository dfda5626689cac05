"""Throttled guesses at a TOTP code, a recovery code or the operator's passphrase."""

from collections.abc import Callable
from typing import TypeVar

from sayso.identity.outcomes import Decision, Outcome, Reason
from sayso.identity.throttle import Throttle
from sayso.station.station import Station

Granted = TypeVar("Granted")


def guess(
    station: Station,
    kind: str,
    subject: str,
    person_id: str | None,
    check: Callable[[], Granted | None],
    wrong: Reason,
) -> Granted | Decision:
    """The guess is charged and committed before it is checked, and forgiven only if it was right.

    An unknown subject is throttled like any other, so the answer never shows which IDs exist.
    """
    store, now = station.store, station.now()
    key = store.lookup(f"throttle {kind}", subject)
    with store.writing():
        throttle = next(iter(store.throttles.where(id=key)), Throttle(key, 0, now)).not_after(now)
        wait = throttle.wait_seconds(now)
        store.throttles.put(throttle if wait else throttle.charged(now))
        station.log(f"{kind}.throttled" if wait else f"{kind}.charged", person_id)
    if wait:
        return Decision(Outcome.TRY_AGAIN, Reason.THROTTLED, wait_seconds=wait)
    with store.writing():
        granted = check()
        if granted:
            store.throttles.delete(key)
        station.log(f"{kind}.checked", person_id, right=bool(granted))
    return granted or Decision(Outcome.REJECTED, wrong)
