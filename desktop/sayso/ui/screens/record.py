"""What the station holds about one person, for them or for an operator."""

from sayso.station.console import dossier
from sayso.ui import widgets, wording
from sayso.ui.desk import Desk
from sayso.ui.screen import Screen
from sayso.ui.widgets import Action


class RecordScreen(Screen):
    def __init__(self, desk: Desk, person_id: str, withdraw: Action) -> None:
        station = desk.station
        held = dossier(station, person_id)
        super().__init__(desk.jobs, held.person.name, f"ID {held.person.handle}")
        self.add(widgets.card(*map(widgets.label, wording.voice_record(held, station.now()))))
        if held.person.pin_failures >= station.policy.pin_failures:
            self.tell("The PIN is locked.", "notice")
        if held.consent and not held.consent.withdrawn_at:
            self.add(self.button("Withdraw consent", withdraw, "danger"))
