import pytest

from sayso.station.admission import Request
from sayso.ui.verifying import Verifying


@pytest.fixture
def begin(site, open_window):
    def begin_(request):
        window = open_window(site.room, site.room.play, kind=Verifying, clock=site.clock)
        return window, window.application.begin(request)

    return begin_


def test_the_small_window_verifies_for_its_caller_and_closes(site, begin):
    window, desk = begin(Request("payroll", "n-1", "AB12"))
    window.scan(site.enroll_without_voice(handle="AB12").badge)
    assert not window.has("Operator")
    window.enter_pin()
    window.wait(lambda: not window.window.isVisible())
    assert desk.ended[0].admission.request.nonce == "n-1"


def test_somebody_else_is_refused(site, begin):
    window, desk = begin(Request(handle="AB12"))
    window.scan(site.enroll_without_voice(handle="CD34").badge)
    window.press("Finish")
    assert (window.window.isVisible(), desk.ended[1].reason) == (False, "other_person")
    assert desk.ended[0].admission is None
