"""``optimize --rates``, against the counts that Eventdisplay's optimiser printed."""

import shutil

import numpy as np
import pandas as pd
import pytest
import uproot

import tmvapy
from tmvapy.core.errors import ConfigError, InputError

pytestmark = pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning")
BINS = {"expression": "log10(Erec)", "bins": [[-1.5, -0.5], [-1, 0], [-0.5, 0.5]], "extend": True}
ZENITHS = {"expression": "zenith_deg", "edges": [0, 32.5, 47.5, 75]}
SECONDS = 50 * 3600


@pytest.fixture(scope="module")
def folder(data):
    return data / "eventdisplay-written/export"


def counts(tmp_path, rates, axes, zeniths=(20, 40, 55), cut_axes=(), **options):
    """The table of a toy model, with the On and Off counts before the cut for 1 Crab in 50 h."""
    random, size = np.random.default_rng(1), 12_000
    gammas, protons = (
        pd.DataFrame(
            {
                "shape": random.normal(mean, 1, size),
                "Erec": 10 ** random.uniform(-1.5, 0.5, size),
                "zenith_deg": random.choice(zeniths, size),
            }
        )
        for mean in (0, 1)
    )
    analysis = {"variables": ["shape"], "axes": axes, "cut_axes": cut_axes, "test_fraction": 0.5}
    shutil.rmtree(tmp_path / "model", ignore_errors=True)
    quick = {"engine": "fast", "jobs": 1, "overrides": {"fast.max_trees": 3}}
    model = tmvapy.train(analysis, gammas, protons, tmp_path / "model", **quick)
    options = {"goal": "significance", "strength": 1, "livetime_h": 50, "jobs": 1} | options
    table = tmvapy.optimize(model, signal=gammas, background=protons, rates=rates, **options)
    off = table.background / table.background_efficiency
    return table.assign(n_off=off, n_on=off + table.excess / table.gamma_efficiency)


def points(path, name, y):
    """x and z of a graph at one y."""
    x, ys, z = (np.array(uproot.open(path)[name].member(f"f{axis}")) for axis in "XYZ")
    return x[np.isclose(ys, y)], z[np.isclose(ys, y)]


def test_veritas_graphs_give_the_counts_of_the_real_optimiser(folder, tmp_path):
    found = counts(tmp_path, folder / "rates-vts.root", [BINS, ZENITHS])
    expected = pd.read_csv(folder / "rates-vts-counts.csv")
    np.testing.assert_allclose(found[["n_on", "n_off"]], expected[["n_on", "n_off"]], rtol=2e-5)


def test_ctas_graphs_of_the_same_source_give_those_counts_too(folder, tmp_path):
    found = counts(tmp_path, folder / "rates-cta.root", [BINS, ZENITHS])
    expected = pd.read_csv(folder / "rates-vts-counts.csv")
    # The lowest bin has no point of its own in VERITAS' graphs, which are interpolated there.
    # Elsewhere, the two files are interpolated in other coordinates, which makes up to 3%.
    own = expected.energy_bin > 0
    columns = ["n_on", "n_off"]
    np.testing.assert_allclose(found[own][columns], expected[own][columns], rtol=0.04)


def test_without_an_axis_of_zenith_the_gammas_tell_it(folder, tmp_path):
    found = counts(tmp_path, folder / "rates-vts.root", [BINS], zeniths=[40])
    log_tev, rate = points(folder / "rates-vts.root", "gBGRate", 40)
    assert found.n_off[2] == pytest.approx(SECONDS * rate[log_tev == 0][0])


def test_cells_sum_a_density_and_are_not_guessed_beyond_the_graphs(folder, tmp_path):
    cells = [{"expression": "log10(Erec)", "edges": [-3, -2.5, -1, -0.5, 0]}]
    path = folder / "rates-cta.root"
    found = counts(tmp_path, path, [BINS], [60], cells, spectral_index=-2.12)
    assert "outside the 0.0106 to 94.4 TeV of rates-cta.root" in found.reason[0]
    assert found.status[0] == "default"
    (log_tev, on), (_, off) = (points(path, name, 2) for name in ("gONRate", "gBGRate"))
    widths = (10 ** (log_tev + 0.025) - 10 ** (log_tev - 0.025)) * (abs(log_tev + 0.25) < 0.25)
    assert found.n_off[3] == pytest.approx(SECONDS * off @ widths, rel=0.01)
    gammas = SECONDS * (on - off) * 10 ** (0.5 * log_tev) @ widths
    assert found.n_on[3] - found.n_off[3] == pytest.approx(gammas, rel=0.01)


def test_an_axis_that_the_graphs_lack_is_refused(folder, tmp_path):
    with pytest.raises(ConfigError, match="has an axis of shape"):
        counts(tmp_path, folder / "rates-vts.root", [BINS, {"expression": "shape", "quantiles": 1}])


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ([[0, 1], [1, 1]], "is a TGraph, and no TGraph2D"),
        ([[0.1, 30], [20, 20], [1, 1]], "which is no log10"),
        ([[0, 1], [20, 20], [1, np.nan]], "NaN"),
    ],
)
def test_other_graphs_are_refused(ROOT, tmp_path, columns, message):
    graph = (ROOT.TGraph if len(columns) == 2 else ROOT.TGraph2D)()
    for index, point in enumerate(zip(*columns, strict=True)):
        graph.SetPoint(index, *point)
    with ROOT.TFile(str(tmp_path / "rates.root"), "RECREATE") as file:
        for name in ("gONRate", "gBGRate"):
            file.WriteObject(graph, name)
    with pytest.raises(InputError, match=message):
        counts(tmp_path, tmp_path / "rates.root", [BINS])
