"""HDF5 tables: a group with one dataset per column, or one dataset of records."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import h5py

from tmvapy.errors import InputError
from tmvapy.events.columns import Array, Column, Ragged
from tmvapy.events.source import FileSource


class Hdf5File(FileSource):
    def tables(self) -> list[str]:
        found: dict[str, None] = {}

        def note(name: str, item: Any) -> None:
            if _is_column(item):
                found[name if item.dtype.names else name.rpartition("/")[0]] = None

        with h5py.File(self.path, "r") as file:
            file.visititems(note)
        return list(found)

    @contextmanager
    def _table(self) -> Iterator[dict[str, Any]]:
        """Each column by name, as something that can be sliced."""
        with h5py.File(self.path, "r") as file:
            named: Any = file.get(self.part) if self.part else None
            is_table = isinstance(named, h5py.Dataset) and named.dtype.names
            table = named if is_table else file[self._choose(self.tables(), "table") or "/"]
            if isinstance(table, h5py.Dataset):
                yield {name: table.fields(name) for name in table.dtype.names}
            else:
                yield {name: item for name, item in table.items() if _is_column(item)}

    def _list_columns(self) -> list[str]:
        with self._table() as table:
            return list(table)

    def _read(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
        with self._table() as table:
            rows = len(table[columns[0]])
            for name in columns:
                if len(table[name]) != rows:
                    raise InputError(
                        f"{self.name}: column '{name}' has {len(table[name])} rows, "
                        f"but '{columns[0]}' has {rows}"
                    )
            for start in range(0, rows, size):
                arrays = [self._column(name, table[name][start : start + size]) for name in columns]
                yield len(arrays[0]), arrays

    def _column(self, name: str, values: Array) -> Column:
        if values.ndim == 1 and h5py.check_string_dtype(values.dtype):
            return values.astype("S").astype("U")
        if values.ndim > 2 or values.dtype.kind not in "biuf":
            raise InputError(f"{self.name}: column '{name}' is no number or flat list of numbers")
        values = values.astype(values.dtype.newbyteorder("="), copy=False)
        return Ragged.of_matrix(values) if values.ndim == 2 else values


def _is_column(item: Any) -> bool:
    return isinstance(item, h5py.Dataset) and item.ndim > 0
