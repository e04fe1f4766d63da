"""``tmvapy.optimize``."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, cast, get_args

import numpy as np
import pandas as pd

from tmvapy.core import defaults, provenance
from tmvapy.core.arguments import Measure, in_unit
from tmvapy.core.errors import InputError, ModelError, require_all, warn
from tmvapy.core.executors import count_jobs
from tmvapy.core.files import PathLike, atomic
from tmvapy.core.outputs import guard_output, marked
from tmvapy.core.statistics.significance import Goal
from tmvapy.io.formulas.syntax import without_spaces
from tmvapy.models import open_model
from tmvapy.mva.analysis.bands import ZENITHS, Grid
from tmvapy.mva.analysis.schema import DEFAULT_CUT, Role
from tmvapy.mva.kinds.trained import TrainedModel, require_trained
from tmvapy.mva.scoring.scorer import ScoringOptions, open_scorer
from tmvapy.mva.storage.manifest import FLAGS, CutSet, Manifest
from tmvapy.mva.training.workspace import open_workspace
from tmvapy.performance.held_out import inputs_of
from tmvapy.performance.observation import ANY_ZENITH, Observation
from tmvapy.performance.source_cuts import CutSample, SourceSample, best_radius, trial_radii
from tmvapy.performance.unseen import EventReader
from tmvapy.response.coverage import uncovered_band
from tmvapy.response.on_region import theta_limits_deg
from tmvapy.response.rates import CRAB, INDEX, PointSourceEvents, around_source
from tmvapy.response.simulated import read_simulated, stereo_scorer

_MERITS = {"q": "q", "significance": "significance", "flux": "least_flux"}


@dataclass(frozen=True)
class _Spectrum:
    """The source's power law."""

    #: dN/dE at 1 TeV, in units of the Crab's.
    strength: float
    index: float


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
    scorer = open_scorer(opened, ScoringOptions(cut=DEFAULT_CUT, any_layout=any_layout))
    observation = Observation(
        livetime_h=in_unit("livetime_h", livetime_h),
        alpha=alpha,
        theta_deg=in_unit("theta_deg", theta_deg),
        offset_deg=in_unit("offset_deg", offset_deg),
        ring_deg=in_unit("ring_deg", ring_deg),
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
            f"the goal must be one of {', '.join(_MERITS)}": goal in get_args(Goal.__value__),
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
            "the source's strength must be positive": 0 < strength < math.inf,
            "the spectral index must lie from -6 to 0: write -2 for E^-2": -6
            <= spectral_index
            <= 0,
            "the output must end in .ecsv": output is None or Path(output).suffix == ".ecsv",
        }
        | observation.rules()
    )
    if output is not None:
        guard_output(
            Path(output), "optimize", overwrite=overwrite, is_ours=marked("command: optimize")
        )
    inputs = {
        role: inputs_of(opened, role, given)
        for role, given in zip(manifest.analysis.roles, (signal, background), strict=True)
    }
    grid, spectrum = opened.cut_grid or opened.grid, _Spectrum(strength, spectral_index)
    scorers = [scorer]
    if stereo is not None:
        scorers.append(stereo_scorer(open_model(stereo, macro), any_layout, scorers))
    reader = EventReader.of(scorers, jobs, mapping)
    default_cuts, chosen_goal, theta = opened.thresholds(DEFAULT_CUT), cast(Goal, goal), None
    if goal == "q":
        samples = list(map(_weighted_samples(reader, inputs), default_cuts))
    elif rates:
        sample_of = _at_rates(reader, inputs, Path(rates), opened, observation, spectrum)
        samples = list(map(sample_of, default_cuts))
    else:
        simulated = read_simulated(reader, inputs, "", thrown)
        source = around_source(simulated["signal"], simulated["background"], observation)
        zenith = reader.formula_of("zenith_deg")
        radii = trial_radii(*theta_limits_deg(source.offset_deg))
        if observation.theta_deg is not None:
            radii = [observation.theta_deg]
        zeniths = {index: _zenith_range(grid, index, zenith) for index in default_cuts}
        bands = [
            replace(
                _simulated_sample(source, index, own, radii[-1], observation.livetime_s, spectrum),
                default_cut=default_cuts[index],
            )
            for index, own in zeniths.items()
        ]
        theta = best_radius(chosen_goal, bands, radii, alpha, min_background)
        samples = [band.within(theta) for band in bands]

    rows = [
        {"cell" if opened.cut_grid else "band": index}
        | _ranges(grid, index)
        | _optimum(sample, default_cut, chosen_goal, alpha, min_background, strength)
        for (index, default_cut), sample in zip(default_cuts.items(), samples, strict=True)
    ]
    table = pd.DataFrame(rows).dropna(axis=1, how="all")
    _report_defaults(table, min_background, "the graphs" if rates else "the simulations")
    settings: dict[str, Any] = {"goal": goal, "min_background": min_background}
    if goal != "q":
        settings |= {"livetime_h": observation.livetime_h, "alpha": alpha, "strength": strength}
        settings |= {"spectral_index": spectral_index, "theta_deg": observation.theta_deg}
        settings |= {"ring_deg": observation.ring_deg}
        settings |= {"rates": rates and Path(rates).name, "stereo": stereo and Path(stereo).name}
    record = provenance.record("optimize", name=name, **settings)
    thresholds = dict(zip(table.iloc[:, 0], table.threshold, strict=True))
    cuts = CutSet(provenance=record, thresholds=thresholds, theta_deg=theta)
    _store(opened.folder, manifest, name, cuts)
    if earlier and (earlier.thresholds, earlier.theta_deg) != (thresholds, theta):
        warn(f"these replace the cuts '{name}' of {earlier.provenance['created']}")
    if output is not None:
        from astropy.table import Table

        written = Table.from_pandas(table)
        written.meta = record
        with atomic(Path(output)) as unfinished:
            written.write(unfinished, format="ascii.ecsv", overwrite=True)
    return table


