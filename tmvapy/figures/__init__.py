"""Every figure of tmvapy. Each function draws into ``ax``, or new axes, and returns the axes."""

from tmvapy.figures.bands import band_grid, correlations, importance, inputs, q_factor, roc, zeta
from tmvapy.figures.diagnostics import (
    curves,
    dependence,
    gap,
    importance_bars,
    permutation,
    qq_plot,
    residuals,
    resolution,
    shap,
)
from tmvapy.figures.identification import confusion, profiles, reliability
from tmvapy.figures.science import (
    background_rate,
    effective_area,
    efficiency,
    energy_dispersion,
    point_spread,
    rejection,
    sensitivity,
)

__all__ = [
    "background_rate",
    "band_grid",
    "confusion",
    "correlations",
    "curves",
    "dependence",
    "effective_area",
    "efficiency",
    "energy_dispersion",
    "gap",
    "importance",
    "importance_bars",
    "inputs",
    "permutation",
    "point_spread",
    "profiles",
    "q_factor",
    "qq_plot",
    "rejection",
    "reliability",
    "residuals",
    "resolution",
    "roc",
    "sensitivity",
    "shap",
    "zeta",
]
