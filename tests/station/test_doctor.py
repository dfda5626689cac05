import sqlite3
from contextlib import closing

import pytest

from sayso.station.doctor import examine
from sayso.station.upkeep import Upkeep


def cut_the_log(site):
    with closing(sqlite3.connect(site.station.folder / "station.db")) as other, other:
        other.execute("DELETE FROM events WHERE seq = 2")


def troubles(site):
    checks = examine(site.station.folder, site.room, site.clock)
    return [one for one in checks if one.state != "ok"]


@pytest.mark.parametrize(
    ("spoil", "subject", "remedy"),
    [
        (lambda site: site.room.microphones.pop(0), "microphones", "Register it"),
        (lambda site: site.room.microphones.clear(), "microphones", "Plug one in"),
        (lambda site: site.store.keys.path.unlink(), "key", "SAYSO_KEYS"),
        (lambda site: site.store.keys.path.chmod(0o644), "key", "600"),
        (cut_the_log, "store", "restore"),
        (lambda site: (site.station.folder / "policy.json").write_text("{"), "store", "Mend"),
        (lambda site: site.clock.advance(days=-1), "clock", "Set the clock"),
        (
            lambda site: site.set_policy(commands={"entry": ["no-such-door"]}),
            "commands",
            "whole path",
        ),
    ],
)
def test_each_fault_is_found_alone_and_has_its_remedy(site, spoil, subject, remedy):
    Upkeep(site.station).run()
    assert troubles(site) == []
    spoil(site)
    (found,) = troubles(site)
    assert (found.subject, found.state, remedy in found.remedy) == (subject, "problem", True)
    assert site.room.times_opened == 0


def test_missing_models_are_reported_and_not_fetched(sayso, tmp_path, monkeypatch):
    monkeypatch.setenv("SAYSO_CACHE", str(tmp_path / "cache"))
    done = sayso("doctor", "--station", tmp_path / "station")
    assert (done.code, done.value[0]["remedy"]) == (1, "Run: sayso models install")
    assert not list(tmp_path.iterdir())