def _report_defaults(table: pd.DataFrame, min_background: float, source: str) -> None:
    """Warns of the bands that keep the default cut, and raises InputError if nothing was chosen."""
    kind, kept = table.columns[0], int((table.status == "default").sum())
    rows = table.dropna(subset="reason") if "reason" in table else table[:0]
    gaps = [f"{kind} {row[kind]} {row.reason}" for _, row in rows.iterrows()]
    # Where theta was chosen, it is of use even with the default thresholds.
    is_useless = kept == len(table) and "theta_deg" not in table
    if is_useless and gaps:
        raise InputError(f"{source} give no rates to choose a cut on: {'; '.join(gaps)}")
    if is_useless:
        raise InputError(
            f"no band has gammas and {min_background:g} background events to choose a cut on that "
            "beats the default. Give more events with -s and -b."
        )
    if gaps:
        warn(f"the default cut is kept where {source} give no rates: {'; '.join(gaps)}")
    if kept > len(gaps):
        warn(
            f"{kept - len(gaps)} of {len(table)} {kind}s have too few events to choose a cut on, "
            "and keep the default one"
        )


def _ranges(grid: Grid, index: int) -> dict[str, float]:
    names = (re.sub(r"\W+", "_", expression).strip("_") for expression in grid.expressions)
    return {
        f"{name}_{side}": edge
        for name, limits in zip(names, grid.ranges(index), strict=True)
        for side, edge in zip(("low", "high"), limits, strict=True)
    }


def _weighted_samples(reader: EventReader, inputs: dict[Role, Any]) -> Callable[[int], CutSample]:
    """A function that gives the events of a band or cell, with the analysis' weights."""
    classes = [reader.read_class(role, given, {}) for role, given in inputs.items()]

    def sample_of(index: int) -> CutSample:
        signal, background = (
            (
                response.zeta[response.cell == index].to_numpy(),
                events.weight[response.cell == index].to_numpy(),
            )
            for events, (response,) in classes
        )
        return CutSample(signal, background)

    return sample_of


def _at_rates(
    reader: EventReader,
    inputs: dict[Role, Any],
    path: Path,
    model: TrainedModel,
    observation: Observation,
    spectrum: _Spectrum,
) -> Callable[[int], CutSample]:
    """A function that gives the events of a band or cell, scaled to the rates in a file."""
    from tmvapy.response.eventdisplay_rates import RateGraphs, limits_of_cells

    graphs = RateGraphs(path)
    limits = limits_of_cells(model, *map(reader.formula_of, ("energy_tev", "zenith_deg")))
    weighted, of_gammas = _weighted_samples(reader, inputs), {}
    if any(zenith_deg is None for _, zenith_deg in limits):
        events, (response,) = reader.read_class(
            "signal", inputs["signal"], {}, quantities=["zenith_deg"]
        )
        of_gammas = dict(iter(events.zenith_deg.dropna().groupby(response.cell)))

    def sample_of(number: int) -> CutSample:
        cell, (log_tev, zenith_deg) = weighted(number), limits[number]
        if not graphs.cover(log_tev):
            low, high = (10**end for end in graphs.reach)
            why = f"lies outside the {low:.3g} to {high:.3g} TeV of {path.name}"
            return replace(cell, uncovered=why)
        if zenith_deg is None and number not in of_gammas:
            return replace(cell, uncovered="has no gamma that tells its zenith angle")
        zeniths_deg = zenith_deg or of_gammas[number].to_numpy()
        gammas, hadrons = graphs(log_tev, zeniths_deg, spectrum.index - INDEX)
        rates = spectrum.strength * gammas, hadrons
        signal, background = (
            (scores, weights * rate * observation.livetime_s / (weights.sum() or 1))
            for (scores, weights), rate in zip((cell.signal, cell.background), rates, strict=True)
        )
        return CutSample(signal, background)

    return sample_of


