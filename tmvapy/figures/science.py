"""Figures of efficiencies and of the instrument's response. Each lays named results over one another."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from tmvapy.figures.style import axes, label, line, logarithmic, text

#: A result of ``tmvapy.irf``, or a dictionary of them by name.
type Responses = Any

#: A point that rests on fewer simulated events is hollow if they are background, and else left out.
_FEW_EVENTS = 10


def efficiency(
    tables: Mapping[str, Any], quantity: str, role: str = "signal", ax: Axes | None = None
) -> Axes:
    """The share of one class that passes, against a quantity, with 68% intervals.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> binned = tmvapy.overlay("model").efficiencies
    >>> ax = figures.efficiency(binned["energy_tev"]["signal"], "energy_tev")
    """
    ax, is_wide = axes(ax), False
    for index, (name, table) in enumerate(tables.items()):
        rows = table[table.events > 0]
        is_wide = table.low.min() > 0 and table.high.max() > 20 * table.low.min()
        share = 0.5 + 0.15 * (index - (len(tables) - 1) / 2)  # side by side within the bin
        x = (
            rows.low ** (1 - share) * rows.high**share
            if is_wide
            else rows.low + share * (rows.high - rows.low)
        )
        errors = np.maximum([rows.efficiency - rows.lower, rows.upper - rows.efficiency], 0)
        ax.errorbar(x, rows.efficiency, errors, linestyle="", label=text(name), **line(index))
    title = "gamma efficiency" if role == "signal" else "background efficiency"
    ax.set(xlabel=label(quantity), ylabel=title, ylim=(0, 1.02 if role == "signal" else None))
    if is_wide:
        logarithmic(ax, "x")
    if len(tables) > 1:
        ax.legend(frameon=False, fontsize=8)
    return ax


def rejection(curves: Mapping[str, Any], ax: Axes | None = None) -> Axes:
    """Each table's ``background_efficiency`` against its ``gamma_efficiency``.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> ax = figures.rejection(tmvapy.overlay("model").curves)
    """
    ax = axes(ax)
    for index, (name, table) in enumerate(curves.items()):
        left = np.ma.masked_equal(table["background_efficiency"], 0)
        ax.plot(table["gamma_efficiency"], left, label=text(name), markevery=0.15, **line(index))
    ax.set(xlabel="gamma efficiency", ylabel="background efficiency", xlim=(0, 1))
    logarithmic(ax, "y")
    ax.legend(frameon=False, fontsize=8)
    return ax


def _steps(
    responses: Responses,
    table: str,
    column: str,
    title: str,
    ax: Axes | None,
    is_log: bool = True,
) -> Axes:
    ax = axes(ax)
    responses = responses if isinstance(responses, Mapping) else {"": responses}
    for index, (name, response) in enumerate(responses.items()):
        rows = getattr(response, table)
        rows = rows[np.isfinite(rows[column]) & (rows[column] > 0)]
        if "events" in rows:
            rows = rows[rows.events >= min(_FEW_EVENTS, rows.events.max())]
        x = np.sqrt(rows.low_tev * rows.high_tev)
        ax.errorbar(
            x,
            rows[column],
            xerr=[x - rows.low_tev, rows.high_tev - x],
            linestyle="",
            label=text(name),
            **line(index),
        )
        if table == "sensitivity" and column != "background_hz_sr":
            few = rows[column.replace("flux", "background_events")] < _FEW_EVENTS
            ax.plot(
                x[few],
                rows[column][few],
                linestyle="",
                markerfacecolor="w",
                zorder=3,
                **line(index),
            )
    ax.set(
        xlabel=label("true_energy_tev" if table == "by_true_energy" else "energy_tev"), ylabel=title
    )
    if not ax.has_data() or not np.isfinite(ax.dataLim.get_points()).all():
        ax.text(0.5, 0.5, "not covered by the simulation", ha="center", transform=ax.transAxes)
        ax.set(xticks=[], yticks=[])
        return ax
    logarithmic(ax, "x")
    if is_log:
        ax.set_yscale("log")
    if len(responses) > 1:
        ax.legend(frameon=False, fontsize=8)
    return ax


def sensitivity(responses: Responses, optimised: bool = False, ax: Axes | None = None) -> Axes:
    """The least detectable flux of results of ``tmvapy.irf``. Hollow points rest on few events.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> ax = figures.sensitivity(tmvapy.irf("model"))  # doctest: +SKIP
    """
    column = "optimised_flux" if optimised else "flux"
    return _steps(responses, "sensitivity", column, "E² dN/dE (erg cm⁻² s⁻¹)", ax)


def effective_area(responses: Responses, ax: Axes | None = None) -> Axes:
    """The effective area against true energy, after all cuts, that on the direction included.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> ax = figures.effective_area(tmvapy.irf("model"))  # doctest: +SKIP
    """
    return _steps(responses, "by_true_energy", "effective_area_m2", "effective area (m²)", ax)


def point_spread(responses: Responses, ax: Axes | None = None) -> Axes:
    """The radius that holds 68% of the gammas that pass.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> ax = figures.point_spread(tmvapy.irf("model"))  # doctest: +SKIP
    """
    return _steps(
        responses, "by_true_energy", "angular_resolution_deg", "68% containment (deg)", ax, False
    )


def background_rate(responses: Responses, ax: Axes | None = None) -> Axes:
    """The rate of the background that passes, per energy bin and solid angle.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> ax = figures.background_rate(tmvapy.irf("model"))  # doctest: +SKIP
    """
    return _steps(responses, "sensitivity", "background_hz_sr", "background per bin (s⁻¹ sr⁻¹)", ax)


def energy_dispersion(response: Any, ax: Axes | None = None) -> Axes:
    """The density of reconstructed over true energy, after all cuts.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> ax = figures.energy_dispersion(tmvapy.irf("model"))  # doctest: +SKIP
    """
    ax, table = axes(ax), response.by_true_energy
    edges, (ratios, density) = (
        np.append(table.low_tev, table.high_tev.iloc[-1]),
        response.dispersion,
    )
    mesh = ax.pcolormesh(
        edges,
        ratios,
        np.ma.masked_where(~(density.T > 0), density.T),
        cmap="cividis",
        rasterized=True,
        vmax=np.quantile(density[density > 0], 0.95) if (density > 0).any() else 1,
    )
    ax.figure.colorbar(mesh, ax=ax, label="density")
    ax.set(xlabel=label("true_energy_tev"), ylabel="reconstructed / true energy")
    for which in "xy":
        logarithmic(ax, which)
    return ax
