"""The screen that a station rests on."""

from functools import partial

from sayso.ui import handout
from sayso.ui.desk import Desk
from sayso.ui.journeys import enrolling, operating, visiting
from sayso.ui.screens.sign_in import SignInScreen


def show_start(desk: Desk, badge: str = "") -> None:
    def enroll() -> None:
        why = "An operator approves each enrollment."
        desk.show(SignInScreen(desk, why, partial(enrolling.enroll, desk)))

    def operate() -> None:
        why = "For people, microphones and policy."
        desk.show(SignInScreen(desk, why, partial(operating.menu, desk)))

    screen = visiting.verify_badge(desk, badge)
    screen.column.addSpacing(28)
    screen.actions_row(
        screen.button("My data", partial(visiting.my_data, desk)),
        screen.button("Enroll a person", enroll),
        screen.button("Operator", operate),
    )
    # Only where there is nobody else may a copied code stay, to be pasted here.
    if desk.station.store.people.count() > 1:
        handout.forget_copied()
