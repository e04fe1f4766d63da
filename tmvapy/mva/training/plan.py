"""What will be trained: the final grid, and the events of each band."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import batched, islice

import numpy as np
from tabulate import tabulate

from tmvapy.core.arrays import Array
from tmvapy.core.errors import TmvapyError, check_all, warn
from tmvapy.core.executors import Executor, for_files, result_of
from tmvapy.io.source import Source
from tmvapy.mva.analysis.bands import Grid, cut_grid, quantile_edges, rows_by_band
from tmvapy.mva.analysis.failures import Failures
from tmvapy.mva.analysis.schema import Analysis, Axis, Role
from tmvapy.mva.notebook import html_table
from tmvapy.mva.storage.manifest import Input
from tmvapy.mva.storage.spreads import (
    CLASSIFIER_REACH,
    EVENTS_FOR_QUANTILES,
    MARKS_OF_FAILURE,
    REGRESSION_REACH,
    Spread,
    combine,
    measure_ranges,
)
from tmvapy.mva.storage.training_events import HASHED_VARIABLES, TrainingEvents, event_keys
from tmvapy.mva.training.collecting import Bins, Events, Reading, read
from tmvapy.mva.training.failures import Census, candidates, failures_of
from tmvapy.mva.training.samples import PlannedBand, plan_band, usable

#: Their quantiles take four times the memory of the values.
_VARIABLES_AT_ONCE = 16


class TrainingNotes:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._reach = REGRESSION_REACH if analysis.is_regression else CLASSIFIER_REACH
        self._keys: list[tuple[Array, Array, Array]] = []
        self._ranges: list[Array] = []

    def add(self, classes: Iterable[Events]) -> None:
        """Takes the events of a band that will be trained."""
        for events in classes:
            is_usable = np.isfinite(events.draw)
            for values in events.inputs.variables():
                is_usable &= np.isfinite(values)
            inputs = events.inputs.take(is_usable)
            is_held_out = events.draw[is_usable] < self._analysis.test_fraction
            keys = event_keys(np.array(list(islice(inputs.variables(), HASHED_VARIABLES))))
            self._keys.append((events.shower[is_usable], keys, is_held_out))
            self._add_ranges(inputs.variables())

    def add_unselected(self, events: Events) -> None:
        """Takes events that only the selection of their class kept out, and that are no strangers."""
        inputs = events.inputs.array()
        is_sound = np.isfinite(inputs) & ~np.isin(inputs, MARKS_OF_FAILURE)
        inputs = inputs[:, is_sound.all(axis=0)]
        if inputs.size:
            self._add_ranges(inputs)

    def _add_ranges(self, variables: Iterable[Array]) -> None:
        groups = map(np.array, batched(variables, _VARIABLES_AT_ONCE))
        self._ranges.append(np.dstack([measure_ranges(group, self._reach) for group in groups]))

    def learnt(self) -> TrainingEvents:
        return TrainingEvents.of(self._keys)

    def spreads(self) -> list[Spread]:
        spreads = combine(
            self._ranges, [self._analysis.formula(text) for text in self._analysis.variables]
        )
        if self._analysis.scoring == "far":
            no_limits = {"limits": (-np.inf, np.inf), "marks": ()}
            return [spread.model_copy(update=no_limits) for spread in spreads]
        return spreads


@dataclass(frozen=True)
class Plan:
    """The result of a dry run. Printing it gives the events per band."""

    analysis: Analysis
    grid: Grid
    inputs: list[Input]
    bands: list[PlannedBand]
    #: Of all bands, where the thresholds are set after the training.
    held_out_gammas: Events
    lineage: TrainingNotes
    #: By name, why these events cannot set a cut.
    unset_cuts: dict[str, str]
    #: The values that tell of a failed input, and how often each class holds them.
    failures: Failures
    censuses: dict[Role, Census]

    def __str__(self) -> str:
        return tabulate(self._rows(), self._headers("\n"))

    def __repr__(self) -> str:
        to_train = sum(not band.skipped for band in self.bands)
        return f"<Plan: {to_train} of {len(self.bands)} bands to train>"

    def _repr_html_(self) -> str:
        return html_table("Events per band", self._headers(" "), self._rows())

    def _samples(self) -> list[tuple[str, str]]:
        return [(role, part) for role in self.analysis.roles for part in ("train", "test")]

    def _headers(self, separator: str) -> list[str]:
        return ["band", *self.grid.expressions, *map(separator.join, self._samples()), "plan"]

    def _rows(self) -> list[list[object]]:
        return [
            [
                band.index,
                *self.grid.intervals(band.index),
                *(getattr(band.counts, f"{role}_{part}") for role, part in self._samples()),
                "skip" if band.skipped else "train",
            ]
            for band in self.bands
        ]


def make_plan(
    analysis: Analysis,
    sources: dict[Role, list[Source]],
    jobs: int,
    cluster: Executor | None = None,
) -> Plan:
    """Reads all inputs, fixes the edges of the bands, and plans each band.

    Only all events together tell which numbers are marks of failure. If some hold one, the inputs
    are read again without those events.
    """
    plan = _plan(analysis, sources, jobs, cluster, {})
    failures = failures_of(analysis, list(plan.censuses.values()))
    if not any(census.found(failures) for census in plan.censuses.values()):
        return replace(plan, failures=failures)
    del plan
    return _plan(analysis, sources, jobs, cluster, failures)


def _plan(
    analysis: Analysis,
    sources: dict[Role, list[Source]],
    jobs: int,
    cluster: Executor | None,
    failures: Failures,
) -> Plan:
    unset_cuts = cuts_without_columns(
        analysis, [s for of_role in sources.values() for s in of_role]
    )
    cuts = {name: cut for name, cut in analysis.cuts.items() if name not in unset_cuts}
    analysis = analysis.model_copy(update={"cuts": cuts})
    inputs: list[Input] = []
    lineage = TrainingNotes(analysis)
    censuses = {role: Census(candidates(analysis, role)) for role in analysis.roles}
    executor = for_files([s.path for of_class in sources.values() for s in of_class], jobs, cluster)

    grid, cap = Grid.of(analysis.axes), analysis.max_events
    pooled = math.prod(axis.quantiles or 1 for axis in analysis.axes)
    has_cells = cut_grid(analysis, grid) is not None
    keeps_axes = pooled > 1 or has_cells or not grid.is_plain or analysis.balance is not None

    def collect(role: Role, grid: Grid, cap: int) -> dict[int, Events]:
        readings = [
            Reading(s, role, analysis, grid, cap, keeps_axes, failures) for s in sources[role]
        ]
        bins, unselected, outcomes = Bins(cap), Bins(EVENTS_FOR_QUANTILES), {}
        for reading, outcome in executor.run(read, readings):
            if not isinstance(outcome, TmvapyError):
                bins.add(outcome.by_band)
                unselected.add(outcome.unselected)
                censuses[role].add(outcome.census)
            outcomes[id(reading)] = outcome if isinstance(outcome, TmvapyError) else outcome.record
        inputs.extend(check_all(lambda reading: result_of(outcomes[id(reading)]), readings))
        for _, events in unselected.drain():
            lineage.add_unselected(events)
        return dict(bins.drain())

    # Twice the events that the bands will keep, since several axes do not divide evenly.
    roomy = 2 * pooled * cap if pooled > 1 else cap
    signal = collect("signal", grid, roomy)
    if pooled > 1:
        grid, signal = _set_quantiles(analysis, grid, signal, roomy)
    unset_cuts |= cuts_without_gammas(analysis, signal.values())
    others = {role: collect(role, grid, cap) for role in analysis.roles[1:]}
    by_role, none = {"signal": signal, **others}, Events.none(analysis)

    gammas = none
    if has_cells and signal:
        gammas = Events.join(
            [e.take(np.flatnonzero(e.draw < analysis.test_fraction)) for e in signal.values()]
        )
        gammas = usable(analysis, "signal", gammas.take(np.argsort(gammas.rank)), [], [])

    def of_band(index: int, cells: dict[int, Events]) -> Events:
        return cells.pop(index, none) if grid.is_plain else _gather(analysis, grid, index, cells)

    bands = []
    for index in range(len(grid)):
        classes: dict[str, Events] = {r: of_band(index, cells) for r, cells in by_role.items()}
        bands.append(plan_band(analysis, index, classes))
        if not bands[-1].skipped:
            lineage.add(classes.values())
    every = (source for of_role in sources.values() for source in of_role)
    grid = grid.with_type_names(origin.setup for source in every for origin in source.lineage())
    return Plan(analysis, grid, inputs, bands, gammas, lineage, unset_cuts, failures, censuses)


def axes_without_skipped_bins(plan: Plan) -> tuple[Axis, ...] | None:
    """Axes on which the trained bins take the events of the skipped ones, if the analysis wants that."""
    axes, skipped = plan.analysis.axes, [band for band in plan.bands if band.skipped]
    if plan.analysis.scoring != "far" or len(axes) != 1 or not (axes[0].bins and axes[0].extend):
        return None
    if not 0 < len(skipped) < len(plan.bands):
        return None
    lines = [f"{list(axes[0].bins[band.index])}: {band.skipped}" for band in skipped]
    title = f"these bins of {axes[0].expression} are left out, and the nearest others score their events:"
    warn("\n  ".join([title, *lines]))
    bins = tuple(axes[0].bins[band.index] for band in plan.bands if not band.skipped)
    return (axes[0].model_copy(update={"bins": bins}),)


def _fair_limit(cells: Iterable[Events], cap: int) -> int:
    """The rank up to which the cells hold a fair sample: the lowest at which the cap cut one off."""
    return min(
        (int(cell.rank[-1]) for cell in cells if cap and len(cell) == cap), default=2**64 - 1
    )


def _gather(analysis: Analysis, grid: Grid, band: int, cells: dict[int, Events]) -> Events:
    """The events that a band trains on, where those reach into the cells of other bands."""
    parts = [
        (cell, cell.take(rows))
        for cell in cells.values()
        if len(rows := np.flatnonzero(grid.trains_on(band, cell.coordinates(analysis), len(cell))))
    ]
    events = Events.join([part for _, part in parts] or [Events.none(analysis)])
    order = np.argsort(events.rank)[: analysis.max_events or None]
    return events.take(
        order[events.rank[order] <= _fair_limit((c for c, _ in parts), analysis.max_events)]
    )


def _set_quantiles(
    analysis: Analysis, grid: Grid, cells: dict[int, Events], cap: int
) -> tuple[Grid, dict[int, Events]]:
    """The final grid, from the gammas of the provisional one, and the gammas sorted into it."""
    if not cells:
        return grid, cells
    events = Events.join(list(cells.values()))
    fair = events.rank <= _fair_limit(cells.values(), cap)
    for values in events.inputs.variables():
        fair &= np.isfinite(values)
    coordinates = events.coordinates(analysis)
    edges = [
        quantile_edges(coordinates[axis.expression][fair], axis.size) for axis in analysis.axes
    ]
    grid, bins = Grid.of(analysis.axes, edges), Bins(analysis.max_events)
    band = grid.locate(coordinates, len(events))
    bins.add((index, events.take(rows)) for index, rows in rows_by_band(band).items())
    return grid, dict(bins.drain())


def cuts_without_columns(analysis: Analysis, sources: Sequence[Source]) -> dict[str, str]:
    """By name, why a cut cannot be set: an input lacks a column that it reads.

    A column that the analysis declares must be there, so that a mistyped one is noticed.
    """
    reasons = {}
    for name, formula in analysis.image_cuts.items():
        key = "image_size_pe" if analysis.event_cuts(name).min_size_pe else "n_images"
        columns = analysis.formula(formula).columns
        for source in sources:
            if key in analysis.columns.declared:
                source.require(columns)
            elif not source.has(key):
                reasons[name] = (
                    f"it needs {analysis.event_cuts(name).demand}, and the training's events had "
                    f"no column '{key}'. Declare {key} under [columns] and run train again, or "
                    "give a gamma efficiency as the cut."
                )
    return reasons


def cuts_without_gammas(analysis: Analysis, gammas: Collection[Events]) -> dict[str, str]:
    """By name, why a cut cannot be set: no held-out gamma passes its size and multiplicity."""
    return {
        name: f"none of the held-out gammas had {analysis.event_cuts(name).demand} to pass it."
        for row, name in enumerate(analysis.image_cuts)
        if not any(
            events.passes_image_cuts[row, events.draw < analysis.test_fraction].any()
            for events in gammas
            if events.passes_image_cuts is not None
        )
    }
