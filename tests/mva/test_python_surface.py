"""What a Python user meets: tables of scores, lone strings, units, types and notebooks."""

import inspect
import re
from html import unescape

import astropy.units as u
import numpy as np
import pandas as pd
import pytest
import uproot

import tmvapy
from tmvapy.api.train import TrainOptions
from tmvapy.core.errors import ConfigError, OutputError
from tmvapy.mva.application.apply import ApplyOptions

pytestmark = pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning")

FAST = {"engine": "fast", "jobs": 1}
ANALYSIS = {
    "variables": ["width", "length<width"],
    "axes": [{"expression": "energy_tev", "edges": [0.1, 1, 10]}],
    "fast": {"max_trees": 5},
}
READERS = {
    "parquet": pd.read_parquet,
    "csv": lambda path: pd.read_csv(path, engine="pyarrow"),
}


def events(seed):
    rng = np.random.default_rng(seed)
    table = pd.DataFrame(rng.normal(seed, 1, (1500, 2)), columns=["width", "length"])
    return table.assign(energy_tev=10 ** rng.uniform(-1, 1.2, 1500))


def cells(html):
    return [unescape(text) for text in re.findall(r"<t[dh]>(.*?)</t[dh]>", html)]


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("surface") / "<b>model"
    return tmvapy.train(ANALYSIS, events(0), events(1), folder, **FAST)


def test_the_flags_select_rows(trained):
    scores = trained.apply(events(1), **FAST)
    gammas = scores.loc[scores.Is_Gamma]
    assert gammas.index.is_unique
    assert 0 < len(gammas) == len(scores) - (~scores.Is_Gamma).sum()
    assert gammas.zeta.min() >= min(map(trained.threshold, trained.bands))


@pytest.mark.parametrize("ending", READERS)
def test_a_table_holds_what_the_root_file_does(trained, ending, tmp_path):
    options = {"copy": "energy_tev", "chunk_size": 400, **FAST}
    trained.apply(events(2), tmp_path / "scores.root", **options)
    for _ in range(2):  # an earlier output is replaced
        trained.apply(events(2), tmp_path / f"scores.{ending}", **options)
    table = READERS[ending](tmp_path / f"scores.{ending}")
    with uproot.open(tmp_path / "scores.root") as file:
        tree = file["Classification"].arrays(library="np")
    assert list(table) == list(tree)
    assert 0 < table.zeta.isna().sum() < len(table)
    for name, values in tree.items():
        np.testing.assert_array_equal(table[name], values)


@pytest.mark.parametrize("ending", READERS)
def test_no_table_of_the_user_is_lost(trained, ending, tmp_path):
    path = tmp_path / f"events.{ending}"
    getattr(events(2), f"to_{ending}")(path, index=False)
    before = path.read_bytes()
    with pytest.raises(OutputError, match="would replace an input"):
        trained.apply(path, path, overwrite=True, **FAST)
    with pytest.raises(OutputError, match="not an output of 'tmvapy apply'"):
        trained.apply(events(2), path, **FAST)
    with pytest.raises(OutputError, match="must be a folder"):
        trained.apply([events(2), events(3)], path, overwrite=True, **FAST)
    assert path.read_bytes() == before
    trained.apply(events(2), path, overwrite=True, **FAST)
    assert "zeta" in READERS[ending](path)


def test_a_lone_string_is_a_list_of_one():
    analysis = tmvapy.load_analysis({"variables": "width"}, "seed=7")
    assert (analysis.variables, analysis.seed) == (("width",), 7)


def test_a_band_is_found_by_a_quantity(trained):
    assert [trained.find_band(energy) for energy in (500 * u.GeV, 2 * u.TeV, 500)] == [0, 1, -1]
    with pytest.raises(ConfigError, match="cannot be converted to TeV"):
        trained.find_band(2 * u.deg)


@pytest.mark.parametrize(
    ("function", "options"), [(tmvapy.apply, ApplyOptions), (tmvapy.train, TrainOptions)]
)
def test_the_overloads_have_every_keyword(function, options):
    parameters = inspect.signature(function).parameters.values()
    keywords = {p.name: p.annotation for p in parameters if p.kind is p.KEYWORD_ONLY}
    keywords.pop("dry_run", None)
    assert keywords == options.__annotations__


def test_a_model_shows_itself_with_its_text_escaped(trained):
    html = trained._repr_html_()
    assert "<b>" not in html
    assert "length<width" not in html
    auc = trained.manifest.bands[1].performance.test.auc
    assert {"width, length<width", "energy_tev [1, 10)", f"{auc:.4f}"} <= set(cells(html))
    lone = tmvapy.Model(trained.path / "band000_BDT.weights.xml")
    assert "width, length<width" in cells(lone._repr_html_())


def test_a_regression_shows_its_errors(tmp_path):
    analysis = ANALYSIS | {"targets": {"w": "width"}, "axes": []}
    model = tmvapy.train(analysis, events(0), output=tmp_path / "model", **FAST)
    half_width = model.manifest.bands[0].accuracy.test.half_width
    assert {"regression", "w", f"{half_width:.3g}"} <= set(cells(model._repr_html_()))


def test_a_plan_and_an_output_show_their_counts(trained, tmp_path):
    plan = tmvapy.train(ANALYSIS, events(0), events(1), dry_run=True, **FAST)
    index, _, signal_train, signal_test, *_ = cells(plan._repr_html_())[7:14]
    assert (index, int(signal_train) + int(signal_test)) == ("0", (events(0).energy_tev < 1).sum())
    (applied,) = trained.apply(events(2), tmp_path / "<i>.csv", **FAST)
    assert "<i>" not in applied._repr_html_()
    outside = (events(2).energy_tev >= 10).sum()
    assert f"<td>{outside}</td><td>lie outside the bands" in applied._repr_html_()
