"""``tmvapy.efficiency``: what a cut keeps of gammas that were selected without it."""

import math
from typing import Any

import numpy as np
import pandas as pd

from tmvapy.core.errors import InputError, ModelError, require_all
from tmvapy.core.executors import count_jobs
from tmvapy.core.files import PathLike
from tmvapy.io.events import is_given
from tmvapy.io.same_files import require_apart
from tmvapy.models import open_model
from tmvapy.mva.analysis.schema import DEFAULT_CUT
from tmvapy.mva.kinds.trained import Classifier, require_trained
from tmvapy.mva.scoring.scorer import ScoringOptions, open_scorer
from tmvapy.performance.unseen import EventReader, joined, names_by_identity

#: A smaller excess, in standard deviations, is too uncertain to divide by.
_MIN_SIGNIFICANCE = 3


def efficiency(
    model: PathLike,
    on: Any,
    off: Any = None,
    *,
    on_selection: str = "",
    off_selection: str = "",
    alpha: float | None = None,
    cut: str | float = DEFAULT_CUT,
    mapping: PathLike | None = None,
    macro: PathLike | None = None,
    any_layout: bool = False,
    jobs: int | None = None,
) -> pd.DataFrame:
    """Per band and in all, the share of the excess On - alpha * Off that passes, beside the simulated one.

    Parameters
    ----------
    on, off
        Events. With ``off_selection`` and no ``off``, both come from ``on``. With neither, ``on``
        is taken to be pure.
    on_selection, off_selection
        Formulas for the two regions. They must not depend on the classifier.
    alpha
        The exposure of On over that of Off.
    mapping
        For a chain: a TOML file that describes your own tables of images, as for ``convert``.

    Returns
    -------
    pandas.DataFrame
        A row per band and one for "all", with ``measured``, its ``error``, and ``simulated``.
        ``on`` and ``off`` count the events that were used, and ``excess`` is on - alpha * off.
        If training has used some inputs, the counts of the others are scaled to the held-out share.

    Examples
    --------
    >>> table = tmvapy.efficiency("model", "gamma.root")
    >>> table.band.iloc[-1]
    'all'
    """
    has_off = is_given(off) or bool(off_selection)
    require_all(
        {
            "give alpha if, and only if, there are Off events": has_off == (alpha is not None),
            "alpha must be positive": alpha is None or 0 < alpha < math.inf,
            "On and Off from the same events need a selection each": is_given(off)
            or not off_selection
            or bool(on_selection),
        }
    )
    jobs, opened = count_jobs(jobs), require_trained(open_model(model, macro))
    if not isinstance(opened, Classifier):
        raise ModelError(f"{model}: has no classifier, so it has no cut to measure")
    scorer = open_scorer(opened, ScoringOptions(cut=cut, any_layout=any_layout))
    expected = opened.gamma_shares(cut)
    regions = [(on, on_selection, 1.0)]
    if alpha:
        regions.append((off if is_given(off) else on, off_selection, -alpha))
    reader, frames, names = EventReader.of([scorer], jobs, mapping), [], []
    for inputs, selection, factor in regions:
        parts = reader.read(inputs, {"inside": selection or "1"})
        names.append(names_by_identity(parts))
        if len(names) > 1 and (on_selection or "1") == (off_selection or "1"):
            require_apart(names[0], names[1], "On and Off, with the same selection")
        values, (response,) = joined(parts)
        shares = np.repeat([p.share for p in parts], [len(p.values) for p in parts])
        response["weight"], response["share"] = factor / shares, shares
        frames.append(response[(values.inside.abs() > 0) & (response.band >= 0)])
    events = pd.concat(frames)
    if events.empty:
        raise InputError(f"{opened.path}: scores none of the selected events")
    # An input that training has used gives only a part of its events. The others are weighted down
    # to the smallest such part, so that On and Off keep their ratio of exposures.
    events["weight"] *= events.share.min()
    events["stands_for"] = events.share.min() / events.share
    events["simulated"] = events.cell.map(expected)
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
