"""Tables in memory: dictionaries of arrays, record arrays, and those of awkward, astropy and Arrow.

An object can only come from a library that is loaded, so none is imported to recognise one.
"""

import sys
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from tmvapy.core.errors import InputError
from tmvapy.io.columns import Column, Ragged, joined, lists_of, with_nan
from tmvapy.io.source import Source, blaming

#: The units that the end of a column's name stands for.
_UNITS = {"deg": "deg", "rad": "rad", "tev": "TeV", "gev": "GeV", "m": "m"}


def is_instance(item: Any, module: str, *classes: str) -> bool:
    """Whether ``item`` is of one of the module's classes. It does not import the module."""
    loaded = sys.modules.get(module)
    return loaded is not None and isinstance(item, tuple(getattr(loaded, c) for c in classes))


def table_in_memory(item: Any) -> Source | None:
    """The source for a table, or None if ``item`` is none."""
    if is_instance(item, "pandas", "DataFrame"):
        source = Arrays("the DataFrame", item, list(item.items()))
        source.index = item.index
        return source
    if is_instance(item, "pyarrow", "Table", "RecordBatch"):
        names = item.column_names
        return Arrays("the Arrow table", item, list(zip(names, item.columns, strict=True)))
    if is_instance(item, "astropy.table", "Table"):
        return Arrays("the astropy Table", item, list(item.columns.items()))
    if is_instance(item, "awkward", "Array") and item.fields:
        return Arrays("the awkward array", item, _fields(item))
    if isinstance(item, np.ndarray) and item.dtype.names:
        return Arrays("the record array", item, [(name, item[name]) for name in item.dtype.names])
    if isinstance(item, Mapping):
        return Arrays("the dictionary", item, list(item.items()))
    return None


def _fields(records: Any, prefix: str = "") -> list[tuple[str, Any]]:
    """The fields of an awkward array. Those of inner records are named ``outer.inner``."""
    columns = []
    for name in records.fields:
        if records[name].fields:
            columns += _fields(records[name], f"{prefix}{name}.")
        else:
            columns.append((prefix + name, records[name]))
    return columns


class Arrays(Source):
    """Named arrays with one row per event."""

    def __init__(self, name: str, table: Any, columns: list[tuple[Any, Any]]) -> None:
        self.name = name
        self._table = table
        self._names = [column for column, _ in columns if isinstance(column, str)]
        self._arrays = dict(columns)
        self._rows = self._count_rows()

    def _count_rows(self) -> int:
        if not self._names:
            raise InputError(f"{self.name}: has no named columns")
        first = self._names[0]
        for column in self._names:
            values = self._arrays[column]
            is_scalar = not hasattr(values, "__len__") or getattr(values, "ndim", 1) == 0
            if is_scalar or isinstance(values, str | bytes | Mapping | set):
                raise InputError(f"{self.name}: column '{column}' is not an array")
            if len(values) != len(self._arrays[first]):
                raise InputError(
                    f"{self.name}: column '{column}' has {len(values):,} rows, "
                    f"and '{first}' has {len(self._arrays[first]):,}"
                )
        return len(self._arrays[first])

    @property
    def identity(self) -> object:
        return id(self._table)

    def _list_columns(self) -> list[str]:
        return self._names

    def _read(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
        for start in range(0, self._rows, size):
            rows = slice(start, min(start + size, self._rows))
            with blaming(self.name):
                values = [self._column(name, rows) for name in columns]
            yield rows.stop - start, values

    def _column(self, name: str, rows: slice) -> Column:
        values = self._arrays[name]
        is_series = is_instance(values, "pandas", "Series")
        if is_series or is_instance(values, "pyarrow", "Array", "ChunkedArray"):
            from tmvapy.io.tables.arrow import arrow_column

            return arrow_column(self, name, values.iloc[rows] if is_series else values[rows])
        return _as_column(name, values[rows])


def _as_column(name: str, values: Any) -> Column:
    """Numbers, lists of numbers or text. Missing numbers become NaN."""
    if is_instance(values, "awkward", "Array"):
        return _of_awkward(name, values)
    if isinstance(values, list | tuple):
        return _of_objects(name, values)
    factor = _unit_factor(name, getattr(values, "unit", None))
    is_missing = np.zeros(np.shape(values), bool)
    if np.ma.isMaskedArray(values) or is_instance(values, "astropy.utils.masked", "Masked"):
        is_missing |= values.mask
    plain = np.asarray(getattr(values, "unmasked", values))
    if plain.dtype.kind in "SU" and plain.ndim == 1:
        return np.where(is_missing, "", plain.astype("U"))
    if plain.dtype.kind == "O" and plain.ndim == 1:
        return _scaled(_of_objects(name, np.where(is_missing, None, plain).tolist()), factor)  # type: ignore[call-overload]
    if plain.dtype.kind not in "biuf":
        raise InputError(f"column '{name}' holds {plain.dtype}, not numbers")
    native = plain.astype(plain.dtype.newbyteorder("="), order="C")
    column: Column = with_nan(name, native, is_missing).reshape(-1)
    for axis in reversed(range(1, plain.ndim)):
        column = lists_of(np.full(np.prod(plain.shape[:axis]), plain.shape[axis]), column)
    return _scaled(column, factor)


def _of_objects(name: str, cells: Any) -> Column:
    """From Python's objects: numbers, text, or a list or array per event, with None for missing."""
    present = [cell for cell in cells if cell is not None]
    if present and all(isinstance(cell, str) for cell in present):
        return np.array([cell or "" for cell in cells])
    if present and all(isinstance(cell, list | tuple | np.ndarray) for cell in present):
        if any(getattr(cell, "ndim", 1) == 0 for cell in present):
            raise InputError(f"column '{name}' is a list of single arrays. Give one array.")
        lists = [() if cell is None else cell for cell in cells]
        filled = [_as_column(name, cell) for cell in lists if len(cell)]
        return lists_of(np.array([len(cell) for cell in lists]), joined(filled or [np.empty(0)]))
    if not all(isinstance(cell, int | float | np.number | np.bool_) for cell in present):
        raise InputError(f"column '{name}' is no number or list of numbers in every row")
    numbers = [0 if cell is None else cell for cell in cells]
    # numpy would make floats of whole numbers on both sides of 2**63.
    is_unsigned = all(isinstance(n, int) for n in numbers) and max(numbers, default=0) >= 2**63
    values = np.array(numbers, np.uint64 if is_unsigned else None)
    return with_nan(name, values, np.array([cell is None for cell in cells], bool))


def _of_awkward(name: str, array: Any) -> Column:
    import awkward as ak

    if array.fields:
        raise InputError(f"column '{name}' is no number or list of numbers")
    if array.ndim > 1:
        counts = ak.to_numpy(ak.fill_none(ak.num(array), 0))
        return lists_of(counts, _of_awkward(name, ak.flatten(array)))
    return _as_column(name, ak.to_numpy(array))


def _unit_factor(name: str, unit: Any) -> float:
    """What brings a column to the unit that ends its name, as in ``energy_tev``. 1 if none does."""
    *words, last = name.split("_")
    if unit is None or not words or words[-1] == "per" or last not in _UNITS:
        return 1
    if not unit.is_equivalent(_UNITS[last]):
        raise InputError(
            f"column '{name}' has the unit '{unit}', which cannot be converted to {_UNITS[last]}"
        )
    return unit.to(_UNITS[last])


def _scaled(column: Column, factor: float) -> Column:
    if factor == 1:
        return column
    if isinstance(column, Ragged):
        return lists_of(column.counts, _scaled(column.values, factor))
    return column * factor
