"""Maps of the pixels that are off or noisy."""

from collections.abc import Mapping, Sequence

from matplotlib.figure import Figure

from tmvapy.figures.conditions import pixel_status
from tmvapy.figures.style import sheet
from tmvapy.observations.quality.summary import CameraSummary
from tmvapy.showers.instrument import Camera

#: A run's number, one of its cameras, and the places of that camera's pixels.
type Panel = tuple[int, CameraSummary, Camera]

MAX_PANELS = 12
_COLUMNS = 4


def panels_of(
    obs_id: int, cameras: Sequence[CameraSummary], places: Mapping[int, Camera]
) -> list[Panel]:
    """Those cameras whose pixels were judged, and have known places."""
    return [
        (obs_id, own, places[own.telescope])
        for own in cameras
        if own.telescope in places and own.pixels == len(places[own.telescope].x_deg)
    ]


def camera_maps(panels: Sequence[Panel]) -> Figure:
    """Of more than MAX_PANELS, it shows those with most faults."""
    worst = sorted(panels, key=lambda panel: -panel[1].faulty_share)[:MAX_PANELS]
    worst.sort(key=lambda panel: (panel[0], panel[1].telescope))
    top_pe = max((noise for _, own, _ in worst for noise in own.noisy.values()), default=0)
    figure, axes = sheet(len(worst), _COLUMNS, size=(2.9 if len(worst) > 1 else 4.2, 3.1))
    for place, (ax, (obs_id, own, camera)) in enumerate(zip(axes, worst, strict=True)):
        coloured = pixel_status(ax, camera, own.off, own.noisy, top_pe or 1)
        name = (
            f"run {obs_id}, telescope {own.telescope}" if obs_id else f"telescope {own.telescope}"
        )
        ax.set_title(f"{name}\n{len(own.off)} off (black), {len(own.noisy)} noisy", size=10)
        if place % _COLUMNS == 0:
            ax.set_ylabel("altitude offset (deg)")
        if place >= len(worst) - _COLUMNS:
            ax.set_xlabel("azimuth offset (deg)")
    if top_pe:
        figure.colorbar(coloured, ax=axes, label="noise of a noisy pixel (p.e.)", shrink=0.7)
    if len(worst) < len(panels):
        figure.suptitle(f"The {len(worst)} of {len(panels)} cameras with most faults")
    return figure
