"""Figures of the tables of ``tmvapy.diagnose``. Those of one forest take its band and target.

Of a chain's table they show the last stage. For another, pass only its rows.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from tmvapy.core.errors import ConfigError
from tmvapy.figures.style import COLOURS, axes, label, line, logarithmic, sheet, text
from tmvapy.mva.storage.manifest import Manifest

_SHOWN = 20
#: A bin with fewer events gives no useful quantile.
_MIN_EVENTS = 20
RESOLUTIONS = {
    "angular_resolution_deg": "68% containment (deg)",
    "energy_resolution": "energy resolution",
    "energy_bias": "energy bias",
}


def _of(table: Any, band: int | None, target: str | None) -> Any:
    """The rows of one forest, by default the first. Of several stages, it takes the last."""
    if "stage" in table and len(table):
        table = table[table.stage == table.stage.iloc[-1]]
    rows = table[table.band == (table.band.iloc[0] if band is None else band)]
    if "target" in rows and len(rows):
        rows = rows[rows.target == (target or rows.target.iloc[0])]
    if rows.empty:
        raise ConfigError(f"the table has no rows for band {band} and target {target}")
    # In a chain's table, a classifier's rows have an empty target.
    return rows.drop(columns="target") if "target" in rows and not rows.target.iloc[0] else rows


def _name(rows: Any) -> str:
    return rows.target.iloc[0] if "target" in rows else "ζ"


def _with_target(title: str, rows: Any) -> str:
    return f"{title} ({_name(rows)})" if "target" in rows else title


def _bars(rows: Any, column: str, title: str, ax: Axes | None, **options: Any) -> Axes:
    ax = axes(ax)
    ax.barh(range(len(rows)), rows[column], color=COLOURS[0], **options)
    ax.set_yticks(
        range(len(rows)), [text(name.replace("frame_", ""), 32) for name in rows.variable], size=7
    )
    ax.locator_params("x", nbins=4)
    ax.set(xlabel=_with_target(title, rows), ylim=(len(rows) - 0.5, -0.5))
    return ax


def importance_bars(
    table: Any, band: int | None = None, target: str | None = None, ax: Axes | None = None
) -> Axes:
    """The leading variables' importance on held-out events.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> tables = tmvapy.diagnose("model", only="importance")
    >>> ax = figures.importance_bars(tables["importance"])
    """
    rows = _of(table, band, target).head(_SHOWN)
    return _bars(
        rows.assign(percent=100 * rows.importance), "percent", "held-out importance in %", ax
    )


def shap(
    table: Any, band: int | None = None, target: str | None = None, ax: Axes | None = None
) -> Axes:
    """The mean absolute SHAP value of the leading variables.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> tables = tmvapy.diagnose("model", only="shap")
    >>> ax = figures.shap(tables["shap"])
    """
    rows = _of(table, band, target)
    return _bars(rows, "mean_abs_shap", "mean |SHAP value|", ax)


def permutation(
    table: Any, band: int | None = None, target: str | None = None, ax: Axes | None = None
) -> Axes:
    """How much the loss grows when a variable is shuffled.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> tables = tmvapy.diagnose("model", only="permutation")
    >>> ax = figures.permutation(tables["permutation"])
    """
    rows = _of(table, band, target).head(_SHOWN)
    return _bars(rows, "increase", f"increase of {rows.loss.iloc[0]}", ax, xerr=rows.deviation)


def gap(
    table: Any, band: int | None = None, target: str | None = None, ax: Axes | None = None
) -> Axes:
    """Each measure of error on the training and on the held-out events.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> tables = tmvapy.diagnose("model", only="gap")
    >>> ax = figures.gap(tables["gap"])
    """
    rows, ax = _of(table, band, target), axes(ax)
    places = np.arange(len(rows))
    ax.bar(places - 0.2, rows.train, 0.4, color=COLOURS[0], label="train")
    ax.bar(places + 0.2, rows.test, 0.4, color=COLOURS[1], hatch="//", label="test")
    ax.set_xticks(places, [name.replace(" error", "\nerror") for name in rows.measure], size=8)
    ax.set_ylabel(f"error of {_name(rows)}")
    ax.legend(frameon=False)
    return ax


def curves(
    table: Any, band: int | None = None, target: str | None = None, ax: Axes | None = None
) -> Axes:
    """The loss as the forest grows.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> tables = tmvapy.diagnose("model", only="curves")
    >>> ax = figures.curves(tables["curves"])
    """
    rows, ax = _of(table, band, target), axes(ax)
    for index, sample in enumerate(("train", "test")):
        ax.plot(rows.trees, rows[sample], label=sample, **line(index))
    ax.set(xlabel="trees", ylabel=_with_target(rows.loss.iloc[0], rows), ylim=(0, None))
    logarithmic(ax, "x")
    ax.legend(frameon=False)
    return ax


def dependence(
    table: Any,
    variable: str,
    band: int | None = None,
    target: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """The partial dependence of the response on one variable.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> tables = tmvapy.diagnose("model", only="dependence", variables="MRSW")
    >>> ax = figures.dependence(tables["dependence"], "MRSW")
    """
    rows, ax = _of(table[table.variable == variable], band, target), axes(ax)
    ax.plot(rows.value, rows.response, **line(0))
    ax.set(xlabel=label(variable, 60), ylabel=f"mean {_name(rows)}")
    ax.xaxis.label.set_size(10 if len(variable) < 36 else 7)
    return ax


def residuals(
    table: Any, band: int | None = None, target: str | None = None, ax: Axes | None = None
) -> Axes:
    """The residuals' histogram, beside the normal distribution with the same central 68%.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> tables = tmvapy.diagnose("model", only="normality")
    >>> ax = figures.residuals(tables["residuals"])
    """
    rows, ax = _of(table, band, target), axes(ax)
    centre, width = _core(rows)
    edges = centre + width * np.linspace(-5, 5, 41)
    density = np.histogram(rows.residual, edges)[0] / len(rows) / np.diff(edges)
    ax.stairs(density, edges, fill=True, color=COLOURS[0], alpha=0.5, label="held-out events")
    x = np.linspace(-5, 5, 200)
    normal = np.exp(-np.square(x) / 2) / (width * np.sqrt(2 * np.pi))
    ax.plot(centre + width * x, normal, color="k", linewidth=1, label="normal")
    ax.set(xlabel=_residual(rows), ylabel="density")
    ax.legend(frameon=False, fontsize=8)
    return ax


def qq_plot(
    table: Any, band: int | None = None, target: str | None = None, ax: Axes | None = None
) -> Axes:
    """The residuals' quantiles against a normal distribution's. The line has their central 68%.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> tables = tmvapy.diagnose("model", only="normality")
    >>> ax = figures.qq_plot(tables["residuals"])
    """
    rows, ax = _of(table, band, target), axes(ax)
    centre, width = _core(rows)
    ax.plot(rows.normal_quantile, rows.residual, ".", color=COLOURS[0], markersize=3)
    ax.axline((0, centre), slope=width, color="k", linewidth=1)
    ax.set(xlabel="normal quantile (σ)", ylabel=_residual(rows))
    return ax


def _residual(rows: Any) -> str:
    return f"{_name(rows)}: estimate − truth" if "target" in rows else "prediction − truth"


def _core(rows: Any) -> tuple[float, float]:
    low, centre, high = np.interp([-1, 0, 1], rows.normal_quantile, rows.residual)
    return centre, (high - low) / 2 or rows.residual.std() or 1


def resolution(
    table: Any, quantity: str = "angular_resolution_deg", ax: Axes | None = None
) -> Axes:
    """One column of the table ``resolution`` against true energy: a chain's, or before and after.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> tables = tmvapy.diagnose("chain", only="resolution")  # doctest: +SKIP
    >>> ax = figures.resolution(tables["resolution"], "energy_bias")  # doctest: +SKIP
    """
    ax = axes(ax)
    shown = table[table.events >= min(_MIN_EVENTS, table.events.max())]
    for index, (stage, rows) in enumerate(shown.groupby("stage", sort=False)):
        ax.plot(
            np.sqrt(rows.low_tev * rows.high_tev), rows[quantity], label=stage, **line(1 - index)
        )
    ax.axhline(0, color="0.7", linewidth=0.8)
    ax.set(xlabel=label("true_energy_tev"), ylabel=RESOLUTIONS[quantity])
    logarithmic(ax, "x")
    if shown.stage.nunique() > 1:
        ax.legend(frameon=False)
    return ax


def resolution_sheet(table: Any) -> Figure:
    figure, panels = sheet(len(RESOLUTIONS))
    for quantity, ax in zip(RESOLUTIONS, panels, strict=True):
        resolution(table, quantity, ax)
    return figure


def sheets(tables: dict[str, Any], manifest: Manifest, stage: str) -> Iterator[tuple[str, Figure]]:
    """From the tables of one stage, a sheet per forest, with the stem of its file."""
    for band in manifest.bands:
        own = {
            kind: rows
            for kind, table in tables.items()
            if len(
                rows := table[(table.band == band.index) & (table.get("target", "") == band.target)]
            )
        }
        kinds = [("importance", importance_bars), ("shap", shap), ("permutation", permutation)]
        kinds += [("curves", curves), ("gap", gap)]
        kinds += [("residuals", residuals), ("residuals", qq_plot)]
        drawings = [partial(draw, own[kind]) for kind, draw in kinds if kind in own]
        if "dependence" in own:
            names = own["dependence"].variable.unique()
            drawings += [partial(dependence, own["dependence"], name) for name in names]
        if drawings:
            figure, panels = sheet(len(drawings))
            for draw, ax in zip(drawings, panels, strict=True):
                draw(ax=ax)
            figure.suptitle(text(": ".join(filter(None, (stage, manifest.label(band)))), 150))
            yield ".".join(filter(None, (stage, band.stem))), figure
