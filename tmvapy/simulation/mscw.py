"""Simulated events in the layout of Eventdisplay's mscw files, of either flavour.

The values are tmvapy's own reconstruction under Eventdisplay's names, frames and marks of failure.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.io.columns import Column, Ragged
from tmvapy.reconstruction.lookups import TableImages, event_table, expected
from tmvapy.reconstruction.measuring import MeasuredImages
from tmvapy.reconstruction.table_file import Tables
from tmvapy.showers.atmosphere import us_standard
from tmvapy.showers.frames import camera_axes, direction, to_camera
from tmvapy.showers.stereo import weighted_mean
from tmvapy.simulation.arrays import Observatory

#: There is no simulated pedestal, and 0 would mark a failure.
_PEDESTAL_VARIANCE = 1

type _ByType = Mapping[str, tuple[str, ...]]

_VTS_SCALARS = {
    "f8": (
        *("TargetElev", "TargetAz", "TargetDec", "TargetRA", "ra", "dec", "MCxcos", "MCycos"),
        *("MCxcore_SC", "MCycore_SC", "Xcore_SC", "Ycore_SC"),
    ),
    "i4": ("RecID",),
    "u4": ("ArrayPointing_Status",),
}
_VTS_PER_TELESCOPE = {
    "f8": ("TelDec", "TelRA", "fpointing_dx", "fpointing_dy"),
    "f4": ("fracLow", "max1", "max2", "max3", "alpha", "los", "tchisq_x"),
    "i4": ("maxindex1", "maxindex2", "maxindex3", "Fitstat"),
    "u2": ("nsat", "nlowgain"),
}
_CTA_SCALARS = {
    "f8": ("stdP",),
    "f4": ("MCFirstInteractionHeight", "MCFirstInteractionDepth"),
    "i4": ("RecID", "MCCorsikaRunID", "MCCorsikaShowerID"),
}
_CTA_PER_IMAGE = {"f4": ("dwidth", "dlength", "dcen_x", "dcen_y", "dphi"), "i4": ("Fitstat",)}
_TELCONFIG = {
    "f4": ("CameraCentreOffset", "CameraRotation", "Sample_time_slice", "HiLoScale", "HiLoOffset"),
    "i4": ("HiLoThreshold",),
    "u4": ("NSamples",),
}


def _tel_types(observatory: Observatory, is_cta: bool) -> Array:
    """CTA numbers the designs, and VERITAS the telescopes."""
    if not is_cta:
        return np.arange(len(observatory.telescopes)) + 1
    return np.array([observatory.designs.index(d) for d, _, _ in observatory.telescopes]) + 1


def telconfig(observatory: Observatory, is_cta: bool) -> dict[str, Array]:
    designs = [design for design, _, _ in observatory.telescopes]
    north, west, up = observatory.layout.positions_m.T
    count = len(designs)
    return {
        "NTel": np.full(count, count, np.uint32),
        "TelID": np.arange(count, dtype=np.int32),
        "TelID_hyperArray": np.arange(count, dtype=np.uint32) + 1,
        "TelType": _tel_types(observatory, is_cta).astype(np.uint64),
        **{
            name: values.astype(np.float32)
            for name, values in (("TelX", -west), ("TelY", north), ("TelZ", up))
        },
        "FocalLength": np.array(
            [1.3 * np.sqrt(design.mirror_m2) for design in designs], np.float32
        ),
        "FOV": np.array([2 * design.camera.x_deg.max() for design in designs], np.float32),
        "MirrorArea": np.ones(count, np.float32),  # Eventdisplay puts the number of mirrors here
        "NMirrors": np.ones(count, np.int32),
        "NPixel": np.array([design.pixels for design in designs], np.uint32),
        "CameraScaleFactor": np.ones(count, np.float32),
        "NGains": np.ones(count, np.uint32),
        **unfilled_telconfig(count),
    }


def mscw_table(
    measured: MeasuredImages, tables: Tables, observatory: Observatory, is_cta: bool
) -> dict[str, Column]:
    ours: dict[str, Any] = event_table(measured, tables, us_standard())
    batch, images, event, telescope = (
        measured.batch,
        measured.images,
        measured.event,
        measured.telescope,
    )
    count, sign = len(batch), 1 if is_cta else -1
    n_images = np.bincount(event, minlength=count)

    def mean(values: Array, weights: Array = images.size_pe) -> Array:
        return weighted_mean(values, weights, event, count)

    def offsets(up: Array, across: Array) -> tuple[Array, Array]:
        """Xoff and Yoff. In the frame of the images, that point lies at (Xoff, -Yoff)."""
        return sign * across, -sign * up

    def failed(values: Array, mark: Array | float, kind: Any = np.float64) -> Array:
        return np.where(np.isfinite(values), values, mark).astype(kind)

    xoff, yoff = offsets(measured.stereo.x_deg, measured.stereo.y_deg)
    pointing = camera_axes(ours["pointing_alt_deg"], ours["pointing_az_deg"])
    true_xoff, true_yoff = offsets(
        *to_camera(direction(ours["true_alt_deg"], ours["true_az_deg"]), pointing)
    )
    cen_x, cen_y = sign * images.y_deg, sign * images.x_deg
    phi = (np.pi - images.psi_rad) % np.pi - np.pi / 2
    cosphi, sinphi = np.cos(phi), np.sin(phi)
    # In place of Eventdisplay's BDT, a formula gives the distance from the centroid to the source.
    roundness = images.width_deg / images.length_deg
    disp = (1 - roundness) * (1.2 + 0.5 * np.log10(images.size_pe / 100))
    side = np.where((xoff[event] - cen_x) * cosphi + (-yoff[event] - cen_y) * sinphi < 0, -1, 1)
    disp_x, disp_y = cen_x + side * disp * cosphi, -(cen_y + side * disp * sinphi)
    disp_weight = np.square(1 - roundness)
    # Its scatter is the distance by which the images' axes miss the direction.
    miss = mean(
        np.square((xoff[event] - cen_x) * sinphi - (-yoff[event] - cen_y) * cosphi), disp_weight
    )
    miss = np.maximum(miss, 1e-10)

    energy = ours["image_energy_tev"].values.astype(float)
    by_size, by_table = mean(energy), ours["energy_tev"].astype(float)
    height_km = (
        measured.stereo.impact_m
        / np.radians(np.hypot(cen_x - xoff[event], cen_y + yoff[event]))
        / 1000
    )
    height_km *= measured.cos_zenith
    emission = mean(height_km)
    typical, scatter = expected(TableImages.of(ours), tables, "gamma")[:2, :2]
    scaled = np.array([images.width_deg, images.length_deg]) / typical
    order = np.lexsort((-images.size_pe, event))
    second = np.append(images.size_pe[order], 0)[
        np.where(n_images > 1, np.cumsum(n_images) - n_images + 1, -1)
    ]
    crossing = np.hypot(mean(np.cos(2 * phi)), mean(np.sin(2 * phi)))
    real = np.float64 if is_cta else np.float32
    has_direction = np.isfinite(xoff)
    no_direction, no_core, no_scatter = (-99999,) * 3 if is_cta else (-99, -9999, -9999)
    # VERITAS has other marks where it is the tables that failed, and not the direction.
    no_lookup = -99 if is_cta else np.where(has_direction, -9999, -99)
    no_energy_scatter = 0 if is_cta else np.where(has_direction, 0, -99)
    with_energy = np.bincount(event, np.isfinite(energy), count).astype(np.int32)
    telescopes = len(observatory.telescopes)

    def mask(rows: Array, telescopes: Array) -> Array:
        return np.bincount(rows, 2.0**telescopes, count).astype(np.uint64)

    columns: dict[str, Column] = {
        "runNumber": ours["runNumber"].astype(np.int32),
        "eventNumber": ours["eventNumber"].astype(np.int32),
        "MJD": np.zeros(count, np.int32),
        **dict.fromkeys(("Time", "WobbleN"), np.zeros(count)),
        "WobbleE": np.full(count, sign * 0.5),
        "ArrayPointing_Elevation": ours["pointing_alt_deg"],
        "ArrayPointing_Azimuth": ours["pointing_az_deg"],
        "ImgSel": mask(event, telescope),
        "NTrig": np.bincount(batch.event, minlength=count).astype(np.uint32),
        "LTrig": mask(batch.event, batch.telescope),
        "Ze": failed(90 - ours["alt_deg"], -99999),
        "Az": failed(ours["az_deg"], -99999),
        **dict.fromkeys(("Xoff", "Xoff_derot"), failed(xoff, no_direction)),
        **dict.fromkeys(("Yoff", "Yoff_derot"), failed(yoff, no_direction)),
        "Xoff_intersect": failed(xoff, no_direction, np.float32),
        "Yoff_intersect": failed(yoff, no_direction, np.float32),
        "Xcore": failed(-ours["core_y_m"], no_core),
        "Ycore": failed(ours["core_x_m"], no_core),
        **dict.fromkeys(("Chi2", "DispDiff"), failed(miss, no_scatter)),
        "img2_ang": np.where(
            has_direction, np.degrees(np.arccos(np.minimum(crossing, 1))), 0 if is_cta else 180
        ),
        "DispAbsSumWeigth": np.bincount(event, disp_weight, count).astype(np.float32),
        "MSCW": failed(ours["MRSW"], no_lookup, real),
        "MSCL": failed(ours["MRSL"], no_lookup, real),
        "MWR": failed(mean(scaled[0]), -99, np.float32),
        "MLR": failed(mean(scaled[1]), -99, np.float32),
        "ErecS": failed(by_table, -99, real),
        "EChi2S": failed(np.square(ours["dE_E"]), no_energy_scatter, real),
        "dES": failed(ours["dE_E"], no_energy_scatter, real),
        "EmissionHeight": failed(emission, -99, np.float32),
        "EmissionHeightChi2": failed(
            np.where(n_images == 2, 1e-10, np.sqrt(mean(np.square(height_km - emission[event])))),
            -99,
            np.float32,
        ),
        "SizeSecondMax": second,
        "MCe0": ours["true_energy_tev"].astype(float),
        "MCxoff": true_xoff,
        "MCyoff": true_yoff,
        "MCxcore": -ours["true_core_y_m"].astype(float),
        "MCycore": ours["true_core_x_m"].astype(float),
        "MCze": 90 - ours["true_alt_deg"].astype(float),
        "MCaz": ours["true_az_deg"].astype(float),
        "MCprimary": np.full(count, -99, np.int32),  # Eventdisplay never fills it
        "TelElevation": np.outer(ours["pointing_alt_deg"], np.ones(telescopes)),
        "TelAzimuth": np.outer(ours["pointing_az_deg"], np.ones(telescopes)),
        "stdS": failed(miss, no_direction) if is_cta else np.zeros(count),
        "meanPedvar_Image": np.where(has_direction, _PEDESTAL_VARIANCE, 0).astype(np.float32),
        "NMSCW": np.bincount(event, np.isfinite(scaled[0]), count).astype(np.int32),
        "NErecST" if is_cta else "NErecT": with_energy,
        "ErecQL": np.where(is_cta | (with_energy > 0), 0, -1).astype(np.int32),
        "NTelPairs": (n_images * (n_images - 1) // 2).astype(np.uint32),
        **unfilled_data(n_images, telescopes, is_cta),
    }
    per_image = {
        **{"size": images.size_pe, "loss": images.leakage, "dist": np.hypot(cen_x, cen_y)},
        **{"width": images.width_deg, "length": images.length_deg, "cen_x": cen_x, "cen_y": cen_y},
        "asym": np.cbrt(images.skewness)
        * images.length_deg
        * np.sign(sign * np.sin(images.psi_rad + phi)),
        **{"cosphi": cosphi, "sinphi": sinphi, "tgrad_x": np.zeros(len(event))},
    }
    arrays = {name: values.astype(np.float32) for name, values in per_image.items()}
    arrays["ntubes"] = images.n_pixels.astype(np.int32)
    impact = measured.stereo.impact_m
    per_disp = {
        "Disp_T": disp,
        "DispXoff_T": disp_x,
        "DispYoff_T": disp_y,
        "DispWoff_T": disp_weight,
    }
    listed = {"DispTelList_T": telescope.astype(np.uint32)} | {
        n: v.astype("f4") for n, v in per_disp.items()
    }
    columns |= {
        name: Ragged(n_images, values, "DispNImages" if is_cta else "NImages")
        for name, values in listed.items()
    }
    columns["ImgSel_list"] = Ragged(n_images, telescope.astype(np.uint32), "NImages")
    kinds = _tel_types(observatory, is_cta) - 1
    types = kinds.max() + 1
    by_type = np.bincount(event * types + kinds[telescope], minlength=count * types).astype(
        np.uint32
    )
    columns["NImages_Ttype"] = Ragged(np.full(count, types), by_type, "NTtype")
    if is_cta:
        type_ids = np.tile(np.arange(1, types + 1, dtype=np.uint64), count)
        columns["TtypeID"] = Ragged(np.full(count, types), type_ids, "NTtype")
        columns["dESabs"] = np.full(count, -999.0)
        cross = np.hypot(
            cen_x - failed(xoff, no_direction)[event], cen_y + failed(yoff, no_direction)[event]
        )
        true_core = np.stack(
            [ours["true_core_x_m"], ours["true_core_y_m"], np.zeros(count)], axis=-1
        )
        true_axis = direction(ours["true_alt_deg"], ours["true_az_deg"])
        from_core = observatory.layout.positions_m[telescope] - true_core[event]
        arrays |= {
            "MCR": np.linalg.norm(np.cross(from_core, true_axis[event]), axis=-1),
            "cross": cross.astype(np.float32),
            "crossO": np.hypot(cen_x - true_xoff[event], cen_y + true_yoff[event]).astype(
                np.float32
            ),
            "R": failed(impact, -99),
            "ES": failed(energy, -99),
            "fui": np.ones(len(event), "f4"),
        }
        return columns | {
            name: Ragged(n_images, values, "NImages") for name, values in arrays.items()
        }

    spread = np.sqrt(mean(np.square(energy / by_size[event] - 1)))
    columns |= {"DispNImages": n_images.astype(np.uint32), "Erec": failed(by_size, -99, real)}
    columns |= {"EChi2": failed(np.square(spread), -99, real), "dE": failed(spread, -99, real)}
    columns |= {
        "theta2": failed(np.square(xoff - true_xoff) + np.square(yoff - true_yoff), 2e10, real),
        "stdP": np.where(has_direction, 0.0, -99),
        "NImages_intersect": n_images.astype(np.int32),
    }
    arrays["meanPedvar_ImageT"] = np.full(len(event), _PEDESTAL_VARIANCE, np.float32)
    marked = {
        "R_core": failed(impact, -99, real),
        **dict.fromkeys(("E", "ES"), failed(energy, -99, real)),
        "MSCWT": failed(typical[0], -99, real),
        "MSCLT": failed(typical[1], -99, real),
        "MSCWTSigma": failed(scatter[0], -99, real),
        "MSCLTSigma": failed(scatter[1], -99, real),
    }
    for name, values in (arrays | marked).items():
        matrix = np.full((count, len(kinds)), -99 if name in marked else 0, values.dtype)
        matrix[event, telescope] = values
        columns[name] = matrix
    return columns


def unfilled_data(n_images: Array, telescopes: int, is_cta: bool) -> dict[str, Column]:
    """The unfilled branches of the tree ``data``. CTA's productions write the short tree."""
    events = len(n_images)
    if not is_cta:
        return {**_zeros(_VTS_SCALARS, events), **_zeros(_VTS_PER_TELESCOPE, events, telescopes)}
    per_image = _zeros(_CTA_PER_IMAGE, int(n_images.sum()))
    lists = {name: Ragged(n_images, values, "NImages") for name, values in per_image.items()}
    return {**_zeros(_CTA_SCALARS, events), **lists}


def unfilled_telconfig(telescopes: int) -> dict[str, Array]:
    return _zeros(_TELCONFIG, telescopes)


def _zeros(names_by_type: _ByType, *shape: int) -> dict[str, Array]:
    return {name: np.zeros(shape, kind) for kind, names in names_by_type.items() for name in names}
