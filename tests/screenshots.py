"""Takes the pictures in docs/images: `./run test tests/screenshots.py`."""

import os
import re
from pathlib import Path

from support import speech
from support.edges import Room

FOLDER = Path(os.environ.get("SAYSO_SCREENSHOTS", Path(__file__).parents[1] / "docs" / "images"))
IN_THE_DOCS = re.compile("speaking|notice|badge|microphone|mismatch-dark")


def test_take_screenshots(open_window, qtbot):
    room = Room("Built-in microphone", "USB headset", seconds_a_block=0.03)
    window = open_window(room, room.play)
    window.window.resize(1000, 760)
    FOLDER.mkdir(parents=True, exist_ok=True)

    def shoot(name):
        qtbot.wait(50)
        if IN_THE_DOCS.fullmatch(name) or "SAYSO_SCREENSHOTS" in os.environ:
            assert window.window.grab().save(str(FOLDER / f"{name}.png"))

    window.on_screen = shoot
    window.name_station()
    window.register_microphone("Built-in", speech.enrollee)
    shoot("operator")
    window.press("Enroll a person")
    window.give_consent("Example Person", "1042")
    window.give_takes(speech.enrollee)
    badge, _ = window.collect_credentials()
    window.press("Add an authenticator app")
    shoot("authenticator")
    window.press("Skip")
    shoot("enrolled")
    window.press("Finish")
    shoot("start")
    window.scan(badge)
    window.press("Press to speak")
    room.play(speech.owner(window.prompt()))
    meter = window.find("Microphone level")
    window.wait(lambda: sum(height > 0.3 for height in meter.heights) > 28)
    shoot("speaking")
    window.see("Welcome")
    shoot("accepted")
    window.press("Finish")
    window.press("Dark")
    window.sign_in()
    window.press("Policy")
    shoot("policy-dark")
    window.press("Back")
    window.press("People")
    window.see("1 person")
    shoot("people-dark")
    window.press("Open")
    shoot("person-dark")
    window.press("Back")
    window.press("Back")
    window.press("Microphones")
    window.on_screen = lambda name: shoot(f"{name}-dark")
    window.register_microphone("USB", speech.enrollee)
    window.press("Sign out")
    window.scan(badge)
    window.see("not the microphone")
    shoot("mismatch-dark")
    window.speak_clearly(speech.stranger)
    shoot("refused-dark")
    window.speak_clearly(speech.stranger)
    window.see("A cold")
    shoot("pin-dark")
