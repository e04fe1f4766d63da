"""The image parameters that ctapipe has stored, in our frame and units."""

from typing import Any

import numpy as np
from ctapipe.io import read_table

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.io.ctapipe.batches import in_unit
from tmvapy.showers.batch import fold_axes
from tmvapy.showers.image_details import CHARGE_STATISTICS, DETAILS, TIME_SLOPE, TIME_STATISTICS
from tmvapy.showers.images import Hillas

_STATISTICS = ("max", "min", "mean", "std", "skewness", "kurtosis")
#: ctapipe's name for each of our DETAILS. The braces take the frame's prefix.
_STORED_AS = {
    "kurtosis": "{}hillas_kurtosis",
    "leakage_2": "leakage_intensity_width_2",
    **{f"concentration_{part}": f"concentration_{part}" for part in ("cog", "core", "pixel")},
    "n_islands": "morphology_n_islands",
    TIME_SLOPE: "{}timing_slope",
    "time_intercept_ns": "{}timing_intercept",
    "time_deviation_ns": "{}timing_deviation",
    **dict(zip(CHARGE_STATISTICS, (f"intensity_{name}" for name in _STATISTICS), strict=True)),
    **dict(zip(TIME_STATISTICS, (f"peak_time_{name}" for name in _STATISTICS), strict=True)),
}


def read_parameters(node: Any, rows: Array, camera: Any) -> Array:
    """``[parameter, image]`` of one telescope's table: the fields of Hillas, and then DETAILS.

    A detail that the table lacks is NaN.
    """
    stored = read_table(node._v_file, node._v_pathname, rows.min(), rows.max() + 1)

    def column(name: str, unit: str = "") -> Array:
        if name not in stored.colnames:
            raise InputError(f"has no column '{name}' in {node._v_pathname}")
        return np.asarray(in_unit(stored[name], unit))[rows - rows.min()]

    if "camera_frame_hillas_x" in stored.colnames:
        # As in ctapipe's transformation, an angle is a distance over the focal length.
        frame, unit, centroid = "camera_frame_", "m", ("x", "y")
        degrees_per_unit = np.degrees(1 / in_unit(camera.geometry.frame.focal_length, "m"))
        psi = column("camera_frame_hillas_psi", "rad")
    else:
        frame, unit, centroid, degrees_per_unit = "", "deg", ("fov_lat", "fov_lon"), 1
        # Here ctapipe's psi runs from longitude to latitude, and ours the other way round.
        psi = np.pi / 2 - column("hillas_psi", "rad")
    shape = [
        column(f"{frame}hillas_{name}", unit) * degrees_per_unit
        for name in (*centroid, "width", "length")
    ]
    others = f"{frame}hillas_skewness", "leakage_intensity_width_1", "morphology_n_pixels"
    images = Hillas._make([column(f"{frame}hillas_intensity"), *shape, psi, *map(column, others)])

    details = dict.fromkeys(DETAILS, np.full(len(rows), np.nan))
    for ours, pattern in _STORED_AS.items():
        if (theirs := pattern.format(frame)) not in stored.colnames:
            continue
        if ours == TIME_SLOPE:
            details[ours] = column(theirs, f"1/{unit}") / degrees_per_unit
        else:
            details[ours] = column(theirs)
    images, details = fold_axes(images, details)
    return np.array([*images, *details.values()])
