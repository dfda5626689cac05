"""Show an operator a document, to print or save."""

from sayso.disk import save
from sayso.ui import handout
from sayso.ui.desk import Desk
from sayso.ui.screens.document import DocumentScreen
from sayso.ui.widgets import Action


def read(
    desk: Desk, title: str, text: str, name: str, back: Action, write: handout.Write | None = None
) -> DocumentScreen:
    screen = DocumentScreen(desk.jobs, title, text)
    write = write or (lambda path: save(path, text.encode()))
    ways = handout.buttons(screen, name, write, at_kiosk=False, printed=text)
    screen.actions_row(*ways, screen.submit_button("Done", back))
    desk.show(screen)
    return screen
