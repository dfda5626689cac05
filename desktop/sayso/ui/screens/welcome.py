"""The first screen of a new station."""

from sayso.ui import widgets
from sayso.ui.jobs import Jobs
from sayso.ui.screen import Screen
from sayso.ui.widgets import Action


class WelcomeScreen(Screen):
    idle_seconds = None

    def __init__(self, jobs: Jobs, try_it: Action, set_up: Action, restore: Action) -> None:
        lead = "A badge, then a voice or a PIN. Nothing leaves this computer."
        super().__init__(jobs, "Welcome to sayso", lead)
        about = "Enroll and verify yourself in three minutes, with only a microphone."
        trial = self.submit_button("Try it on myself", try_it)
        self.add(widgets.card(widgets.label(about), trial))
        about = "Get this computer ready to enroll and verify other people."
        self.add(widgets.card(widgets.label(about), self.button("Set up a station", set_up)))
        self.links(("Restore a backup", restore))
