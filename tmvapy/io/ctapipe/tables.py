"""The images or parameters in ctapipe's DL1 and DL2 files, read from their HDF5 tables.

ctapipe's TableLoader would join and sort whole images for every chunk, and knows neither old
pointing tables nor repeated event numbers. Here only the numbers are matched, once per file.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import h5py
import hdf5plugin  # noqa: F401 - the import registers Blosc
import numpy as np
from astropy.table import Table
from ctapipe.io import read_table
from ctapipe.io.hdf5tableio import get_column_attrs, get_column_transforms
from ctapipe.io.tableio import FixedPointColumnTransform

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.io.ctapipe.batches import (
    EVENTS_AT_ONCE,
    LAST_CALIBRATION_TYPE,
    RANDOM_MONO_TYPE,
    TRUTH,
    WholeImages,
    in_unit,
    make_batch,
)
from tmvapy.io.ctapipe.monitoring import monitoring_reports
from tmvapy.io.ctapipe.observed import seconds
from tmvapy.io.ctapipe.parameters import read_parameters
from tmvapy.io.ctapipe.pointing import Pointings
from tmvapy.io.images.run_log import RunLog
from tmvapy.io.tables.hdf5 import read_unconverted
from tmvapy.showers.batch import TIME, Batch
from tmvapy.showers.image_details import DETAILS
from tmvapy.showers.images import Hillas
from tmvapy.showers.instrument import Layout
from tmvapy.showers.pixel_reports import PEDESTALS_PER_REPORT, PixelReport, pedestal_reports
from tmvapy.showers.pixel_status import is_reduced
from tmvapy.showers.pointing import common_pointing

TRIGGERS = "/dl1/event/subarray/trigger"
_TELESCOPE_TRIGGERS = "/dl1/event/telescope/trigger"
_IMAGES, _PARAMETERS = "/dl1/event/telescope/images", "/dl1/event/telescope/parameters"
_SHOWERS = "/simulation/event/subarray/shower"
#: A table is searched for its event numbers in pieces of this size.
_BYTES_AT_ONCE = 2**24
#: The event types of pedestals that see the sky, and the least time that one report on them covers.
_PEDESTAL_TYPES, _PEDESTAL_REPORT_S = (2, 5), 120


class _Events:
    """The file's events in the order of its trigger table, and which of them a row belongs to."""

    def __init__(self, source: Any) -> None:
        self._subarray = source.subarray
        self.table = source.file_.get_node(TRIGGERS).read()
        self.telescope_triggers = Table(names=("obs_id", "event_id", "tel_id"))
        if _TELESCOPE_TRIGGERS in source.file_:
            self.telescope_triggers = read_table(source.file_, _TELESCOPE_TRIGGERS)
        self.is_shower = self.table["event_type"] > LAST_CALIBRATION_TYPE
        numbers = _numbers(self.table)
        self._known = [np.unique(values) for values in numbers]
        self._keys = self._keys_of(numbers)
        _, place, uses = np.unique(self._keys, return_inverse=True, return_counts=True)
        self._is_repeated = uses[place] > 1
        is_untriggered = self.is_shower & self._is_random_mono()
        self.left_out = {
            "calibration": int((~self.is_shower).sum()),
            "untriggered": int(is_untriggered.sum()),
        }
        self.is_shower &= ~is_untriggered

    def _is_random_mono(self) -> Array:
        """Per event, whether it has no other triggers than those of RANDOM_MONO_TYPE."""
        triggers, drawn = self.telescope_triggers, np.zeros(len(self.table), int)
        if "event_type" in triggers.colnames:
            is_drawn = np.asarray(triggers["event_type"]) == RANDOM_MONO_TYPE
            for telescope in np.unique(triggers["tel_id"][is_drawn]).tolist():
                is_own = triggers["tel_id"] == telescope
                event = self.find(_numbers(triggers[is_own]), telescope)[is_drawn[is_own]]
                drawn[event[event >= 0]] += 1
        has_no_other = (drawn > 0) & (drawn >= self.table["tels_with_trigger"].sum(axis=1))
        return np.asarray(has_no_other | (self.table["event_type"] == RANDOM_MONO_TYPE))

    def find(self, numbers: Array, telescope: int | None = None) -> Array:
        """The shower of each of these rows of a table, or -1.

        All tables are written in the order of the events. So where a number is repeated, its
        n-th row belongs to the n-th event of that number in which ``telescope`` triggered.
        """
        may_have_row = np.ones(len(self.table), bool)
        if telescope is not None and self._is_repeated.any():
            column = self._subarray.tel_indices[telescope]
            may_have_row = ~self._is_repeated | self.table["tels_with_trigger"][:, column]
        (candidates,) = np.nonzero(may_have_row)
        candidates = candidates[np.argsort(self._keys[candidates], kind="stable")]
        keys, listed = self._keys_of(numbers), self._keys[candidates]
        place = np.searchsorted(listed, keys) + _earlier_uses(keys)
        is_found = place < np.searchsorted(listed, keys, "right")
        event = np.append(candidates, -1)[np.where(is_found, place, -1)]

        lacks_row = may_have_row & self._is_repeated
        lacks_row[event[event >= 0]] = False
        unmatched = np.hstack([_numbers(self.table[lacks_row]), numbers[:, event < 0]])
        is_ambiguous = np.isin(self._keys_of(unmatched), self._keys[self.is_shower])
        if is_ambiguous.any():
            run, number = unmatched[:, is_ambiguous.argmax()]
            raise InputError(
                f"repeats event number {number} in run {run}, and its tables do not tell "
                "which rows belong together. If it was merged, convert its parts."
            )
        return np.where((event >= 0) & self.is_shower[event], event, -1)

    def find_pedestals(self, numbers: Array) -> Array:
        """The pedestal event of each of these rows, or -1. Repeated numbers give none."""
        is_pedestal = np.isin(self.table["event_type"], _PEDESTAL_TYPES) & ~self._is_repeated
        event_of = dict(zip(self._keys[is_pedestal], np.flatnonzero(is_pedestal), strict=True))
        return np.array([event_of.get(key, -1) for key in self._keys_of(numbers).tolist()], int)

    def _keys_of(self, numbers: Array) -> Array:
        """One integer for each pair of run and event number. -1 if no event has one of the two."""
        runs, events = self._known
        keys = np.searchsorted(runs, numbers[0]) * len(events) + np.searchsorted(events, numbers[1])
        return np.where(np.isin(numbers[0], runs) & np.isin(numbers[1], events), keys, -1)


