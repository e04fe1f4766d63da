"""Tables of scores in each format, and the guard on replacing an output."""

import csv
import json

import numpy as np
import pandas as pd
import pyarrow.parquet as pq
import pytest
import uproot

from tmvapy.core.errors import InputError, OutputError
from tmvapy.core.outputs import guard_output
from tmvapy.io.score_tables import ENDINGS, write_scores, written_by_apply

ROWS = {
    "event": np.array([2**64 - 1, 2**53 + 1, 0], np.uint64),
    "-MRSW": np.array([1 / 3, 1e-300, -np.inf]),
    "zeta": np.float32([0.1, np.nan, -1e-7]),
    "Is_Gamma": np.array([True, False, False]),
}


def write(path, rows=3):
    chunks = [{name: values[part] for name, values in ROWS.items()} for part in np.s_[:0, :rows]]
    write_scores(path, "scores", chunks, {"command": "apply"})
    return path


def guard(path, **arguments):
    is_ours = written_by_apply(["zeta", "Is_Gamma"])
    guard_output(path, "apply", is_ours=is_ours, **{"overwrite": False, **arguments})


def test_csv_is_exact_and_holds_no_formula(tmp_path):
    header, *rows = csv.reader(write(tmp_path / "s.csv").read_text().splitlines())
    assert header == ["event", " -MRSW", "zeta", "Is_Gamma"]
    for cells, values in zip(zip(*rows, strict=True), ROWS.values(), strict=True):
        parse = float if values.dtype.kind == "f" else int
        np.testing.assert_equal([parse(cell) for cell in cells], values.tolist())


def test_parquet_and_root_keep_the_types(tmp_path):
    frame = pd.read_parquet(write(tmp_path / "s.parquet"))
    with uproot.open(write(tmp_path / "s.root")) as file:
        for name, values in ROWS.items():
            np.testing.assert_array_equal(frame[name].to_numpy(), values, strict=True)
            np.testing.assert_array_equal(file["scores"][name].array(library="np"), values)
    record = pq.read_metadata(tmp_path / "s.parquet").metadata[b"tmvapy_provenance"]
    assert json.loads(record)["command"] == "apply"


@pytest.mark.parametrize("ending", ENDINGS)
def test_only_an_earlier_output_is_replaced(tmp_path, ending):
    path = tmp_path / f"s{ending}"
    guard(write(path, rows=0))
    guard(write(path))
    (tmp_path / "link").symlink_to(path)
    with pytest.raises(OutputError, match="would replace an input"):
        guard(path, overwrite=True, inputs=[tmp_path / "link"])
    path.write_text("event,zeta,Is_Gamma\n1,0.5,1\n")
    with pytest.raises(OutputError, match="is not an output of 'tmvapy apply'"):
        guard(path)
    guard(path, overwrite=True)


def test_a_table_that_was_added_to_is_not_ours(tmp_path):
    path = write(tmp_path / "s.parquet")
    table = pq.read_table(path).replace_schema_metadata(pq.read_metadata(path).metadata)
    pq.write_table(table.append_column("mine", table["zeta"]), path)
    with pytest.raises(OutputError):
        guard(path)


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_failure_leaves_the_earlier_file(tmp_path, ending):
    def chunks():
        yield ROWS
        raise InputError("damaged")

    path = write(tmp_path / f"s{ending}")
    before = path.read_bytes()
    with pytest.raises(InputError):
        write_scores(path, "scores", chunks(), {})
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]
