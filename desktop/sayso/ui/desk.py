"""What the journeys share: the station, its equipment, and the choices of whoever is there."""

from collections.abc import Callable

from sayso.audio.guide import Guide, Tone
from sayso.audio.microphone import Microphones
from sayso.identity.outcomes import Decision, Outcome
from sayso.identity.records import Person
from sayso.station.admission import Request
from sayso.station.listening import Equipment
from sayso.station.station import Station
from sayso.station.visit import Visit
from sayso.ui import language
from sayso.ui.model_loader import ModelLoader
from sayso.ui.window import Window
from sayso.words import Language


class Desk:
    def __init__(
        self,
        station: Station,
        microphones: Microphones,
        guide: Guide,
        models: ModelLoader,
        window: Window,
        home: Callable[[], None],
    ) -> None:
        self.station, self.microphones, self.guide, self.models = (
            station,
            microphones,
            guide,
            models,
        )
        self.window, self.home = window, home
        self.jobs, self.show, self.is_kiosk = window.jobs, window.show_screen, window.is_kiosk
        self.request = Request()
        self.for_program = False  # another program is waiting for the outcome
        self.ended: tuple[Visit | None, Decision] | None = None  # the latest outcome
        self.visits: list[Visit] = []  # kept only for such a program
        self.spoken = False
        self._language_chosen = False

    @property
    def equipment(self) -> Equipment:
        return Equipment(self.microphones, self.models.ear)

    def forget_visitor(self) -> None:
        languages = self.window.header.languages = self.station.policy.languages
        self.spoken = self._language_chosen = False
        language.switch(languages[0])
        self.window.forget_visitor()

    def choose_language(self, chosen: Language) -> None:
        self._language_chosen = True
        language.switch(chosen)
        if (screen := self.window.current) and screen.again:
            screen.again()

    def greet(self, person: Person) -> None:
        self.spoken |= person.spoken
        if not self._language_chosen and person.language in self.station.policy.languages:
            language.switch(person.language or "en")

    def toggle_sound(self) -> None:
        self.spoken = not self.spoken
        self.sound(Tone.START)

    def sound(self, tone: Tone) -> None:
        if self.spoken:
            self.jobs.start(lambda: self.guide.tone(tone), lambda _: None, lambda _: None)

    def decided(self, visit: Visit | None, decision: Decision) -> None:
        """Mark an outcome, for the ear and for a waiting program."""
        if decision.outcome not in (Outcome.TRY_AGAIN, Outcome.USE_PIN) or not visit:
            self.ended = (visit, decision)
            self.sound(Tone.ACCEPTED if decision.outcome is Outcome.ACCEPTED else Tone.REFUSED)
