import csv
import re

import pytest

from sayso.identity.policy import Costs
from support import speech
from support.manifests import part_of, two_voices, write_manifest
from support.speech import CORPUS, needs_shared

RECORDINGS = [
    # speaker, role, text, sound
    ("first", "enroll", "", speech.enrollee("01234567")),
    ("first", "enroll", "", speech.stranger("45670123")),
    ("first", "enroll", "", speech.enrollee("89012345")),
    ("first", "enroll", "", speech.enrollee("67890123")),
    ("=silent", "enroll", "", speech.silence(3)),
    ("first", "probe", "47205819", speech.owner("47205819")),
    ("first", "probe", "63631957", speech.owner("47205819")),
    ("first", "probe", "", speech.owner("47205819")),
    ("second", "probe", "47205819", speech.stranger("47205819")),
    ("first", "probe", "47205819", speech.silence(3)),
]
SYNTHETIC = ("--relax", "synthesis", "--relax", "vocoder")


@pytest.fixture
def scores(sayso, tmp_path):
    def scored(recordings, options=SYNTHETIC):
        manifest = write_manifest(tmp_path / "m.csv", recordings)
        assert sayso("evaluate", manifest, "--scores", tmp_path / "out.csv", *options).code == 0
        with (tmp_path / "out.csv").open(newline="") as file:
            return list(csv.DictReader(file))

    return scored


def test_each_check_is_reported_whatever_the_others_say(scores):
    rows = scores(RECORDINGS)
    assert [row["path"] for row in rows] == [f"{index}.flac" for index in range(5, 10)] * 2
    assert [(row["voice"], row["prompt"], row["accepted"]) for row in rows[:5]] == [
        ("match", "said", "true"),
        ("match", "not_said", "false"),
        ("match", "", "true"),
        ("no_match", "said", "false"),
        ("retry", "not_said", "false"),
    ]
    assert [bool(row["llr"]) for row in rows[:5]] == [True] * 4 + [False]
    assert {(row["claim"], row["voice"], row["llr"]) for row in rows[5:]} == {
        ("'=silent", "retry", "")
    }


def test_a_suspect_source_stops_a_take_that_passes_the_other_checks(scores):
    rows = scores([RECORDINGS[0], *RECORDINGS[5:7]], options=())
    assert [(row["voice"], row["prompt"], row["source"], row["accepted"]) for row in rows] == [
        ("match", "said", "suspect", "false"),
        ("match", "not_said", "suspect", "false"),
    ]


def test_enrollment_takes_have_been_heard_but_other_probes_have_not(scores):
    again = ("first", "probe", *RECORDINGS[0][2:])
    rows = scores([RECORDINGS[0], RECORDINGS[7], RECORDINGS[7], again])
    assert [row["source"] for row in rows] == ["live", "live", "suspect"]


def test_each_kind_of_attack_is_measured_apart_and_the_worst_is_judged(sayso, site, tmp_path):
    live = ("first", "probe", "", speech.owner("47205819"))
    heard = ("first", "probe", "", speech.enrollee("76543210"))
    kinds = ["", "", "Splice", "splice", "lucky"]
    recordings = [RECORDINGS[0], live, heard, heard, live]
    manifest = write_manifest(tmp_path / "m.csv", recordings, attacks=kinds)
    summary = sayso("evaluate", manifest, *SYNTHETIC).value
    assert {
        kind: (one["apcer"]["value"], one["iapar"]["value"], one["fired"]["reuse"]["count"])
        for kind, one in summary["attacks"].items()
    } == {"splice": (0, 0, 2), "lucky": (1, 1, 0)}
    assert (summary["bpcer"], summary["apcer"], summary["iapar"]) == (0, 1, 1)
    assert summary["real_people"]["accepted"]["value"] == 1
    assert "synthesis and vocoder only informed" in summary["cautions"][0]
    station = ("--station", site.station.folder)
    release = sayso("release", manifest, "--report", tmp_path / "r.html", *station).value
    findings = {one["name"]: one["finding"] for one in release["limits"]}
    assert (findings["bpcer"], findings["iapar"]) == ("failed", "lacks_evidence")
    assert "Attack: lucky" in (tmp_path / "r.html").read_text("utf-8")


