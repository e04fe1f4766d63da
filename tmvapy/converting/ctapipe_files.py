"""sim_telarray files and ctapipe's DL1 and DL2 files, read through ctapipe."""

import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import batched
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tmvapy.converting.ctapipe_runs import RunCounter
from tmvapy.converting.run_log import RunLog
from tmvapy.errors import InputError, needing
from tmvapy.events.columns import Array
from tmvapy.showers.batch import Batch, check_parallel, event_columns
from tmvapy.showers.images import Hillas, Pixels
from tmvapy.showers.instrument import Camera, Layout, Telescope

with needing("ctapipe[eventio]", "reading sim_telarray and ctapipe files"):
    from astropy import units
    from ctapipe.calib import CameraCalibrator
    from ctapipe.containers import SimulationConfigContainer
    from ctapipe.coordinates import TelescopeFrame
    from ctapipe.io import (
        DataLevel,
        EventSource,
        HDF5EventSource,
        HDF5TableReader,
        SimTelEventSource,
        TableLoader,
    )

_EVENTS_AT_ONCE = 500
_SIMULATED_RUNS = "/configuration/simulation/run"
_TRIGGERS = "/dl1/event/subarray/trigger"
#: Photoelectrons per photon, which the files do not state. It sets only the scale of N_phot.
_EFFICIENCY = 0.1
#: Above this sum the high gain may be saturated, and the low gain is taken.
_HIGH_GAIN_COUNTS = 10_000
#: ctapipe's event types up to this one are flat fields, pedestals and other calibrations.
_LAST_CALIBRATION_TYPE = 15
#: Our column, and ctapipe's field of the simulated shower with our unit.
_TRUTH = {
    "true_particle": ("shower_primary_id", ""),
    "true_energy_tev": ("energy", "TeV"),
    "true_alt_deg": ("alt", "deg"),
    "true_az_deg": ("az", "deg"),
    "true_core_x_m": ("core_x", "m"),
    "true_core_y_m": ("core_y", "m"),
    "true_xmax_g_cm2": ("x_max", "g/cm2"),
}


def open_source(path: Path) -> Any:
    """With the effective focal length, unless the file is too old to have one."""
    try:
        return EventSource(path)
    except RuntimeError as error:
        if "focal" not in str(error):
            raise
        return EventSource(path, focal_length_choice="EQUIVALENT")


def read(path: Path, log: RunLog) -> Iterator[Batch]:
    """The showers of every run in the file. ``log`` is complete after the last."""
    if not SimTelEventSource.is_compatible(path):
        yield from _read_source(path, log, None)
        return

    from tmvapy.converting.simtel_runs import each_run

    for single, run in each_run(path):
        yield from _read_source(single, log, run.thrown)
        log.left_out["calibration"] += run.calibration_events


def _read_source(path: Path, log: RunLog, listed: int | None) -> Iterator[Batch]:
    """``listed`` is the number of thrown showers, if the file is of one run and lists them all."""
    with open_source(path) as source:
        layout, levels, configs = _layout(source), set(source.datalevels), _configs(source)
        counter = RunCounter(configs, source.observation_blocks)
        if {DataLevel.DL1_IMAGES, DataLevel.DL1_PARAMETERS} & levels:
            batches = _stored(path, layout, DataLevel.DL1_IMAGES in levels, log)
        elif {DataLevel.R1, DataLevel.DL0} & levels:
            batches = _calibrated(source, layout, log)
        elif configs and not _has_triggers(source.file_):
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
            counted = {int(run): int(found.n_entries) for run, found in histograms.items()}
        log.runs += counter.runs(counted)


def _configs(source: Any) -> dict[int, Any]:
    """The header of each simulated run, by its number."""
    if not isinstance(source, HDF5EventSource) or _SIMULATED_RUNS not in source.file_:
        return {int(run): config for run, config in (source.simulation_config or {}).items()}
    # The source itself shows none if no shower triggered, and only one of two with the same number.
    numbers = source.file_.get_node(_SIMULATED_RUNS).col("obs_id").tolist()
    if repeated := [run for run, uses in Counter(numbers).items() if uses > 1]:
        raise InputError(
            f"holds several runs with the number {repeated[0]}, whose events cannot be told apart. "
            "Convert the files that it was merged from."
        )
    rows = HDF5TableReader(source.file_).read(_SIMULATED_RUNS, SimulationConfigContainer)
    return dict(zip(numbers, rows, strict=True))


