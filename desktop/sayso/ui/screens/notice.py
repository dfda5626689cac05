"""Show the notice, and take a signature or a no."""

from sayso.identity.consent import Purpose
from sayso.station.enrolling import Enrolling
from sayso.ui import widgets
from sayso.ui.desk import Desk
from sayso.ui.screen import OPERATOR_IDLE_SECONDS
from sayso.ui.screens.document import DocumentScreen
from sayso.ui.widgets import Action
from sayso.words import later, tr

_OPTIONAL = {
    Purpose.SEARCH: later("I also agree to being searched"),
    Purpose.LAB: later("I also agree to the lab"),
}


class NoticeScreen(DocumentScreen):
    """A kiosk may have no letters to type with, so there the name is shown, and a press signs."""

    idle_seconds = 2 * OPERATOR_IDLE_SECONDS
    kiosk_idle_seconds = 240

    def __init__(self, desk: Desk, enrolling: Enrolling, signed: Action, declined: Action) -> None:
        title, name = tr("Before we use your voice"), enrolling.person.name
        super().__init__(desk.jobs, title, enrolling.notice.text, tr("Notice"))
        boxes = {purpose: widgets.tick_box(tr(words)) for purpose, words in _OPTIONAL.items()}
        self.add(widgets.row(*boxes.values(), centred=True))
        signature = None if desk.is_kiosk else self.field(tr("Type your full name to sign"))
        if desk.is_kiosk:
            self.first_focus = self.view  # so that a stray Enter signs nothing
            self.add(widgets.label(tr("By agreeing, you sign as {name}.", name=name), centred=True))

        def sign() -> None:
            typed = signature.text() if signature else name
            also = [one for one, box in boxes.items() if box.isChecked()]
            self.run(lambda: enrolling.sign(typed, also), lambda _: signed())

        def decline() -> None:
            self.run(enrolling.decline, lambda _: declined())

        self.actions_row(
            self.button(tr("Cancel"), desk.home),
            self.button(tr("Use a PIN instead"), decline),
            self.submit_button(tr("I agree"), sign),
        )
