import subprocess
import sys
import tracemalloc

import numpy as np
import pandas as pd
import pytest
import xgboost
from toys import ANALYSIS, HandBooked, cli, read_tree, toy_events, tree_formula, write_tree

import tmvapy
from tmvapy.core.errors import ConfigError, ModelError

pytestmark = pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning")

GAMMAS, PROTONS = toy_events(6000, 1, True), toy_events(5000, 2, False)
SIMPLE = {"variables": ["width", "length", "depth"]}


def train(folder, analysis=SIMPLE, gammas=GAMMAS, jobs=1, **overrides):
    return tmvapy.train(
        analysis, gammas, PROTONS, folder, engine="fast", jobs=jobs, overrides=overrides
    )


def test_the_stock_reader_scores_the_band_as_xgboost_does(ROOT, tmp_path, monkeypatch):
    calls, original = [], xgboost.train

    def spy(options, fitted, *rest, **more):
        calls.append((original(options, fitted, *rest, **more), fitted, more.get("evals")))
        return calls[-1][0]

    monkeypatch.setattr(xgboost, "train", spy)
    model = train(tmp_path / "model")
    (booster, fitted, [(validation, _)]), (final, everything, _) = calls
    band = model.manifest.bands[0]
    inputs = toy_events(500, 3, None)[SIMPLE["variables"]].to_numpy(np.float32)
    expected = final.inplace_predict(inputs)
    found = HandBooked(ROOT, model.path / band.learner.weights)(inputs)[:, 0]
    np.testing.assert_allclose((found + 1) / 2, expected, atol=1e-5)

    # Early stopping saw only a part of the training events, and none of the held-out ones.
    assert booster.best_iteration + 1 == int(band.learner.settings["trees"]) < 500
    assert (
        fitted.num_row() + validation.num_row()
        == band.counts.signal_train + band.counts.background_train
    )
    assert everything.num_row() == fitted.num_row() + validation.num_row()
    assert validation.num_row() == pytest.approx(990, abs=100)
    assert max(band.learner.importance, key=band.learner.importance.get) == "width"


def test_cuts_keep_their_share_and_a_rerun_trains_nothing(tmp_path, caplog):
    model = train(tmp_path / "model", ANALYSIS, toy_events(30_000, 1, True))
    scored = model.apply(toy_events(30_000, 9, True), engine="fast")
    for index in model.bands:
        kept, held_out = (
            scored.Is_Gamma[scored.band == index],
            model.manifest.bands[index].counts.signal_test,
        )
        assert kept.mean() == pytest.approx(
            0.84, abs=3.5 * np.sqrt(0.84 * 0.16 * (1 / held_out + 1 / len(kept)))
        )
    with caplog.at_level("INFO", "tmvapy"):
        for_tmva = {"tmva": {"options": {"NTrees": 3}}}
        train(tmp_path / "model", ANALYSIS | for_tmva, toy_events(30_000, 1, True))
    assert "bands to train: 0, kept from before: 4" in caplog.text


def test_the_forest_does_not_depend_on_the_thread_count(tmp_path):
    one, two = (train(tmp_path / str(jobs), jobs=jobs).manifest.bands[0] for jobs in (1, 2))
    assert one.learner.sha256 == two.learner.sha256


def test_absent_inputs_are_filled_explicitly(ROOT, tmp_path):
    gammas = GAMMAS.assign(depth=GAMMAS.depth.where(GAMMAS.index % 2 == 0))
    model = train(
        tmp_path / "model", {"variables": ["width", "TMath::IsNaN(depth) ? -1 : depth"]}, gammas
    )
    counts, scored = model.manifest.bands[0].counts, model.apply(gammas)
    assert counts.signal_train + counts.signal_test == len(gammas)
    assert scored.equals(model.apply(gammas, engine="fast"))
    assert scored.zeta[1::2].min() > 0.5  # only gammas lack a depth here


def test_a_mistyped_option_fails(tmp_path):
    with pytest.raises(ConfigError, match=r"max_dept.*are not used"):
        train(tmp_path / "model", **{"fast.options.max_dept": 3})


