"""An exported XGBoost model gives what its own ``predict`` gives, or is refused."""

import numpy as np
import pandas as pd
import pytest
import xgboost
from toys import HandBooked, cli, tree_formula, write_tree

import tmvapy
from tmvapy.core.errors import ModelError

rng = np.random.default_rng(0)
EVENTS = pd.DataFrame(rng.normal(size=(400, 2)).astype("f4"), columns=["a", "b"])
TARGET = np.exp(0.5 * EVENTS.a + 0.3 * rng.normal(size=400))
SMALL = {"n_estimators": 12, "max_depth": 3, "n_jobs": 1}


def exported(model, tmp_path):
    (path,) = tmvapy.export(model, tmp_path / "mine.xml", overwrite=True)
    return tmvapy.apply(path, EVENTS, engine="fast", jobs=1)


@pytest.mark.parametrize(
    "options",
    [
        {"objective": "reg:squaredlogerror"},
        {"objective": "reg:absoluteerror"},
        {"objective": "reg:pseudohubererror"},
        {"objective": "reg:quantileerror", "quantile_alpha": 0.8},
        {"num_parallel_tree": 3, "subsample": 0.5},
        {"booster": "dart", "rate_drop": 0.3},
    ],
    ids=str,
)
@pytest.mark.parametrize("stops_early", [False, True])
def test_regressions(tmp_path, options, stops_early):
    model = xgboost.XGBRegressor(**SMALL, **options, early_stopping_rounds=3 if stops_early else 0)
    model.fit(EVENTS, TARGET, eval_set=[(-EVENTS, TARGET)], verbose=False)
    if stops_early:
        assert model.best_iteration + 1 < model.get_booster().num_boosted_rounds()
    model.save_model(tmp_path / "mine.json")
    for given in (model, tmp_path / "mine.json"):
        assert np.allclose(exported(given, tmp_path).target, model.predict(EVENTS), atol=1e-5)


@pytest.mark.parametrize("classes", [2, 3])
def test_classifiers_with_parallel_trees_that_stop_early(tmp_path, classes):
    labels = pd.qcut(TARGET, classes, labels=False)
    model = xgboost.XGBClassifier(**SMALL, num_parallel_tree=2, early_stopping_rounds=3)
    model.fit(EVENTS, labels, eval_set=[(-EVENTS, labels)], verbose=False)
    found = exported(model, tmp_path).filter(regex="Gamma_Prediction|Probability")
    assert np.allclose(found, model.predict_proba(EVENTS)[:, -found.shape[1] :], atol=1e-5)


@pytest.mark.parametrize(
    "objective", ["reg:gamma", "reg:tweedie", "count:poisson", "survival:cox", "binary:hinge"]
)
def test_objectives_that_transform_the_sum_of_the_trees(tmp_path, objective):
    model = xgboost.XGBRegressor(**SMALL, objective=objective).fit(EVENTS, TARGET / TARGET.max())
    with pytest.raises(ModelError, match=f"no counterpart to the objective {objective}"):
        tmvapy.export(model, tmp_path / "mine.xml")


def test_several_quantiles(tmp_path):
    model = xgboost.XGBRegressor(**SMALL, objective="reg:quantileerror", quantile_alpha=[0.4, 0.5])
    with pytest.raises(ModelError, match="sorts the estimates of its 2 quantiles"):
        tmvapy.export(model.fit(EVENTS, TARGET), tmp_path / "both")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("marker", [-99, 0, -99.9])
def test_a_number_for_missing(ROOT, tmp_path, marker):
    holes = EVENTS.mask(np.random.default_rng(2).random(EVENTS.shape) < 0.3, marker)
    estimator = xgboost.XGBClassifier(missing=marker, **SMALL).fit(holes, TARGET > 1)
    estimator.save_model(saved := tmp_path / "mine.json")
    expected, told = estimator.predict_proba(holes)[:, 1], tmp_path / "told.xml"

    assert "does not record how they were written" in cli("export", saved, "-o", told).stderr
    assert cli("export", saved, "-o", told, "--missing", marker).exit_code == 0
    reader = HandBooked(ROOT, told)
    zeta = reader(tree_formula(ROOT, write_tree(tmp_path / "raw.root", holes), reader.variables))
    np.testing.assert_allclose((zeta[:, 0] + 1) / 2, expected, atol=1e-5)

    paths = tmvapy.export(estimator, tmp_path / "own.xml")
    paths += tmvapy.export(estimator.get_booster(), tmp_path / "booster.xml", missing=marker)
    if marker == -99:
        paths += tmvapy.export(saved, tmp_path / "all.xml", missing="all")
    for path in paths:
        found = tmvapy.apply(path, holes, engine="fast").Gamma_Prediction
        np.testing.assert_allclose(found, expected, atol=1e-5)
