"""The figures of a source: θ², the sky, the runs' rates, and data over simulation."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.colors import AsinhNorm
from matplotlib.patches import Circle
from matplotlib.ticker import MaxNLocator

from tmvapy.core.arrays import Array
from tmvapy.figures.style import CLASSES, COLOURS, label

_POINTS = {"fmt": "o", "markersize": 3, "linewidth": 1}
_ALARM = COLOURS[4]
#: The sky map's colours span at least this many standard deviations to each side.
_MIN_SIGMAS = 5
_SIGMA_TICKS = (-5, -2, 0, 2, 5, 10, 20, 50, 100, 200, 500)


def _middles(edges: Array) -> Array:
    return (edges[:-1] + edges[1:]) / 2


def theta_squared(
    ax: Any, edges_deg2: Array, on: Array, off: tuple[Array, Array], theta_deg: float
) -> None:
    """``off`` is the mean of the Off regions, and its error."""
    mean, error = off
    style = {"color": CLASSES["background"]}
    ax.stairs(mean, edges_deg2, fill=True, alpha=0.35, label="Off, times alpha", **style)
    ax.errorbar(_middles(edges_deg2), mean, error, fmt="none", linewidth=1, **style)
    ax.errorbar(_middles(edges_deg2), on, np.sqrt(on), color=COLOURS[0], label="On", **_POINTS)
    ax.axvline(theta_deg**2, color="0.3", linestyle="--", linewidth=1, label="On region")
    ax.set(xlabel="θ² (deg²)", ylabel="gamma-like events", xlim=edges_deg2[[0, -1]])
    ax.set_ylim(0, 1.3 * max(np.nanmax(mean + error), (on + np.sqrt(on)).max()))
    ax.xaxis.set_major_locator(MaxNLocator(6))
    ax.legend(frameon=False, loc="upper right")


def sky_map(ax: Any, significance: Array, half_width_deg: float) -> None:
    """``significance`` is ``[north, east]`` around the source. East is to the left."""
    top = np.max(significance, initial=_MIN_SIGMAS, where=np.isfinite(significance))
    image = ax.imshow(
        significance,
        origin="lower",
        extent=np.array([-1, 1, -1, 1]) * half_width_deg,
        cmap="RdBu_r",
        norm=AsinhNorm(_MIN_SIGMAS, -top, top),
        interpolation="none",
    )
    ticks = [tick for tick in _SIGMA_TICKS if tick <= top]
    bar = ax.figure.colorbar(image, ax=ax, label="significance (σ)", ticks=ticks, format="%g")
    bar.ax.set_ylim(-_MIN_SIGMAS, top)
    bar.ax.minorticks_off()
    ax.set(xlabel="east of the source (deg)", ylabel="north of the source (deg)", facecolor="0.8")
    ax.set(xlim=(half_width_deg, -half_width_deg), ylim=(-half_width_deg, half_width_deg))


def regions(
    ax: Any, pointings: Array, centres: Array, theta_deg: float, exclusion_deg: float
) -> None:
    """Draws on a sky map. Places are rows of degrees east and north of the source."""
    outline = {"fill": False, "linewidth": 0.6, "color": "0.15"}
    ax.add_patch(Circle((0, 0), exclusion_deg, linestyle="--", **outline))
    for centre in [(0, 0), *centres]:
        ax.add_patch(Circle(centre, theta_deg, **outline))
    ax.plot(*pointings.T, "+", color="k", markersize=7)


def significances(ax: Any, values: Array) -> None:
    """The distribution of a sky map's significances, over a unit normal."""
    limit = max(_MIN_SIGMAS, np.ceil(np.abs(values).max()))
    edges, x = np.linspace(-limit, limit, 31), np.linspace(-limit, limit, 200)
    words = f"mean {values.mean():.2f}, width {values.std():.2f}"
    ax.stairs(np.histogram(values, edges, density=True)[0], edges, color=COLOURS[0], label=words)
    ax.plot(x, np.exp(-(x**2) / 2) / np.sqrt(2 * np.pi), "k--", linewidth=1, label="unit normal")
    ax.set(xlabel="significance beyond the source (σ)", ylabel="density", yscale="log")
    ax.set_ylim(1e-4, 5)
    ax.legend(frameon=False, loc="upper left", ncols=2, fontsize=9, columnspacing=1)


def rates(ax: Any, x: Sequence[float], counts: Array, livetimes_s: Array, what: str) -> None:
    """Each run's rate, with its Poisson error."""
    rate, error = counts / livetimes_s, np.sqrt(counts) / livetimes_s
    ax.errorbar(x, rate, error, color=COLOURS[0], **_POINTS | {"markersize": 5})
    ax.set(ylabel=f"{what} (1/s)", ylim=(0, 1.2 * (rate + error).max() or 1))


def data_over_simulation(
    ax: Any,
    variable: str,
    edges: Array,
    observed: tuple[Array, Array],
    simulated: tuple[Array, Array],
    role: str,
) -> None:
    """Each sample is its share per bin and the error of that. ``role`` is the simulated class."""
    share, error = simulated
    style = {"color": CLASSES[role]}
    ax.stairs(share, edges, label="simulation", **style)
    ax.stairs(share + error, edges, baseline=share - error, fill=True, alpha=0.3, lw=0, **style)
    ax.errorbar(_middles(edges), *observed, color="k", label="data", **_POINTS)
    ax.set_xlabel(label(variable, 34))
    ax.xaxis.set_major_locator(MaxNLocator(4, integer=bool((np.diff(edges) == 1).all())))
    ax.tick_params(labelsize=8)


def mark_disagreement(ax: Any, threshold: float) -> None:
    """Frames a panel, and draws the cut at which its samples differ most."""
    ax.spines[:].set(color=_ALARM, linewidth=2)
    ax.axvline(threshold, color=_ALARM, linestyle=":", linewidth=1.2)
    ax.set_title("disagrees", color=_ALARM, size=9, pad=3)
