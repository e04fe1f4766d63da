"""The zenith angles at which a response is known, and the way between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.response.simulated import ZENITH_PLAY_DEG
from tmvapy.response.smoothing import linear_weights
from tmvapy.response.thrown import Run
from tmvapy.showers.lookup import AIR_MASS_REACH

#: Events whose air masses differ by no more than this share are pooled.
_POOLED = 2 * AIR_MASS_REACH


def log_air_mass(zenith_deg: Array | float) -> Array:
    return -np.log(np.cos(np.radians(np.minimum(zenith_deg, 89))))


@dataclass(frozen=True)
class ZenithNodes:
    #: Rising.
    zenith_deg: Array
    #: The lowest and the highest pointing behind them.
    span_deg: tuple[float, float]
    #: What was pointed so, for messages.
    what: str

    @property
    def reach_deg(self) -> tuple[float, float]:
        """The zenith angles for which they hold: 12° to 25° for a simulation at 20°."""
        cosines = np.cos(np.radians(self.span_deg)) * [1 + AIR_MASS_REACH, 1 - AIR_MASS_REACH]
        low, high = np.degrees(np.arccos(np.minimum(cosines, 1)))
        return float(low), float(high)

    def check(self, track_deg: Array, name: str) -> None:
        """Raises InputError if the pointing of the run ``name`` leaves their reach."""
        low, high = self.reach_deg
        if not (low <= track_deg.min() and track_deg.max() <= high):
            raise InputError(
                f"{name}: points at zenith angles of {track_deg.min():.1f}° to "
                f"{track_deg.max():.1f}°, and the {self.what} hold from {low:.1f}° to {high:.1f}°. "
                f"Add {self.what} at its zenith angles, or shorten its good time intervals."
            )

    def weights(self, track_deg: Array) -> Array:
        """``[moment, node]``: linear in the air mass' logarithm, and constant beyond the ends."""
        return linear_weights(log_air_mass(track_deg), log_air_mass(self.zenith_deg))


def simulated_nodes(
    runs: Sequence[Run], what: str
) -> tuple[ZenithNodes, list[tuple[float, float]]]:
    """A node per simulated pointing, and several for a range. With each, its events' zenith angles."""
    stretches: list[list[float]] = []
    for low, high in sorted(run.zenith_deg for run in runs if run.zenith_deg):
        if stretches and low <= stretches[-1][1] + ZENITH_PLAY_DEG:
            stretches[-1][1] = max(stretches[-1][1], high)
        else:
            stretches.append([low, high])
    slices = []
    for stretch in stretches:
        least, most = log_air_mass(np.array(stretch))
        steps = np.linspace(least, most, max(int(np.ceil((most - least) / _POOLED)), 1) + 1)
        slices += list(pairwise(np.degrees(np.arccos(np.exp(-steps)))))
    borders = [(below[1] + above[0]) / 2 for below, above in pairwise(slices)]
    nodes = ZenithNodes(np.mean(slices, axis=1), (stretches[0][0], stretches[-1][1]), what)
    return nodes, list(pairwise([-np.inf, *borders, np.inf]))


def observed_nodes(tracks_deg: Sequence[Array], what: str) -> tuple[ZenithNodes, list[list[int]]]:
    """A node per group of runs with a like air mass. With each, the places of its runs."""
    means = np.array([track.mean() for track in tracks_deg])
    air_mass = log_air_mass(means)
    groups: list[list[int]] = []
    for index in np.argsort(means).tolist():
        if groups and air_mass[index] - air_mass[groups[-1][0]] <= _POOLED:
            groups[-1].append(index)
        else:
            groups.append([index])
    pointings = np.concatenate(tracks_deg)
    span = float(pointings.min()), float(pointings.max())
    return ZenithNodes(np.array([means[group].mean() for group in groups]), span, what), groups


def along_track(rates: Sequence[Array], weights: Array) -> Array:
    """``[moment, ...]``: the rates of the nodes, interpolated in their logarithm.

    Where one of the nodes has no rate at all, the interpolation is linear.
    """
    values = np.array(rates)
    is_known = (values > 0).all(axis=0)
    logarithms = np.log(np.where(is_known, values, 1))
    geometric = np.exp(np.tensordot(weights, logarithms, 1))
    return np.where(is_known, geometric, np.tensordot(weights, values, 1))
