import shutil

import pytest

from sayso.audio.portaudio import PortAudio
from support.pulse import Pulse


@pytest.fixture(scope="session")
def server():
    """ALSA reads its settings once, so one server serves every test."""
    if not shutil.which("pulseaudio"):
        pytest.skip("these tests need PulseAudio")
    pulse = Pulse()
    pulse.plug_in("mic")
    pulse.plug_in("second")
    pulse.name_in_alsa(kiosk_mic="mic", second_mic="second")
    yield pulse
    pulse.stop()


@pytest.fixture
def pulse(server, monkeypatch):
    for name, value in server.variables.items():
        monkeypatch.setenv(name, value)
    for name in ("PULSE_SOURCE", "PIPEWIRE_NODE"):
        monkeypatch.setenv(name, "mic")
    yield server
    server.hush()


@pytest.fixture(scope="session")
def portaudio():
    return PortAudio()
