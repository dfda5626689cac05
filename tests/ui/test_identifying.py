import soundfile

from sayso.audio.sound import RATE
from support import speech


def test_an_operator_asks_who_this_is_and_scans_for_duplicates(window, site, file):
    site.enroll(name="First Name", handle="A1", searched=True)
    site.room.times_opened = 0
    window.sign_in()
    window.press("Who is this?")
    window.press("Use the microphone")
    window.see("has to agree first")
    window.find("The speaker agrees to this").click()
    window.press("Use the microphone")
    window.see("The microphone is off")
    assert (site.room.times_opened, len(site.store.audit.events(kind="search.agreed"))) == (0, 1)
    window.speak(speech.owner)
    window.see("It sounds like First Name (A1)")
    window.press("Done")

    soundfile.write(file("take.wav"), speech.stranger("47205819"), RATE)
    window.press("Who is this?")
    window.find("The speaker agrees to this").click()
    window.press("Choose a recording")
    window.see("Nobody enrolled")
    window.press("Done")

    site.enroll(name="Second Name", handle="B2", searched=True)
    window.press("Duplicate voices")
    window.press("Scan")
    window.choose("First Name (A1) | Second Name (B2)")
    assert not site.store.audit.events(kind="voice.decided")
