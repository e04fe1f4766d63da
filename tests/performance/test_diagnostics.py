import shutil

import numpy as np
import pandas as pd
import pytest
import xgboost
from astropy import units as u
from astropy.table import QTable
from scipy import stats
from sklearn.metrics import roc_auc_score
from toys import ANALYSIS, QUIET, cli, read_tree, toy_events, write_tree

import tmvapy
from tmvapy.core.statistics.binned import efficiency, resolution
from tmvapy.mva.assessment.shap import shap_values
from tmvapy.mva.engines.protocol import Sample
from tmvapy.mva.forest.evaluation import Forest
from tmvapy.mva.forest.weight_file import WeightFile

pytestmark = QUIET

LINE = {"variables": ["x", "y", "idle"], "targets": {"z": "z"}, "test_fraction": 0.3}


@pytest.fixture(scope="module")
def line(tmp_path_factory):
    """z = 3x + y, with normal noise of 0.1."""
    folder, rng = tmp_path_factory.mktemp("line"), np.random.default_rng(1)
    events = pd.DataFrame(rng.uniform(-1, 1, (12_000, 3)), columns=LINE["variables"])
    write_tree(
        folder / "line.root",
        events.assign(z=3 * events.x + events.y + rng.normal(0, 0.1, len(events))),
    )
    tmvapy.train(LINE, folder / "line.root", None, folder / "model", engine="fast")
    return folder


def test_every_diagnostic_against_the_known_function(line, tmp_path):
    found = tmvapy.diagnose(line / "model", tmp_path / "out")
    shap = found["shap"].set_index("variable").mean_abs_shap
    assert shap.to_dict() == pytest.approx({"x": 1.5, "y": 0.5, "idle": 0}, abs=0.15)
    # Two draws from (-1, 1) lie 2/3 apart on average. The noise alone leaves 0.08.
    increase = found["permutation"].set_index("variable").increase
    assert increase.to_dict() == pytest.approx(
        {"x": 2 - 0.08, "y": 2 / 3 - 0.08, "idle": 0}, abs=0.05
    )
    along = found["dependence"].query("variable == 'x'")
    np.testing.assert_allclose(along.response, 3 * along.value, atol=0.08)

    (normal,) = found["normality"].itertuples()
    assert normal.events == tmvapy.Model(line / "model").manifest.bands[0].counts.signal_test
    assert normal.spread == pytest.approx(0.1, rel=0.1)
    assert max(abs(normal.skewness), abs(normal.excess_kurtosis), abs(normal.mean)) < 0.25
    assert normal.qq_r2 > 0.998
    assert normal.ks_p_value > 0.05
    assert normal.beyond_3_sigma < 0.006
    gap = found["gap"].set_index("measure").loc["mean absolute error"]
    assert gap.test == pytest.approx(normal.spread * np.sqrt(2 / np.pi), rel=0.03)
    assert gap.train < gap.test
    assert found["curves"].test.iloc[-1] == pytest.approx(gap.test, rel=0.01)
    assert found["curves"].test.iloc[0] > 1
    saved = {path.name for path in (tmp_path / "out").iterdir()}
    assert saved == {"band000_z.png", "provenance.json", *(f"{kind}.csv" for kind in found)}


def test_moved_and_changed_inputs(line, tmp_path):
    shutil.copytree(line, tmp_path / "both")
    model, expected = tmp_path / "both/model", tmvapy.diagnose(line / "model", only=["normality"])
    assert tmvapy.diagnose(model, only=["normality"])["normality"].equals(expected["normality"])
    moved = shutil.move(tmp_path / "both/line.root", tmp_path / "moved.root")
    assert "no longer at" in cli("diagnose", model).stderr
    assert cli("diagnose", model, "--only", "shap", "--only", "curves").exit_code == 0
    assert tmvapy.diagnose(model, only=["normality"], signal=moved)["normality"].equals(
        expected["normality"]
    )

    for column, message in (("x", "differs from every signal input"), ("z", "has other values")):
        events = read_tree(moved, "events")
        events.loc[:30, column] += 0.01
        result = cli("diagnose", model, "-s", write_tree(tmp_path / "changed.root", events))
        assert result.exit_code == 1
        assert "changed.root" in result.stderr
        assert message in result.stderr


