"""Where the columns of an HDF5 table are stored, by h5py, astropy or pandas.

Nothing is unpickled, since a pickle can run any code.
"""

import pickletools
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import h5py

from tmvapy.core.errors import InputError

_ASTROPY_HEADER = ".__table_column_meta__"
_PICKLED = "is pickled, and tmvapy unpickles nothing. Save the frame with to_parquet."
_NOT_PLAIN = "holds {}, not plain numbers. Convert it with astype, and save the frame again."


@dataclass(frozen=True)
class Place:
    """The dataset that holds a column, and where in each of its rows."""

    dataset: Any
    field: str | None = None
    #: The place in a block of columns.
    position: int | None = None
    #: The field that is true where a value is missing.
    mask: str | None = None
    #: The dataset of values that the stored numbers point to.
    levels: Any = None
    #: Why it cannot be read, if so.
    refusal: str = ""

    @property
    def rows(self) -> int:
        # pandas stores one dummy row for a frame that has none.
        is_dummy = is_frame(self.dataset.parent) and "shape" in self.dataset.attrs
        return 0 if is_dummy else len(self.dataset)


def is_column(item: Any) -> bool:
    is_array = isinstance(item, h5py.Dataset) and item.ndim > 0
    return is_array and not item.name.endswith(_ASTROPY_HEADER)


def is_frame(item: Any) -> bool:
    return _text(item, "pandas_type") in ("frame", "frame_table")


def find_columns(table: Any) -> dict[str, Place]:
    if isinstance(table, h5py.Dataset):
        names = table.dtype.names
        return {
            name: Place(table, name, mask=f"{name}.mask" if f"{name}.mask" in names else None)
            for name in names
        }
    if not is_frame(table):
        return {name: Place(item) for name, item in table.items() if is_column(item)}
    is_fixed = _text(table, "pandas_type") == "frame"
    index, columns = _fixed_format(table) if is_fixed else _table_format(table)
    if len(dict(columns)) < len(columns):
        raise InputError("two columns of the frame have the same name")
    return index | dict(columns)


type _IndexAndColumns = tuple[dict[str, Place], list[tuple[str, Place]]]


def _fixed_format(frame: Any) -> _IndexAndColumns:
    """One matrix for the columns of each type, beside a list of their names."""
    columns = []
    for number in range(frame.attrs["nblocks"]):
        names, block = frame.get(f"block{number}_items"), frame[f"block{number}_values"]
        if names is None or names.dtype.kind not in "Si":
            raise InputError("the frame's columns do not have plain names. Rename them to text.")
        refusal = _PICKLED if block.dtype.kind == "O" else _refusal(_text(block, "value_type"))
        for position, name in enumerate(names[:].tolist()):
            text = name.decode() if isinstance(name, bytes) else str(name)
            columns.append((text, Place(block, position=position, refusal=refusal)))
    index = {}
    for key in [key for key in frame if key == "axis1" or key.startswith("axis1_level")]:
        labels = frame[key]
        name = _text(labels, "name")
        if name not in ("", "N.") and _text(labels, "kind") in ("integer", "float"):  # N. is None
            codes = frame[key.replace("level", "label")]
            index[name] = Place(codes, levels=None if key == "axis1" else labels)
    return index, columns


def _table_format(frame: Any) -> _IndexAndColumns:
    """A dataset of records, each field of which is one column or a block of several."""
    table, columns = frame["table"], []
    for field in table.dtype.names[1:]:
        is_category = _text(table, f"{field}_meta") == "category"
        refusal = _refusal("categories" if is_category else _text(table, f"{field}_dtype"))
        if not table.dtype[field].shape:
            columns.append((field, Place(table, field, refusal=refusal)))
            continue
        names = _literals(table.attrs[f"{field}_kind"])
        if len(names) != table.dtype[field].shape[0]:
            raise InputError(f"the list of its columns {_PICKLED}")
        columns += [(n, Place(table, field, i, refusal=refusal)) for i, n in enumerate(names)]
    name = dict(pairwise(_literals(frame.attrs["info"]))).get("index_name")
    is_numeric = _text(table, "index_kind") in ("integer", "float")
    return {name: Place(table, "index")} if name and is_numeric else {}, columns


def _literals(pickled: bytes) -> list[str]:
    """The words and whole numbers that are spelt out in a pickle, which is scanned and not run."""
    steps = pickletools.genops(bytes(pickled))
    return [str(value) for step, value, _ in steps if step.name in ("UNICODE", "STRING", "INT")]


def _refusal(kind: str) -> str:
    is_coded = kind.startswith(("categories", "date", "timedelta", "period"))
    return _NOT_PLAIN.format(kind) if is_coded else ""


def _text(item: Any, attribute: str) -> str:
    value = item.attrs.get(attribute, "")
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)
