"""The importance on held-out events, and models from before it."""

import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from magic import VARIABLES, read
from matplotlib.figure import Figure
from toys import QUIET, cli, toy_events, write_tree

import tmvapy
from tmvapy.mva.assessment.importance import held_out_importance
from tmvapy.mva.engines.protocol import Sample

pytestmark = QUIET

QUICK = {"fast": {"max_trees": 60, "options": {"learning_rate": 0.2}}}


@pytest.mark.parametrize("engine", ["fast", pytest.param("tmva", marks=pytest.mark.slow)])
def test_noise_gets_under_one_percent_on_magic(data, tmp_path, engine, request):
    if engine == "tmva":
        request.getfixturevalue("ROOT")
    events = read(data)
    events["noise"] = np.random.default_rng(0).normal(size=len(events))
    analysis = {"preset": "thesis", "variables": [*VARIABLES, "noise"], "axes": []}
    classes = events[events.kind == "g"], events[events.kind == "h"]
    (band,) = tmvapy.train(analysis, *classes, tmp_path / "m", engine=engine, jobs=1).manifest.bands
    assert band.importance.shares["noise"] < 0.01
    assert set(band.importance.ranking[:3]) >= {"fAlpha", "fSize"}
    assert sum(band.learner.importance.values()) == pytest.approx(1)


def test_the_shares_of_a_known_function_are_shown_everywhere(tmp_path):
    """Shuffling x costs three times what shuffling y does, for z = 3x + y."""
    events = pd.DataFrame(np.random.default_rng(1).uniform(-1, 1, (8000, 3)), columns=[*"xyn"])
    analysis = QUICK | {"variables": [*"nyx"], "targets": {"z": "3*x + y"}, "test_fraction": 0.3}
    model = tmvapy.train(analysis, events, None, tmp_path / "model", engine="fast", jobs=1)
    shares = model.manifest.bands[0].importance.shares
    assert shares == pytest.approx({"x": 0.75, "y": 0.25, "n": 0}, abs=0.02)
    assert f"Held-out importance for z: x {shares['x']:.0%}, y" in tmvapy.info(model.path)
    table = tmvapy.diagnose(model, only=["importance"])["importance"]
    assert list(zip(table.variable, table.importance, strict=True)) == [
        (name, shares[name]) for name in "xyn"
    ]
    bars = tmvapy.figures.importance(model, ax=Figure().subplots()).patches
    assert [bar.get_width() for bar in bars] == pytest.approx([100 * shares[v] for v in "xyn"])


def test_a_method_without_trees_has_it_too(ROOT, tmp_path):
    analysis = {"variables": ["zenith", "width"], "learner": "knn", "test_fraction": 0.3}
    classes = toy_events(2500, 1, True), toy_events(2500, 2, False)
    (band,) = tmvapy.train(analysis, *classes, tmp_path / "model", jobs=1).manifest.bands
    assert band.learner.importance is None
    assert band.importance.shares["width"] > 0.95
    assert band.performance.train.forest_error == pytest.approx(
        band.performance.test.forest_error, abs=0.04
    )


def test_the_work_does_not_grow_with_the_variables_and_chance_earns_nothing():
    rng, scored = np.random.default_rng(0), []
    inputs, names = rng.normal(size=(150, 4000)).astype("f4"), [f"v{i}" for i in range(150)]
    sample = Sample(inputs, np.ones(4000), np.arange(4000) < 2000, rng.random(4000))

    def evaluator(values):
        scored.append(values.shape[1])
        return values.sum(axis=0, keepdims=True)

    found = held_out_importance(evaluator, names, sample, inputs.sum(axis=0), 30_000)
    assert sum(scored) == 30_000
    assert not any(found.shares.values())


def test_a_stored_model_says_that_it_has_none():
    model = Path(__file__).parents[1] / "stored/classifier"
    text = tmvapy.info(model)
    assert "measured no importance on held-out events" in text
    assert "from shuffling" not in text
    assert "by the thesis' definition" in text
    ax = tmvapy.figures.importance(model, ax=Figure().subplots())
    assert "no held-out importance" in ax.get_title()
    assert "thesis" in ax.get_ylabel()
    with pytest.warns(tmvapy.TmvapyWarning, match="measured no importance"):
        assert not tmvapy.diagnose(model, only=["importance"])


def test_a_rerun_adds_it_and_keeps_the_forest(tmp_path):
    files = [write_tree(tmp_path / f"{g}.root", toy_events(1500, g, g)) for g in (True, False)]
    (tmp_path / "a.toml").write_text('variables = ["width", "depth"]')
    command = "train", tmp_path / "a.toml", "-s", files[0], "-b", files[1], "--engine", "fast"
    assert "Held-out importance: width" in cli(*command, "-o", tmp_path / "new").stdout
    path = shutil.copytree(tmp_path / "new", tmp_path / "old") / "manifest.json"
    record = json.loads(path.read_text())
    expected = record["bands"][0].copy()
    record["bands"][0]["performance"] = expected["performance"] | {"importance": None}
    path.write_text(json.dumps(record))
    page = tmvapy.report(path.parent, tmp_path / "page.html", jobs=1).read_text()
    assert "has no importance measured on held-out events" in page
    assert cli(*command, "-o", path.parent).exit_code == 0
    assert json.loads(path.read_text())["bands"][0] == expected
