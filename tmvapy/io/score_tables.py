"""Tables of scores, written as ROOT, Parquet, CSV or ctapipe's DL2 by the file's ending."""

import csv
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError, OutputError
from tmvapy.core.files import atomic
from tmvapy.core.lineage import Origin
from tmvapy.core.outputs import Recogniser
from tmvapy.io.columns import Column, Ragged
from tmvapy.io.output_records import as_texts
from tmvapy.io.root.writing import as_type, read_provenance, write_tree, written_by

ENDINGS = (".root", ".parquet", ".csv")
DL2_ENDINGS = (".h5", ".hdf5")
_MAX_HEADER_CHARACTERS = 1 << 20

type Chunks = Iterable[Mapping[str, Array]]
type Lineage = Callable[[], Sequence[Origin] | None]


def write_scores(
    path: Path,
    tree: str,
    chunks: Iterable[Mapping[str, Column]],
    provenance: dict[str, Any],
    tidy: bool = True,
    lineage: Lineage = lambda: None,
    made_from: Path | None = None,
) -> None:
    """Writes at least one chunk of numbers, one after the other. The file appears once complete.

    ``tree`` names the tree of a ROOT file. ``provenance`` and ``lineage`` are stored last, so the
    code that makes the chunks can still add to them. A CSV file has no place for them. DL2 is
    written beside the tables of the file that it is ``made_from``.
    """
    ending = path.suffix.lower()
    if ending in DL2_ENDINGS and made_from:
        from tmvapy.io.ctapipe.dl2 import write_dl2

        write_dl2(path, made_from, chunks, provenance, lineage, tidy)
        return
    if ending not in ENDINGS:
        raise OutputError(f"{path}: the output must end in one of {', '.join(ENDINGS)}")
    if ending == ".root":
        write_tree(path, tree, _without_counters(chunks), provenance, tidy=tidy, lineage=lineage)
        return
    with atomic(path, tidy) as partial:
        if ending == ".parquet":
            _write_parquet(partial, map(per_event, chunks), provenance, lineage)
        else:
            _write_csv(partial, map(per_event, chunks))


def per_event(chunk: Mapping[str, Column]) -> dict[str, Array]:
    """Without the columns per image."""
    return {name: column for name, column in chunk.items() if not isinstance(column, Ragged)}


def _without_counters(chunks: Iterable[Mapping[str, Column]]) -> Iterator[dict[str, Column]]:
    """A tree makes the branch that counts its lists' values by itself."""
    first = None
    for chunk in chunks:
        counters = {column.counter for column in chunk.values() if isinstance(column, Ragged)}
        first = counters if first is None else first
        if counters != first:
            raise InputError(
                "only some inputs have columns per image, which Parquet and DL2 files lack. "
                "Give a folder as the output."
            )
        yield {name: column for name, column in chunk.items() if name not in counters}


def check_inputs_suit(output: Path, inputs: Sequence[Path]) -> None:
    """Raises an error if the format of ``output`` cannot be written from these files."""
    if output.suffix.lower() not in DL2_ENDINGS:
        return
    from tmvapy.io.ctapipe.dl2 import check_input

    if len(inputs) > 1:
        raise OutputError(
            f"{output}: a DL2 file is made from one input, and {len(inputs)} were given. "
            "Give a folder as the output, with --format h5."
        )
    check_input(inputs[0])


def read_scores_provenance(path: Path) -> dict[str, Any] | None:
    """How a file of scores was made, or None if it does not tell."""
    ending = path.suffix.lower()
    if ending in DL2_ENDINGS:
        from tmvapy.io.ctapipe.dl2 import read_dl2_provenance

        return read_dl2_provenance(path)
    if ending != ".parquet":
        return read_provenance(path) if ending == ".root" else None
    from tmvapy.io.tables.arrow import ParquetFile

    try:
        records = ParquetFile(path).records()
    except InputError as error:
        if error.__cause__ is None:  # it can be read, and is of a later version
            raise
        return None
    return None if records.is_changed else records.provenance or None


def written_by_apply(score_columns: Collection[str]) -> Recogniser:
    """Recognises an earlier table of scores, for ``guard_output``.

    A CSV file is known by its header alone, which is quoted and ends in ``score_columns``.
    """

    def is_ours(path: Path) -> bool:
        if path.suffix.lower() == ".root":
            return written_by("apply")(path)
        if path.suffix.lower() != ".csv":
            return (read_scores_provenance(path) or {}).get("command") == "apply"
        with path.open(encoding="utf-8", errors="replace", newline="") as file:
            header = file.readline(_MAX_HEADER_CHARACTERS)
        if not score_columns or not re.fullmatch(r'"[^\r]*"\n', header):
            return False
        last = next(csv.reader([header]))[-len(score_columns) :]
        return set(last) == {_not_a_formula(name) for name in score_columns}

    return is_ours


def _of_one_type(chunks: Chunks) -> Iterator[dict[str, Array]]:
    """The chunks, with each column in the type that it has in the first."""
    types: dict[str, np.dtype[Any]] = {}
    for chunk in chunks:
        types = types or {name: values.dtype.newbyteorder("=") for name, values in chunk.items()}
        yield {name: as_type(dtype, name, chunk[name]) for name, dtype in types.items()}


def _write_parquet(
    path: Path, chunks: Chunks, provenance: dict[str, Any], lineage: Lineage
) -> None:
    import pandas  # noqa: F401 - pyarrow would import it later, and drop a Ctrl-C that comes meanwhile
    import pyarrow as pa
    import pyarrow.parquet as pq

    tables = map(pa.table, _of_one_type(chunks))
    first = next(tables)
    with pq.ParquetWriter(path, first.schema, compression="zstd") as writer:
        writer.write_table(first)
        rows = first.num_rows
        for table in tables:
            writer.write_table(table)
            rows += table.num_rows
        writer.add_key_value_metadata(as_texts(provenance, lineage(), [rows, first.num_columns]))


def _write_csv(path: Path, chunks: Chunks) -> None:
    import pandas  # noqa: F401 - as above
    import pyarrow as pa
    import pyarrow.csv

    with path.open("wb") as file:
        for number, chunk in enumerate(chunks):
            columns = [_for_text(values) for values in chunk.values()]
            table = pa.table(columns, names=[_not_a_formula(name) for name in chunk])
            options = pyarrow.csv.WriteOptions(include_header=number == 0)
            pyarrow.csv.write_csv(table, file, options)


def _for_text(values: Array) -> Array:
    """Flags as 0 and 1, and floats as doubles, whose digits give the same number to any reader."""
    wider = {"b": np.uint8, "f": np.float64}
    return values.astype(wider.get(values.dtype.kind, values.dtype.newbyteorder("=")), copy=False)


def _not_a_formula(name: str) -> str:
    """Puts a blank before a name such as -MRSW, so that no spreadsheet computes it."""
    return f" {name}" if name.startswith(("-", "+", "=", "@")) else name
