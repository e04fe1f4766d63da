"""[balance] changes what the learner sees, and no figure of merit."""

import numpy as np
import pandas as pd
import pytest
from toys import QUIET, write_tree

import tmvapy

pytestmark = QUIET

ANALYSIS = {
    "variables": ["x", "idle"],
    "test_fraction": 0.5,
    "balance": {"expression": "zenith", "edges": [0, 15, 30, 45, 60]},
    "fast": {"max_trees": 30, "options": {"max_depth": 3, "learning_rate": 0.3}},
}


def events(size, seed, gamma):
    """Gammas lie at low zenith angles, where they stand out more, and a fifth beyond the balance."""
    rng = np.random.default_rng(seed)
    zenith = 60 * rng.random(size) ** (3 if gamma else 0.7)
    x = rng.normal(2.5 - zenith / 30 if gamma else 0, 1, size)
    if gamma:
        zenith[::5], x[::5] = 70, x[::5] + 1
    return pd.DataFrame({"x": x, "idle": rng.random(size), "zenith": zenith})


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("balance")
    return [write_tree(folder / f"{g}.root", events(20_000, int(g), g)) for g in (True, False)]


@pytest.fixture(scope="module")
def balanced(files):
    return tmvapy.train(ANALYSIS, *files, files[0].parent / "model", engine="fast", jobs=1)


def test_the_stated_efficiencies_are_those_of_new_events(balanced):
    performance = balanced.manifest.bands[0].performance
    cut = performance.cuts["default"]
    gammas, hadrons = (
        balanced.apply(events(100_000, 5, g), engine="fast").Is_Gamma.mean() for g in (True, False)
    )
    assert gammas == pytest.approx(cut.gamma_efficiency, abs=3 * cut.gamma_efficiency_error)
    assert cut.gamma_efficiency_error < 0.004
    assert hadrons == pytest.approx(cut.background_efficiency, abs=0.012)
    assert not performance.overtraining.suspected


def test_the_other_commands_agree(balanced, files):
    (band,) = balanced.manifest.bands
    cut, auc = band.performance.cuts["default"], band.performance.test.auc
    (overlaid,) = tmvapy.overlay([balanced], jobs=1).summary.itertuples()
    assert overlaid.gammas == band.counts.signal_test
    assert overlaid.gamma_efficiency == pytest.approx(cut.gamma_efficiency)
    assert overlaid.background_efficiency == pytest.approx(cut.background_efficiency)
    (compared,) = tmvapy.compare(ANALYSIS, *files, methods=["fast"], jobs=1).summary.itertuples()
    assert compared.auc == pytest.approx(auc, abs=1e-6)
    assert abs(compared.auc_gap) < 0.015
    normality = tmvapy.diagnose(balanced, only=["normality"], jobs=1)["normality"]
    assert normality.events[0] == band.counts.signal_test + band.counts.background_test


def test_the_learner_sees_the_balance(files, tmp_path):
    """The zenith angle alone tells the classes apart, unless they are balanced in it."""
    analysis = ANALYSIS | {"variables": ["x", "floor(zenith / 15)"], "selection": "zenith < 60"}
    shares = [
        tmvapy.train(analysis | change, *files, tmp_path / name, engine="fast", jobs=1)
        .apply(pd.DataFrame({"x": [0.8, 1.2], "zenith": [5.0, 5.0]}), engine="fast")
        .zeta.mean()
        for name, change in (("with", {}), ("without", {"balance": None}))
    ]
    assert shares[0] < shares[1] - 0.4
