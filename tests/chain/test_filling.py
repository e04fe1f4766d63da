"""Inputs whose pixel times are unlike those of a chain's training, on showers of Geant4."""

import shutil

import numpy as np
import pytest
from geant4 import geant4_simulation
from toys import QUIET

import tmvapy

tables = pytest.importorskip("tables")
pytestmark = [QUIET, pytest.mark.slow]
FAST = {"engine": "fast", "jobs": 1}
CHAIN = {
    "images": {"min_size_pe": 30, "tables": False},
    "fast": {"max_trees": 5},
    "stages": [
        {"name": "class", "variables": ["Sum$(or(abs(image_time_slope_ns_deg), 0))", "size_pe"]}
    ],
}
#: How ctapipe stores a time that is NaN.
NO_TIME = -32767
FAULTS = {
    "zero": (lambda times: 0 * times, "gives no image_time_slope_ns_deg for 100%"),
    "constant": (lambda times: 0 * times + 1500, "absent or all equal"),
    "nan": (lambda times: 0 * times + NO_TIME, "gives no image_time_slope_ns_deg for 100%"),
    "a third": (lambda times: times * (np.arange(len(times)) % 3 > 0)[:, None], "for 3[0-9]%"),
    "samples of 2 ns": (lambda times: times // 2, r"spread 0\.[4-6]\d? times as far"),
    "samples of 0.5 ns": (lambda times: times * 2, r"spread (1\.[7-9]|2(\.[0-9])?) times as far"),
}


@pytest.fixture(scope="module")
def folder(built_once, data):
    def fill(folder):
        packs = {"gamma": "gamma-diffuse-a", "proton": "proton-32", "moon": "gamma-point"}
        for name, pack in packs.items():
            noise = 2.5 if name == "moon" else 1
            geant4_simulation(data, pack, folder / f"{name}.h5", events=2500, noise=noise)
        tmvapy.train(CHAIN, folder / "gamma.h5", folder / "proton.h5", folder / "chain", **FAST)

    return built_once("filling", fill)


def with_times(path, copy, change, telescopes=(3,)):
    with tables.open_file(shutil.copy(path, copy), "a") as file:
        for number in telescopes:
            images = file.get_node(f"/dl1/event/telescope/images/tel_{number:03}")
            images.modify_column(column=change(images.col("peak_time")), colname="peak_time")
    return copy


@pytest.mark.parametrize("fault", FAULTS)
def test_one_telescope_of_one_file_is_enough_to_refuse(folder, tmp_path, fault):
    change, cause = FAULTS[fault]
    spoilt = with_times(folder / "gamma.h5", tmp_path / "spoilt.h5", change)
    with pytest.raises(tmvapy.TmvapyError, match=rf"^\S*spoilt.h5: telescope 3 .*{cause}.*\nTrain"):
        tmvapy.apply(folder / "chain", [spoilt, folder / "moon.h5"], tmp_path / "out.root", **FAST)
    assert not (tmp_path / "out.root").exists()


def test_other_showers_under_a_brighter_sky_are_taken(folder):
    assert tmvapy.apply(folder / "chain", folder / "moon.h5", **FAST).zeta.notna().mean() > 0.9


@pytest.mark.parametrize("fault", ["zero", "nan", "samples of 2 ns"])
@pytest.mark.parametrize("name", ["gamma", "proton"])
def test_classes_that_differ_in_their_times_do_not_train(folder, tmp_path, fault, name):
    files = {own: folder / f"{own}.h5" for own in ("gamma", "proton")}
    files[name] = with_times(files[name], tmp_path / "spoilt.h5", FAULTS[fault][0], (1, 2, 3, 4))
    with pytest.raises(tmvapy.TmvapyError, match=r"(?s)telescope 1 .*tell the inputs apart"):
        tmvapy.train(CHAIN, *files.values(), tmp_path / "chain", **FAST)


def test_times_that_the_training_lacked_are_not_used(folder, tmp_path):
    files = [
        with_times(folder / f"{name}.h5", tmp_path / f"{name}.h5", FAULTS["zero"][0], (1, 2, 3, 4))
        for name in ("gamma", "proton")
    ]
    stage = {
        "name": "class",
        "variables": ["size_pe*(1 + Sum$(or(abs(image_time_slope_ns_deg), 0)))"],
    }
    chain = tmvapy.train(CHAIN | {"stages": [stage]}, *files, tmp_path / "chain", **FAST)
    without, found = (
        tmvapy.apply(chain, path, **FAST).zeta for path in (files[0], folder / "gamma.h5")
    )
    np.testing.assert_array_equal(found, without)