@pytest.mark.parametrize("axis", [{"edges": [0, 30, 60]}, {"quantiles": 2}])
def test_the_cap_is_seeded_fair_and_bounds_memory(tmp_path, axis):
    def capped(files, seed=1):
        analysis = {
            "variables": ["eventNumber%100000", "runNumber"],
            "max_events": 1000,
            "seed": seed,
        }
        analysis["axes"] = [{"expression": "zenith", **axis}]
        tracemalloc.start()
        plan = tmvapy.train(analysis, files, PROTONS, dry_run=True, jobs=1)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return np.hstack([s.inputs[:, s.is_signal] for s in plan.bands[0].samples[""]]), peak

    files = [tmp_path / f"{seed}.parquet" for seed in range(12)]
    for seed, path in enumerate(files):
        toy_events(40_000, seed, True).assign(eventNumber=np.arange(40_000)).to_parquet(path)
    (rows, runs), peak = capped(files)
    assert len(rows) == 1000
    assert rows.mean() == pytest.approx(20_000, abs=1500)
    assert np.unique(runs, return_counts=True)[1].tolist() == pytest.approx(
        [1000 / 12] * 12, abs=35
    )
    assert np.array_equal(capped(files[::-1])[0][0], rows)
    assert not np.array_equal(capped(files, seed=2)[0][0], rows)
    assert peak < 1.3 * capped(files[:3])[1]


@pytest.mark.slow
def test_without_root_the_fast_engine_works_and_the_default_says_what_to_do(toy_files, tmp_path):
    script = f"""
import sys
sys.modules["ROOT"] = None
import tmvapy
files = {str(toy_files / "gamma.root")!r}, {str(toy_files / "proton.root")!r}
model = tmvapy.train({SIMPLE!r}, *files, "model", engine="fast")
print(model.apply(files[0], engine="fast").Is_Gamma.mean())
try:
    model.apply(files[0])
except tmvapy.TmvapyError as error:
    print(error)
"""
    output = subprocess.check_output(
        [sys.executable, "-c", script], cwd=tmp_path, text=True, timeout=100
    )
    efficiency, message = output.splitlines()
    assert float(efficiency) == pytest.approx(0.84, abs=0.04)
    assert "conda install" in message
    assert "--engine fast" in message


FRAME = pd.DataFrame(
    np.random.default_rng(0).normal(size=(900, 3)), columns=["a", "b", "c"], dtype="f4"
)
TARGET = 7 + FRAME.a * FRAME.b + FRAME.c


def reader_outputs(ROOT, weights, frame, folder):
    reader = HandBooked(ROOT, weights)
    return reader(tree_formula(ROOT, write_tree(folder / "raw.root", frame), reader.variables))


def at_the_cuts(estimator):
    """Events whose every value is a cut of the model, or one float32 step below one."""
    splits, rng = estimator.get_booster().trees_to_dataframe(), np.random.default_rng(1)
    cuts = {name: splits.Split[splits.Feature == name].to_numpy("f4") for name in FRAME}
    return pd.DataFrame(
        {n: rng.choice(np.append(c, np.nextafter(c, np.float32(-9))), 300) for n, c in cuts.items()}
    )


@pytest.mark.parametrize(
    ("kind", "options", "target"),
    [
        (xgboost.XGBClassifier, {}, TARGET > 8),
        (xgboost.XGBClassifier, {"rate_drop": 0.3}, TARGET > 6),
        (
            xgboost.XGBClassifier,
            {"num_parallel_tree": 2, "subsample": 0.7},
            np.digitize(TARGET, [6, 8.5]),
        ),
        (xgboost.XGBRegressor, {}, TARGET),
        (
            xgboost.XGBRegressor,
            {"objective": "reg:absoluteerror", "max_leaves": 9, "grow_policy": "lossguide"},
            TARGET,
        ),
    ],
    ids=["binary", "dart", "multiclass", "regression", "robust"],
)
def test_export_of_a_users_model(ROOT, tmp_path, kind, options, target):
    estimator = kind(n_estimators=12, **options).fit(FRAME, target)
    estimator.save_model(tmp_path / "mine.ubj")
    result = cli("export", tmp_path / "mine.ubj", "-o", tmp_path / "mine.xml")
    assert result.exit_code == 0, result.stderr
    events = at_the_cuts(estimator)
    found = reader_outputs(ROOT, tmp_path / "mine.xml", events, tmp_path)
    if kind is xgboost.XGBRegressor:
        expected = estimator.predict(events)[:, None]
    else:
        expected = estimator.predict_proba(events)
        expected = 2 * expected[:, 1:] - 1 if expected.shape[1] == 2 else expected
    np.testing.assert_allclose(found, expected, atol=1e-5, rtol=0)


