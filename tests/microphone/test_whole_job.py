"""The real window, through sounddevice and PortAudio, with real people's digits."""

from support import speech
from support.speech import needs_shared, real_person


@needs_shared
def test_enroll_accept_refuse_change_microphone_and_fall_back(open_window, pulse, portaudio):
    source, played = "mic", []

    def play(samples):
        played.append(samples)
        pulse.hush()
        pulse.play(source, samples)

    enrollee, owner = real_person("jackson", range(5)), real_person("jackson", range(5, 10))
    window = open_window(portaudio, play)
    window.name_station("Try it on myself")
    window.register_microphone("kiosk_mic", enrollee)
    (device,) = window.station.store.devices.where()
    assert (device.microphone.name, device.microphone.host_api) == ("kiosk_mic", "ALSA")
    assert 3500 <= device.bandwidth_hz <= 4250  # these people were recorded at 8 kHz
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
