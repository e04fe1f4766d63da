"""The columns of mscw files that mean something else to a model of format 1.

Such a model asks for them as ``format_1.size_0``, so that one pass can serve models of both formats.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from tmvapy.core.errors import LineageError
from tmvapy.core.lineage import Setup
from tmvapy.io.columns import Chunk, Column
from tmvapy.io.eventdisplay.marks import BELOW, WITNESSES, without_marks
from tmvapy.io.eventdisplay.mscw import RANKED, SELECTED, Mscw, Rows
from tmvapy.io.eventdisplay.setups import FLAT_FORMAT
from tmvapy.io.frame_columns import with_frame
from tmvapy.io.source import Source, Wrapper

_PREFIX = "format_1."
#: Branches whose marks of failure it did not know.
_UNMARKED = {
    *("MSCWT", "MSCLT", "MSCWTSigma", "MSCLTSigma", "MCprimary", "Disp_T", "EmissionHeightT"),
    *("stdS", "stdP", "dESabs", "meanPedvar_Image", *BELOW),
}
#: The value that it took a real one to exceed, where that is another today.
_ABOVE = {"MWR": -98, "MLR": -98, "dES": -1e-30, "EChi2S": -1e-30}
_WITH_OTHER_MARKS = {*_UNMARKED, *_ABOVE, *WITNESSES}
_TEXT_OR_NAME = re.compile(r'"[^"]*"|(?<![\w.:])[A-Za-z_][\w.:]*(?![\w.:]|\s*\()')


def _differs(name: str) -> bool:
    is_of_images = bool(RANKED.fullmatch(name)) or name.startswith((SELECTED, "frame_"))
    return is_of_images or name in _WITH_OTHER_MARKS or name == "bin_zenith_deg"


def _in_format_1(name: str) -> str:
    return _PREFIX + name if _differs(name) else name


def formula_in_format_1(text: str) -> str:
    """A formula of such a model, asking for its columns as it was trained with them."""
    return _TEXT_OR_NAME.sub(lambda match: _in_format_1(match[0]), text)


def with_both_formats(source: Source, columns: Sequence[str]) -> Source:
    """``source`` with the frame's columns, and those of format 1, if ``columns`` ask for any.

    Raises LineageError for a flat file that holds one of them with the other format's meaning.
    """
    old = [column.removeprefix(_PREFIX) for column in columns if column.startswith(_PREFIX)]
    if not source.is_mscw:
        new = [name for name in columns if _differs(name)]
        _check_flat_file(source, {1: old, FLAT_FORMAT: new})
        framed = with_frame(source, [*columns, *old])
        return _Renamed(framed, _without_format) if old else framed
    if old and not isinstance(tree := _unwrapped(source), _OfBothFormats):
        assert isinstance(tree, Mscw)
        source = with_frame(_OfBothFormats(tree.data, tree._config), source.columns)
    source = with_frame(source, columns)
    if any(name.startswith("frame_") for name in old):
        return _Renamed(with_frame(_Renamed(source, _other_format), old), _other_format)
    return source


def source_in_format_1(source: Source, columns: Sequence[str] = ()) -> Source:
    """``source`` as the training of such a model read ``columns`` from it."""
    source = _unwrapped(source)
    if isinstance(source, Mscw):  # a slimmed tree was taken for a plain table
        source = _OfBothFormats(source.data, source._config) if source.is_whole else source.data
    return _Renamed(with_both_formats(source, [_in_format_1(c) for c in columns]), _in_format_1)


def _unwrapped(source: Source) -> Source:
    while isinstance(source, Wrapper) and not isinstance(source, Mscw):
        source = source.data
    return source


class _OfBothFormats(Mscw):
    def _lack(self, name: str) -> str | None:
        return super()._lack(_without_format(name))

    def stored_columns(self, columns: Sequence[str]) -> list[str]:
        return super().stored_columns(list(map(_without_format, columns)))

    def require(self, columns: Sequence[str]) -> list[str]:
        super().require(list(map(_without_format, columns)))
        return list(columns)

    def _columns(self, chunk: Chunk, names: list[str]) -> list[Column]:
        today, then = Rows(self, chunk), _RowsOfFormat1(self, chunk)
        return [
            (then if n.startswith(_PREFIX) else today).column(_without_format(n)) for n in names
        ]


class _RowsOfFormat1(Rows):
    _veritas_design = "TelType"

    def column(self, name: str) -> Column:
        source = self._source
        if name == "bin_zenith_deg" and source._is_derived(name) and not source.is_cta:
            return np.full(self._size, source._file_zenith_deg)
        return super().column(name)

    def _masked(self, branch: str) -> Any:
        column = self._raw[branch]
        if branch in _UNMARKED:
            return column
        if branch not in _ABOVE or (branch == "EChi2S" and self._source.is_cta):
            return without_marks(branch, {branch: column}, may_be_rescaled=False)
        return np.where(column <= _ABOVE[branch], np.nan, column)

    def _lacks_disp(self) -> Any:
        return False


def _check_flat_file(source: Source, names_by_format: dict[int, list[str]]) -> None:
    """Raises LineageError if a flat file's columns do not have the meaning that is asked for."""
    # Only VERITAS' ranks differ between the formats, and the disp columns of files without disp.
    if not any(names_by_format.values()) or not source.has("is_cta"):
        return
    setups = [origin.setup for origin in source.lineage()]
    for flat_format, names in names_by_format.items():
        of_disp = [name for name in names if name.startswith(("frame_", "tel_active_"))]
        ranked = [name for name in names if RANKED.fullmatch(name)]
        others = [setup for setup in setups if setup.flat_format != flat_format]
        if not others or not (of_disp or ranked):
            continue
        if np.asarray(next(source.chunks(["is_cta"], 1)).columns["is_cta"]).all():
            return
        has_types = any(len({kind for kind, *_ in s.telescopes or ()}) > 1 for s in others)
        differing = ranked if has_types else []
        if of_disp and _lacks_disp(source):
            differing = [*differing, *of_disp]
        _require_flat_format(source.name, others, flat_format, differing)


