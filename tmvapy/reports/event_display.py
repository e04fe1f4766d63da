"""An event's camera images beside the fitted 3D-Model."""

import math
from typing import Any

import numpy as np
from matplotlib.collections import EllipseCollection
from matplotlib.colors import PowerNorm
from matplotlib.figure import Figure
from matplotlib.patches import Ellipse

from tmvapy.core.errors import InputError
from tmvapy.core.files import PathLike
from tmvapy.io.images.files import open_inputs
from tmvapy.io.images.throughput import Throughput
from tmvapy.reconstruction.measuring import ImageCuts, MeasuredImages, measure
from tmvapy.reconstruction.paris import Modelled
from tmvapy.showers.atmosphere import us_standard
from tmvapy.showers.model3d import model_images

_MAX_CAMERAS = 6
_STYLES = {"Hillas": ("#E69F00", "-"), "HillasOnModel": ("#CC79A7", "--")}


def find_event(
    images: PathLike, number: int | None, cuts: ImageCuts, throughput: Throughput | None
) -> MeasuredImages:
    files = open_inputs(images, None, throughput)
    for batch in (batch for file in files for batch in file.batches()):
        if cuts.time_limit_ns is not None and len(batch.event) and not batch.has_times:
            raise InputError("has no pixel times for --time-limit")
        has_direction = np.isfinite(measure(batch, cuts).stereo.x_deg)
        (rows,) = np.nonzero(
            has_direction if number is None else batch.events["eventNumber"] == number
        )
        if len(rows) and not has_direction[rows[0]]:
            raise InputError(f"event {number} has fewer than two images that pass the cuts")
        if len(rows):
            return measure(batch.part(rows[0], rows[0] + 1), cuts)
    raise InputError(
        "has no event with two images that pass the cuts"
        if number is None
        else f"has no event {number}"
    )


def draw_event(measured: MeasuredImages, modelled: Modelled) -> Figure:
    batch, seen, fit = measured.batch, modelled.seen, modelled.fit
    shown = np.sort(np.argsort(-measured.images.size_pe)[:_MAX_CAMERAS])
    figure = Figure(figsize=(max(3.3 * len(shown), 8), 6.6), layout="constrained")
    axes = figure.subplots(2, len(shown), squeeze=False)
    for column, image in zip(axes.T, shown, strict=True):
        telescope, stored = (
            batch.layout.telescopes[measured.telescope[image]],
            seen.pixels.take(np.array([image])),
        )
        camera = telescope.camera
        assert camera
        charges = np.zeros(len(camera.x_deg))
        charges[stored.index] = stored.charge_pe
        scale, size = PowerNorm(0.5, 0, charges.max(), clip=True), camera.pitch_deg
        predicted = np.nan_to_num(model_images(seen, fit.parameters, np.array([image]))[0])
        for ax, values, title in zip(
            column, (charges, predicted), (f"telescope {telescope.id}", "3D-Model"), strict=True
        ):
            centres = np.stack([camera.y_deg, camera.x_deg], axis=1)
            dots = EllipseCollection(
                size, size, 0, units="xy", offsets=centres, offset_transform=ax.transData
            )
            dots.set(array=values, norm=scale, cmap="Blues", edgecolor="0.9", linewidth=0.2)
            ax.add_collection(dots)
            for name, source in (("Hillas", measured), ("HillasOnModel", modelled.on_model)):
                _mark(ax, source, measured.image[image], name)
            reach = np.abs(centres).max() + size
            ax.set(xlim=(-reach, reach), ylim=(-reach, reach), aspect=1, title=title)
        column[1].set_xlabel("azimuth offset (deg)")
        bar = figure.colorbar(
            dots, ax=column, location="bottom", label="p.e.", shrink=0.9, pad=0.02
        )
        bar.set_ticks(np.floor(charges.max() * np.linspace(0, 1, 4) ** 2).tolist())
    for ax in axes[:, 0]:
        ax.set_ylabel("altitude offset (deg)")
    figure.legend(*axes[0, 0].get_legend_handles_labels(), loc="outside lower center", ncols=4)
    depth, width, error = (
        value[0] for value in fit.reduced(batch.layout.altitude_m, us_standard())
    )
    result = f"reduced width ({width:.2f} ± {error:.2f})·10⁻³, maximum at {depth:.0f} g/cm², "
    result += f"ln N = {fit.ln_photons[0]:.1f}"
    name = f"run {batch.events['runNumber'][0]}, event {batch.events['eventNumber'][0]}"
    figure.suptitle(f"{name}: {result if fit.converged[0] else 'the fit failed'}")
    return figure


def _mark(ax: Any, source: MeasuredImages, image: int, name: str) -> None:
    """The ellipse of one image at one σ, and the direction from all."""
    colour, line = _STYLES[name]
    for row in np.flatnonzero(source.image == image):
        _, x, y, width, length, psi, *_ = (float(values[row]) for values in source.images)
        ellipse = Ellipse((y, x), 2 * length, 2 * width, angle=90 - math.degrees(psi), label=name)
        ellipse.set(fill=False, color=colour, linestyle=line, linewidth=1.5)
        ax.add_patch(ellipse)
    marker = "+" if line == "-" else "x"
    ax.plot(
        source.stereo.y_deg,
        source.stereo.x_deg,
        marker,
        color=colour,
        ms=9,
        mew=2,
        label=f"direction by {name}",
    )
