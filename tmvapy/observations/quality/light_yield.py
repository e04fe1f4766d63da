"""The light that a run collects, from the rate of its showers above a size.

With a share L of the light, a shower looks like one of L times its energy. Cosmic rays follow a power
law, so their rate above any size falls as a power of L. H.E.S.S. judges the air so by its trigger rate
(Hahn et al. 2014), and LST-1 by the rate at a size well above its threshold (arXiv:2306.12960).
The power here is that of the cosmic rays, and not that of the measured sizes as at LST-1: the
cleaning takes more from a dim image than from a bright one, so that one would overstate a loss.
"""

from dataclasses import dataclass

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.response.thrown import INDEX

#: The index of the protons' integral spectrum.
LIGHT_POWER = -INDEX - 1
#: Above a fixed size, the rate falls as this power of the zenith angle's cosine, with this error.
#: LST-1's fit to its runs gives 0.6 to 0.8, and Geant4's protons in a stereo array 0.9 to 1.2.
ZENITH_POWER, ZENITH_POWER_ERROR = 1.0, 0.4
#: The showers that count are this share of a usual run's. They lie well above the trigger's threshold.
BRIGHT_SHARE = 0.2
#: If a usual run has fewer of them, there is no light yield.
_MIN_SHOWERS = 30
_EDGES_PE = np.geomspace(1, 1e7, 701)


@dataclass(frozen=True)
class SizeSpectrum:
    """How many showers of a run reach each size."""

    above: Array

    @classmethod
    def of(cls, size_pe: Array) -> "SizeSpectrum":
        ordered = np.sort(size_pe[size_pe > 0])
        return cls(len(ordered) - np.searchsorted(ordered, _EDGES_PE))


def bright_showers(spectra: list[SizeSpectrum]) -> Array:
    """Each run's number of showers above one size that suits them all. NaN for a run without sizes."""
    counts = np.full(len(spectra), np.nan)
    has_sizes = np.array([own.above[0] > 0 for own in spectra])
    if has_sizes.any():
        above = np.array([own.above for own in spectra])[has_sizes]
        edge = np.argmax(np.median(above / above[:, :1], axis=0) <= BRIGHT_SHARE)
        if np.median(above[:, edge]) >= _MIN_SHOWERS:
            counts[has_sizes] = above[:, edge]
    return counts
