"""``tmvapy.optimize``."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast, get_args

import numpy as np
import pandas as pd

from tmvapy.core import provenance
from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError, ModelError, require_all, warn
from tmvapy.core.executors import count_jobs
from tmvapy.core.files import PathLike, atomic, check_replaceable
from tmvapy.core.statistics.scores import ONE_SIGMA, Scores
from tmvapy.core.statistics.significance import Goal, best_cut
from tmvapy.io.formulas.syntax import without_spaces
from tmvapy.io.pyroot.user_macro import UserMacro
from tmvapy.mva.analysis.bands import ZENITHS, Grid
from tmvapy.mva.analysis.schema import DEFAULT_CUT
from tmvapy.mva.application.scorer import Scorer, ScoringOptions, open_scorer
from tmvapy.mva.kinds.recognition import open_model
from tmvapy.mva.kinds.trained import require_trained
from tmvapy.mva.storage.manifest import FLAGS, CutSet, Manifest
from tmvapy.mva.training.workspace import open_workspace
from tmvapy.performance.held_out import inputs_of
from tmvapy.performance.response.coverage import uncovered_band
from tmvapy.performance.response.rates import (
    ANY_ZENITH,
    CRAB,
    INDEX,
    PROTONS,
    Field,
    read_field,
    stereo_scorers,
)
from tmvapy.performance.unseen import labelled

_MERITS = {"q": "q", "significance": "significance", "flux": "least_flux"}


@dataclass(frozen=True)
class _Cell:
    """Scores, with weights that are expected counts unless the goal is Q."""

    signal: tuple[Array, Array]
    background: tuple[Array, Array]
    theta_deg: float = math.nan
    #: Why the simulations do not give its rates, if they do not.
    uncovered: str = ""


def optimize(
    model: PathLike,
    output: PathLike | None = None,
    *,
    goal: str = "q",
    name: str | None = None,
    signal: Any = None,
    background: Any = None,
    rates: PathLike | None = None,
    livetime_h: float = 50,
    alpha: float = 0.2,
    strength: float = 0.01,
    spectral_index: float = INDEX,
    theta_deg: float | None = None,
    offset_deg: float = 0.5,
    ring_deg: float = 0.5,
    min_background: float = 10,
    stereo: PathLike | None = None,
    thrown: PathLike | None = None,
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
        By default, the held-out events of the training.
    rates
        A ROOT file with Eventdisplay's graphs gONRate and gBGRate, in place of simulated rates.
    strength, spectral_index
        The source's dN/dE at 1 TeV in units of the Crab's, and its power of E.
    theta_deg
        The radius of the source's region. By default it holds 68% of each band's gammas.
    offset_deg, ring_deg
        The background is taken from within ``ring_deg`` of the source's distance from the camera's
        centre. ``offset_deg`` gives that distance, if the gammas are diffuse.
    min_background
        No cut is chosen that leaves fewer background events.
    stereo
        A model of the preset stereo, for the directions.
    thrown
        A TOML file that says what was thrown, for inputs that do not.
    """
    jobs, opened = count_jobs(jobs), require_trained(open_model(model, macro))
    scorer = open_scorer(opened, ScoringOptions(cut=DEFAULT_CUT, any_layout=any_layout))
    name = name or goal
    manifest = opened.manifest
    earlier = manifest.cut_sets.get(name)
    taken = (*manifest.analysis.named_cuts, *FLAGS)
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
            or not (rates or thrown or stereo or theta_deg),
            "Eventdisplay's rates hold for its own cut on theta": not (
                rates and (theta_deg or stereo)
            ),
            "the least number of background events must be 1 or more": min_background >= 1,
            "the source's strength must be positive": 0 < strength < math.inf,
            "the spectral index must lie from -6 to 0: write -2 for E^-2": -6
            <= spectral_index
            <= 0,
            "the output must end in .ecsv": output is None or Path(output).suffix == ".ecsv",
        }
        | observation_rules(livetime_h, alpha, theta_deg, offset_deg, ring_deg)
    )
    if output is not None:
        check_replaceable(Path(output), "command: optimize", overwrite)
    inputs = {
        role: inputs_of(opened, role, given)
        for role, given in zip(manifest.analysis.roles, (signal, background), strict=True)
    }
    grid, seconds = opened.cut_grid or opened.grid, 3600 * livetime_h
    if goal == "q" or rates:
        cell_of = _weighted_cells(scorer, inputs, opened.macro, jobs)
        if rates:
            cell_of = _at_rates(cell_of, Path(rates), grid, seconds, strength, spectral_index)
    else:
        scorers = [scorer, *stereo_scorers(stereo, macro, any_layout)]
        field = read_field(
            scorers, inputs, "", offset_deg, ring_deg, thrown, opened.macro, jobs, any_layout
        )
        cell_of = _simulated_cells(field, grid, seconds, strength, spectral_index, theta_deg)

    rows = [
        {"cell" if opened.cut_grid else "band": index}
        | _ranges(grid, index)
        | _optimum(cell_of(index), usual, cast(Goal, goal), alpha, min_background, strength)
        for index, usual in opened.thresholds(DEFAULT_CUT).items()
    ]
    table = pd.DataFrame(rows).dropna(axis=1, how="all")
    _report_defaults(table, min_background)
    settings: dict[str, Any] = {"goal": goal, "min_background": min_background}
    if goal != "q":
        settings |= {"livetime_h": livetime_h, "alpha": alpha, "strength": strength}
        settings |= {"spectral_index": spectral_index, "theta_deg": theta_deg, "ring_deg": ring_deg}
        settings |= {"rates": rates and Path(rates).name, "stereo": stereo and Path(stereo).name}
    record = provenance.record("optimize", name=name, **settings)
    thresholds = dict(zip(table.iloc[:, 0], table.threshold, strict=True))
    _store(opened.path, manifest, name, CutSet(provenance=record, thresholds=thresholds))
    if earlier and earlier.thresholds != thresholds:
        warn(f"these replace the cuts '{name}' of {earlier.provenance['created']}")
    if output is not None:
        from astropy.table import Table

        written = Table.from_pandas(table)
        written.meta = record
        with atomic(Path(output)) as partial:
            written.write(partial, format="ascii.ecsv", overwrite=True)
    return table


