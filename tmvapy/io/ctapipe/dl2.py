"""Writes reconstructed events as ctapipe's DL2, beside all but the pixels of their input file."""

import json
import uuid
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError, OutputError, needing
from tmvapy.core.files import atomic, is_url
from tmvapy.core.lineage import Origin
from tmvapy.core.version import __version__
from tmvapy.io.columns import Column, Ragged
from tmvapy.io.ctapipe.dl2_events import EVENTS, GEOMETRY
from tmvapy.io.hdf5_libraries import import_apart
from tmvapy.io.output_records import PROVENANCE_KEY, as_texts

with needing("ctapipe[eventio] hdf5plugin", "writing ctapipe's DL2"):
    import_apart("h5py", "hdf5plugin", "tables")
    import tables
    from astropy.time import Time
    from ctapipe.io import HDF5EventSource, get_hdf5_datalevels, write_table

    from tmvapy.io.ctapipe.batches import LAST_CALIBRATION_TYPE
    from tmvapy.io.ctapipe.dl2_tables import dl2_tables
    from tmvapy.io.ctapipe.files import open_source
    from tmvapy.io.ctapipe.tables import TRIGGERS

type Events = Mapping[str, Column]

#: What has values per pixel.
_NOT_COPIED = (
    *("/r0/event", "/r1/event", "/dl0/event"),
    *("/dl1/event/telescope/images", "/simulation/event/telescope/images"),
)


def check_input(path: Path) -> None:
    """Raises InputError unless DL2 can be written for the events of this file."""
    if is_url(str(path)):
        raise InputError(f"{path}: DL2 is written only for a local file. Download it first.")
    if not HDF5EventSource.is_compatible(path):
        raise InputError(
            f"{path}: is no HDF5 file of ctapipe, and DL2 needs the array and the triggers of one. "
            "End the output in .root, or make a DL1 file with ctapipe-process."
        )
    with tables.open_file(path) as file:
        if TRIGGERS not in file:
            raise InputError(f"{path}: has no table {TRIGGERS}, which lists its events")
        if GEOMETRY in file:
            raise InputError(f"{path}: is DL2 already, and serves with any cut as it is")


def write_dl2(
    path: Path,
    dl1: Path,
    chunks: Iterable[Events],
    provenance: dict[str, Any],
    lineage: Callable[[], Sequence[Origin] | None],
    tidy: bool,
) -> None:
    """Writes the showers of ``dl1``, which ``chunks`` hold in its order, once all have come.

    ``provenance`` and ``lineage`` are stored last, so the chunks' maker can still add to them.
    """
    with atomic(path, tidy) as partial, warnings.catch_warnings():
        warnings.simplefilter("ignore", tables.NaturalNameWarning)
        warnings.filterwarnings("ignore", "serializing objects")  # ctapipe's enums, as copied
        try:
            with tables.open_file(partial, "w") as output:
                with open_source(dl1) as source:
                    _copy(source.file_.root, output.root)
                    telescope_ids = source.subarray.tel_ids
                triggers = output.get_node(TRIGGERS).read()
                for rows, is_shower, events in _with_triggers(chunks, triggers, dl1):
                    for name, table in dl2_tables(rows, is_shower, events, telescope_ids).items():
                        write_table(table, output, name, append=True)
                    _append_own(output, events)
                for key, text in as_texts(provenance, lineage(), [len(triggers)]).items():
                    output.create_array("/", key, np.frombuffer(text.encode(), np.uint8))
                _describe(output, provenance)
        except tables.HDF5ExtError as error:
            raise OutputError(f"cannot write {path}: {str(error).splitlines()[-1]}") from error
        # PyTables does not report a failure to write while it closes a file.
        if read_dl2_provenance(partial) is None:
            raise OutputError(f"cannot write {path}: it came out incomplete. Is the disk full?")


def read_dl2_provenance(path: Path) -> dict[str, Any] | None:
    """How a DL2 file was made, or None if it is not ours."""
    try:
        with warnings.catch_warnings(action="ignore"), tables.open_file(path) as file:
            record: dict[str, Any] = json.loads(file.root[PROVENANCE_KEY].read().tobytes())
    except Exception:  # whatever PyTables raises, the file is not a whole one of ours
        return None
    record.pop("shape", None)
    return record


def _append_own(output: Any, events: Events) -> None:
    """Adds our columns per event, of which ctapipe's tables have a place for only a few."""
    for name, column in events.items():
        if isinstance(column, Ragged):
            continue
        if (node := f"/{EVENTS}/{name}") in output:
            output.get_node(node).append(column)
        else:  # every reader of HDF5 has zlib
            storage = {"filters": tables.Filters(1, "zlib"), "chunkshape": (16_384,)}
            output.create_earray(f"/{EVENTS}", name, obj=column, createparents=True, **storage)


def _copy(group: Any, target: Any) -> None:
    """Copies a group's attributes and nodes. A group that is left empty is dropped."""
    group._v_attrs._f_copy(target)
    for node in group._f_iter_nodes():
        if node._v_pathname in _NOT_COPIED:
            continue
        if isinstance(node, tables.Group):
            copied = target._v_file.create_group(target, node._v_name)
            _copy(node, copied)
            if not copied._v_nchildren:  # ctapipe tells a file's data levels by its groups
                copied._f_remove()
        else:
            node._f_copy(target)


def _with_triggers(
    chunks: Iterable[Events], triggers: Array, dl1: Path
) -> Iterator[tuple[Array, Array, Events]]:
    """Each chunk with its stretch of the trigger table, and which rows of that are its events."""
    # ctapipe joins its tables row by row, so calibration events need rows too. And event numbers
    # may repeat, so they only confirm the order.
    is_shower = triggers["event_type"] > LAST_CALIBRATION_TYPE
    shower_rows = np.append(np.flatnonzero(is_shower), len(triggers))
    unmatched = InputError(f"{dl1}: its events are not those of {TRIGGERS}, in that order")
    start = n_showers = 0
    for events in chunks:
        n_showers += len(np.asarray(events["eventNumber"]))
        if n_showers >= len(shower_rows):
            raise unmatched
        stretch = slice(start, shower_rows[n_showers])
        showers = triggers[stretch][is_shower[stretch]]
        for ours, theirs in (("runNumber", "obs_id"), ("eventNumber", "event_id")):
            if not np.array_equal(np.asarray(events[ours]), showers[theirs].astype(np.int64)):
                raise unmatched
        yield triggers[stretch], is_shower[stretch], events
        start = stretch.stop
    if start != len(triggers):
        raise unmatched


def _describe(output: Any, provenance: dict[str, Any]) -> None:
    """Makes the input's metadata those of a new product."""
    now = Time.now().iso
    changed = {
        "PRODUCT ID": str(uuid.uuid4()),
        "PRODUCT CREATION TIME": now,
        "PRODUCT DATA LEVELS": ",".join(level.name for level in get_hdf5_datalevels(output)),
        "ACTIVITY ID": str(uuid.uuid4()),
        "ACTIVITY NAME": "tmvapy apply",
        "ACTIVITY SOFTWARE NAME": "tmvapy",
        "ACTIVITY SOFTWARE VERSION": __version__,
        "ACTIVITY START TIME": Time(provenance["created"].removesuffix("+00:00")).iso,
        "ACTIVITY STOP TIME": now,
    }
    for key, value in changed.items():
        output.root._v_attrs[f"CTA {key}"] = value
