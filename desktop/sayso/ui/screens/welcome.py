"""The first screen of a new station."""

from sayso.ui import widgets
from sayso.ui.jobs import Jobs
from sayso.ui.screen import Screen
from sayso.ui.widgets import Action


class WelcomeScreen(Screen):
    idle_seconds = None

    def __init__(self, jobs: Jobs, try_it: Action, set_up: Action) -> None:
        lead = "People get in with a badge, and then their voice or their PIN. It all stays here."
        super().__init__(jobs, "Welcome to sayso", lead)
        about = "Enroll and verify yourself in about three minutes. All you need is a microphone."
        trial = self.submit_button("Try it on myself", try_it)
        self.add(widgets.card(widgets.label(about), trial))
        about = "Name this station and register its microphone, ready to enroll other people."
        self.add(widgets.card(widgets.label(about), self.button("Set up a station", set_up)))
