"""A file is called damaged only if it is, and raw.X is the stored value in every format."""

import numpy as np
import pandas as pd
import pytest
import uproot
from table_writers import WRITERS

from tmvapy.core.errors import InputError
from tmvapy.io.events import open_events
from tmvapy.io.frame_columns import frame_columns
from tmvapy.io.inputs import open_sources
from tmvapy.io.source import reading


def test_our_own_failure_does_not_blame_the_file():
    with pytest.raises(InputError) as raised, reading("a.h5"):
        raise KeyError("pointing")
    assert str(raised.value) == "a.h5: cannot be read: KeyError: 'pointing'"


@pytest.mark.parametrize("ending", WRITERS)
def test_half_a_file_is_damaged(tmp_path, ending):
    path = tmp_path / f"t.{ending}"
    WRITERS[ending](pd.DataFrame({"x": np.random.default_rng(1).random(9000)}), path)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(InputError, match=r"may be damaged|is cut short"):
        list(open_sources(path)[0].chunks(["x"]))


@pytest.mark.parametrize("ending", WRITERS)
def test_raw_columns_of_mscw_events(tmp_path, data, ending):
    with uproot.open(data / "eventdisplay-written/vts/small-with-failures.mscw.root") as file:
        arrays = file["data"].arrays(library="np")
    frame = pd.DataFrame({k: v for k, v in arrays.items() if v.ndim == 1 and v.dtype.kind in "if"})
    frame["ImgSel_list"] = 0  # as a plain number, which every format can hold
    WRITERS[ending](frame, tmp_path / f"t.{ending}")
    (chunk,) = open_events(tmp_path / f"t.{ending}", [])[0].chunks(["ErecS", "raw.ErecS"])
    assert np.isnan(chunk.columns["ErecS"]).any()
    np.testing.assert_allclose(chunk.columns["raw.ErecS"], frame.ErecS, rtol=1e-7)


def test_raw_columns_beside_those_of_the_frame(data):
    path = data / "eventdisplay-written/vts/small-with-failures.mscw.root"
    columns = [frame_columns(1)[-1], "raw.ErecS"]
    (source,) = open_events(path, columns)
    with uproot.open(path) as file:
        stored = file["data"]["ErecS"].array(library="np")
    np.testing.assert_array_equal(next(source.chunks(columns)).columns["raw.ErecS"], stored)
