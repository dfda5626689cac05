"""Which registered microphone is in use, and whether it still sounds as it did."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sayso.audio.microphone import Microphone, MicrophoneFault, Microphones, Trouble, find
from sayso.audio.quality import NARROWBAND_HZ, Quality
from sayso.faults import Fault
from sayso.identity.records import Device
from sayso.station.station import Station

_NOISE_DRIFT_DB = 20
_RECENT_TAKES = 20
_OFTEN = 8  # of the recent takes: one visitor's retries alone do not reach it


@dataclass(frozen=True, slots=True)
class Input:
    """A registered microphone that is plugged in now."""

    device: Device
    microphone: Microphone


def current_input(station: Station, microphones: Microphones) -> Input:
    if not microphones.live and not station.store.scratch:
        raise Fault("Recordings are played only to a scratch station. They can admit nobody.")
    present, preferred = microphones.present(), station.site.device_id
    for device in sorted(station.store.devices.where(), key=lambda one: one.id != preferred):
        if microphone := find(device.microphone, present):
            return Input(device, microphone)
    raise MicrophoneFault(Trouble.UNREGISTERED if present else Trouble.ABSENT)


def registered_as(
    microphone: Microphone, present: Sequence[Microphone], devices: Sequence[Device]
) -> Device | None:
    if present.count(microphone) > 1:
        return None
    alike = [one for one in present if present.count(one) == 1]
    return next((one for one in devices if find(one.microphone, alike) == microphone), None)


def note_take(station: Station, device_id: str | None, *, heard: bool) -> None:
    with station.store.writing():
        if device := station.store.devices.find(id=device_id):
            recent = (*device.recent, heard)[-_RECENT_TAKES:]
            station.store.devices.put(replace(device, recent=recent))


def fails_often(device: Device) -> bool:
    return device.recent.count(False) >= _OFTEN


def note_drift(station: Station, device_id: str, quality: Quality) -> tuple[str, ...]:
    """Noise suppression and Bluetooth modes change the sound under an unchanged name."""
    with station.store.writing():
        device = station.store.devices.get(device_id)
        was_narrow = device.bandwidth_hz < NARROWBAND_HZ
        noise_change_db = quality.noise_dbfs - device.noise_floor_dbfs
        signs = {
            "narrower": quality.narrowband and not was_narrow,
            "wider": was_narrow and not quality.narrowband,
            "quieter": noise_change_db < -_NOISE_DRIFT_DB,
            "noisier": noise_change_db > _NOISE_DRIFT_DB,
        }
        drift = tuple(sign for sign, seen in signs.items() if seen)
        if drift != device.drift:
            station.store.devices.put(replace(device, drift=drift))
            station.log("device.drift", device=device.id, drift=drift)
    return drift
