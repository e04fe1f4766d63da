"""CSV and other text tables, as people and spreadsheets save them."""

import csv
import gzip
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, TextIO

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from tmvapy.errors import InputError
from tmvapy.events.columns import Array, Column
from tmvapy.events.source import FileSource
from tmvapy.files import not_utf8

_HEAD_LINES = 2000
_BLOCK_CHARACTERS = 1 << 24
_SEPARATORS = ("\t", ";", "|", ",", " ")
_MISSING = ["", "na", "n/a", "#n/a", "null", "none", "nan"]
_NUMBER = re.compile(r"[-+−]?(\d[\d.,]*|[.,]\d+)([eE][-+]?\d+)?|[-+]?(nan|inf|infinity)", re.I)
_COMMA_NUMBER = re.compile(r"[-+−]?\d*,\d+([eE][-+]?\d+)?")
_MAYBE_THOUSANDS = re.compile(r"[-+−]?[1-9]\d{0,2},\d{3}")
# Blank rows and comments. A row that starts with a spreadsheet's #N/A or #DIV/0! is neither.
_NO_CONTENT = r"^[\s,;|]*$|^\s*#"
_SPREADSHEET_ERROR = r"^\s*#(N/A|[A-Z/0]+[!?])"


@dataclass(frozen=True)
class _Layout:
    separator: str
    #: The lines above the first row of data.
    head_lines: int
    names: list[str]
    #: Columns with no number in the first lines.
    text_columns: set[str]
    decimal_comma: bool


