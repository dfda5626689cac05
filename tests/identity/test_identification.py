"""The rules for a closed set, an open set and clustering."""

from dataclasses import replace
from math import log

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sayso.identity.grouping import group
from sayso.identity.identification import STRANGERS_NAMED, closed_set, open_set, search_llr
from sayso.identity.policy import Policy
from sayso.voice.backend import shipped_backend

CALIBRATION = shipped_backend().calibration
finite = st.floats(-200, 200, width=32)
broken = st.sampled_from([np.nan, np.inf, -np.inf])
scores = st.lists(finite | broken, max_size=30).map(lambda some: np.array(some, np.float32))


@given(scores, st.integers(1, 40))
def test_a_closed_set_ranks_the_scored_and_shares_out_all_belief(llrs, most):
    everyone, best = closed_set(llrs, len(llrs)), sorted(llrs[np.isfinite(llrs)], reverse=True)
    assert [llrs[one.place] for one in everyone] == best
    assert sum(one.posterior for one in everyone) == pytest.approx(float(bool(best)))
    first = [(one.llr, one.posterior) for one in closed_set(llrs, most)]
    assert first == [(one.llr, one.posterior) for one in everyone[:most]]


def test_posteriors_follow_bayes():
    ranked = closed_set(np.log(np.array([2, 6, 2], np.float32)), 3)
    assert [one.place for one in ranked] == [1, 0, 2]
    assert [one.posterior for one in ranked] == pytest.approx([0.6, 0.2, 0.2])


@given(scores, finite)
def test_an_open_set_names_the_best_only_if_it_reaches_the_threshold(llrs, min_llr):
    reaching = sorted((one for one in llrs if min_llr <= one < np.inf), reverse=True)
    assert [llrs[one.place] for one in open_set(llrs, min_llr, 3)] == reaching[:3]
    assert open_set(llrs, np.nan, 3) == []


@given(st.integers(0, 20))
def test_a_name_takes_no_less_than_a_verification(people):
    assert search_llr(CALIBRATION, people) == Policy().min_llr(CALIBRATION)


@given(st.integers(20, 10**6))
def test_the_threshold_rises_with_the_number_of_people(people):
    assert search_llr(CALIBRATION, people + 1) > search_llr(CALIBRATION, people)


@given(st.integers(20, 10**6))
def test_for_true_llrs_the_threshold_keeps_its_target_at_any_size(people):
    markov = [(rate, -log(rate)) for rate, _ in CALIBRATION.thresholds]
    min_llr = search_llr(replace(CALIBRATION, thresholds=markov), people)
    assert people * np.exp(-min_llr) == pytest.approx(STRANGERS_NAMED)


@given(st.lists(st.integers(0, 5), min_size=1, max_size=25), st.integers(0, 99))
def test_clear_evidence_gives_back_the_speakers(speakers, seed):
    same = np.equal.outer(speakers, speakers)
    llrs = np.where(same, 8, -4) + np.random.default_rng(seed).uniform(-4, 4, same.shape)
    groups = group(llrs, 2)
    assert (np.equal.outer(groups, groups) == same).all()


def test_one_take_that_is_like_two_people_does_not_join_them():
    llrs = np.array([[0, 9, -9], [9, 0, 5], [-9, 5, 0]], np.float32)
    assert group(llrs, 2) == [0, 0, 1]
    assert group(np.full((2, 2), np.nan), 2) == [0, 1]
