"""sim_telarray files and ctapipe's DL1 and DL2 files, read through ctapipe."""

import warnings
from collections.abc import Callable, Iterator
from itertools import batched
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.errors import InputError, needing
from tmvapy.events.columns import Array
from tmvapy.showers.batch import Batch, check_parallel, event_columns
from tmvapy.showers.images import Hillas, Pixels
from tmvapy.showers.instrument import Camera, Layout, Telescope

with needing("ctapipe[eventio]", "reading sim_telarray and ctapipe files"):
    from astropy import units
    from ctapipe.calib import CameraCalibrator
    from ctapipe.coordinates import TelescopeFrame
    from ctapipe.io import DataLevel, EventSource, SimTelEventSource, TableLoader

_EVENTS_AT_ONCE = 500
#: Photoelectrons per photon, which the files do not state. It sets only the scale of N_phot.
_EFFICIENCY = 0.1
#: Above this sum the high gain may be saturated, and the low gain is taken.
_HIGH_GAIN_COUNTS = 10_000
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


def thrown(path: Path) -> list[dict[str, Any]]:
    """What the headers of the simulated runs say was thrown."""
    with open_source(path) as source:
        return [
            {
                "run": int(run),
                "thrown": int(np.nan_to_num(config.n_showers * config.shower_reuse)),
                "energy_tev": [
                    _in(config.energy_range_min, "TeV"),
                    _in(config.energy_range_max, "TeV"),
                ],
                "spectral_index": float(config.spectral_index),
                "radius_m": _in(config.max_scatter_range, "m"),
                "view_cone_deg": _in(config.max_viewcone_radius, "deg"),
            }
            for run, config in (source.simulation_config or {}).items()
        ]


def read(path: Path) -> Iterator[Batch]:
    with open_source(path) as source:
        layout, levels = _layout(source), source.datalevels
        if not {DataLevel.DL1_IMAGES, DataLevel.DL1_PARAMETERS} & set(levels):
            if not {DataLevel.R1, DataLevel.DL0} & set(levels):
                raise InputError("holds neither images nor image parameters")
            yield from _calibrated(source, layout)
            return
    yield from _stored(path, layout, DataLevel.DL1_IMAGES in levels)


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


def _calibrated(source: Any, layout: Layout) -> Iterator[Batch]:
    calibrate = calibrator(source)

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

    for part in batched(map(extract, _whole(source)), _EVENTS_AT_ONCE):
        events = {name: np.array([row[name] for row, _ in part]) for name in part[0][0]}
        images = [image for _, found in part for image in found]
        event = np.repeat(np.arange(len(part)), [len(found) for _, found in part])
        ids, *pointing = np.array([image[:3] for image in images]).reshape(-1, 3).T
        yield _batch(
            layout, events, event, ids, np.array(pointing), _pixels([image[3] for image in images])
        )


def _stored(path: Path, layout: Layout, has_images: bool) -> Iterator[Batch]:
    """Whole tables at a time, which is far faster than ctapipe's event loop."""
    import pandas as pd

    step = _EVENTS_AT_ONCE * (1 if has_images else 100)
    wanted = {"dl1_images": has_images, "dl1_parameters": not has_images, "pointing": True}
    unwanted = dict.fromkeys(("dl2", "simulated", "true_parameters", "instrument"), False)
    with TableLoader(path) as loader:
        for start in range(0, len(loader), step):
            rows = {"start": start, "stop": min(start + step, len(loader))}
            table = loader.read_subarray_events(**rows, dl2=False, simulated=True)
            parts = list(loader.read_telescope_events_by_id(**rows, **wanted, **unwanted).values())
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
            event = pd.MultiIndex.from_arrays(list(events.values())).get_indexer(
                pd.MultiIndex.from_arrays([column("obs_id"), column("event_id")])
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