def _numbers(table: Any) -> Array:
    """``[run or event number, row]``"""
    return np.array([table["obs_id"], table["event_id"]], np.int64)


def _earlier_uses(keys: Array) -> Array:
    """For each key, how many before it are equal to it."""
    order = np.argsort(keys, kind="stable")
    uses = np.empty(len(keys), int)
    uses[order] = np.arange(len(keys)) - np.searchsorted(keys[order], keys[order])
    return uses


@dataclass(frozen=True)
class _TelescopeTable:
    telescope: int
    node: Any
    #: The run and event number of each row.
    numbers: Array
    #: How ctapipe packed columns into integers, if it did.
    transforms: dict[str, Any]
    #: Per image of a shower, in the order of the events: its row in ``node``, and its event.
    row: Array
    event: Array
    #: ``[altitude or azimuth, image]``
    pointing_deg: Array


def _index(node: Any, events: _Events, pointings: Pointings) -> _TelescopeTable:
    telescope = int(node.name.removeprefix("tel_"))
    triggers = events.telescope_triggers[events.telescope_triggers["tel_id"] == telescope]
    if "image" in node.colnames and len(triggers) == node.nrows:
        # Reading the numbers beside the images would unpack all of those a second time.
        numbers = _numbers(triggers)
    else:
        step = _BYTES_AT_ONCE // node.rowsize + 1
        pieces = (_numbers(node.read(start, start + step)) for start in range(0, node.nrows, step))
        numbers = np.hstack(list(pieces))
    event = events.find(numbers, telescope)
    row = np.argsort(event, kind="stable")[(event < 0).sum() :]
    event = event[row]

    def trigger_times() -> Any:
        rows = _rows_by_event(events.find(_numbers(triggers), telescope), len(events.table))[event]
        if (rows < 0).any():
            raise InputError(f"has images of telescope {telescope} without a trigger time")
        return triggers["time"][rows]

    pointing = pointings.of(telescope, events.table["obs_id"][event], trigger_times)
    transforms = get_column_transforms(get_column_attrs(node))
    return _TelescopeTable(telescope, node, numbers, transforms, row, event, pointing)


