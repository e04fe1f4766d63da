"""What will be trained: each band's samples, and what is wrong with its events."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from tabulate import tabulate

from tmvapy.analysis.bands import Grid, cut_grid, quantile_edges, rows_by_band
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
    #: Events left out, and constant or correlated inputs.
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
    #: Of all bands, where the thresholds are set after the training.
    held_out_gammas: Events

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

    grid, cap = Grid.of(analysis.axes), analysis.max_events
    pooled = math.prod(axis.quantiles or 1 for axis in analysis.axes)
    has_cells = cut_grid(analysis, grid) is not None
    keeps_axes = pooled > 1 or has_cells or analysis.balance is not None

    def collect(role: Role, grid: Grid, cap: int) -> dict[int, Events]:
        readings = [Reading(s, role, analysis, macro, grid, cap, keeps_axes) for s in sources[role]]
        bins, outcomes = Bins(cap), {}
        for reading, outcome in executor.run(read, readings):
            if not isinstance(outcome, TmvapyError):
                bins.add(outcome[0])
            outcomes[id(reading)] = outcome if isinstance(outcome, TmvapyError) else outcome[1]
        inputs.extend(check_all(lambda reading: result_of(outcomes[id(reading)]), readings))
        return dict(bins.drain())

    # Twice the events that the bands will keep, since several axes do not divide evenly.
    roomy = 2 * pooled * cap if pooled > 1 else cap
    signal = collect("signal", grid, roomy)
    if pooled > 1:
        grid, signal = _set_quantiles(analysis, grid, signal, roomy)
    background, none = collect("background", grid, cap), Events.none(analysis)

    gammas = none
    if has_cells and signal:
        gammas = Events.join(
            [e.take(np.flatnonzero(e.draw < analysis.test_fraction)) for e in signal.values()]
        )
        gammas = _usable(analysis, "signal", gammas.take(np.argsort(gammas.rank)), [], [])

    def of_band(index: int, cells: dict[int, Events]) -> Events:
        return cells.pop(index, none) if grid.is_plain else _gather(analysis, grid, index, cells)

    bands = [
        _plan_band(analysis, i, of_band(i, signal), of_band(i, background))
        for i in range(len(grid))
    ]
    return Plan(analysis, grid, inputs, bands, gammas)


def _fair_limit(cells: Iterable[Events], cap: int) -> int:
    """Up to the lowest rank that the cap cut off in any cell, their events are a fair sample."""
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
    fair = (events.rank <= _fair_limit(cells.values(), cap)) & np.isfinite(events.inputs).all(
        axis=0
    )
    coordinates = events.coordinates(analysis)
    edges = [
        quantile_edges(coordinates[axis.expression][fair], axis.size) for axis in analysis.axes
    ]
    grid, bins = Grid.of(analysis.axes, edges), Bins(analysis.max_events)
    band = grid.locate(coordinates, len(events))
    bins.add((index, events.take(rows)) for index, rows in rows_by_band(band).items())
    return grid, dict(bins.drain())


def _balanced(
    analysis: Analysis, classes: dict[str, Events], findings: list[str]
) -> dict[str, Events]:
    """Both classes, weighted down to the distribution that they have in common along one axis."""
    assert analysis.balance
    expression, edges = analysis.balance.expression, analysis.balance.edges
    places = {
        r: np.searchsorted(edges, e.coordinates(analysis)[expression], "right")
        for r, e in classes.items()
    }
    shares = {}
    for role, events in classes.items():
        weights = np.bincount(places[role], events.weights, len(edges) + 1)
        weights[[0, -1]] = 0
        shares[role] = weights / (weights.sum() or 1)
    common, result = np.minimum(*shares.values()), {}
    for role, events in classes.items():
        factor = (common / np.where(common > 0, shares[role], 1))[places[role]]
        if (unmatched := int((factor == 0).sum())) and all(map(len, classes.values())):
            findings.append(
                f"{unmatched} {role} events lie outside the bins of {expression} that have both classes, "
                "and are left out"
            )
        result[role] = replace(events, weights=events.weights * factor).take(np.flatnonzero(factor))
    return result


def _plan_band(analysis: Analysis, index: int, signal: Events, background: Events) -> PlannedBand:
    findings: list[str] = []
    faults: list[str] = []
    classes = {
        role: _usable(analysis, role, events, findings, faults)
        for role, events in (("signal", signal), ("background", background))
    }
    if analysis.balance:
        classes = _balanced(analysis, classes, findings)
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
    constant: dict[str, list[str]] = {}
    for variable, values in zip(analysis.variables, train.inputs, strict=True):
        split = counts.signal_train
        parts = {"training": values, "signal": values[:split], "background": values[split:]}
        if which := next((name for name, part in parts.items() if part.min() == part.max()), None):
            constant.setdefault(f"{len(parts[which])} {which}", []).append(
                f"{variable} ({parts[which][0]:g})"
            )
    findings += [
        f"constant in all {which} events: {', '.join(names)}" for which, names in constant.items()
    ]
    if analysis.report_correlation < 1:
        findings += _correlated(analysis, train)
    return PlannedBand(index, counts, findings, faults, None, (train, test))


def _correlated(analysis: Analysis, sample: Sample) -> list[str]:
    """Per class, the pairs of inputs whose weighted correlation reaches ``report_correlation``."""
    findings = []
    for role, rows in (("signal", sample.is_signal), ("background", ~sample.is_signal)):
        covariance = np.atleast_2d(np.cov(sample.inputs[:, rows], aweights=sample.weights[rows]))
        spread = np.sqrt(np.diag(covariance))
        r = covariance / np.outer(spread, spread).clip(1e-300)
        pairs = [
            f"{analysis.variables[i]} and {analysis.variables[j]} ({r[i, j]:+.2f})"
            for i, j in np.argwhere(np.triu(abs(r) >= analysis.report_correlation, 1))
        ]
        findings += [f"correlated in {role}: {'; '.join(pairs)}"] * bool(pairs)
    return findings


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
