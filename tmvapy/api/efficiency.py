"""``tmvapy.efficiency``: what a cut keeps of gammas that were selected without it."""

import math
from typing import Any

import pandas as pd

from tmvapy.core.errors import ModelError, require_all
from tmvapy.core.executors import count_jobs
from tmvapy.core.files import PathLike
from tmvapy.io.events import is_given
from tmvapy.io.images.reading import ImageReading
from tmvapy.io.images.subarray import Telescopes
from tmvapy.models import open_model
from tmvapy.mva.analysis.schema import DEFAULT_CUT
from tmvapy.mva.kinds.trained import Classifier, require_trained
from tmvapy.performance.excess import Region, excess_efficiency
from tmvapy.response.selection import EventChoice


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
    telescopes: Telescopes | None = None,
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
    telescopes
        For a chain on images: the sub-array to read, as for ``convert``.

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
    choice = EventChoice(
        model=model,
        cut=cut,
        reading=ImageReading(mapping, telescopes=telescopes),
        macro=macro,
        any_layout=any_layout,
    )
    regions = [Region(on, on_selection or "1", 1.0)]
    if alpha:
        regions.append(Region(off if is_given(off) else on, off_selection or "1", -alpha))
    return excess_efficiency(choice.reader(jobs, opened), regions, opened.gamma_shares(cut))
