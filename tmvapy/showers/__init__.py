"""Shower physics, as functions of arrays.

The ground frame is CORSIKA's: x north, y west, z up. Azimuth runs from north through east.
Camera coordinates are degrees in the tangent plane at the pointing: x grows with altitude, and y
with azimuth. Lengths are in metres.

Examples
--------
>>> from tmvapy import showers
>>> source, pointing = showers.direction(70.5, 0), showers.direction(70, 0)
>>> print(f"{showers.separation_deg(source, pointing):.2f}")
0.50
"""

from typing import TYPE_CHECKING, Any

from tmvapy.core.lazy import import_name

if TYPE_CHECKING:
    from tmvapy.showers.atmosphere import Atmosphere, us_standard
    from tmvapy.showers.frames import (
        alt_az,
        camera_axes,
        direction,
        from_camera,
        separation_deg,
        to_camera,
    )
    from tmvapy.showers.images import Hillas, Pixels, hillas, preselect, tail_cuts, time_cleaning
    from tmvapy.showers.instrument import Camera, Layout, Telescope
    from tmvapy.showers.lookup import combine_energies, mean_reduced_scaled
    from tmvapy.showers.stereo import Stereo, depth_of_maximum, impact_distance, reconstruct

__all__ = [
    "Atmosphere",
    "Camera",
    "Hillas",
    "Layout",
    "Pixels",
    "Stereo",
    "Telescope",
    "alt_az",
    "camera_axes",
    "combine_energies",
    "depth_of_maximum",
    "direction",
    "from_camera",
    "hillas",
    "impact_distance",
    "mean_reduced_scaled",
    "preselect",
    "reconstruct",
    "separation_deg",
    "tail_cuts",
    "time_cleaning",
    "to_camera",
    "us_standard",
]


if not TYPE_CHECKING:  # a type checker that saw this would accept any name

    def __getattr__(name: str) -> Any:
        return import_name(__name__, name)


def __dir__() -> list[str]:
    return sorted(__all__)
