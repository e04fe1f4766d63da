"""What all figures share."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullFormatter

from tmvapy.core.arrays import Array

#: Okabe and Ito's, which stay apart for colour-blind readers. The markers do so in print.
COLOURS = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#D55E00", "#56B4E9", "#000000")
_MARKERS = "osD^v<>"
CLASSES = {"signal": COLOURS[0], "background": COLOURS[1]}
_NAMES = {
    "energy_tev": "reconstructed energy (TeV)",
    "log10(energy_tev)": "log10(reconstructed energy / TeV)",
    "true_energy_tev": "true energy (TeV)",
    "zenith_deg": "zenith angle (deg)",
    "Xmax": "Xmax (g/cm²)",
    "model_Xmax": "model_Xmax (g/cm²)",
    "EmissionHeight": "EmissionHeight (km)",
}
_UNITS = {"_deg": "deg", "_m": "m", "_pe": "p.e.", "_tev": "TeV"}


def axes(ax: Axes | None) -> Any:
    if ax is not None:
        return ax
    import matplotlib.pyplot as plt

    return plt.subplots(figsize=(5, 3.8), layout="constrained")[1]


def sheet(
    count: int, columns: int = 3, size: tuple[float, float] = (4.4, 3.4)
) -> tuple[Figure, list[Any]]:
    """A figure with ``count`` axes, which pyplot does not know of."""
    columns = min(columns, count)
    rows = -(-count // columns)
    figure = Figure((size[0] * columns, size[1] * rows), dpi=130, layout="constrained")
    return figure, [figure.add_subplot(rows, columns, place + 1) for place in range(count)]


def line(index: int) -> dict[str, Any]:
    return {
        "color": COLOURS[index % 7],
        "marker": _MARKERS[(index + index // 7) % 7],
        "markersize": 4,
    }


def text(words: object, most: int = 60) -> str:
    """A user's words, which matplotlib must not take for mathematics or for a hidden label."""
    plain = " ".join(str(words).split())
    plain = plain if len(plain) <= most else plain[: most - 1] + "…"
    if plain.startswith("_"):  # a legend leaves out such a label
        plain = f" {plain}"
    return plain.replace("$", r"\$")


def label(formula: str, most: int = 60) -> str:
    """An axis label for a formula, with the unit where its name tells it."""
    stem, mark, ending = formula.rpartition("_")
    if formula not in _NAMES and formula.isidentifier() and mark + ending in _UNITS:
        return text(f"{stem} ({_UNITS[mark + ending]})", most)
    return text(_NAMES.get(formula, formula), most)


def logarithmic(ax: Any, which: str) -> None:
    """Makes an axis logarithmic, with plain numbers at the ticks."""
    getattr(ax, f"set_{which}scale")("log")
    axis = getattr(ax, f"{which}axis")
    if np.ptp(np.log10(axis.get_view_interval())) < 2:
        axis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}"))
    axis.set_minor_formatter(NullFormatter())


def matrix(
    ax: Any, values: Array, cells: Any, rows: list[str], columns: list[str], **colours: Any
) -> Any:
    """A table of colours, with the words of ``cells`` in it."""
    mesh = ax.pcolormesh(np.ma.masked_invalid(values), **colours)
    for (row, column), value in np.ndenumerate(values):
        if words := cells[row][column]:
            is_dark = np.isfinite(value) and np.dot(mesh.to_rgba(value)[:3], [0.3, 0.6, 0.1]) < 0.5
            ax.text(
                column + 0.5,
                row + 0.5,
                words,
                ha="center",
                va="center",
                size=8,
                color="wk"[not is_dark],
            )
    ax.set_xticks(np.arange(len(columns)) + 0.5, columns)
    ax.set_yticks(np.arange(len(rows)) + 0.5, rows)
    ax.tick_params(length=0)
    ax.set_ylim(len(rows), 0)
    return mesh
