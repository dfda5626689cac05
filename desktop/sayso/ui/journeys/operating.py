"""The operator's pages."""

from functools import partial

from sayso.identity.records import Device
from sayso.station import consents
from sayso.station.console import Console
from sayso.ui import widgets, wording
from sayso.ui.desk import Desk
from sayso.ui.journeys import enrolling
from sayso.ui.journeys.visiting import WITHDRAWAL
from sayso.ui.screen import OPERATOR_IDLE_SECONDS, Screen
from sayso.ui.screens.confirm import ConfirmScreen
from sayso.ui.screens.microphone import MicrophoneScreen
from sayso.ui.screens.new_pin import NewPinScreen
from sayso.ui.screens.outcome import OutcomeScreen
from sayso.ui.screens.people import PeopleScreen
from sayso.ui.screens.policy import PolicyScreen
from sayso.ui.screens.record import RecordScreen
from sayso.ui.widgets import Action


def menu(desk: Desk, console: Console) -> None:
    back, station = partial(menu, desk, console), desk.station
    screen = Screen(desk.jobs, "Operator")
    screen.idle_seconds = OPERATOR_IDLE_SECONDS

    def offer_destruction(count: int) -> None:
        if count:
            words = f"Destroy {wording.counted(count, 'expired voiceprint', 'expired voiceprints')}"
            screen.column.insertWidget(3, screen.button(words, confirm_destruction, "danger"))

    def confirm_destruction() -> None:
        lead = f"By this computer's clock, today is {wording.day(station.now())}. Is that right?"
        action = ("Yes, destroy them", console.destroy_expired)
        desk.show(ConfirmScreen(desk.jobs, "Check the date", lead, action, lambda _: back(), back))

    screen.add(screen.submit_button("Enroll a person", partial(enrolling.enroll, desk, console)))
    screen.add(screen.button("People", partial(_people, desk, console)))
    screen.add(
        screen.button("Microphones", partial(choose_microphone, desk, console, back, "Back"))
    )
    screen.add(screen.button("Policy", lambda: desk.show(PolicyScreen(desk.jobs, console, back))))
    screen.add(screen.button("Evaluate recordings", partial(_evaluate, desk, back)))
    for device in station.store.devices.where():
        if device.drift:
            words = f"{device.microphone.name}: {wording.device_record(device)}"
            screen.add(widgets.label(words, "notice"))
    screen.links(("Sign out", desk.home))
    desk.show(screen)
    screen.run(lambda: len(consents.past_consent(station)), offer_destruction, busy=False)


def choose_microphone(desk: Desk, console: Console, onward: Action, skip: str) -> None:
    def chosen(device: Device) -> None:
        lead = f"{device.microphone.name}\n{wording.device_record(device)}"
        desk.show(OutcomeScreen(desk.jobs, "The microphone is ready", lead, ("Continue", onward)))

    desk.show(MicrophoneScreen(desk, console, chosen, (skip, onward)))


def _evaluate(desk: Desk, back: Action) -> None:
    # Imported here, so that a station that never evaluates starts sooner.
    from sayso.ui.screens.evaluate import EvaluateScreen
    from sayso.ui.screens.figures import FiguresScreen

    desk.show(EvaluateScreen(desk, lambda *result: desk.show(FiguresScreen(desk, *result)), back))


def _people(desk: Desk, console: Console) -> None:
    back = partial(menu, desk, console)
    desk.show(PeopleScreen(desk.jobs, console, partial(_person, desk, console), back))


def _person(desk: Desk, console: Console, person_id: str) -> None:
    back = partial(_person, desk, console, person_id)

    def withdraw() -> None:
        action = ("Withdraw", partial(console.withdraw, person_id))
        title = "Withdraw consent?"
        desk.show(ConfirmScreen(desk.jobs, title, WITHDRAWAL, action, lambda _: back(), back))

    def enroll_voice() -> None:
        screen.run(partial(console.enroll_again, person_id), partial(enrolling.ask_consent, desk))

    def reset_pin() -> None:
        desk.show(
            NewPinScreen(desk.jobs, partial(console.reset_pin, person_id), pin_set, desk.home)
        )

    def pin_set(_: None) -> None:
        desk.show(OutcomeScreen(desk.jobs, "The new PIN is set", "", ("Finish", desk.home)))

    def reissue() -> None:
        lead = "The old badge, recovery codes and authenticator app stop working."
        action = ("Replace them", partial(console.reissue, person_id))
        issued = partial(enrolling.hand_over, desk)
        desk.show(ConfirmScreen(desk.jobs, "Replace the badge?", lead, action, issued, back))

    screen = RecordScreen(desk, person_id, withdraw)
    screen.actions_row(
        screen.button("Enroll voice", enroll_voice),
        screen.button("Reset PIN", reset_pin),
        screen.button("Replace badge", reissue),
    )
    screen.links(("Back", partial(_people, desk, console)))
    desk.show(screen)
