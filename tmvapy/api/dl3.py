"""``tmvapy.dl3``: event lists and response functions of observed runs, for gammapy."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tmvapy.core import defaults
from tmvapy.core.arguments import Measure, in_unit
from tmvapy.core.errors import ConfigError, InputError, OutputError, needing, require_all
from tmvapy.core.executors import count_jobs
from tmvapy.core.files import PathLike
from tmvapy.io.events import is_given
from tmvapy.io.images.reading import ImageReading
from tmvapy.io.images.subarray import Telescopes
from tmvapy.io.images.throughput import Throughput
from tmvapy.models import open_model
from tmvapy.observations.dl3.folder import Dl3Folder
from tmvapy.observations.dl3.result import Dl3Result, table_of_runs, table_of_scored_runs
from tmvapy.observations.runs import read_runs
from tmvapy.response.selection import EventChoice
from tmvapy.response.simulated import Simulations

if TYPE_CHECKING:
    from astropy.coordinates import SkyCoord


def dl3(
    model: PathLike,
    runs: Any,
    output: PathLike,
    *,
    signal: Any = None,
    background: Any = None,
    off: Any = None,
    source: "tuple[Measure, Measure] | SkyCoord | None" = None,
    cut: str | float = defaults.CUT,
    add: bool = False,
    page_only: bool = False,
    point_like: bool = False,
    theta_deg: Measure | None = None,
    run_list: PathLike | None = None,
    throughput: Throughput | None = None,
    thrown: PathLike | None = None,
    mapping: PathLike | None = None,
    telescopes: Telescopes | None = None,
    any_layout: bool = False,
    jobs: int | None = None,
    scheduler: Any = None,
    overwrite: bool = False,
) -> Dl3Result:
    """Event lists, response functions and index files of GADF 0.3, in the folder ``output``.

    A run that the folder has already, with the same model, cut and input, is not scored again.

    Parameters
    ----------
    model
        A chain for runs of images, of their parameters or of its own events, or a classifier for
        runs of converted events.
    runs
        The files of the observed runs.
    signal, background
        Simulated gammas, best diffuse ones, and protons with any electrons and helium. By default,
        the held-out events of the training.
    off
        The files of Off runs, to model the background with in place of ``background``. Of one that
        the model was trained on, only the held-out events count.
    source
        Its right ascension and declination in degrees, in ICRS. The page then shows it too.
    cut
        One of the model's cuts, or a gamma efficiency.
    add
        Keep the runs that the folder lists, which must have the same model, cut and response.
        Several jobs may add at once. The page covers all runs.
    page_only
        Write only the page. That needs no record of what the simulations threw.
    point_like
        Write the response within an On region, in place of the full-enclosure one.
    theta_deg
        The radius of that region. By default it is the cut's, and if that has none, it holds 68%
        of the gammas at each energy.
    run_list
        A table of good time intervals, dead times, sites and throughputs. It overrides the files.
    throughput
        The optical efficiency of all runs relative to the simulation's, as for ``convert``.
    thrown
        A TOML file that says what was thrown, for simulations that do not.
    mapping
        A TOML file that describes your own tables of images, as for ``convert``.
    telescopes
        The sub-array to read of the runs, and of simulations that are images, as for ``convert``.
    any_layout
        Also take events that were made otherwise than the model's own.
    jobs, scheduler
        The cores to use, or a Dask scheduler's address or ``distributed.Client`` to score the runs on.
    overwrite
        Also write into a folder that this command did not make.

    Returns
    -------
    Dl3Result
        The folder, a row per run, the outliers among them, and the source's significance.

    Examples
    --------
    >>> result = tmvapy.dl3("chain", "runs/*.h5", "dl3", source=(83.633, 22.015))  # doctest: +SKIP
    >>> gammapy.data.DataStore.from_dir(result.folder)  # doctest: +SKIP
    """
    with needing("pyirf", "dl3"):
        from tmvapy.observations.dl3.muons import SimulatedMuons
        from tmvapy.observations.dl3.reduction import Dl3Request, reduce_runs
        from tmvapy.observations.search.scoring import ScoredRuns, score_only
        from tmvapy.reports.html.source_page import update_page
    theta_deg, source_deg = in_unit("theta_deg", theta_deg), _as_degrees(source)
    require_all(
        {
            "theta must lie from 0 to 5°": theta_deg is None or 0 < theta_deg <= 5,
            "theta is the radius of an On region, so it needs --point-like or --source": (
                theta_deg is None or point_like or source is not None
            ),
            "without --source, the page alone takes no simulations": not (
                page_only and source is None and any(map(is_given, (signal, background, thrown)))
            ),
            "the page alone takes neither --point-like nor Off runs": not (
                page_only and (point_like or is_given(off))
            ),
            "a point-like response has no background, so it takes no Off runs": not (
                point_like and is_given(off)
            ),
            "with --point-like or Off runs, -b serves only the page, so it needs --source": not (
                is_given(background) and (point_like or is_given(off)) and source is None
            ),
        }
    )
    if not os.fspath(output):
        raise OutputError("the output has no name")
    if not is_given(runs):
        raise InputError("no run is given")
    folder = Dl3Folder(Path(output).absolute())
    folder.guard(overwrite)
    described: dict[str, Any] = {"mapping": mapping, "run_list": run_list, "throughput": throughput}
    described["telescopes"] = telescopes
    # Like the runs, stored simulations must be of the chain's array, unless that check is off.
    reading = ImageReading(mapping, telescopes=telescopes, admits_stored=not any_layout)
    on_runs = read_runs(runs, **described)
    off_runs = read_runs(off, **described) if is_given(off) else []
    simulations = Simulations(signal, background, thrown)
    muons = SimulatedMuons(open_model(model), simulations)
    request = Dl3Request(
        choice=EventChoice(model=model, cut=cut, reading=reading, any_layout=any_layout),
        runs=[muons.corrected(run, mapping) for run in on_runs],
        off_runs=[muons.corrected(run, mapping) for run in off_runs],
        simulations=simulations,
        source_deg=source_deg,
        point_like=point_like,
        theta_deg=theta_deg,
        add=add,
    )
    with folder.held(overwrite, is_shared=add) as lock:
        if page_only:
            scored = score_only(request, folder, lock, count_jobs(jobs), scheduler)
            table = table_of_scored_runs(scored)
        else:
            reduction = reduce_runs(request, folder, lock, count_jobs(jobs), scheduler)
            scored, table = ScoredRuns.of(reduction), table_of_runs(reduction)
        for run in request.runs:
            muons.check(run, folder.periods(run.obs_id))
        with lock():
            on_source, outliers = update_page(scored.with_others())
    return Dl3Result(Path(output), table, on_source, outliers)


def _as_degrees(source: Any) -> tuple[float, float] | None:
    if source is None:
        return None
    if hasattr(source, "icrs"):
        source = source.icrs.ra.deg, source.icrs.dec.deg
    advice = "the source is RA,DEC in degrees, with RA from 0 to 360 and DEC from -90 to 90"
    try:
        ra, dec = in_unit("source_deg", source)
        is_on_the_sky = 0 <= ra <= 360 and -90 <= dec <= 90
    except (TypeError, ValueError) as error:
        raise ConfigError(advice) from error
    if not is_on_the_sky:
        raise ConfigError(advice)
    return float(ra), float(dec)
