import pytest

from sayso.lab import calibrating
from sayso.lab.evaluation import check_partitions
from sayso.lab.manifest import read_manifest
from sayso.lab.partitions import Overlap, recording_key
from sayso.voice.backend import Calibration

TESTED = "a.wav,ann,enroll,1,\nb.wav,ann,probe,lobby-march,\nc.wav,ann,probe,1,piper\n"


@pytest.fixture
def entries(tmp_path):
    for name in "abcdef":
        (tmp_path / f"{name}.wav").write_text(name)
    (tmp_path / "copy.wav").write_text("b")

    def read(rows):
        (tmp_path / "m.csv").write_text(f"path,speaker,role,session,attack\n{rows}")
        return read_manifest(tmp_path / "m.csv")

    return read


def fitted_on(**keys):
    return Calibration("", "", {}, [], keys)


@pytest.mark.parametrize(
    ("background", "named"),
    [
        ("d.wav,ann,background,,", 'speaker "ann"'),
        ("d.wav,bob,background,Lobby-March,", 'session "lobby-march"'),
        ("copy.wav,bob,background,,", 'recording "b.wav"'),
        ("d.wav,bob,background,,Piper", 'attack source "piper"'),
    ],
)
def test_what_is_on_both_sides_is_an_error_that_names_it(entries, background, named):
    with pytest.raises(Overlap, match=named):
        check_partitions(entries(TESTED + background), fitted_on(), strict=False)


def test_two_peoples_first_sessions_are_not_one_session(entries):
    assert (
        check_partitions(entries(TESTED + "d.wav,bob,background,1,"), fitted_on(), strict=True)
        == []
    )


def test_what_the_calibration_saw_stops_a_release_and_cautions_elsewhere(entries, tmp_path):
    calibration = fitted_on(recording=[recording_key(tmp_path / "a.wav")])
    with pytest.raises(Overlap, match=r'recording "a\.wav"'):
        check_partitions(entries(TESTED), calibration, strict=True)
    assert "a.wav" in check_partitions(entries(TESTED), calibration, strict=False)[0]


def test_a_probe_that_is_an_enrollment_take_stops_a_release(entries):
    with pytest.raises(Overlap, match="enroll rows and the probes"):
        check_partitions(entries(TESTED + "copy.wav,ann,enroll,,"), fitted_on(), strict=True)


def test_a_site_fit_refuses_a_test_that_shares_a_speaker(entries):
    with pytest.raises(Overlap, match='speaker "Ann"'):
        calibrating.split(
            entries(TESTED), entries("e.wav,Ann,enroll,,\nf.wav,Ann,probe,,"), fitted_on()
        )
