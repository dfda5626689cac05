"""The prompted takes of an enrollment."""

from sayso.identity.outcomes import Decision, Outcome
from sayso.station.enrolling import Enrolling
from sayso.ui import wording
from sayso.ui.desk import Desk
from sayso.ui.screen import OPERATOR_IDLE_SECONDS, VISITOR_IDLE_SECONDS
from sayso.ui.screens.speaking import SpeakingScreen
from sayso.ui.widgets import Action
from sayso.words import tr


class TakesScreen(SpeakingScreen):
    idle_seconds = OPERATOR_IDLE_SECONDS
    kiosk_idle_seconds = VISITOR_IDLE_SECONDS

    def __init__(self, desk: Desk, enrolling: Enrolling, onward: Action) -> None:
        title, slow = tr("Enroll your voice"), enrolling.person.slow_pace
        super().__init__(desk, title, enrolling.speak, enrolling.prefer, slow, self._decline)
        self._enrolling, self._onward = enrolling, onward
        self._count()

    def decided(self, decision: Decision) -> None:
        if self._enrolling.has_voice:
            self._onward()
            return
        self._count()
        kept = decision.outcome is Outcome.ACCEPTED
        self.tell(wording.explain(decision), "good" if kept else "notice")

    def _count(self) -> None:
        number, count = self._enrolling.takes_kept + 1, self._enrolling.takes_needed
        self.title.setText(tr("Take {number} of {count}", number=number, count=count))

    def _decline(self) -> None:
        self.run(self._enrolling.decline, lambda _: self._onward())
