"""Eventdisplay's mscw trees, of VERITAS (VTS) and of CTA, with failed values as NaN.

It wraps any source that has the tree's branches, and adds columns that read the same in both
flavours. docs/eventdisplay.md lists them.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from tmvapy.errors import InputError
from tmvapy.events.azimuth import wrap_azimuth
from tmvapy.events.columns import Array, Chunk, Column, Ragged
from tmvapy.events.hashing import hash_columns
from tmvapy.events.lineage import Origin, mscw_setup
from tmvapy.events.source import RAW, SHOWER_KEY, Source, Wrapper

#: The values that mean "failed" for a core, and for other branches the value that a real one exceeds.
_FAILED_POSITIONS = (-99, -9999, -99999, -999999)
_ABOVE = {
    **dict.fromkeys(
        ("Xoff", "Yoff", "Xoff_derot", "Yoff_derot", "Xoff_intersect", "Yoff_intersect"), -98
    ),
    **dict.fromkeys(("MSCW", "MSCL", "MWR", "MLR", "EmissionHeightChi2"), -98),
    **dict.fromkeys(("DispXoff_T", "DispYoff_T", "DispWoff_T"), -98),
    **dict.fromkeys(("Ze", "Az"), -9998),
    **dict.fromkeys(("Erec", "ErecS", "EmissionHeight", "SizeSecondMax", "E", "ES"), 0),
    **dict.fromkeys(("Chi2", "DispDiff", "EChi2S", "dES", "R", "R_core"), -1e-30),
    **dict.fromkeys(("EChi2", "dE"), 1.5e-10),
}
PER_IMAGE = (
    *("size", "loss", "dist", "width", "length", "asym", "cen_x", "cen_y", "cosphi", "sinphi"),
    *("tgrad_x", "ntubes", "R_core", "ES"),
)
PER_TELESCOPE = ("mirror_area", "tel_rel_x", "tel_rel_y", "tel_active")
_PER_DISP = ("Disp_T", "DispXoff_T", "DispYoff_T", "DispWoff_T")
_RANKED = re.compile(rf"({'|'.join(PER_IMAGE + PER_TELESCOPE)})_(\d|[1-9]\d)")
#: Before the name of an array, it asks for the list of the selected images' values.
_SELECTED = "selected_"
_PER_EVENT = ("energy_tev", "zenith_deg", "bin_zenith_deg", "is_cta", SHOWER_KEY)
#: Per event, these trees hold far more numbers than others.
_MOST_ROWS = 50_000


def is_mscw(source: Source) -> bool:
    return all(map(source.has, ("MSCW", "NImages", "ImgSel_list", "ErecS")))


class Mscw(Wrapper):
    """``config`` is the tree ``telconfig``, if the events come from a file that has it."""

    is_mscw = True

    def __init__(self, data: Source, config: Source | None) -> None:
        super().__init__(data)
        self._config = config
        self.is_cta = not (data.has("R_core") or data.has("Erec"))

    @cached_property
    def _telescopes(self) -> dict[str, Any]:
        if self._config is None:
            raise InputError(f"{self.name}: per-telescope columns need the file's tree telconfig")
        names = ("TelType", "TelX", "TelY", "TelZ", "MirrorArea", "FocalLength")
        return next(self._config.chunks(names)).columns

    def telescopes(self) -> list[list[float]] | None:
        if self._config is None:
            return None
        rows = zip(
            *(self._telescopes[name].tolist() for name in ("TelType", "TelX", "TelY", "TelZ")),
            strict=True,
        )
        return [[kind, *(round(value, 2) for value in place)] for kind, *place in rows]

    def lineage(self) -> list[Origin]:
        """A file of Eventdisplay tells its array, and not its runs."""
        setup = mscw_setup(self.telescopes())
        return [replace(origin, setup=setup) for origin in self.data.lineage()] or [
            Origin(setup, 0)
        ]

    @cached_property
    def _run_zenith_deg(self) -> float:
        """VERITAS chooses the zenith bin once per run, from three of its events."""
        name = "ArrayPointing_Elevation"
        elevation = np.concatenate(
            [np.asarray(chunk.columns[name]) for chunk in self.data.chunks([name])]
        )
        return 90 - float(elevation[[0, len(elevation) // 2, -1]].astype(float).mean())

    def _list_columns(self) -> list[str]:
        ranked = (f"{name}_0" for name in PER_IMAGE + PER_TELESCOPE)
        return list(dict.fromkeys([*self.data.columns, *_PER_EVENT, *ranked]))

    def _stored_name(self, column: str) -> str | None:
        return column if all(map(self.data.has, self._branches(column))) else None

    def _branch(self, name: str) -> str:
        """The flavour's own name for a quantity."""
        names = {"energy_tev": ("Erec", "ErecS"), "R_core": ("R_core", "R")}
        return names[name][self.is_cta] if name in names else name.removeprefix(RAW)

    def _branches(self, column: str) -> list[str]:
        """Those that a column is made from."""
        ranked = _RANKED.fullmatch(column)
        if ranked or (column.startswith(_SELECTED) and not self.data.has(column)):
            quantity = ranked[1] if ranked else column.removeprefix(_SELECTED)
            own = {
                "tel_rel_x": ["Xcore"],
                "tel_rel_y": ["Ycore"],
                "tel_active": ["DispTelList_T", "DispNImages"],
                "mirror_area": [],
                "focal_length": [],
            } | {name: [name, "DispTelList_T", "DispNImages"] for name in _PER_DISP}
            chosen = "ImgSel_list" if self.is_cta else "ImgSel"
            return ["size", chosen, *own.get(quantity, [self._branch(quantity)])]
        if column == SHOWER_KEY:
            return ["runNumber", "eventNumber", *["MCe0"] * self.data.has("MCe0")]
        if column == "bin_zenith_deg" and self.is_cta:
            return ["Ze"]
        if column in ("zenith_deg", "bin_zenith_deg"):
            return ["ArrayPointing_Elevation"]
        return ["NImages"] if column == "is_cta" else [self._branch(column)]

    def stored_columns(self, columns: Sequence[str]) -> list[str]:
        return list(
            dict.fromkeys(b for column in self.require(columns) for b in self._branches(column))
        )

    def _read(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
        branches = self.stored_columns(columns)
        for chunk in self.data.chunks(branches, min(size, _MOST_ROWS)):
            if chunk.size:
                rows = _Rows(self, chunk)
                yield chunk.size, [rows.column(name) for name in columns]


class _Rows:
    """One chunk of an mscw tree."""

    def __init__(self, source: Mscw, chunk: Chunk) -> None:
        self._source = source
        self._raw: dict[str, Any] = chunk.columns
        self._size = chunk.size
        self._per_image: dict[str, Array] = {}

    def column(self, name: str) -> Column:
        source = self._source
        if ranked := _RANKED.fullmatch(name):
            quantity, rank = ranked[1], int(ranked[2])
            if quantity not in self._per_image:
                self._per_image[quantity] = np.append(self._of_images(quantity), 0).astype(
                    np.float32
                )
            return self._per_image[quantity][self._by_rank[min(rank, len(self._by_rank) - 1)]]
        if name.startswith(_SELECTED) and name not in self._raw:
            counts = np.bincount(self._images[0], minlength=self._size)
            return Ragged(counts, self._of_images(name.removeprefix(_SELECTED)))
        if name == SHOWER_KEY:  # a simulated shower keeps its true energy wherever it is reused
            energy = np.asarray(self._raw.get("MCe0", np.zeros(self._size)), np.float64)
            ids = (
                np.where(energy > 0, 0, self._raw[n]).astype(np.uint64)
                for n in ("runNumber", "eventNumber")
            )
            return (hash_columns([energy.view(np.uint64), *ids]) >> 11).astype(np.int64)
        if name == "is_cta":
            return np.full(self._size, source.is_cta)
        if name == "bin_zenith_deg":
            # CTA's last zenith bin ends at 89° at most.
            if source.is_cta:
                return np.where(self._raw["Ze"] <= 89, self._masked("Ze"), np.nan)
            return np.full(self._size, source._run_zenith_deg)
        if name == "zenith_deg":
            return 90 - self._raw["ArrayPointing_Elevation"].astype(float)
        branch = source._branch(name)
        return self._raw[branch] if name.startswith(RAW) else self._masked(branch)

    def _masked(self, branch: str) -> Any:
        column = self._raw[branch]
        values = column.values if isinstance(column, Ragged) else column
        if branch in ("Xcore", "Ycore"):  # a core can really lie at -100 m
            values = np.where(np.isin(values, _FAILED_POSITIONS), np.nan, values)
        elif branch in ("Az", "MCaz", "ArrayPointing_Azimuth"):
            values = wrap_azimuth(np.where(values > _ABOVE["Az"], values, np.nan))
        elif branch in _ABOVE:
            least = _ABOVE["EChi2" if branch == "EChi2S" and self._source.is_cta else branch]
            values = np.where(values > least, values, np.nan)
        return Ragged(column.counts, values) if isinstance(column, Ragged) else values

    @cached_property
    def _images(self) -> tuple[Array, Array, Array]:
        """Per selected image: its event, its telescope, and its place in the arrays' values."""
        size, count = self._raw["size"], len(self._source._telescopes["TelX"])
        if self._source.is_cta:  # element k belongs to telescope ImgSel_list[k]
            listed = self._raw["ImgSel_list"]
            fits = np.array_equal(size.counts, listed.counts) and (listed.values < count).all()
            event, telescope = (
                np.repeat(np.arange(self._size), listed.counts),
                listed.values.astype(int),
            )
            place = np.arange(len(event))
        else:  # element k belongs to telescope k. ImgSel_list can be cut short, but not the mask.
            fits = (size.counts == count).all()
            bits = (
                self._raw["ImgSel"].astype(np.uint64)[:, None] >> np.arange(count, dtype=np.uint64)
                & 1
            )
            event, telescope = np.nonzero(bits)
            place = event * count + telescope
        if not fits:
            flavour = "CTA" if self._source.is_cta else "VERITAS"
            raise InputError(
                f"its arrays are not those of a {flavour} mscw file with {count} telescopes"
            )
        return event, telescope, place

    @cached_property
    def _by_rank(self) -> Array:
        """``[rank, event]``: the image, or -1. Larger telescopes come first, then brighter images."""
        (event, telescope, place), config = self._images, self._source._telescopes
        # VERITAS gives each telescope its own TelType, so there the focal length tells the design.
        design = config["TelType" if self._source.is_cta else "FocalLength"]
        # MirrorArea may hold the number of mirrors or 0, so the focal length orders the designs.
        _, first, kind = np.unique(design, return_index=True, return_inverse=True)
        standing = np.argsort(np.argsort(-config["FocalLength"][first], kind="stable"))[kind]
        order = np.lexsort(
            (-self._raw["size"].values[place], event * len(first) + standing[telescope])
        )
        counts = np.bincount(event, minlength=self._size)
        table = np.full((counts.max() + 1, self._size), -1)
        table[np.arange(len(event)) - (np.cumsum(counts) - counts)[event], event] = order
        return table

    @cached_property
    def _disp_places(self) -> Array:
        """Per selected image, its place in the values of the disp arrays, or -1."""
        listed, count = self._raw["DispTelList_T"], len(self._source._telescopes["TelX"])
        places = np.full((self._size, count + 1), -1, np.int32)
        event = np.repeat(np.arange(self._size), listed.counts)
        places[event, np.minimum(listed.values, count)] = np.arange(len(event))
        places[self._raw["DispNImages"] == 0] = -1  # without disp, VERITAS fills the arrays with 0
        return places[self._images[:2]]

    def _of_images(self, quantity: str) -> Array:
        (event, telescope, place), config = self._images, self._source._telescopes
        if quantity in ("mirror_area", "focal_length"):
            return config[quantity.title().replace("_", "")][telescope]
        if quantity.startswith("tel_rel_"):
            letter = quantity[-1].upper()
            return config[f"Tel{letter}"][telescope] - self._masked(f"{letter}core")[event]
        if quantity == "tel_active":
            return self._disp_places >= 0
        if quantity in _PER_DISP:
            return np.append(self._masked(quantity).values, np.nan)[self._disp_places]
        return self._masked(self._source._branch(quantity)).values[place]
