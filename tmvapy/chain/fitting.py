"""Fits a stage's analysis to what the input has."""

from collections.abc import Mapping, Sequence

import numpy as np

from tmvapy.chain.definition import RECONSTRUCTED, ChainAnalysis, Stage
from tmvapy.chain.event_table import EventTable
from tmvapy.chain.zenith_bands import with_zenith_bands
from tmvapy.io.formulas.formula import columns_of
from tmvapy.mva.analysis.schema import Axis
from tmvapy.reconstruction.columns import PROFILE_COLUMNS

_TRUE_DIRECTION = ("true_x_deg", "true_y_deg", "true_alt_deg", "true_az_deg", "true_theta_deg")


def as_last_stage(chain: ChainAnalysis) -> Stage:
    """The last stage, which scores only the events that have a result."""
    stage, analysis = chain.stages[-1], chain.last
    selection = (
        f"{RECONSTRUCTED} && ({analysis.selection})" if analysis.selection else RECONSTRUCTED
    )
    changes = {
        "inputs": stage.inputs | {RECONSTRUCTED: f"or({chain.reconstructed}, 0) != 0"},
        "analysis": analysis.model_copy(update={"selection": selection}),
    }
    return stage.model_copy(update=changes)


def fitted_to(stage: Stage, tables: Sequence[EventTable]) -> Stage:
    """The stage without the variables that have one value, and with the bands that it needs.

    Those are one per telescope type, and for a regression one per simulated zenith angle.
    """
    assert stage.analysis
    per_image = stage.rows == "images"

    # No forest sees an event without an image, so its values do not count.
    seen = [(table, slice(None) if per_image else np.unique(table.event)) for table in tables]

    def varies(formula: str) -> bool:
        values = np.concatenate([table.compute(formula, per_image)[rows] for table, rows in seen])
        values = values[~np.isnan(values)]
        return len(values) > 0 and values.min() < values.max()

    changes: dict[str, tuple[object, ...]] = {}
    if variables := tuple(filter(varies, stage.analysis.variables)):
        changes["variables"] = variables
    if per_image:
        types = np.unique(np.concatenate([table.values("image_type") for table in tables]))
        if len(types) > 1:
            by_type = Axis(expression="image_type", edges=(*types.tolist(), types[-1] + 1))
            changes["axes"] = (by_type, *stage.analysis.axes)
    analysis = stage.analysis.model_copy(update=changes)
    if analysis.is_regression:
        analysis = with_zenith_bands(analysis, tables[0], per_image)
    return stage.model_copy(update={"analysis": analysis})


def converted_columns(chain: ChainAnalysis) -> list[str]:
    """The columns that a formula reads when it is applied, before any stage has computed them."""
    converted: set[str] = set()
    computed: set[str] = set()

    def define(formulas: Mapping[str, str]) -> None:
        for name, formula in formulas.items():
            converted.update(set(columns_of(formula)) - computed)
            computed.add(name)

    for stage in (*chain.stages[:-1], as_last_stage(chain)):
        define(stage.inputs)
        converted.update(columns_scored(stage) - computed)
        computed.update(stage.estimates.values())
        define(stage.results)
    return sorted(converted)


def reads_profiles(chain: ChainAnalysis) -> bool:
    """Whether the chain needs the fit of each image's profile, which takes longer than all else."""
    return not set(converted_columns(chain)).isdisjoint(PROFILE_COLUMNS)


def learns_direction(chain: ChainAnalysis) -> bool:
    """Whether a stage reads the true direction."""
    targets = [text for s in chain.stages if s.analysis for text in s.analysis.targets.values()]
    return not _columns_of(targets).union(converted_columns(chain)).isdisjoint(_TRUE_DIRECTION)


def columns_scored(stage: Stage) -> set[str]:
    """Those that its forests read."""
    if analysis := stage.analysis:
        return _columns_of([*analysis.variables, *analysis.coordinates, analysis.selection or "1"])
    return set()


def _columns_of(formulas: Sequence[str]) -> set[str]:
    return {column for text in formulas for column in columns_of(text)}
