"""CSV and other text tables. Every line below the header is an event, unless blank or a comment."""

import gzip
from bisect import bisect
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from io import TextIOWrapper
from itertools import compress, islice
from typing import Any, TextIO

import numpy as np
import pandas  # noqa: F401 - pyarrow would import it later, and drop a Ctrl-C that comes meanwhile
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.core.files import READ_AHEAD_BYTES, not_utf8
from tmvapy.io.columns import Column
from tmvapy.io.source import FileSource, blaming
from tmvapy.io.tables.text_layout import (
    MISSING,
    NUMBER,
    Layout,
    find_layout,
    has_no_cell,
    join_rows,
)

_HEAD_LINES = 2000
_BLOCK_CHARACTERS = 1 << 24


class TextTable(FileSource):
    ignores_case = True

    @contextmanager
    def _open(self) -> Iterator[TextIO]:
        decode: Any = (
            partial(gzip.open, mode="rt") if self.path.suffix.lower() == ".gz" else TextIOWrapper
        )
        try:
            with (
                self.path.open("rb", READ_AHEAD_BYTES) as file,
                decode(file, encoding="utf-8-sig") as stream,
            ):
                yield stream
        except UnicodeDecodeError as error:
            raise not_utf8(self.path) from error

    @cached_property
    def _layout(self) -> Layout:
        with self._open() as stream:
            head = list(islice(stream, _HEAD_LINES))
        with blaming(self.name):
            return find_layout(head)

    def _list_columns(self) -> list[str]:
        return [name for name in self._layout.names if name]

    def _read(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
        for lines, line_numbers in self._blocks():
            cells = self._split(lines, line_numbers, columns)
            arrays = [self._values(name, cells[name], line_numbers) for name in columns]
            for start in range(0, len(lines), size):
                yield min(size, len(lines) - start), [a[start : start + size] for a in arrays]

    def _blocks(self) -> Iterator[tuple[list[str], Array]]:
        """The lines that are events, some megabytes at a time, with their numbers in the file."""
        is_passed_over = self._layout.passed_over.match
        with self._open() as stream:
            first = 1 + len(list(islice(stream, self._layout.head_lines)))
            while block := stream.readlines(_BLOCK_CHARACTERS):
                # Rows of empty cells count only if a filled row follows.
                while has_no_cell(block[-1]) and (line := stream.readline()):
                    block.append(line)
                join_rows(block, self._layout.separator, stream.readline)
                start, first = first, first + len(block)
                while block and has_no_cell(block[-1]):
                    block.pop()
                # Most lines start with a digit or a letter, which is quicker to see.
                is_event = ["$" < line < "~" or not is_passed_over(line) for line in block]
                if any(is_event):
                    yield list(compress(block, is_event)), np.flatnonzero(is_event) + start

    def _split(self, lines: list[str], line_numbers: Array, columns: list[str]) -> dict[str, Any]:
        """The cells of the wanted columns, as text."""
        names, separator = self._layout.names, self._layout.separator
        rows = (" ".join(line.split()) + "\n" for line in lines) if separator == " " else lines
        text = pa.py_buffer("".join(rows).encode())
        misfits = []

        def note_misfit(row: Any) -> str:
            misfits.append(row)
            return "skip"

        table = pyarrow.csv.read_csv(
            text,
            pyarrow.csv.ReadOptions(column_names=names, use_threads=False, block_size=len(text)),
            pyarrow.csv.ParseOptions(
                delimiter=separator, newlines_in_values=True, invalid_row_handler=note_misfit
            ),
            pyarrow.csv.ConvertOptions(
                include_columns=columns, column_types=dict.fromkeys(columns, pa.string())
            ),
        )
        if len(table) == len(lines):
            return {c: pc.utf8_trim_whitespace(table[c].combine_chunks()) for c in columns}
        for number, line in zip(line_numbers, lines, strict=True):
            if len(table) + len(misfits) < len(lines) and line.count('"') % 2:
                raise InputError(f"{self.name}: line {number} opens a quote and does not close it")
            if not line.strip():
                raise InputError(f"{self.name}: line {number} may be blank or an event. Write NaN.")
        raise InputError(
            f"{self.name}: line {line_numbers[misfits[0].number - 1]} has "
            f"{misfits[0].actual_columns} fields, but the header has {len(names)}"
        )

    def _values(self, name: str, cells: Any, line_numbers: Array) -> Array:
        """Integers where every cell is one, else floats, with NaN for an empty cell."""
        if name in self._layout.text_columns:
            return pc.utf8_trim(cells, '"').to_numpy(zero_copy_only=False)
        text = cells
        if self._layout.decimal_comma:
            # A point is then a thousands mark or a slip, and must not pass as a decimal point.
            text = pc.replace_substring(pc.replace_substring(text, ".", "?"), ",", ".")
        if (values := _numbers(text)) is None:
            text = pc.replace_substring(pc.utf8_lower(text), "−", "-")
            for words, number in ((MISSING, "nan"), (["true"], "1"), (["false"], "0")):
                text = pc.if_else(pc.is_in(text, pa.array(words)), number, text)
            values = _numbers(text)
        if values is None:
            row = bisect(range(len(text)), False, key=lambda i: _numbers(text[: i + 1]) is None)
            cell, cause = cells[row].as_py(), "is not a number"
            if NUMBER.fullmatch(cell):
                cause = (
                    "is ambiguous: use decimal points, no thousands marks, and commas between cells"
                )
            raise InputError(
                f"{self.name}: line {line_numbers[row]}, column '{name}': '{cell}' {cause}"
            )
        if name in self.id_columns and values.dtype.kind == "f" and (abs(values) > 2**53).any():
            raise InputError(
                f"{self.name}: column '{name}' has numbers too long to keep beside an empty or decimal cell"
            )
        if (declared := self._layout.types.get(name)) is None:
            return values
        with np.errstate(all="ignore"):
            typed = values.astype(declared)
        if typed.dtype.kind != "f" and (misfits := line_numbers[typed != values]).size:
            raise InputError(
                f"{self.name}: line {misfits[0]}, column '{name}': is no {typed.dtype}"
            )
        return typed


def _numbers(text: Any) -> Array | None:
    for kind in (pa.int64(), pa.float64()):
        with suppress(pa.ArrowInvalid):
            text[:100].cast(kind)  # a cast that fails is slow, so try it on a few first
            return text.cast(kind).to_numpy()
    return None
