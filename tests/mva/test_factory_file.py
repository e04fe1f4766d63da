"""A kept Factory file leads TMVAGui to the weight file."""

from pathlib import Path

from toys import QUIET, toy_events

import tmvapy

pytestmark = QUIET


def test_the_tree_viewer_finds_the_weight_file(ROOT, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    analysis = {"variables": ["width", "length"], "tmva": {"options": {"NTrees": 3}}}
    events = toy_events(500, 1, True), toy_events(500, 2, False)
    tmvapy.train(analysis, *events, "model", jobs=1, keep_factory_file=True)
    with ROOT.TFile("model/band000.factory.root") as file:
        # TMVA::BDT joins these two.
        keys = (f"dataset/Method_BDT/BDT/{key}" for key in ("TrainingPath", "WeightFileName"))
        path = Path(*(str(file.Get(key).GetString()) for key in keys))
    assert path == Path("model/band000_BDT.weights.xml")
    assert path.is_file()
