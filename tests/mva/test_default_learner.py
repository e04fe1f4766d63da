"""The learner of an analysis that names none."""

import pytest
from sklearn.metrics import roc_auc_score
from toys import QUIET, HandBooked, toy_events

import tmvapy
from tmvapy import load_analysis
from tmvapy.mva.analysis.loading import learners
from tmvapy.mva.engines.fast.boosting import settings

PLAIN = {"variables": ["width", "length", "depth"]}
DEFAULT = learners(False)["default"]["options"]
THESIS = load_analysis("thesis").tmva.options


def options_of(given):
    """The options from a file that sets ``given``. --set must give the same."""
    in_file = load_analysis({**PLAIN, "tmva": {"options": given}})
    overrides = {f"tmva.options.{name}": value for name, value in given.items()}
    assert load_analysis(PLAIN, overrides) == in_file
    assert load_analysis(load_analysis(PLAIN), overrides) == in_file
    return in_file.tmva.options


def test_without_a_learner_it_is_gradient_boosting():
    assert options_of({}) == options_of({"BoostType": "Grad"}) == DEFAULT
    assert load_analysis("eventdisplay-ml").tmva.options == DEFAULT
    assert load_analysis(PLAIN).cuts == load_analysis("thesis").cuts
    assert load_analysis(PLAIN, ["preset=none"]).tmva.options == {}


@pytest.mark.parametrize(
    "given",
    [
        {"AdaBoostBeta": 0.5},
        {"BoostType": "AdaBoost", "NTrees": 50},
        {"BoostType": "Bagging"},
        {"PruneStrength": 50, "MaxDepth": 4},
        {"MinNodeSize": "thesis"},
    ],
)
def test_options_of_another_boosting_change_the_thesis_learner(given):
    assert options_of(given) == THESIS | given


@pytest.mark.parametrize(
    ("given", "fitted"),
    [
        ({"NTrees": 50}, {"Shrinkage": 0.15}),
        ({"NTrees": 5}, {"Shrinkage": 0.3}),
        ({"NTrees": 2000}, {}),
        ({"Shrinkage": 0.1}, {"NTrees": 75}),
        ({"NTrees": 50, "Shrinkage": 0.5}, {}),
        ({"MaxDepth": 3}, {}),
    ],
)
def test_the_step_and_the_number_of_trees_follow_each_other(given, fitted):
    assert options_of(given) == DEFAULT | fitted | given


@pytest.mark.parametrize("base", [PLAIN, "thesis", "eventdisplay-ml"])
@pytest.mark.parametrize(
    "change", ["seed=2", "tmva.options.NTrees=30", *(f"learner={name}" for name in learners(False))]
)
def test_a_loaded_analysis_gains_no_options_when_it_is_loaded_again(base, change):
    analysis = load_analysis(base, [change])
    assert load_analysis(analysis) == analysis


def test_another_method_drops_the_options_of_the_forest():
    analysis = {**PLAIN, "tmva": {"options": {"NTrees": 12}}}
    assert load_analysis(analysis, ["tmva.method=Fisher"]).tmva.options == {}


def test_the_fast_engine_samples_the_variables_in_one_way_only():
    own = settings(load_analysis(PLAIN, ["fast.options.colsample_bytree=0.8"]))["options"]
    assert [name for name in own if name.startswith("colsample")] == ["colsample_bytree"]


@QUIET
@pytest.mark.slow
def test_a_small_sample_that_is_fully_separable_trains(ROOT, tmp_path):
    gammas, protons = toy_events(150, 1, True), toy_events(150, 2, False)
    protons["width"] += 100
    model = tmvapy.train(PLAIN, gammas, protons, tmp_path / "model", jobs=1)
    reader = HandBooked(ROOT, model.path / "band000_BDT.weights.xml")
    signal, background = (reader(e[PLAIN["variables"]].to_numpy()) for e in (gammas, protons))
    assert signal.min() > 0 > background.max()
    shares = model.manifest.bands[0].learner.importance
    assert all(0 <= share <= 1 for share in shares.values())


@QUIET
def test_the_same_events_give_the_same_forest(ROOT, tmp_path):
    classes = toy_events(1000, 1, True), toy_events(1000, 2, False)
    first, second = (
        tmvapy.train(PLAIN, *classes, tmp_path / name, overrides=["tmva.options.NTrees=5"], jobs=1)
        for name in ("first", "second")
    )
    assert first.manifest.bands[0].learner.sha256 == second.manifest.bands[0].learner.sha256


@QUIET
@pytest.mark.slow
def test_it_separates_better_than_the_thesis_learner(ROOT, tmp_path):
    classes = toy_events(1000, 1, True), toy_events(1000, 2, False)
    unseen = toy_events(5000, 3, None)

    def auc(name, overrides):
        model = tmvapy.train(PLAIN, *classes, tmp_path / name, overrides=overrides, jobs=1)
        return roc_auc_score(unseen.is_gamma, model.apply(unseen).zeta)

    assert auc("default", []) > auc("thesis", ["tmva.options.BoostType=AdaBoost"])
