import pytest

from support import attacks, speech
from support.speech import needs_shared

pytestmark = [pytest.mark.liveness, needs_shared]


def test_a_tester_sees_each_layer_and_leaves_nothing_at_the_station(window, site):
    tester = speech.Afresh("jackson")
    window.sign_in()
    window.press("Attack drill")
    window.press("I agree")
    window.see("Type your full name as your signature")
    assert site.room.times_opened == 0
    window.type("Type your full name to sign", "Test Person", enter=True)
    window.see("take 1 of 3")
    for _ in range(5):
        if "First in your own voice" in window.text():
            window.speak(tester)
    window.speak_clearly(tester)
    window.see("would have accepted")
    assert "SUSPECT" not in "".join(
        line for line in window.text().splitlines() if "(decides)" in line
    )
    recording = tester.from_what_was_said("13579135")
    window.speak(lambda _: attacks.through_loudspeaker(recording, "large phone"))
    window.see("Not accepted")
    names = window.text().split("Digits\n")[1].splitlines()
    findings = dict(
        zip(["Digits", *names], window.find("Checks").text().splitlines(), strict=False)
    )
    assert findings["Playback"].startswith("SUSPECT")
    assert findings["Reuse"].startswith("SUSPECT")
    window.press("Cancel")
    store = site.store
    assert store.people.count() == store.fingerprints.count() == store.alarms.count() == 0
