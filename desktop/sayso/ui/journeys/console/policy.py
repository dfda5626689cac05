"""The policy, and the public statement of how long data is kept."""

from functools import partial
from typing import Any

from sayso.identity.policy import Policy
from sayso.station import documents
from sayso.station.console import Console
from sayso.station.operating import people
from sayso.ui.desk import Desk
from sayso.ui.journeys.console.reading import read
from sayso.ui.screens.confirm import ConfirmScreen
from sayso.ui.screens.policy import PolicyScreen
from sayso.ui.widgets import Action


def show(desk: Desk, console: Console, back: Action, shown: Policy | None = None) -> None:
    here = partial(show, desk, console, back)

    def save(changes: dict[str, Any]) -> None:
        policy, work = console.policy_with(changes), partial(console.change_policy, **changes)
        if consequences := " ".join(console.consequences(policy)):
            action, edit = ("Save it", work), partial(here, policy)
            title = "Change the policy?"
            desk.show(ConfirmScreen(desk.jobs, title, consequences, action, lambda _: back(), edit))
        else:
            screen.run(work, lambda _: back())

    screen = PolicyScreen(desk.jobs, shown or console.policy_with({}), here, save, back)
    desk.show(screen)


def retention(desk: Desk, console: Console, back: Action) -> None:
    def erasures() -> None:
        text = "\n".join(people.erasure_receipts(console)) or "Nobody has been erased."
        read(desk, "Erasures", text, "sayso-erasures.txt", partial(retention, desk, console, back))

    text = documents.retention_policy(desk.station)
    screen = read(desk, "Retention policy", text, "retention-policy.txt", back)
    screen.links(("Receipts of erasure", erasures))
