"""FITS tables as inputs."""

import gzip

import numpy as np
import pytest
from astropy.io import fits
from astropy.table import Table

from tmvapy.core.errors import InputError
from tmvapy.io.inputs import open_sources


def read(path, *columns):
    (chunk,) = open_sources(path)[0].chunks(columns)
    return [chunk.columns[name] for name in columns]


@pytest.fixture(params=["events.fits", "events.fits.gz"])
def path(request, tmp_path):
    columns = [
        fits.Column("SIZE", "E", array=[1.5, np.nan, 3]),
        fits.Column("EVENT_ID", "K", bzero=2**63, array=np.array([1, 2, 2**63 + 5], np.uint64)),
        fits.Column("PACKED", "I", null=-1, array=[4, -1, 18]),
        fits.Column("TEL", "2J", null=-9, array=[[1, 2], [3, -9], [5, 6]]),
        fits.Column("LIST", "PE()", array=[[1.0], [], [2.0, 3.0]]),
        fits.Column("KIND", "8A", array=["gamma", "proton", ""]),
        fits.Column("GOOD", "L", array=[True, False, True]),
        fits.Column("IMAGE", "4E", dim="(2,2)", array=np.zeros((3, 2, 2))),
    ]
    text = fits.TableHDU.from_columns([fits.Column("N", "I4", null="-99", array=[1, -99, 0])])
    tables = [fits.BinTableHDU.from_columns(columns, name="EVENTS"), text]
    fits.HDUList([fits.PrimaryHDU(), *tables]).writeto(tmp_path / "plain")
    with fits.open(tmp_path / "plain", "update") as file:
        file[1].header.update(TSCAL3=0.5, TZERO3=-10)
    content = (tmp_path / "plain").read_bytes()
    path = tmp_path / request.param
    path.write_bytes(gzip.compress(content) if path.suffix == ".gz" else content)
    return path


def test_numbers_are_scaled_and_nulls_are_nan(path):
    size, ids, packed, good = read(path, "raw.size", "EVENT_ID", "PACKED", "GOOD")
    np.testing.assert_array_equal(size, [1.5, np.nan, 3])
    assert size.dtype.isnative
    assert ids.tolist() == [1, 2, 2**63 + 5]
    np.testing.assert_array_equal(packed, [-8, np.nan, -1])
    assert good.tolist() == [True, False, True]
    np.testing.assert_array_equal(read(f"{path}:2", "N")[0], [1, np.nan, 0])


def test_lists_and_text_come_in_chunks(path):
    (source,) = open_sources(f"{path}:events")
    assert source.tables() == ["EVENTS", "2"]
    first, second = (chunk.columns for chunk in source.chunks(["TEL", "LIST", "KIND"], 2))
    np.testing.assert_array_equal(first["TEL"].values, [1, 2, 3, np.nan])
    assert first["LIST"].counts.tolist() == [1, 0]
    assert second["LIST"].values.tolist() == [2, 3]
    assert first["KIND"].tolist() == ["gamma", "proton"]


def test_faults_are_named(path):
    with pytest.raises(InputError, match=r"has no table 'GTI'. Name one of EVENTS, 2"):
        read(f"{path}:GTI", "SIZE")
    with pytest.raises(InputError, match="'IMAGE' is no number or flat list"):
        read(path, "IMAGE")
    path.write_bytes(path.read_bytes()[: -3000 if path.suffix == ".fits" else -60])
    with pytest.raises(InputError, match="may be damaged"):
        read(path, "SIZE")


@pytest.mark.parametrize("folder", ["hess-hillas", "hess-observed"])
def test_real_files(data, folder):
    (path,) = (data / folder).glob("*.fits.gz")
    (source,) = open_sources(path)
    for name in source.tables():
        table = Table.read(
            path, name if not name.isdigit() else int(name), unit_parse_strict="silent"
        )
        for column, found in zip(
            table.itercols(), read(f"{path}:{name}", *table.colnames), strict=True
        ):
            if column.dtype.kind in "biuf":
                np.testing.assert_array_equal(getattr(found, "values", found), np.ravel(column))
