"""Binary and ASCII tables in FITS files, plain or gzipped."""

import gzip
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from astropy.io import fits

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.core.files import READ_AHEAD_BYTES
from tmvapy.io.columns import Column, Ragged, with_nan
from tmvapy.io.source import FileSource, blaming


class FitsFile(FileSource):
    ignores_case = True

    @contextmanager
    def _extensions(self) -> Iterator[dict[str, Any]]:
        """The tables by name, or by number where a name is missing or repeated."""
        with self.path.open("rb", READ_AHEAD_BYTES) as stream, warnings.catch_warnings():
            # Astropy only warns of these, and goes on with what is left of the file.
            warnings.filterwarnings("error", "File may have been truncated|Error validating header")
            is_zipped = stream.read(2) == b"\x1f\x8b"
            stream.seek(0)
            content = gzip.GzipFile(fileobj=stream) if is_zipped else stream
            with fits.open(content, lazy_load_hdus=False, decompress_in_memory=True) as file:
                names = [hdu.name for hdu in file]
                yield {
                    hdu.name if hdu.name and names.count(hdu.name) == 1 else str(number): hdu
                    for number, hdu in enumerate(file)
                    if isinstance(hdu, fits.BinTableHDU | fits.TableHDU)
                }

    def tables(self) -> list[str]:
        with self._extensions() as extensions:
            return list(extensions)

    @contextmanager
    def _table(self) -> Iterator[Any]:
        with self._extensions() as extensions:
            if (self.part or "EVENTS").upper() in extensions:
                self.part = (self.part or "EVENTS").upper()
            yield extensions[self._choose(list(extensions), "table")]

    def _list_columns(self) -> list[str]:
        with self._table() as table:
            return list(table.columns.names)

    def _read(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
        with self._table() as table:
            rows = len(table.data)
            whole = [self._whole_column(table.data, name) for name in columns]
        # The arrays keep the file mapped, so only the rows of a chunk are loaded.
        for start in range(0, rows, size):
            yield min(size, rows - start), [_native(c[start : start + size]) for c in whole]

    def _whole_column(self, data: Any, name: str) -> Column:
        """A column with TSCAL and TZERO applied, and NaN where it is null."""
        column, values = data.columns[name], np.asarray(data[name])
        stored = data.view(np.ndarray)[name]
        if values.dtype.kind in "SU" and values.ndim == 1:
            return np.char.rstrip(values.astype("U"))
        counts = None
        if values.dtype.kind == "O":
            if column.bscale not in (None, 1) or column.bzero not in (None, 0):
                raise InputError(f"{self.name}: column '{name}' has scaled lists of varying length")
            counts = np.array([np.size(row) for row in values], np.int64)
            values = stored = np.concatenate([np.ravel(row) for row in values] or [np.empty(0)])
        if values.ndim > 2 or values.dtype.kind not in "biuf":
            raise InputError(f"{self.name}: column '{name}' is no number or flat list of numbers")
        with blaming(self.name):
            values = with_nan(name, values, _nulls(column, stored))
        return values if counts is None else Ragged(counts, values)


def _nulls(column: Any, stored: Array) -> Array:
    """Which cells are undefined. TNULL names the stored value, before any scaling."""
    if stored.dtype.kind == "S":  # an ASCII table
        return np.isin(np.char.strip(stored), [b"", str(column.null).strip().encode()])
    if column.format.endswith("L"):
        return stored == 0
    if column.null is not None and stored.dtype.kind in "iu":
        return stored == column.null
    return np.zeros(1, bool)


def _native(column: Column) -> Column:
    if isinstance(column, Ragged):
        return Ragged(column.counts, column.values.astype(column.values.dtype.newbyteorder("=")))
    values = column.astype(column.dtype.newbyteorder("="))
    return Ragged.of_matrix(values) if values.ndim == 2 else values
