"""Parquet files and pandas DataFrames, both read through Arrow."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pandas
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from tmvapy.core.errors import InputError
from tmvapy.core.lineage import Origin
from tmvapy.io.columns import Column, Ragged
from tmvapy.io.output_records import Records
from tmvapy.io.source import FileSource, Source, reading


class ParquetFile(FileSource):
    @contextmanager
    def _open(self) -> Iterator[Any]:
        with self._name_or_stream() as stored, pq.ParquetFile(stored, pre_buffer=False) as file:
            yield file

    def records(self) -> Records:
        with reading(self.name), self._open() as file:
            stated = file.metadata
            texts = {k.decode(errors="replace"): v for k, v in (stated.metadata or {}).items()}
            return Records.of(self.path, texts, [stated.num_rows, stated.num_columns])

    def lineage(self) -> list[Origin]:
        return self.records().origins or []

    def _list_columns(self) -> list[str]:
        with self._open() as file:
            return file.schema_arrow.names

    def _read(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
        with self._open() as file:
            for batch in file.iter_batches(size, columns=columns):
                yield len(batch), [arrow_column(self, name, batch[name]) for name in columns]


def arrow_column(source: Source, name: str, array: Any) -> Column:
    """The column for an Arrow array or a pandas Series. Missing numbers become NaN."""
    if isinstance(array, pandas.Series):
        array = pa.array(array)
    if isinstance(array, pa.ChunkedArray):
        array = array.combine_chunks()
    if pa.types.is_dictionary(array.type):
        array = array.dictionary_decode()
    kind = array.type
    if isinstance(kind, pa.ListType | pa.LargeListType | pa.FixedSizeListType):
        values = arrow_column(source, name, array.flatten())
        if not isinstance(values, Ragged):
            return Ragged(pc.list_value_length(array).fill_null(0).to_numpy(), values)
    elif pa.types.is_string(kind) or pa.types.is_large_string(kind):
        return array.fill_null("").to_numpy(zero_copy_only=False)
    elif pa.types.is_floating(kind) or pa.types.is_integer(kind):
        return array.to_numpy(zero_copy_only=False)
    elif pa.types.is_boolean(kind) or pa.types.is_decimal(kind) or pa.types.is_null(kind):
        is_flag = pa.types.is_boolean(kind) and not array.null_count
        return (array if is_flag else array.cast(pa.float64())).to_numpy(zero_copy_only=False)
    raise InputError(f"{source.name}: column '{name}' holds {kind}, not numbers")
