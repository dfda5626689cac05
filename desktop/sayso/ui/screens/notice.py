"""Show the notice, and take a signature or a no."""

from PySide6.QtGui import QFont, QTextBlockFormat, QTextCharFormat
from PySide6.QtWidgets import QTextEdit

from sayso.identity.consent import Purpose
from sayso.station.enrolling import Enrolling
from sayso.ui import widgets
from sayso.ui.desk import Desk
from sayso.ui.screen import OPERATOR_IDLE_SECONDS, Screen
from sayso.ui.widgets import Action

_OPTIONAL = {
    Purpose.SEARCH: "I also agree to being searched",
    Purpose.LAB: "I also agree to the lab",
}


class NoticeScreen(Screen):
    idle_seconds = 2 * OPERATOR_IDLE_SECONDS
    widest = 960

    def __init__(self, desk: Desk, enrolling: Enrolling, signed: Action, declined: Action) -> None:
        super().__init__(desk.jobs, "Before we use your voice")
        self.add(notice_view(enrolling.notice.text))
        boxes = {purpose: widgets.tick_box(words) for purpose, words in _OPTIONAL.items()}
        self.add(widgets.row(*boxes.values(), centred=True))
        signature = self.field("Type your full name to sign")

        def sign() -> None:
            name, also = signature.text(), [one for one, box in boxes.items() if box.isChecked()]
            self.run(lambda: enrolling.sign(name, also), lambda _: signed())

        def decline() -> None:
            self.run(enrolling.decline, lambda _: declined())

        self.actions_row(
            self.button("Cancel", desk.home),
            self.button("Use a PIN instead", decline),
            self.submit_button("I agree", sign),
        )


def notice_view(text: str) -> QTextEdit:
    """Each part's first line is its heading. The text is inserted as it is, never as markup."""
    view = QTextEdit(readOnly=True, tabChangesFocus=True)
    view.setAccessibleName("Notice")
    view.setFixedHeight(412)
    cursor, bold, spaced = view.textCursor(), QTextCharFormat(), QTextBlockFormat()
    bold.setFontWeight(QFont.Weight.Bold)
    spaced.setTopMargin(8)
    for index, part in enumerate(text.split("\n\n")):
        heading, _, body = part.partition("\n")
        if index:
            cursor.insertBlock(spaced)
        cursor.insertText(heading, bold)
        cursor.insertBlock(QTextBlockFormat())
        cursor.insertText(body, QTextCharFormat())
    view.moveCursor(cursor.MoveOperation.Start)
    return view
