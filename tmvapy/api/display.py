"""``tmvapy.display``."""

from pathlib import Path

from matplotlib.figure import Figure

from tmvapy.core.arguments import Measure
from tmvapy.core.files import PathLike
from tmvapy.core.outputs import guard_figure, save_figure
from tmvapy.io.images.throughput import Throughput
from tmvapy.io.source import blaming
from tmvapy.reconstruction.measuring import ImageCuts, TailCuts
from tmvapy.reconstruction.paris import fit_model
from tmvapy.reports.event_display import draw_event, find_event


def display(
    images: PathLike,
    output: PathLike | None = None,
    *,
    event: int | None = None,
    tail_cuts_pe: TailCuts | None = None,
    min_size_pe: Measure | None = None,
    max_distance_deg: Measure | None = None,
    time_limit_ns: Measure | None = None,
    time_neighbours: int | None = None,
    throughput: Throughput | None = None,
    overwrite: bool = False,
) -> Figure:
    """Draws the brightest cameras of one event, and returns the matplotlib figure.

    ``event`` is its number, by default that of the first one with a stereo direction. ``output`` is a
    .png, .pdf or .svg file. The other parameters are those of ``convert``.

    Returns
    -------
    matplotlib.figure.Figure

    Examples
    --------
    >>> figure = tmvapy.display("images.root", "event.png")  # doctest: +SKIP
    """
    if output:
        guard_figure(Path(output), "display", overwrite)
    cuts = ImageCuts().changed(
        tail_cuts_pe, min_size_pe, max_distance_deg, time_limit_ns, time_neighbours
    )
    with blaming(str(images)):
        measured = find_event(images, event, cuts, throughput)
        figure = draw_event(measured, fit_model(measured, cuts))
    if output:
        save_figure(figure, Path(output))
    return figure
