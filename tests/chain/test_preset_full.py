"""The preset full, on image parameters of a few hundred showers whose geometry is known."""

import numpy as np
import pandas as pd
import pytest
from toys import QUIET

import tmvapy
from tmvapy.chain.definition import load_chain
from tmvapy.io.formulas.formula import columns_of

pytestmark = QUIET
PLACES_M = np.array([60 + 60j, -60 + 60j, -60 - 60j])
PARALLAX_DEG_M = 0.006
MAPPING = """
altitude_m = 1800
[columns]
run = "run"
event = "event"
telescope = "tel"
type = "kind"
position_x = "tel_x"
position_y = "tel_y"
position_z = 0
size = "size"
x = "x"
y = "y"
width = "width"
length = "length"
psi = "psi"
skewness = "skewness"
pointing_alt = 90
pointing_az = 0
true_particle = "particle"
true_energy = "energy"
true_alt = "true_alt"
true_az = "true_az"
[units]
camera = "deg"
psi = "rad"
position = "m"
pointing = "deg"
true_energy = "TeV"
true_direction = "deg"
"""


def images(run, telescopes, is_gamma, source_deg, events=600):
    """Pointing at the zenith, the camera's x and y run against the ground's. Complex numbers."""
    rng = np.random.default_rng(run)
    event, tel = np.nonzero(rng.random((events, telescopes)) < (0.75 if telescopes > 1 else 1))
    core = rng.uniform(-130, 130, events) + 1j * rng.uniform(-130, 130, events)
    energy = 10 ** rng.uniform(0, 1, events)[event]
    offset = -PARALLAX_DEG_M * (core[event] - PLACES_M[tel])
    noise = rng.normal(size=(5, len(event)))
    centroid = source_deg + offset
    return pd.DataFrame(
        {
            "run": run,
            "event": event,
            "tel": tel + 1,
            "kind": np.where(tel == 1, "large", "small"),
            "tel_x": PLACES_M[tel].real,
            "tel_y": PLACES_M[tel].imag,
            "size": energy * np.where(tel == 1, 3, 1) * 800 * np.exp(0.05 * noise[0] - abs(offset)),
            "x": centroid.real,
            "y": centroid.imag,
            "width": (0.06 if is_gamma else 0.067) + 0.005 * noise[1],
            "length": 0.12 + 0.15 * abs(offset) + 0.005 * noise[2],
            "psi": np.angle(offset) + 0.02 * noise[3],
            "skewness": 0.4 + 0.2 * noise[4],
            "particle": 0 if is_gamma else 101,
            "energy": energy,
            "true_alt": 90 - abs(source_deg),
            "true_az": np.degrees(np.angle(-np.conj(source_deg))) % 360,
        }
    )


@pytest.mark.slow
@pytest.mark.parametrize("telescopes", [1, 3])
def test_trained_on_one_source_it_finds_another(tmp_path, telescopes):
    (tmp_path / "map.toml").write_text(MAPPING)
    samples = {"gamma": (True, 0.5), "proton": (False, 0.3j), "new": (True, -0.4 + 0.3j)}
    for run, (name, sample) in enumerate(samples.items(), 1):
        images(run, telescopes, *sample).to_parquet(tmp_path / f"{name}.parquet")
    options = {"engine": "fast", "jobs": 1, "mapping": tmp_path / "map.toml"}
    inputs = tmp_path / "gamma.parquet", tmp_path / "proton.parquet"
    tmvapy.train("full", *inputs, tmp_path / "model", overrides={"fast.max_trees": 50}, **options)
    found = tmvapy.apply(tmp_path / "model", tmp_path / "new.parquet", **options)

    assert found.reconstructed.all()
    error_deg = np.hypot(found.x_deg + 0.4, found.y_deg - 0.3)
    energy_error = abs(found.energy_tev / found.true_energy_tev - 1)
    assert error_deg[found.n_images == 1].quantile(0.68) < 0.08
    assert energy_error.quantile(0.68) < 0.1
    assert (error_deg < found.direction_error_deg).mean() == pytest.approx(0.68, abs=0.12)
    assert (energy_error < found.energy_error).mean() == pytest.approx(0.68, abs=0.12)
    assert found.Is_Gamma.mean() == pytest.approx(0.84, abs=0.1)
    if telescopes > 1:
        assert error_deg[found.n_images == 3].quantile(0.68) < 0.03


def test_no_classifier_sees_a_place_or_the_pointing():
    telling = ("x_deg", "y_deg", "psi", "leakage", "zenith", "pointing", "tel_", "core_")
    for stage in load_chain("full").stages:
        if stage.analysis and not stage.analysis.is_regression:
            columns = {c for text in stage.analysis.variables for c in columns_of(text)}
            assert not [name for name in columns if any(word in name for word in telling)]
