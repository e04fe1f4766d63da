"""The 3D-Model on the public CORSIKA images, beside the Hillas reconstruction."""

from pathlib import Path

import numpy as np
import pandas as pd
from cta_images import read_jayct

from tmvapy.io.images.files import open_inputs
from tmvapy.reconstruction.lookups import event_table
from tmvapy.reconstruction.measuring import ImageCuts, measure
from tmvapy.showers.atmosphere import us_standard
from tmvapy.showers.batch import Batch
from tmvapy.showers.frames import direction, separation_deg


def fitted(batch: Batch, tail_cuts_pe: tuple[float, float] = (10, 5)) -> pd.DataFrame:
    """The events with two or more images of 50 p.e. within 3.5°, and the errors of both methods."""
    cuts = ImageCuts().changed(tail_cuts_pe, 50, 3.5)
    columns = event_table(measure(batch, cuts), None, us_standard(), cuts)
    events = pd.DataFrame({k: v for k, v in columns.items() if not k.startswith("image_")})
    events = events[columns["image_size_pe"].counts >= 2].copy()
    truth = direction(events.true_alt_deg, events.true_az_deg)
    for method, prefix in (("hillas", ""), ("model", "model_")):
        found = direction(events[f"{prefix}alt_deg"], events[f"{prefix}az_deg"])
        events[f"{method}_deg"] = separation_deg(found, truth)
        events[f"{method}_m"] = np.hypot(
            *(events[f"{prefix}core_{a}_m"] - events[f"true_core_{a}_m"] for a in "xy")
        )
    return events


def real_fits(data: Path) -> dict[str, pd.DataFrame]:
    def raw(*patterns: str) -> pd.DataFrame:
        files = open_inputs([f"{data}/simtel/{pattern}" for pattern in patterns], None)
        return pd.concat(fitted(batch) for file in files for batch in file.batches())

    return {
        "sim_telarray, H.E.S.S.": raw("*.gz"),
        "sim_telarray, CTA": raw("*.zst"),
        "jayct, 194 telescopes": fitted(read_jayct(data / "cta-images/layout-194")),
        # Its noise is three times as high.
        "jayct, 101 telescopes": fitted(read_jayct(data / "cta-images/layout-101"), (30, 15)),
    }
