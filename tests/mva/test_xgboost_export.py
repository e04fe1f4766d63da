"""An exported XGBoost model gives what its own ``predict`` gives, or is refused."""

import numpy as np
import pandas as pd
import pytest
import xgboost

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
