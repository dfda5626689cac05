"""Named operators, their passphrases, and the offline key for a forgotten one."""

import hashlib
import hmac
from dataclasses import replace

from sayso.faults import Fault
from sayso.identity import factors, typed
from sayso.identity.cases import AlarmKind
from sayso.identity.outcomes import Decision, Reason
from sayso.identity.records import Operator, RecoveryKey, new_id
from sayso.station.alarms import raise_alarm
from sayso.station.catching_up import catch_up
from sayso.station.console import Console, claimed_operator, operator_named
from sayso.station.guesses import forgive, guess
from sayso.station.station import Station
from sayso.words import day


def add(console: Console, name: str, passphrase: str) -> None:
    station, name = console.station, typed.label(name, "the operator's name")
    operator = Operator(new_id(), _hashed(station, name, passphrase), station.now(), name)
    with console.acting():
        if operator_named(station, name):
            raise typed.Unsuitable("An operator already has that name.")
        station.store.put_for_good(station.store.operators, operator)
        console.log("operator.added", subject=operator.id)


def remove(console: Console, name: str) -> None:
    """Their name stays in the history."""
    station = console.station
    with console.acting():
        operator = operator_named(station, name)
        if operator is None:
            raise Fault(f"No operator is called {name}.")
        if operator.id == console.operator.id:
            raise Fault("Another operator has to remove you, so that one is always left.")
        removed = replace(operator, removed_at=station.now())
        station.store.put_for_good(station.store.operators, removed)
        console.log("operator.removed", subject=operator.id)


def change_own(console: Console, name: str, passphrase: str) -> None:
    station = console.station
    name = typed.label(name or console.operator.name, "your name")
    changed = replace(
        console.operator, name=name, passphrase_hash=_hashed(station, name, passphrase)
    )
    with console.acting():
        if (namesake := operator_named(station, name)) and namesake.id != changed.id:
            raise typed.Unsuitable("An operator already has that name.")
        console.log("passphrase.changed", was_called=console.operator.name)
        station.store.put_for_good(station.store.operators, changed)
    console.operator = changed


def new_recovery_key(console: Console) -> str:
    """Shown once. The earlier one still opens the backups of its time, and nothing else."""
    station, key = console.station, factors.random_digits(factors.RECOVERY_KEY_DIGITS)
    with console.acting():
        record = RecoveryKey(station.store.station_id, station.now(), recovery_digest(key))
        station.store.put_for_good(station.store.recovery_keys, record)
        console.log("recovery_key.issued")
    return factors.grouped(key)


def recover(
    station: Station, key: str, name: str, passphrase: str
) -> tuple[Console, str] | Decision:
    """Give this operator, or a new one of this name, the passphrase. The key is replaced."""
    catch_up(station)
    store = station.store
    found = claimed_operator(station, name)
    operator = found or Operator(new_id(), "", station.now(), typed.label(name, "your name"))
    operator = replace(operator, passphrase_hash=_hashed(station, operator.name, passphrase))

    def check() -> tuple[Console, str] | None:
        kept = store.recovery_keys.find()
        if not kept or not hmac.compare_digest(kept.digest, recovery_digest(key)):
            return None
        store.put_for_good(store.operators, operator)
        forgive(station, "passphrase", operator.id)
        detail = f"It set a passphrase for {operator.name}."
        raise_alarm(station, AlarmKind.RECOVERY_KEY_USED, None, detail)
        console = Console(station, operator)
        return console, new_recovery_key(console)

    return guess(station, "recovery_key", "", None, check, Reason.WRONG_RECOVERY_KEY, shared=True)


def recovery_sheet(station: Station, key: str) -> str:
    site = station.site
    return (
        f"{key}\n"
        f"The recovery key of {site.name}, {site.organisation}, from {day(station.now())}.\n\n"
        "Print it, and lock it away from this computer\n"
        "It is shown only now. Whoever has it can become an operator, and can open backups. "
        "Keep earlier keys for as long as you keep the backups of their time.\n"
    )


def recovery_digest(key: str) -> str:
    return hashlib.sha256(f"sayso recovery key {typed.digits(key)}".encode()).hexdigest()


def _hashed(station: Station, name: str, passphrase: str) -> str:
    known = (name, station.site.name, station.site.organisation)
    return factors.hash_secret(
        typed.new_passphrase(passphrase, station.policy.passphrase_length, known)
    )
