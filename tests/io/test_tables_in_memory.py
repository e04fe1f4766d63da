"""Events from uproot, awkward, astropy, Arrow, dictionaries and record arrays."""

import io
import subprocess
import sys

import astropy.units as u
import awkward as ak
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
import uproot
from astropy.table import MaskedColumn, QTable, Table
from toys import ANALYSIS

import tmvapy
from tmvapy.core.errors import InputError, OutputError
from tmvapy.io.columns import joined
from tmvapy.io.events import open_events

COLUMNS = {"event": np.array([2**62 + 1, 2, 3]), "x": np.float32([0.1, -2, 3])}
LISTS = [[1.0, 2.0], [], [3.0]]


def read(events, name):
    (source,) = open_events(events, [name])
    return joined([chunk.columns[name] for chunk in source.chunks([name], 2)])


@pytest.mark.parametrize(
    "make",
    [
        dict,
        ak.Array,
        Table,
        QTable,
        pa.table,
        pa.record_batch,
        lambda columns: Table(columns).as_array().astype([("event", ">i8"), ("x", ">f4")]),
        lambda columns: pd.DataFrame(columns).to_records(),
        lambda columns: dict(pd.DataFrame(columns, index=[7, 1, 0])),
        lambda columns: {name: list(values) for name, values in columns.items()},
    ],
)
def test_every_kind_of_table_keeps_values_and_types(make):
    table = make(COLUMNS)
    for name, values in COLUMNS.items():
        np.testing.assert_array_equal(read(table, name), values, strict=True)
    assert len(open_events([table, table], [])) == 1
    with pytest.raises(InputError, match=r"no column 'events'\. The nearest is 'event'"):
        open_events(table, ["events"])


@pytest.mark.parametrize(
    "table",
    [
        Table({"x": MaskedColumn([1, 9, 3], mask=[0, 1, 0])}),
        QTable({"x": MaskedColumn([1, 9, 3], mask=[0, 1, 0], unit="m")}),
        np.ma.array([(1,), (9,), (3,)], [("x", int)], mask=[(0,), (1,), (0,)]),
        ak.Array({"x": [1, None, 3]}),
        pa.table({"x": [1, None, 3]}),
        {"x": [1, None, 3]},
    ],
)
def test_missing_values_are_nan(table):
    np.testing.assert_array_equal(read(table, "x"), [1, np.nan, 3])


@pytest.mark.parametrize(
    "table",
    [
        ak.Array({"x": LISTS}),
        ak.Array({"x": [[1.0, 2.0], None, [3.0]]}),
        pa.table({"x": LISTS}),
        {"x": LISTS},
        Table({"x": np.array([np.array(row) for row in LISTS], object)}),
    ],
)
def test_lists(table):
    column = read(table, "x")
    assert (column.counts.tolist(), column.values.tolist()) == ([2, 0, 1], [1, 2, 3])


def test_matrices_and_inner_records():
    column = read({"x": np.arange(6).reshape(2, 3).T}, "x")
    assert (column.counts.tolist(), column.values.tolist()) == ([2, 2, 2], [0, 3, 1, 4, 2, 5])
    assert read(ak.Array([{"core": {"x": 4}}]), "core.x").tolist() == [4]


@pytest.mark.parametrize("make", [Table, QTable, dict])
def test_a_column_is_converted_to_the_unit_in_its_name(make):
    table = make({"energy_tev": [500] * u.GeV, "E": [500] * u.GeV, "width_deg": [1] * u.m})
    assert read(table, "energy_tev") == pytest.approx([0.5])
    assert read(table, "E").tolist() == [500]
    with pytest.raises(InputError, match="'width_deg' has the unit 'm'"):
        read(table, "width_deg")


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({"x": [1, 2], "y": [1]}, "'y' has 1 rows, and 'x' has 2"),
        ({"x": 1.0}, "'x' is not an array"),
        ({}, "no named columns"),
        ({"x": [1, "a"]}, "no number or list"),
        ({"x": np.array([1j])}, "not numbers"),
        ({"x": [2**60, None]}, "too long to keep"),
        (np.zeros((3, 2)), "cannot read events from a ndarray"),
    ],
)
def test_bad_tables_are_refused(table, cause):
    with pytest.raises(InputError, match=cause):
        read(table, "x")


