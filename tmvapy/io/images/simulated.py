"""tmvapy's own file of camera images, which ``simulate`` writes. docs/formats.md describes it."""

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core.errors import InputError
from tmvapy.core.lineage import Origin
from tmvapy.io.columns import Column, Ragged
from tmvapy.io.root.files import RootFile, open_root, read_record
from tmvapy.io.root.writing import write_tree
from tmvapy.showers.batch import EVENT_COLUMNS, TIME, Batch
from tmvapy.showers.images import Pixels
from tmvapy.showers.instrument import Camera, Layout, Telescope

FORMAT_VERSION = 1
_TREE = "images"
_LAYOUT_KEY = "tmvapy_layout"
_EVENTS_AT_ONCE = 10_000


def write_images(
    path: Path,
    layout: Layout,
    batches: Iterable[Batch],
    provenance: dict[str, Any],
    lineage: Callable[[], list[Origin]] | None = None,
) -> None:
    def columns(batch: Batch) -> dict[str, Column]:
        assert isinstance(batch.content, Pixels)
        images, sizes = (
            np.bincount(batch.event, minlength=len(batch)),
            np.diff(batch.content.starts),
        )
        pixels = np.bincount(batch.event, sizes, len(batch)).astype(np.int64)
        return {
            **batch.events,
            "image_telescope": Ragged(images, layout.ids[batch.telescope], "n_images"),
            "image_pixels": Ragged(images, sizes.astype(np.int32), "n_images"),
            "pixel_index": Ragged(pixels, batch.content.index, "n_pixels"),
            "pixel_charge_pe": Ragged(pixels, batch.content.charge_pe, "n_pixels"),
        }

    cameras = {t.type: t.camera for t in layout.telescopes if t.camera}
    description = {
        "format_version": FORMAT_VERSION,
        "altitude_m": layout.altitude_m,
        "stored_from_pe": layout.stored_from_pe,
        "place_deg": layout.place_deg,
        "telescopes": [
            [t.id, t.type, t.position_m, t.effective_area_m2, t.noise_pe] for t in layout.telescopes
        ],
        "cameras": {name: [c.x_deg.tolist(), c.y_deg.tolist()] for name, c in cameras.items()},
    }
    write_tree(
        path, _TREE, map(columns, batches), provenance, {_LAYOUT_KEY: description}, lineage=lineage
    )


def read_layout(path: Path) -> Layout | None:
    """The array in a file of simulated images, or None for another kind of file."""
    found = read_record(path, _LAYOUT_KEY)
    if found is None:
        return None
    if found["format_version"] > FORMAT_VERSION:
        raise InputError(f"{path}: has format version {found['format_version']}. Upgrade tmvapy.")
    with open_root(path) as file:  # hadd keeps the layout of each file that it merges
        if any(json.loads(str(file[key])) != found for key in file.keys(filter_name=_LAYOUT_KEY)):
            raise InputError(
                f"{path}: was merged from the images of different arrays. Give those files singly."
            )
    cameras = {name: Camera(np.array(x), np.array(y)) for name, (x, y) in found["cameras"].items()}
    telescopes = (
        Telescope(i, kind, tuple(place), cameras[kind], *light)
        for i, kind, place, *light in found["telescopes"]
    )
    place = found.get("place_deg")
    return Layout(
        tuple(telescopes),
        found["altitude_m"],
        found["stored_from_pe"],
        place_deg=(place[0], place[1]) if place else None,
    )


def read_images(path: Path, layout: Layout) -> Iterator[Batch]:
    lists = ("image_telescope", "image_pixels", "pixel_index", "pixel_charge_pe")
    per_event = [*EVENT_COLUMNS, TIME] if layout.place_deg else list(EVENT_COLUMNS)
    for chunk in RootFile(path, _TREE).chunks([*per_event, *lists], _EVENTS_AT_ONCE):
        columns: dict[str, Any] = chunk.columns
        ids, *pixels = (columns[name].values for name in lists)
        yield Batch(
            layout,
            {name: columns[name] for name in per_event},
            np.repeat(np.arange(chunk.size), columns[lists[0]].counts),
            layout.index_of(ids),
            Pixels.of_counts(*pixels),
        )
