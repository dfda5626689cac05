"""A visitor says the digits."""

from collections.abc import Callable

from sayso.identity.outcomes import Decision, Outcome
from sayso.station.visit import Visit, VoiceRoute
from sayso.ui import widgets, wording
from sayso.ui.desk import Desk
from sayso.ui.screens.speaking import SpeakingScreen


class VoiceScreen(SpeakingScreen):
    def __init__(
        self,
        desk: Desk,
        visit: Visit,
        accepted: Callable[[str], None],
        to_pin: Callable[[str], None],
    ) -> None:
        person = visit.person
        title = f"Hello, {person.name}"
        super().__init__(desk, title, visit.speak, visit.set_slow_pace, person.slow_pace)
        self._visit, self._accepted, self._to_pin = visit, accepted, to_pin
        self.actions_row(self.button("Use my PIN", lambda: to_pin("")), self.speak_button)
        self.add(widgets.row(self.slow, self.button("Cancel", desk.home, "quiet"), centred=True))
        self._mismatch = self.add(widgets.label(role="notice", name="Device mismatch"))
        self._mismatch.hide()

    def entered(self) -> None:
        self.run(lambda: self._visit.voice_route(self.desk.equipment), self._routed, busy=False)

    def decided(self, decision: Decision) -> None:
        words, visit = wording.explain(decision), self._visit
        if decision.outcome is Outcome.ACCEPTED:
            self._accepted(f"{words}\n{self._mismatch.text()}".strip())
        elif decision.outcome is Outcome.USE_PIN:
            self._to_pin(words)
        elif decision.outcome is Outcome.REJECTED and visit.lead_with_pin:
            self._to_pin(f"{words} {wording.A_COLD}")
        elif closed := visit.closed_to_voice():
            self._to_pin(f"{words} {wording.CAUSES[closed]}")
        else:
            self.tell(words, "bad" if decision.outcome is Outcome.REJECTED else "notice")

    def _routed(self, route: VoiceRoute | Decision) -> None:
        if isinstance(route, Decision):
            self._to_pin(wording.explain(route))
        elif route.device_mismatch:
            self._mismatch.setText(wording.DEVICE_MISMATCH)
            self._mismatch.show()
