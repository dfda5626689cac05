"""From an approval or an invitation to a person with a badge in hand."""

from collections.abc import Callable
from functools import partial

from sayso.audio.guide import Tone
from sayso.identity.records import FactorKind, Person
from sayso.station.console import Console
from sayso.station.credentials import AuthenticatorSetup, Commit, Credentials, Issued, while_held
from sayso.station.enrolling import Enrolling
from sayso.ui.desk import Desk
from sayso.ui.screen import Screen
from sayso.ui.screens.authenticator import AuthenticatorScreen
from sayso.ui.screens.new_badge import NewBadgeScreen
from sayso.ui.screens.new_person import NewPersonScreen
from sayso.ui.screens.new_pin import NewPinScreen
from sayso.ui.screens.notice import NoticeScreen
from sayso.ui.screens.outcome import OutcomeScreen
from sayso.ui.screens.recovery_codes import RecoveryCodesScreen
from sayso.ui.screens.takes import TakesScreen
from sayso.ui.widgets import Action
from sayso.words import tr

TryIt = Callable[[str], object]

_LAST_SCREEN_SECONDS = 30


def enroll(desk: Desk, console: Console, try_it: TryIt) -> None:
    desk.show(NewPersonScreen(desk, console, partial(approved, desk, try_it=try_it)))


def approved(desk: Desk, enrolling: Enrolling, try_it: TryIt) -> None:
    """The person has the screen from here on, so no way leads back to the operator's pages."""
    desk.forget_visitor()
    desk.greet(enrolling.person)
    if enrolling.person.enrolled:
        again(desk, enrolling, desk.home, renewing=False)
    else:
        ask_consent(desk, enrolling, try_it)


def ask_consent(desk: Desk, enrolling: Enrolling, try_it: TryIt) -> None:
    """For someone who has no PIN yet."""

    def pin() -> None:
        enrolling.prefer(spoken=desk.spoken)
        issued = partial(hand_over, desk, try_it=try_it)
        desk.show(NewPinScreen(desk, enrolling.finish_new, issued, desk.home))
        desk.sound(Tone.TYPE)

    if desk.station.policy.voice_enabled:
        _notice(desk, enrolling, lambda: desk.show(TakesScreen(desk, enrolling, pin)), pin)
    else:
        pin()


def again(desk: Desk, enrolling: Enrolling, onward: Action, *, renewing: bool) -> None:
    """For someone who has a PIN: a new consent, a new voiceprint, or both."""

    def signed() -> None:
        if renewing and enrolling.can_keep_voiceprint:
            store(enrolling.renew, tr("Your consent is renewed"))
        else:
            desk.show(TakesScreen(desk, enrolling, taken))

    def taken() -> None:
        if enrolling.has_voice:
            store(enrolling.finish_voice, tr("Your voice is enrolled"))
        else:
            declined()

    def store(work: Action, title: str) -> None:
        saving = Screen(desk.jobs, tr("Saving…"))
        saving.links((tr("Cancel"), desk.home))
        desk.show(saving)
        saving.run(work, lambda _: ended(title, tr("Your badge and PIN are the same as before.")))

    def declined() -> None:
        lead = tr('To have a voiceprint destroyed, withdraw your consent under "My data".')
        ended(tr("Nothing has changed"), lead)

    def ended(title: str, lead: str) -> None:
        desk.show(OutcomeScreen(desk.jobs, title, lead, (tr("Finish"), onward)))
        desk.sound(Tone.ACCEPTED)

    if not renewing and enrolling.keep_consent():
        signed()
    else:
        _notice(desk, enrolling, signed, declined)


def hand_over(desk: Desk, credentials: Credentials, try_it: TryIt) -> None:
    person = credentials.person

    def recovery_codes(news: str = "") -> None:
        screen = RecoveryCodesScreen(desk, credentials, ready)
        screen.links(
            *additions(desk, person, while_held(desk.station, credentials), recovery_codes)
        )
        screen.tell(news, "good")
        desk.show(screen)

    def ready() -> None:
        lead = tr("Your ID is {id}.", id=person.handle)
        screen = OutcomeScreen(desk.jobs, tr("You are enrolled"), lead, (tr("Finish"), desk.home))
        screen.idle_seconds = _LAST_SCREEN_SECONDS
        if credentials.badge and not desk.is_kiosk:
            screen.add(screen.button(tr("Try it now"), partial(try_it, credentials.badge)))
        desk.show(screen)
        desk.sound(Tone.ACCEPTED)

    if credentials.badge:
        badge = Issued(person, FactorKind.BADGE, credentials.badge)
        desk.show(NewBadgeScreen(desk, badge, recovery_codes))
    else:
        recovery_codes()


def additions(
    desk: Desk, person: Person, commit: Commit, back: Callable[[str], object]
) -> list[tuple[str, Action]]:
    """The other things that the policy lets a person hold. `back` is given what has happened."""
    station, skip = desk.station, partial(back, "")

    def app() -> None:
        setup, added = AuthenticatorSetup(station, person, commit), tr("Your app has been added.")
        desk.show(AuthenticatorScreen(desk.jobs, setup, partial(back, added), skip))

    def key() -> None:
        from sayso.station.security_keys import Touch, add_key
        from sayso.ui.screens.security_key import SecurityKeyScreen

        def add(touch: Touch, handle: str) -> str:
            add_key(station, person, commit, touch)
            return tr("Your key has been added.")

        desk.show(SecurityKeyScreen(desk, tr("Add a security key"), add, back, skip, asks_id=False))

    ways = {"totp": (tr("Add an authenticator app"), app), "key": (tr("Add a security key"), key)}
    return [way for kind, way in ways.items() if kind in station.policy.held]


def _notice(desk: Desk, enrolling: Enrolling, signed: Action, declined: Action) -> None:
    screen = NoticeScreen(desk, enrolling, signed, declined)
    screen.again = partial(_notice, desk, enrolling, signed, declined)
    desk.show(screen)
