import re

import numpy as np
import pyotp
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QFileDialog

from sayso.identity.consent import Purpose
from support import speech
from support.pictures import scanned
from support.site import PASSPHRASE


def test_try_it_on_myself_needs_no_scanner_printer_or_phone(open_window, room):
    window = open_window(room, room.play)
    window.name_station("Try it on myself")
    window.register_microphone("Desk", speech.enrollee)
    window.give_consent("Test Person")
    window.give_takes(speech.enrollee)
    window.collect_credentials()
    window.press("Try it now")
    window.speak_clearly(speech.owner)
    window.see("Welcome, Test Person")
    (consent,) = window.station.store.consents.where()
    assert consent.purposes == {Purpose.VERIFY}


def test_a_weak_or_mistyped_passphrase_makes_no_station(open_window, room, tmp_path):
    window = open_window(room, room.play)
    window.press("Try it on myself")
    for first, again, hint in (
        ("short", "short", "12 characters"),
        (PASSPHRASE, "x", "not the same"),
    ):
        window.type("Operator's passphrase", first)
        window.type("Passphrase again", again, enter=True)
        window.see(hint)
    assert not (tmp_path / "station").exists()


def test_enrolling_needs_the_operator(window):
    window.press("Enroll a person")
    window.type("Operator's passphrase", "a wrong guess", enter=True)
    window.see("not the operator's passphrase")
    assert not window.has("Full name")


def test_declining_never_opens_the_microphone_and_gives_all_the_rest(
    window, site, tmp_path, monkeypatch
):
    window.sign_in("Enroll a person")
    window.type("Full name", "Test Person")
    window.type("ID", "AB12", enter=True)
    notice = window.find("Notice").toPlainText()
    assert all(part in notice for part in ("Example Ltd", "What it is for", "How long", "withdraw"))
    window.press("Use a PIN instead")
    window.type("New PIN", "123456")
    window.type("PIN again", "123456", enter=True)
    window.see("anyone would guess")
    window.type("New PIN", "582047")
    window.type("PIN again", "582047", enter=True)

    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "b.png"), ""))
    window.press("Save")
    window.see("Saved as")
    (badge,) = scanned(QImage(tmp_path / "b.png"))
    window.press("Copy the code")
    assert QGuiApplication.clipboard().text().replace(" ", "") == badge
    window.press("Continue")
    window.press("Add an authenticator app")
    app = pyotp.parse_uri(scanned(window.find("Authenticator QR code").pixmap().toImage())[0])
    window.type("Six-digit code", app.at(site.clock()), enter=True)
    window.see("Your app has been added")
    window.press("Continue")
    window.press("Finish")

    window.scan(badge)
    window.enter_pin()
    window.press("Finish")
    site.clock.advance(minutes=1)
    window.press("Authenticator app")
    window.type("Your ID", "ab12")
    window.type("Six-digit code", app.at(site.clock()), enter=True)
    window.enter_pin()
    window.see("Verified by your PIN")
    assert site.room.times_opened == 0


def test_a_failed_take_gets_a_hint_and_the_pin_is_still_one_press_away(window):
    window.sign_in("Enroll a person")
    window.give_consent("Test Person")
    window.speak(lambda digits: np.clip(12 * speech.enrollee(digits), -1, 1))
    window.see("too loud")
    window.see("Take 1 of 3")
    window.press("Use my PIN")
    badge, codes = window.collect_credentials()
    assert re.fullmatch(r"(\d{4} ){5}\d{4}", badge)
    assert len(set(codes)) == 8
