"""The whole story on a scratch station, told by the code that a kiosk runs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from sayso.audio.channels import through_microphone
from sayso.audio.playback import Playback
from sayso.audio.sound import RATE, Floats
from sayso.audio.synthetic import say
from sayso.audio.take import Take
from sayso.faults import Fault
from sayso.identity.outcomes import Decision, Outcome, Reason
from sayso.identity.policy import OnMismatch
from sayso.identity.records import Device
from sayso.station import arrival
from sayso.station.console import Console
from sayso.station.credentials import Credentials
from sayso.station.listening import Controls, Equipment
from sayso.station.visit import Visit
from sayso.voice.ear import Ear
from sayso.voice.liveness.signs import Layer

# The answers are a synthesiser's digits, joined and reused. A kept station may be on a loopback.
_RELAXED = (Layer.PLAYBACK, Layer.REUSE, Layer.SYNTHESIS, Layer.VOCODER, Layer.INJECTION)
DISCLAIMER = (
    "The voices are synthetic, made with Piper. This shows the rules, and not the accuracy. "
    f"For all steps but one, these checks are relaxed: {', '.join(_RELAXED)}."
)
STEPS = 10
_OWNER, _IMPOSTOR = "ljspeech", "john"
_PIN = "582047"
_MOST_TRIES = 4

Speaker = Callable[[str], Floats]


@dataclass(frozen=True, slots=True)
class Step:
    step: str
    story: str
    outcome: str
    reason: str
    as_expected: bool


def run_demo(console: Console, ear: Ear) -> Iterator[Step]:
    demo, station = _Demo(console, ear), console.station
    console.change_policy(relaxed=_RELAXED)
    demo.register(0, _owner)
    credentials = demo.enroll()
    person_id = credentials.person.id
    enrolled = bool(station.store.enrollments_of(person_id))
    story = "The first voice consents, and enrolls with three takes."
    yield Step("enroll", story, "enrolled" if enrolled else "not_enrolled", "", enrolled)

    def visit() -> Visit:
        arrived = arrival.with_badge(station, credentials.badge)
        if isinstance(arrived, Decision):
            raise Fault("The demo's own badge was refused.")
        return arrived

    story = "It shows its badge, and says fresh digits."
    yield _step("verify", story, demo.answer(visit(), _owner), Reason.VOICE_MATCHED)
    overheard = demo.last_played
    story = "Another voice has the badge, and says the right digits."
    result = demo.answer(visit(), lambda digits: say(_IMPOSTOR, digits))
    yield _step("impostor", story, result, Reason.NO_MATCH)
    story = "A recording of the first voice's earlier answer is played."
    result = demo.answer(visit(), lambda digits: overheard)
    yield _step("old_recording", story, result, Reason.WRONG_PROMPT)
    # Its digits have been heard before, too, but this step is about how they were made.
    console.change_policy(relaxed=set(_RELAXED) - {Layer.SYNTHESIS, Layer.VOCODER})
    story = (
        "With the checks for synthesis on, the first voice is refused as the machine that it is."
    )
    yield _step("synthetic_voice", story, demo.answer(visit(), _owner), Reason.SUSPECT)
    console.change_policy(relaxed=_RELAXED)

    demo.register(1, _on_headset)
    story = "On another microphone, the voice is scored and the mismatch recorded."
    result = demo.answer(visit(), _on_headset)
    recorded = station.store.audit.events(kind="voice.decided")[-1].details["device_mismatch"]
    yield _step("device_mismatch", story, result, Reason.VOICE_MATCHED, recorded)
    last_visit = visit()
    console.change_policy(on_device_mismatch=OnMismatch.PIN)
    story = "Under a stricter policy, that microphone leads to the PIN."
    result = demo.answer(last_visit, _on_headset)
    yield _step("mismatch_policy", story, result, Reason.DEVICE_MISMATCH)
    console.change_policy(on_device_mismatch=OnMismatch.SCORE)
    yield _step("pin", "The PIN lets its owner in.", last_visit.enter_pin(_PIN), Reason.RIGHT_PIN)

    leaving = visit()
    leaving.open_my_data(_PIN)
    if leaving.my_data:
        leaving.my_data.withdraw()
    gone = not station.store.voiceprints.count()
    story = "Consent is withdrawn, and the voiceprint destroyed."
    yield Step("withdraw", story, "withdrawn" if gone else "still_held", "", gone)
    story = "From now on the microphone stays shut."
    yield _step("after_withdrawal", story, demo.answer(visit(), _owner), Reason.NO_CONSENT)


def _step(name: str, story: str, result: Decision, expected: Reason, also: bool = True) -> Step:
    return Step(name, story, result.outcome, result.reason, result.reason is expected and also)


def _owner(digits: str) -> Floats:
    return say(_OWNER, digits, rendition=1)


def _on_headset(digits: str) -> Floats:
    return through_microphone(_owner(digits), np.random.default_rng(1))


class _Demo:
    def __init__(self, console: Console, ear: Ear) -> None:
        self._console = console
        self._room = Playback("Simulated desk microphone", "Simulated headset")
        self._equipment = Equipment(self._room, ear)
        self.last_played = np.empty(0, np.float32)

    def register(self, index: int, speaker: Speaker) -> None:
        choice = self._console.choices(self._room)[index]
        words = speaker("0123456789")
        self._room.play(words)
        heard = np.concatenate([self._room.read() for _ in range(20 * len(words) // RATE)])
        if not isinstance(self._console.register(choice, Take.from_channels(heard, RATE)), Device):
            raise Fault("The demo's simulated microphone could not be registered.")

    def enroll(self) -> Credentials:
        enrolling = self._console.enroll("Synthetic voice")
        enrolling.sign("Synthetic voice")
        controls = self._controls(lambda digits: say(_OWNER, digits))
        for _ in range(enrolling.takes_needed + _MOST_TRIES):
            if not enrolling.has_voice:
                enrolling.speak(self._equipment, controls)
        return enrolling.finish_new(_PIN)

    def answer(self, visit: Visit, speaker: Speaker) -> Decision:
        """Like a person, it tries again when it is asked to."""
        for _ in range(_MOST_TRIES):
            result = visit.speak(self._equipment, self._controls(speaker))
            if result.outcome is not Outcome.TRY_AGAIN:
                break
        return result

    def _controls(self, speaker: Speaker) -> Controls:
        def respond(digits: str) -> None:
            self.last_played = speaker(digits)
            self._room.play(self.last_played)

        return Controls(respond)
