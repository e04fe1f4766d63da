"""Reads lstchain's DL1 files. They have a row per trigger, in a table of parameters and one of images."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError, needing
from tmvapy.core.lineage import RunHeader
from tmvapy.io.hdf5_libraries import import_apart
from tmvapy.io.images.run_log import TRIGGER_COLUMNS, RunLog
from tmvapy.showers.batch import TIME, TRACK_COLUMNS, Batch, event_columns
from tmvapy.showers.images import Pixels
from tmvapy.showers.instrument import Layout

with needing("ctapipe[eventio] hdf5plugin", "reading the files of ctapipe and lstchain"):
    import_apart("h5py", "hdf5plugin", "tables")
    import h5py
    import tables

    from tmvapy.io.ctapipe.batches import EVENTS_AT_ONCE, LAST_CALIBRATION_TYPE
    from tmvapy.io.ctapipe.files import read_configs
    from tmvapy.io.ctapipe.runs import RunCounter
    from tmvapy.io.lstchain.images import IMAGES, ImageTable
    from tmvapy.io.lstchain.instrument import NAME, read_instrument
    from tmvapy.io.lstchain.rows import PARAMETERS, column, events_of, parameters_of

_SIMULATION = "/simulation"
_RUNS, _THROWN = f"{_SIMULATION}/run_config", f"{_SIMULATION}/thrown_event_distribution"


def is_of_lstchain(path: Path) -> bool:
    if not tables.is_hdf5_file(path):
        return False
    with h5py.File(path, "r") as file:
        return PARAMETERS in file or IMAGES in file


def check(path: Path) -> None:
    """Raises InputError for the faults that show before any event is read."""
    with tables.open_file(path) as file:
        _Reader(file)


def read(path: Path, log: RunLog, stored_parameters: bool = False) -> Iterator[Batch]:
    """The showers, with their images or else their parameters. ``log`` is complete after the last."""
    with tables.open_file(path) as file, h5py.File(path, "r") as image_file:
        reader = _Reader(file)
        has_images = IMAGES in file and not stored_parameters
        yield from reader.batches(log, image_file[IMAGES] if has_images else None)


class _Reader:
    def __init__(self, file: Any) -> None:
        if PARAMETERS not in file:
            raise InputError(f"has no table {PARAMETERS}, which lists its events")
        self._file, self._table = file, file.get_node(PARAMETERS)
        self._is_simulation = _SIMULATION in file
        self._configs = read_configs(file, _RUNS) if _RUNS in file else {}
        first = self._table.read(0, 1)
        if not self._is_simulation and "mc_energy" in self._table.colnames:
            raise InputError(f"has simulated showers, but no group {_SIMULATION} with their runs")
        events_of(first, self._is_simulation)  # names a column that it lacks
        self._telescope = int(column(first, "tel_id")[0]) if len(first) else 1
        configs = self._configs if self._is_simulation else None
        self._instrument = read_instrument(file, self._telescope, configs)

    def batches(self, log: RunLog, images: h5py.Dataset | None) -> Iterator[Batch]:
        wants_track = log.wants_track and not self._is_simulation
        pixels = None
        if images is not None and not wants_track:
            pixels = ImageTable(self._file, images, self._layout.telescopes[0])
            log.pixel_reports += pixels.reports()
        counter, times_s = RunCounter(self._configs, {}), dict[int, list[float]]()
        step = EVENTS_AT_ONCE * (1 if pixels else 100)
        for start in range(0, self._table.nrows, step):
            rows = self._table.read(start, start + step)
            self._require_one_telescope(rows)
            events = events_of(rows, self._is_simulation)
            if not self._is_simulation:
                _note_times(events, times_s)
                log.triggers.append({name: events[name].copy() for name in TRIGGER_COLUMNS})
            if wants_track:
                events["n_images"] = np.ones(len(rows), int)
                log.track.append({name: events[name] for name in TRACK_COLUMNS})
                continue
            (showers,) = np.nonzero(column(rows, "event_type") > LAST_CALIBRATION_TYPE)
            log.left_out["calibration"] += len(rows) - len(showers)
            if len(showers):
                whole = pixels.read(start, rows) if pixels else None
                batch = self._batch(rows, events, showers, whole)
                counter.add(batch)
                yield batch
        log.runs += counter.runs(self._thrown())
        log.headers += [self._header(run, own_s) for run, own_s in times_s.items()]

    @property
    def _layout(self) -> Layout:
        return self._instrument.layout

    def _require_one_telescope(self, rows: Array) -> None:
        if len(others := np.setdiff1d(column(rows, "tel_id"), self._telescope)):
            raise InputError(
                f"has images of telescopes {self._telescope} and {others[0]}, and a file of "
                "lstchain is read as one telescope's. For an array, make DL1 files with ctapipe."
            )

    def _batch(
        self, rows: Array, events: dict[str, Array], showers: Array, images: Pixels | None
    ) -> Batch:
        columns = event_columns({name: values[showers] for name, values in events.items()})
        event, telescope = np.arange(len(showers)), np.zeros(len(showers), int)
        if images is not None:
            return Batch(self._layout, columns, event, telescope, images.take(showers))
        parameters, details = parameters_of(rows[showers], self._instrument)
        return Batch(self._layout, columns, event, telescope, parameters, details)

    def _thrown(self) -> dict[int, int]:
        """The showers that each run really threw, unless a merge has added up their histograms."""
        if _THROWN not in self._file:
            return {}
        table = self._file.get_node(_THROWN)
        runs, counts = table.col("obs_id").tolist(), table.col("num_entries").tolist()
        return dict(zip(runs, counts, strict=True)) if sorted(runs) == sorted(self._configs) else {}

    def _header(self, run: int, times_s: list[float]) -> RunHeader:
        """The file states no start and stop, so it lasts from its first trigger to its last."""
        interval_s = (min(times_s), max(times_s)) if times_s else None
        return RunHeader(run=run, instrument=NAME, site=self._layout.site, interval_s=interval_s)


def _note_times(events: dict[str, Array], times_s: dict[int, list[float]]) -> None:
    """Adds the first and the last time of each run among these events."""
    for run in np.unique(events["runNumber"]).tolist():
        own_s = events[TIME][(events["runNumber"] == run) & np.isfinite(events[TIME])]
        times_s.setdefault(run, []).extend([own_s.min(), own_s.max()] if len(own_s) else [])
