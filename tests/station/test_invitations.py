import pytest

from sayso.faults import Fault
from sayso.identity.outcomes import Reason
from sayso.station import arrival
from sayso.station.operating import people
from support.site import PIN


def test_an_invitation_enrolls_its_person_once(site):
    code = site.invite(handle="AB12")
    first, second = (arrival.with_scan(site.station, code) for _ in range(2))
    credentials = first.finish_new(PIN)
    assert credentials.person.handle == "AB12"
    with pytest.raises(Fault, match="has been used"):
        second.finish_new("730415")
    assert arrival.with_scan(site.station, code).reason is Reason.BAD_INVITATION
    assert site.visit(credentials).enter_pin(PIN).outcome == "accepted"


def test_an_invitation_admits_nobody_and_expires_even_halfway(site):
    code = site.invite()
    assert arrival.with_badge(site.station, code).reason is Reason.UNKNOWN_BADGE
    under_way = arrival.with_scan(site.station, code)
    site.clock.advance(days=14)
    with pytest.raises(Fault, match="expired"):
        under_way.finish_new(PIN)
    assert arrival.with_scan(site.station, code).reason is Reason.BAD_INVITATION
    assert "1 invitation has expired" in site.needs_attention("expiry")[0].text


def test_an_invitation_cannot_replace_credentials(site):
    code = site.invite(handle="AB12")
    under_way, person = arrival.with_scan(site.station, code), site.station.person_with("AB12")
    credentials = site.console.enroll_again(person.id).finish_new(PIN)
    with pytest.raises(Fault, match="has been used"):
        under_way.finish_new("730415")
    with pytest.raises(Fault, match="cannot replace"):
        site.issue(person, "invitation")
    assert site.visit(credentials).enter_pin(PIN).outcome == "accepted"


def test_a_new_invitation_or_a_suspension_ends_the_old_one(site):
    old, person = site.invite(handle="AB12"), site.station.person_with("AB12")
    new = site.issue(person, "invitation")
    assert arrival.with_scan(site.station, old).reason is Reason.BAD_INVITATION
    people.suspend(site.console, person.id)
    assert arrival.with_scan(site.station, new).reason is Reason.BAD_INVITATION


def test_a_badge_printed_beforehand_works_only_after_enrolling(site):
    code = site.invite(handle="AB12")
    badge = site.issue(site.station.person_with("AB12"), "badge")
    assert arrival.with_badge(site.station, badge).reason is Reason.USE_INVITATION
    assert arrival.with_scan(site.station, code).finish_new(PIN).badge == ""
    assert arrival.with_badge(site.station, badge).enter_pin(PIN).outcome == "accepted"
