"""Figures of a trained model, from its manifest alone."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from tmvapy.core.errors import ConfigError, ModelError, nearest
from tmvapy.core.files import PathLike
from tmvapy.figures.style import CLASSES, COLOURS, axes, label, line, logarithmic, matrix, text
from tmvapy.models import open_model
from tmvapy.mva.analysis.bands import GridAxis
from tmvapy.mva.analysis.schema import DEFAULT_CUT
from tmvapy.mva.kinds.trained import require_trained
from tmvapy.mva.storage.forest_records import Explanation, ForestRecord, Performance
from tmvapy.mva.storage.manifest import Manifest

type ModelLike = Manifest | PathLike

_MAX_LINES, _MAX_BARS = 7, 20


def _manifest(model: ModelLike) -> Manifest:
    return model if isinstance(model, Manifest) else require_trained(open_model(model)).manifest


def _band(model: ModelLike, index: int) -> ForestRecord:
    for band in _manifest(model).bands:
        if band.index == index and band.result:
            return band
    raise ModelError(f"band {index} is not trained")


def _performance(model: ModelLike, index: int) -> Performance:
    performance = _band(model, index).performance
    if performance is None:
        raise ModelError("this figure is for a classifier, and the model is a regression")
    return performance


def _insight(model: ModelLike, index: int) -> Explanation:
    result = _band(model, index).result
    assert result
    return result.insight


def zeta(model: ModelLike, band: int = 0, ax: Axes | None = None) -> Axes:
    """The response to both classes: filled for the held-out events, and lines for the training's.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> ax = figures.zeta("model", band=2)
    """
    found, ax = _performance(model, band), axes(ax)
    edges = np.array(found.zeta_edges)
    for role, colour in CLASSES.items():
        tested, trained = (
            getattr(s, f"{role}_zeta") / np.diff(edges) for s in (found.test, found.train)
        )
        ax.stairs(tested, edges, fill=True, color=colour, alpha=0.4, label=f"{role}, test")
        ax.stairs(trained, edges, color=colour, linewidth=1.3, label=f"{role}, train")
    ax.axvline(found.cuts[DEFAULT_CUT].threshold, ymax=0.8, color="k", linestyle=":", label="cut")
    ax.set(xlabel="ζ", ylabel="density", ylim=(0, 1.35 * ax.get_ylim()[1]))
    ax.legend(
        loc="upper center", ncols=3, fontsize=7, frameon=False, columnspacing=1, handlelength=1.2
    )
    return ax


def roc(model: ModelLike, band: int = 0, ax: Axes | None = None, name: str | None = None) -> Axes:
    """Background against gamma efficiency on the held-out events, with a dot at the cut.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> ax = figures.roc("model", band=2)
    """
    found, ax = _performance(model, band), axes(ax)
    cut, curve = found.cuts[DEFAULT_CUT], found.curve
    colour = COLOURS[len(ax.get_legend_handles_labels()[0]) % len(COLOURS)]
    left = np.ma.masked_equal([*curve.background_efficiency, cut.background_efficiency], 0)
    title = f"AUC {found.test.auc:.4f}"
    if name:
        title = f"{text(name)}: {title}"
    ax.plot(curve.gamma_efficiency, left[:-1], color=colour, label=title)
    ax.plot([cut.gamma_efficiency], left[-1:], "o", color=colour)
    ax.set(xlabel="gamma efficiency", ylabel="background efficiency", xlim=(0, 1))
    if left.count():
        logarithmic(ax, "y")
    ax.legend(loc="upper left", fontsize=8, frameon=False)
    return ax


def q_factor(model: ModelLike, band: int = 0, ax: Axes | None = None) -> Axes:
    """Q against the cut on zeta. It is dotted where under ten effective background events are left.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> ax = figures.q_factor("model", band=2)
    """
    found, ax = _performance(model, band), axes(ax)
    left = np.ma.masked_equal(found.curve.background_efficiency, 0)
    q = np.array(found.curve.gamma_efficiency) / np.ma.sqrt(left)
    is_thin = left.filled(0) * _band(model, band).effective_events("background") < 10
    ax.plot(found.curve.threshold, q, ":", color=COLOURS[0])
    ax.plot(found.curve.threshold, np.ma.masked_where(is_thin, q), color=COLOURS[0])
    ax.axvline(found.cuts[DEFAULT_CUT].threshold, color="k", linestyle=":")
    ax.set(xlabel="cut on ζ", ylabel="Q", ylim=(0, None))
    return ax


def inputs(model: ModelLike, variable: str, band: int = 0, ax: Axes | None = None) -> Axes:
    """One of a band's eight leading variables, in its training events.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> ax = figures.inputs("model", "MRSW", band=2)
    """
    known, ax = _insight(model, band).inputs, axes(ax)
    if variable not in known:
        raise ConfigError(
            f"band {band} has no distribution of '{variable}'. {nearest(variable, known)}"
        )
    for role, fractions in known[variable].fractions.items():
        style = {"fill": True, "alpha": 0.4} if role == "signal" else {"linewidth": 1.5}
        ax.stairs(fractions, known[variable].edges, color=CLASSES[role], label=role, **style)
    ax.set(xlabel=label(variable, 28), ylabel="share per bin")
    return ax


def correlations(model: ModelLike, band: int = 0, ax: Axes | None = None) -> Axes:
    """The leading variables' correlations in percent: signal below the diagonal, background above.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> ax = figures.correlations("model", band=2)
    """
    found, ax = _insight(model, band), axes(ax)
    signal = np.array(found.correlations["signal"])
    background = np.array(found.correlations.get("background", signal))
    values = np.tril(signal, -1) + np.triu(background, 1) + np.diag(np.full(len(signal), np.nan))
    cells = [["" if np.isnan(r) else str(round(100 * r)) for r in row] for row in values]
    names = [text(name, 14) for name in found.inputs]
    matrix(ax, values, cells, names, names, cmap="PuOr", vmin=-1, vmax=1)
    ax.tick_params(labelsize=7)
    ax.tick_params("x", rotation=90)
    sides = ": signal below, background above" if len(found.correlations) > 1 else ""
    ax.set_title(f"correlation (%){sides}", size=8)
    return ax


def _span(axis: GridAxis, low: float, high: float) -> str:
    if name := axis.names.get((low, high)):
        return name
    return f"{low:.3g}{' to ' if low < 0 else '–'}{high:.3g}".replace("-", "−")


def grid_labels(manifest: Manifest) -> tuple[list[str], list[str]]:
    """The row and column labels of a table of the bands. Its columns are the last axis."""
    grid = manifest.grid
    if not grid.axes:
        return [""], ["all"]
    names = [
        [_span(axis, *limits) for axis, limits in zip(grid.axes, grid.ranges(b), strict=True)]
        for b in range(len(grid))
    ]
    width = grid.shape[-1]
    return [", ".join(n[:-1]) for n in names[::width]], [n[-1] for n in names[:width]]


def band_grid(model: ModelLike, ax: Axes | None = None) -> Axes:
    """Q at each band's cut, on the held-out events.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> ax = figures.band_grid("model")
    """
    manifest, ax = _manifest(model), axes(ax)
    rows, columns = grid_labels(manifest)
    found = [band.performance and band.performance.cuts[DEFAULT_CUT].q for band in manifest.bands]
    words = [
        f"{q:.2f}" if q else "no bkg." if band.performance else band.status
        for band, q in zip(manifest.bands, found, strict=True)
    ]
    values, cells = (np.reshape(a, (len(rows), -1)) for a in (np.array(found, float), words))
    mesh = matrix(ax, values, cells, rows, columns, cmap="cividis")
    ax.figure.colorbar(mesh, ax=ax, label="Q")
    names = [label(expression) for expression in manifest.grid.expressions]
    ax.set(xlabel="".join(names[-1:]), ylabel=", ".join(names[:-1]))
    ax.tick_params(labelsize=8)
    if sum(map(len, columns)) > 11 * ax.bbox.width / ax.figure.dpi:
        ax.tick_params("x", rotation=90)
    return ax


def _shares(manifest: Manifest, thesis: bool, target: str | None) -> Any:
    """``[band, variable]``: the importance, masked in the bands that have none."""
    targets = list(manifest.analysis.targets) or [""]
    if target and target not in targets:
        raise ConfigError(f"the model has no target '{target}'. {nearest(target, targets)}")
    shares = np.ma.masked_all((len(manifest.grid), len(manifest.analysis.variables)))
    for band in manifest.bands:
        if band.learner and band.target == (target or targets[0]):
            found = (
                band.learner.importance if thesis else band.importance and band.importance.shares
            )
            if found and any(found.values()):
                shares[band.index] = list(found.values())
    return shares


def importance(
    model: ModelLike,
    axis: int = 0,
    ax: Axes | None = None,
    band: int | None = None,
    *,
    thesis: bool = False,
    target: str | None = None,
) -> Axes:
    """The leading variables' importance along one axis, or as bars for a model without axes.

    It is the mean over the other axes, or with ``band`` that along the line through this band.
    It is measured on held-out events, unless ``thesis`` asks for the thesis' definition. A model
    from before that measurement has only the thesis', and the figure then says so. ``target`` is
    by default a regression's first.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> ax = figures.importance("model", axis=1)
    """
    manifest, ax = _manifest(model), axes(ax)
    grid, variables = manifest.grid, manifest.analysis.variables
    count = max(len(grid.axes), 1)
    if not -count <= axis < count:
        known = ", ".join(f"{number} for {name}" for number, name in enumerate(grid.expressions))
        raise ConfigError(f"the model has no axis {axis}. It has {known or 'none'}.")
    if not thesis and not any(found.importance for found in manifest.bands):
        ax.set_title("This model has no held-out importance: run train again", size=9)
        thesis = True
    shares = _shares(manifest, thesis, target)
    title = "importance by the thesis' definition (%)" if thesis else "held-out importance (%)"
    if not grid.axes:
        percent = 100 * shares[0].filled(0)
        leading = np.argsort(-percent, kind="stable")[:_MAX_BARS]
        names = [text(variables[row], 24) for row in leading]
        bars = ax.barh(range(len(names)), percent[leading], color=COLOURS[0])
        ax.bar_label(bars, fmt="%.1f", padding=2, size=8)
        ax.set_yticks(range(len(names)), names, size=8)
        ax.set(xlabel=title, xlim=(0, 1.15 * max(percent.max(), 1)), ylim=(len(names) - 0.5, -0.5))
        return ax
    shape = grid.shape
    lines = np.moveaxis(shares.reshape(*shape, -1), axis, -2).reshape(
        -1, shape[axis], len(variables)
    )
    if band is None:
        along = 100 * lines.mean(axis=0)
    else:
        place, others = np.delete(np.unravel_index(band, shape), axis), np.delete(shape, axis)
        along = 100 * lines[np.ravel_multi_index(place, others) if len(others) else 0]
    for index, row in enumerate(np.argsort(-along.mean(axis=0).filled(0))[:_MAX_LINES]):
        ax.plot(along[:, row], label=text(variables[row], 24), **line(index))
    names = [_span(grid.axes[axis], *limits) for limits in grid.axes[axis].ranges]
    ax.set_xticks(range(len(names)), names, rotation=30, size=8, ha="right", rotation_mode="anchor")
    ax.set(ylabel=title, ylim=(0, 1.4 * ax.get_ylim()[1]))
    ax.set_xlabel(label(grid.expressions[axis]))
    ax.legend(loc="upper center", ncols=2, fontsize=7, frameon=False)
    return ax
