"""Oak: a telescope's charge against energy, impact and depth of maximum, read in both directions."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.showers.lookup import MIN_ENTRIES, Binning, within_zenith_reach, zenith_binning

#: The finest bins in ln(E / TeV), impact distance in m, and depth of maximum in g/cm².
_STEPS = (0.35, 20.0, 40.0)
#: Near the threshold only upward fluctuations are seen, so the mean charge hardly rises. The table
#: is made to rise at least this steeply in ln q against ln E, or it could not be inverted.
MIN_SLOPE = 0.6


@dataclass(frozen=True)
class Oak:
    """The table of one telescope type."""

    ln_energy: Binning
    impact: Binning
    depth: Binning
    cos_zenith: Binning
    #: The mean of ln(q / p.e.), ``[impact, depth, zenith, energy]``.
    ln_charge: Array

    @classmethod
    def fill(
        cls, charge_pe: Array, energy_tev: Array, impact_m: Array, depth: Array, cos_zenith: Array
    ) -> "Oak":
        from scipy.ndimage import distance_transform_edt

        zenith, ln_energy = zenith_binning(cos_zenith), np.log(energy_tev)
        count, values = len(charge_pe), (ln_energy, impact_m, depth)
        # As many bins on each axis as leave some tens of images in a cell, and fewer in depth.
        bins = np.cbrt(count / len(zenith.centres) / 40) * np.array([1.4, 1.4, 0.5])
        energy, impact, maximum = (
            Binning.fit(v, step, count / max(n, 2) / 1.5)
            for v, step, n in zip(values, _STEPS, bins, strict=True)
        )
        axes = ((impact, impact_m), (maximum, depth), (zenith, cos_zenith), (energy, ln_energy))
        shape = tuple(len(binning.centres) for binning, _ in axes)
        cell = np.ravel_multi_index([binning.bins(v) for binning, v in axes], shape)
        entries = np.bincount(cell, minlength=np.prod(shape)).reshape(shape)
        # ln(q / E) changes slowly, so a thin cell can borrow it, and best from another energy.
        sums = np.bincount(cell, np.log(charge_pe) - ln_energy, entries.size).reshape(shape)
        is_thin = entries < min(MIN_ENTRIES, int(entries.max()))
        _, nearest = distance_transform_edt(is_thin, sampling=(4, 2, 6, 1), return_indices=True)
        table = (sums / np.maximum(entries, 1))[tuple(nearest)] + energy.centres
        flattened = (table - MIN_SLOPE * energy.centres)[..., ::-1]
        rising = np.minimum.accumulate(flattened, axis=-1)[..., ::-1] + MIN_SLOPE * energy.centres
        return cls(energy, impact, maximum, zenith, rising)

    def _curves(self, impact_m: Array, depth: Array, cos_zenith: Array) -> tuple[Array, Array]:
        """ln E at the nodes, and ``[image, node]`` ln q. Beyond the table, q is proportional to E."""
        sides = []
        for binning, values, reach in (
            (self.impact, impact_m, 1),
            (self.depth, depth, 0),
            (self.cos_zenith, cos_zenith, 1),
        ):
            lower, upper, weight = binning.between(values)
            weight = weight.clip(-reach, 1 + reach)
            sides.append(((lower, 1 - weight), (upper, weight)))
        curves = sum(
            (a * b * c)[:, None] * self.ln_charge[i, j, k]
            for (i, a), (j, b), (k, c) in product(*sides)
        )
        known = self.impact.covers(impact_m) & within_zenith_reach(self.cos_zenith, cos_zenith)
        curves = np.maximum.accumulate(np.where(known[:, None], curves, np.nan), axis=1)
        nodes = self.ln_energy.centres
        return np.hstack([nodes[0] - 1, nodes, nodes[-1] + 1]), np.hstack(
            [curves[:, :1] - 1, curves, curves[:, -1:] + 1]
        )

    def energy(self, charge_pe: Array, impact_m: Array, depth: Array, cos_zenith: Array) -> Array:
        """The energy in TeV that each image suggests."""
        nodes, curves = self._curves(impact_m, depth, cos_zenith)
        return np.exp(_interpolate(np.log(charge_pe), curves, np.broadcast_to(nodes, curves.shape)))

    def charge(self, energy_tev: Array, impact_m: Array, depth: Array, cos_zenith: Array) -> Array:
        """The charge in p.e. that each image is expected to have."""
        nodes, curves = self._curves(impact_m, depth, cos_zenith)
        return np.exp(
            _interpolate(np.log(energy_tev), np.broadcast_to(nodes, curves.shape), curves)
        )


def _interpolate(x: Array, xs: Array, ys: Array) -> Array:
    """Linearly along each row, and beyond its ends."""
    rows, left = np.arange(len(x)), (xs[:, 1:-1] <= x[:, None]).sum(axis=1)
    x0, x1, y0, y1 = xs[rows, left], xs[rows, left + 1], ys[rows, left], ys[rows, left + 1]
    return y0 + (x - x0) * (y1 - y0) / (x1 - x0)


def fit_bias(energy_tev: Array, true_energy_tev: Array) -> tuple[float, float]:
    """a and b of ln E = a + b ln E_true, through the medians above the threshold's lowest fifth."""
    good = np.isfinite(energy_tev)
    found, true = np.log(energy_tev[good]), np.log(true_energy_tev[good])
    parts = np.array_split(np.argsort(true), 10)[2:]
    if len(true) < 100 or np.ptp(true) < 1:
        return 0.0, 1.0
    slope, offset = np.polyfit(
        [np.median(true[p]) for p in parts], [np.median(found[p] - true[p]) for p in parts], 1
    )
    return float(offset), float(1 + slope)


def correct_bias(energy_tev: Array, bias: tuple[float, float]) -> Array:
    return np.exp((np.log(energy_tev) - bias[0]) / bias[1])
