"""Effective areas and backgrounds where the truth is known, however the showers were thrown or merged."""

import subprocess

import numpy as np
import pandas as pd
import pytest
import tomli_w
import uproot
from toys import QUIET, TABLES

import tmvapy
from tmvapy.response.thrown import INDEX, PROTONS

pytest.importorskip("pyirf")
pytestmark = QUIET

GAMMAS = {"energy_tev": [0.1, 100], "radius_m": 800, "view_cone_deg": 0}
COSMIC_RAYS = {"energy_tev": [0.03, 1000], "radius_m": 800, "view_cone_deg": 3}


def reach_m(energy_tev):
    """The toy array detects every shower that lands within this distance, and no other."""
    return 150 * np.minimum(energy_tev, 100) ** 0.25


def detected(run, seed):
    """The events of a run at E^-1, with energies good to 25% and directions to a fixed angle."""
    rng, size = np.random.default_rng(seed), run["thrown"]
    energy = np.exp(rng.uniform(*np.log(run["energy_tev"]), size))
    core = run["radius_m"] * np.sqrt(rng.random(size))
    squares = np.square([run.get("inner_cone_deg", 0), run["view_cone_deg"]])
    offset = np.sqrt(rng.uniform(*squares, size)) if squares[1] else np.full(size, 0.5)
    spread = run.get("spread_deg", 0.05)
    events = pd.DataFrame(
        {
            "MCe0": energy,
            "energy_tev": energy * rng.lognormal(0, 0.25, size),
            "MCxoff": offset,
            "MCyoff": 0.0,
            "Xoff": rng.normal(offset, spread),
            "Yoff": rng.normal(0, spread, size),
            "zenith_deg": 60.0,
            # From the north at 60°, the ground stretches a distance across the axis to twice.
            "true_core_x_m": 2 * core,
            "true_core_y_m": 0.0,
            "true_alt_deg": 30.0,
            "true_az_deg": 0.0,
        }
    )
    return events[core < reach_m(energy)]


@pytest.fixture
def response(tmp_path):
    def of(signal=None, background=None, columns=None, **options):
        runs = {
            "signal": GAMMAS | {"thrown": 400_000} | (signal or {}),
            "background": COSMIC_RAYS | {"thrown": 900_000} | (background or {}),
        }
        gammas = detected(runs["signal"], 1).assign(**columns or {})
        protons = detected(runs["background"] | {"spread_deg": 0.3}, 2)
        described = {role: run | {"spectral_index": -1} for role, run in runs.items()}
        (tmp_path / "thrown.toml").write_text(tomli_w.dumps(described))
        inputs = {"signal": gammas, "background": protons, "thrown": tmp_path / "thrown.toml"}
        return tmvapy.irf(None, jobs=1, **inputs, **options)

    return of


def area_over_truth(found):
    """Of the FITS table at its first offset, per bin of true energy. NaN where that is not covered."""
    table, stored = found.by_true_energy, found.hdus["full_enclosure"][0].data[0]
    energy = np.sqrt(table.low_tev * table.high_tev).to_numpy()
    area = np.interp(energy, np.sqrt(stored["ENERG_LO"] * stored["ENERG_HI"]), stored["EFFAREA"][0])
    return (
        area / (np.pi * reach_m(energy) ** 2) * np.where(table.effective_area_m2.isna(), np.nan, 1)
    )


def background_over_truth(found):
    from scipy.stats import norm

    table, edges = found.sensitivity, np.geomspace(1e-3, 1e4, 2000)
    energy = np.sqrt(edges[1:] * edges[:-1])[:, None]
    rate = PROTONS * energy**INDEX * np.pi * reach_m(energy) ** 2 * np.diff(edges)[:, None]
    low, high = (
        norm.cdf(np.log(table[side].to_numpy() / energy) / 0.25) for side in ("low_tev", "high_tev")
    )
    return table.background_hz_sr.to_numpy() / (rate * (high - low)).sum(axis=0)


def test_wide_simulations_cover_every_bin_within_them(response):
    found = response()
    np.testing.assert_allclose(area_over_truth(found), 1, rtol=0.2)
    inside = found.sensitivity.low_tev.between(0.2, 30)
    np.testing.assert_allclose(background_over_truth(found)[inside], 1, rtol=0.3)
    assert found.sensitivity.flux[inside].notna().all()
    assert (found.sensitivity.reason[inside] == "").all()


def test_a_small_disc_gives_the_true_area_or_none(response, tmp_path):
    found = response({"radius_m": 200}, output=tmp_path / "irf")
    table, ratio = found.by_true_energy, area_over_truth(found)
    np.testing.assert_allclose(ratio[table.low_tev < 1], 1, rtol=0.06)
    assert np.isnan(ratio[table.high_tev > 3.2]).all()
    assert set(table.reason[np.isnan(ratio)]) == {"needs gammas beyond a radius of 200 m"}
    assert found.sensitivity.query("low_tev > 3").flux.isna().all()
    assert 1 < found.hdus["point_like"][0].header["HI_THRES"] < 3.2
    assert "No effective area from" in str(found)


