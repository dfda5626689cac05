"""A small window that verifies one person for another program, and closes."""

from pathlib import Path

from sayso.audio.portaudio import PortAudio
from sayso.faults import Fault
from sayso.identity.outcomes import Decision, Outcome, Reason
from sayso.station.admission import Request
from sayso.station.visit import Visit
from sayso.ui.app import Application
from sayso.ui.desk import Desk
from sayso.ui.journeys import visiting
from sayso.ui.qt import qt_application


def verify_in_window(
    folder: Path, models: Path | None, request: Request
) -> tuple[Visit | None, Decision] | None:
    qt, sound = qt_application(), PortAudio()
    application = Verifying(folder, models, sound, loudspeaker=sound.sound)
    desk = application.begin(request)
    qt.exec()
    # The window may have been closed while an acceptance was being committed.
    admitted = next((one for one in desk.visits if one.admission), None)
    if admitted and admitted.admission:
        by_pin = admitted.admission.factors[1] == "pin"
        return admitted, Decision(
            Outcome.ACCEPTED, Reason.RIGHT_PIN if by_pin else Reason.VOICE_MATCHED
        )
    return desk.ended


class Verifying(Application):
    _begun = False

    def begin(self, request: Request) -> Desk:
        desk = self.desk
        if desk is None:
            raise Fault("The station did not open.")
        desk.request, desk.for_program, self._begun = request, True, True
        desk.forget_visitor()
        self.window.resize(720, 520)
        visiting.verify_badge(desk)
        self.window.show()
        return desk

    def _home(self, scanned: str = "") -> None:
        if self._begun:
            self.window.close()
