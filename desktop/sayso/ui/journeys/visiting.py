"""From the held factor to an outcome, and to "My data"."""

from collections.abc import Callable
from functools import partial

from sayso.identity.outcomes import Decision, Outcome, Reason
from sayso.station.visit import Visit
from sayso.ui import wording
from sayso.ui.desk import Desk
from sayso.ui.screens.badge import BadgeScreen
from sayso.ui.screens.code import CodeScreen
from sayso.ui.screens.confirm import ConfirmScreen
from sayso.ui.screens.outcome import OutcomeScreen
from sayso.ui.screens.pin import PinScreen
from sayso.ui.screens.record import RecordScreen
from sayso.ui.screens.voice import VoiceScreen

_OUTCOME_SECONDS = 8
WITHDRAWAL = "The voiceprint is destroyed at once. The badge and PIN keep working."


def badge_screen(
    desk: Desk, title: str, lead: str, arrived: Callable[[Visit], None]
) -> BadgeScreen:
    def other_way(*, recovery: bool) -> None:
        desk.show(CodeScreen(desk, arrived, recovery=recovery))

    screen = BadgeScreen(desk, title, lead, arrived)
    screen.links(
        ("Use my authenticator app", partial(other_way, recovery=False)),
        ("I lost my badge", partial(other_way, recovery=True)),
    )
    return screen


def verify_badge(desk: Desk, code: str = "") -> BadgeScreen:
    """Ask for a badge, or go straight on with one that has been presented."""
    lead = "Or type the code that is printed on it."
    screen = badge_screen(desk, "Scan your badge", lead, partial(verify, desk))
    desk.show(screen)
    screen.present(code)
    return screen


def verify(desk: Desk, visit: Visit) -> None:
    name = visit.person.name

    def by_voice() -> None:
        desk.show(VoiceScreen(desk, visit, accepted, by_pin))

    def by_pin(why: str) -> None:
        screen = PinScreen(desk, name, visit.enter_pin, decided)
        screen.tell(why, "notice")
        if not visit.closed_to_voice() and (desk.models.ear or desk.models.loading):
            screen.links(("Use my voice", by_voice))
        desk.show(screen)

    def decided(decision: Decision) -> None:
        if decision.outcome is Outcome.ACCEPTED:
            accepted(wording.explain(decision))
        else:
            _refused(desk, decision)

    def accepted(how: str) -> None:
        title = (
            "Matched, on a scratch station" if desk.station.store.scratch else f"Welcome, {name}"
        )
        screen = OutcomeScreen(desk.jobs, title, how, ("Finish", desk.home))
        screen.idle_seconds = _OUTCOME_SECONDS
        desk.show(screen)

    closed = visit.closed_to_voice()
    if not closed and not desk.models.ear and not desk.models.loading:
        closed = Reason.NO_MODELS
    if closed:
        by_pin(wording.CAUSES[closed])
    else:
        by_voice()


def my_data(desk: Desk) -> None:
    lead = "To see what is held about you, or to withdraw, start with your badge."
    screen = badge_screen(desk, "My data", lead, partial(_open_my_data, desk))
    screen.links(("Cancel", desk.home))
    desk.show(screen)


def _open_my_data(desk: Desk, visit: Visit) -> None:
    def decided(decision: Decision) -> None:
        if decision.outcome is Outcome.ACCEPTED:
            record()
        else:
            _refused(desk, decision)

    def record() -> None:
        screen = RecordScreen(desk, visit.person.id, confirm)
        screen.add(screen.submit_button("Finish", desk.home))
        desk.show(screen)

    def confirm() -> None:
        action = ("Withdraw", visit.withdraw)
        desk.show(ConfirmScreen(desk.jobs, "Withdraw consent?", WITHDRAWAL, action, done, record))

    def done(_: None) -> None:
        lead = "Your voiceprint has been destroyed. Use your badge and PIN from now on."
        desk.show(OutcomeScreen(desk.jobs, "Consent withdrawn", lead, ("Finish", desk.home)))

    desk.show(PinScreen(desk, visit.person.name, visit.open_my_data, decided))


def _refused(desk: Desk, decision: Decision) -> None:
    title = "Locked" if decision.outcome is Outcome.LOCKED else "Not verified"
    words = wording.explain(decision)
    desk.show(OutcomeScreen(desk.jobs, title, words, ("Finish", desk.home), good=False))
