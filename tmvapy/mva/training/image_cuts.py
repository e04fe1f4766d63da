"""Which of the named cuts with a size or a multiplicity the inputs of a training can set."""

from collections.abc import Collection, Sequence

from tmvapy.io.source import Source
from tmvapy.mva.analysis.schema import Analysis
from tmvapy.mva.training.collecting import Events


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
