import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.metrics import roc_auc_score

from tmvapy.core.statistics.scores import Scores, quality_factor

EVENTS = st.lists(st.tuples(st.integers(-4, 4), st.integers(1, 5)), min_size=1, max_size=30).map(
    lambda rows: np.array(rows, float).T
)


@given(EVENTS, st.integers(1, 100))
def test_threshold_is_the_highest_that_keeps_enough(events, percent):
    values, weights = events
    enough = [t for t in values if 100 * weights[values >= t].sum() >= percent * weights.sum()]
    assert Scores(values, weights).threshold(percent / 100) == max(enough)


@given(EVENTS, EVENTS)
def test_auc_equals_scikit_learn(signal, background):
    values, weights = np.hstack([signal, background])
    labels = np.arange(len(values)) < signal.shape[1]
    expected = roc_auc_score(labels, values, sample_weight=weights)
    assert Scores(*signal).auc(Scores(*background)) == pytest.approx(expected)


def test_kolmogorov_smirnov_agrees_with_scipy():
    rng = np.random.default_rng(1)
    a, b = rng.normal(size=5000), rng.normal(0.08, 1, 1000)
    distance, p_value = Scores(a).kolmogorov_smirnov(Scores(b))
    expected = stats.ks_2samp(a, b)
    assert distance == pytest.approx(expected.statistic)
    assert p_value == pytest.approx(expected.pvalue, rel=0.1)


def test_q_is_undefined_without_background():
    assert quality_factor(0.8, 0.04) == pytest.approx(4)
    assert quality_factor(0.8, 0) is None
