"""Files of events that tmvapy wrote, opened again with the record of how they were made."""

from pathlib import Path
from typing import Any

from tmvapy.io.inputs import magic, open_file
from tmvapy.io.root.files import RootFile, open_root
from tmvapy.io.root.writing import read_provenance
from tmvapy.io.source import SHOWER_KEY, Source, reading

#: These commands write images.
_SIMULATING = ("simulate", "simulate-run")


def open_stored(path: Path, part: str | None) -> tuple[Source, dict[str, Any]] | None:
    """The events and their provenance, or None for a file of images or of another program.

    Converted events that a user has written anew are known by their columns, and have no provenance.
    """
    if magic(path) != b"root":
        return None
    if provenance := read_provenance(path):
        return None if provenance["command"] in _SIMULATING else (open_file(path, part), provenance)
    with reading(str(path)), open_root(path) as file:
        name = part or "events"
        is_converted = name in file and SHOWER_KEY in getattr(file[name], "keys", list)()
    return (RootFile(path, name), {}) if is_converted else None
