"""Every option of a learner trains, or is refused plainly before the events are read."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import norm
from toys import QUIET, cli

import tmvapy
from tmvapy.core.errors import ConfigError

pytestmark = QUIET
FAST = {"engine": "fast", "jobs": 1}


def events(seed, shift):
    return pd.DataFrame(
        np.random.default_rng(seed).normal(shift, size=(800, 2)), columns=["a", "b"]
    )


def analysis(options, **keys):
    fast = {"max_trees": 25, "options": {"learning_rate": 0.2, "max_depth": 3} | options}
    return {"variables": ["a", "b"], "test_fraction": 0.4, "fast": fast} | keys


@pytest.mark.filterwarnings("ignore:.*deprecated")
@pytest.mark.parametrize(
    "options",
    [
        {"tree_method": "approx"},
        {"tree_method": "exact"},
        {"booster": "dart", "rate_drop": 0.2},
        {"num_parallel_tree": 2},
        {"eval_metric": "auc"},
        {"monotone_constraints": "(1,1)"},
        {"interaction_constraints": "[[0],[1]]"},
        {"grow_policy": "lossguide", "max_leaves": 8},
        {"base_score": 0.3},
        {"max_bin": 32},
        {"scale_pos_weight": 2},
    ],
    ids=str,
)
def test_an_xgboost_option_trains_near_the_analytic_optimum(options, tmp_path):
    gammas, protons = events(1, 1), events(2, 0)
    model = tmvapy.train(analysis(options), gammas, protons, tmp_path / "m", **FAST)
    assert model.manifest.bands[0].performance.test.auc == pytest.approx(norm.cdf(1), abs=0.05)
    if not {"eval_metric", "scale_pos_weight"} & set(options):  # those are for two classes
        keys = analysis(options, targets={"y": "3*a + 10"})
        found = tmvapy.train(keys, gammas, None, tmp_path / "r", **FAST).apply(events(3, 1), **FAST)
        assert (found.y - 3 * events(3, 1).a - 10).abs().median() < 0.8


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"booster": "gblinear"}, "gblinear has no trees"),
        ({"tree_method": "fastest"}, "fastest"),
        ({"process_type": "update"}, "process_type"),
        ({"monotone_constraints": "(1,1,1)"}, "monotone"),
        ({"num_class": 3}, "fast.options"),
    ],
    ids=str,
)
def test_an_xgboost_option_is_refused_also_in_a_dry_run(options, cause):
    with pytest.raises(ConfigError, match=cause) as error:
        tmvapy.train(analysis(options), events(1, 1), events(2, 0), dry_run=True, **FAST)
    assert "Stack trace" not in str(error.value)


@pytest.mark.parametrize(
    ("setting", "code"),
    [
        ("tmva.options.NTress=5", 2),
        ("tmva.loader.SplitSeeds=5", 2),
        ("tmva.options.DoBoostMonitor=false", 0),
    ],
)
def test_a_dry_run_checks_the_names_of_tmvas_options(ROOT, tmp_path, setting, code):
    events(1, 1).to_csv(tmp_path / "s.csv", index=False)
    events(2, 0).to_csv(tmp_path / "b.csv", index=False)
    (tmp_path / "a.toml").write_text('variables = ["a", "b"]')
    inputs = "-s", tmp_path / "s.csv", "-b", tmp_path / "b.csv"
    done = cli("train", tmp_path / "a.toml", *inputs, "--dry-run", "--set", setting)
    assert done.exit_code == code
    assert (setting.rpartition(".")[2].lower() in done.output.lower()) == bool(code)


@pytest.mark.parametrize("bins", [[[0, 2], [0.5, 1.5]], [[0.5, 1], [0, 2]], [[0, 2], [0, 2]]])
def test_a_bin_inside_another_is_refused(bins):
    with pytest.raises(ConfigError, match="lies wholly inside"):
        tmvapy.load_analysis(analysis({}, axes=[{"expression": "a", "bins": bins}]))


@pytest.mark.parametrize("bins", [[[0, 1.5], [0, 2]], [[0, 2], [1, 2]]])
def test_one_that_shares_an_edge_is_reported(bins):
    """CTA's own bins begin like that."""
    keys = analysis({}, axes=[{"expression": "a", "bins": bins}])
    with pytest.warns(tmvapy.TmvapyWarning, match=r"lies wholly inside \[0.0, 2.0\]"):
        tmvapy.train(keys, events(1, 1), events(2, 0), dry_run=True, **FAST)
