"""Throughput, columns that a mapping passes on, and single telescopes."""

import numpy as np
import pandas as pd
import pytest
import uproot
from click.testing import CliRunner

import tmvapy
from tmvapy.cli import main
from tmvapy.core.errors import ConfigError, InputError
from tmvapy.core.lineage import differences
from tmvapy.io.root.files import read_lineage
from tmvapy.io.root.writing import read_provenance

MAPPING = """
altitude_m = 1800
[columns]
event = "event"
telescope = "tel"
size = "size"
x = "x"
y = "y"
width = 0.05
length = 0.2
psi = "psi"
pointing_alt = 70
pointing_az = 0
[units]
camera = "deg"
psi = "deg"
pointing = "deg"
"""
IMAGES = pd.DataFrame(
    {
        "event": [1, 1, 2, 2],
        "tel": [1, 2, 1, 2],
        "size": [100.0, 200, 70, 400],
        "x": [1, 0, 1, 0],
        "y": [0, 1, 0, 1],
        "psi": [0, 80, 180, 260],
        "slope": [1.0, 2, 3, 4],
        "clock": 2**60 + np.array([1, 1, 3, 3]),
    }
)
CHAIN = {
    "images": {"tables": False, "time_limit_ns": 2},
    "stages": [{"name": "light", "variables": ["size_pe"], "targets": {"e": "true_energy_tev"}}],
}


def read(path, name):
    with uproot.open(path) as file:
        values = file["events"][name].array(library="np")
    return np.concatenate(values) if name.startswith("image_") else values


def convert_table(folder, further="", images=IMAGES, **options):
    images.to_parquet(folder / "images.parquet")
    (folder / "mapping.toml").write_text(MAPPING + further)
    return tmvapy.convert(
        folder / "images.parquet", folder / "out.root", mapping=folder / "mapping.toml", **options
    )


@pytest.fixture(scope="module")
def dimmed(tmp_path_factory):
    """Simulated images, and the same with half the light in telescope 2."""
    from dataclasses import replace

    from tmvapy.io.images.files import open_inputs
    from tmvapy.io.images.simulated import write_images

    folder = tmp_path_factory.mktemp("dimmed")
    tmvapy.simulate(folder / "bright.root", events=800, jobs=1)
    (batch,) = open_inputs(folder / "bright.root", None)[0].batches()
    pixels = batch.content
    is_dim = np.repeat(batch.layout.ids[batch.telescope] == 2, np.diff(pixels.starts))
    pixels = replace(pixels, charge_pe=np.where(is_dim, pixels.charge_pe / 2, pixels.charge_pe))
    layout = replace(batch.layout, stored_from_pe=batch.layout.stored_from_pe / 2)
    batches = [replace(batch, content=pixels)]
    write_images(folder / "dim.root", layout, batches, {"command": "simulate"})
    return folder


def test_a_throughput_restores_the_events_of_a_dim_telescope(dimmed, tmp_path):
    bright, dim = tmp_path / "bright.root", tmp_path / "dim.root"
    tmvapy.convert(dimmed / "bright.root", bright, jobs=1)
    command = ["convert", f"{dimmed}/dim.root", "-o", str(dim), "--throughput", "1,2=0.5"]
    assert CliRunner().invoke(main, command).exit_code == 0
    for name in ("x_deg", "image_size_pe", "image_width_deg", "image_charge_max_pe"):
        np.testing.assert_array_equal(read(dim, name), read(bright, name))
    assert read_provenance(dim)["throughput"] == {"*": 1, "2": 0.5}
    assert not differences(read_lineage(dim)[0].setup, read_lineage(bright)[0].setup)


def test_a_chain_takes_a_throughput(dimmed, tmp_path):
    chain, options = tmp_path / "chain", {"engine": "fast", "jobs": 1}
    overrides = {"fast.max_trees": 5, "min_events": 20}
    tmvapy.train(CHAIN, dimmed / "bright.root", None, chain, overrides=overrides, **options)
    bright = tmvapy.apply(chain, dimmed / "bright.root", **options)
    dim = tmvapy.apply(chain, dimmed / "dim.root", throughput={2: 0.5}, **options)
    assert bright["e"].nunique() > 3
    np.testing.assert_array_equal(dim["e"], bright["e"])
    tmvapy.apply(chain, dimmed / "dim.root", tmp_path / "out.root", throughput=0.9, **options)
    assert read_provenance(tmp_path / "out.root")["throughput"] == {"*": 0.9}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"throughput": 0}, "above 0"),
        ({"throughput": 85}, "such as 0.85"),
        ({"throughput": {"CT1": 0.9}}, "telescope's number"),
        ({"throughput": {9: 0.9}}, "no telescope 9"),
        ({"time_limit_ns": 2}, "no pixel times"),
        ({"time_neighbours": 2}, "needs a time limit"),
        ({"stored_parameters": True}, "no image parameters"),
        ({"stored_parameters": True, "tail_cuts_pe": (8, 4)}, "cleaned already"),
    ],
)
def test_options_that_cannot_hold_are_refused(dimmed, tmp_path, options, message):
    with pytest.raises(tmvapy.TmvapyError, match=message):
        tmvapy.convert(dimmed / "bright.root", tmp_path / "out.root", **options)
    assert not list(tmp_path.iterdir())


def test_a_throughput_divides_stored_sizes_before_the_size_cut(tmp_path):
    convert_table(tmp_path, '[per_image]\ncharge_max_pe = "size/10"', throughput={1: 0.5})
    assert read(tmp_path / "out.root", "image_size_pe").tolist() == [200, 200, 140, 400]
    assert read(tmp_path / "out.root", "image_charge_max_pe").tolist() == [20, 20, 14, 40]


def test_a_mapping_passes_columns_on(tmp_path):
    further = '[per_image]\ntime_slope_ns_deg = "slope"\nmine = "2*slope"\n[per_event]\nt = "clock"'
    convert_table(tmp_path, further)
    # The third image is too small, and the fourth has its axis turned by half a turn.
    assert read(tmp_path / "out.root", "image_mine").tolist() == [2, 4, 8]
    assert read(tmp_path / "out.root", "image_time_slope_ns_deg").tolist() == [1, 2, -4]
    assert read(tmp_path / "out.root", "t").tolist() == [2**60 + 1, 2**60 + 3]


@pytest.mark.parametrize(
    ("further", "message"),
    [
        ('[per_event]\nmine = "slope"', "differs between the images"),
        ('[per_event]\nXmax = "clock"', "tmvapy writes itself"),
        ('[per_image]\nsize_pe = "slope"', "tmvapy writes itself"),
        ('[per_event]\neventNumber = "clock"', "tmvapy uses this name"),
        ('[per_image]\nmine = "absent"', "absent"),
    ],
)
def test_a_column_that_cannot_be_passed_on_is_refused(tmp_path, further, message):
    with pytest.raises((InputError, ConfigError), match=message):
        convert_table(tmp_path, further)


def test_a_single_telescope_needs_images_and_an_array_directions(tmp_path):
    single = IMAGES[IMAGES["tel"] == 1]
    counts = convert_table(tmp_path, images=single)
    assert (counts["events"], counts["with_image"], counts["reconstructed"]) == (2, 1, 0)
    assert read(tmp_path / "out.root", "n_images").tolist() == [1, 0]
    with pytest.raises(InputError, match="no image passes the cuts"):
        convert_table(tmp_path, images=single, min_size_pe=1000)
    with pytest.raises(InputError, match="no event could be reconstructed"):
        convert_table(tmp_path, images=IMAGES.iloc[[0, 3]])
