"""The attack drill: a tester enrolls on a scratch station in memory, and then attacks it."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from sayso.faults import Fault
from sayso.identity.consent import Purpose
from sayso.identity.factors import random_digits
from sayso.identity.outcomes import Decision
from sayso.lab.scratch import new_passphrase
from sayso.station import arrival
from sayso.station.console import Console, operators
from sayso.station.listening import Controls, Equipment
from sayso.station.operating import disputes
from sayso.station.station import Station
from sayso.voice.liveness.signs import Layer

NOTICE = (
    "You will say three sets of digits, and then try to pass with a recording. A voiceprint and "
    "fingerprints are made from them, in memory, and are gone when you leave the drill. No "
    "recording is kept, and nobody is admitted."
)
# Of the real station's policy. Its commands, above all, are left behind.
_COPIED = {"false_match_target", "costs"}


@dataclass(frozen=True, slots=True)
class Trial:
    decision: Decision
    checks: dict[str, str]  # what each made of the take, whatever the others said


class Drill:
    """It has the real station's microphones, threshold and decision, and none of its people."""

    def __init__(self, real: Console, signature: str) -> None:
        self._folder, source = tempfile.TemporaryDirectory(prefix="sayso-"), real.station
        station = self._station = Station.create(
            Path(self._folder.name),
            "Drill",
            "Drill",
            new_passphrase(),
            scratch=True,
            in_memory=True,
        )
        self._console = Console(station, operators(station)[0])
        station.matcher = source.matcher
        for device in source.store.devices.where():
            station.store.devices.put(device)
        station.change_site(device_id=source.site.device_id)
        copied = source.policy.model_dump(include=_COPIED)
        # The tester is trusted to enroll honestly, and each try is judged alone.
        self._console.change_policy(**copied, second_prompt=False, relaxed=list(Layer))
        self.enrolling = self._console.enroll("Tester")
        self.enrolling.sign(signature, [Purpose.LAB])
        self.last: Trial | None = None
        self._badge = ""
        real.log("drill.begun")

    def speak(self, equipment: Equipment, controls: Controls) -> Decision:
        """A take of the enrollment, until it has enough; and from then on, a try."""
        if self._badge:
            return self._try(equipment, controls)
        result = self.enrolling.speak(equipment, controls)
        if self.enrolling.has_voice:
            self._badge = self.enrolling.finish_new(random_digits(20)).badge
            self._console.change_policy(relaxed=[])
        return result

    def close(self) -> None:
        self._station.close()
        self._folder.cleanup()

    def _try(self, equipment: Equipment, controls: Controls) -> Decision:
        station, person = self._station, self.enrolling.person
        station.change_person(person.id, voice_failures=0, slow_pace=person.slow_pace)
        visit = arrival.with_badge(station, self._badge)
        if isinstance(visit, Decision):
            raise Fault("The drill's own badge was refused.")
        result = visit.speak(equipment, controls)
        decided = station.store.audit.events(kind="voice.decided")[-1]
        details, checks = decided.details, {}
        if details.get("prompt"):
            checks["digits"] = {"said": "Said", "unclear": "Unclear", "other": "Others"}[
                details["prompt"]
            ]
        if (llr := details.get("llr")) is not None:
            verdict = "Matches" if llr >= details["min_llr"] else "Does not match"
            checks["voice"] = f"{verdict}: LLR {llr:.1f} against {details['min_llr']:.1f}"
        self.last = Trial(
            result, checks | disputes.inputs(self._console, decided).get("liveness", {})
        )
        return result