def _rows_by_event(event: Array, count: int) -> Array:
    """Each event's row, or -1, from each row's event."""
    rows = np.full(count, -1)
    rows[event[event >= 0]] = np.flatnonzero(event >= 0)
    return rows


def _event_columns(file: Any, events: _Events) -> dict[str, Array]:
    columns = {"runNumber": events.table["obs_id"], "eventNumber": events.table["event_id"]}
    if _SHOWERS in file:
        showers = read_table(file, _SHOWERS)
        rows = _rows_by_event(events.find(_numbers(showers)), len(events.table))
        for name, (field, unit) in TRUTH.items():
            if f"true_{field}" in showers.colnames:
                unknown = -1 if name == "true_particle" else np.nan
                columns[name] = np.append(in_unit(showers[f"true_{field}"], unit), unknown)[rows]
    return columns


def _track(columns: dict[str, Array], tables: list[_TelescopeTable]) -> dict[str, Array]:
    """The TRACK_COLUMNS of all events."""
    count = len(columns[TIME])
    event = np.concatenate([np.empty(0, int), *(table.event for table in tables)])
    alt, az = np.hstack([np.empty((2, 0)), *(table.pointing_deg for table in tables)])
    alt, az, _ = common_pointing(alt, az, event, count, is_observed=True)
    n_images = np.bincount(event, minlength=count)
    return columns | {"pointing_alt_deg": alt, "pointing_az_deg": az, "n_images": n_images}


def _read_images(file: h5py.File, table: _TelescopeTable, rows: Array) -> WholeImages:
    span = slice(rows.min(), rows.max() + 1)
    stored = read_unconverted(file[table.node._v_pathname], span)
    if not np.array_equal(_numbers(stored), table.numbers[:, span]):
        raise InputError(
            f"has other events, or another order, in {table.node._v_pathname} "
            f"than in {_TELESCOPE_TRIGGERS}"
        )
    if stored["image"].ndim > 2 and stored["image"].shape[1] > 1:
        raise InputError(
            f"has both gains in the images of telescope {table.telescope}. Select one in ctapipe."
        )

    def unpacked(name: str) -> Array:
        values = stored[name][rows - span.start].reshape(len(rows), -1)
        transform = table.transforms.get(name)
        return _unpacked(values, transform) if transform else values

    has_times = "peak_time" in table.node.colnames
    return WholeImages(unpacked("image"), unpacked("peak_time") if has_times else None)


def _unpacked(packed: Array, transform: Any) -> Array:
    """``transform.inverse``, which searches for its codes of NaN and infinity only if there are any."""
    is_fixed_point = isinstance(transform, FixedPointColumnTransform)
    if not (
        is_fixed_point and transform.minval <= packed.min() <= packed.max() <= transform.maxval
    ):
        return np.asarray(transform.inverse(packed))
    values = np.subtract(packed, transform.offset, dtype=transform.source_dtype)
    values /= transform.scale
    return np.asarray(values)


def _reports(
    file: Any, table: _TelescopeTable, events: _Events, time_s: Array | None
) -> list[PixelReport]:
    """What the monitoring tables tell of a telescope. ``time_s`` is None for a simulation."""
    starts_s = {}
    if time_s is not None:
        runs = events.table["obs_id"][np.isfinite(time_s)]
        for run in np.unique(runs).tolist():
            starts_s[run] = float(time_s[np.isfinite(time_s)][runs == run].min())
    return list(monitoring_reports(file, table.telescope, starts_s))


