"""What an operator can do, once they have given the passphrase."""

from dataclasses import dataclass, replace
from pathlib import Path

from sayso.audio.microphone import Microphone, MicrophoneFault, Microphones, Trouble
from sayso.audio.quality import find_speech
from sayso.audio.take import Take
from sayso.disk import write_private
from sayso.identity import factors, typed
from sayso.identity.consent import Consent
from sayso.identity.outcomes import Decision, Reason
from sayso.identity.policy import Policy
from sayso.identity.records import Device, Enrollment, Operator, Person, SiteCalibration, new_id
from sayso.station import consents
from sayso.station.credentials import Credentials, issue_credentials
from sayso.station.devices import registered_as
from sayso.station.enrolling import Enrolling, IdTaken
from sayso.station.guesses import guess
from sayso.station.matcher import installed_matcher
from sayso.station.policy_file import read_policy, write_policy
from sayso.station.station import Station
from sayso.voice.backend import Calibration
from sayso.voice.flaws import Flaw, signal_flaw
from sayso.voice.site_encoder import BroughtEncoder


@dataclass(frozen=True, slots=True)
class Choice:
    """A microphone that is plugged in, and its record if it has one."""

    microphone: Microphone
    device: Device | None
    has_twin: bool


@dataclass(frozen=True, slots=True)
class Dossier:
    person: Person
    consent: Consent | None
    enrollments: list[tuple[Enrollment, Device]]


def dossier(station: Station, person_id: str) -> Dossier:
    store = station.store
    held = [(one, store.devices.get(one.device_id)) for one in store.enrollments_of(person_id)]
    return Dossier(store.people.get(person_id), store.consent_of(person_id), held)


def sign_in(station: Station, passphrase: str) -> "Console | Decision":
    def check() -> Console | None:
        for operator in station.store.operators.where():
            if factors.secret_matches(operator.passphrase_hash, typed.passphrase(passphrase)):
                return Console(station, operator)
        return None

    return guess(station, "passphrase", "", None, check, Reason.WRONG_PASSPHRASE)


def set_up(
    folder: Path, name: str, organisation: str, passphrase: str, *, scratch: bool = False
) -> "Console":
    """Make a station, with its first operator signed in."""
    station = Station.create(folder, name, organisation, passphrase, scratch=scratch)
    console = sign_in(station, passphrase)
    assert isinstance(console, Console)
    return console


class Console:
    def __init__(self, station: Station, operator: Operator) -> None:
        self.station = station
        self._store = station.store
        self._operator_id = operator.id

    def choices(self, microphones: Microphones) -> list[Choice]:
        present, devices = microphones.present(), self._store.devices.where()
        names = [one.name for one in present]
        return [
            Choice(one, registered_as(one, present, devices), names.count(one.name) > 1)
            for one in present
        ]

    def register(self, choice: Choice, level_check: Take) -> Device | Flaw:
        """Measure a microphone from the operator's own words. A known one keeps its enrollments."""
        if not level_check.samples.any():
            raise MicrophoneFault(Trouble.NO_SIGNAL)
        quality = find_speech(level_check).quality
        if flaw := signal_flaw(quality):
            return flaw
        device_id = choice.device.id if choice.device else new_id()
        measured = (round(quality.noise_dbfs, 1) + 0.0, quality.bandwidth_hz)
        device = Device(device_id, choice.microphone, self.station.now(), *measured)
        with self._store.writing():
            self._store.devices.put(device)
            self._log("device.registered", device=device.id, measured=measured)
            self.use(device)
        return device

    def use(self, device: Device) -> None:
        with self._store.writing():
            self._store.sites.put(replace(self.station.site, device_id=device.id))
            self._log("device.chosen", device=device.id)

    def enroll(self, name: str, handle: str = "") -> Enrolling:
        """Approve a new person. Without an ID of the organisation's own, they get a number."""
        station, name = self.station, typed.label(name, "the person's name")
        if handle.strip() and station.person_with(handle):
            raise IdTaken
        while not handle.strip() or station.person_with(handle):
            handle = factors.random_digits(6)
        handle = typed.label(handle, "the ID")
        person = Person(new_id(), station.handle_lookup(handle), handle, name, "", station.now())
        self._log("enrollment.approved", enrolling=person.id)
        return Enrolling(station, person, self._operator_id, is_new=True)

    def enroll_again(self, person_id: str) -> Enrolling:
        self._log("enrollment.approved", person_id)
        person = self._store.people.get(person_id)
        return Enrolling(self.station, person, self._operator_id, is_new=False)

    def people(self) -> list[Person]:
        return sorted(self._store.people.where(), key=lambda person: person.name.casefold())

    def reset_pin(self, person_id: str, pin: str) -> None:
        pin_hash = factors.hash_secret(typed.new_pin(pin))
        with self._store.writing():
            person = self._store.people.get(person_id)
            self._store.people.put(replace(person, pin_hash=pin_hash, pin_failures=0))
            self._log("pin.reset", person_id)

    def reissue(self, person_id: str) -> Credentials:
        with self._store.writing():
            self._log("credentials.replaced", person_id)
            return issue_credentials(self.station, self._store.people.get(person_id))

    def withdraw(self, person_id: str) -> None:
        consents.withdraw(self.station, person_id, by=self._operator_id)

    def destroy_expired(self) -> None:
        with self._store.writing():
            self._log("date.confirmed")
            expired = consents.past_consent(self.station)
            consents.destroy_voiceprints(self.station, expired, why="expired")

    def change_policy(self, **changes: object) -> None:
        """It starts from the file, which may have been edited since the station opened."""
        policy = Policy.model_validate(dict(read_policy(self.station.folder)) | changes)
        with self._store.writing():
            self._log("policy.set", policy=policy.model_dump(mode="json"))
            write_policy(self.station.folder, policy)
        self.station.policy = policy

    def install_calibration(self, calibration: Calibration, brought: BroughtEncoder | None) -> None:
        record = SiteCalibration(
            new_id(), self.station.now(), calibration, brought.record if brought else None
        )
        with self._store.writing():
            if brought:
                write_private(self.station.folder / brought.record.file, brought.graph)
            self._drop_calibrations()
            self._store.calibrations.put(record)
            about = {"encoder": calibration.encoder_id, "evidence": calibration.evidence}
            self._log("calibration.installed", None, **about)
        self.station.matcher = installed_matcher(self._store, self.station.folder)

    def use_shipped_calibration(self) -> None:
        with self._store.writing():
            self._drop_calibrations()
            self._log("calibration.removed")
        self.station.matcher = installed_matcher(self._store, self.station.folder)

    def _drop_calibrations(self) -> None:
        for old in self._store.calibrations.where():
            self._store.calibrations.delete(old.id)

    def _log(self, kind: str, person_id: str | None = None, **details: object) -> None:
        self.station.log(kind, person_id, operator=self._operator_id, **details)
