"""The prompted takes of an enrollment."""

from sayso.identity.outcomes import Decision, Outcome
from sayso.station.enrolling import Enrolling
from sayso.ui import widgets, wording
from sayso.ui.desk import Desk
from sayso.ui.screen import OPERATOR_IDLE_SECONDS
from sayso.ui.screens.speaking import SpeakingScreen
from sayso.ui.widgets import Action


class TakesScreen(SpeakingScreen):
    idle_seconds = OPERATOR_IDLE_SECONDS

    def __init__(self, desk: Desk, enrolling: Enrolling, onward: Action) -> None:
        slow = enrolling.person.slow_pace
        super().__init__(desk, "Enroll your voice", enrolling.speak, enrolling.set_slow_pace, slow)
        self._enrolling, self._onward = enrolling, onward
        self.actions_row(self.button("Use my PIN", self._decline), self.speak_button)
        self.add(widgets.row(self.slow, self.button("Cancel", desk.home, "quiet"), centred=True))
        self._count()

    def decided(self, decision: Decision) -> None:
        if self._enrolling.has_voice:
            self._onward()
            return
        self._count()
        kept = decision.outcome is Outcome.ACCEPTED
        self.tell(wording.explain(decision), "good" if kept else "notice")

    def _count(self) -> None:
        enrolling = self._enrolling
        self.title.setText(f"Take {enrolling.takes_kept + 1} of {enrolling.takes_needed}")

    def _decline(self) -> None:
        self.run(self._enrolling.decline, lambda _: self._onward())
