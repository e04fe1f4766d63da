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
#: The median of so many rings is good to a few per cent.
_MIN_RINGS = 20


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
            counted = {"events": int(np.max(row["n_events"]))} if "n_events" in row.colnames else {}
            yield PixelReport(telescope, from_s, noise_pe=noise_pe)._replace(**counted)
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
        # NaN ends the efficiency of an earlier run in the file.
        efficiencies = own["muonefficiency_optical_efficiency"]
        median = float(np.median(efficiencies)) if len(own) >= _MIN_RINGS else np.nan
        yield PixelReport(telescope, from_s, muon_efficiency=median)
