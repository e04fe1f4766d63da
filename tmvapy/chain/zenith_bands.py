"""Forests for each simulated zenith angle, and the way between them.

A tree can only split between the angles that it has seen. Trained at 20° and 40°, it would take a
run at 29° for one at 20°, and its estimates would step at 30°. So each such angle gets a band of
its own, and the bands' estimates are interpolated in the cosine. To first order, the errors of the
two neighbours then cancel.
"""

import numpy as np

from tmvapy.chain.event_table import EventTable
from tmvapy.core.arrays import Array
from tmvapy.core.errors import warn
from tmvapy.io.formulas.formula import columns_of
from tmvapy.mva.analysis.bands import Grid
from tmvapy.mva.analysis.schema import Analysis, Axis

_ZENITH = "zenith_deg"
#: Pointings no further apart than this are one simulated angle.
_PLAY_DEG = 1
#: A band reaches this far beyond its events.
_MARGIN_DEG = 0.05
#: Each band needs so many times ``min_events``, since some are held out or in another fold.
_SPARE = 2


def with_zenith_bands(analysis: Analysis, gammas: EventTable, per_image: bool) -> Analysis:
    """A regression with a band per simulated angle, in the place of its variables of zenith angle.

    It stays as it is unless it has such variables, and the gammas have several separate angles.
    """
    others = tuple(text for text in analysis.variables if set(columns_of(text)) != {_ZENITH})
    is_banded = any(_ZENITH in columns_of(axis.expression) for axis in analysis.axes)
    if is_banded or len(others) in (0, len(analysis.variables)):
        return analysis
    bins = _separate_angles(gammas.values(_ZENITH))
    if len(bins) < 2:
        return analysis
    axis = Axis(expression=_ZENITH, bins=bins, extend=True, interpolate="cos")
    banded = analysis.model_copy(update={"variables": others, "axes": (*analysis.axes, axis)})
    if (fewest := _fewest_rows(banded, gammas, per_image)) < _SPARE * analysis.min_events:
        warn(
            f"the forests for {', '.join(analysis.targets)} are not interpolated in zenith angle, so "
            f"their estimates step between the {len(bins)} simulated angles. Each angle needs "
            f"{_SPARE * analysis.min_events} rows in every band, and one has {fewest}."
        )
        return analysis
    return banded


def _separate_angles(zenith_deg: Array) -> tuple[tuple[float, float], ...]:
    """A narrow bin around each simulated angle. There are none if any of the angles fill a range."""
    angles = np.unique(zenith_deg[np.isfinite(zenith_deg)]).astype(float)
    groups = np.split(angles, np.flatnonzero(np.diff(angles) > _PLAY_DEG) + 1)
    if not len(angles) or any(np.ptp(group) > _PLAY_DEG for group in groups):
        return ()
    return tuple(
        (max(round(group[0] - _MARGIN_DEG, 2), 0), round(group[-1] + _MARGIN_DEG, 2))
        for group in map(np.ndarray.tolist, groups)
    )


def _fewest_rows(analysis: Analysis, gammas: EventTable, per_image: bool) -> int:
    """The usable rows of the poorest band. A bin of quantiles counts as an equal share."""
    grid = Grid.of(analysis.axes)
    is_used = np.abs(gammas.compute(analysis.selection or "1", per_image)) > 0
    for text in (*analysis.variables, *analysis.targets.values()):
        is_used &= np.isfinite(gammas.compute(text, per_image))
    coordinates = {text: gammas.compute(text, per_image)[is_used] for text in grid.expressions}
    size = int(is_used.sum())
    fewest = min(int(grid.trains_on(band, coordinates, size).sum()) for band in range(len(grid)))
    return fewest // int(np.prod([axis.quantiles or 1 for axis in analysis.axes]))
