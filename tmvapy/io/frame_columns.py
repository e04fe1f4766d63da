"""The columns ``frame_...`` of the preset stereo, for mscw files and for tmvapy's own events."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.io.columns import Chunk, Column
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.source import SHOWER_KEY, Source, Wrapper
from tmvapy.showers.frames import camera_axes, direction, to_camera
from tmvapy.showers.shower_frame import PER_EVENT, PER_IMAGE, Images, ShowerFrame

_RANKED = re.compile(rf"frame_({'|'.join(PER_IMAGE)})_(\d|[1-9]\d)")
MAX_ROWS = 25_000
_TRUTH = ("pointing_alt_deg", "pointing_az_deg", "true_alt_deg", "true_az_deg")
#: Eventdisplay's names for our events, with the columns behind them. The frame is that of CTA.
_RENAMED = {
    "Xoff": ("y_deg",),
    "Yoff": ("x_deg",),
    "ErecS": ("energy_tev",),
    "NImages": ("n_images",),
    "MCe0": ("true_energy_tev",),
    "MCxoff": _TRUTH,
    "MCyoff": _TRUTH,
}
#: Columns of the event that need no frame: their formulas for mscw files, and for our events.
_PLAIN = {
    "frame_core": ("hypot(Xcore, Ycore)", "hypot(core_x_m, core_y_m)"),
    "frame_scaled_width": ("MSCW", "MRSW"),
    "frame_scaled_length": ("MSCL", "MRSL"),
    "frame_triggered": ("NTrig", "n_images"),
}
_OURS = (
    *("size_pe", "x_deg", "y_deg", "psi_rad", "width_deg", "length_deg", "skewness", "leakage"),
    *("n_pixels", "impact_m", "energy_tev"),
)
_MSCW = (
    *("size", "cen_x", "cen_y", "cosphi", "sinphi", "width", "length", "asym", "tgrad_x", "loss"),
    *("ntubes", "R_core", "focal_length", "ES", "DispXoff_T", "DispYoff_T", "DispWoff_T"),
)


def frame_columns(ranks: int) -> list[str]:
    ranked = (f"{name}_{rank}" for rank in range(ranks) for name in PER_IMAGE)
    return [*_PLAIN, *(f"frame_{name}" for name in (*PER_EVENT, *ranked))]


_UNRANKED = frozenset(frame_columns(0))


def with_frame(source: Source, columns: Sequence[str]) -> Source:
    """``source``, with the frame's columns if it has images and ``columns`` ask for any."""
    wanted = any(c.startswith("frame_") or c in _RENAMED for c in columns if not source.has(c))
    # A chain's Parquet and DL2 files have no images, and still serve for the renamed columns.
    is_ours = source.has("image_psi_rad") or all(map(source.has, ("reconstructed", SHOWER_KEY)))
    return Framed(source) if wanted and (source.is_mscw or is_ours) else source


