"""The attack drill: enroll, then play a recording, and see what each check made of it."""

from sayso.identity.outcomes import Decision, Outcome
from sayso.lab.drill import Drill
from sayso.ui import widgets, wording
from sayso.ui.desk import Desk
from sayso.ui.screen import OPERATOR_IDLE_SECONDS
from sayso.ui.screens.speaking import SpeakingScreen
from sayso.words import plainly

_HOW = (
    "Press the button, then play your recording from a phone. One with other digits is refused "
    "for that, but every check still reports. Speak yourself too, to compare."
)


class DrillScreen(SpeakingScreen):
    idle_seconds = OPERATOR_IDLE_SECONDS

    def __init__(self, desk: Desk, drill: Drill) -> None:
        super().__init__(desk, "Attack drill", drill.speak, drill.enrolling.prefer, False, None)
        self._drill = drill
        self._names, self._findings = widgets.label(role="heading"), widgets.label(name="Checks")
        self._findings.setWordWrap(False)
        self._names.setFixedWidth(150)
        self._results = self.add(widgets.card(widgets.row(self._names, self._findings)))
        self._results.hide()
        self._count()

    def leave(self) -> None:
        super().leave()
        self._drill.close()

    def decided(self, decision: Decision) -> None:
        trial = self._drill.last
        if trial is None:
            self._count()
            if decision.outcome is not Outcome.ACCEPTED:
                self.tell(wording.explain(decision), "notice")
            return
        self._names.setText("\n".join(plainly(name).capitalize() for name in trial.checks))
        self._findings.setText("\n".join(trial.checks.values()))
        self._results.setVisible(bool(trial.checks))
        if decision.outcome is Outcome.ACCEPTED:
            self.tell("A station would have accepted this take.", "good")
        else:
            told = f"A visitor is told: {wording.explain(decision)}"
            self.tell(f"Not accepted ({plainly(decision.reason)}). {told}")

    def _count(self) -> None:
        enrolling = self._drill.enrolling
        first = (
            f"First in your own voice: take {enrolling.takes_kept + 1} of {enrolling.takes_needed}."
        )
        self.lead.setText(_HOW if enrolling.has_voice else first)
