"""Events under a user's own branch names give what they give under the usual ones."""

import astropy.units as u
import numpy as np
import pandas as pd
import pytest
import tomli_w
from toys import QUIET

import tmvapy
from tmvapy.performance.learners.comparison import Comparison
from tmvapy.performance.overlay import Overlay

pytestmark = QUIET

USUAL = {
    "true_energy_tev": "MCe0",
    "true_x_deg": "MCxoff",
    "true_y_deg": "MCyoff",
    "x_deg": "Xoff",
    "y_deg": "Yoff",
    "energy_tev": "energy_tev",
    "zenith_deg": "zenith_deg",
}
OWN = {quantity: f"mine_{number}" for number, quantity in enumerate(USUAL)}
ROLES = ("signal", "background")


def events(role, names):
    rng, size = np.random.default_rng(ROLES.index(role)), 6000
    true_energy = 1 / rng.uniform(1 / 100, 1 / 0.1, size)
    if role == "signal":
        x, y = np.full(size, 0.5), np.zeros(size)
    else:
        radius, angle = 3 * np.sqrt(rng.random(size)), rng.uniform(0, 2 * np.pi, size)
        x, y = radius * np.cos(angle), radius * np.sin(angle)
    values = {
        "true_energy_tev": true_energy,
        "true_x_deg": x,
        "true_y_deg": y,
        "x_deg": rng.normal(x, 0.1),
        "y_deg": rng.normal(y, 0.1),
        "energy_tev": true_energy * rng.lognormal(0, 0.1, size),
        "zenith_deg": np.full(size, 20.0),
    }
    shape = {name: rng.normal(ROLES.index(role), 1, size) for name in ("width", "length")}
    return pd.DataFrame(shape | {names[quantity]: column for quantity, column in values.items()})


def trained(folder, names, **analysis):
    inputs = {role: events(role, names) for role in ROLES}
    analysis |= {"variables": ["width", "length"], "fast": {"max_trees": 10}}
    return tmvapy.train(analysis, *inputs.values(), folder / "model", engine="fast"), inputs


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    return trained(tmp_path_factory.mktemp("usual"), USUAL)


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    return trained(tmp_path_factory.mktemp("own"), OWN, columns=OWN)


@pytest.fixture
def thrown(tmp_path):
    run = {"thrown": 10**6, "energy_tev": [0.1, 100], "spectral_index": -2, "radius_m": 500}
    cones = {"signal": run | {"view_cone_deg": 0}, "background": run | {"view_cone_deg": 3}}
    (tmp_path / "thrown.toml").write_text(tomli_w.dumps(cones))
    return tmp_path / "thrown.toml"


def test_irf_with_own_names_and_with_quantities(usual, own, thrown):
    pytest.importorskip("pyirf")
    expected = tmvapy.irf(usual[0], **usual[1], thrown=thrown, livetime_h=2, zenith_deg=(10, 30))
    response = tmvapy.irf(
        own[0], **own[1], thrown=thrown, livetime_h=120 * u.min, zenith_deg=[10, 30] * u.deg
    )
    assert expected.sensitivity.flux.notna().any()
    pd.testing.assert_frame_equal(response.sensitivity, expected.sensitivity)
    pd.testing.assert_frame_equal(response.by_true_energy, expected.by_true_energy)
    assert response._repr_html_().count("<table") == 2


def test_overlay_with_own_names(usual, own):
    expected, overlay = (tmvapy.overlay(model, **inputs) for model, inputs in (usual, own))
    assert list(overlay.efficiencies) == ["energy_tev", "zenith_deg"]
    pd.testing.assert_frame_equal(
        overlay.efficiencies["energy_tev"]["signal"]["model"],
        expected.efficiencies["energy_tev"]["signal"]["model"],
    )


def test_optimize_with_own_names(usual, own, thrown):
    def cuts(model, inputs):
        # Few of these protons lie near the limits of the simulation.
        kept = {role: table[table.iloc[:, 2] > 0.2] for role, table in inputs.items()}
        return tmvapy.optimize(model, goal="significance", thrown=thrown, **kept)

    expected = cuts(*usual)
    assert expected.excess[0] > 0
    pd.testing.assert_frame_equal(cuts(*own), expected)


def test_a_missing_quantity_says_what_to_declare(usual, own, thrown):
    with pytest.raises(tmvapy.TmvapyError, match=r"(?s)'MCe0'.*\[columns\].*true_energy_tev ="):
        tmvapy.optimize(usual[0], goal="flux", thrown=thrown, **own[1])


def test_diagnose_takes_a_shuffled_and_divided_copy(usual):
    model, inputs = usual
    copies = {role: table.sample(frac=1, random_state=1) for role, table in inputs.items()}
    copies["signal"] = [copies["signal"][:2500], copies["signal"][2500:]]
    expected, copied = (
        tmvapy.diagnose(model, only="normality", bands=0, **given)["normality"]
        for given in (inputs, copies)
    )
    counts = model.manifest.bands[0].counts
    assert copied.events[0] == counts.signal_test + counts.background_test
    moments = ["mean", "spread", "skewness"]
    np.testing.assert_allclose(copied[moments], expected[moments], atol=1e-5)
    with pytest.raises(tmvapy.TmvapyError, match="not the events"):
        tmvapy.diagnose(model, only="normality", **copies | {"signal": copies["signal"][0]})


def test_results_escape_users_text_in_a_notebook():
    table = pd.DataFrame({"model": ["<script>"], "q": [2.5]})
    for result in (Overlay(table, {}, {}), Comparison(table, table)):
        assert "&lt;script&gt;" in result._repr_html_()
        assert "<script>" not in result._repr_html_()
