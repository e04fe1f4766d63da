"""The p-value of the diagnostic ``normality`` is uniform if the residuals are normal."""

import numpy as np
import pytest
from scipy import stats

from tmvapy.core.statistics.scores import lilliefors_p_value
from tmvapy.mva.engines.protocol import Sample
from tmvapy.mva.storage.forest_records import Counts, ForestRecord
from tmvapy.performance.diagnostics.probing import Probe


def assert_uniform(p_values):
    assert stats.kstest(p_values, "uniform").pvalue > 0.01
    error = np.sqrt(0.05 * 0.95 / len(p_values))
    assert np.mean(np.array(p_values) < 0.05) == pytest.approx(0.05, abs=3 * error)


@pytest.mark.parametrize("size", [12, 150, 3000])
def test_under_the_null(size):
    rng = np.random.default_rng(1)
    assert_uniform([lilliefors_p_value(rng.normal(3, 2, size)) for _ in range(500)])


def test_with_showers_that_are_used_five_times():
    rng, p_values = np.random.default_rng(2), []
    band = ForestRecord.model_construct(counts=Counts.model_construct(), standardisation=None)
    for _ in range(200):
        residuals = np.repeat(rng.normal(size=60), 5) + rng.normal(size=300)
        ones, draw = np.ones(300), np.repeat(rng.random(60), 5)
        sample = Sample(residuals[None], ones, ones > 0, draw, np.zeros(300))
        p_values.append(Probe(band, np.asarray, ("x",), sample).normality()[0]["ks_p_value"])
    assert_uniform(p_values)


def test_other_distributions_are_told():
    values = np.random.default_rng(3).standard_t(8, 500)
    expected = stats.goodness_of_fit(stats.norm, values, statistic="ks", n_mc_samples=3000, rng=0)
    assert lilliefors_p_value(values) == pytest.approx(expected.pvalue, abs=0.03)
    assert lilliefors_p_value(np.exp(values)) < 1e-10
