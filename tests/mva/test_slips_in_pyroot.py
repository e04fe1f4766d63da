"""Slips in a PyROOT session give an error that names them, and no number."""

import numpy as np
import pytest
from toys import QUIET, toy_events, write_tree

import tmvapy
from tmvapy.core.errors import ConfigError, InputError

pytestmark = QUIET

FAST = {"engine": "fast", "jobs": 1}
ANALYSIS = {
    "variables": ["width", "depth"],
    "axes": [{"expression": "zenith", "edges": [0, 70]}],
    "fast": {"max_trees": 5},
}


@pytest.fixture(scope="module")
def classifier(tmp_path_factory):
    samples = toy_events(1000, 1, True), toy_events(1000, 2, False)
    return tmvapy.train(ANALYSIS, *samples, tmp_path_factory.mktemp("slips") / "model", **FAST)


def test_a_reader_refuses_too_few_values(ROOT, classifier):
    with pytest.raises(Exception, match="takes 2 values: width, depth"):
        classifier.reader(0).EvaluateMVA(ROOT.std.vector["float"]([0.5]), "BDT")


def test_the_reader_of_a_regression_takes_values(ROOT, tmp_path):
    analysis = ANALYSIS | {"targets": {"sum": "width + depth/50"}}
    model = tmvapy.train(analysis, toy_events(1000, 1, True), None, tmp_path / "model", **FAST)
    values = ROOT.std.vector["float"]([2, 400])
    (response,) = model.reader(0, "sum").EvaluateRegression(values, "BDT")
    scale = model.manifest.bands[0].standardisation
    expected = model.apply({"width": [2.0], "depth": [400.0], "zenith": [1.0]}, **FAST)["sum"][0]
    assert abs(response) > 0.1
    assert scale.centre + scale.spread * response == pytest.approx(expected, rel=1e-6)
    with pytest.raises(Exception, match="Use EvaluateRegression"):
        model.reader(0, "sum").EvaluateMVA(values, "BDT")


def test_find_band_takes_no_arrays(classifier):
    with pytest.raises(ConfigError, match="one value for each of"):
        classifier.find_band(np.array([10, 20]))


def test_define_beside_a_friend_with_scores(ROOT, classifier, tmp_path):
    path = write_tree(tmp_path / "run.root", toy_events(50, 3, None))
    classifier.apply(path, tmp_path / "scores.root", **FAST)
    with ROOT.TFile(str(path)) as file:
        tree = file["events"]
        tree.AddFriend("Classification", str(tmp_path / "scores.root"))
        with pytest.raises(InputError, match="has a column 'zeta' already"):
            classifier.define(ROOT.RDataFrame(tree), **FAST)


def test_a_wrong_table_is_refused_in_one_line():
    analysis = {"variables": [f"x{i}" for i in range(40)]}
    with pytest.raises(InputError, match="no column 'x0', nor x1, x2, x3, x4 and 35 more") as error:
        tmvapy.train(analysis, {"y": [1.0]}, {"y": [2.0]}, dry_run=True, **FAST)
    assert len(str(error.value).splitlines()) <= 2  # one for each class