def test_a_trial_depends_on_neither_the_answer_key_nor_the_other_probes(scores):
    renamed = ("somebody", *RECORDINGS[5][1:])
    assert scores([*RECORDINGS[:5], renamed])[0] == scores(RECORDINGS)[0]


def test_a_missing_file_is_named_before_any_work(sayso, tmp_path):
    (tmp_path / "m.csv").write_text("path,speaker,role\ngone.wav,a,enroll\ngone.wav,a,probe")
    result = sayso("evaluate", tmp_path / "m.csv")
    assert (result.code, "gone.wav: there is no such file" in result.messages) == (1, True)


def test_the_rates_in_operation_count_every_kind_of_failure(sayso, tmp_path):
    summary = sayso("evaluate", write_manifest(tmp_path / "m.csv", RECORDINGS), *SYNTHETIC).value
    assert summary["trials"] == {"target": 4, "nontarget": 6, "spoof": 0}
    assert (summary["fmr"], summary["stranger_fmr"], summary["fnmr"]) == (0, 0, 0.25)
    assert summary["first_try_acceptance"] == 0.5
    assert (summary["failure_to_enroll"], summary["failure_to_acquire"]) == (0.5, 0.2)
    assert summary["intervals"]["fmr"]["bound"]
    assert summary["eer"] == 0


def test_the_release_gate_exits_by_its_finding_and_writes_one_plain_file(sayso, site, tmp_path):
    name = "<script>first</script>"
    manifest, report = two_voices(tmp_path / "m.csv", name), tmp_path / "report.html"

    def release():
        return sayso("release", manifest, "--report", report, "--station", site.station.folder)

    limits = site.station.policy.limits
    site.set_policy(limits=limits.model_copy(update={"first_try_failure": 1.0}))  # it is synthetic
    unproven = release()
    assert (unproven.code, unproven.value["finding"]) == (4, "lacks_evidence")
    page = report.read_text("utf-8")
    assert "&lt;script&gt;first" in page
    assert not re.search("<script|src=|href=|url\\(", page)
    assert page.count("<svg") == 3
    for heading in (
        "its assumptions",
        "Whose voices",
        "Units and uncertainty",
        "Threat model",
        "breaks it",
    ):
        assert heading in page
    anything = limits.model_copy(update=dict.fromkeys(limits.model_dump(), 1.0))
    site.set_policy(limits=anything)
    assert release().code == 0
    impossible = {"impostor_prior": 0.5, "miss": 1, "false_match": 1e30}
    site.set_policy(limits=anything.model_copy(update={"fnmr": 0.01}), costs=Costs(**impossible))
    assert release().code == 3


def test_an_input_is_never_written_over(sayso, tmp_path):
    manifest = two_voices(tmp_path / "m.csv")
    assert "a file of its own" in sayso("evaluate", manifest, "--scores", manifest).messages


def test_metrics_takes_labels_and_llrs(sayso, tmp_path):
    (tmp_path / "t.csv").write_text(
        "label,llr\ntarget,3\ntarget,-1\nnontarget,0\nnontarget,-4\nspoof,5"
    )
    summary = sayso(
        "metrics", tmp_path / "t.csv", "--threshold", "-2", "--report", tmp_path / "r.html"
    ).value
    assert (summary["eer"], summary["fmr"], summary["fnmr"]) == (0.5, 0.5, 0)
    assert summary["min_a_dcf"] == pytest.approx((0.095 / 2 + 0.5) / 0.595)
    assert (tmp_path / "r.html").read_text("utf-8").count("<svg") == 3


@needs_shared
def test_real_people_are_told_apart(sayso, tmp_path):
    summary = sayso(
        "evaluate", part_of(CORPUS / "digits.csv", tmp_path / "m.csv", slice(0, None, 3))
    ).value
    assert summary["fmr"] <= 0.002
    assert summary["eer"] < 0.03
    assert summary["bpcer"] <= 0.03
    assert set(summary["breakdowns"]) == {"device", "language", "duration", "session", "group"}
    assert set(summary["breakdowns"]["group"]) == {"female", "male"}
