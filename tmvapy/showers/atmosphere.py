"""The depth of air above each altitude."""

import hashlib
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from tmvapy.core.arguments import convert_fields, in_unit
from tmvapy.core.arrays import Array
from tmvapy.core.lineage import US_STANDARD

# Linsley's fit to the US standard atmosphere, as in CORSIKA: depth = a + b exp(-h / c).
# Each row has the layer's floor in m, a and b in g/cm², and c in m.
_LINSLEY = np.array(
    [
        [0, -186.555305, 1222.6562, 9941.8638],
        [4_000, -94.919, 1144.9069, 8781.5355],
        [10_000, 0.61289, 1305.5948, 6361.4304],
        [40_000, 0.0, 540.1778, 7721.7016],
    ]
)


@dataclass(frozen=True, eq=False)
class Atmosphere:
    """A table of vertical depth against altitude above sea level, interpolated in its logarithm."""

    altitude_m: Array
    depth_g_cm2: Array

    def __post_init__(self) -> None:
        convert_fields(self, "altitude_m")
        falls = (np.diff(self.altitude_m) > 0).all() and (np.diff(self.depth_g_cm2) < 0).all()
        if len(self.altitude_m) < 2 or not falls or self.depth_g_cm2[-1] <= 0:
            raise ValueError(
                "the depth must be positive, and fall from row to row as altitude rises"
            )

    def fingerprint(self) -> str:
        """A name that follows from the table's numbers, at single precision."""
        own, standard = (
            np.array([air.altitude_m, air.depth_g_cm2], "<f4").tobytes()
            for air in (self, us_standard())
        )
        return US_STANDARD if own == standard else f"profile {hashlib.sha256(own).hexdigest()[:12]}"

    def depth(self, altitude_m: ArrayLike) -> Array:
        """The vertical depth in g/cm². Beyond the table it keeps the last value."""
        altitude_m = in_unit("altitude_m", altitude_m)
        return np.exp(np.interp(np.asarray(altitude_m), self.altitude_m, np.log(self.depth_g_cm2)))

    def altitude(self, depth_g_cm2: ArrayLike) -> Array:
        return np.interp(-np.log(depth_g_cm2), -np.log(self.depth_g_cm2), self.altitude_m)

    def density(self, altitude_m: ArrayLike) -> Array:
        """The air's density in g/cm³."""
        altitude_m = in_unit("altitude_m", altitude_m)
        slope = -np.gradient(np.log(self.depth_g_cm2), 100 * self.altitude_m)
        return np.interp(np.asarray(altitude_m), self.altitude_m, slope) * self.depth(altitude_m)


def us_standard() -> Atmosphere:
    altitude = np.arange(0, 100_001, 250.0)
    _, a, b, c = _LINSLEY[np.searchsorted(_LINSLEY[:, 0], altitude, side="right") - 1].T
    return Atmosphere(altitude, a + b * np.exp(-altitude / c))
