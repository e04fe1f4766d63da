"""The pixel masks, pedestal tables and muon rings of a ctapipe file. Each may be absent."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from ctapipe.io import read_table

from tmvapy.core.arrays import Array
from tmvapy.io.ctapipe.observed import seconds
from tmvapy.showers.pixel_reports import PixelReport

_CAMERA = "/dl1/monitoring/telescope/calibration/camera"
_COEFFICIENTS = f"{_CAMERA}/coefficients"
#: The first that a file has is taken. Pedestals with a closed shutter lack the sky's noise.
_PEDESTALS = [f"{_CAMERA}/pixel_statistics/{kind}pedestal_image" for kind in ("sky_", "")]
_MUONS = "/dl1/event/telescope/muon"
#: A ring counts if this share of it lies in the camera, and this share of it is lit.
_CONTAINED, _COMPLETE = 0.9, 0.7
#: An efficiency needs so many rings, and a relative error of at most this.
_MIN_RINGS, _MAX_ERROR = 20, 0.02


def monitoring_reports(
    file: Any, telescope: int, starts_s: Mapping[int, float]
) -> Iterator[PixelReport]:
    """``starts_s`` has the time at which each observed run begins, and is empty for a simulation."""
    name = f"tel_{telescope:03d}"
    if f"{_COEFFICIENTS}/{name}" in file:
        for from_s, off, _ in _valid_rows(file, f"{_COEFFICIENTS}/{name}", "time", "outlier_mask"):
            yield PixelReport(telescope, from_s, off=off)
    for path in [f"{group}/{name}" for group in _PEDESTALS if f"{group}/{name}" in file][:1]:
        # Its own outliers are mostly pixels under a star, which work.
        for from_s, noise_pe, row in _valid_rows(file, path, "time_start", "std"):
            report = PixelReport(telescope, from_s, noise_pe=noise_pe)
            if "n_events" in row.colnames:
                report = report._replace(events=int(np.max(row["n_events"])))
            yield report
    if f"{_MUONS}/{name}" in file:
        yield from _muon_reports(file.get_node(f"{_MUONS}/{name}"), telescope, starts_s)


def _valid_rows(file: Any, path: str, time: str, column: str) -> Iterator[tuple[float, Array, Any]]:
    """Each row's time, its values for the high gain, by which ctapipe masks an image, and the row."""
    table = read_table(file, path)
    if not len(table) or not {time, column} <= set(table.colnames):
        return
    for from_s, row in zip(np.nan_to_num(seconds(table[time]), nan=-np.inf), table, strict=True):
        if "is_valid" not in table.colnames or row["is_valid"]:
            yield float(from_s), np.atleast_2d(np.asarray(row[column]))[0], row


def _muon_reports(
    node: Any, telescope: int, starts_s: Mapping[int, float]
) -> Iterator[PixelReport]:
    """The median efficiency of each observed run's whole rings, or of all in a simulation."""
    is_good = {
        "muonefficiency_optical_efficiency": lambda values: values > 0,
        "muonefficiency_is_valid": lambda values: values,
        "muonefficiency_parameters_at_limit": lambda values: ~values,
        "muonparameters_containment": lambda values: values >= _CONTAINED,
        "muonparameters_completeness": lambda values: values >= _COMPLETE,
    }
    if "muonefficiency_optical_efficiency" not in node.colnames:
        return
    rings = node.read()
    for name in set(is_good) & set(node.colnames):
        rings = rings[is_good[name](rings[name])]
    by_start = {start_s: rings[rings["obs_id"] == run] for run, start_s in starts_s.items()}
    for from_s, own in (by_start or {-np.inf: rings}).items():
        median = _median_if_known(own["muonefficiency_optical_efficiency"])
        yield PixelReport(telescope, from_s, muon_efficiency=median)


def _median_if_known(values: Array) -> float:
    if len(values) < _MIN_RINGS:
        return np.nan
    low, median, high = np.quantile(values, [0.25, 0.5, 0.75])
    # For a Gaussian, this is the standard error of the median.
    error = 0.93 * (high - low) / np.sqrt(len(values))
    return float(median) if error <= _MAX_ERROR * median else np.nan