class Framed(Wrapper):
    def _list_columns(self) -> list[str]:
        renamed = [] if self.is_mscw else list(_RENAMED)
        return [*self.data.columns, *renamed, *frame_columns(1)]

    def _stored_name(self, column: str) -> str | None:
        return column if self._is_derived(column) or self.data.has(column) else None

    def _is_derived(self, column: str) -> bool:
        in_frame = column in _UNRANKED
        is_ours = in_frame or _RANKED.fullmatch(column) or (column in _RENAMED and not self.is_mscw)
        return bool(is_ours) and not self.data.has(column)

    def _plain(self, name: str) -> Formula:
        for_mscw, for_ours = _PLAIN[name]
        return Formula(for_mscw if self.is_mscw else for_ours)

    def _needed(self, columns: Sequence[str]) -> list[str]:
        if self.is_mscw:
            optional = ("selected_E", "selected_fpointing_dx", "selected_fpointing_dy")
            frame = [*(f"selected_{name}" for name in _MSCW), *filter(self.data.has, optional)]
            frame += ["Xoff", "Yoff", "Xoff_intersect", "Yoff_intersect"]
        else:
            frame = [*(f"image_{name}" for name in _OURS), "x_deg", "y_deg"]
        frame += [column for name in _PLAIN for column in self._plain(name).columns]
        behind = (_RENAMED.get(c, frame) if self._is_derived(c) else [c] for c in columns)
        return list(dict.fromkeys(name for names in behind for name in names))

    def require(self, columns: Sequence[str]) -> list[str]:
        stored = super().require(columns)
        self.data.require(self._needed(columns))
        return stored

    def stored_columns(self, columns: Sequence[str]) -> list[str]:
        return self.data.stored_columns(self._needed(columns))

    def _read(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
        derived = [name for name in columns if self._is_derived(name)]
        for chunk in self.data.chunks(self._needed(columns), min(size, MAX_ROWS)):
            if not chunk.size:
                continue
            found = dict(chunk.columns)
            if any(name.startswith("frame_") for name in derived):
                frame = _of_mscw(chunk) if self.is_mscw else _of_ours(chunk)
            for name in derived:
                if name in _RENAMED:
                    found[name] = _renamed(name, chunk.columns)
                elif name in _PLAIN:
                    found[name] = np.nan_to_num(self._plain(name).checked(chunk)).astype(np.float32)
                elif ranked := _RANKED.fullmatch(name):
                    found[name] = frame.per_rank(ranked[1], int(ranked[2])).astype(np.float32)
                else:
                    found[name] = frame.per_event(name.removeprefix("frame_")).astype(np.float32)
            yield chunk.size, [found[name] for name in columns]


def _renamed(name: str, columns: dict[str, Any]) -> Array:
    if name in ("MCxoff", "MCyoff"):
        alt, az, true_alt, true_az = (columns[column] for column in _TRUTH)
        up, across = to_camera(direction(true_alt, true_az), camera_axes(alt, az))
        return across if name == "MCxoff" else -up
    (source,) = _RENAMED[name]
    return -columns[source] if name == "Yoff" else columns[source]


def _per_image(chunk: Chunk, prefix: str) -> tuple[Array, dict[str, Array]]:
    lists: dict[str, Any] = {n: c for n, c in chunk.columns.items() if n.startswith(prefix)}
    event = np.repeat(np.arange(chunk.size), next(iter(lists.values())).counts)
    return event, {n.removeprefix(prefix): c.values.astype(float) for n, c in lists.items()}


def _point(x: Any, y: Any) -> Array:
    return np.asarray(x, float) + 1j * np.asarray(y, float)


def _of_mscw(chunk: Chunk) -> ShowerFrame:
    """The shower frame of events from an mscw file."""
    # In the frame of the images, the source lies at (Xoff, -Yoff). So those are mirrored.
    event, of = _per_image(chunk, "selected_")
    pointing_error = _point(of.get("fpointing_dx", 0), of.get("fpointing_dy", 0))
    images = Images(
        event=event,
        centroid=(_point(of["cen_x"], of["cen_y"]) + pointing_error).conj(),
        axis=_point(of["cosphi"], -of["sinphi"]),
        **{n: of[n] for n in ("size", "width", "length", "asym", "loss", "focal_length")},
        tgrad=of["tgrad_x"],
        pixels=of["ntubes"],
        impact=of["R_core"],
        energy=of["ES"],
        other_energy=of.get("E", of["ES"]),
        disp=_point(of["DispXoff_T"], of["DispYoff_T"]),
        disp_weight=abs(of["DispWoff_T"]),
    )
    stored = chunk.columns
    crossing = _point(stored["Xoff_intersect"], stored["Yoff_intersect"])
    return ShowerFrame(images, _point(stored["Xoff"], stored["Yoff"]), crossing)


def _of_ours(chunk: Chunk) -> ShowerFrame:
    event, of = _per_image(chunk, "image_")
    unknown = np.full(len(event), np.nan)
    images = Images(
        event=event,
        size=of["size_pe"],
        centroid=_point(of["y_deg"], -of["x_deg"]),
        axis=-1j * np.exp(1j * of["psi_rad"]),
        width=of["width_deg"],
        length=of["length_deg"],
        asym=np.cbrt(of["skewness"]) * of["length_deg"],
        loss=np.nan_to_num(of["leakage"]),
        pixels=of["n_pixels"],
        impact=of["impact_m"],
        energy=of["energy_tev"],
        **dict.fromkeys(("tgrad", "focal_length", "other_energy", "disp", "disp_weight"), unknown),
    )
    baseline = _point(*(_renamed(name, chunk.columns) for name in ("Xoff", "Yoff")))
    return ShowerFrame(images, baseline, baseline)
