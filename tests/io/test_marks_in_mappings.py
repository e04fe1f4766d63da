"""Marks of failure in a user's own table of images."""

import numpy as np
import pandas as pd
import pytest

from tmvapy.io.images.files import open_inputs
from tmvapy.io.images.mapping import read_mapping

MAPPING = """
altitude_m = 1800
[columns]
event = "event"
telescope = 1
size = 200
x = "x"
y = 0
width = "sqrt(variance)"
length = 20
psi = 0
skewness = "-third"
true_energy = "energy"
pointing_alt = 70
pointing_az = 0
focal_length = 12
[per_image]
time_slope_ns_deg = "slope/2"
time_deviation_ns = "slope > -90 ? 1 : 0"
mine = "slope"
[units]
camera = "mm"
focal_length = "m"
psi = "deg"
pointing = "deg"
true_energy = "GeV"
"""


@pytest.mark.parametrize("mark", [-99, -999, -9999.9])
def test_a_mark_is_missing_whatever_the_formula_and_a_place_is_no_mark(tmp_path, mark):
    table = pd.DataFrame({name: [4, mark] for name in ("variance", "third", "energy", "slope")})
    table.assign(event=[1, 2], x=-99).to_csv(tmp_path / "images.csv")
    (tmp_path / "mapping.toml").write_text(MAPPING)
    (file,) = open_inputs(tmp_path / "images.csv", read_mapping(tmp_path / "mapping.toml"))
    columns = [
        b.content._asdict() | b.extras | {"energy": b.events["true_energy_tev"]}
        for b in file.batches()
    ]
    found = pd.concat(map(pd.DataFrame, columns))
    expected = {
        "x_deg": np.degrees([-0.099 / 12] * 2),
        "width_deg": [np.degrees(0.002 / 12), np.nan],
        "skewness": [-4, np.nan],
        "energy": [0.004, np.nan],
        "time_slope_ns_deg": [2, np.nan],
        "time_deviation_ns": [1, 0],
        "mine": [4, mark],
    }
    for name, values in expected.items():
        np.testing.assert_allclose(found[name], values, rtol=1e-6, err_msg=name)