def test_shap_values_equal_xgboosts_own(tmp_path):
    events = toy_events(2000, 1, None)
    inputs = events[["width", "length", "depth"]].astype("f4")
    booster = xgboost.train({"max_depth": 5}, xgboost.DMatrix(inputs, events.energy), 15)
    (path,) = tmvapy.export(booster, tmp_path / "mine.xml")
    sample = Sample(inputs.to_numpy().T.copy(), np.ones(2000), np.ones(2000, bool), np.zeros(2000))
    expected = booster.predict(xgboost.DMatrix(inputs[:50]), pred_contribs=True)[:, :-1]
    found = shap_values(Forest(WeightFile(path)), sample, sample.inputs[:, :50])
    np.testing.assert_allclose(found.T, expected, atol=2e-3)


def test_a_classifier_that_tmva_trained(model, toy_files, tmp_path):
    files = toy_files / "gamma.root", toy_files / "proton.root"
    train, test = tmvapy.train(ANALYSIS, *files, dry_run=True).bands[0].samples[""]
    forest = Forest(WeightFile(model.path / model.manifest.bands[0].learner.weights))
    (zeta,) = forest(test.inputs)
    assert np.ptp(shap_values(forest, train, test.inputs).sum(axis=0) - zeta) < 1e-4

    found = tmvapy.diagnose(
        model, tmp_path / "out", bands=[0], variables=["log10( size )"], file_type="pdf"
    )
    auc = roc_auc_score(test.is_signal, zeta, sample_weight=test.weights)
    assert found["curves"].test.iloc[-1] == pytest.approx(1 - auc, rel=2e-3)
    assert found["shap"].variable[0] == found["permutation"].variable[0] == "width"
    residuals = (zeta + 1) / 2 - test.is_signal
    assert found["normality"].skewness[0] == pytest.approx(stats.skew(residuals))
    assert (tmp_path / "out/band000.pdf").read_bytes().startswith(b"%PDF")
    assert "The nearest is 'width'" in cli("diagnose", model.path, "--variable", "widht").stderr
    assert "neither empty nor" in cli("diagnose", model.path, "-o", toy_files).stderr


def test_resolutions_equal_pyirfs():
    benchmarks = pytest.importorskip("pyirf.benchmarks")
    rng, edges = np.random.default_rng(0), np.array([0.1, 1, 10, 100, 1000])
    true = 10 ** rng.uniform(-1.5, 2, 3000)
    found, theta = true * rng.lognormal(0.1, 0.3, 3000), rng.rayleigh(0.1, 3000)
    ours = resolution(true, found, theta, edges)
    events = QTable(
        {"true_energy": true * u.TeV, "reco_energy": found * u.TeV, "theta": theta * u.deg}
    )
    angles = benchmarks.angular_resolution(events, edges * u.TeV)
    energies = benchmarks.energy_bias_resolution(events, edges * u.TeV)
    np.testing.assert_allclose(ours.angular_resolution_deg, angles[angles.colnames[-1]].value)
    np.testing.assert_allclose(ours.energy_resolution, energies["resolution"])
    np.testing.assert_allclose(ours.energy_bias, energies["bias"])


def test_binomial_intervals_equal_scipys():
    values, passes = np.repeat([0.5, 1.5, 2.5], 20), np.arange(60) % 20 < np.repeat([0, 7, 20], 20)
    table = efficiency(values, passes, np.full(60, 0.25), np.arange(4.0))
    for row, hits in zip(table.itertuples(), (0, 7, 20), strict=True):
        expected = stats.binomtest(hits, 20).proportion_ci(0.682689)
        assert (row.lower, row.upper) == pytest.approx(expected, abs=1e-5)


@pytest.mark.slow
def test_the_resolution_of_a_stereo_model_is_that_of_its_held_out_events(showers, tmp_path):
    model = tmvapy.train(
        "stereo", showers / "gamma.root", None, tmp_path / "model", engine="fast",
        overrides={"fast.max_trees": 30, "fast.options.learning_rate": 0.2, "test_fraction": 0.4},
    )  # fmt: skip
    table = tmvapy.diagnose(model, only=["resolution"])["resolution"]
    before, after = (
        table[table.stage == stage].set_index("low_tev") for stage in ("before", "after")
    )
    assert after.events.sum() == model.manifest.bands[0].counts.signal_test
    filled = after.events > 100
    assert after.energy_resolution[filled].mean() < 0.95 * before.energy_resolution[filled].mean()
    assert "Generalisation gap" in tmvapy.report(model, tmp_path / "page.html").read_text()
