"""The folder of ``dl3``: its record, and the scored events that it keeps of each run."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import TypeAdapter

from tmvapy.core.conditions import Period
from tmvapy.core.errors import ModelError, OutputError, check_all
from tmvapy.core.files import atomic, write_text
from tmvapy.core.locked_folders import LockedFolder, holding
from tmvapy.core.outputs import guard_output, marked
from tmvapy.core.provenance import PAGE_MARK
from tmvapy.core.records import Record, read_record
from tmvapy.observations.search import record as source_record

RECORD = "dl3.json"
#: The page of a folder without a source.
RUNS_PAGE = "runs.html"
OBS_INDEX, HDU_INDEX = "obs-index.fits.gz", "hdu-index.fits.gz"
_FORMAT = "tmvapy-dl3"
_STAMP, _PERIODS = b"tmvapy.stamp", b"tmvapy.conditions"
_PERIOD_LIST = TypeAdapter(list[Period])

#: Gives the folder for a step that changes it.
type Lock = Callable[[], AbstractContextManager[LockedFolder]]


class Observation(Record):
    """What a later job needs to know of a run. The fields are those of ObservedRun."""

    instrument: str
    site: tuple[float, float, float]
    pointing_deg: tuple[float, float]
    gti_s: list[tuple[float, float]]
    ontime_s: float
    has_dead_time: bool
    is_dead_time_measured: bool = False
    is_throughput_of_muons: bool = False


class RunRecord(Record):
    obs_id: int
    inputs: list[str]
    livetime_s: float
    #: The lowest and highest zenith angle of its pointing.
    zenith_deg: tuple[float, float]
    throughput: dict[str, float] | None
    #: All events in its good time, and those in the event list.
    events: int
    listed: int
    safe_tev: tuple[float, float]
    #: Version 1 lacks these two. The stamp is that of its scored events.
    observation: Observation | None = None
    stamp: str = ""
    #: Whether its response is that of the gammas as they were simulated, or of their degraded images.
    response: str = "as simulated"


class Dl3Record(Record):
    format: Literal["tmvapy-dl3"] = "tmvapy-dl3"
    format_version: int = 2
    #: With the model, the cut and the simulated runs.
    provenance: dict[str, Any]
    #: A checksum of each thing that the runs must share. Version 1 has none.
    settings: dict[str, str] = {}
    #: Those that the index files list. Empty until there are any.
    runs: list[RunRecord] = []

    def write(self, folder: Path) -> None:
        write_text(folder / RECORD, self.model_dump_json(indent=1) + "\n")


@dataclass(frozen=True)
class Dl3Folder:
    path: Path
    #: By run, the stamp that ``has_events`` was asked for.
    stamps: dict[int, str] = field(default_factory=dict, init=False, compare=False)

    def fits_file(self, obs_id: int) -> Path:
        return self.path / f"run_{obs_id:06d}.fits.gz"

    def events_file(self, obs_id: int) -> Path:
        return self.path / f"run_{obs_id:06d}.parquet"

    def events(self, obs_id: int, columns: Sequence[str] | None = None) -> pd.DataFrame:
        """All events in a run's good time, with those of ``columns`` that they have, or with all."""
        with pq.ParquetFile(path := self.events_file(obs_id)) as file:
            table = file.read(columns and [c for c in columns if c in file.schema_arrow.names])
        # The lock does not stop a cluster's worker that outlives its command.
        if (stamp := self.stamps.get(obs_id)) and table.schema.metadata[_STAMP] != stamp.encode():
            raise OutputError(f"{path}: a worker of another 'tmvapy dl3' has replaced it")
        return table.to_pandas()

    def has_events(self, obs_id: int, stamp: str) -> bool:
        """Whether a run's events are stored under ``stamp``. From now on, no others are read."""
        self.stamps[obs_id] = stamp
        with suppress(OSError, pa.ArrowException):
            metadata = pq.read_schema(self.events_file(obs_id)).metadata or {}
            return bool(metadata.get(_STAMP) == stamp.encode())
        return False

    def periods(self, obs_id: int) -> list[Period]:
        """The conditions of a scored run. Empty if its files did not tell them."""
        metadata = pq.read_schema(self.events_file(obs_id)).metadata
        return _PERIOD_LIST.validate_json(metadata.get(_PERIODS, b"[]"))

    def store_events(
        self, obs_id: int, events: pd.DataFrame, periods: list[Period], stamp: str
    ) -> None:
        table = pa.Table.from_pandas(events, preserve_index=False)
        records = {_STAMP: stamp, _PERIODS: _PERIOD_LIST.dump_json(periods)}
        table = table.replace_schema_metadata(table.schema.metadata | records)
        with atomic(self.events_file(obs_id), tidy=False) as partial:
            pq.write_table(table, partial, compression="zstd")

    def record(self) -> Dl3Record:
        return read_record(self.path / RECORD, Dl3Record, "the record of 'tmvapy dl3'")

    def source_files(self) -> list[str]:
        """The names of the page and a source's numbers, if they are there and not the user's files."""
        marks = {source_record.PAGE: PAGE_MARK, source_record.RECORD: source_record.FORMAT}
        marks[RUNS_PAGE] = PAGE_MARK
        present = [name for name in marks if (self.path / name).is_file()]
        return [name for name in present if marked(marks[name])(self.path / name)]

    def remove_source_files(self, but: Sequence[str] = ()) -> None:
        for name in set(self.source_files()) - set(but):
            (self.path / name).unlink()

    @contextmanager
    def held(self, overwrite: bool, is_shared: bool) -> Iterator[Lock]:
        """Keeps other commands out: all the time, or if it is shared, during each use of the lock."""

        @contextmanager
        def lock() -> Iterator[LockedFolder]:
            self.guard(overwrite)
            with holding(self.path, "'tmvapy dl3'", wait=is_shared) as locked:
                self.guard(overwrite)
                yield locked

        if is_shared:
            yield lock
            return
        with lock() as locked:
            yield lambda: nullcontext(locked)

    def guard(self, overwrite: bool) -> None:
        """Raises OutputError if the folder holds anything but an earlier output."""
        guard_output(self.path, "dl3", overwrite=overwrite, is_ours=self._is_ours, folder=True)

    def _is_ours(self, _: Path) -> bool:
        if not (self.path / RECORD).is_file() or not marked(_FORMAT)(self.path / RECORD):
            return False
        try:
            self.record()
        except ModelError as error:
            raise OutputError(f"{error} Or pass --overwrite.") from error
        return True

    def claim(self, obs_ids: Sequence[int], inputs: list[Path], record: Dl3Record) -> list[Path]:
        """Marks the folder as ours, also after a kill. Returns the files that these runs may write."""
        paths = [file(obs_id) for obs_id in obs_ids for file in (self.fits_file, self.events_file)]
        near = [path for path in inputs if path.resolve().parent == self.path.resolve()]
        check_all(lambda path: guard_output(path, "dl3", overwrite=True, inputs=near), paths)
        if not (self.path / RECORD).exists():
            record.write(self.path)
        return paths


def stamp_of(*facts: Any) -> str:
    return hashlib.sha256(json.dumps(facts, sort_keys=True, default=str).encode()).hexdigest()
