"""HDF5 tables: a group with one dataset per column, a dataset of records, or a frame of pandas."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import h5py
import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError, needing
from tmvapy.io.columns import Column, Ragged, with_nan
from tmvapy.io.hdf5_libraries import import_apart
from tmvapy.io.source import FileSource, blaming
from tmvapy.io.tables.hdf5_columns import Place, find_columns, is_column, is_frame


class Hdf5File(FileSource):
    @contextmanager
    def _open(self) -> Iterator[Any]:
        with self._name_or_stream() as stored, h5py.File(stored, "r") as file:
            yield file

    def tables(self) -> list[str]:
        names: dict[str, None] = {}
        frames: list[str] = []

        def note(name: str, item: Any) -> None:
            if name.startswith(tuple(frames)):
                return
            if isinstance(item, h5py.Group) and is_frame(item):
                frames.append(f"{name}/")
                names[name] = None
            elif is_column(item):
                names[name if item.dtype.names else name.rpartition("/")[0]] = None

        with self._open() as file:
            file.visititems(note)
        return list(names)

    @contextmanager
    def _table(self) -> Iterator[dict[str, Place]]:
        with self._open() as file:
            named: Any = file.get(self.part) if self.part else None
            is_table = isinstance(named, h5py.Dataset) and named.dtype.names
            table = named if is_table else file[self._choose(self.tables(), "table") or "/"]
            _load_filters(self.name, table)
            with blaming(self.name):
                places = find_columns(table)
            yield places

    def _list_columns(self) -> list[str]:
        with self._table() as table:
            return list(table)

    def _read(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
        with self._table() as table:
            places = {name: table[name] for name in columns}
            for name, place in places.items():
                if place.refusal:
                    raise InputError(f"{self.name}: column '{name}' {place.refusal}")
            rows = places[columns[0]].rows
            for name, place in places.items():
                if place.rows != rows:
                    raise InputError(
                        f"{self.name}: column '{name}' has {place.rows} rows, "
                        f"but '{columns[0]}' has {rows}"
                    )
            for start in range(0, rows, size):
                with blaming(self.name):
                    arrays = list(_columns(places, slice(start, start + size)))
                yield len(arrays[0]), arrays


def _columns(places: dict[str, Place], rows: slice) -> Iterator[Column]:
    @cache
    def as_stored(dataset: Any) -> Array:
        return read_unconverted(dataset, rows)

    @cache  # a block is read once for all its columns
    def stored(dataset: Any, field: str | None) -> Array:
        if dataset.id.get_type().detect_class(h5py.h5t.BITFIELD) and not dataset.dtype.hasobject:
            return np.ascontiguousarray(as_stored(dataset)[field or ...])
        return (dataset.fields(field) if field else dataset)[rows]

    for name, place in places.items():
        values = stored(place.dataset, place.field)
        if place.position is not None:
            values = np.ascontiguousarray(values[:, place.position])
        if place.levels is not None:
            values = with_nan(name, place.levels[:][values], values < 0)
        if values.ndim == 1 and h5py.check_string_dtype(values.dtype):
            yield np.char.decode(values.astype("S"), "utf-8", "replace")
            continue
        if values.ndim > 2 or values.dtype.kind not in "biuf":
            raise InputError(f"column '{name}' is no number or flat list of numbers")
        values = values.astype(values.dtype.newbyteorder("="), copy=False)
        if place.mask:
            values = with_nan(name, values, stored(place.dataset, place.mask).astype(bool))
        yield Ragged.of_matrix(values) if values.ndim == 2 else values


def read_unconverted(dataset: Any, rows: slice) -> Array:
    """The rows byte for byte. PyTables stores flags as bit fields, which h5py cannot convert."""
    start, stop, _ = rows.indices(len(dataset))
    shape = (stop - start, *dataset.shape[1:])
    values, selection = np.empty(shape, dataset.dtype), dataset.id.get_space()
    selection.select_hyperslab((start, *(0 for _ in shape[1:])), shape)
    dataset.id.read(h5py.h5s.create_simple(shape), selection, values, dataset.id.get_type())
    return values


def _load_filters(source: str, table: Any) -> None:
    """Loads the decompressors that HDF5 itself lacks, such as Blosc, if the table needs any."""
    datasets = [table] if isinstance(table, h5py.Dataset) else filter(is_column, table.values())
    for dataset in datasets:
        settings = dataset.id.get_create_plist()
        for code, _, _, name in map(settings.get_filter, range(settings.get_nfilters())):
            if h5py.h5z.filter_avail(code):
                continue
            fault = f"{source}: is compressed with {name.decode() or code}"
            with needing("hdf5plugin", f"{fault}, which"):
                import_apart("hdf5plugin")  # the import registers them
            if not h5py.h5z.filter_avail(code):
                raise InputError(f"{fault}, which h5py cannot read. Save it with zlib or Blosc.")
