"""Figures of the tally that ``tmvapy.pid.identify`` keeps for labelled events."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from tmvapy.figures.style import COLOURS, axes, line, matrix, text


def confusion(tally: Any, ax: Axes | None = None) -> Axes:
    """Where the events of each true condition go, in percent.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> model = tmvapy.pid.learn("learn.csv", "particles.json")
    >>> ax = figures.confusion(tmvapy.pid.identify(model, "test.csv").attrs["tally"])
    """
    table, ax = tally.confusion, axes(ax)
    shares = 100 * table.to_numpy() / np.maximum(table.sum().to_numpy(), 1)
    cells = [[f"{share:.0f}" if share > 0.5 else "" for share in row] for row in shares.tolist()]
    rows, columns = ([text(name, 20) for name in names] for names in (table.index, table.columns))
    matrix(ax, shares, cells, rows, columns, cmap="Blues", vmin=0, vmax=100)
    ax.tick_params("x", rotation=90)
    ax.set(xlabel="true", ylabel="assigned (% of the true)")
    return ax


def profiles(tally: Any, ax: Axes | None = None) -> Axes:
    """The mean deposit per block of each true condition. The colour is that of its species.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> model = tmvapy.pid.learn("learn.csv", "particles.json")
    >>> ax = figures.profiles(tmvapy.pid.identify(model, "test.csv").attrs["tally"])
    """
    table, ax = tally.profiles, axes(ax)
    species = list(dict.fromkeys(tally.species_of.values()))
    for index, (name, means) in enumerate(table.iterrows()):
        style = line(index) | {
            "color": COLOURS[species.index(tally.species_of[name]) % len(COLOURS)]
        }
        ax.plot(range(1, len(means) + 1), means, label=text(name, 20), linewidth=1, **style)
    ax.set(xlabel="block", ylabel="mean deposit (the table's unit)")
    ax.legend(frameon=False, fontsize=7, ncols=2)
    return ax


def reliability(tally: Any, ax: Axes | None = None) -> Axes:
    """How often the most probable species is right, against its probability.

    Returns
    -------
    matplotlib.axes.Axes
        ``ax``, or else new axes.

    Examples
    --------
    >>> from tmvapy import figures
    >>> model = tmvapy.pid.learn("learn.csv", "particles.json")
    >>> ax = figures.reliability(tmvapy.pid.identify(model, "test.csv").attrs["tally"])
    """
    table, ax = tally.reliability, axes(ax)
    errors = np.sqrt(table.right * (1 - table.right) / table.events)
    ax.axline((1, 1), slope=1, color="0.6", linewidth=1)
    ax.errorbar(table.probability, table.right, errors, linestyle="", **line(0))
    ax.set(xlabel="probability of the assigned species", ylabel="share that is right")
    return ax