def _has_triggers(file: Any) -> bool:
    return _TRIGGERS in file and file.get_node(_TRIGGERS).nrows > 0


def _in(quantity: Any, unit: str) -> Any:
    values = units.Quantity(quantity, dtype=float).to_value(unit)
    return values if np.ndim(values) else float(values)


def _layout(source: Any) -> Layout:
    subarray, cameras, telescopes = source.subarray, {}, []
    for number, telescope in subarray.tel.items():
        geometry = telescope.camera.geometry
        if id(geometry) not in cameras:
            on_sky = geometry.transform_to(TelescopeFrame())
            cameras[id(geometry)] = Camera(_in(on_sky.pix_y, "deg"), _in(on_sky.pix_x, "deg"))
        # Newer productions give every telescope a name of its own, which would split the tables.
        kind = f"{telescope.type}-{geometry.n_pixels}px"
        place = tuple(_in(subarray.positions[number], "m"))
        area = _in(telescope.optics.mirror_area, "m2") * _EFFICIENCY
        telescopes.append(Telescope(int(number), kind, place, cameras[id(geometry)], area))
    return Layout(tuple(telescopes), _in(subarray.reference_location.height, "m"))


def _batch(
    layout: Layout,
    events: dict[str, Array],
    event: Array,
    ids: Array,
    pointing: Array,
    content: Any,
) -> Batch:
    """``pointing`` is altitude and azimuth per image. The images may be in any order."""
    events["pointing_alt_deg"], events["pointing_az_deg"] = check_parallel(
        pointing[0], pointing[1], event, len(events["eventNumber"])
    )
    order = np.argsort(event, kind="stable")
    return Batch(
        layout,
        event_columns(events),
        event[order],
        layout.index_of(ids)[order],
        content.take(order),
    )


def _pixels(images: list[Array]) -> Pixels:
    sizes = np.array([len(image) for image in images], np.int64)
    index = np.concatenate([np.arange(size) for size in (0, *sizes)])
    return Pixels.of_counts(sizes, index, np.concatenate([[], *images]))


def calibrator(source: Any) -> Callable[[Any], None]:
    """ctapipe's default calibration and charge extraction, mended for sums without samples.

    From such a sum it takes only one sample's pedestal, which leaves thousands of p.e. in each pixel.
    """
    default = CameraCalibrator(source.subarray)

    def calibrate(event: Any) -> None:
        default(event)
        for number, raw in event.r0.tel.items():
            if isinstance(source, SimTelEventSource) and raw.waveform.shape[-1] == 1:
                counts = raw.waveform[..., 0] - source.file_.camera_monitorings[number]["pedestal"]
                charge = counts * source.file_.laser_calibrations[number]["calib"]
                event.dl1.tel[number].image = np.where(
                    counts[0] < _HIGH_GAIN_COUNTS, charge[0], charge[-1]
                )

    return calibrate


def _whole(source: Any) -> Iterator[Any]:
    """Its events. eventio only warns where a file breaks off, which would lose events unnoticed."""
    events = iter(source)
    while True:
        with warnings.catch_warnings():
            warnings.filterwarnings("error", ".*truncated")
            try:
                event = next(events, None)
            except UserWarning as error:
                raise InputError("is cut short") from error
        if event is None:
            return
        yield event


