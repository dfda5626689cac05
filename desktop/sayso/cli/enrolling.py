"""An enrollment in the terminal."""

from sayso.api import terminal
from sayso.cli.options import Options
from sayso.cli.signing_in import new_secret
from sayso.identity.consent import Purpose
from sayso.identity.factors import grouped
from sayso.identity.outcomes import Outcome
from sayso.identity.typed import Unsuitable
from sayso.station import consents
from sayso.station.credentials import Credentials
from sayso.station.enrolling import Enrolling
from sayso.station.station import Station
from sayso.ui import wording

_OPTIONAL = {Purpose.SEARCH: "being searched", Purpose.LAB: "the lab"}


def converse(station: Station, enrolling: Enrolling, options: Options) -> None:
    if station.policy.voice_enabled and not enrolling.keep_consent():
        _consent(enrolling)
    if enrolling.has_consent:
        _takes(enrolling, options)
    try:
        if enrolling.person.enrolled:
            enrolling.finish_voice()
            words = "Their voice is enrolled." if enrolling.has_voice else "Nothing has changed."
            options.done(words, voice=enrolling.has_voice)
        else:
            hand_over(_with_pin(enrolling), options, voice=enrolling.has_voice)
    finally:
        consents.clear_scratch(station)


def hand_over(credentials: Credentials, options: Options, **more: object) -> None:
    handle, codes = credentials.person.handle, credentials.recovery_codes
    badge = [f"Badge: {grouped(credentials.badge)}"] * bool(credentials.badge)
    lines = ["These are shown only now.", f"ID: {handle}", *badge, "Recovery codes:"]
    value = {"id": handle, "badge": credentials.badge or None, "recovery_codes": codes} | more
    options.report(value, "\n".join([*lines, *map(grouped, codes)]))


def _consent(enrolling: Enrolling) -> None:
    terminal.tell(f"{enrolling.notice.text}\n")
    signature = terminal.ask("Type your full name to sign, or just Enter to use a PIN instead")
    if not signature.strip():
        enrolling.decline()
        return
    answers = {
        one: terminal.ask(f"Do you also agree to {words}? [y/N]")
        for one, words in _OPTIONAL.items()
    }
    enrolling.sign(
        signature, [one for one, said in answers.items() if said.strip().lower() in ("y", "yes")]
    )


def _takes(enrolling: Enrolling, options: Options) -> None:
    equipment = terminal.equipment(options.models)
    while not enrolling.has_voice:
        take = f"Take {enrolling.takes_kept + 1} of {enrolling.takes_needed}"
        if terminal.ask(f'{take}. Enter to speak, or "pin" to go without').strip():
            break
        result = enrolling.speak(equipment, terminal.controls())
        terminal.tell(wording.explain(result))
        if result.outcome is Outcome.USE_PIN:
            break
    if not enrolling.has_voice:
        enrolling.decline()


def _with_pin(enrolling: Enrolling) -> Credentials:
    while True:
        try:
            return enrolling.finish_new(new_secret("New PIN"))
        except Unsuitable as fault:
            terminal.tell(str(fault))
