"""The demo's steps, as they happen."""

from sayso.lab.demo import DISCLAIMER, Step
from sayso.ui import widgets
from sayso.ui.jobs import Jobs
from sayso.ui.screen import Screen
from sayso.ui.widgets import Action


class DemoScreen(Screen):
    idle_seconds = None

    def __init__(self, jobs: Jobs, close: Action) -> None:
        super().__init__(jobs, "sayso in a few steps", DISCLAIMER)
        self.column.setSpacing(8)
        self.add(self.submit_button("Close", close))

    def add_step(self, step: Step) -> None:
        outcome = widgets.label(
            step.outcome.replace("_", " ").capitalize().replace(" pin", " PIN"), centred=True
        )
        outcome.setFixedWidth(150)
        widgets.set_role(outcome, "good" if step.as_expected else "bad")
        self.column.insertWidget(
            self.column.count() - 1, widgets.row(widgets.label(step.story), outcome)
        )
