import os
import subprocess
import sys
import threading
import time

import numpy as np
import pytest

from sayso.audio.guide import Guide
from sayso.audio.microphone import MicrophoneFault, Trouble, find
from sayso.audio.recording import Recording
from support import speech
from support.commands import until


def loudest(portaudio, microphone, seconds, meanwhile=lambda: None):
    blocks = []
    with portaudio.open(microphone) as stream:
        while not len(stream.read()):
            pass
        meanwhile()
        while sum(map(len, blocks)) < seconds * microphone.rate:
            blocks.append(stream.read())
    return np.abs(np.concatenate(blocks)).max()


def source(portaudio, name):
    return next(one for one in portaudio.present() if one.source == name)


def test_without_asoundrc_the_servers_own_sources_are_offered_and_no_alias(pulse, tmp_path):
    program = (
        "from sayso.audio.portaudio import PortAudio\n"
        "audio = PortAudio()\n"
        "present = audio.present()\n"
        "with audio.open(present[1]) as stream:\n"
        "    while not len(stream.read()): pass\n"
        "print(*(one.name for one in present))"
    )
    environment = os.environ | {"HOME": str(tmp_path)}
    output = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert output.split() == ["mic", "second"]


def test_twins_are_told_apart_by_which_one_hears_a_tap(pulse, portaudio):
    modules = [pulse.plug_in(name, "Twin") for name in ("left", "right")]
    left, right = source(portaudio, "left"), source(portaudio, "right")
    assert left.name == right.name

    def tap():
        pulse.play("right", speech.owner("12"))

    assert loudest(portaudio, right, 1.5, tap) > 0.1
    assert loudest(portaudio, left, 1.5, tap) == 0
    pulse.unplug(modules[1])
    assert find(right, portaudio.present()) is None
    pulse.unplug(modules[0])


def test_an_unplugged_source_ends_the_take_instead_of_moving_to_another(pulse, portaudio):
    module = pulse.plug_in("loose")
    with pytest.raises(MicrophoneFault) as raised:
        loudest(portaudio, source(portaudio, "loose"), 2, lambda: pulse.unplug(module))
    assert raised.value.trouble is Trouble.STOPPED


def test_a_microphone_that_has_been_idle_opens_every_time(pulse, portaudio):
    """An idle source renders two seconds ahead, which must not be taken for a dead one."""
    pulse.plug_in("idle")
    microphone = source(portaudio, "idle")
    for idle_seconds in (0, 0.1, 0.3):
        time.sleep(idle_seconds)
        assert loudest(portaudio, microphone, 0.2) == 0


def test_the_guide_is_heard_in_the_room(pulse, portaudio, ear, monkeypatch):
    monkeypatch.setenv("PULSE_SINK", "mic_room")
    microphone = next(one for one in portaudio.present() if one.name == "kiosk_mic")
    recording, said = Recording(microphone.rate), threading.Event()
    with portaudio.open(microphone) as stream:
        while not recording.seconds:
            recording.add(stream.read())
        Guide(portaudio.sound).read("47205819", "en", said)
        recording.add(stream.read())
    assert ear.hear(recording.take(), "47205819").finished


def test_a_source_of_its_own_is_trusted_until_its_stream_is_moved(pulse, portaudio):
    """A sine source stands in for a sound card, since no monitor is behind it."""
    modules = [pulse.plug_in_card(name) for name in ("card", "other_card")]
    with portaudio.open(source(portaudio, "card")) as stream:
        blocks = []
        while sum(map(len, blocks)) < 1.5 * 48_000:
            blocks.append(stream.read())
        assert not stream.bypassed
        pulse.move_streams_to("other_card")
        until(lambda: stream.read() is not None and stream.bypassed)
    for module in modules:
        pulse.unplug(module)
