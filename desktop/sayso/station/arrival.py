"""The held factor, which comes first and names the visitor."""

from dataclasses import replace

from sayso.identity import typed
from sayso.identity.factors import totp_step
from sayso.identity.outcomes import Decision, Outcome, Reason
from sayso.identity.records import FactorKind
from sayso.station.guesses import guess
from sayso.station.station import Station
from sayso.station.visit import Visit


def with_badge(station: Station, code: str) -> Visit | Decision:
    """A badge has too many bits to guess, so it needs no throttle and nobody can lock it."""
    store = station.store
    lookup = store.lookup(FactorKind.BADGE, typed.digits(code))
    with store.writing():
        badge = next(iter(store.factors.where(lookup=lookup)), None)
        right = badge is not None and badge.ended_at is None
        station.log("badge.checked", badge.person_id if badge else None, right=right)
    if not badge or not right:
        return Decision(Outcome.REJECTED, Reason.UNKNOWN_BADGE)
    return Visit(station, badge)


def with_totp(station: Station, handle: str, code: str) -> Visit | Decision:
    return _with_code(station, FactorKind.TOTP, handle, code)


def with_recovery_code(station: Station, handle: str, code: str) -> Visit | Decision:
    return _with_code(station, FactorKind.RECOVERY, handle, code)


def _with_code(station: Station, kind: FactorKind, handle: str, code: str) -> Visit | Decision:
    store, person, code = station.store, station.person_with(handle), typed.digits(code)

    def spend() -> Visit | None:
        now = station.now()
        held = store.factors.where(person_id=person.id, kind=kind, ended_at=None) if person else []
        for factor in held:
            if kind is FactorKind.RECOVERY and factor.lookup == store.lookup(kind, code):
                store.factors.put(replace(factor, ended_at=now))
                return Visit(station, factor)
            if factor.seed and (step := totp_step(factor.seed, code, now, after=factor.last_step)):
                store.factors.put(replace(factor, last_step=step))
                return Visit(station, factor)
        return None

    person_id = person.id if person else None
    return guess(station, kind, typed.handle_key(handle), person_id, spend, Reason.WRONG_CODE)
