"""The desktop application: opens or sets up a station, and rests on its first screen."""

from functools import partial
from pathlib import Path

from sayso.audio.microphone import Microphones
from sayso.audio.portaudio import PortAudio
from sayso.faults import Fault
from sayso.station import consents
from sayso.station.console import Console
from sayso.station.station import Clock, NoStation, Station, utc_now
from sayso.ui import handout
from sayso.ui.desk import Desk
from sayso.ui.journeys import enrolling, operating
from sayso.ui.journeys.start import show_start
from sayso.ui.model_loader import ModelLoader
from sayso.ui.qt import qt_application
from sayso.ui.screens.new_station import NewStationScreen
from sayso.ui.screens.outcome import OutcomeScreen
from sayso.ui.screens.welcome import WelcomeScreen
from sayso.ui.window import Window


def run_application(folder: Path, models: Path | None) -> int:
    qt = qt_application()
    application = Application(folder, models, PortAudio())
    application.window.show()
    return qt.exec()


class Application:
    def __init__(
        self, folder: Path, models: Path | None, microphones: Microphones, clock: Clock = utc_now
    ) -> None:
        self.window = Window()
        self.desk: Desk | None = None
        self._folder, self._microphones, self._clock = folder, microphones, clock
        self._models = ModelLoader(self.window, models)
        self.window.idled.connect(lambda: self._home())
        self.window.scanned.connect(lambda code: self.desk and show_start(self.desk, code))
        self.window.closing.connect(lambda: self._close())
        self._open()
        self._models.start()

    def _open(self) -> None:
        try:
            self._adopt(Station.open(self._folder, self._clock))
        except NoStation:
            pass
        except Fault as fault:
            title, again = "The station did not open", ("Try again", self._open)
            screen = OutcomeScreen(self.window.jobs, title, str(fault), again, good=False)
            screen.idle_seconds = None
            self.window.show_screen(screen)
            return
        self._home()

    def _adopt(self, station: Station) -> Desk:
        window, site = self.window, station.site
        consents.clear_scratch(station)
        window.place.setText(f"{site.name}  ·  {site.organisation}")
        if station.store.scratch:
            words = "Scratch station: it admits nobody, and keeps no voiceprint once it is closed."
            window.scratch_banner.say(words)
        self.desk = Desk(
            station, self._microphones, self._models, window.jobs, window.show_screen, self._home
        )
        return self.desk

    def _home(self) -> None:
        if self.desk:
            show_start(self.desk)
        else:
            choices = (partial(self._set_up, trial=trial) for trial in (True, False))
            self.window.show_screen(WelcomeScreen(self.window.jobs, *choices))

    def _set_up(self, *, trial: bool) -> None:
        def created(console: Console) -> None:
            desk = self._adopt(console.station)
            onward = partial(enrolling.enroll if trial else operating.menu, desk, console)
            operating.choose_microphone(desk, console, onward, "Continue without a microphone")

        jobs = self.window.jobs
        self.window.show_screen(NewStationScreen(jobs, self._folder, created, self._home, trial))

    def _close(self) -> None:
        self._models.stop()
        handout.forget_copied()
        self.window.jobs.finish()
        if desk := self.desk:
            self.desk = None
            consents.clear_scratch(desk.station)
            desk.station.close()
