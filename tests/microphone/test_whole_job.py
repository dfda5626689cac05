"""The real window, through sounddevice and PortAudio, with real people's digits."""

import pytest

from sayso.station.console import set_up
from support import speech
from support.site import PASSPHRASE
from support.speech import needs_shared, real_person

pytestmark = [pytest.mark.liveness, needs_shared]
RELAXED = ["reuse", "injection"]  # the answers are joined digits, on a loopback


def test_enroll_accept_refuse_change_microphone_and_fall_back(
    open_window, pulse, portaudio, tmp_path
):
    console = set_up(tmp_path / "station", "Test", "Test", PASSPHRASE, scratch=True)
    console.change_policy(relaxed=RELAXED)
    console.station.close()
    source, played = "mic", []

    def play(samples):
        played.append(samples)
        pulse.hush()
        pulse.play(source, samples)

    enrollee, owner = real_person("jackson", range(5)), real_person("jackson", range(5, 10))
    window = open_window(portaudio, play)
    window.see("Relaxed checks: reuse, injection")
    window.sign_in()
    window.press("Microphones")
    window.register_microphone("kiosk_mic", enrollee)
    (device,) = window.station.store.devices.where()
    assert (device.microphone.name, device.microphone.host_api) == ("kiosk_mic", "ALSA")
    assert 3500 <= device.bandwidth_hz <= 4250  # these people were recorded at 8 kHz
    window.press("Enroll a person")
    window.give_consent("Test Person")
    window.give_takes(enrollee)
    badge, _ = window.collect_credentials()

    window.press("Try it now")
    window.speak_clearly(owner)
    window.see("Verified by your voice")
    overheard = played[-1]
    window.press("Finish")

    window.scan(badge)
    window.speak_clearly(real_person("theo"))
    window.see("did not match your enrolled voice")
    window.speak_clearly(lambda digits: overheard)
    window.see("not the digits on the screen")
    window.see("A cold")
    window.enter_pin()
    window.see("Verified by your PIN")
    window.press("Finish")

    source = "second"
    window.sign_in()
    window.press("Microphones")
    window.register_microphone("second_mic", speech.enrollee)
    window.press("Sign out")
    window.scan(badge)
    window.see("not the microphone that you enrolled on")
    window.speak_clearly(owner)
    window.see("Verified by your voice")
    audit = window.station.store.audit
    decided = [event.details for event in audit.events(kind="voice.decided")]
    assert [
        (one["reason"], one["device_mismatch"]) for one in decided if one["outcome"] != "try_again"
    ] == [
        ("voice_matched", False),
        ("no_match", False),
        ("wrong_prompt", False),
        ("voice_matched", True),
    ]
    assert audit.verify().problem is None


def test_a_real_station_enrolls_nobody_through_a_loopback(open_window, pulse, portaudio):
    window = open_window(portaudio, lambda samples: pulse.play("mic", samples))
    window.name_station("Try it on myself")
    window.register_microphone("kiosk_mic", real_person("jackson", range(5)))
    window.give_consent("Test Person")
    pulse.hush()
    window.speak_clearly(real_person("jackson", range(5, 10)))
    window.see("could not be confirmed")
    window.see("Take 1 of 3")
    assert [one.kind for one in window.station.store.alarms.where()] == ["loopback"]
