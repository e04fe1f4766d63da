"""Fits a stage's analysis to what the input has."""

from collections.abc import Sequence

import numpy as np

from tmvapy.io.formulas.formula import Formula
from tmvapy.mva.analysis.schema import Axis
from tmvapy.reconstruction.chain.definition import RECONSTRUCTED, ChainAnalysis, Stage, renamed
from tmvapy.reconstruction.chain.event_table import EventTable
from tmvapy.reconstruction.columns import PROFILE_COLUMNS

#: These columns of converted events are never NaN.
_ALWAYS_FILLED = ("n_images", "zenith_deg")
_TRUE_DIRECTION = ("true_x_deg", "true_y_deg", "true_alt_deg", "true_az_deg", "true_theta_deg")


def as_last_stage(chain: ChainAnalysis) -> Stage:
    """The last stage, such that it scores the events that the chain writes as it does in the chain.

    Those have NaN where the chain's formulas see 0. So it reads a copy of each such column.
    """
    stage, analysis = chain.stages[-1], chain.last
    derived = {name for earlier in chain.stages for name in earlier.columns}
    formulas = [*analysis.variables, *analysis.coordinates, analysis.selection or "1"]
    read = dict.fromkeys(column for text in formulas for column in Formula(text).columns)
    copies = {c: f"{c}_or_0" for c in read if c not in derived and c not in _ALWAYS_FILLED}
    selection = renamed(analysis.selection, copies)
    changes = {
        "variables": tuple(renamed(variable, copies) for variable in analysis.variables),
        "selection": f"{RECONSTRUCTED} && ({selection})" if selection else RECONSTRUCTED,
    }
    inputs = stage.inputs | {copy: name for name, copy in copies.items()}
    inputs[RECONSTRUCTED] = f"({chain.reconstructed}) != 0"
    return stage.model_copy(
        update={"inputs": inputs, "analysis": analysis.model_copy(update=changes)}
    )


def fitted_to(stage: Stage, tables: Sequence[EventTable]) -> Stage:
    """The stage without the variables that have one value, and with a band per telescope type."""
    assert stage.analysis
    per_image = stage.rows == "images"

    def varies(formula: str) -> bool:
        values = np.concatenate([table.compute(formula, per_image) for table in tables])
        return len(values) > 0 and values.min() < values.max()

    changes: dict[str, tuple[object, ...]] = {}
    if variables := tuple(filter(varies, stage.analysis.variables)):
        changes["variables"] = variables
    if per_image:
        types = np.unique(np.concatenate([table.values("image_type") for table in tables]))
        if len(types) > 1:
            by_type = Axis(expression="image_type", edges=(*types.tolist(), types[-1] + 1))
            changes["axes"] = (by_type, *stage.analysis.axes)
    return stage.model_copy(update={"analysis": stage.analysis.model_copy(update=changes)})


def columns_read(stage: Stage) -> set[str]:
    """All that its formulas read when it is applied."""
    return _columns_of([*stage.inputs.values(), *stage.results.values()]) | columns_scored(stage)


def reads_profiles(chain: ChainAnalysis) -> bool:
    """Whether the chain needs the fit of each image's profile, which takes longer than all else."""
    read = _columns_of([chain.reconstructed]).union(*map(columns_read, chain.stages))
    return not read.isdisjoint(PROFILE_COLUMNS)


def learns_direction(chain: ChainAnalysis) -> bool:
    """Whether a stage reads the true direction."""
    targets = [text for s in chain.stages if s.analysis for text in s.analysis.targets.values()]
    read = _columns_of(targets).union(*map(columns_read, chain.stages))
    return not read.isdisjoint(_TRUE_DIRECTION)


def columns_scored(stage: Stage) -> set[str]:
    """Those that its forests read."""
    if analysis := stage.analysis:
        return _columns_of([*analysis.variables, *analysis.coordinates, analysis.selection or "1"])
    return set()


def _columns_of(formulas: Sequence[str]) -> set[str]:
    return {column for text in formulas for column in Formula(text).columns}