def _report_defaults(table: pd.DataFrame, min_background: float) -> None:
    """Warns of the bands that keep the default cut, and raises InputError if all do."""
    kind, kept = table.columns[0], int((table.status == "default").sum())
    rows = table.dropna(subset="reason") if "reason" in table else table[:0]
    gaps = [f"{kind} {row[kind]} {row.reason}" for _, row in rows.iterrows()]
    if kept == len(table) and gaps:
        raise InputError(f"the simulations give no rates to choose a cut on: {'; '.join(gaps)}")
    if kept == len(table):
        raise InputError(
            f"no band has gammas and {min_background:g} background events to choose a cut on"
        )
    if gaps:
        warn(f"the default cut is kept where the simulations give no rates: {'; '.join(gaps)}")
    if kept > len(gaps):
        warn(
            f"{kept - len(gaps)} of {len(table)} {kind}s have too few events to choose a cut on, "
            "and keep the default one"
        )


def observation_rules(
    livetime_h: float, alpha: float, theta_deg: float | None, offset_deg: float, ring_deg: float
) -> dict[str, bool]:
    return {
        "the live time must be a positive number of hours": 0 < livetime_h < math.inf,
        "alpha, the On over the Off exposure, must be positive": 0 < alpha < math.inf,
        "theta must lie from 0 to 5°": theta_deg is None or 0 < theta_deg <= 5,
        "offset and ring must lie from 0 to 10°": 0 <= offset_deg <= 10 and 0 < ring_deg <= 10,
    }


def _ranges(grid: Grid, index: int) -> dict[str, float]:
    names = (re.sub(r"\W+", "_", expression).strip("_") for expression in grid.expressions)
    return {
        f"{name}_{side}": edge
        for name, limits in zip(names, grid.ranges(index), strict=True)
        for side, edge in zip(("low", "high"), limits, strict=True)
    }


