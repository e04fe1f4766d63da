"""One band's training and test samples, and what is wrong with its events."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.statistics.scores import Scores, correlations
from tmvapy.mva.analysis.schema import Analysis
from tmvapy.mva.engines.protocol import PlannedSample, Sample, SharedInputs
from tmvapy.mva.storage.forest_records import Counts, Standardisation
from tmvapy.mva.training.collecting import Events

#: Fewer held-out events of a class than this can set no cut.
_MIN_HELD_OUT = 5
#: A regression leaves out a bin of its balance that has fewer events.
_MIN_IN_BIN = 10


@dataclass(frozen=True)
class PlannedBand:
    index: int
    counts: Counts
    #: Events left out, and constant or correlated inputs.
    findings: list[str]
    #: What forbids the training of any band.
    faults: list[str]
    #: Why the band is skipped, or else its training and test samples, by target or under "".
    skipped: str | None = None
    planned: dict[str, tuple[PlannedSample, PlannedSample]] = field(default_factory=dict)
    standardisations: dict[str, Standardisation] = field(default_factory=dict)

    @property
    def samples(self) -> dict[str, tuple[Sample, Sample]]:
        """The ``planned`` samples, with a new copy of the inputs, which all targets share."""
        if not self.planned:
            return {}
        train_inputs, test_inputs = (s.inputs.array() for s in next(iter(self.planned.values())))
        return {
            target: (
                replace(train.labels, inputs=train_inputs),
                replace(test.labels, inputs=test_inputs),
            )
            for target, (train, test) in self.planned.items()
        }


def plan_band(analysis: Analysis, index: int, selected: dict[str, Events]) -> PlannedBand:
    """Splits and weights the events of one band, or says why it is skipped."""
    findings: list[str] = []
    faults: list[str] = []
    classes = {role: usable(analysis, role, e, findings, faults) for role, e in selected.items()}
    # A classifier is judged on the user's events as they are, and a regression as it was trained.
    factors = _balance(analysis, classes, findings) if analysis.balance else {}
    learnt = classes | {role: _weighted(classes[role], factors[role]) for role in factors}
    judged = learnt if analysis.is_regression else classes
    held_out = {role: _is_held_out(analysis, events) for role, events in learnt.items()}
    counts = Counts(
        **{f"{role}_train": int((~test).sum()) for role, test in held_out.items()},
        **{f"{role}_test": int(_is_held_out(analysis, e).sum()) for role, e in judged.items()},
    )
    band = PlannedBand(index, counts, findings, faults)
    for role, held in held_out.items():
        if len(held) < analysis.min_events:
            why = f"{len(held)} {role} events, and min_events is {analysis.min_events}"
            return replace(band, skipped=why)
        if min(held.sum(), (~held).sum()) < _MIN_HELD_OUT:
            why = f"the split leaves {held.sum()} of {len(held)} {role} events for testing"
            if analysis.group:
                why += ": are there too few groups?"
            return replace(band, skipped=why)

    sides = _sides(analysis, learnt)
    train, test = (_sample(analysis, side) for side in sides)
    findings += _constant(analysis, train)
    if analysis.report_correlation < 1:
        findings += _correlated(analysis, train.load())
    if factors and not analysis.is_regression:
        train, test = _with_users_weights(analysis, classes, factors, (train, test))
    if not analysis.is_regression:
        return replace(band, planned={"": (train, test)})
    for row, name in enumerate(analysis.targets):
        values = [side[0].targets[row] for side in sides]
        if np.ptp(values[0]) == 0:
            return replace(band, skipped=f"the target {name} is constant", planned={})
        scale = band.standardisations[name] = _standardisation(values[0], train.labels.weights)
        trained, tested = ((part - scale.centre) / scale.spread for part in values)
        band.planned[name] = train.with_labels(target=trained), test.with_labels(target=tested)
    return band


def _is_held_out(analysis: Analysis, events: Events) -> Array:
    return events.draw < analysis.test_fraction


def _sides(analysis: Analysis, classes: dict[str, Events]) -> list[list[Events]]:
    """The training events of each class, and the held-out ones."""
    return [
        [e.take(np.flatnonzero(_is_held_out(analysis, e) == side)) for e in classes.values()]
        for side in (False, True)
    ]


def _with_users_weights(
    analysis: Analysis,
    classes: dict[str, Events],
    factors: dict[str, Array],
    balanced: tuple[PlannedSample, PlannedSample],
) -> list[PlannedSample]:
    """The training and test sample of all events, each with the ``balanced`` weights beside its own."""
    is_kept = np.concatenate(list(factors.values())) != 0
    is_held_out = np.concatenate([_is_held_out(analysis, events) for events in classes.values()])
    samples = []
    for side, events in enumerate(_sides(analysis, classes)):
        sample = _sample(analysis, events)
        weights = np.full_like(sample.labels.weights, np.nan)
        weights[is_kept[is_held_out == side]] = balanced[side].labels.weights
        samples.append(sample.with_labels(balanced=weights))
    return samples


def _weighted(events: Events, factor: Array) -> Events:
    return replace(events, weights=events.weights * factor).take(np.flatnonzero(factor))


def _standardisation(values: Array, weights: Array) -> Standardisation:
    """A target's median and half width. A few far-off events would decide mean and deviation."""
    scores = Scores(values, weights)
    return Standardisation(centre=scores.quantile(0.5), spread=scores.half_width or values.std())


