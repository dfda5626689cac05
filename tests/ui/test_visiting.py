import re
import threading

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from sayso.audio.microphone import MicrophoneFault, Trouble
from sayso.identity.outcomes import Reason
from sayso.ui import wording
from sayso.ui.screens.pin import PinScreen
from sayso.voice.flaws import Flaw
from sayso.weights import download
from support import speech


@pytest.fixture
def credentials(site):
    made = site.enroll(handle="AB12")
    site.room.times_opened = 0
    return made


def test_nothing_listens_until_the_press_and_no_score_is_shown(window, site, credentials):
    window.scan(credentials.badge)
    window.find("Press to speak")
    assert site.room.times_opened == 0
    window.speak_clearly(speech.stranger)
    window.see("did not match")
    assert not re.search(r"\d", window.text())
    window.speak_clearly(speech.stranger)
    window.see("A cold")
    window.press("Use my voice")
    window.speak_clearly(speech.owner)
    window.see("Verified by your voice")


def test_the_pin_is_one_press_away_during_a_take_and_that_closes_the_microphone(
    window, site, credentials
):
    window.scan(credentials.badge)
    window.press("Press to speak")
    window.prompt()
    window.press("Use my PIN")
    window.wait(lambda: site.room.open_now == 0)
    window.enter_pin()
    window.see("Verified by your PIN")


def test_the_window_stays_live_while_the_sound_system_hangs(window, site, credentials, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(site.room, "present", lambda: released.wait() and [])
    window.scan(credentials.badge)
    window.press("Press to speak")
    window.press("Use my PIN")
    window.enter_pin()
    window.see("Verified by your PIN")
    released.set()


def test_a_dead_microphone_leads_to_the_pin_with_the_cause(window, site, credentials):
    site.room.fault = MicrophoneFault(Trouble.STOPPED)
    window.scan(credentials.badge)
    window.press("Press to speak")
    window.see("stopped sending sound")
    assert window.has("PIN")


def test_without_models_the_message_names_the_way_out_and_the_pin_works(
    site, credentials, open_window, tmp_path, monkeypatch
):
    def unreachable(*_, **__):
        raise ConnectionError

    monkeypatch.setenv("SAYSO_CACHE", str(tmp_path / "empty"))
    monkeypatch.setattr(download.pooch, "retrieve", unreachable)
    window = open_window(site.room, site.room.play, models=None, clock=site.clock)
    for words in ("campplus_cn_en_common.pt", "modelscope.cn", "--models"):
        window.see(words)
    window.scan(credentials.badge)
    window.enter_pin()
    window.see("Verified by your PIN")


def test_a_lost_badge_a_locked_pin_and_the_operators_reset(window, site):
    credentials = site.enroll_without_voice(handle="AB12")
    site.station.count_failure(credentials.person.id, pin=8)
    window.press("I lost my badge")
    window.type("Your ID", "AB12")
    window.type("Recovery code", credentials.recovery_codes[0], enter=True)
    window.enter_pin("000001")
    window.see("1 try left")
    window.enter_pin("000001")
    window.see("Locked")
    window.press("Finish")
    window.sign_in()
    window.press("Needs attention")
    window.choose("Test Person (AB12): their PIN is locked")
    window.press("Deal with it")
    window.press("Reset PIN")
    window.type("New PIN", "730415")
    window.type("PIN again", "730415", enter=True)
    window.press("Finish")
    window.scan(credentials.badge)
    window.enter_pin("730415")
    window.see("Verified by your PIN")


def test_withdrawing_takes_the_badge_and_the_pin_and_no_voice(window, site, credentials):
    window.press("My data")
    window.scan(credentials.badge)
    window.enter_pin()
    window.see("on Desk microphone, from 3 takes")
    window.press("Withdraw consent")
    window.press("Withdraw")
    window.see("has been destroyed")
    assert (site.store.voiceprints.count(), site.room.times_opened) == (0, 0)


def test_the_operator_sets_the_mismatch_policy_and_the_person_enrolls_after_their_pin(
    window, site, credentials
):
    site.register(1)
    window.sign_in()
    window.press("Policy")
    window.press("Ask for their PIN, and have them enroll on it")
    window.press("Save")
    window.press("Sign out")
    window.scan(credentials.badge)
    window.see("After your PIN, you can enroll on it")
    window.enter_pin()
    window.press("Enroll on this microphone")
    window.enter_pin()
    window.give_takes(speech.enrollee)
    window.press("Finish")
    window.scan(credentials.badge)
    window.speak_clearly(speech.owner)
    window.see("Verified by your voice")


def test_an_idle_window_goes_back_to_the_start_and_keeps_nothing(window, site, monkeypatch):
    name = '<img src="x"><b>Test</b> & Person'
    monkeypatch.setattr(PinScreen, "idle_seconds", 1)
    window.scan(site.enroll_without_voice(name).badge)
    window.type("PIN", "5820")
    assert name in window.text()
    assert {one.textFormat() for one in window.window.findChildren(QLabel)} == {
        Qt.TextFormat.PlainText
    }
    window.see("Scan your badge")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    left = [one.text() for kind in (QLabel, QLineEdit) for one in window.window.findChildren(kind)]
    assert not re.search("Person|5820", "".join(left))


def test_every_cause_has_its_words():
    assert set(wording.CAUSES) == {*Reason, *Flaw}


def test_a_scan_during_an_abandoned_visit_starts_a_new_one(window, site, credentials):
    other = site.enroll_without_voice("Other Person")
    window.scan(credentials.badge)
    window.find("Press to speak")
    window.keys(f"{other.badge}\n")
    window.see("Other Person")
    assert site.room.times_opened == 0


def test_a_copied_badge_does_not_wait_for_the_next_person(window, site):
    site.enroll_without_voice("Other Person")
    window.sign_in("Enroll a person")
    window.give_consent("Test Person")
    window.press("Use my PIN")
    window.on_screen = lambda name: name == "badge" and window.press("Copy the code")
    badge, _ = window.collect_credentials()
    assert QApplication.clipboard().text() == badge
    window.press("Finish")
    assert QApplication.clipboard().text() == ""
