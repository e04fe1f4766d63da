"""The search for a model's best cuts: the events of each band, its optimum, and their storage."""

import math
import re
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tmvapy.core.errors import InputError, ModelError, warn
from tmvapy.core.files import PathLike, atomic
from tmvapy.core.statistics.significance import Goal
from tmvapy.io.formulas.syntax import without_spaces
from tmvapy.mva.analysis.bands import ZENITHS, Grid
from tmvapy.mva.analysis.schema import DEFAULT_CUT, Role
from tmvapy.mva.kinds.trained import TrainedModel
from tmvapy.mva.storage.manifest import CutSet, Manifest
from tmvapy.mva.training.workspace import open_workspace
from tmvapy.performance.unseen import EventReader
from tmvapy.response.best_cuts import CutSample, SourceSample, best_radius, trial_radii
from tmvapy.response.coverage import uncovered_band
from tmvapy.response.eventdisplay_rates import RateGraphs, limits_of_cells
from tmvapy.response.point_source import ANY_ZENITH, Observation, PointSourceEvents, around_source
from tmvapy.response.selection import theta_limits_deg
from tmvapy.response.simulated import Simulations
from tmvapy.response.thrown import INDEX

#: The column of each goal's value.
MERITS = {"q": "q", "significance": "significance", "flux": "least_flux"}


@dataclass(frozen=True)
class CutSearch:
    """What a model's cuts should be best for. A cell is one of its ``cut_axes``, or else a band."""

    model: TrainedModel
    goal: Goal
    min_background: float
    observation: Observation

    @property
    def _grid(self) -> Grid:
        return self.model.cut_grid or self.model.grid

    @property
    def _default_cuts(self) -> dict[int, float]:
        return self.model.thresholds(DEFAULT_CUT)

    def best_cuts(
        self, reader: EventReader, simulations: Simulations, rates: PathLike | None
    ) -> tuple[pd.DataFrame, float | None]:
        """A row per cell, and the radius of the On region if the rates are simulated."""
        inputs, theta_deg = simulations.inputs(reader), None
        if self.goal == "q":
            samples = self._with_analysis_weights(reader, inputs)
        elif rates:
            samples = self._at_rates(reader, inputs, Path(rates))
        else:
            gammas, cosmic_rays = simulations.read(reader)
            source = around_source(gammas, cosmic_rays, self.observation)
            samples, theta_deg = self._in_best_region(source, reader.formula_of("zenith_deg"))
        rows = [
            {"cell" if self.model.cut_grid else "band": cell}
            | _ranges(self._grid, cell)
            | self._optimum(samples[cell], default_cut)
            for cell, default_cut in self._default_cuts.items()
        ]
        table = pd.DataFrame(rows).dropna(axis=1, how="all")
        _report_defaults(table, self.min_background, "the graphs" if rates else "the simulations")
        return table, theta_deg

    def _with_analysis_weights(
        self, reader: EventReader, inputs: dict[Role, Any]
    ) -> dict[int, CutSample]:
        classes = [reader.read_class(role, given, {}) for role, given in inputs.items()]
        samples = {}
        for cell in self._default_cuts:
            signal, background = (
                (
                    scores.zeta[scores.cell == cell].to_numpy(),
                    events.weight[scores.cell == cell].to_numpy(),
                )
                for events, (scores,) in classes
            )
            samples[cell] = CutSample(signal, background)
        return samples

    def _at_rates(
        self, reader: EventReader, inputs: dict[Role, Any], path: Path
    ) -> dict[int, CutSample]:
        """The events of each cell, scaled to the rates in Eventdisplay's graphs."""
        graphs, observation = RateGraphs(path), self.observation
        limits = limits_of_cells(self.model, *map(reader.formula_of, ("energy_tev", "zenith_deg")))
        samples, of_gammas = self._with_analysis_weights(reader, inputs), {}
        if any(zenith_deg is None for _, zenith_deg in limits):
            events, (scores,) = reader.read_class(
                "signal", inputs["signal"], {}, quantities=["zenith_deg"]
            )
            of_gammas = dict(iter(events.zenith_deg.dropna().groupby(scores.cell)))

        def scaled(cell: int, sample: CutSample) -> CutSample:
            log_tev, zenith_deg = limits[cell]
            if not graphs.cover(log_tev):
                low, high = (10**end for end in graphs.reach)
                why = f"lies outside the {low:.3g} to {high:.3g} TeV of {path.name}"
                return replace(sample, uncovered=why)
            if zenith_deg is None and cell not in of_gammas:
                return replace(sample, uncovered="has no gamma that tells its zenith angle")
            zeniths_deg = zenith_deg or of_gammas[cell].to_numpy()
            gamma_hz, hadron_hz = graphs(log_tev, zeniths_deg, observation.spectral_index - INDEX)
            classes = (
                (sample.signal, observation.strength * gamma_hz),
                (sample.background, hadron_hz),
            )
            signal, background = (
                (zeta, weights * rate * observation.livetime_s / (weights.sum() or 1))
                for (zeta, weights), rate in classes
            )
            return CutSample(signal, background)

        return {cell: scaled(cell, sample) for cell, sample in samples.items()}

    def _in_best_region(
        self, source: PointSourceEvents, zenith_formula: str
    ) -> tuple[dict[int, CutSample], float]:
        """The events of each cell in the On region that is best for all, and its radius."""
        fixed_deg, alpha = self.observation.theta_deg, self.observation.alpha
        radii = [fixed_deg] if fixed_deg else trial_radii(*theta_limits_deg(source.offset_deg))
        cells = {}
        for cell, default_cut in self._default_cuts.items():
            zenith_deg = _zenith_range(self._grid, cell, zenith_formula)
            observation = replace(self.observation, zenith_deg=zenith_deg)
            cells[cell] = _source_sample(source.in_cell(cell), observation, radii[-1], default_cut)
        theta_deg = best_radius(self.goal, cells.values(), radii, alpha, self.min_background)
        return {cell: sample.within(theta_deg) for cell, sample in cells.items()}, theta_deg

    def _optimum(self, cell: CutSample, default_cut: float) -> dict[str, Any]:
        """The best cut of one cell, as its row of the table."""
        goal, min_background, strength = self.goal, self.min_background, self.observation.strength
        if cell.uncovered:
            return {"threshold": default_cut, "status": "default", "reason": cell.uncovered}
        best = replace(cell, default_cut=default_cut).best(
            goal, self.observation.alpha, min_background
        )
        if best is None:
            return {"threshold": default_cut, "status": "default"}
        kept, let_in = (
            best.signal / cell.signal[1].sum(),
            best.background / cell.background[1].sum(),
        )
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
            MERITS[goal]: merit,
        }


