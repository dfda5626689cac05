"""Ask for something held: a badge, or one of the other ways."""

from collections.abc import Callable
from functools import partial

from sayso.identity.outcomes import Decision, Outcome
from sayso.station.enrolling import Enrolling
from sayso.station.visit import Visit
from sayso.ui import wording
from sayso.ui.desk import Desk
from sayso.ui.screens.badge import BadgeScreen
from sayso.ui.screens.code import CodeScreen
from sayso.ui.screens.outcome import OutcomeScreen
from sayso.words import tr

OUTCOME_SECONDS = 8


def badge_screen(
    desk: Desk,
    title: str,
    lead: str,
    arrived: Callable[[Visit], None],
    invited: Callable[[Enrolling], None],
) -> BadgeScreen:
    def named(someone: Visit | Enrolling) -> None:
        desk.greet(someone.person)
        if isinstance(someone, Visit):
            arrived(someone)
        else:
            invited(someone)

    def by_code(*, recovery: bool) -> None:
        desk.show(CodeScreen(desk, named, recovery=recovery))

    def by_key() -> None:
        # Imported here, since the library is slow to load and most stations never need it.
        from sayso.station.security_keys import Touch, with_key
        from sayso.ui.screens.security_key import SecurityKeyScreen

        def use(touch: Touch, handle: str) -> Visit | Decision:
            return with_key(desk.station, handle, touch, desk.request)

        def used(answer: Visit | Decision) -> None:
            if isinstance(answer, Visit):
                named(answer)
            else:
                desk.decided(None, answer)
                asking.tell(wording.explain(answer))

        asking = SecurityKeyScreen(desk, tr("Security key"), use, used, desk.home, asks_id=True)
        desk.show(asking)

    screen, held = BadgeScreen(desk, title, lead, named), desk.station.policy.held
    ways = [(tr("Authenticator app"), partial(by_code, recovery=False))] * ("totp" in held)
    screen.links(
        *ways,
        *[(tr("Security key"), by_key)] * ("key" in held),
        (tr("I lost my badge"), partial(by_code, recovery=True)),
    )
    return screen


def refused(desk: Desk, visit: Visit, decision: Decision) -> None:
    desk.decided(visit, decision)
    title = tr("Locked") if decision.outcome is Outcome.LOCKED else tr("Not verified")
    finish = (tr("Finish"), desk.home)
    screen = OutcomeScreen(desk.jobs, title, wording.explain(decision), finish, good=False)
    screen.idle_seconds = 2 * OUTCOME_SECONDS
    desk.show(screen)
