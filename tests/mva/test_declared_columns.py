"""The table [columns] of an analysis."""

import json
import logging

import numpy as np
import pandas as pd
import pytest

import tmvapy
from tmvapy.core.errors import ConfigError, InputError

ANALYSIS = {"variables": ["width", "length"], "fast": {"max_trees": 5}}
DIRECTIONS = {"true_x_deg": "srcU", "true_y_deg": "srcV", "x_deg": "recU", "y_deg": "recV"}


def events(seed, spread_deg=0.0):
    rng = np.random.default_rng(seed)
    table = pd.DataFrame(
        rng.normal(seed, 1, (1500, 4)), columns=["width", "length", "recU", "recV"]
    )
    return table.assign(srcU=rng.normal(0.3, spread_deg, 1500), srcV=0.4)


def test_declaring_columns_trains_nothing_again(tmp_path, caplog):
    inputs = (events(0), events(1), tmp_path / "model")
    manifest = tmp_path / "model" / "manifest.json"
    tmvapy.train(ANALYSIS, *inputs, engine="fast", jobs=1)
    assert "columns" not in json.loads(manifest.read_text())["analysis"]
    with caplog.at_level(logging.INFO, "tmvapy"):
        tmvapy.train(ANALYSIS | {"columns": DIRECTIONS}, *inputs, engine="fast", jobs=1)
    assert "bands to train: 0, kept from before: 1" in caplog.text
    assert json.loads(manifest.read_text())["analysis"]["columns"] == DIRECTIONS


def test_a_declared_direction_may_not_give_a_point_source_away():
    analysis = {"variables": ["width", "recU"], "columns": DIRECTIONS}
    options = {"dry_run": True, "engine": "fast", "jobs": 1}
    with pytest.raises(InputError, match=r"0\.50° off .* recU give their place away"):
        tmvapy.train(analysis, events(0), events(1), **options)
    assert not tmvapy.train(analysis, events(0, 1.0), events(1), **options).bands[0].skipped


@pytest.mark.parametrize(
    ("columns", "message"),
    [({"x_deg": "recU"}, "both x_deg and y_deg"), ({"true_energy": "E"}, "true_energy_tev")],
)
def test_faulty_columns_are_named(columns, message):
    with pytest.raises(ConfigError, match=message):
        tmvapy.load_analysis(ANALYSIS | {"columns": columns})
