"""Eventdisplay's rates against energy and zenith angle, before any cut on a classifier.

Both flavours write the graphs gONRate, of the Crab's region, and gBGRate, of its background, against
log10(E / TeV). VERITAS' have the zenith angle in degrees, and a rate in 1/s for each training bin.
CTA's have the secant of the zenith angle, and a density in 1/s/TeV.
"""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, InputError
from tmvapy.io.formulas.syntax import without_spaces
from tmvapy.io.inputs import magic
from tmvapy.io.root.files import open_root
from tmvapy.io.source import reading
from tmvapy.mva.analysis.bands import ENERGIES, ZENITHS, Grid
from tmvapy.mva.analysis.schema import Axis
from tmvapy.mva.kinds.trained import TrainedModel

type Limits = tuple[float, float]

#: A zenith axis that lies from 1 to this holds secants. It is that of 78°.
_MAX_SECANT = 4.9
#: No graph in log10(E / TeV) reaches this far from 0.
_MAX_LOG_TEV = 5
_INTEGRATION_STEPS = 1000


@dataclass(frozen=True)
class _Graph:
    """One TGraph2D, as a curve against energy at each of its zenith angles."""

    #: In degrees or as secants, rising.
    zeniths: Array
    #: For each, log10(E / TeV) and the rates.
    curves: list[tuple[Array, Array]]

    @classmethod
    def of(cls, graph: Any, name: str) -> "_Graph":
        if not graph.classname.startswith("TGraph2D"):
            raise InputError(f"{name} is a {graph.classname}, and no TGraph2D of energy and zenith")
        points = np.array([graph.member(f"f{axis}") for axis in "XYZ"], float)
        if not points.size:
            raise InputError(f"{name} has no points")
        if not np.isfinite(points).all():
            raise InputError(f"{name} has a point that is NaN or infinite")
        log_tev, zenith, rate = points[:, np.argsort(points[0])]
        if abs(log_tev).max() > _MAX_LOG_TEV:
            raise InputError(
                f"{name} has x from {log_tev[0]:g} to {log_tev[-1]:g}, which is no log10(E / TeV)"
            )
        if zenith.min() < 0 or zenith.max() >= 90:
            raise InputError(
                f"{name} has y from {zenith.min():g} to {zenith.max():g}, which is no zenith angle"
            )
        zeniths = np.unique(zenith)
        curves = [(log_tev[zenith == own], rate[zenith == own]) for own in zeniths]
        if len(zeniths) == len(zenith) > 1:
            raise InputError(f"{name} has only one energy at each of its zenith angles")
        return cls(zeniths, curves)

    def __call__(self, log_tev: Array, zenith: float) -> Array:
        """Linear between the points. Beyond the outermost ones it is constant, as in Eventdisplay."""
        weights = [np.interp(zenith, self.zeniths, one) for one in np.eye(len(self.zeniths))]
        rates = np.array([np.interp(log_tev, *curve) for curve in self.curves])
        return np.asarray(np.maximum(np.array(weights) @ rates, 0))


class RateGraphs:
    """The graphs in a rate file of either flavour."""

    def __init__(self, path: Path) -> None:
        if not path.exists():
            raise InputError(f"{path}: no such file")
        if magic(path) != b"root":
            raise InputError(f"{path}: is not a ROOT file")
        with reading(str(path)), open_root(path) as file:
            for name in ("gONRate", "gBGRate"):
                if name not in file:
                    raise InputError(f"{path}: has no graph {name}")
            self._on = _Graph.of(file["gONRate"], f"{path}: gONRate")
            self._off = _Graph.of(file["gBGRate"], f"{path}: gBGRate")
            title = str(file["gONRate"].member("fTitle"))
        self._has_secants = self._on.zeniths[0] >= 1 and self._on.zeniths[-1] < _MAX_SECANT
        self._is_per_tev = "/TeV" in title if "1/s" in title else self._has_secants
        energies = np.concatenate([log_tev for log_tev, _ in self._on.curves])
        #: The least and the greatest log10(E / TeV) with a rate.
        self.reach: Limits = energies.min(), energies.max()

    def cover(self, log_tev: Limits) -> bool:
        """Whether the graphs reach into a range of energy."""
        return log_tev[0] <= self.reach[1] and log_tev[1] >= self.reach[0]

    def _mean_zenith(self, zeniths_deg: Array | Limits) -> float:
        """Where the mean air mass lies on the graphs' axis. No angle counts as above their highest."""
        secants = 1 / np.cos(np.radians(np.clip(zeniths_deg, 0, 90)))
        highest = self._on.zeniths[-1]
        if self._has_secants:
            return float(np.minimum(secants, highest).mean())
        air_mass = np.minimum(secants, 1 / math.cos(math.radians(highest))).mean()
        return math.degrees(math.acos(1 / air_mass))

    def __call__(
        self, log_tev: Limits, zeniths_deg: Array | Limits, tilt: float
    ) -> tuple[float, float]:
        """The rates of gammas and of background in a range of energy, in 1/s.

        ``zeniths_deg`` are the two edges of a bin, as in Eventdisplay, or the angles of its events.
        The gammas' spectrum is the Crab's times (E / TeV) to the power of ``tilt``.
        """
        zenith = self._mean_zenith(zeniths_deg)
        if self._is_per_tev:
            low, high = np.clip(log_tev, *self.reach)
            edges = np.linspace(low, high, _INTEGRATION_STEPS + 1)
            places, widths = (edges[1:] + edges[:-1]) / 2, np.diff(10**edges)
        else:  # the centre, or the one edge of an open range
            places, widths = np.mean([[x] for x in log_tev if math.isfinite(x)], axis=0), np.ones(1)
        on, off = self._on(places, zenith), self._off(places, zenith)
        gammas = (on - off) * 10 ** (tilt * places)
        return max(float(gammas @ widths), 0), float(off @ widths)


def limits_of_cells(
    model: TrainedModel, energy: str, zenith: str
) -> list[tuple[Limits, Limits | None]]:
    """Per band or cell, its range in log10(E / TeV), and that of zenith angle if it has two edges.

    A band has the range that it is trained on. ``energy`` and ``zenith`` are the analysis' formulas.
    """
    grid = model.grid
    if cut_axes := model.analysis.cut_axes:
        grid = Grid.of([Axis(expression=axis.expression, edges=axis.edges) for axis in cut_axes])
    elif model.cut_grid and model.cut_grid.shape != grid.shape:
        grid = model.cut_grid
    energies, zeniths = (*ENERGIES, without_spaces(energy)), (*ZENITHS, without_spaces(zenith))
    logarithms = [f"log10({text})" for text in energies]
    names = [without_spaces(expression) for expression in grid.expressions]
    if others := [name for name in names if name not in (*energies, *logarithms, *zeniths)]:
        raise ConfigError(
            f"{model.path}: has an axis of {others[0]}, and Eventdisplay's rates are given only "
            "by energy and zenith angle"
        )

    def limits(cell: int) -> tuple[Limits, Limits | None]:
        log_tev, zenith_deg = (-math.inf, math.inf), None
        for name, (low, high) in zip(names, grid.ranges(cell), strict=True):
            if name in energies:
                log_tev = math.log10(low) if low > 0 else -math.inf, math.log10(high)
            elif name in logarithms:
                log_tev = low, high
            elif math.isfinite(high - low):
                zenith_deg = low, high
        if not any(map(math.isfinite, log_tev)):
            raise ConfigError(
                f"{model.path}: has no bands of energy, and Eventdisplay's rates are given by energy"
            )
        return log_tev, zenith_deg

    return [limits(cell) for cell in range(len(grid))]
