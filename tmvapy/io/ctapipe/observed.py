"""What a file of ctapipe tells about its observed runs."""

from typing import Any

import numpy as np
from astropy.coordinates import SkyCoord

from tmvapy.core.arrays import Array
from tmvapy.core.lineage import RunHeader
from tmvapy.io.ctapipe.batches import in_unit
from tmvapy.io.times import as_seconds
from tmvapy.showers.instrument import Layout

#: ctapipe marks an unknown time by a date no later than 1970.
_FIRST_KNOWN_S = 86_400


def seconds(times: Any) -> Array:
    """Seconds since 1970 TAI, or NaN where ctapipe does not know the time."""
    values = as_seconds(times)
    return np.where(values > _FIRST_KNOWN_S, values, np.nan)


def run_header(source: Any, layout: Layout, run: int) -> RunHeader:
    """The run as its observation block describes it, if it has one."""
    known = {"run": run, "instrument": str(source.subarray.name), "site": layout.site}
    if (block := source.observation_blocks.get(run)) is not None:
        start_s = float(seconds(block.actual_start_time))
        duration_s = in_unit(block.actual_duration, "s")
        if np.isfinite(start_s) and duration_s > 0:
            known["interval_s"] = start_s, start_s + duration_s
    return RunHeader.model_validate(known | {"pointing_deg": tracked_point_deg(block)})


def tracked_point_deg(block: Any) -> tuple[float, float] | None:
    """Right ascension and declination, if there is an observation block that names a point on the sky."""
    if block is None:
        return None
    frame = block.subarray_pointing_frame.name.lower()
    angles = [in_unit(block[f"subarray_pointing_{axis}"], "deg") for axis in ("lon", "lat")]
    if frame not in ("icrs", "galactic") or not np.isfinite(angles).all():
        return None
    pointing = SkyCoord(*angles, unit="deg", frame=frame).icrs
    return float(pointing.ra.deg), float(pointing.dec.deg)