def _weighted_cells(
    scorer: Scorer, inputs: Any, macro: UserMacro | None, jobs: int
) -> Callable[[int], _Cell]:
    classes = [labelled([scorer], role, given, {}, macro, jobs) for role, given in inputs.items()]

    def cell_of(index: int) -> _Cell:
        signal, background = (
            (
                found.zeta[found.cell == index].to_numpy(),
                events.weight[found.cell == index].to_numpy(),
            )
            for events, (found,) in classes
        )
        return _Cell(signal, background)

    return cell_of


def _at_rates(
    weighted: Callable[[int], _Cell],
    path: Path,
    grid: Grid,
    seconds: float,
    strength: float,
    index: float,
) -> Callable[[int], _Cell]:
    from tmvapy.performance.response.eventdisplay_rates import RateGraphs, centre

    graphs = RateGraphs(path)

    def cell_of(number: int) -> _Cell:
        cell, (log_tev, zenith) = weighted(number), centre(grid, number)
        gammas, hadrons = graphs(log_tev, zenith)
        gammas *= strength * 10 ** ((index - INDEX) * log_tev)
        signal, background = (
            (scores, weights * rate * seconds / (weights.sum() or 1))
            for (scores, weights), rate in ((cell.signal, gammas), (cell.background, hadrons))
        )
        return _Cell(signal, background)

    return cell_of


def _simulated_cells(
    field: Field, grid: Grid, seconds: float, strength: float, index: float, theta_deg: float | None
) -> Callable[[int], _Cell]:
    def cell_of(number: int) -> _Cell:
        zenith = ANY_ZENITH  # the whole live time is spent in each band of zenith angle
        for axis, place in zip(grid.axes, np.unravel_index(number, grid.shape), strict=True):
            if without_spaces(axis.expression) in ZENITHS:
                zenith = axis.edges[place], axis.edges[place + 1]
        gammas, protons = (
            part.events[part.events.cell == number] for part in (field.signal, field.background)
        )
        signal = seconds * field.signal.rates(
            gammas.true_tev.to_numpy(), strength * CRAB, index, zenith
        )
        hadrons = seconds * field.background.rates(
            protons.true_tev.to_numpy(), PROTONS, INDEX, zenith
        )
        angles, theta = gammas.theta_deg.to_numpy(), theta_deg or math.nan
        if theta_deg is None and signal.sum():
            theta = float(Scores(angles, signal).quantile(ONE_SIGMA))
        inside = gammas.assign(weight=signal)[angles <= theta]
        reasons = (
            uncovered_band("gammas", inside, field.signal.runs_within(zenith)),
            uncovered_band(
                "protons", protons.assign(weight=hadrons), field.background.runs_within(zenith)
            ),
        )
        return _Cell(
            (gammas.zeta.to_numpy()[angles <= theta], signal[angles <= theta]),
            (protons.zeta.to_numpy(), np.nan_to_num(hadrons * field.background_share(theta))),
            theta,
            " and ".join(filter(None, reasons)),
        )

    return cell_of


def _optimum(
    cell: _Cell, usual: float, goal: Goal, alpha: float, min_background: float, strength: float
) -> dict[str, Any]:
    if cell.uncovered:
        return {"threshold": usual, "status": "default", "reason": cell.uncovered}
    best = best_cut(goal, cell.signal, cell.background, alpha, min_background)
    if best is None:
        return {"threshold": usual, "status": "default"}
    kept, let_in = best.signal / cell.signal[1].sum(), best.background / cell.background[1].sum()
    counts = {"theta_deg": cell.theta_deg, "excess": best.signal, "background": best.background}
    merit = {"q": kept / math.sqrt(let_in), "flux": strength * best.merit}.get(goal, best.merit)
    return {
        "threshold": best.threshold,
        "status": "at limit" if best.at_limit else "best",
        "gamma_efficiency": kept,
        "background_efficiency": let_in,
        "background_events": best.background_events,
        **({} if goal == "q" else counts),
        _MERITS[goal]: merit,
    }


def _store(folder: Path, manifest: Manifest, name: str, cuts: CutSet) -> None:
    with open_workspace(folder) as workspace:
        now = workspace.previous
        if now is None or now.model_copy(update={"cut_sets": manifest.cut_sets}) != manifest:
            raise ModelError(f"{folder}: was trained again meanwhile. Run optimize once more.")
        workspace.update(now.model_copy(update={"cut_sets": now.cut_sets | {name: cuts}}))
