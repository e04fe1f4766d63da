"""The share of an observed excess that passes a cut."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from tmvapy.core.errors import InputError
from tmvapy.io.same_files import require_apart
from tmvapy.performance.unseen import EventReader, joined, names_by_identity

#: A smaller excess, in standard deviations, is too uncertain to divide by.
_MIN_SIGNIFICANCE = 3


@dataclass(frozen=True)
class Region:
    inputs: Any
    #: A formula.
    selection: str
    #: What an event adds to the excess: 1 in the On region, and -alpha in the Off region.
    weight: float


def excess_efficiency(
    reader: EventReader, regions: list[Region], simulated: dict[int, float]
) -> pd.DataFrame:
    """A row per band and one for all. ``simulated`` is the share of gammas that passes in each cell."""
    frames, names = [], []
    for region in regions:
        parts = reader.read(region.inputs, {"inside": region.selection})
        names.append(names_by_identity(parts))
        if len(names) > 1 and region.selection == regions[0].selection:
            require_apart(names[0], names[1], "On and Off, with the same selection")
        values, (response,) = joined(parts)
        shares = np.repeat([p.share for p in parts], [len(p.values) for p in parts])
        response["weight"], response["share"] = region.weight / shares, shares
        frames.append(response[(values.inside.abs() > 0) & (response.band >= 0)])
    events = pd.concat(frames)
    if events.empty:
        raise InputError(f"{reader.scorers[0].model.path}: scores none of the selected events")
    # An input that training has used gives only a part of its events. The others are weighted down
    # to the smallest such part, so that On and Off keep their ratio of exposures.
    events["weight"] *= events.share.min()
    events["stands_for"] = events.share.min() / events.share
    events["simulated"] = events.cell.map(simulated)
    groups = [*events.groupby("band"), ("all", events)]
    return pd.DataFrame([{"band": band} | _measure(rows) for band, rows in groups])


def _measure(events: pd.DataFrame) -> dict[str, float]:
    """The share of the excess that passes. Its error treats each event as an independent Poisson count."""
    weight = events.weight
    excess = weight.sum()
    on, off = (events.stands_for[side].sum() for side in (weight > 0, weight < 0))
    if (events.stands_for == 1).all():
        on, off = int(on), int(off)
    row = {"on": on, "off": off, "excess": excess}
    if excess < _MIN_SIGNIFICANCE * math.sqrt(np.square(weight).sum()):
        return row | dict.fromkeys(("measured", "error", "simulated"), math.nan)
    measured = (weight * events.Is_Gamma).sum() / excess
    error = math.sqrt(np.square(weight * (events.Is_Gamma - measured)).sum()) / excess
    return row | {
        "measured": measured,
        "error": error,
        "simulated": (weight * events.simulated).sum() / excess,
    }
