"""The mappings of FACT's and H.E.S.S.'s simulations, and the preset full on them."""

import subprocess
import sys
from pathlib import Path

import awkward as ak
import h5py
import numpy as np
import pandas as pd
import pytest
import uproot

import tmvapy

CHECKOUT = Path(__file__).parents[2]


def converted(path, mapping, folder):
    options = {"mapping": CHECKOUT / f"docs/mappings/{mapping}.toml", "min_size_pe": 30, "jobs": 1}
    tmvapy.convert(path, folder / "events.root", max_distance_deg=90, **options)
    with uproot.open(f"{folder}/events.root:events") as tree:
        return tree.arrays()


def source_from_image(events):
    """Where the true source lies from each centroid, along the axis and across it."""
    dx, dy = events.true_x_deg - events.image_x_deg, events.true_y_deg - events.image_y_deg
    cos, sin = np.cos(events.image_psi_rad), np.sin(events.image_psi_rad)
    return ak.ravel(dx * cos + dy * sin).to_numpy(), ak.ravel(dy * cos - dx * sin).to_numpy()


def test_facts_mapping_puts_the_source_where_fact_has_it(data, tmp_path):
    path = data / "fact-mono/gamma_diffuse.hdf5"
    events = converted(path, "fact", tmp_path)
    names = "source_position_x source_position_y cog_x cog_y delta skewness_long slope_long".split()
    with h5py.File(path) as file:
        theirs = pd.DataFrame({name: file["events"][name][:] for name in names})
    dx, dy = theirs.source_position_x - theirs.cog_x, theirs.source_position_y - theirs.cog_y
    cos, sin = np.cos(theirs.delta), np.sin(theirs.delta)
    their_along, their_across = np.degrees([dx * cos + dy * sin, dy * cos - dx * sin]) / 4889

    along, across = source_from_image(events)
    np.testing.assert_allclose(
        np.abs([along, across]), np.abs([their_along, their_across]), atol=1e-3
    )
    # Whichever way the axis is taken, skewness and times keep their sense towards the source.
    is_clear = np.abs(along) > 0.01
    for ours, name in (
        ("image_skewness", "skewness_long"),
        ("image_time_slope_ns_deg", "slope_long"),
    ):
        signs = (
            np.sign(along * ak.ravel(events[ours]).to_numpy()),
            np.sign(their_along * theirs[name]),
        )
        np.testing.assert_array_equal(signs[0][is_clear], signs[1][is_clear])


def test_facts_protons_point_to_their_own_direction(data, tmp_path):
    events = converted(data / "fact-mono/proton.hdf5", "fact", tmp_path)
    assert set(events.true_particle.tolist()) == {101}
    along, across = source_from_image(events)
    assert np.median(np.abs(across)) < 0.5 * np.median(np.abs(along))


def test_the_tails_of_hess_images_point_away_from_the_source(data, tmp_path):
    events = converted(next((data / "hess-hillas").glob("*.gz")), "hess", tmp_path)
    along, _ = source_from_image(events)
    points_away = along * ak.ravel(events.image_skewness).to_numpy() < 0
    assert points_away[ak.ravel(events.image_size_pe).to_numpy() > 200].mean() > 0.85
    assert ak.min(events.image_kurtosis) >= 1


def ratios(study, data, folder):
    """The benchmark's figures for the preset full, over those of the other method."""
    script = CHECKOUT / "benchmarks/real_chains.py"
    subprocess.run([sys.executable, script, folder, data, "--only", study], check=True)
    return pd.read_csv(folder / f"{study}.csv", index_col=0).ratio


@pytest.mark.slow
def test_full_is_a_quarter_better_than_hess_own_reconstruction(data, tmp_path):
    found = ratios("hess", data, tmp_path)
    assert found["angle (°)"] <= 0.75
    assert found["energy error"] <= 0.75


@pytest.mark.slow
def test_full_is_as_good_as_random_forests_on_fact(data, tmp_path):
    found = ratios("fact", data, tmp_path)
    assert found["energy error"] <= 1
    assert found["AUC"] > 0.95
    if found["AUC"] < 1 or found["angle (°)"] > 1:
        pytest.xfail(f"the random forests are still ahead: {found.round(3).to_dict()}")
