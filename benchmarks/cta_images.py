"""The public CTA images of K. Brügge's jayct, which are JSON."""

import gzip
import json
from pathlib import Path

import numpy as np

from tmvapy.showers.batch import Batch, event_columns
from tmvapy.showers.images import Pixels
from tmvapy.showers.instrument import Camera, Layout, Telescope

#: The files state neither. They set only the scales of N_phot and of the reduced width.
EFFECTIVE_AREA_M2 = {"LST": 38.6, "MST": 8.8, "SST": 0.8}
ALTITUDE_M = 2150


def read_jayct(folder: Path) -> Batch:
    """The events are taken to be gammas from the direction of the pointing."""
    described = json.loads((folder / "cta_camera_definitions.json").read_text())
    cameras, telescopes = {}, []
    for number, t in enumerate(json.loads((folder / "cta_array_definition.json").read_text()), 1):
        name = t["camera_name"]
        if name not in cameras:
            metres = np.array([described[name][f"pixel_{axis}_positions"] for axis in "xy"])
            cameras[name] = Camera(*np.degrees(metres / t["optical_focal_length"]))
        place = tuple(t[f"telescope_position_{axis}"] for axis in "xyz")
        area = EFFECTIVE_AREA_M2[t["telescope_type"]]
        telescopes.append(Telescope(number, name, place, cameras[name], area))
    events = json.loads(gzip.decompress((folder / "images.json.gz").read_bytes()))
    truth = {name: np.array([event["mc"][name] for event in events]) for name in events[0]["mc"]}
    columns = {"eventNumber": np.arange(len(events)), "true_particle": np.zeros(len(events))}
    columns |= {f"true_core_{axis}_m": truth[f"core_{axis}"] for axis in "xy"}
    columns |= {
        f"{kind}_{a}_deg": np.degrees(truth[a])
        for kind in ("true", "pointing")
        for a in ("alt", "az")
    }
    rows = [
        (i, int(t) - 1, image) for i, e in enumerate(events) for t, image in e["images"].items()
    ]
    event, telescope, images = zip(*rows, strict=True)
    index = np.concatenate([np.arange(len(image)) for image in images])
    pixels = Pixels.of_counts(np.array(list(map(len, images))), index, np.concatenate(images))
    layout = Layout(tuple(telescopes), ALTITUDE_M)
    return Batch(layout, event_columns(columns), np.array(event), np.array(telescope), pixels)
