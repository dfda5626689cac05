import pytest

from support.edges import Room


@pytest.fixture
def room():
    """Five times as fast as life, which leaves the window time to answer a prompt."""
    return Room("Desk microphone", "Headset", seconds_a_block=0.01)


@pytest.fixture
def window(site, open_window):
    """The window, on a station that is already set up."""
    return open_window(site.room, site.room.play, clock=site.clock)
