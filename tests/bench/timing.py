"""How long people wait: `./run test -s tests/bench/timing.py`."""

import subprocess
import sys
import time

import numpy as np
from PySide6.QtWidgets import QSlider
from sayso.identity.policy import Policy
from sayso.lab.devices.session import Session
from sayso.station.matcher import Matcher
from sayso.ui.device_lab.app import LabApplication
from sayso.ui.qt import qt_application
from sayso.voice.backend import shipped_backend
from support import speech
from support.driver import Driver
from support.edges import Room
from support.speech import CORPUS, real_person

LAUNCH = (
    "import os, pathlib\n"
    "from sayso.audio.portaudio import PortAudio\n"
    "from sayso.ui.app import Application, qt_application\n"
    "qt = qt_application()\n"
    "application = Application(pathlib.Path(os.environ['SAYSO_STATION']), None, PortAudio())\n"
    "application.window.show()\n"
    "qt.processEvents()\n"
    "os._exit(0)"
)


class TimedRoom(Room):
    """It keeps real time, and notes when it last carried a voice."""

    def read(self):
        block = super().read()
        if np.abs(block).max() > 0.02:
            self.last_voice_at = time.perf_counter()
        return block


def show(what, seconds):
    print(f"\n{what}: {np.median(seconds):.2f} s", end="")


def test_time_the_window(site, open_window):
    badge = site.enroll(real_person("jackson", range(5))).badge
    room = TimedRoom("Desk microphone", seconds_a_block=0.05)
    window, waits = open_window(room, room.play, clock=site.clock), []
    owner = real_person("jackson", range(5, 10))
    for _ in range(7):
        window.scan(badge)
        window.speak_clearly(owner)
        window.see("Welcome")
        waits.append(time.perf_counter() - room.last_voice_at)
        window.press("Finish")
    show("last digit to verdict", waits)


def test_time_the_commands(ear):
    files = sorted((CORPUS / "background").glob("*.flac"))
    commands = {
        "launch to window": ["-c", LAUNCH],
        "--help": ["-m", "sayso", "--help"],
        "embed one file": ["-m", "sayso", "embed", files[0]],
        f"embed {len(files)} files": ["-m", "sayso", "embed", *files],
        "demo": ["-m", "sayso", "demo", "--headless"],
        "metrics": ["-m", "sayso", "metrics", speech.SHARED / "reference" / "trials.csv"],
    }
    for name, arguments in commands.items():
        seconds = []
        for _ in range(3):
            start = time.perf_counter()
            subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
            seconds.append(time.perf_counter() - start)
        show(name, seconds)


def test_time_the_labs_sliders(ear, qtbot):
    session, person = Session(), real_person("jackson")
    qt_application()
    lab = LabApplication(session, Matcher(shipped_backend()), Policy(), None, Room(), print)
    window = Driver(qtbot, lab, None)
    window.type("Type your full name to sign", "Test Person", enter=True)
    for digits in ("04720581", "93615027", "58204736", "19638452"):
        session.add_together(session.volunteers[0], digits, {"desk": speech.take(person(digits))})
    window.wait(lambda: lab.bench.models.ear)
    window.press("Laptop")
    window.wait(lambda: window.find("Matrix").columnCount() == 2)
    window.find("Matrix").cellClicked.emit(0, 1)
    cell, waits = window.window.current, []
    for name, value in [
        (name, value) for value in range(3, 30, 3) for name in ("Noise", "Distance")
    ]:
        slider, before, start = window.find(name, QSlider), cell.trial, time.perf_counter()
        slider.setValue(value)
        while cell.trial is before:
            qtbot.wait(1)
        waits.append(time.perf_counter() - start)
    show(f"a slider to its result, at worst {max(waits):.2f} s", waits)
    lab.window.close()
