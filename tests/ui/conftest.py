import pytest
from PySide6.QtWidgets import QFileDialog

from support.edges import Room


@pytest.fixture
def room():
    """Five times as fast as life, which leaves the window time to answer a prompt."""
    return Room("Desk microphone", "Headset", seconds_a_block=0.01)


@pytest.fixture
def window(site, open_window):
    """The window, on a station that is already set up."""
    return open_window(site.room, site.room.play, clock=site.clock)


@pytest.fixture
def kiosk(site, open_window):
    """At its smallest. `sounds` has what it played, and whether a microphone was open."""
    sounds = []

    def loudspeaker(samples, stop):
        sounds.append((samples, bool(site.room.open_now)))

    driver = open_window(
        site.room, site.room.play, kiosk=True, clock=site.clock, loudspeaker=loudspeaker
    )
    driver.window.setFixedSize(800, 480)
    driver.sounds = sounds
    return driver


@pytest.fixture
def file(tmp_path, monkeypatch):
    """Names the file that the next dialog will choose."""

    def choose(name):
        for dialog in ("getSaveFileName", "getOpenFileName"):
            monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(tmp_path / name), ""))
        return tmp_path / name

    return choose
