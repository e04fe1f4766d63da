"""Our own columns in a DL2 file, which are read without ctapipe."""

from pathlib import Path

from tmvapy.core.lineage import Origin
from tmvapy.io.output_records import LINEAGE_KEY, PROVENANCE_KEY, Records
from tmvapy.io.source import reading
from tmvapy.io.tables.hdf5 import Hdf5File

#: The group with a dataset for each column per event.
EVENTS = "tmvapy_events"
#: Every DL2 file of ours has this table, with a row per trigger.
GEOMETRY = "/dl2/event/subarray/geometry/TmvapyGeometry"


class Dl2Events(Hdf5File):
    def __init__(self, path: Path) -> None:
        super().__init__(path, EVENTS)
        self.name = str(path)

    def exists(self) -> bool:
        """Whether the file has results of ours, also if they were merged."""
        try:
            with self._open() as file:
                return GEOMETRY in file
        except OSError:  # the reader of images tells what is wrong with it
            return False

    def records(self) -> Records:
        with reading(self.name), self._open() as file:
            texts = {k: file[k][:].tobytes() for k in (PROVENANCE_KEY, LINEAGE_KEY) if k in file}
            return Records.of(self.path, texts, [len(file[GEOMETRY])])

    def lineage(self) -> list[Origin]:
        return self.records().origins or []