def test_export_with_missing_values_and_early_stopping(ROOT, tmp_path):
    holes = FRAME.mask(np.random.default_rng(2).random(FRAME.shape) < [0.3, 0.3, 0])
    estimator = xgboost.XGBClassifier(early_stopping_rounds=3, learning_rate=0.6)
    estimator.fit(
        holes[:600], TARGET[:600] > 7, eval_set=[(holes[600:], TARGET[600:] > 7)], verbose=False
    )
    estimator.save_model(tmp_path / "mine.json")
    expected = estimator.predict_proba(holes)[:, 1]

    (path,) = tmvapy.export(tmp_path / "mine.json", tmp_path / "mine.xml", missing=["a", "b"])
    np.testing.assert_allclose(
        (reader_outputs(ROOT, path, holes, tmp_path)[:, 0] + 1) / 2, expected, atol=1e-5
    )
    np.testing.assert_allclose(
        tmvapy.apply(path, holes, engine="fast").Gamma_Prediction, expected, atol=1e-5
    )
    (plain,) = tmvapy.export(estimator, tmp_path / "plain.xml")
    assert tmvapy.apply(plain, holes).zeta.isna().tolist() == holes.isna().any(axis=1).tolist()


def test_export_of_several_targets_with_formulas(tmp_path):
    targets = np.stack([TARGET, FRAME.a - 3], axis=1)
    booster = xgboost.train({}, xgboost.DMatrix(FRAME.abs().to_numpy(), targets), 5)
    formulas = [f"abs({name})" for name in FRAME]
    paths = tmvapy.export(booster, tmp_path / "both", variables=formulas, names=["x", "y"])
    tmvapy.apply(paths[1], FRAME, tmp_path / "y.root", engine="fast")
    expected = booster.inplace_predict(FRAME.abs().to_numpy())[:, 1]
    np.testing.assert_allclose(read_tree(tmp_path / "y.root", "Regression").y, expected, atol=1e-5)


@pytest.mark.parametrize(
    ("options", "frame", "message"),
    [
        ({"objective": "count:poisson"}, FRAME, "objective count:poisson"),
        ({"booster": "gblinear"}, FRAME, "gblinear has no trees"),
        (
            {"enable_categorical": True},
            FRAME.assign(c=pd.Categorical((FRAME.c * 2).astype(int) + 9)),
            "categorical",
        ),
    ],
)
def test_export_refuses_by_name(tmp_path, options, frame, message):
    estimator = xgboost.XGBRegressor(n_estimators=2, **options).fit(frame, TARGET.abs())
    with pytest.raises(ModelError, match=message):
        tmvapy.export(estimator, tmp_path / "mine.xml")
    assert not list(tmp_path.iterdir())


def test_export_takes_no_feature_name_for_a_formula(tmp_path):
    estimator = xgboost.XGBRegressor(n_estimators=2).fit(
        FRAME.rename(columns={"c": "log(a)"}), TARGET
    )
    with pytest.raises(ConfigError, match=r"'log\(a\)' is not a plain column name"):
        tmvapy.export(estimator, tmp_path / "mine.xml")


def test_export_opens_no_pickle(tmp_path):
    pd.to_pickle(xgboost.XGBRegressor(n_estimators=2).fit(FRAME, TARGET), tmp_path / "mine.joblib")
    result = cli("export", tmp_path / "mine.joblib", "-o", tmp_path / "mine.xml")
    assert result.exit_code == 1
    assert "Pickles are not opened" in result.stderr
