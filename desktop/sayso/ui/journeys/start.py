"""The screen that a station rests on."""

from functools import partial

from sayso.ui.desk import Desk
from sayso.ui.journeys import enrolling, operating, visiting
from sayso.ui.screens.sign_in import SignInScreen


def show_start(desk: Desk) -> None:
    def enroll() -> None:
        why = "An operator approves each enrollment."
        desk.show(SignInScreen(desk, why, partial(enrolling.enroll, desk)))

    def operate() -> None:
        why = "For people, microphones and policy."
        desk.show(SignInScreen(desk, why, partial(operating.menu, desk)))

    lead = "Or type the code that is printed on it."
    screen = visiting.badge_screen(desk, "Scan your badge", lead, partial(visiting.verify, desk))
    screen.column.addSpacing(28)
    screen.actions_row(
        screen.button("My data", partial(visiting.my_data, desk)),
        screen.button("Enroll a person", enroll),
        screen.button("Operator", operate),
    )
    desk.show(screen)
