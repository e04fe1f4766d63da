"""The figures of the runs' conditions."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.collections import EllipseCollection

from tmvapy.core.arrays import Array
from tmvapy.figures.style import COLOURS
from tmvapy.showers.instrument import Camera

_USUAL, _OFF, _ALARM = "0.88", "black", COLOURS[4]


def pixel_status(
    ax: Any, camera: Camera, off: Collection[int], noisy: Mapping[int, float], top_pe: float
) -> Any:
    """Pixels that are off are black. Returns the noisy ones, whose colours end at ``top_pe``."""
    centres = np.stack([camera.y_deg, camera.x_deg], axis=1)

    def dots(pixels: Collection[int], **style: Any) -> EllipseCollection:
        rows = np.array(list(pixels), int)
        size = camera.pixel_width_deg[rows]
        drawn = EllipseCollection(
            size, size, 0, units="xy", offsets=centres[rows], offset_transform=ax.transData
        )
        # As vectors, thousands of pixels would swell a page.
        drawn.set(rasterized=True, linewidth=0, **style)
        ax.add_collection(drawn)
        return drawn

    dots(range(len(centres)), facecolor=_USUAL)
    coloured = dots(noisy, array=np.array(list(noisy.values())), cmap="autumn_r", clim=(0, top_pe))
    dots(off, facecolor=_OFF)
    reach = np.abs(centres).max() + camera.pitch_deg
    ax.set(xlim=(-reach, reach), ylim=(-reach, reach), aspect=1)
    return coloured


def by_run(
    ax: Any, names: Sequence[int], values: Array, errors: Array, is_unusual: Array, what: str
) -> None:
    """A quantity of each run, with the outliers marked."""
    places = np.arange(len(names))
    for chosen, colour, marker in ((~is_unusual, COLOURS[0], "o"), (is_unusual, _ALARM, "D")):
        points = places[chosen], values[chosen], errors[chosen]
        if chosen.any():
            ax.errorbar(*points, fmt=marker, color=colour, markersize=5, linewidth=1, clip_on=False)
    named = places[:: 1 + len(names) // 7]
    ax.set_xticks(named, [str(names[place]) for place in named])
    ax.set(xlabel="run, in the order of time", ylabel=what, xlim=(-0.5, len(names) - 0.5))
    ax.set_ylim(0, 1.2 * np.nanmax(values + errors) or 1)
