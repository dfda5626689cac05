"""What the lab's screens share. It has no station, so it can touch no enrollment or counter."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from sayso.audio.guide import Loudspeaker
from sayso.audio.microphone import Microphones
from sayso.faults import Fault
from sayso.identity.policy import Policy
from sayso.lab.devices.judge import Judge
from sayso.lab.devices.matrix import Matrix, matrices
from sayso.lab.devices.session import Session
from sayso.progress import Progress
from sayso.station.matcher import Matcher
from sayso.ui.model_loader import ModelLoader
from sayso.ui.screen import Screen
from sayso.ui.window import Window
from sayso.voice.ear import Ear


@dataclass
class Bench:
    window: Window
    microphones: Microphones
    loudspeaker: Loudspeaker
    models: ModelLoader
    matcher: Matcher
    policy: Policy
    leave: Callable[[], object]
    session: Session = field(default_factory=Session)
    ticked: set[str] = field(default_factory=set)  # the microphones to record on
    _judge: Judge | None = None
    _latest: tuple[object, list[Matrix]] = (None, [])
    _working: threading.Lock = field(default_factory=threading.Lock)

    @property
    def ear(self) -> Ear:
        if self.models.ear is None:
            raise Fault("The voice models are not ready yet.")
        return self.models.ear

    @property
    def judge(self) -> Judge:
        self._judge = self._judge or Judge(self.ear, self.matcher, self.policy)
        return self._judge

    def refreshed(self, progress: Progress) -> list[Matrix]:
        """Every volunteer's matrix, made again only if the session has changed."""
        session = self.session
        with self._working:
            state = (list(session.volunteers), session.takes, dict(session.conditions))
            if state != self._latest[0]:
                self._latest = (state, matrices(session, self.judge, progress))
            return self._latest[1]

    def forget(self) -> None:
        """All that has been worked out from anyone's voice."""
        self._judge, self._latest = None, (None, [])


def hold(screen: Screen) -> None:
    """A session exists nowhere else, so neither a badge nor a pause ends it, but at a kiosk."""
    screen.ignores_scans, screen.idle_seconds, screen.kiosk_idle_seconds = True, None, 600


class LabScreen(Screen):
    widest = 1500

    def __init__(self, bench: Bench, title: str, lead: str = "") -> None:
        super().__init__(bench.window.jobs, title, lead)
        self.bench = bench
        hold(self)
