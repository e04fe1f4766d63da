"""What ``convert`` and ``tables`` record of their inputs, and which mixtures they refuse."""

import math
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import uproot
from toys import cli, read_tree

import tmvapy
from tmvapy.core.errors import LineageError
from tmvapy.core.lineage import differences
from tmvapy.io.columns import Chunk
from tmvapy.io.images.files import open_inputs
from tmvapy.io.images.simulated import write_images
from tmvapy.io.root.files import read_lineage
from tmvapy.io.shower_keys import shower_keys
from tmvapy.models import open_model
from tmvapy.reconstruction.table_file import read_tables
from tmvapy.showers.atmosphere import Atmosphere, us_standard

pytestmark = pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning")
STORED = Path(__file__).parents[1].joinpath("stored")
NORTH = Path(__file__).parents[2] / "docs/mappings/cta-north.toml"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Two runs, tables of the first, and the second on the same telescopes set further apart."""
    folder = tmp_path_factory.mktemp("lineage")
    tmvapy.simulate(folder / "one.root", events=600, jobs=1)
    tmvapy.simulate(folder / "two.root", events=100, seed=2, jobs=1)
    tmvapy.tables(folder / "one.root", None, folder / "tables.npz", jobs=1)
    (batch,) = open_inputs(folder / "two.root", None)[0].batches()
    telescopes = tuple(
        replace(telescope, position_m=tuple(1.5 * x for x in telescope.position_m))
        for telescope in batch.layout.telescopes
    )
    wide = replace(batch.layout, telescopes=telescopes)
    write_images(folder / "wide.root", wide, [batch], {"command": "test"})
    return folder


def setup_of(inputs, output, **options):
    tmvapy.convert(inputs, output, jobs=1, **options)
    return read_lineage(output)[0].setup


def test_each_run_has_its_events_its_throw_and_the_cuts_in_effect(folder, tmp_path):
    inputs = [folder / "one.root", folder / "two.root"]
    setup = setup_of(inputs, tmp_path / "events.root", tail_cuts_pe=(9, 4), min_size_pe=60)
    runs = read_lineage(tmp_path / "events.root")
    assert [(run.events, run.thrown["seed"]) for run in runs] == [(600, 1), (100, 2)]
    assert setup.telescopes[:2] == (("HESS-like", 0, 85, 1835), ("HESS-like", 85, 0, 1835))
    assert setup.tail_cuts_pe == {"HESS-like": (9, 4)}
    assert (setup.min_size_pe, setup.max_distance_deg) == (60, {"HESS-like": 2.25})
    assert (setup.from_pixels, setup.tables, setup.atmosphere) == (True, None, "US standard")


@pytest.mark.parametrize(
    "arguments",
    [
        "convert one.root wide.root -o out.root",
        "convert wide.root --tables tables.npz -o out.root",
        "tables -s one.root -s wide.root -o out.npz",
    ],
)
def test_another_array_is_refused_unless_any_layout(folder, tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(shutil.copytree(folder, tmp_path / "copy"))
    result = cli(*arguments.split())
    assert result.exit_code == 1
    assert "wide.root: " in result.stderr
    assert "another array" in result.stderr
    assert not list(Path().glob("*out*"))
    assert cli(*arguments.split(), "--any-layout").exit_code == 0


def test_a_cut_is_compared_by_its_value_in_effect(folder, tmp_path):
    files, tables = (folder / "two.root", tmp_path / "events.root"), folder / "tables.npz"
    setup_of(*files, tables=tables, max_distance_deg=2.25, tail_cuts_pe={"HESS-like": (10, 5)})
    with pytest.raises(LineageError, match=r"distance cut of 2° against 2\.25°"):
        setup_of(*files, tables=tables, max_distance_deg=2)
    with pytest.raises(LineageError, match=r"tail cuts of 8,4 p\.e\. against 10,5"):
        setup_of(*files, tables=tables, tail_cuts_pe=(8, 4))


def test_tables_are_known_by_their_numbers(folder, tmp_path):
    shutil.copy(folder / "one.root", tmp_path / "renamed.root")
    tmvapy.tables(tmp_path / "renamed.root", None, tmp_path / "again.npz", jobs=1)
    tmvapy.tables(folder / "one.root", None, tmp_path / "tables.npz", fraction=0.9, jobs=1)
    first, again, other = (
        setup_of(folder / "two.root", tmp_path / "events.root", tables=path)
        for path in (folder / "tables.npz", tmp_path / "again.npz", tmp_path / "tables.npz")
    )
    assert first.tables != again.tables
    assert differences(first, again) == []
    assert "other lookup tables" in differences(first, other)[0]


def test_an_atmosphere_is_known_by_its_numbers(folder, tmp_path):
    standard, path = us_standard(), tmp_path / "air.csv"
    files = folder / "two.root", tmp_path / "events.root"
    pd.DataFrame(vars(standard)).to_csv(path, index=False)
    assert setup_of(*files, atmosphere=path).atmosphere == "US standard"
    thin = Atmosphere(standard.altitude_m, 0.95 * standard.depth_g_cm2)
    pd.DataFrame(vars(thin)).to_csv(path, index=False)
    from_file = setup_of(*files, atmosphere=path).atmosphere
    assert from_file == setup_of(*files, atmosphere=thin).atmosphere != "US standard"


def test_tables_of_version_1_give_events_like_those_of_format_1(tmp_path):
    now = setup_of(STORED / "images.root", tmp_path / "events.root", tables=STORED / "tables.npz")
    then = read_lineage(STORED / "events.root")[0].setup
    assert then.tables
    assert differences(now, then) == []
    assert read_tables(STORED / "tables.npz").cuts.max_distance_deg == 2.25
    now, then = (read_tree(path / "events.root", "events") for path in (tmp_path, STORED))
    assert now.filled_tables.tolist() == then.filled_tables.tolist()
    old_keys = open_model(STORED / "classifier").conventions.shower_keys
    for keys, expected in ((old_keys, then), (shower_keys, now)):
        for events in (now, then):
            chunk = Chunk(0, len(events), {name: events[name].to_numpy() for name in events})
            np.testing.assert_equal(keys(chunk), expected.shower_key)


def test_a_shower_keeps_its_key_under_other_cuts(folder, tmp_path):
    keys = []
    for options in ({}, {"tail_cuts_pe": (14, 7), "min_size_pe": 200, "max_distance_deg": 1}):
        tmvapy.convert(folder / "one.root", tmp_path / "events.root", jobs=1, **options)
        with uproot.open(tmp_path / "events.root") as file:
            keys.append(file["events/shower_key"].array(library="np"))
    np.testing.assert_equal(*keys)
    assert len(set(keys[0])) == 600


def test_an_mscw_file_passes_on_its_array(folder, tmp_path):
    mscw = tmp_path / "mscw.root"
    tmvapy.simulate(mscw, events=50, mscw="vts", tables=folder / "tables.npz", jobs=1)
    setup = setup_of(mscw, tmp_path / "events.root")
    assert (setup.program, len(setup.telescopes)) == ("Eventdisplay", 4)
    assert [run.events for run in read_lineage(tmp_path / "events.root")] == [50]


def test_a_mapped_table_shows_the_telescopes_with_images(data, tmp_path):
    gammas, output = data / "cta-north-hillas/cta_gammas_diffuse.dl1.h5", tmp_path / "events.root"
    setup = setup_of(gammas, output, mapping=NORTH)
    assert (len(setup.telescopes), setup.lists_all_telescopes) == (19, False)
    assert (setup.from_pixels, setup.tail_cuts_pe) == (False, None)
    assert setup.max_distance_deg == {"LST": 2, "MST": 3.5}

    text, mapping = NORTH.read_text(), tmp_path / "map.toml"
    mapping.write_text(text.replace("camera_radius_deg", "# camera_radius_deg"))
    tables = tmp_path / "tables.npz"
    tmvapy.tables(gammas, None, tables, mapping=mapping, jobs=1)
    uncut = setup_of(gammas, output, mapping=mapping, tables=tables)
    assert uncut.max_distance_deg == {"LST": math.inf, "MST": math.inf}
    with pytest.raises(LineageError, match="distance cut of 2° against none for LST"):
        setup_of(gammas, output, mapping=NORTH, tables=tables)
    mapping.write_text(mapping.read_text().replace('"pos_x"', '"2 * pos_x + 500"'))
    with pytest.raises(LineageError, match="another array"):
        setup_of(gammas, output, mapping=mapping, tables=tables)
