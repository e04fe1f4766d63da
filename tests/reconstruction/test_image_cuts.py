"""The distance cut of each camera, what ``convert`` says of its cuts, and azimuths."""

import numpy as np
import pandas as pd
import pytest
import uproot
from toys import cli

import tmvapy
from tmvapy.core.errors import InputError
from tmvapy.io.images.files import open_inputs
from tmvapy.reconstruction.measuring import ImageCuts
from tmvapy.simulation.arrays import ARRAYS

MAPPING = """
altitude_m = 1800
[columns]
event = "event"
telescope = "tel"
size = "size"
x = "x"
y = "y"
width = "width"
length = 0.3
psi = "psi"
pointing_alt = 70
pointing_az = "{azimuth}"
true_alt = 70
true_az = "{azimuth}"
{more}
[units]
camera = "deg"
psi = "deg"
pointing = "deg"
true_direction = "deg"
"""
#: Every event has one good image. All but the first have another, with this size, y, width and psi.
SECOND_IMAGES = {
    "good": (100, 1, 0.1, 90),
    "cleaning": (np.nan, np.nan, np.nan, np.nan),
    "size": (79, 3, 0.1, 90),
    "shape": (100, 1, 0, 90),
    "distance": (100, 2.3, 0.1, 90),
    "geometry": (100, 1, 0.1, 0),
}


def arguments(folder, azimuth=0, more="camera_radius_deg = 2.6"):
    rows = [(0, 1, 100, 1, 0, 0.1, 0)]
    for event, (size, y, width, psi) in enumerate(SECOND_IMAGES.values(), 1):
        rows += [(event, 1, 100, 1, 0, 0.1, 0), (event, 2, size, 0, y, width, psi)]
    names = ["event", "tel", "size", "x", "y", "width", "psi"]
    pd.DataFrame(rows, columns=names).to_csv(folder / "images.csv", index=False)
    (folder / "map.toml").write_text(MAPPING.format(azimuth=azimuth, more=more))
    paths = {"inputs": "images.csv", "output": "events.root", "mapping": "map.toml"}
    return {name: folder / path for name, path in paths.items()}


def scalars(path):
    with uproot.open(path) as file:
        names = [name for name in file["events"].keys() if not name.startswith("image_")]
        return file["events"].arrays(names, library="pd")


def test_the_distance_cut_of_the_simulated_cameras():
    found = {}
    for array in ("hess", "veritas", "cta"):
        found |= ImageCuts().distances_deg(ARRAYS[array].layout)
    assert found == {"HESS-like": 2.25, "VERITAS-like": 1.5, "LST-like": 2, "MST-like": 3.5}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("gamma_HESS*", {"MST-960px": 2.25}),
        ("gamma_diffuse*", {"LST-1855px": 2, "MST-1855px": 3.5}),
    ],
)
def test_the_distance_cut_of_real_cameras(data, name, expected):
    (batch,) = open_inputs(data / "simtel" / name, None)[0].batches()
    assert ImageCuts().distances_deg(batch.layout) == expected


def test_every_loss_is_counted_at_its_first_cause(tmp_path):
    assert tmvapy.convert(**arguments(tmp_path)) == {
        "events": 7,
        "reconstructed": 1,
        "images": 13,
        "events_lost_to_multiplicity": 1,
        "events_lost_to_geometry": 1,
        **{
            f"{what}_lost_to_{step}": 1
            for what in ("images", "events")
            for step in ("cleaning", "size", "shape", "distance")
        },
    }
    without_camera = tmvapy.convert(**arguments(tmp_path, more=""))
    assert (without_camera["reconstructed"], without_camera["images_lost_to_distance"]) == (2, 0)


def test_nothing_reconstructed_is_an_error_with_its_reason(tmp_path):
    inputs, output, mapping = arguments(tmp_path).values()
    command = "convert", inputs, "--mapping", mapping, "-o", output
    result = cli(*command, "--min-size", 500)
    assert result.exit_code == 1
    assert "the size cut (--min-size): lost 12 of 13 images and 5 of 7 events" in result.stderr
    assert {path.name for path in tmp_path.iterdir()} == {"images.csv", "map.toml"}
    assert "(--max-distance): lost 1 of 13 images and 1 of 7 events" in cli(*command).stdout


@pytest.mark.parametrize(
    ("radius", "message"), [("0.045", "must be 0.5 to 15"), ("2 + tel", "columns.type")]
)
def test_an_impossible_camera_radius_is_named(tmp_path, radius, message):
    with pytest.raises(InputError, match=message):
        tmvapy.convert(**arguments(tmp_path, more=f'camera_radius_deg = "{radius}"'))


@pytest.mark.parametrize(
    "azimuths", [(349.7, -10.3, 709.7), (0, 360, 359.9999, -1e-6, 360.00001), (180, -180)]
)
def test_one_azimuth_gives_the_same_events_however_it_is_written(tmp_path, azimuths):
    found = []
    for azimuth in azimuths:
        tmvapy.convert(**arguments(tmp_path, azimuth))
        found.append(scalars(tmp_path / "events.root"))
        pd.testing.assert_frame_equal(found[-1], found[0], check_exact=True)
    for name in ("pointing_az_deg", "true_az_deg", "az_deg"):
        assert found[0][name][1] == pytest.approx(azimuths[0], abs=1e-4)


def test_the_azimuth_of_a_file_of_images(tmp_path):
    tmvapy.simulate(tmp_path / "images.root", events=50, azimuth_deg=-10, jobs=1)
    tmvapy.convert(tmp_path / "images.root", tmp_path / "events.root")
    assert (scalars(tmp_path / "events.root").pointing_az_deg == 350).all()
