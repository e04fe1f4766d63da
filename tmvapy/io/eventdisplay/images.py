"""The images that Eventdisplay selected in an mscw file, in our frames, as the input of a chain.

The cameras of the two flavours are turned by 180° against each other. With our x towards growing
altitude and our y towards growing azimuth:

========  ==============  ================
flavour   (cen_x, cen_y)  (MCxoff, MCyoff)
========  ==============  ================
CTA       (y, x)          (y, -x)
VERITAS   (-y, -x)        (-y, x)
========  ==============  ================

On the ground Eventdisplay's x points east and its y north. Ours point north and west.
"""

import math
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.core.settings import Settings
from tmvapy.io.eventdisplay.mscw import SELECTED, Mscw
from tmvapy.io.images.files import ImageInput
from tmvapy.io.images.run_log import RunLog
from tmvapy.io.inputs import open_file
from tmvapy.io.shower_keys import MSCW_KEY
from tmvapy.io.source import SHOWER_KEY
from tmvapy.showers.batch import Batch, event_columns, fold_axes
from tmvapy.showers.frames import alt_az, camera_axes, from_camera
from tmvapy.showers.image_details import TIME_SLOPE
from tmvapy.showers.images import Hillas
from tmvapy.showers.instrument import Layout, Telescope

_EVENTS_AT_ONCE = 20_000
_PER_EVENT = ("runNumber", "eventNumber", "ArrayPointing_Elevation", "ArrayPointing_Azimuth")
_TRUTH = ("MCe0", "MCxoff", "MCyoff", "MCxcore", "MCycore")
_PER_IMAGE = ("size", "cen_x", "cen_y", "width", "length", "cosphi", "sinphi")
_OPTIONAL_PER_IMAGE = ("asym", "loss", "ntubes", "tgrad_x", "fpointing_dx", "fpointing_dy")
_FAILED_GRADIENT = -999
#: VERITAS digitises at 500 MHz. The cameras of CTA differ among themselves.
_VERITAS_SAMPLE_NS = 2.0


class Site(Settings):
    """What an mscw file does not tell, and a mapping can."""

    #: Above sea level. Without it, the height and depth of the shower maximum are unknown.
    altitude_m: Annotated[float, Field(ge=-500, le=9000)] | None = None


def open_mscw_images(source: Mscw, site: Site) -> ImageInput:
    """Raises InputError if the tree lacks a branch that this needs."""
    needed = [*_PER_EVENT, *(SELECTED + name for name in _PER_IMAGE)]
    source.require(needed)
    optional = [*_TRUTH, *(SELECTED + name for name in _OPTIONAL_PER_IMAGE)]
    selection = "ImgSel_list" if source.is_cta else "ImgSel"
    names = [*needed, selection, SHOWER_KEY, *filter(source.has, optional)]
    assert source.path
    layout = _layout(source, site)
    sample_ns = _sample_lengths_ns(source.path, math.nan if source.is_cta else _VERITAS_SAMPLE_NS)
    read = partial(_read, source, names, layout, sample_ns)
    return ImageInput(source.path, read, read, part=getattr(source.data, "part", None))


def _sample_lengths_ns(path: Path, default_ns: float) -> Array:
    """For each row of telconfig, the length of a sample, which is tgrad_x's unit of time."""
    config, name = open_file(path, "telconfig"), "Sample_time_slice"
    if not config.has(name):
        return np.full(sum(chunk.size for chunk in config.chunks(["TelX"])), default_ns)
    lengths = np.concatenate([np.asarray(chunk.columns[name]) for chunk in config.chunks([name])])
    return np.where(lengths > 0, lengths, default_ns)


def _layout(source: Mscw, site: Site) -> Layout:
    """The telescopes in the order of telconfig, numbered from 1 as Eventdisplay shows them."""
    config, telescopes = source._telescopes, []
    for row, number in enumerate((config["TelID"] + 1).tolist()):
        # VERITAS gives each telescope its own TelType, so there the focal length tells the design.
        if source.is_cta:
            design = f"TelType-{config['TelType'][row]}"
        else:
            design = f"VTS-{config['FocalLength'][row]:.0f}m"
        east, north, up = (float(config[name][row]) for name in ("TelX", "TelY", "TelZ"))
        telescopes.append(Telescope(number, design, (north, -east, up)))
    if len({telescope.id for telescope in telescopes}) < len(telescopes):
        raise InputError(f"{source.name}: its tree telconfig repeats a TelID")
    return Layout(tuple(telescopes), math.nan if site.altitude_m is None else site.altitude_m)


def _read(
    source: Mscw, names: list[str], layout: Layout, sample_ns: Array, log: RunLog
) -> Iterator[Batch]:
    sign = 1 if source.is_cta else -1
    for chunk in source.chunks(names, _EVENTS_AT_ONCE):
        columns: Mapping[str, Any] = chunk.columns
        if source.is_cta:
            telescope = layout.index_of(columns["ImgSel_list"].values + 1)
        else:
            bits = np.arange(len(layout.telescopes), dtype=np.uint64)
            telescope = np.nonzero(columns["ImgSel"].astype(np.uint64)[:, None] >> bits & 1)[1]
        event = np.repeat(np.arange(chunk.size), columns[f"{SELECTED}size"].counts)
        images = {
            name.removeprefix(SELECTED): column.values.astype(float)
            for name, column in columns.items()
            if name.startswith(SELECTED)
        }
        hillas, extras = _parameters(images, sign, sample_ns[telescope])
        yield Batch(layout, _events(columns, sign), event, telescope, hillas, extras)


def _events(columns: Mapping[str, Any], sign: int) -> dict[str, Array]:
    alt, az = columns["ArrayPointing_Elevation"], columns["ArrayPointing_Azimuth"]
    events = {name: columns[name] for name in ("runNumber", "eventNumber")}
    events |= {"pointing_alt_deg": alt, "pointing_az_deg": az}
    if "MCe0" in columns:
        is_simulated = columns["MCe0"] > 0
        energy, x_off, y_off, east, north = (
            np.where(is_simulated, columns.get(name, np.nan), np.nan) for name in _TRUTH
        )
        true_alt, true_az = alt_az(from_camera(-sign * y_off, sign * x_off, camera_axes(alt, az)))
        events |= {"true_energy_tev": energy, "true_alt_deg": true_alt, "true_az_deg": true_az}
        events |= {"true_core_x_m": north, "true_core_y_m": -east}
    # Else the uses of one shower from several directions, or in several runs, would count as several.
    return event_columns(events) | {MSCW_KEY: columns[SHOWER_KEY]}


def _parameters(
    images: dict[str, Array], sign: int, sample_ns: Array
) -> tuple[Hillas, dict[str, Array]]:
    unknown = np.full(len(images["size"]), np.nan)
    hillas = Hillas(
        size_pe=images["size"],
        x_deg=sign * (images["cen_y"] + images.get("fpointing_dy", 0)),
        y_deg=sign * (images["cen_x"] + images.get("fpointing_dx", 0)),
        width_deg=images["width"],
        length_deg=images["length"],
        psi_rad=np.arctan2(sign * images["cosphi"], sign * images["sinphi"]),
        skewness=images.get("asym", unknown) ** 3,
        leakage=images.get("loss", unknown),
        n_pixels=images.get("ntubes", unknown),
    )
    gradient = images.get("tgrad_x", unknown)
    slope = np.where(gradient > _FAILED_GRADIENT, gradient * sample_ns, np.nan)
    return fold_axes(hillas, {TIME_SLOPE: slope})
