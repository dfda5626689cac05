import json
from math import log

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sayso.identity.policy import Limits, Policy
from sayso.lab import gate
from sayso.lab.metrics import COSTS, Curve
from sayso.lab.summary import summarise
from sayso.lab.trials import read_trials
from sayso.lab.uncertainty import Rate, Resampler
from sayso.sheet import BadSheet
from support.speech import SHARED, needs_shared

SCORES = st.lists(st.integers(-8, 8).map(float), min_size=1, max_size=12)


def measures(targets, nontargets, weights=None):
    labels = np.array(["target"] * len(targets) + ["nontarget"] * len(nontargets))
    return Curve(labels, np.array(targets + nontargets)).measures(COSTS["asvspoof5"], weights)


def summary_of(path, min_llr=4):
    return summarise(read_trials(path), min_llr, COSTS["asvspoof5"], Policy())


@needs_shared
def test_it_agrees_with_asvspoof_5s_own_package():
    summary = summary_of(SHARED / "reference" / "trials.csv")
    for name, value in json.loads(
        (SHARED / "reference" / "trials-metrics.json").read_bytes()
    ).items():
        found = summary.measures[name]
        assert found.value == pytest.approx(value, abs=1e-4)
        assert found.low < found.value < found.high


@given(SCORES, SCORES)
def test_min_dcf_is_the_best_of_every_threshold_and_bounds_the_actual(targets, nontargets):
    found = measures(targets, nontargets)
    costs = [
        (0.95 * np.mean(np.less(targets, t)) + 0.5 * np.mean(np.greater_equal(nontargets, t))) / 0.5
        for t in range(-8, 10)
    ]
    assert found["min_dcf"] == pytest.approx(min(costs), abs=1e-9)
    assert found["min_dcf"] <= found["act_dcf"] + 1e-9
    assert found["min_cllr"] <= min(found["cllr"], 1) + 1e-9


@given(SCORES, SCORES)
def test_only_the_order_matters_to_the_minimum_measures(targets, nontargets):
    plain, bent = (
        measures(targets, nontargets),
        measures(*([x**3 + 5 for x in side] for side in (targets, nontargets))),
    )
    for name in ("eer", "min_dcf", "min_cllr"):
        assert bent[name] == pytest.approx(plain[name])


@given(SCORES, SCORES)
def test_a_weight_of_two_is_the_trial_twice(targets, nontargets):
    weights = np.r_[2, np.ones(len(targets) + len(nontargets) - 1)]
    twice = measures([targets[0], *targets], nontargets)
    weighted = measures(targets, nontargets, weights)
    for name in ("cllr", "min_cllr", "act_dcf"):
        assert weighted[name] == pytest.approx(twice[name])


def test_worked_examples():
    assert measures([0.0], [0.0])["cllr"] == pytest.approx(1)
    assert measures([0.0], [0.0])["eer"] == 0.5
    assert measures([log(3)], [-log(3)])["cllr"] == pytest.approx(np.log2(4 / 3))
    assert measures([1.0, 3.0], [0.0, 2.0])["min_cllr"] == pytest.approx(0.5)


def test_errors_that_come_from_one_speaker_widen_the_interval():
    speakers = np.repeat(np.arange(40), 50)
    everyone, resampler = np.ones(2000, bool), Resampler(speakers, speakers)
    spread = resampler.rate(np.arange(2000) % 40 == 0, everyone)
    bunched = resampler.rate(speakers == 0, everyone)
    assert spread.value == bunched.value
    assert bunched.high > 2 * spread.high


def test_intervals_cover_the_true_rate_when_speakers_differ():
    rng, speakers = np.random.default_rng(0), np.repeat(np.arange(40), 10)
    resampler, covered = Resampler(speakers, speakers), []
    for _ in range(200):
        rate = resampler.rate(rng.random(400) < rng.beta(0.5, 4.5, 40)[speakers], speakers >= 0)
        covered.append(rate.low <= 0.1 <= rate.high)
    assert np.mean(covered) > 0.88


def test_no_errors_among_few_speakers_is_a_bound_however_many_trials():
    speakers = np.repeat(np.arange(6), 1000)
    rate = Resampler(speakers, speakers).rate(speakers < 0, speakers >= 0)
    assert rate.words() == "at most 39%"


@pytest.mark.parametrize(
    ("low", "high", "finding"),
    [
        (0, 0.002, "passed"),
        (0, 0.0021, "lacks_evidence"),
        (0.002, 0.1, "lacks_evidence"),
        (0.0021, 0.1, "failed"),
    ],
)
def test_a_limit_is_judged_on_its_bound(low, high, finding):
    assert gate.finding(Rate(low, low, high, 0, 1, False), 0.002) == finding


def test_a_limit_with_no_trials_is_no_pass(tmp_path):
    (tmp_path / "t.csv").write_text("label,llr\n" + "target,9\nnontarget,-9\n" * 3000)
    judged = {one.name: one.finding for one in gate.judge(summary_of(tmp_path / "t.csv"), Limits())}
    assert (judged["fmr"], judged["stranger_fmr"]) == ("passed", "lacks_evidence")


def test_trials_are_read_as_a_spreadsheet_saves_them_and_a_retry_is_a_miss(tmp_path):
    rows = (
        "Target;5,5;a;a;X\nTARGET;;b;b;y\nNon-target;4,5;a;c;x\nnontarget;\N{MINUS SIGN}2;a;b;y\n"
    )
    (tmp_path / "t.csv").write_text(
        f"My trials\n\nLabel;LLR;Claim;Speaker;Device\n{rows}", "utf-8-sig"
    )
    summary = summary_of(tmp_path / "t.csv")
    values = {name: summary.rates[name].value for name in ("fnmr", "stranger_fmr", "enrolled_fmr")}
    assert values == {"fnmr": 0.5, "stranger_fmr": 1, "enrolled_fmr": 0}
    assert summary.rates["entry_chance"].value == 1
    assert [row["fmr"].value for row in summary.breakdowns["device"].values()] == [1, 0]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("target,1\nbonafide,2", 'line 3: the label "bonafide"'),
        ("target,nan\nnontarget,1", 'line 2: the llr "nan"'),
        ("target,1\nnontarget,high", 'line 3: the llr "high"'),
        ("target,1", "no nontarget trial"),
        ("", "no target trial"),
    ],
)
def test_bad_trials_are_named(tmp_path, rows, cause):
    (tmp_path / "t.csv").write_text(f"label,llr\n{rows}")
    with pytest.raises(BadSheet, match=cause):
        read_trials(tmp_path / "t.csv")
