"""From the operator's approval to a person with a badge in hand."""

from functools import partial

from sayso.station.console import Console
from sayso.station.credentials import AuthenticatorSetup, Credentials
from sayso.station.enrolling import Enrolling
from sayso.ui.desk import Desk
from sayso.ui.journeys import visiting
from sayso.ui.screen import Screen
from sayso.ui.screens.authenticator import AuthenticatorScreen
from sayso.ui.screens.new_badge import NewBadgeScreen
from sayso.ui.screens.new_person import NewPersonScreen
from sayso.ui.screens.new_pin import NewPinScreen
from sayso.ui.screens.notice import NoticeScreen
from sayso.ui.screens.outcome import OutcomeScreen
from sayso.ui.screens.recovery_codes import RecoveryCodesScreen
from sayso.ui.screens.takes import TakesScreen

_HANDOVER_SECONDS = 30  # the last screen still acts for the person, and looks like the end


def enroll(desk: Desk, console: Console) -> None:
    desk.show(NewPersonScreen(desk, console, partial(ask_consent, desk)))


def ask_consent(desk: Desk, enrolling: Enrolling) -> None:
    """The person has the screen from here on, so no way leads back to the operator's pages."""

    def takes() -> None:
        desk.show(TakesScreen(desk, enrolling, finish))

    def finish() -> None:
        if enrolling.is_new:
            issued = partial(hand_over, desk)
            desk.show(NewPinScreen(desk.jobs, enrolling.finish_new, issued, desk.home))
        elif enrolling.has_voice:
            saving = Screen(desk.jobs, "Saving…")
            saving.links(("Cancel", desk.home))
            desk.show(saving)
            saving.run(enrolling.finish_voice, lambda _: enrolled_again())
        else:
            held = desk.station.store.enrollments_of(enrolling.person.id)
            lead = 'Your earlier voiceprint is still held. To withdraw it, choose "My data".'
            lead = lead if held else "Your badge and PIN work as before."
            desk.show(OutcomeScreen(desk.jobs, "Nothing has changed", lead, ("Finish", desk.home)))

    def enrolled_again() -> None:
        lead = "Your badge and PIN are the same as before."
        desk.show(OutcomeScreen(desk.jobs, "Your voice is enrolled", lead, ("Finish", desk.home)))

    if desk.station.policy.voice_enabled:
        desk.show(NoticeScreen(desk, enrolling, takes, finish))
    else:
        finish()


def hand_over(desk: Desk, credentials: Credentials) -> None:
    def recovery_codes() -> None:
        desk.show(RecoveryCodesScreen(desk, credentials, ready))

    def authenticator() -> None:
        setup = AuthenticatorSetup(desk.station, credentials)
        desk.show(AuthenticatorScreen(desk.jobs, setup, partial(ready, has_app=True), ready))

    def ready(*, has_app: bool = False) -> None:
        lead = f"Your ID is {credentials.person.handle}." + " Your app has been added." * has_app
        screen = OutcomeScreen(desk.jobs, "You are enrolled", lead, ("Finish", desk.home))
        screen.idle_seconds = _HANDOVER_SECONDS
        screen.add(screen.button("Try it now", try_it))
        if not has_app:
            screen.links(("Add an authenticator app", authenticator))
        desk.show(screen)

    def try_it() -> None:
        visiting.verify_badge(desk, credentials.badge)

    desk.show(NewBadgeScreen(desk, credentials, recovery_codes))
