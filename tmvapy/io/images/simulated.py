"""tmvapy's own file of camera images, which ``simulate`` and ``train`` write. See docs/formats.md."""

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core.errors import InputError
from tmvapy.core.lineage import Origin
from tmvapy.io.columns import Column, Ragged
from tmvapy.io.migrations.event_files import layout_from_format_1
from tmvapy.io.root.files import RootFile, open_root, read_record
from tmvapy.io.root.writing import write_tree
from tmvapy.showers.batch import Batch
from tmvapy.showers.images import Hillas, Pixels
from tmvapy.showers.instrument import Camera, Layout, Telescope

#: That of the layout.
FORMAT_VERSION = 2
_TREE = "images"
_LAYOUT_KEY = "tmvapy_layout"
_EVENTS_AT_ONCE, _EVENTS_OF_WHOLE_IMAGES = 10_000, 500
_CAMERA_FIELDS = ("x_deg", "y_deg", "width_deg")
_TURNS = [f"image_turn_{row}{column}" for row in "xyz" for column in "xyz"]


def write_images(
    path: Path,
    layout: Layout | Callable[[], Layout],
    batches: Iterable[Batch],
    provenance: dict[str, Any],
    lineage: Callable[[], list[Origin]] | None = None,
) -> None:
    """A ``layout`` that is a function is called after the last batch, as ``lineage`` is."""
    records: dict[str, Any] = {_LAYOUT_KEY: None}

    def chunks() -> Iterator[dict[str, Column]]:
        yield from map(_columns, batches)
        records[_LAYOUT_KEY] = _description(layout() if callable(layout) else layout)

    write_tree(path, _TREE, chunks(), provenance, records, lineage=lineage)


def _columns(batch: Batch) -> dict[str, Column]:
    content, per_pixel = batch.content, {}
    per_image = {"image_telescope": batch.layout.ids[batch.telescope]}
    if isinstance(content, Pixels):
        per_image["image_pixels"] = np.diff(content.starts).astype(np.int32)
        pixels = np.bincount(batch.event, per_image["image_pixels"], len(batch)).astype(np.int64)
        stored = {
            "index": content.index,
            "charge_pe": content.charge_pe,
            "time_ns": content.time_ns,
        }
        per_pixel = {
            f"pixel_{name}": Ragged(pixels, values, "n_pixels")
            for name, values in stored.items()
            if values is not None
        }
    else:
        per_image |= {f"image_{n}": v for n, v in (content._asdict() | batch.extras).items()}
    if batch.turns is not None:
        per_image |= dict(zip(_TURNS, batch.turns.reshape(-1, 9).T, strict=True))
    images = np.bincount(batch.event, minlength=len(batch))
    lists = {name: Ragged(images, values, "n_images") for name, values in per_image.items()}
    return {**batch.events, **lists, **per_pixel}


def _description(layout: Layout) -> dict[str, Any]:
    cameras = list(dict.fromkeys(own.camera for own in layout.telescopes if own.camera))
    return {
        "format_version": FORMAT_VERSION,
        "altitude_m": layout.altitude_m,
        "stored_from_pe": layout.stored_from_pe,
        "place_deg": layout.place_deg,
        "is_complete": layout.is_complete,
        "telescopes": [
            [t.id, t.type, t.position_m, t.effective_area_m2, t.noise_pe, t.camera_radius_deg]
            for t in layout.telescopes
        ],
        "cameras": [
            {name: np.asarray(getattr(camera, name)).tolist() for name in _CAMERA_FIELDS}
            | {"telescopes": [t.id for t in layout.telescopes if t.camera is camera]}
            for camera in cameras
        ],
    }


def read_layout(path: Path) -> Layout | None:
    """The array in such a file, or None for another kind of file."""
    found = read_record(path, _LAYOUT_KEY)
    if found is None:
        return None
    if found["format_version"] > FORMAT_VERSION:
        raise InputError(f"{path}: has format version {found['format_version']}. Upgrade tmvapy.")
    with open_root(path) as file:  # hadd keeps the layout of each file that it merges
        every = [json.loads(str(file[key])) for key in file.keys(filter_name=_LAYOUT_KEY)]
    described, *others = [
        layout_from_format_1(own) if own["format_version"] == 1 else own for own in every
    ]
    if any(
        json.dumps(own, sort_keys=True) != json.dumps(described, sort_keys=True) for own in others
    ):
        raise InputError(
            f"{path}: was merged from the images of different arrays. Give those files singly."
        )
    cameras: dict[int, Camera] = {}
    for own in described["cameras"]:
        camera = Camera(*(np.array(own[name]) for name in _CAMERA_FIELDS))
        cameras |= dict.fromkeys(own["telescopes"], camera)
    telescopes = (
        Telescope(i, kind, tuple(place), cameras.get(i), *optics)
        for i, kind, place, *optics in described["telescopes"]
    )
    place = described["place_deg"]
    return Layout(
        tuple(telescopes),
        described["altitude_m"],
        described["stored_from_pe"],
        described["is_complete"],
        (place[0], place[1]) if place else None,
    )


def has_pixels(path: Path) -> bool:
    """False if the file holds the images' parameters in their place."""
    return "pixel_index" in RootFile(path, _TREE).columns


def read_images(path: Path, layout: Layout) -> Iterator[Batch]:
    file = RootFile(path, _TREE)
    names = [name for name in file.columns if name not in ("n_images", "n_pixels")]
    is_whole = "pixel_index" in names and not layout.stored_from_pe
    for chunk in file.chunks(names, _EVENTS_OF_WHOLE_IMAGES if is_whole else _EVENTS_AT_ONCE):
        columns: dict[str, Any] = chunk.columns
        events = {name: own for name, own in columns.items() if not isinstance(own, Ragged)}
        lists = {name: own.values for name, own in columns.items() if isinstance(own, Ragged)}
        event = np.repeat(np.arange(chunk.size), columns["image_telescope"].counts)
        telescope, turns = layout.index_of(lists.pop("image_telescope")), None
        if _TURNS[0] in lists:
            turns = np.stack([lists.pop(name) for name in _TURNS], axis=1).reshape(-1, 3, 3)
        content: Pixels | Hillas
        if "pixel_index" in lists:
            stored = lists["image_pixels"], lists["pixel_index"], lists["pixel_charge_pe"]
            content, extras = Pixels.of_counts(*stored, lists.get("pixel_time_ns")), {}
        else:
            extras = {name.removeprefix("image_"): values for name, values in lists.items()}
            content = Hillas(*(extras.pop(name) for name in Hillas._fields))
        yield Batch(layout, events, event, telescope, content, extras, turns)
