"""Disputes: the list, and one with every input to its decision."""

from collections.abc import Sequence
from functools import partial

from sayso.identity.cases import Finding
from sayso.station.console import Console
from sayso.station.operating import disputes
from sayso.station.operating.disputes import Case
from sayso.ui.desk import Desk
from sayso.ui.screens.document import DocumentScreen
from sayso.ui.screens.table import TableScreen
from sayso.ui.widgets import Action
from sayso.words import day


def show(desk: Desk, console: Console, back: Action) -> None:
    def cells(case: Case) -> Sequence[str]:
        return day(case.dispute.opened_at), case.person.name, case.complaint, case.state

    def open_(case: Case) -> None:
        review(desk, console, partial(show, desk, console, back), case.dispute.id)

    columns = ("Opened", "Who", "They say", "State")
    screen = TableScreen(desk.jobs, "Disputes", columns, lambda *_: disputes.cases(console), cells)
    screen.actions_row(screen.button("Back", back), screen.chooser("Open", open_))
    desk.show(screen)


def review(desk: Desk, console: Console, back: Action, dispute_id: str) -> None:
    case = disputes.case(console, dispute_id)
    screen = DocumentScreen(desk.jobs, "Dispute", disputes.described(console, case))
    buttons = [screen.button("Back", back)]
    if not case.dispute.closed_at:
        note = screen.field("What you found")

        def close(finding: Finding) -> None:
            work = partial(disputes.close, console, dispute_id, finding, note.text())
            screen.run(work, lambda _: back())

        buttons.append(screen.button("Do not uphold", partial(close, Finding.NOT_UPHELD)))
        buttons.append(screen.button("Uphold", partial(close, Finding.UPHELD)))
    screen.first_focus = screen.view
    screen.actions_row(*buttons)
    desk.show(screen)
