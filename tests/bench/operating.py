"""How long an operator waits: `./run test -s tests/bench/operating.py`."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from support import speech
from support.edges import Room
from support.site import PASSPHRASE, PIN

from sayso.station.station import utc_now


@pytest.fixture
def clock():
    return utc_now


@pytest.fixture(autouse=True)
def quick_hashes():
    """Here they have their real cost."""


@contextmanager
def timed(what):
    start = time.perf_counter()
    yield
    print(f"\n{what}: {time.perf_counter() - start:.2f} s", end="")


@pytest.mark.parametrize("count", [200, 2000])
def test_time_the_console(site, open_window, tmp_path, count):
    badge = site.enroll(handle="first").badge
    rows = "".join(f"Person {number},{number}\n" for number in range(count))
    (tmp_path / "people.csv").write_text(f"name,id\n{rows}")
    environment = os.environ | {
        "SAYSO_STATION": str(site.station.folder),
        "SAYSO_PASSPHRASE": PASSPHRASE,
    }
    with site.store.writing():
        for _ in range(50 * count):
            site.station.log("badge.checked", right=False)
    for command in (
        "people import people.csv --apply",
        "people invite --sheet invitations.pdf",
        "verify",
        "history --csv history.csv",
        "backup create backup.sayso",
        "keys rotate",
        "backup restore backup.sayso",
        "people erase 7 --yes",
        "audit verify",
    ):
        with timed(f"{count} people: {command}"):
            subprocess.run(
                [sys.executable, "-m", "sayso", *command.split()],
                input=f"{badge}\n{PIN}\n".encode(),
                cwd=tmp_path,
                env=environment,
                check=True,
                capture_output=True,
            )
    window = open_window(site.room, site.room.play)
    window.sign_in()
    for page in ("People", "History", "Needs attention", "Enrollments"):
        window.find(page)
        with timed(f"{count} people: the page {page}"):
            window.press(page)
            window.wait(lambda: window.window.current.count.text())
        window.press("Back")


def test_time_a_self_enrollment(site, open_window):
    """Speech takes its real time. Reading, deciding and typing take none."""
    room = Room("Desk microphone", seconds_a_block=0.05)
    kiosk, invitation = open_window(room, room.play, kiosk=True), site.invite()
    kiosk.wait(lambda: kiosk.application.desk.models.ear)
    with timed("from the invitation's scan to the last screen"):
        kiosk.scan(invitation)
        kiosk.press("I agree")
        kiosk.give_takes(speech.real_person("jackson"))
        kiosk.collect_credentials()
