"""Refuses a mapping whose quantities no Cherenkov telescope gives, as with a wrong unit."""

import numpy as np
import pandas as pd

from tmvapy.core.errors import InputError
from tmvapy.showers.frames import direction, separation_deg

#: No Cherenkov camera has a radius beyond this, and no telescope points lower.
WIDEST_CAMERA_DEG = 15
_LOWEST_POINTING_DEG = 2
#: The typical image is judged by a batch's first rows, and not by fewer than the first number.
_MIN_IMAGES, _MAX_IMAGES = 20, 2000
#: A seventh of the smallest pixels.
_SHORTEST_IMAGE_DEG = 0.01
#: Axes in radians span π or 2π, which as degrees lies within these limits.
_RADIANS_AS_DEGREES = (2, 7)
#: Axes in degrees that are taken for radians span many more turns than this.
_MAX_TURNS = 10
#: Telescopes collect some 10 to 5,000 p.e. per TeV, and a wrong unit is a factor of 1,000.
_LIGHT_PE_TEV = (0.5, 50_000)


def check_plausible(rows: pd.DataFrame) -> None:
    """Raises InputError, with the key to check. ``rows`` are images, in degrees and TeV."""
    if (offset := np.hypot(rows["x"], rows["y"]).median()) > WIDEST_CAMERA_DEG:
        raise InputError(
            f"its images lie {offset:.3g}° from the camera's centre. Check units.camera."
        )
    if not (alt := rows["pointing_alt"].dropna()).between(_LOWEST_POINTING_DEG, 90.01).all():
        raise InputError(
            f"it points at altitudes of {alt.min():.3g}° to {alt.max():.3g}°. Check "
            "units.pointing, and that columns.pointing_alt is no zenith angle."
        )
    first = rows.iloc[:_MAX_IMAGES]
    images = first[(first["size"] > 0) & (first["length"] > 0)]
    if len(images) >= _MIN_IMAGES:
        _check_shapes(images)
        _check_truth(images)


def _check_shapes(images: pd.DataFrame) -> None:
    if (length := images["length"].median()) < _SHORTEST_IMAGE_DEG:
        raise InputError(
            f"its images are {length:.2g}° long. Check units.camera and units.focal_length."
        )
    if (images["width"] > images["length"]).mean() > 0.5:
        raise InputError("its images are wider than long. Check columns.width and columns.length.")
    low, high = images["psi"].quantile([0.02, 0.98])
    if (
        _RADIANS_AS_DEGREES[0] < high - low < _RADIANS_AS_DEGREES[1]
        or high - low > 360 * _MAX_TURNS
    ):
        raise InputError(f"its images' axes lie from {low:.3g}° to {high:.3g}°. Check units.psi.")


def _check_truth(images: pd.DataFrame) -> None:
    """Rows without a positive true energy are not simulated, and have no truth to check."""
    if "true_energy" not in images:
        return
    images = images[images["true_energy"] > 0]
    if len(images) < _MIN_IMAGES:
        return
    light = (images["size"] / images["true_energy"]).median()
    if not _LIGHT_PE_TEV[0] <= light <= _LIGHT_PE_TEV[1]:
        raise InputError(
            f"its showers of {images['true_energy'].median():.3g} TeV give {light:.2g} p.e. per "
            "TeV. Check units.true_energy and columns.size."
        )
    if "true_alt" in images and "true_az" in images:
        truth, pointing = (
            direction(images[f"{name}_alt"].to_numpy(), images[f"{name}_az"].to_numpy())
            for name in ("true", "pointing")
        )
        if (offset := pd.Series(separation_deg(truth, pointing)).median()) > WIDEST_CAMERA_DEG:
            raise InputError(
                f"its true directions lie {offset:.3g}° from the pointing. Check "
                "units.true_direction, and that both count altitude and azimuth alike."
            )