def _balance(
    analysis: Analysis, classes: dict[str, Events], findings: list[str]
) -> dict[str, Array]:
    """Each event's factor on its weight, which is 0 if it is left out.

    Along one axis, it gives two classes the distribution that they share, and one a flat one.
    """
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
    common: Array = np.min(list(shares.values()), axis=0)
    which = "both classes"
    if analysis.is_regression:
        is_filled = np.bincount(places["signal"], minlength=len(common)) >= _MIN_IN_BIN
        common, which = np.where(is_filled, np.sign(common), 0), f"{_MIN_IN_BIN} events"
    result = {}
    for role in classes:
        factor = (common / np.where(common > 0, shares[role], 1))[places[role]]
        if (unmatched := int((factor == 0).sum())) and all(map(len, classes.values())):
            findings.append(
                f"{unmatched} {role} events lie outside the bins of {expression} that have {which}, "
                "and are left out of the training"
            )
        result[role] = factor
    return result


def _constant(analysis: Analysis, sample: PlannedSample) -> list[str]:
    """Findings on the variables that have one value in the band, or in one of its classes."""
    constant: dict[str, list[str]] = {}
    split = int(sample.labels.is_signal.sum())
    for variable, values in zip(analysis.variables, sample.inputs.variables(), strict=True):
        parts = {"training": values, "signal": values[:split], "background": values[split:]}
        which = next((n for n, part in parts.items() if len(part) and np.ptp(part) == 0), None)
        # The preset stereo has variables that only some formats fill, so those are not reported.
        if which and "frame_" not in variable:
            listed = constant.setdefault(f"{len(parts[which])} {which}", [])
            listed.append(f"{variable} ({parts[which][0]:g})")
    return [f"constant in all {which} events: {', '.join(n)}" for which, n in constant.items()]


def _correlated(analysis: Analysis, sample: Sample) -> list[str]:
    """Per class, the pairs of inputs whose weighted correlation reaches ``report_correlation``."""
    findings = []
    for role, rows in zip(analysis.roles, (sample.is_signal, ~sample.is_signal), strict=False):
        r = correlations(sample.inputs[:, rows], sample.weights[rows])
        pairs = [
            f"{analysis.variables[i]} and {analysis.variables[j]} ({r[i, j]:+.2f})"
            for i, j in np.argwhere(np.triu(abs(r) >= analysis.report_correlation, 1))
        ]
        if pairs:
            findings.append(f"correlated in {role}: {'; '.join(pairs)}")
    return findings


def usable(
    analysis: Analysis, role: str, events: Events, findings: list[str], faults: list[str]
) -> Events:
    """The events that can be trained on. Adds to ``findings`` and ``faults`` about the others."""
    weight = f"the weight {getattr(analysis, f'{role}_weight')}"
    checked = chain(
        zip(analysis.variables, events.inputs.variables(), strict=True),
        zip((f"the target {name}" for name in analysis.targets), events.targets, strict=True),
        [(weight, events.weights), ("the group", events.draw)],
    )
    good = events.weights > 0
    for name, values in checked:
        finite = np.isfinite(values)
        if not finite.all():
            good &= finite
            is_input = analysis.in_chain and name in analysis.variables
            advice = f". To give them a stand-in, write or({name}, 0)" if is_input else ""
            findings += [
                f"{name} is {fault} in {count} {role} events, which are left out{advice}"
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
    return events if good.all() else events.take(np.flatnonzero(good))


def _sample(analysis: Analysis, classes: Sequence[Events]) -> PlannedSample:
    """The classes, weighted to the wanted ratio and to a sum that equals their number."""
    size, ratio = sum(map(len, classes)), analysis.background_ratio
    shares = [1.0] if analysis.is_regression else [1 / (1 + ratio), ratio / (1 + ratio)]
    weights = [
        events.weights * (share * size / events.weights.sum(dtype=np.float64))
        for events, share in zip(classes, shares, strict=True)
    ]
    masks = [e.passes_image_cuts for e in classes if e.passes_image_cuts is not None]
    labels = Sample(
        inputs=np.empty((0, size), np.float32),
        weights=np.concatenate(weights, dtype=np.float32),
        is_signal=np.arange(size) < len(classes[0]),
        draw=np.concatenate([events.draw for events in classes]),
        passes_image_cuts=np.concatenate(masks, axis=1) if masks else None,
    )
    return PlannedSample(SharedInputs.join([events.inputs for events in classes]), labels)
