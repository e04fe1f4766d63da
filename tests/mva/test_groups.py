"""Stated errors against the scatter of many repetitions, where showers are reused."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from toys import QUIET

import tmvapy
from tmvapy.core.statistics.binned import efficiency
from tmvapy.core.statistics.scores import Scores, effective_events
from tmvapy.reports.html.findings import of_band

pytestmark = QUIET

ANALYSIS = {
    "variables": ["x"],
    "group": ["shower"],
    "test_fraction": 0.5,
    "fast": {"max_trees": 20, "options": {"max_depth": 2, "learning_rate": 0.3}},
}


def reused(rng, showers, mean=0.0, reuses=10, alike=0.9):
    """x is a standard normal about ``mean``. The share ``alike`` of its variance is the shower's."""
    shower = np.repeat(np.arange(showers), rng.integers(1, 2 * reuses, showers))
    own = np.sqrt(1 - alike) * rng.normal(size=len(shower))
    x = mean + np.sqrt(alike) * rng.normal(size=showers)[shower] + own
    return pd.DataFrame({"x": x, "shower": shower, "energy": rng.random(len(x))})


def scores(events, weights=None):
    return Scores(events.x.to_numpy(), weights, events.shower.to_numpy())


@pytest.mark.parametrize(
    ("showers", "reuses", "alike", "is_weighted"),
    [(100, 10, 0.9, False), (100, 10, 0.9, True), (100, 10, 0, False), (6, 300, 0.05, False)],
)
def test_the_error_of_a_cut_is_its_scatter(showers, reuses, alike, is_weighted):
    rng, kept, errors = np.random.default_rng(0), [], []
    for _ in range(500):
        events = reused(rng, showers, 0, reuses, alike)
        found = scores(events, rng.lognormal(size=len(events)) if is_weighted else None)
        threshold = float(found.threshold(0.84))
        kept.append(stats.norm.sf(threshold))
        errors.append(0.84 * 0.16 / found.effective_size(threshold))
    assert np.sqrt(np.mean(errors)) == pytest.approx(np.std(kept), rel=0.12)


def test_a_group_is_one_event_where_no_scatter_tells_more():
    passes, weights = np.arange(100) < 50, np.ones(100)
    assert effective_events(passes, weights) == pytest.approx(100)
    assert effective_events(passes, weights, np.zeros(100)) == pytest.approx(1)
    assert effective_events(weights > 0, weights, np.arange(100) // 10) == pytest.approx(10)


def test_binned_intervals_cover_the_truth_in_68_percent():
    rng, covered = np.random.default_rng(1), []
    for _ in range(300):
        events = reused(rng, 150)
        table = efficiency(
            events.energy.to_numpy(),
            events.x.to_numpy() > -0.5,
            np.ones(len(events)),
            np.array([0, 0.7, 1]),
            events.shower.to_numpy(),
        )
        covered.append((table.lower < stats.norm.sf(-0.5)) & (stats.norm.sf(-0.5) < table.upper))
    assert np.mean(covered, axis=0) == pytest.approx([0.72, 0.72], abs=0.07)


def test_reuse_is_not_taken_for_overtraining_and_a_shift_still_is():
    rng = np.random.default_rng(2)

    def suspected(shift):
        pairs = ((reused(rng, 400, shift), reused(rng, 100)) for _ in range(200))
        return np.mean([scores(a).kolmogorov_smirnov(scores(b))[1] < 0.01 for a, b in pairs])

    assert suspected(0) <= 0.02
    assert suspected(0.6) > 0.9


@pytest.fixture(scope="module")
def copies(tmp_path_factory):
    """Each shower is there ten times, so that it is worth exactly one event."""
    rng = np.random.default_rng(3)
    classes = [reused(rng, 240, mean, 1).loc[np.repeat(range(240), 10)] for mean in (1.5, 0)]
    classes = [events.assign(energy=rng.random(len(events))) for events in classes]
    folder = tmp_path_factory.mktemp("copies") / "model"
    return tmvapy.train(ANALYSIS, *classes, folder, engine="fast", jobs=1), classes


def test_training_counts_showers(copies):
    (band,) = copies[0].manifest.bands
    showers = band.counts.signal_test / 10
    error = band.performance.cuts["default"].gamma_efficiency_error
    assert error == pytest.approx(np.sqrt(0.84 * 0.16 / showers), rel=0.01)
    assert band.effective_events("signal") == pytest.approx(showers, abs=1)
    assert "independent ones" in of_band(band)["thin"]
    assert not band.performance.overtraining.suspected


def test_the_overlay_counts_showers(copies):
    model, classes = copies
    found = tmvapy.overlay([model], *classes, against=["shower < 0"], jobs=1)
    (row,) = found.efficiencies["shower < 0"]["signal"]["model"].itertuples()
    showers = row.events // 10
    expected = stats.binomtest(round(row.efficiency * showers), showers).proportion_ci(0.682689)
    assert (row.lower, row.upper) == pytest.approx(expected, abs=1e-3)


def test_compare_resamples_showers_across_the_bands(copies):
    """The bands hold the same showers, so their mean is no surer than one band of them all."""
    bands = {"axes": [{"expression": "energy", "edges": [0, 0.25, 0.5, 0.75, 1]}]}
    once = [events.drop_duplicates("shower") for events in copies[1]]
    single, whole, banded = (
        tmvapy.compare(analysis, *classes, methods=["box"], jobs=1).summary.auc_error[0]
        for analysis, classes in (
            (ANALYSIS, once),
            (ANALYSIS, copies[1]),
            (ANALYSIS | bands, copies[1]),
        )
    )
    assert whole == pytest.approx(single, rel=0.1)
    assert banded == pytest.approx(single, rel=0.3)


def test_a_cell_of_few_showers_borrows_from_its_neighbour(copies, tmp_path):
    analysis = ANALYSIS | {"cut_axes": [{"expression": "shower", "edges": [0, 100, 240]}]}
    cells = tmvapy.train(analysis, *copies[1], tmp_path / "m", engine="fast", jobs=1).manifest.cells
    assert min(cell.gammas for cell in cells) > 300
    assert cells[0].curve == cells[1].curve