def _calibrated(source: Any, layout: Layout, log: RunLog) -> Iterator[Batch]:
    calibrate = calibrator(source)

    def showers() -> Iterator[Any]:
        for event in _whole(source):
            if event.trigger.event_type.value > _LAST_CALIBRATION_TYPE:
                yield event
            else:
                log.left_out["calibration"] += 1

    def extract(event: Any) -> tuple[dict[str, float], list[tuple[int, float, float, Array]]]:
        calibrate(event)
        row = {"runNumber": event.index.obs_id, "eventNumber": event.index.event_id}
        if event.simulation and event.simulation.shower:
            row |= {
                name: _in(event.simulation.shower[field], unit)
                for name, (field, unit) in _TRUTH.items()
            }
        images = []
        for number, dl1 in event.dl1.tel.items():
            pointing = event.monitoring.tel[number].pointing
            images.append(
                (number, _in(pointing.altitude, "deg"), _in(pointing.azimuth, "deg"), dl1.image)
            )
        return row, images

    for part in batched(map(extract, showers()), _EVENTS_AT_ONCE):
        events = {name: np.array([row[name] for row, _ in part]) for name in part[0][0]}
        images = [image for _, found in part for image in found]
        event = np.repeat(np.arange(len(part)), [len(found) for _, found in part])
        ids, *pointing = np.array([image[:3] for image in images]).reshape(-1, 3).T
        yield _batch(
            layout, events, event, ids, np.array(pointing), _pixels([image[3] for image in images])
        )


def _keys(table: Any) -> pd.MultiIndex:
    """The run and event number of each row."""
    return pd.MultiIndex.from_arrays([np.asarray(table[name]) for name in ("obs_id", "event_id")])


def _stored(path: Path, layout: Layout, has_images: bool, log: RunLog) -> Iterator[Batch]:
    """Whole tables at a time, which is far faster than ctapipe's event loop."""
    step = _EVENTS_AT_ONCE * (1 if has_images else 100)
    wanted = {"dl1_images": has_images, "dl1_parameters": not has_images, "pointing": True}
    unwanted = dict.fromkeys(("dl2", "simulated", "true_parameters", "instrument"), False)
    with TableLoader(path) as loader:
        for start in range(0, len(loader), step):
            rows = {"start": start, "stop": min(start + step, len(loader))}
            table = loader.read_subarray_events(**rows, dl2=False, simulated=True)
            parts = list(loader.read_telescope_events_by_id(**rows, **wanted, **unwanted).values())
            is_shower = np.asarray(table["event_type"]) > _LAST_CALIBRATION_TYPE
            if not is_shower.all():
                log.left_out["calibration"] += int((~is_shower).sum())
                table = table[is_shower]
                parts = [part[_keys(part).isin(_keys(table))] for part in parts]
                parts = [part for part in parts if len(part)]
            if not parts:
                continue

            def column(name: str, unit: str = "", parts: list[Any] = parts) -> Array:
                filled = (
                    p[name].filled(np.nan) if hasattr(p[name], "filled") else p[name] for p in parts
                )
                return np.concatenate([_in(c, unit) if unit else np.asarray(c) for c in filled])

            events = {
                "runNumber": np.asarray(table["obs_id"]),
                "eventNumber": np.asarray(table["event_id"]),
            }
            event = _keys(table).get_indexer(
                _keys(parts[0]).append([_keys(part) for part in parts[1:]])
            )
            for name, (field, unit) in _TRUTH.items():
                if f"true_{field}" in table.colnames:
                    events[name] = column(f"true_{field}", unit, [table])
            pointing = [
                column(f"telescope_pointing_{name}", "deg") for name in ("altitude", "azimuth")
            ]
            content: Pixels | Hillas
            if has_images:
                content = _pixels([image for part in parts for image in np.asarray(part["image"])])
            elif "hillas_fov_lon" not in parts[0].colnames:
                raise InputError(
                    "has its image parameters in the camera frame. Describe it with --mapping."
                )
            else:
                # ctapipe's psi runs from longitude to latitude, and ours the other way round.
                psi = np.pi / 2 - column("hillas_psi", "rad")
                is_turned = psi > np.pi / 2
                content = Hillas(
                    column("hillas_intensity").astype(float),
                    column("hillas_fov_lat", "deg"),
                    column("hillas_fov_lon", "deg"),
                    column("hillas_width", "deg"),
                    column("hillas_length", "deg"),
                    psi - np.pi * is_turned,
                    column("hillas_skewness") * np.where(is_turned, -1, 1),
                    column("leakage_intensity_width_1"),
                    column("morphology_n_pixels"),
                )
            yield _batch(layout, events, event, column("tel_id"), np.array(pointing), content)
