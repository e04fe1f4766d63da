"""The columns of mscw files that mean something else to a model of format 1.

Such a model asks for them as ``format_1.size_0``, so that one pass can serve models of both formats.
"""

import re
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from tmvapy.io.columns import Column
from tmvapy.io.eventdisplay.marks import OTHER_IN_FORMAT_1
from tmvapy.io.eventdisplay.mscw import FORMAT_1, RANKED, SELECTED, Mscw
from tmvapy.io.eventdisplay.setups import FLAT_FORMAT, require_flat_format
from tmvapy.io.frame_columns import with_frame
from tmvapy.io.source import Source, Wrapper

_TEXT_OR_NAME = re.compile(r'"[^"]*"|(?<![\w.:])[A-Za-z_][\w.:]*(?![\w.:]|\s*\()')


def _differs(name: str) -> bool:
    is_of_images = bool(RANKED.fullmatch(name)) or name.startswith((SELECTED, "frame_"))
    return is_of_images or name in OTHER_IN_FORMAT_1 or name == "bin_zenith_deg"


def _in_format_1(name: str) -> str:
    return FORMAT_1 + name if _differs(name) else name


def formula_in_format_1(text: str) -> str:
    """A formula of such a model, asking for its columns as it was trained with them."""
    return _TEXT_OR_NAME.sub(lambda match: _in_format_1(match[0]), text)


def with_both_formats(source: Source, columns: Sequence[str]) -> Source:
    """``source`` with the frame's columns, and those of format 1, if ``columns`` ask for any.

    Raises LineageError for a flat file that holds one of them with the other format's meaning.
    """
    old = [column.removeprefix(FORMAT_1) for column in columns if column.startswith(FORMAT_1)]
    if not source.is_mscw:
        new = [name for name in columns if _differs(name)]
        _check_flat_file(source, {1: old, FLAT_FORMAT: new})
        framed = with_frame(source, [*columns, *old])
        return _Renamed(framed, _without_format) if old else framed
    source = with_frame(source, columns)
    if any(name.startswith("frame_") for name in old):
        return _Renamed(with_frame(_Renamed(source, _other_format), old), _other_format)
    return source


def source_in_format_1(source: Source, columns: Sequence[str] = ()) -> Source:
    """``source`` as the training of such a model read ``columns`` from it."""
    while isinstance(source, Wrapper) and not isinstance(source, Mscw):
        source = source.data
    if isinstance(source, Mscw) and not source.is_whole:  # it was taken for a plain table
        source = source.data
    return _Renamed(with_both_formats(source, [_in_format_1(c) for c in columns]), _in_format_1)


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
        require_flat_format(source.name, others, flat_format, differing)


def _lacks_disp(source: Source) -> bool:
    if not source.has("DispNImages") or not source.has("Xoff"):
        return False
    for chunk in source.chunks(["DispNImages", "Xoff"]):
        images, direction = map(np.asarray, chunk.columns.values())
        if ((images == 0) & np.isfinite(direction)).any():
            return True
    return False


def _without_format(name: str) -> str:
    return name.removeprefix(FORMAT_1)


def _other_format(name: str) -> str:
    return _without_format(name) if name.startswith(FORMAT_1) else _in_format_1(name)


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