@pytest.mark.parametrize(
    ("background", "reason"),
    [
        ({"energy_tev": [0.5, 1000]}, "needs protons below 0.5 TeV"),
        ({"energy_tev": [0.03, 5]}, "needs protons above 5 TeV"),
        ({"radius_m": 200}, "needs protons beyond a radius of 200 m"),
        ({"view_cone_deg": 1.05}, "needs protons beyond a cone of 1.05 deg"),
    ],
)
def test_narrow_protons_give_the_true_background_or_none(response, tmp_path, background, reason):
    found = response(background=background, output=tmp_path / "irf")
    table, ratio = found.sensitivity, background_over_truth(found)
    is_known = np.isfinite(ratio)
    np.testing.assert_allclose(ratio[is_known & table.low_tev.between(0.1, 50)], 1, rtol=0.3)
    assert table.reason[~is_known].str.contains(reason).any()
    assert table[["flux", "optimised_flux"]][~is_known].isna().all(axis=None)
    stored = found.hdus["full_enclosure"][3]
    assert np.isfinite(stored.data["BKG"]).all()
    if "cone" not in reason:  # the FITS table keeps clear of the cone's edge
        is_safe = table.low_tev.between(stored.header["LO_THRES"], stored.header["HI_THRES"] / 1.1)
        assert is_safe.any()
        assert is_known[is_safe].all()


def test_too_few_protons_for_a_table_give_no_sensitivity(response):
    with pytest.warns(tmvapy.TmvapyWarning, match="there is no sensitivity"):
        found = response({"thrown": 5000}, {"thrown": 400})
    assert found.sensitivity.background_events.any()
    assert found.sensitivity[["background", "flux", "optimised_flux"]].isna().all(axis=None)
    assert (found.sensitivity.reason != "").all()
    assert found.by_true_energy.effective_area_m2.notna().any()


@pytest.mark.parametrize("cone", [(0.8, 1.2), (0.99, 1.01)])
def test_a_ring_of_directions_gives_the_true_area(response, cone):
    ring = {"inner_cone_deg": cone[0], "view_cone_deg": cone[1]}
    found = response(ring, offset_deg=1, ring_deg=0.19)
    assert area_over_truth(found).mean() == pytest.approx(1, rel=0.03)


def test_the_ring_must_be_filled(response):
    with pytest.raises(tmvapy.TmvapyError, match=r"only from 0\.8° to 1\.2°"):
        response({"inner_cone_deg": 0.8, "view_cone_deg": 1.2})


@pytest.mark.parametrize("particle", [1, 402])
def test_electrons_and_helium_are_no_signal(response, particle):
    with pytest.raises(tmvapy.TmvapyError, match=f"as signal, and holds particle {particle}"):
        response(columns={"true_particle": particle})


def test_sparse_bins_take_the_theta_cut_of_their_neighbours(response):
    found = response({"thrown": 5000})
    assert found.by_true_energy.events.min() < 10
    # 68% of a round Gaussian lie within 1.51 of its widths.
    np.testing.assert_allclose(found.hdus["point_like"][2].data["RAD_MAX"], 0.0757, rtol=0.3)


def test_runs_merged_with_hadd_give_the_area_of_the_single_runs(ROOT, showers, tmp_path):
    def hadd(name, parts):
        subprocess.run(["hadd", tmp_path / name, *parts], check=True, capture_output=True)
        return tmp_path / name

    def area(signal):
        found = tmvapy.irf(None, signal=signal, background=showers / "proton.root", jobs=1)
        return found.by_true_energy.effective_area_m2

    images = [tmp_path / f"{seed}.images.root" for seed in range(3)]
    events = [tmp_path / f"{seed}.root" for seed in range(3)]
    for seed in range(3):
        tmvapy.simulate(images[seed], events=200 + 100 * seed, seed=seed, jobs=1)
        tmvapy.convert(images[seed], events[seed], tables=TABLES, jobs=1)
    tmvapy.convert(hadd("images.root", images), tmp_path / "before.root", tables=TABLES, jobs=1)
    expected = area(events)
    assert expected.max() > 1e5
    np.testing.assert_allclose(area(tmp_path / "before.root"), expected)
    np.testing.assert_allclose(area(hadd("after.root", events)), expected)

    with uproot.update(events[1]) as file:
        del file["tmvapy_lineage"]
    with pytest.raises(tmvapy.TmvapyError, match=r"has 500 events, and says .* for 200"):
        area(hadd("mixed.root", events[:2]))


def test_images_of_two_arrays_in_one_file_are_refused(ROOT, tmp_path):
    parts = [tmp_path / f"{array}.root" for array in ("hess", "veritas")]
    for part in parts:
        tmvapy.simulate(part, events=5, array=part.stem, jobs=1)
    subprocess.run(["hadd", tmp_path / "both.root", *parts], check=True, capture_output=True)
    with pytest.raises(tmvapy.TmvapyError, match="different arrays"):
        tmvapy.convert(tmp_path / "both.root", tmp_path / "events.root")
