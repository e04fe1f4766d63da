"""HDF5 files as pandas and astropy write them."""

import pickle
import subprocess
import sys
from importlib.util import find_spec

import numpy as np
import pandas as pd
import pytest
from astropy.table import MaskedColumn, Table

from tmvapy.core.errors import InputError
from tmvapy.io.inputs import open_sources

pytest.importorskip("tables")
pytestmark = pytest.mark.filterwarnings(
    "ignore:object name", "ignore:serializing objects", "ignore:\\s*your performance"
)
FORMATS = [{"format": "fixed"}, {"format": "table"}, {"format": "table", "data_columns": ["n"]}]
FRAME = pd.DataFrame(
    {
        "width": [0.5, np.nan, 2.0],
        "n": [1, 2**60 + 1, 3],
        "énergie (TeV)": [4.0, 5.0, 6.0],
        "size": np.float32([7, 8, 9]),
        "good": [True, False, True],
    },
    index=pd.Index([30, 10, 20], name="event_id"),
)


def read(path, *names):
    (source,) = open_sources(path)
    names = names or source.columns
    chunks = list(source.chunks(names, 2))
    return {name: np.concatenate([chunk.columns[name] for chunk in chunks]) for name in names}


@pytest.mark.parametrize("options", FORMATS)
@pytest.mark.parametrize(
    "frame",
    [FRAME, FRAME[:1], FRAME.set_index("size", append=True)],
    ids=["plain", "one row", "two levels"],
)
def test_a_frame_comes_back_with_its_index(tmp_path, monkeypatch, frame, options):
    frame.to_hdf(tmp_path / "t.h5", key="dl2/events", **options)
    monkeypatch.delattr(pickle, "loads")
    found, expected = read(tmp_path / "t.h5"), frame.reset_index()
    assert set(found) == set(expected)
    for name in expected:
        np.testing.assert_array_equal(found[name], expected[name])
    assert read(f"{tmp_path}/t.h5:dl2/events", "raw.width")["raw.width"][0] == 0.5


def test_an_empty_frame_has_no_event(tmp_path):
    FRAME[:0].to_hdf(tmp_path / "t.h5", key="events")
    assert read(tmp_path / "t.h5", "width")["width"].size == 0


@pytest.mark.parametrize(
    ("values", "options", "message"),
    [
        (["a", "b", "c"], FORMATS[0], "is pickled.*to_parquet"),
        (pd.Categorical([10, 20, 10]), FORMATS[1], "holds categories"),
        (pd.to_datetime(["2020", "2021", "2022"]), FORMATS[0], "holds datetime64"),
        (pd.to_datetime(["2020", "2021", "2022"]), FORMATS[1], "holds datetime64"),
    ],
)
def test_only_the_column_that_is_no_plain_number_is_refused(tmp_path, values, options, message):
    FRAME.assign(odd=values).to_hdf(tmp_path / "t.h5", key="events", **options)
    assert read(tmp_path / "t.h5", "size")["size"].tolist() == [7, 8, 9]
    with pytest.raises(InputError, match=f"t.h5: column 'odd' {message}"):
        read(tmp_path / "t.h5", "odd")


@pytest.mark.parametrize("options", FORMATS[:2])
def test_blosc_in_a_process_without_pytables(tmp_path, options):
    if not find_spec("hdf5plugin"):  # a plain import after ROOT's would break PyTables here
        pytest.skip("hdf5plugin is not installed")
    frame = pd.DataFrame({"x": np.arange(5000.0)})
    frame.to_hdf(tmp_path / "t.h5", key="events", complib="blosc:zstd", complevel=5, **options)
    code = (
        "from tmvapy.io.inputs import open_sources;"
        "print(next(open_sources('t.h5')[0].chunks(['x'])).columns['x'].sum())"
    )

    def run(code):
        command = [sys.executable, "-c", code]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    assert float(run(code).stdout) == frame.x.sum()
    without = run(f"import sys; sys.modules['hdf5plugin'] = None; {code}")
    assert "pip install 'hdf5plugin'" in without.stderr


def test_astropy_masks_are_nan(tmp_path):
    table = Table({"n": MaskedColumn([1, 2, 3], mask=[0, 1, 0], unit="m"), "kind": ["γ", "p", "e"]})
    table.write(tmp_path / "t.h5", path="events", serialize_meta=True)
    found = read(tmp_path / "t.h5")
    np.testing.assert_array_equal(found["n"], [1, np.nan, 3])
    assert found["kind"].tolist() == ["γ", "p", "e"]


def test_a_frame_of_2017(data):
    path = data / "fact-mono/gamma_2017.pandas.hdf"
    expected = pd.read_hdf(path, "table")
    (chunk,) = open_sources(path)[0].chunks(list(expected))
    pd.testing.assert_frame_equal(pd.DataFrame(chunk.columns, expected.index), expected)
