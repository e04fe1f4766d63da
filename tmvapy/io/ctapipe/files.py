"""Opens sim_telarray's and ctapipe's files, hands each to its reader, and counts its runs."""

import warnings
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tmvapy.core.errors import InputError, needing
from tmvapy.io.ctapipe.runs import RunCounter
from tmvapy.io.hdf5_libraries import import_apart
from tmvapy.io.images.run_log import RunLog
from tmvapy.showers.batch import Batch

with needing("ctapipe[eventio] hdf5plugin", "reading sim_telarray and ctapipe files"):
    import_apart("h5py", "hdf5plugin", "tables")
    import tables
    from ctapipe.containers import SimulationConfigContainer
    from ctapipe.io import (
        DataLevel,
        EventSource,
        HDF5EventSource,
        HDF5TableReader,
        SimTelEventSource,
    )
    from ctapipe.io.hdf5eventsource import COMPATIBLE_DATA_MODEL_VERSIONS

    from tmvapy.io.ctapipe.batches import layout_of
    from tmvapy.io.ctapipe.observed import run_header
    from tmvapy.io.ctapipe.tables import TRIGGERS, read_stored
    from tmvapy.io.ctapipe.waveforms import calibrator, read_waveforms

_SIMULATED_RUNS = "/configuration/simulation/run"
_OPTICS = "/configuration/instrument/telescope/optics"
_DATA_MODEL = "CTA PRODUCT DATA MODEL VERSION"


def why_unreadable(path: Path) -> str:
    """The reason why none of ctapipe's readers takes this file."""
    if not tables.is_hdf5_file(path):
        return "is not a file of sim_telarray or ctapipe."
    with tables.open_file(path) as file:
        version = getattr(file.root._v_attrs, _DATA_MODEL, None)
    if version is None:
        return "is an HDF5 file, but names no data model of ctapipe."
    if version in COMPATIBLE_DATA_MODEL_VERSIONS:
        return "is a file of ctapipe, but holds no events that ctapipe can read."
    oldest, *_, newest = COMPATIBLE_DATA_MODEL_VERSIONS
    return (
        f"has ctapipe's data model {version}, "
        f"and the installed ctapipe reads only {oldest} to {newest}."
    )


def open_source(path: Path) -> Any:
    """Opens a file in ctapipe, with the effective focal length if the file has one."""
    if tables.is_hdf5_file(path):
        # Asked beforehand, since an HDF5EventSource that fails leaves its file open.
        choice = "EFFECTIVE" if _has_effective_focal_lengths(path) else "EQUIVALENT"
        return EventSource(path, focal_length_choice=choice)
    try:
        return EventSource(path)
    except RuntimeError as error:
        if "focal" not in str(error):
            raise
        return EventSource(path, focal_length_choice="EQUIVALENT")


def _has_effective_focal_lengths(path: Path) -> bool:
    with tables.open_file(path) as file:
        if _OPTICS not in file or "effective_focal_length" not in file.get_node(_OPTICS).colnames:
            return False
        return bool((file.get_node(_OPTICS).col("effective_focal_length") > 0).all())


def read(path: Path, log: RunLog, stored_parameters: bool = False) -> Iterator[Batch]:
    """The showers of every run in the file. ``log`` is complete after the last."""
    if stored_parameters or not SimTelEventSource.is_compatible(path):
        yield from _read_source(path, log, None, stored_parameters)
        return

    from tmvapy.io.ctapipe.runs import each_run

    for single, run in each_run(path):
        yield from _read_source(single, log, run.thrown)
        log.left_out["calibration"] += run.calibration_events


def _read_source(
    path: Path, log: RunLog, listed: int | None, stored_parameters: bool = False
) -> Iterator[Batch]:
    """``listed`` is the number of thrown showers, if the file is of one run and lists them all."""
    with open_source(path) as source:
        layout, levels, configs = layout_of(source), set(source.datalevels), _configs(source)
        counter = RunCounter(configs, source.observation_blocks)
        if not source.is_simulation:
            log.headers = [run_header(source, layout, run) for run in _observed_runs(source)]
        if stored_parameters:
            if levels and DataLevel.DL1_PARAMETERS not in levels:
                raise InputError(
                    "holds no image parameters of ctapipe. Leave out --stored-parameters."
                )
            levels &= {DataLevel.DL1_PARAMETERS}
        if {DataLevel.DL1_IMAGES, DataLevel.DL1_PARAMETERS} & levels:
            batches = read_stored(source, layout, DataLevel.DL1_IMAGES in levels, log)
        elif {DataLevel.R1, DataLevel.DL0} & levels:
            batches = read_waveforms(source, calibrator(source), layout, log)
        elif isinstance(source, HDF5EventSource) and not _has_triggers(source.file_):
            batches = iter(())
        else:
            raise InputError("holds neither images nor image parameters")
        for batch in batches:
            counter.add(batch)
            yield batch
        if listed:
            counted = dict.fromkeys(configs, listed)
        else:
            with warnings.catch_warnings(action="ignore"):  # that there is no histogram
                histograms = source.simulated_shower_distributions
            counted = {int(run): int(histogram.n_entries) for run, histogram in histograms.items()}
        log.runs += counter.runs(counted)


def _configs(source: Any) -> dict[int, Any]:
    """The header of each simulated run, by its number."""
    if not isinstance(source, HDF5EventSource) or _SIMULATED_RUNS not in source.file_:
        return {int(run): config for run, config in (source.simulation_config or {}).items()}
    # The source itself shows none if no shower triggered, and only one of two with the same number.
    return read_configs(source.file_, _SIMULATED_RUNS)


def read_configs(file: Any, table: str) -> dict[int, Any]:
    """The rows of a table of simulated runs, by their numbers."""
    numbers = file.get_node(table).col("obs_id").tolist()
    if repeated := [run for run, uses in Counter(numbers).items() if uses > 1]:
        raise InputError(
            f"holds several runs with the number {repeated[0]}, whose events cannot be told apart. "
            "Convert the files that it was merged from."
        )
    rows = HDF5TableReader(file).read(table, SimulationConfigContainer)
    return dict(zip(numbers, rows, strict=True))


def _observed_runs(source: Any) -> list[int]:
    """The numbers of the runs that have events, as far as that is known before reading them."""
    if isinstance(source, HDF5EventSource) and TRIGGERS in source.file_:
        return list(dict.fromkeys(source.file_.get_node(TRIGGERS).col("obs_id").tolist()))
    return [int(run) for run in source.obs_ids]


def _has_triggers(file: Any) -> bool:
    return TRIGGERS in file and file.get_node(TRIGGERS).nrows > 0
