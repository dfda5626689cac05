"""The operator's check, and the way back in after a forgotten passphrase."""

from collections.abc import Callable
from functools import partial

from sayso.faults import Fault
from sayso.identity.outcomes import Decision
from sayso.station.console import Console
from sayso.station.operating import operators
from sayso.ui import language, wording
from sayso.ui.desk import Desk
from sayso.ui.journeys.console.operators import show_recovery_key
from sayso.ui.screens.form import NEW_PASSPHRASE, Ask, FormScreen
from sayso.ui.screens.sign_in import SignInScreen


def ask(desk: Desk, why: str, signed_in: Callable[[Console], None]) -> None:
    def recover(key: str, name: str, passphrase: str) -> tuple[Console, str]:
        answer = operators.recover(desk.station, key, name, passphrase)
        if isinstance(answer, Decision):
            raise Fault(wording.explain(answer))
        return answer

    def recovered(answer: tuple[Console, str]) -> None:
        console, key = answer
        show_recovery_key(desk, key, partial(signed_in, console))

    def forgot() -> None:
        asks = (Ask("Recovery key", keys="digits"), Ask("Operator's name"), *NEW_PASSPHRASE)
        title, lead = "Use the recovery key", "It works once. You are then given another."
        action = ("Set the passphrase", recover)
        desk.show(FormScreen(desk.jobs, title, lead, asks, action, recovered, desk.home))

    language.switch("en")
    screen = SignInScreen(desk, why, signed_in)
    screen.links(("I forgot my passphrase", forgot))
    desk.show(screen)
