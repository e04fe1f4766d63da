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

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.core.hashing import hash_columns
from tmvapy.core.lineage import Origin, distinct
from tmvapy.io.columns import Chunk, Column, Ragged
from tmvapy.io.eventdisplay.flavours import is_mscw, is_whole_mscw, tell_is_cta
from tmvapy.io.eventdisplay.marks import PER_DISP, WITNESSES, without_marks
from tmvapy.io.eventdisplay.setups import Config, are_alike, listed, mscw_setup, read_configs
from tmvapy.io.source import RAW, SHOWER_KEY, Source, Wrapper
from tmvapy.showers.ordering import brightest_first

__all__ = ["PER_IMAGE", "PER_TELESCOPE", "RANKED", "SELECTED", "Mscw", "Rows", "is_mscw"]

PER_IMAGE = (
    *("size", "loss", "dist", "width", "length", "asym", "cen_x", "cen_y", "cosphi", "sinphi"),
    *("tgrad_x", "ntubes", "R_core", "ES"),
)
PER_TELESCOPE = ("mirror_area", "tel_rel_x", "tel_rel_y", "tel_active")
RANKED = re.compile(rf"({'|'.join(PER_IMAGE + PER_TELESCOPE)})_(\d|[1-9]\d)")
#: Before the name of an array, it asks for the list of the selected images' values.
SELECTED = "selected_"
_PER_EVENT = ("energy_tev", "zenith_deg", "bin_zenith_deg", "is_cta", SHOWER_KEY)
_ELEVATION = "ArrayPointing_Elevation"
#: Per event, these trees hold far more numbers than others.
MAX_ROWS = 50_000