def _pedestal_events(
    file: h5py.File, table: _TelescopeTable, events: _Events, time_s: Array
) -> Iterator[PixelReport]:
    """Their noise, if the showers' images are reduced. Whole ones show it themselves."""

    def charges(rows: Array) -> Array:
        # Row by row, since they lie far apart.
        return np.vstack([_read_images(file, table, row).charge_pe for row in rows[:, None]])

    if not np.isin(events.table["event_type"], _PEDESTAL_TYPES).any() or not len(table.row):
        return
    if not is_reduced(charges(table.row[:: len(table.row) // 20 + 1])):
        return
    row_s = np.append(time_s, np.nan)[events.find_pedestals(table.numbers)]
    rows = np.argsort(row_s, kind="stable")[: np.isfinite(row_s).sum()]
    if len(rows):
        count = min(len(rows) // PEDESTALS_PER_REPORT, np.ptp(row_s[rows]) // _PEDESTAL_REPORT_S)
        for part in np.array_split(rows, max(int(count), 1)):
            part = part[:: max(len(part) // PEDESTALS_PER_REPORT, 1)]
            yield from pedestal_reports(table.telescope, row_s[part], charges(part))


def read_stored(source: Any, layout: Layout, has_images: bool, log: RunLog) -> Iterator[Batch]:
    """The showers of an HDF5EventSource, with their images or else their parameters."""
    file = source.file_
    nodes = [node for node in file.get_node(_IMAGES if has_images else _PARAMETERS) if node.nrows]
    if TRIGGERS not in file:
        if nodes:
            raise InputError(f"has no table {TRIGGERS}, which lists its events")
        return
    events, pointings = _Events(source), Pointings(source)
    tables = [_index(node, events, pointings) for node in nodes]
    columns = _event_columns(file, events)
    if not source.is_simulation:
        columns[TIME] = seconds(read_table(file, TRIGGERS)["time"])
        log.triggers.append(columns)
        if log.wants_track:
            log.track.append(_track(columns, tables))
            return
    log.left_out.update(events.left_out)

    def batch_of(chosen: Array, image_file: h5py.File) -> Batch:
        event, ids, pointing = [np.empty(0, int)], [np.empty(0, int)], [np.empty((2, 0))]
        images: list[WholeImages] = []
        parameters = [np.empty((len(Hillas._fields) + len(DETAILS), 0))]
        for table in tables:
            part = slice(*np.searchsorted(table.event, [chosen[0], chosen[-1] + 1]))
            if not len(rows := table.row[part]):
                continue
            event.append(np.searchsorted(chosen, table.event[part]))
            ids.append(np.full(len(rows), table.telescope))
            pointing.append(table.pointing_deg[:, part])
            if has_images:
                images.append(_read_images(image_file, table, rows))
            else:
                camera = source.subarray.tel[table.telescope].camera
                parameters.append(read_parameters(table.node, rows, camera))
        hillas, details = np.split(np.hstack(parameters), [len(Hillas._fields)])
        return make_batch(
            layout,
            {name: values[chosen] for name, values in columns.items()},
            np.concatenate(event),
            np.concatenate(ids),
            np.hstack(pointing),
            images if has_images else Hillas._make(hillas),
            None if has_images else dict(zip(DETAILS, details, strict=True)),
        )

    (showers,) = np.nonzero(events.is_shower)
    step = EVENTS_AT_ONCE * (1 if has_images else 100)
    # The Blosc in PyTables' wheels takes five times as long over the images as that of h5py.
    with h5py.File(file.filename, "r") as image_file:
        for table in tables:
            reports = _reports(file, table, events, columns.get(TIME))
            if has_images and TIME in columns and all(own.noise_pe is None for own in reports):
                reports += _pedestal_events(image_file, table, events, columns[TIME])
            log.pixel_reports += reports
        for start in range(0, len(showers), step):
            yield batch_of(showers[start : start + step], image_file)
