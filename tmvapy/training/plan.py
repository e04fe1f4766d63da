"""What will be trained: each band's samples, and what is wrong with its events."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from tabulate import tabulate

from tmvapy.analysis.bands import Grid, quantile_edges, rows_by_band
from tmvapy.analysis.schema import Analysis
from tmvapy.engines.protocol import Sample
from tmvapy.errors import TmvapyError, check_all
from tmvapy.events.columns import Array
from tmvapy.events.formula import FindFunction
from tmvapy.events.source import Source
from tmvapy.executors import Executor, result_of
from tmvapy.model.manifest import Counts, Input
from tmvapy.training.collecting import Bins, Events, Reading, Role, read

#: Fewer held-out events of a class than this can set no cut.
_MIN_HELD_OUT = 5


@dataclass(frozen=True)
class PlannedBand:
    index: int
    counts: Counts
    #: Events left out, and constant inputs.
    findings: list[str]
    #: What forbids the training of any band.
    faults: list[str]
    #: Why the band is skipped, or else its training and test samples.
    skipped: str | None
    samples: tuple[Sample, Sample] | None


@dataclass(frozen=True)
class Plan:
    """The result of a dry run. Printing it gives the events per band."""

    analysis: Analysis
    grid: Grid
    inputs: list[Input]
    bands: list[PlannedBand]

    def __str__(self) -> str:
        rows = [
            [
                band.index,
                *self.grid.intervals(band.index),
                *band.counts.model_dump().values(),
                "skip" if band.skipped else "train",
            ]
            for band in self.bands
        ]
        counts = ["signal\ntrain", "signal\ntest", "background\ntrain", "background\ntest"]
        return tabulate(rows, ["band", *self.grid.expressions, *counts, "plan"])


def make_plan(
    analysis: Analysis,
    sources: dict[Role, list[Source]],
    macro: FindFunction | None,
    executor: Executor,
) -> Plan:
    inputs: list[Input] = []

    def collect(role: Role, grid: Grid, cap: int, keeps_axes: bool = False) -> dict[int, Events]:
        readings = [Reading(s, role, analysis, macro, grid, cap, keeps_axes) for s in sources[role]]
        bins, outcomes = Bins(cap), {}
        for reading, outcome in executor.run(read, readings):
            if not isinstance(outcome, TmvapyError):
                bins.add(outcome[0])
            outcomes[id(reading)] = outcome if isinstance(outcome, TmvapyError) else outcome[1]
        inputs.extend(check_all(lambda reading: result_of(outcomes[id(reading)]), readings))
        return dict(bins.drain())

    grid, cap = Grid.of(analysis.axes), analysis.max_events
    pooled = math.prod(axis.quantiles or 1 for axis in analysis.axes)
    if pooled == 1:
        signal = collect("signal", grid, cap)
    else:
        # Twice the events that the bands will keep, since several axes do not divide evenly.
        roomy = 2 * pooled * cap
        grid, signal = _set_quantiles(analysis, grid, collect("signal", grid, roomy, True), roomy)
    background = collect("background", grid, cap)
    none = Events.none(len(analysis.variables))
    bands = [
        _plan_band(analysis, index, signal.pop(index, none), background.pop(index, none))
        for index in range(len(grid))
    ]
    return Plan(analysis, grid, inputs, bands)


def _set_quantiles(
    analysis: Analysis, grid: Grid, cells: dict[int, Events], cap: int
) -> tuple[Grid, dict[int, Events]]:
    """The final grid, from the gammas of the provisional one, and the gammas sorted into it."""
    if not cells:
        return grid, cells
    events = Events.join(list(cells.values()))
    # Up to the lowest rank that the cap cut off anywhere, the events are a fair sample.
    limit = min((c.rank[-1] for c in cells.values() if len(c) == cap), default=events.rank.max())
    fair = (events.rank <= limit) & np.isfinite(events.inputs).all(axis=0)
    edges = tuple(
        axis.edges or quantile_edges(values[fair], axis.bins)
        for axis, values in zip(analysis.axes, events.axes, strict=True)
    )
    grid, bins = Grid(grid.expressions, edges), Bins(analysis.max_events)
    band = grid.locate(list(events.axes), len(events))
    bins.add((index, events.take(rows)) for index, rows in rows_by_band(band).items())
    return grid, dict(bins.drain())


def _plan_band(analysis: Analysis, index: int, signal: Events, background: Events) -> PlannedBand:
    findings: list[str] = []
    faults: list[str] = []
    classes = {
        role: _usable(analysis, role, events, findings, faults)
        for role, events in (("signal", signal), ("background", background))
    }
    held_out = {role: events.draw < analysis.test_fraction for role, events in classes.items()}
    counts = Counts(
        **{f"{role}_train": int((~test).sum()) for role, test in held_out.items()},
        **{f"{role}_test": int(test.sum()) for role, test in held_out.items()},
    )
    for role, held in held_out.items():
        skipped = None
        if len(held) < analysis.min_events:
            skipped = f"{len(held)} {role} events, and min_events is {analysis.min_events}"
        elif min(held.sum(), (~held).sum()) < _MIN_HELD_OUT:
            skipped = f"the split leaves {held.sum()} of {len(held)} {role} events for testing"
            skipped += ": are there too few groups?" * bool(analysis.group)
        if skipped:
            return PlannedBand(index, counts, findings, faults, skipped, None)

    train, test = (
        _sample(analysis, [classes[r].take(np.flatnonzero(held_out[r] == side)) for r in classes])
        for side in (False, True)
    )
    for variable, values in zip(analysis.variables, train.inputs, strict=True):
        for which, part in (
            ("training", values),
            ("signal", values[: counts.signal_train]),
            ("background", values[counts.signal_train :]),
        ):
            if part.min() == part.max():
                findings.append(
                    f"{variable} is constant ({part[0]:g}) in all {len(part)} {which} events"
                )
                break
    return PlannedBand(index, counts, findings, faults, None, (train, test))


def _usable(
    analysis: Analysis, role: str, events: Events, findings: list[str], faults: list[str]
) -> Events:
    """The events that can be trained on. Adds to ``findings`` and ``faults`` about the others."""
    weight = f"the weight {getattr(analysis, f'{role}_weight')}"
    checked: list[tuple[str, Array]] = [
        *zip(analysis.variables, events.inputs, strict=True),
        (weight, events.weights),
        ("the group", events.draw),
    ]
    usable = events.weights > 0
    for name, values in checked:
        finite = np.isfinite(values)
        if not finite.all():
            usable &= finite
            findings += [
                f"{name} is {fault} in {count} {role} events, which are left out"
                for fault, count in (
                    ("NaN", np.isnan(values).sum()),
                    ("infinite", np.isinf(values).sum()),
                )
                if count
            ]
    if zero := (events.weights == 0).sum():
        findings.append(f"{weight} is 0 in {zero} {role} events, which are left out")
    if negative := (events.weights < 0).sum():
        faults.append(f"{weight} is negative in {negative} {role} events")
    return events if usable.all() else events.take(np.flatnonzero(usable))


def _sample(analysis: Analysis, classes: Sequence[Events]) -> Sample:
    """Both classes, weighted to the wanted ratio and to a sum that equals their number."""
    size, ratio = sum(map(len, classes)), analysis.background_ratio
    shares = (1 / (1 + ratio), ratio / (1 + ratio))
    weights = [
        events.weights * (share * size / events.weights.sum(dtype=np.float64))
        for events, share in zip(classes, shares, strict=True)
    ]
    return Sample(
        inputs=np.concatenate([events.inputs for events in classes], axis=1),
        weights=np.concatenate(weights, dtype=np.float32),
        is_signal=np.arange(size) < len(classes[0]),
        draw=np.concatenate([events.draw for events in classes]),
    )
