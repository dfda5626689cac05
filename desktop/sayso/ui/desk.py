"""What the journeys share."""

from collections.abc import Callable
from dataclasses import dataclass

from sayso.audio.microphone import Microphones
from sayso.station.listening import Equipment
from sayso.station.station import Station
from sayso.ui.jobs import Jobs
from sayso.ui.model_loader import ModelLoader
from sayso.ui.screen import Screen


@dataclass(frozen=True, slots=True)
class Desk:
    station: Station
    microphones: Microphones
    models: ModelLoader
    jobs: Jobs
    show: Callable[[Screen], None]
    home: Callable[[], None]

    @property
    def equipment(self) -> Equipment:
        return Equipment(self.microphones, self.models.ear)
