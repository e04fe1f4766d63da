"""From ctapipe's description of the array and its events to ours, for both of its readers."""

from typing import Any, NamedTuple

import numpy as np
from astropy import units
from ctapipe.coordinates import TelescopeFrame
from numpy.lib.stride_tricks import sliding_window_view

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.showers.batch import TIME, Batch, event_columns
from tmvapy.showers.images import Hillas, Pixels
from tmvapy.showers.instrument import Camera, Layout, Telescope
from tmvapy.showers.pointing import common_pointing

EVENTS_AT_ONCE = 500
#: Photoelectrons per photon, which the files do not state. It sets only the scale of N_phot.
_EFFICIENCY = 0.1
#: ctapipe's event types up to this one are flat fields, pedestals and other calibrations.
LAST_CALIBRATION_TYPE = 15
#: The type of a telescope's trigger that a simulation has drawn to be stored in any case. Beside a
#: trigger of another type it is part of an ordinary event. Without one, the array did not trigger.
RANDOM_MONO_TYPE = 18
#: Our column, and ctapipe's field of the simulated shower with our unit.
TRUTH = {
    "true_particle": ("shower_primary_id", ""),
    "true_energy_tev": ("energy", "TeV"),
    "true_alt_deg": ("alt", "deg"),
    "true_az_deg": ("az", "deg"),
    "true_core_x_m": ("core_x", "m"),
    "true_core_y_m": ("core_y", "m"),
    "true_xmax_g_cm2": ("x_max", "g/cm2"),
}


class WholeImages(NamedTuple):
    """Images of one camera, as ``[image, pixel]``."""

    charge_pe: Array
    time_ns: Array | None


def in_unit(quantity: Any, unit: str) -> Any:
    values = units.Quantity(quantity, dtype=float).to_value(unit)
    return values if np.ndim(values) else float(values)


def layout_of(source: Any) -> Layout:
    return Layout(telescopes_of(source.subarray), _altitude_m(source), place_deg=_place_deg(source))


def telescopes_of(subarray: Any) -> tuple[Telescope, ...]:
    cameras, telescopes = {}, []
    for number, telescope in subarray.tel.items():
        geometry = telescope.camera.geometry
        if id(geometry) not in cameras:
            on_sky = geometry.transform_to(TelescopeFrame())
            cameras[id(geometry)] = Camera(
                in_unit(on_sky.pix_y, "deg"),
                in_unit(on_sky.pix_x, "deg"),
                in_unit(on_sky.pixel_width, "deg"),
            )
        # Newer productions give every telescope a name of its own, which would split the tables.
        kind = f"{telescope.type}-{geometry.n_pixels}px"
        place = tuple(in_unit(subarray.positions[number], "m"))
        area = in_unit(telescope.optics.mirror_area, "m2") * _EFFICIENCY
        telescopes.append(Telescope(int(number), kind, place, cameras[id(geometry)], area))
    return tuple(telescopes)


def _place_deg(source: Any) -> tuple[float, float] | None:
    if source.is_simulation:
        return None
    site = source.subarray.reference_location
    return float(site.lon.deg), float(site.lat.deg)


def _altitude_m(source: Any) -> float:
    """The site's altitude. For an old file without a site, ctapipe makes one up at 0°, 0°, 0 m."""
    site = source.subarray.reference_location
    if not np.allclose([site.lon.deg, site.lat.deg, in_unit(site.height, "m")], 0, atol=1e-3):
        return float(in_unit(site.height, "m"))
    for config in (source.simulation_config or {}).values():
        if np.isfinite(altitude := in_unit(config.prod_site_alt, "m")):
            return float(altitude)
    raise InputError(
        "does not tell the altitude of its site. Give it in a mapping, with --mapping."
    )


def make_batch(
    layout: Layout,
    events: dict[str, Array],
    event: Array,
    ids: Array,
    pointing: Array,
    content: list[WholeImages] | Hillas,
    extras: dict[str, Array] | None = None,
) -> Batch:
    """``pointing`` is altitude and azimuth per image. The images may be in any order.

    ``content`` holds the pixels of all images in turn, or else their parameters.
    """
    events["pointing_alt_deg"], events["pointing_az_deg"], turns = common_pointing(
        pointing[0], pointing[1], event, len(events["eventNumber"]), TIME in events
    )
    order = np.argsort(event, kind="stable")
    return Batch(
        layout,
        event_columns(events),
        event[order],
        layout.index_of(ids)[order],
        content.take(order) if isinstance(content, Hillas) else _pixels(content, order),
        {name: values[order] for name, values in (extras or {}).items()},
        None if turns is None else turns[order],
    )


def _pixels(blocks: list[WholeImages], order: Array) -> Pixels:
    """The images of all blocks, in this ``order``. Each value is copied once."""
    counts, widths = np.array([block.charge_pe.shape for block in blocks], int).reshape(-1, 2).T
    starts = np.concatenate([[0], np.cumsum(np.repeat(widths, counts)[order])])
    starts_by_block = np.split(starts[np.argsort(order)], np.cumsum(counts)[:-1])

    def gather(values: list[Any], kind: type) -> Array:
        result: Array = np.empty(starts[-1], kind)
        for own, width, own_starts in zip(values, widths, starts_by_block, strict=False):
            sliding_window_view(result, width, writeable=True)[own_starts] = own
        return result

    index = gather([np.arange(width, dtype=np.uint16) for width in widths], np.uint16)
    charge = gather([block.charge_pe for block in blocks], np.float32)
    if blocks and all(block.time_ns is None for block in blocks):
        return Pixels(starts, index, charge)
    times = [np.nan if block.time_ns is None else block.time_ns for block in blocks]
    return Pixels(starts, index, charge, gather(times, np.float32))
