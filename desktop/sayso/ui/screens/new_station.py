"""Name the station and set the operator's passphrase."""

from collections.abc import Callable
from pathlib import Path

from sayso.identity.typed import MIN_PASSPHRASE_LENGTH
from sayso.station.console import Console, set_up
from sayso.ui.jobs import Jobs
from sayso.ui.screen import Screen
from sayso.ui.widgets import Action


class NewStationScreen(Screen):
    idle_seconds = None

    def __init__(
        self,
        jobs: Jobs,
        folder: Path,
        created: Callable[[Console], None],
        back: Action,
        trial: bool,
    ) -> None:
        lead = "You are its first operator."
        super().__init__(jobs, "Name this station", lead)
        self._folder, self._created = folder, created
        self._name = self.field("Station name", "My computer" * trial)
        self._organisation = self.field("Organisation", "Personal trial" * trial)
        self._operator = self.field("Your name", "Operator" * trial)
        self._passphrase = self.field("Operator's passphrase", secret=True)
        self._passphrase.setPlaceholderText(f"{MIN_PASSPHRASE_LENGTH} characters or more")
        self._again = self.field("Passphrase again", secret=True)
        self.actions_row(self.button("Back", back), self.submit_button("Continue", self._create))
        self.first_focus = self._passphrase if trial else self._name

    def _create(self) -> None:
        names, passphrase = (self._name.text(), self._organisation.text()), self._passphrase.text()
        if passphrase != self._again.text():
            self.tell("The two passphrases are not the same.")
            return
        operator = self._operator.text().strip() or "Operator"
        self.run(lambda: set_up(self._folder, *names, passphrase, operator=operator), self._created)