def _simulated_sample(
    source: PointSourceEvents,
    number: int,
    zenith_deg: tuple[float, float],
    widest_deg: float,
    seconds: float,
    spectrum: _Spectrum,
) -> SourceSample:
    """The events of a band or cell, weighted to their expected counts."""
    gammas, protons = (
        part.events[part.events.cell == number] for part in (source.signal, source.background)
    )
    gammas = gammas[gammas.theta_deg <= widest_deg]
    signal = seconds * source.signal.rates(
        gammas.true_energy_tev.to_numpy(), spectrum.strength * CRAB, spectrum.index, zenith_deg
    )
    hadrons = seconds * source.background.cosmic_rates(protons, zenith_deg)
    gamma_runs, proton_runs = (
        p.runs_within(zenith_deg) for p in (source.signal, source.background)
    )
    reasons = (
        uncovered_band("gammas", gammas.assign(weight=signal), gamma_runs),
        uncovered_band("protons", protons.assign(weight=hadrons), proton_runs),
    )
    return SourceSample(
        signal=(gammas.zeta.to_numpy(), signal),
        angles_deg=gammas.theta_deg.to_numpy(),
        background=(protons.zeta.to_numpy(), np.nan_to_num(hadrons)),
        background_share=source.background_share,
        uncovered=" and ".join(filter(None, reasons)),
    )


def _zenith_range(grid: Grid, number: int, zenith_formula: str) -> tuple[float, float]:
    """That of a band or cell. The whole live time is spent in each band of zenith angle."""
    zenith, zeniths = ANY_ZENITH, (*ZENITHS, without_spaces(zenith_formula))
    for axis, place in zip(grid.axes, np.unravel_index(number, grid.shape), strict=True):
        if without_spaces(axis.expression) in zeniths:
            zenith = axis.edges[place], axis.edges[place + 1]
    return zenith


def _optimum(
    cell: CutSample,
    default_cut: float,
    goal: Goal,
    alpha: float,
    min_background: float,
    strength: float,
) -> dict[str, Any]:
    """The best cut of one band or cell, as its row of the table."""
    if cell.uncovered:
        return {"threshold": default_cut, "status": "default", "reason": cell.uncovered}
    best = replace(cell, default_cut=default_cut).best(goal, alpha, min_background)
    if best is None:
        return {"threshold": default_cut, "status": "default"}
    kept, let_in = best.signal / cell.signal[1].sum(), best.background / cell.background[1].sum()
    counts = {"theta_deg": cell.theta_deg, "excess": best.signal, "background": best.background}
    merit = {"q": kept / math.sqrt(let_in), "flux": strength * best.merit}.get(goal, best.merit)
    status = "at limit" if best.at_limit else "best"
    if best.threshold == default_cut and best.background_events < min_background:
        status = "default"
    return {
        "threshold": best.threshold,
        "status": status,
        "gamma_efficiency": kept,
        "background_efficiency": let_in,
        "background_events": best.background_events,
        **({} if goal == "q" else counts),
        _MERITS[goal]: merit,
    }


def _store(folder: Path, manifest: Manifest, name: str, cuts: CutSet) -> None:
    with open_workspace(folder) as workspace:
        now = workspace.previous
        # As text, since a NaN, such as a telescope's unknown position, never equals itself.
        as_text = partial(Manifest.model_dump_json, exclude={"cut_sets"})
        if now is None or as_text(now) != as_text(manifest):
            raise ModelError(f"{folder}: was trained again meanwhile. Run optimize once more.")
        workspace.update(now.model_copy(update={"cut_sets": now.cut_sets | {name: cuts}}))