@pytest.mark.parametrize("kind", ["mktree", "mkrntuple"])
def test_an_uproot_tree_stands_for_its_file(tmp_path, kind):
    path = tmp_path / "run.root"
    with uproot.recreate(path) as file:
        getattr(file, kind)("folder/events", COLUMNS)
        getattr(file, kind)("other", {"x": np.zeros(1)})
    with uproot.open(path) as file:
        tree = file["folder/events"]
        np.testing.assert_array_equal(read(tree, "x"), COLUMNS["x"])
        (source,) = open_events([tree, f"{path}:folder/events"], [])
        assert source.files() == [path]
        with pytest.raises(InputError, match="Give a tree"):
            open_events(tree["x"], [])
        in_memory = uproot.open(io.BytesIO(path.read_bytes()))
        with pytest.raises(InputError, match="is in no file"):
            open_events(in_memory["other"], [])
        path.unlink()
        with uproot.recreate(path) as other:
            other.mktree("folder/events", COLUMNS)
        with pytest.raises(InputError, match="has changed since"):
            open_events(tree, [])


def test_an_earlier_cycle_is_not_taken_for_the_last(tmp_path):
    with uproot.recreate(tmp_path / "run.root") as file:
        file.mktree("events", {"x": np.zeros(1)})
        file.mktree("events", {"x": np.ones(1)})
    with uproot.open(tmp_path / "run.root") as file:
        assert read(file["events"], "x").tolist() == read(file, "x").tolist() == [1]
        with pytest.raises(InputError, match="last cycle"):
            open_events(file["events;1"], [])


def test_a_dictionary_loads_no_library_of_tables():
    program = """
import sys
from tmvapy.io.inputs import open_sources
list(open_sources({"x": [1.0]})[0].chunks(["x"]))
print({"astropy", "awkward", "pandas", "pyarrow", "uproot"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


@pytest.mark.slow
def test_an_uproot_tree_brings_its_lineage_and_telconfig(tmp_path):
    images, lookups, mscw = (tmp_path / name for name in ("i.root", "t.npz", "m.root"))
    tmvapy.simulate(images, events=1500, array="veritas", jobs=1)
    tmvapy.tables(images, None, lookups, jobs=1)
    tmvapy.simulate(mscw, events=30, array="veritas", seed=2, mscw="vts", tables=lookups, jobs=1)
    with uproot.open(mscw) as file:
        (source,) = open_events(file["data"], ["mirror_area_0"])
        (run,) = source.lineage()
        assert (len(source.telescopes()), run.events, run.setup.program) == (4, 30, "Eventdisplay")
        assert tmvapy.convert(file["data"], tmp_path / "flat.root") == {"events": 30}
        with pytest.raises(OutputError, match="would replace an input"):
            tmvapy.convert(file["data"], mscw, overwrite=True)
    with pytest.raises(InputError, match="images are read from files"):
        tmvapy.convert(COLUMNS, tmp_path / "flat.root")


@pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning")
def test_train_and_apply_give_the_scores_of_the_file(toy_files, tmp_path):
    with uproot.open(toy_files / "gamma.root") as file:
        gammas = file[file.keys()[0]].arrays()
    with uproot.open(toy_files / "proton.root") as file:
        protons = file[file.keys()[0]]
    fast = {"engine": "fast", "jobs": 1}
    few = {"fast.max_trees": 3}
    model = tmvapy.train(ANALYSIS, gammas, protons, tmp_path / "model", overrides=few, **fast)
    expected = tmvapy.apply(model, toy_files / "mixed.root", **fast)
    assert expected.zeta.nunique() > 5
    with uproot.open(toy_files / "mixed.root") as file:
        tree = file[file.keys()[0]]
        columns = tree.arrays(library="np")
        for events in (tree, tree.arrays(), columns, Table(columns), pa.table(columns)):
            pd.testing.assert_frame_equal(tmvapy.apply(model, events, **fast), expected)
