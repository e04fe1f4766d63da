"""Events that ctapipe must calibrate one by one: those of sim_telarray, and R1 or DL0 files."""

import warnings
from collections.abc import Callable, Iterator
from itertools import batched
from typing import Any

import numpy as np
from ctapipe.calib import CameraCalibrator
from ctapipe.io import SimTelEventSource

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
from tmvapy.io.ctapipe.observed import seconds
from tmvapy.io.images.run_log import TRIGGER_COLUMNS, RunLog
from tmvapy.showers.batch import TIME, Batch
from tmvapy.showers.instrument import Layout

#: Above this sum the high gain may be saturated, and the low gain is taken.
_HIGH_GAIN_COUNTS = 10_000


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
                event.dl1.tel[number].peak_time = None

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


def read_waveforms(
    source: Any, calibrate: Callable[[Any], None], layout: Layout, log: RunLog
) -> Iterator[Batch]:
    """The showers of an EventSource, with the images that ``calibrate`` extracts."""
    triggers = []

    def showers() -> Iterator[Any]:
        for event in _whole(source):
            if not source.is_simulation:
                time_s = float(seconds(event.trigger.time))
                triggers.append((event.index.obs_id, event.index.event_id, time_s))
            kinds = {trigger.event_type.value for trigger in event.trigger.tel.values()}
            if event.trigger.event_type.value <= LAST_CALIBRATION_TYPE:
                log.left_out["calibration"] += 1
            elif kinds == {RANDOM_MONO_TYPE} or event.trigger.event_type.value == RANDOM_MONO_TYPE:
                log.left_out["untriggered"] += 1
            else:
                yield event

    def extract(event: Any) -> tuple[dict[str, float], list[tuple[int, float, float, WholeImages]]]:
        calibrate(event)
        row = {"runNumber": event.index.obs_id, "eventNumber": event.index.event_id}
        if not source.is_simulation:
            row[TIME] = seconds(event.trigger.time)
        if event.simulation and event.simulation.shower:
            row |= {
                name: in_unit(event.simulation.shower[field], unit)
                for name, (field, unit) in TRUTH.items()
            }
        images = []
        for number, dl1 in event.dl1.tel.items():
            pointing = event.monitoring.tel[number].pointing
            times = None if dl1.peak_time is None else dl1.peak_time[None]
            images.append(
                (
                    number,
                    in_unit(pointing.altitude, "deg"),
                    in_unit(pointing.azimuth, "deg"),
                    WholeImages(dl1.image[None], times),
                )
            )
        return row, images

    for part in batched(map(extract, showers()), EVENTS_AT_ONCE):
        events = {name: np.array([row[name] for row, _ in part]) for name in part[0][0]}
        images = [image for _, found in part for image in found]
        event = np.repeat(np.arange(len(part)), [len(found) for _, found in part])
        ids, *pointing = np.array([image[:3] for image in images]).reshape(-1, 3).T
        yield make_batch(
            layout, events, event, ids, np.array(pointing), [image[3] for image in images]
        )
    if triggers:
        columns = map(np.array, zip(*triggers, strict=True))
        log.triggers.append(dict(zip(TRIGGER_COLUMNS, columns, strict=True)))
