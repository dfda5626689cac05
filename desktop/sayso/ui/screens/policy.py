"""The choices of policy that an operator makes most."""

from PySide6.QtWidgets import QRadioButton

from sayso.identity.policy import OnMismatch
from sayso.station.console import Console
from sayso.ui import widgets
from sayso.ui.jobs import Jobs
from sayso.ui.screen import OPERATOR_IDLE_SECONDS, Screen
from sayso.ui.widgets import Action

_ON_MISMATCH = {
    OnMismatch.SCORE: "Score their voice, and record the mismatch",
    OnMismatch.PIN: "Ask for their PIN",
    OnMismatch.ENROLL: "Ask for their PIN, and have them enroll on it",
}


class PolicyScreen(Screen):
    idle_seconds = OPERATOR_IDLE_SECONDS

    def __init__(self, jobs: Jobs, console: Console, back: Action) -> None:
        super().__init__(jobs, "Policy")
        policy = console.station.policy
        voice = widgets.tick_box("People may use their voice", ticked=policy.voice_enabled)
        options = {choice: QRadioButton(words) for choice, words in _ON_MISMATCH.items()}
        for option in options.values():
            option.setAccessibleName(option.text())
        about = "NIST SP 800-63B-4 forbids voice comparison. Where it applies, untick this."
        self.add(widgets.card(voice, widgets.label(about, "small")))
        heading = widgets.label("On a microphone that a person did not enroll on", "heading")
        self.add(widgets.card(heading, *options.values()))
        options[policy.on_device_mismatch].setChecked(True)

        def save() -> None:
            chosen = next(choice for choice, option in options.items() if option.isChecked())
            changes = {"voice_enabled": voice.isChecked(), "on_device_mismatch": chosen}
            self.run(lambda: console.change_policy(**changes), lambda _: back())

        self.actions_row(self.button("Back", back), self.submit_button("Save", save))