class TextTable(FileSource):
    """A table with a header line. Blank rows, ``#`` comments and title lines are passed over."""

    @contextmanager
    def _open(self) -> Iterator[TextIO]:
        opener: Any = gzip.open if self.path.suffix.lower() == ".gz" else open
        try:
            with opener(self.path, "rt", encoding="utf-8-sig") as stream:
                yield stream
        except UnicodeDecodeError as error:
            raise not_utf8(self.path) from error

    @cached_property
    def _layout(self) -> _Layout:
        with self._open() as stream:
            lines = [line.rstrip("\n") for line in islice(stream, _HEAD_LINES)]
        layouts = [found for separator in _SEPARATORS if (found := _find_layout(lines, separator))]
        # One name with separators in it is a row that another separator could not match to the header.
        layouts = [x for x in layouts if len(x.names) > 1 or not re.search(r"[\t;|,]", x.names[0])]
        if not layouts:
            raise InputError(
                f"{self.name}: found no header line. The first row of a table must name its "
                "columns, and have as many fields as the rows below it."
            )
        return next((layout for layout in layouts if len(layout.names) > 1), layouts[0])

    def _list_columns(self) -> list[str]:
        return [name for name in self._layout.names if name]

    def _stored_name(self, column: str) -> str | None:
        matches = [name for name in self.columns if name == column] or [
            name for name in self.columns if name.lower() == column.lower()
        ]
        if len(matches) > 1:
            raise InputError(f"{self.name}: {len(matches)} columns are named '{column}'")
        return matches[0] if matches else None

    def _read(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
        with self._open() as stream:
            line = self._layout.head_lines + 1
            for _ in range(line - 1):
                stream.readline()
            while block := stream.readlines(_BLOCK_CHARACTERS):
                lines = pa.array(block, pa.string())
                skipped = pc.and_not(
                    *(pc.match_substring_regex(lines, p) for p in (_NO_CONTENT, _SPREADSHEET_ERROR))
                )
                kept = pc.indices_nonzero(pc.invert(skipped))
                numbers = kept.to_numpy() + line
                line += len(block)
                if not len(kept):
                    continue
                fields = self._split(lines.take(kept), numbers, columns)
                arrays = [
                    self._convert(name, cells, numbers)
                    for name, cells in zip(columns, fields, strict=True)
                ]
                for start in range(0, len(kept), size):
                    part: list[Column] = [array[start : start + size] for array in arrays]
                    yield len(part[0]), part

    def _split(self, lines: Any, numbers: Array, columns: list[str]) -> list[Any]:
        """The cells of the wanted columns, as text."""
        layout = self._layout
        if layout.separator == " ":
            lines = pc.replace_substring_regex(lines, r"^[ \t]+|[ \t]+(\n?)$", r"\1")
            lines = pc.replace_substring_regex(lines, r"[ \t]+", " ")
        wanted = [str(layout.names.index(column)) for column in columns]
        ragged_rows = []

        def note(row: Any) -> str:
            ragged_rows.append((row.number, row.actual_columns))
            return "error"

        text = pc.binary_join(pa.ListArray.from_arrays([0, len(lines)], lines), "")[0].as_buffer()
        try:
            table = pyarrow.csv.read_csv(
                io.BytesIO(text.to_pybytes() + b"\n"),
                pyarrow.csv.ReadOptions(
                    column_names=[str(i) for i in range(len(layout.names))],
                    use_threads=False,
                    block_size=text.size + 1,
                ),
                pyarrow.csv.ParseOptions(delimiter=layout.separator, invalid_row_handler=note),
                pyarrow.csv.ConvertOptions(
                    include_columns=wanted, column_types=dict.fromkeys(wanted, pa.string())
                ),
            )
        except pa.ArrowInvalid as error:
            if not ragged_rows:
                raise
            row, found = ragged_rows[0]
            raise InputError(
                f"{self.name}: line {numbers[row - 1]} has {found} fields, "
                f"but the header has {len(layout.names)}"
            ) from error
        return [pc.utf8_trim_whitespace(table[name].combine_chunks()) for name in wanted]

    def _convert(self, name: str, cells: Any, numbers: Array) -> Array:
        """Integers where every cell is one, else floats, with NaN for an empty cell."""
        if name in self._layout.text_columns:
            return cells.to_numpy(zero_copy_only=False)
        text = cells
        if self._layout.decimal_comma:
            # A point is then a thousands mark or a slip, and must not pass as a decimal point.
            text = pc.replace_substring(pc.replace_substring(text, ".", "?"), ",", ".")
        for kind in (pa.int64(), pa.float64()):
            if _casts(text[:100], kind) is not None and (cast := _casts(text, kind)) is not None:
                return self._exact(name, cast.to_numpy())
        text = pc.replace_substring(pc.utf8_lower(text), "−", "-")
        text = pc.if_else(pc.is_in(text, pa.array(_MISSING)), "nan", text)
        text = pc.replace_substring(pc.replace_substring(text, "true", "1"), "false", "0")
        if (cast := _casts(text, pa.float64())) is not None:
            return self._exact(name, cast.to_numpy())
        low, high = 0, len(text)
        while high - low > 1:
            middle = (low + high) // 2
            good = _casts(text[low:middle], pa.float64()) is not None
            low, high = (middle, high) if good else (low, middle)
        cell = cells[low].as_py()
        cause = "is not a number"
        if _NUMBER.fullmatch(cell):
            cause = "is ambiguous: use one decimal mark throughout, and no thousands marks"
        raise InputError(f"{self.name}: line {numbers[low]}, column '{name}': '{cell}' {cause}")

    def _exact(self, name: str, values: Array) -> Array:
        if name in self.id_columns and values.dtype.kind == "f" and (abs(values) > 2**53).any():
            raise InputError(
                f"{self.name}: column '{name}' has numbers too long to keep beside an empty or decimal cell"
            )
        return values


def _casts(text: Any, kind: Any) -> Any:
    try:
        return text.cast(kind)
    except pa.ArrowInvalid:
        return None


def _find_layout(lines: list[str], separator: str) -> _Layout | None:
    """The layout under ``separator``: the header is the last row above the first row of data."""
    header: list[str] | None = None
    header_line = head_lines = 0
    for index, line in enumerate(lines):
        is_comment = _is_comment(line)
        fields = _fields(line.lstrip("# ") if is_comment else line, separator)
        if not any(fields):
            continue
        if any(_NUMBER.fullmatch(f) or (f and f.lower() in _MISSING) for f in fields):
            if not is_comment and header is not None and len(fields) == len(header):
                break
            if not is_comment and header is not None and _is_data(fields):
                return None
        elif _is_units(fields, header):
            head_lines = index + 1
        elif not is_comment or header is None or _is_comment(lines[header_line]):
            # numpy writes the header as a comment. A real header outranks later comments.
            header, header_line, head_lines = fields, index, index + 1
    if header is None:
        return None
    rows = [
        _fields(line, separator) for line in lines[head_lines:] if not re.search(_NO_CONTENT, line)
    ]
    above = (_fields(line, separator) for line in lines[:header_line] if not line.startswith("#"))
    if (rows and len(rows[0]) != len(header)) or any(
        len(fields) == len(header) > 1 and _is_data(fields) for fields in above
    ):
        return None
    cells = list(zip(*(row for row in rows if len(row) == len(header)), strict=True))
    with_comma = [cell for column in cells for cell in column if _COMMA_NUMBER.fullmatch(cell)]
    has_comma = not all(_MAYBE_THOUSANDS.fullmatch(cell) for cell in with_comma)
    return _Layout(
        separator,
        head_lines,
        header,
        text_columns={
            name for name, column in zip(header, cells, strict=False) if _is_text(column)
        },
        decimal_comma=has_comma or (separator in ";\t" and _has_points_for_thousands(cells)),
    )


def _has_points_for_thousands(columns: list[tuple[str, ...]]) -> bool:
    """As in 3.076 above 574, with no number whose point must be a decimal one."""
    pointed = [
        [cell for cell in cells if "." in cell and _NUMBER.fullmatch(cell)] for cells in columns
    ]
    could_be = all(
        _MAYBE_THOUSANDS.fullmatch(c.replace(".", ",")) for cells in pointed for c in cells
    )
    return could_be and any(
        some and any(cell.isdecimal() and 0 < int(cell) < 1000 for cell in cells)
        for some, cells in zip(pointed, columns, strict=True)
    )


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("#") and not re.match(_SPREADSHEET_ERROR, line)


def _fields(line: str, separator: str) -> list[str]:
    if separator == " ":
        line = " ".join(line.split())
    return [field.strip() for field in next(csv.reader([line], delimiter=separator), [])]


def _is_units(fields: list[str], header: list[str] | None) -> bool:
    """Units repeat themselves, as names do not."""
    return header is not None and len(fields) == len(header) and len(set(fields)) < len(set(header))


def _is_data(fields: list[str]) -> bool:
    return 2 * sum(bool(_NUMBER.fullmatch(field)) for field in fields) > len(fields)


def _is_text(cells: tuple[str, ...]) -> bool:
    words = {cell for cell in cells if cell.lower() not in (*_MISSING, "true", "false")}
    return bool(words) and not any(_NUMBER.fullmatch(word) for word in words)