def _source_sample(
    source: PointSourceEvents, observation: Observation, widest_deg: float, default_cut: float
) -> SourceSample:
    gammas, protons = source.expected(observation)
    gammas, zenith_deg = gammas[gammas.theta_deg <= widest_deg], observation.zenith_deg
    reasons = (
        uncovered_band("gammas", gammas, source.signal.runs_within(zenith_deg)),
        uncovered_band("protons", protons, source.background.runs_within(zenith_deg)),
    )
    return SourceSample(
        signal=(gammas.zeta.to_numpy(), gammas.weight.to_numpy()),
        angles_deg=gammas.theta_deg.to_numpy(),
        background=(protons.zeta.to_numpy(), np.nan_to_num(protons.weight.to_numpy())),
        background_share=source.background_share,
        uncovered=" and ".join(filter(None, reasons)),
        default_cut=default_cut,
    )


def _zenith_range(grid: Grid, number: int, zenith_formula: str) -> tuple[float, float]:
    """That of a band or cell. The whole live time is spent in each band of zenith angle."""
    zenith, zeniths = ANY_ZENITH, (*ZENITHS, without_spaces(zenith_formula))
    for axis, place in zip(grid.axes, np.unravel_index(number, grid.shape), strict=True):
        if without_spaces(axis.expression) in zeniths:
            zenith = axis.edges[place], axis.edges[place + 1]
    return zenith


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


def store_cuts(
    model: TrainedModel, table: pd.DataFrame, theta_deg: float | None, record: dict[str, Any]
) -> None:
    """Adds the table's thresholds to the model, under the name in their ``record``."""
    name, thresholds = record["name"], dict(zip(table.iloc[:, 0], table.threshold, strict=True))
    cuts = CutSet(provenance=record, thresholds=thresholds, theta_deg=theta_deg)
    with open_workspace(model.folder) as workspace:
        now = workspace.previous
        # As text, since a NaN, such as a telescope's unknown position, never equals itself.
        as_text = partial(Manifest.model_dump_json, exclude={"cut_sets"})
        if now is None or as_text(now) != as_text(model.manifest):
            raise ModelError(
                f"{model.folder}: was trained again meanwhile. Run optimize once more."
            )
        workspace.update(now.model_copy(update={"cut_sets": now.cut_sets | {name: cuts}}))
    earlier = model.manifest.cut_sets.get(name)
    if earlier and (earlier.thresholds, earlier.theta_deg) != (thresholds, theta_deg):
        warn(f"these replace the cuts '{name}' of {earlier.provenance['created']}")


def write_table(table: pd.DataFrame, record: dict[str, Any], path: Path) -> None:
    from astropy.table import Table

    written = Table.from_pandas(table)
    written.meta = record
    with atomic(path) as unfinished:
        written.write(unfinished, format="ascii.ecsv", overwrite=True)
