"""The report's figures, as images inside the page."""

import base64
import io
from collections.abc import Sequence
from typing import Any

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from tmvapy.figures import bands, science
from tmvapy.figures.style import sheet
from tmvapy.mva.storage.manifest import Manifest
from tmvapy.performance.overlay import Overlay


def embedded(figure: Figure) -> str:
    """An address that holds the figure itself. Its text stays text, which is small and sharp."""
    stream = io.BytesIO()
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        figure.savefig(stream, format="svg", metadata={"Date": None, "Creator": None})
    return f"data:image/svg+xml;base64,{base64.b64encode(stream.getvalue()).decode()}"


def grid(manifest: Manifest) -> str:
    """Q in each band."""
    rows, columns = bands.grid_labels(manifest)
    size = min(3 + 0.9 * len(columns), 40), min(1.2 + 0.42 * len(rows), 40)
    figure, (ax,) = sheet(1, size=size)
    bands.band_grid(manifest, ax)
    return embedded(figure)


def importance(manifest: Manifest, thesis: bool) -> str | None:
    """Along each axis: on held-out events, or by the thesis' definition. None if there is none."""
    if not any(
        b.learner.importance if thesis else b.importance for b in manifest.bands if b.learner
    ):
        return None
    figure, panels = sheet(len(manifest.grid.axes) or 1, size=(5.5, 3.8))
    for axis, ax in enumerate(panels):
        bands.importance(manifest, axis, ax, thesis=thesis)
    return embedded(figure)


def band_sheets(task: tuple[Manifest, Sequence[int]]) -> dict[int, str]:
    manifest, indices = task
    return {index: embedded(_band_sheet(manifest, index)) for index in indices}


def _band_sheet(manifest: Manifest, index: int) -> Figure:
    """Its places are fixed, since fitting them to the labels would triple the time."""
    performance = manifest.bands[index].performance
    assert performance
    figure = Figure((12.5, 6.8))

    def panel(left: float, bottom: float, width: float, height: float) -> Any:
        ax = figure.add_axes((left, bottom, width, height))
        ax.set_title("", y=1)
        return ax

    for column, draw in enumerate((bands.zeta, bands.roc, bands.q_factor)):
        draw(manifest, index, panel(0.055 + 0.333 * column, 0.6, 0.27, 0.38))
    variables = list(performance.insight.inputs)
    columns = max(-(-len(variables) // 2), 2)
    for place, variable in enumerate(variables):
        row, column = divmod(place, columns)
        ax = panel(0.03 + 0.63 / columns * column, 0.33 - 0.255 * row, 0.6 / columns - 0.01, 0.175)
        bands.inputs(manifest, variable, index, ax)
        ax.set(yticks=[], ylabel="")
        ax.xaxis.set_major_locator(MaxNLocator(3))
        ax.xaxis.label.set_size(8)
        ax.tick_params(labelsize=8)
    bands.correlations(manifest, index, panel(0.75, 0.13, 0.24, 0.35))
    return figure


def overlaid(found: Overlay) -> list[tuple[str, str]]:
    """Each with its description."""
    figure, (ax,) = sheet(1, size=(5.5, 3.8))
    science.rejection(found.curves, ax)
    pictures = [("Background efficiency against gamma efficiency", embedded(figure))]
    for quantity, by_role in found.efficiencies.items():
        figure, panels = sheet(2, size=(5.5, 3.3))
        for (role, tables), ax in zip(by_role.items(), panels, strict=True):
            science.efficiency(tables, quantity, role, ax)
        pictures.append((f"Efficiencies against {quantity}", embedded(figure)))
    return pictures
