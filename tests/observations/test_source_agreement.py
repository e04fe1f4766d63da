"""The test of data against simulation, on samples whose distributions are known."""

import numpy as np
import pandas as pd
import pytest

from tmvapy.observations.search.agreement import Sample, compare, matched
from tmvapy.observations.search.findings import of_rates
from tmvapy.observations.search.record import SourceRun

NAMES = list("abcdef")


def observed(rng, count, shift=0.0):
    values = pd.DataFrame(rng.normal(size=(count, len(NAMES))), columns=NAMES)
    return Sample(values.assign(a=values.a + shift), np.ones(count))


def simulated(rng, showers, uses=10):
    """Each shower is used several times, with a like outcome and with one uneven weight."""
    own = np.repeat(rng.normal(size=(showers, len(NAMES))), uses, axis=0)
    values = 0.96 * own + 0.28 * rng.normal(size=own.shape)
    weights, groups = rng.lognormal(0, 0.7, showers), np.arange(showers)
    return Sample(pd.DataFrame(values, columns=NAMES), weights.repeat(uses), groups.repeat(uses))


def excess(rng, gammas, shift=0.0):
    """Over a background that is unlike the gammas, with five Off regions."""
    on, off = (observed(rng, rng.poisson(count), 2) for count in (1000, 5000))
    return Sample.joined([observed(rng, gammas, shift), on, off.scaled(-0.2)])


def disagreeing(data, model, names=NAMES):
    comparisons = compare(data, model, names)
    assert len(comparisons) == len(names)
    return [comparison.variable for comparison in comparisons if comparison.disagrees]


@pytest.mark.parametrize(
    "data",
    [lambda rng: observed(rng, 40), lambda rng: observed(rng, 3000), lambda rng: excess(rng, 400)],
    ids=["few", "many", "excess"],
)
def test_samples_that_agree_are_rarely_told_apart(data):
    rng = np.random.default_rng(1)
    assert sum(bool(disagreeing(data(rng), simulated(rng, 200))) for _ in range(100)) <= 3


def test_reused_showers_would_give_false_alarms_as_independent_events():
    rng = np.random.default_rng(1)
    models = [simulated(rng, 200) for _ in range(10)]
    alarms = [disagreeing(observed(rng, 3000), Sample(m.values, m.weights)) for m in models]
    assert sum(map(bool, alarms)) >= 5


def test_the_variable_that_differs_is_named():
    rng = np.random.default_rng(2)
    model = simulated(rng, 3000)
    samples = [observed(rng, 3000, 0.25), *(excess(rng, 1500, 0.5) for _ in range(5))]
    named = [name for sample in samples for name in disagreeing(sample, model)]
    assert named.count("a") == len(samples)
    assert len(named) <= len(samples) + 1  # each sample has its 1% of false alarms


def test_a_certain_but_tiny_difference_is_let_pass():
    rng = np.random.default_rng(3)
    (found,) = compare(observed(rng, 200_000, 0.05), observed(rng, 200_000), ["a"])
    assert found.observed_share - found.simulated_share > 8 * found.error
    assert not found.disagrees


@pytest.mark.parametrize("other", [1.0, 3.0])
def test_a_constant_of_the_simulation_is_compared_too(other):
    model = Sample(pd.DataFrame({"n": np.full(500, 2.0)}), np.ones(500))
    data = Sample(pd.DataFrame({"n": np.tile([2, other], 250)}), np.ones(500))
    assert disagreeing(data, model, ["n"]) == ["n"]
    assert disagreeing(model, model, ["n"]) == []


def test_matching_one_variable_removes_its_difference():
    rng = np.random.default_rng(4)
    data, model = observed(rng, 5000, 0.5), simulated(rng, 3000)
    assert disagreeing(data, matched(model, data, "a", np.linspace(-2, 2, 12))) == []


def test_only_a_run_with_an_odd_rate_at_its_zenith_angle_is_named():
    def run(obs_id, zenith_deg, events):
        place = {"start": "", "offset_deg": 0.5, "off_regions": 5, "counts": None}
        rates = {"livetime_s": 1000, "events": 100 * events, "gamma_like": events}
        return SourceRun(obs_id=obs_id, zenith_deg=zenith_deg, **place, **rates)

    runs = [run(1, 20, 100_000), run(2, 21, 104_000), run(3, 22, 98_000), run(4, 50, 60_000)]
    assert of_rates(runs) == []
    (finding,) = of_rates([*runs, run(5, 20, 76_000)])
    assert "run 5" in finding
    assert "76% for gamma-like events." in finding