def _require_flat_format(
    name: str, setups: Iterable[Setup], flat_format: int, columns: Sequence[str]
) -> None:
    """Raises LineageError if a flat file of mscw events has ``columns`` with another meaning."""
    formats = {setup.flat_format for setup in setups if setup.program == "Eventdisplay"}
    if not columns or formats <= {flat_format}:
        return
    meanings = {
        1: "with images ranked by TelType, and with disp values even where no disp ran",
        2: "with images ranked by size, and without disp values where no disp ran",
    }
    if flat_format == 1:
        cause = f"{meanings[2]}, and the model was trained {meanings[1]}"
        advice = "Give it the mscw files themselves, or train it again."
    else:
        cause = f"as an earlier tmvapy wrote it, {meanings[1]}"
        advice = "Convert the mscw files again."
    raise LineageError(f"{name}: holds {columns[0]} {cause}. {advice}")


def _lacks_disp(source: Source) -> bool:
    if not source.has("DispNImages") or not source.has("Xoff"):
        return False
    for chunk in source.chunks(["DispNImages", "Xoff"]):
        images, direction = map(np.asarray, chunk.columns.values())
        if ((images == 0) & np.isfinite(direction)).any():
            return True
    return False


def _without_format(name: str) -> str:
    return name.removeprefix(_PREFIX)


def _other_format(name: str) -> str:
    return _without_format(name) if name.startswith(_PREFIX) else _in_format_1(name)


class _Renamed(Wrapper):
    """Asks ``data`` for each column by the name that ``rename`` gives."""

    def __init__(self, data: Source, rename: Callable[[str], str]) -> None:
        super().__init__(data)
        self._rename = rename

    def _list_columns(self) -> list[str]:
        return self.data.columns

    def _stored_name(self, column: str) -> str | None:
        return column if self.data.has(self._rename(column)) else None

    def require(self, columns: Sequence[str]) -> list[str]:
        self.data.require([self._rename(column) for column in columns])
        return list(columns)

    def stored_columns(self, columns: Sequence[str]) -> list[str]:
        return self.data.stored_columns([self._rename(column) for column in columns])

    def _read(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
        names = [self._rename(column) for column in columns]
        for chunk in self.data.chunks(names, size):
            yield chunk.size, [chunk.columns[name] for name in names]
