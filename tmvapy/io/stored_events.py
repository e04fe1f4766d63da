"""Files of events that tmvapy wrote, opened again with the record of how they were made."""

from pathlib import Path
from typing import Any

from tmvapy.core.errors import InputError
from tmvapy.io.images.simulated import read_layout
from tmvapy.io.inputs import magic, open_file
from tmvapy.io.output_records import Records
from tmvapy.io.root.files import RootFile, open_root
from tmvapy.io.root.writing import read_provenance
from tmvapy.io.source import SHOWER_KEY, Source, reading

#: These commands write images.

type Stored = tuple[Source, dict[str, Any]]


def open_stored(path: Path, part: str | None) -> Stored | None:
    """The events and their provenance, or None for a file of images or of another program.

    Converted events that a user has written anew are known by their columns, and have no provenance.
    """
    opener = {b"root": _open_root, b"PAR1": _open_parquet, b"\x89HDF": _open_dl2}.get(magic(path))
    return opener(path, part) if opener else None


def _open_root(path: Path, part: str | None) -> Stored | None:
    if provenance := read_provenance(path):
        return None if read_layout(path) else (open_file(path, part), provenance)
    with reading(str(path)), open_root(path) as file:
        name = part or "events"
        is_converted = name in file and SHOWER_KEY in getattr(file[name], "keys", list)()
    return (RootFile(path, name), {}) if is_converted else None


def _open_parquet(path: Path, part: str | None) -> Stored | None:
    from tmvapy.io.tables.arrow import ParquetFile

    source = ParquetFile(path, part)
    if not (source.has(SHOWER_KEY) and source.has("reconstructed")):
        return None
    return source, _provenance_if_whole(path, source.records())


def _open_dl2(path: Path, part: str | None) -> Stored | None:
    from tmvapy.io.ctapipe.dl2_events import Dl2Events

    source = Dl2Events(path)
    if part or not source.exists():
        return None
    return source, _provenance_if_whole(path, source.records())


def _provenance_if_whole(path: Path, records: Records) -> dict[str, Any]:
    """Raises InputError unless the file can stand for the images that it was made of."""
    if records.is_changed or not records.provenance:
        raise InputError(
            f"{path}: has been merged, filtered or written anew since apply wrote it, so nothing "
            "tells which runs and thrown showers its events stand for. Give the files of apply."
        )
    if records.origins is None:
        raise InputError(
            f"{path}: was written by an earlier tmvapy, without its runs and thrown showers. "
            "Give the images, or apply the chain to them again."
        )
    return records.provenance