class Mscw(Wrapper):
    """``config`` is the tree ``telconfig``, if the events come from a file that has it."""

    is_mscw = True

    def __init__(self, data: Source, config: Source | None) -> None:
        super().__init__(data)
        self._config = config
        #: False for a tree that was slimmed, and may have been added to.
        self.is_whole = is_whole_mscw(data)

    @cached_property
    def is_cta(self) -> bool | None:
        """Whether the tree has CTA's flavour, or None if too few branches are left to tell."""
        return tell_is_cta(self.data)

    @cached_property
    def _configs(self) -> list[Config]:
        return read_configs(self.data, self._config)

    @cached_property
    def _telescopes(self) -> Config:
        if not self._configs:
            fault = f"{self.name}: per-telescope columns need the file's tree telconfig"
            if not self.knows_its_files:
                fault += (
                    ". Apply the model to the file or its TTree, and add the output as a friend."
                )
            raise InputError(fault)
        if not are_alike(self._configs):
            raise InputError(
                f"{self.name}: joins files whose trees telconfig differ, and per-telescope columns "
                "need one. Give the files one by one."
            )
        return self._configs[0]

    def telescopes(self) -> list[list[float]] | None:
        """The type and position of each telescope, if the file tells them."""
        return listed(self._configs[0]) if self._configs else None

    def lineage(self) -> list[Origin]:
        """What made the events."""
        # A file of Eventdisplay tells its array, and not its runs.
        setups = distinct(mscw_setup(listed(config), self.is_cta) for config in self._configs)
        first, *others = setups or [mscw_setup(None, self.is_cta)]
        runs = [replace(origin, setup=first) for origin in self.data.lineage()]
        return [*(runs or [Origin(first, 0)]), *(Origin(setup, 0) for setup in others)]

    def _whole_column(self, name: str) -> Array:
        return np.concatenate([np.asarray(c.columns[name]) for c in self.data.chunks([name])])

    @cached_property
    def _file_zenith_deg(self) -> float:
        return _run_zenith_deg(self._whole_column(_ELEVATION))

    @cached_property
    def _zenith_by_first_row(self) -> tuple[Array, Array]:
        """The first row and the zenith angle of each joined file. They may share a run number."""
        elevation = self._whole_column(_ELEVATION)
        is_first = np.arange(len(elevation)) == 0
        if self.data.has("runNumber"):
            is_first[1:] |= np.diff(self._whole_column("runNumber")) != 0
        if self.data.has("eventNumber"):
            is_first[1:] |= np.diff(self._whole_column("eventNumber").astype(np.int64)) < 0
        firsts = np.flatnonzero(is_first)
        return firsts, np.array([_run_zenith_deg(run) for run in np.split(elevation, firsts[1:])])

    @cached_property
    def _zenith_by_run(self) -> tuple[Array, Array]:
        chunks = [chunk.columns for chunk in self.data.chunks(["runNumber", _ELEVATION])]
        run, elevation = (np.concatenate([np.asarray(c[n]) for c in chunks]) for n in chunks[0])
        order = np.argsort(run, kind="stable")
        numbers, firsts = np.unique(run[order], return_index=True)
        runs = np.split(elevation[order], firsts[1:])
        return numbers, np.array([_run_zenith_deg(of_run) for of_run in runs])

    def _zenith_of_runs(self, chunk: Chunk) -> Array:
        """The zenith angle of the mscw file that each event was written to."""
        if len(self._configs) > 1:
            keys, zenith = self._zenith_by_first_row
            of_events: Any = np.arange(chunk.start, chunk.start + chunk.size)
        elif not self._configs and self.data.has("runNumber"):
            keys, zenith = self._zenith_by_run
            of_events = chunk.columns["runNumber"]
        else:
            return np.full(chunk.size, self._file_zenith_deg)
        return zenith[np.searchsorted(keys, of_events, side="right") - 1]

    def _list_columns(self) -> list[str]:
        ranked = (f"{name}_0" for name in PER_IMAGE + PER_TELESCOPE if self.data.has("size"))
        return list(dict.fromkeys([*self.data.columns, *_PER_EVENT, *ranked]))

    def _stored_name(self, column: str) -> str | None:
        return None if self._lack(column) else column

    def _lack(self, name: str) -> str | None:
        """What keeps a column from being made, if anything does."""
        if self._is_derived(name) and self._needs_flavour(name) and self.is_cta is None:
            return (
                f"'{name}' differs between VERITAS and CTA, and no branch tells the flavour. "
                "Keep Erec of VERITAS, or dESabs of CTA."
            )
        missing = [branch for branch in self._branches(name) if not self.data.has(branch)]
        return f"'{name}' needs the branch {' and '.join(missing)}" if missing else None

    def _is_derived(self, name: str) -> bool:
        """Whether a column is computed, and not read."""
        # A slimmed tree may have a column of the user's own under one of our names.
        if name.startswith(SELECTED):
            return not self.data.has(name)
        is_ours = name in _PER_EVENT or bool(RANKED.fullmatch(name))
        return is_ours and (self.is_whole or not self.data.has(name))

    @staticmethod
    def _needs_flavour(name: str) -> bool:
        return name not in ("zenith_deg", SHOWER_KEY)

    def _branch(self, name: str) -> str:
        """The flavour's own name for a quantity."""
        if name == "R_core" and not self.data.has(name) and self.is_cta:
            return "R"
        return name.removeprefix(RAW)

    def _branches(self, name: str) -> list[str]:
        """The branches that a column is made from."""
        if not self._is_derived(name):
            return [self._branch(name), *filter(self.data.has, [WITNESSES.get(name, "")])]
        if name == SHOWER_KEY:
            return ["runNumber", "eventNumber", *filter(self.data.has, ["MCe0"])]
        if name == "zenith_deg":
            return [_ELEVATION]
        if name == "is_cta":  # any branch tells the number of events
            return ["NImages" if self.data.has("NImages") else self.data.columns[0]]
        if name == "energy_tev":
            return ["ErecS" if self.is_cta else "Erec"]
        if name == "bin_zenith_deg":
            return ["Ze"] if self.is_cta else [_ELEVATION, *filter(self.data.has, ["runNumber"])]
        ranked = RANKED.fullmatch(name)
        quantity = ranked[1] if ranked else name.removeprefix(SELECTED)
        of_disp = ["DispTelList_T", "DispNImages"]
        by_quantity = {
            "tel_rel_x": ["Xcore"],
            "tel_rel_y": ["Ycore"],
            "tel_active": of_disp,
            "mirror_area": [],
            "focal_length": [],
        } | {array: [array, *of_disp] for array in PER_DISP}
        chosen = "ImgSel_list" if self.is_cta else "ImgSel"
        return ["size", chosen, *by_quantity.get(quantity, [self._branch(quantity)])]

    def require(self, columns: Sequence[str]) -> list[str]:
        derived = [c for c in columns if self._is_derived(c)]
        faults = [f"{self.name}: {lack}" for lack in map(self._lack, derived) if lack]
        try:
            super().require([c for c in columns if c not in derived])
        except InputError as error:
            faults.append(str(error))
            if "Erec" in columns and not self.data.has("Erec") and self.is_cta:
                faults.append(
                    "It was made by CTA's Eventdisplay, which has no Erec. Its preset is cta."
                )
        if faults:
            raise InputError("\n".join(dict.fromkeys(faults)))
        return list(columns)

    def stored_columns(self, columns: Sequence[str]) -> list[str]:
        return list(
            dict.fromkeys(b for column in self.require(columns) for b in self._branches(column))
        )

    def _read(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
        branches = self.stored_columns(columns)
        for chunk in self.data.chunks(branches, min(size, MAX_ROWS)):
            if chunk.size:
                yield chunk.size, self._columns(chunk, columns)

    def _columns(self, chunk: Chunk, names: list[str]) -> list[Column]:
        return list(map(Rows(self, chunk).column, names))


def _run_zenith_deg(elevation: Array) -> float:
    """VERITAS chooses the zenith bin once per run, from three of its events."""
    return 90 - float(elevation[[0, len(elevation) // 2, -1]].astype(float).mean())


class Rows:
    """One chunk of an mscw tree."""

    #: VERITAS gives each telescope its own TelType, so there this branch tells the design.
    _veritas_design = "FocalLength"

    def __init__(self, source: Mscw, chunk: Chunk) -> None:
        self._source = source
        self._chunk = chunk
        self._raw: dict[str, Any] = chunk.columns
        self._size = chunk.size
        self._per_image: dict[str, Array] = {}

    def column(self, name: str) -> Column:
        source = self._source
        if not source._is_derived(name):
            branch = source._branch(name)
            return self._raw[branch] if name.startswith(RAW) else self._masked(branch)
        if ranked := RANKED.fullmatch(name):
            quantity, rank = ranked[1], int(ranked[2])
            if quantity not in self._per_image:
                values = self._of_images(quantity)
                self._per_image[quantity] = np.concatenate([values, [0]], dtype=np.float32)
            return self._per_image[quantity].take(self._by_rank[min(rank, len(self._by_rank) - 1)])
        if name.startswith(SELECTED):
            return Ragged(self._counts, self._of_images(name.removeprefix(SELECTED)))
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
            return source._zenith_of_runs(self._chunk)
        if name == "zenith_deg":
            return 90 - self._raw[_ELEVATION].astype(float)
        (energy_branch,) = source._branches(name)
        return self._masked(energy_branch)

    def _masked(self, branch: str) -> Any:
        return without_marks(branch, self._raw, may_be_rescaled=not self._source.is_whole)

    @cached_property
    def _images(self) -> tuple[Array, Array, Array]:
        """Per selected image: its event, its row of telconfig, and its place in the arrays' values."""
        size, ids = self._raw["size"], self._source._telescopes["TelID"]
        count = len(ids)
        if self._source.is_cta:  # element k belongs to the telescope with TelID ImgSel_list[k]
            chosen, by_id = self._raw["ImgSel_list"], np.argsort(ids)
            event = np.repeat(np.arange(self._size), chosen.counts)
            telescope = by_id[np.searchsorted(ids[by_id], chosen.values).clip(max=count - 1)]
            place = np.arange(len(event))
            is_known = ids[telescope] == chosen.values
            fits = np.array_equal(size.counts, chosen.counts) and is_known.all()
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
    def _counts(self) -> Array:
        """Per event, the number of selected images."""
        return np.bincount(self._images[0], minlength=self._size)

    @cached_property
    def _by_rank(self) -> Array:
        """``[rank, event]``: the image, or -1. Larger telescopes come first, then brighter images."""
        (event, telescope, place), config = self._images, self._source._telescopes
        design = config["TelType" if self._source.is_cta else self._veritas_design]
        # MirrorArea may hold the number of mirrors or 0, so the focal length orders the designs.
        _, first, kind = np.unique(design, return_index=True, return_inverse=True)
        standing = np.argsort(np.argsort(-config["FocalLength"][first], kind="stable"))[kind]
        order = brightest_first(
            event * len(first) + standing[telescope], self._raw["size"].values[place]
        )
        counts = self._counts
        table = np.full((counts.max() + 1, self._size), -1)
        table[np.arange(len(event)) - (np.cumsum(counts) - counts)[event], event] = order
        return table

    @cached_property
    def _disp_places(self) -> Array:
        """Per selected image, its place in the values of the disp arrays, or -1."""
        with_disp, count = self._raw["DispTelList_T"], len(self._source._telescopes["TelX"])
        places = np.full((self._size, count + 1), -1, np.int32)
        event = np.repeat(np.arange(self._size), with_disp.counts)
        places[event, np.minimum(with_disp.values, count)] = np.arange(len(event))
        places[self._lacks_disp()] = -1
        return places[self._images[:2]]

    def _lacks_disp(self) -> Any:
        """Per event, whether no disp ran. VERITAS then fills the arrays with 0."""
        return self._raw["DispNImages"] == 0

    def _of_images(self, quantity: str) -> Array:
        (event, telescope, place), config = self._images, self._source._telescopes
        if quantity in ("mirror_area", "focal_length"):
            return config[quantity.title().replace("_", "")][telescope]
        if quantity.startswith("tel_rel_"):
            letter = quantity[-1].upper()
            return config[f"Tel{letter}"][telescope] - self._masked(f"{letter}core")[event]
        if quantity == "tel_active":
            return self._disp_places >= 0
        if quantity in PER_DISP:
            return np.append(self._masked(quantity).values, np.nan)[self._disp_places]
        return self._masked(self._source._branch(quantity)).values.take(place)
