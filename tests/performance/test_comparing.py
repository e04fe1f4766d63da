import numpy as np
import pandas as pd
import pytest
from scipy import stats
from toys import QUIET, cli, toy_events, write_tree

import tmvapy
from tmvapy.mva.analysis.loading import learners

pytestmark = [pytest.mark.usefixtures("ROOT"), QUIET]

ANALYSIS = {
    "variables": ["x", "y"],
    "test_fraction": 0.6,
    "gamma_efficiency": 0.8,
    "tmva": {"options": {"NTrees": 10}},
}


def normals(size, shift, seed):
    return pd.DataFrame(
        np.random.default_rng(seed).normal([shift, 0], 1, (size, 2)), columns=["x", "y"]
    )


@pytest.mark.slow
def test_every_classifier_comes_near_the_analytic_optimum(tmp_path):
    result = tmvapy.compare(ANALYSIS, normals(1500, 2, 1), normals(1500, 0, 2), tmp_path / "out")
    table = result.summary.set_index("learner")
    assert set(table.index) == {"box", "tmva", "fast", *learners(False)}
    best = stats.norm.cdf(2 / np.sqrt(2))
    assert table.auc.between(best - 0.06, best + 0.02).all()
    fisher, left = table.loc["fisher"], stats.norm.sf(2 - stats.norm.ppf(0.8))
    expected = {
        "auc": best,
        "eff_at_rej": stats.norm.sf(stats.norm.ppf(0.9) - 2),
        "rej_at_eff": 1 - left,
        "misclassification": 0.2 + left,
        "q": 0.8 / np.sqrt(left),
    }
    for name, value in expected.items():
        assert abs(fisher[name] - value) < 3 * fisher[f"{name}_error"] < 0.3 * value
    assert table.auc_gap["tmva"] > table.auc_gap["fisher"] + 0.03
    assert "±" in str(result)
    assert len(pd.read_csv(tmp_path / "out/trials.csv")) == len(table)


def test_regressors_and_subsampling(monkeypatch):
    catalogue = learners(True)
    catalogue["knn"]["most_events"] = 400
    monkeypatch.setattr("tmvapy.performance.learners.comparison.learners", lambda _: catalogue)
    events = normals(1500, 0, 1)
    events["z"] = 10 + 5 * events.x + np.random.default_rng(2).normal(0, 2, len(events))
    analysis = {"variables": ["x", "y", "0*x"], "targets": {"z": "z"}, "test_fraction": 0.5}
    table = tmvapy.compare(
        analysis, events, methods=["knn", "pders", "network", "fast"]
    ).summary.set_index("learner")
    assert table.spread.between(1.85, 2.6).all()
    assert table.subsampled.tolist() == ["yes", "", "", ""]


def test_bias_spread_and_s2_are_those_of_the_trained_models_misses(tmp_path):
    events = normals(400, 0, 1)
    events["z"] = 10 + 5 * events.x + np.random.default_rng(2).exponential(3, len(events))
    analysis = {"variables": ["x", "y"], "targets": {"z": "z"}, "test_fraction": 0.5}
    analysis |= {"learner": "knn"}
    (found,) = tmvapy.compare(analysis, events, methods=["knn"]).summary.itertuples()
    applied = tmvapy.train(analysis, events, None, tmp_path / "model").apply(events)
    miss = (events.z - applied.z)[applied.in_training == 0]
    assert abs(miss.mean()) > 0.02
    expected = miss.mean(), miss.std(ddof=0), (miss**2).mean()
    assert (found.bias, found.spread, found.s2) == pytest.approx(expected, rel=1e-4)


def test_a_scan_is_cross_validated_and_finds_the_overtraining(tmp_path):
    files = [write_tree(tmp_path / f"{g}.root", toy_events(1500, g, g)) for g in (True, False)]
    (tmp_path / "a.toml").write_text(
        'variables = ["width", "length", "depth"]\n[fast]\nmax_trees = 30'
    )
    scan = ["--scan", "fast.options.max_depth=2,12", "--scan", "fast.options.learning_rate=0.3"]
    arguments = ["compare", tmp_path / "a.toml", "-s", files[0], "-b", files[1], "--engine", "fast"]
    assert cli(*arguments, *scan, "--folds", 3, "-o", tmp_path / "out").exit_code == 0
    trials, summary = (pd.read_csv(tmp_path / f"out/{name}.csv") for name in ("trials", "summary"))
    counts = tmvapy.train(tmp_path / "a.toml", *files, dry_run=True).bands[0].counts
    assert trials.events.sum() == 2 * 2 * (counts.signal_train + counts.background_train)
    assert summary.learner[0] == "max_depth=2 learning_rate=0.3"
    assert summary.auc[0] > summary.auc[1]
    assert summary.auc_gap[0] < summary.auc_gap[1]
    assert "cannot scan seed" in cli(*arguments, "--scan", "seed=1,2").stderr
    assert "Choose from box" in cli(*arguments[:-2], "--method", "kNN").stderr


def test_a_learner_by_name_trains_an_ordinary_model(tmp_path):
    classes = normals(800, 2, 1), normals(800, 0, 2)
    model = tmvapy.train(
        ANALYSIS, *classes, tmp_path / "model", overrides=["learner=knn", "tmva.options.nkNN=9"]
    )
    assert model.manifest.bands[0].learner.options["nkNN"] == "9"
    assert model.apply(normals(500, 2, 3)).Is_Gamma.mean() > 0.7
    with pytest.raises(tmvapy.TmvapyError, match="both a learner and"):
        tmvapy.load_analysis({"preset": "thesis", "learner": "knn", "tmva": {"method": "BDT"}})
