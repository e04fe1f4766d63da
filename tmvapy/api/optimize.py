"""``tmvapy.optimize``."""

import re
from pathlib import Path
from typing import Any, cast

import pandas as pd

from tmvapy.core import defaults, provenance
from tmvapy.core.arguments import Measure
from tmvapy.core.errors import ModelError, require_all
from tmvapy.core.executors import count_jobs
from tmvapy.core.files import PathLike
from tmvapy.core.outputs import guard_output, marked
from tmvapy.core.statistics.significance import Goal
from tmvapy.io.images.reading import ImageReading
from tmvapy.io.images.subarray import Telescopes
from tmvapy.models import open_model
from tmvapy.mva.kinds.trained import require_trained
from tmvapy.mva.storage.manifest import FLAGS
from tmvapy.response.optimization import MERITS, CutSearch, store_cuts, write_table
from tmvapy.response.point_source import Observation
from tmvapy.response.selection import EventChoice
from tmvapy.response.simulated import Simulations


def optimize(
    model: PathLike,
    output: PathLike | None = None,
    *,
    goal: str = defaults.GOAL,
    name: str | None = None,
    signal: Any = None,
    background: Any = None,
    rates: PathLike | None = None,
    livetime_h: Measure = defaults.LIVETIME_H,
    alpha: float = defaults.ALPHA,
    strength: float = defaults.STRENGTH,
    spectral_index: float = defaults.SPECTRAL_INDEX,
    theta_deg: Measure | None = None,
    offset_deg: Measure = defaults.OFFSET_DEG,
    ring_deg: Measure = defaults.RING_DEG,
    min_background: float = defaults.MIN_BACKGROUND,
    stereo: PathLike | None = None,
    thrown: PathLike | None = None,
    mapping: PathLike | None = None,
    telescopes: Telescopes | None = None,
    macro: PathLike | None = None,
    any_layout: bool = False,
    jobs: int | None = None,
    overwrite: bool = False,
) -> pd.DataFrame:
    """Finds each band's best cut, stores them in the model under ``name``, and returns them.

    Parameters
    ----------
    output
        An ECSV file for the table.
    goal
        "q", "significance" by Li and Ma, or the least detectable "flux". It is the default ``name``.
    signal, background
        By default, the held-out events of the training. A chain takes files of images, or the
        ROOT files that it has written.
    rates
        A ROOT file with Eventdisplay's graphs gONRate and gBGRate, of VERITAS or CTA, in place of
        simulated rates.
    strength, spectral_index
        The source's dN/dE at 1 TeV in units of the Crab's, and its power of E.
    theta_deg
        The radius of the source's region. By default it is chosen together with the thresholds,
        as one for all bands. Either way it is stored with them.
    offset_deg, ring_deg
        The background is taken from within ``ring_deg`` of the source's distance from the camera's
        centre. ``offset_deg`` gives that distance, if the gammas are diffuse.
    min_background
        No cut is chosen that leaves fewer background events. The default cut stays if it is better.
    stereo
        A model of the preset stereo, for the directions.
    thrown
        A TOML file that says what was thrown, for inputs that do not.
    mapping
        For a chain: a TOML file that describes your own tables of images, as for ``convert``.
    telescopes
        For a chain on images: the sub-array to read, as for ``convert``.

    Returns
    -------
    pandas.DataFrame
        A row per band or cell, with its ``threshold``, what that keeps, and the goal's value.

    Examples
    --------
    >>> cuts = tmvapy.optimize("model", goal="q", name="best")
    >>> "threshold" in cuts
    True
    """
    jobs, opened = count_jobs(jobs), require_trained(open_model(model, macro))
    if opened.task != "classification":
        raise ModelError(f"{model}: has no classifier, so it has no cuts to choose")
    observation = Observation.of(
        livetime_h=livetime_h,
        alpha=alpha,
        theta_deg=theta_deg,
        offset_deg=offset_deg,
        ring_deg=ring_deg,
        strength=strength,
        spectral_index=spectral_index,
    )
    name = name or goal
    manifest = opened.manifest
    earlier = manifest.cut_sets.get(name)
    taken = (*manifest.analysis.named_cuts, *FLAGS)
    has_ring = (observation.offset_deg, observation.ring_deg) != (
        defaults.OFFSET_DEG,
        defaults.RING_DEG,
    )
    has_source = (observation.livetime_h, alpha, strength, spectral_index) != (
        defaults.LIVETIME_H,
        defaults.ALPHA,
        defaults.STRENGTH,
        defaults.SPECTRAL_INDEX,
    )
    require_all(
        {
            f"the goal must be one of {', '.join(MERITS)}": goal in MERITS,
            f"the name '{name}' must be one word that starts with a letter": bool(
                re.fullmatch(r"[A-Za-z]\w{0,39}", name, re.ASCII)
            ),
            f"the analysis has a cut '{name}' already": name not in taken,
            f"the cuts '{name}' are for another goal: pass --overwrite or --name": (
                overwrite or earlier is None or earlier.provenance["goal"] == goal
            ),
            "Q does not depend on rates": goal != "q"
            or not (rates or thrown or stereo or observation.theta_deg),
            "Q depends on neither the source nor the observation: choose another --goal": (
                goal != "q" or not (has_source or has_ring)
            ),
            "Eventdisplay's rates take the place of --thrown, --offset and --ring": not (
                rates and (thrown or has_ring)
            ),
            "Eventdisplay's rates hold for its own cut on theta": not (
                rates and (observation.theta_deg or stereo)
            ),
            "the least number of background events must be 1 or more": min_background >= 1,
            "the output must end in .ecsv": output is None or Path(output).suffix == ".ecsv",
        }
        | observation.rules()
    )
    if output is not None:
        guard_output(
            Path(output), "optimize", overwrite=overwrite, is_ours=marked("command: optimize")
        )
    choice = EventChoice(
        model=model,
        stereo=stereo,
        reading=ImageReading(mapping, telescopes=telescopes),
        macro=macro,
        any_layout=any_layout,
    )
    search = CutSearch(opened, cast(Goal, goal), min_background, observation)
    simulations = Simulations(signal, background, thrown)
    table, chosen_deg = search.best_cuts(choice.reader(jobs, opened), simulations, rates)
    settings: dict[str, Any] = {"goal": goal, "min_background": min_background}
    if goal != "q":
        settings |= {"livetime_h": observation.livetime_h, "alpha": alpha, "strength": strength}
        settings |= {"spectral_index": spectral_index, "theta_deg": observation.theta_deg}
        settings |= {"ring_deg": observation.ring_deg}
        settings |= {"rates": rates and Path(rates).name, "stereo": stereo and Path(stereo).name}
    record = provenance.record("optimize", name=name, **settings)
    store_cuts(opened, table, chosen_deg, record)
    if output is not None:
        write_table(table, record, Path(output))
    return table
