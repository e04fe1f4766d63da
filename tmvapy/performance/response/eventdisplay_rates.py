"""Eventdisplay's rates against energy and zenith angle, before any cut on a classifier."""

import math
from pathlib import Path

import numpy as np
from scipy.interpolate import LinearNDInterpolator, NearestNDInterpolator

from tmvapy.core.errors import ConfigError, InputError
from tmvapy.io.formulas.syntax import without_spaces
from tmvapy.io.inputs import magic
from tmvapy.io.root.files import open_root
from tmvapy.io.source import reading
from tmvapy.mva.analysis.bands import ENERGIES, ZENITHS, Grid

_GRAPHS = ("gONRate", "gBGRate")


class RateGraphs:
    """Two TGraph2D in log10(E / TeV), degrees and 1/s: of the Crab's region, and of its background."""

    def __init__(self, path: Path) -> None:
        if not path.exists() or magic(path) != b"root":
            raise InputError(f"{path}: no such ROOT file")
        self._graphs = []
        with reading(str(path)), open_root(path) as file:
            for name in _GRAPHS:
                if name not in file:
                    raise InputError(f"{path}: has no graph {name}")
                x, y, rate = (np.array(file[name].member(f"f{axis}"), float) for axis in "XYZ")
                points = np.stack([x, y], axis=1)
                kinds = LinearNDInterpolator, NearestNDInterpolator
                self._graphs.append([kind(points, rate, rescale=True) for kind in kinds])

    def __call__(self, log_tev: float, zenith_deg: float) -> tuple[float, float]:
        """The rates of gammas and of background. Beyond the graphs, those of the nearest point."""
        on, off = (
            float(next(r for r in (read(log_tev, zenith_deg) for read in graph) if np.isfinite(r)))
            for graph in self._graphs
        )
        return max(on - off, 0), off


def centre(grid: Grid, cell: int, energy: str, zenith: str) -> tuple[float, float]:
    """log10(E / TeV) and the zenith angle in the middle of a cell, or at the one edge of an open one.

    ``energy`` and ``zenith`` are the analysis' formulas for the two.
    """
    energies, zeniths = (*ENERGIES, without_spaces(energy)), (*ZENITHS, without_spaces(zenith))
    edges: dict[str, list[float]] = {}
    for expression, limits in zip(grid.expressions, grid.ranges(cell), strict=True):
        name, finite = without_spaces(expression), [x for x in limits if math.isfinite(x)]
        if name in energies:
            edges["energy"] = [math.log10(x) for x in finite if x > 0]
        elif name in (f"log10({text})" for text in energies):
            edges["energy"] = finite
        elif name in zeniths:
            edges["zenith"] = finite
    if len(grid.axes) != 2 or not (edges.get("energy") and edges.get("zenith")):
        raise ConfigError(
            "Eventdisplay's rates need a model with one axis of energy and one of zenith"
        )
    return float(np.mean(edges["energy"])), float(np.mean(edges["zenith"]))
