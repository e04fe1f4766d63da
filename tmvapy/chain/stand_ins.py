"""Refuses a stage that loses rows to missing values, unless its author has said what is meant."""

from functools import cache

import numpy as np

from tmvapy.chain.definition import ChainAnalysis, Stage, load_chain
from tmvapy.chain.event_table import EventTable
from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError
from tmvapy.io.formulas.formula import columns_of
from tmvapy.mva.analysis.schema import Role

#: Up to this share of a class, missing values count as failed measurements, of which training
#: only warns. That does not hold if it is all single images that lack one, and they are this many.
_SHARE_OF_FAILURES, _SINGLE_IMAGES = 0.2, 10


def require_stand_ins(chain: ChainAnalysis, fitted: Stage, tables: dict[Role, EventTable]) -> None:
    """Raises ConfigError for a formula that is missing in rows which the stage is meant to score.

    ``fitted`` is the stage without the variables that the input never fills. A preset's own
    formulas have their stand-ins, so what they lose is an image that could not be measured.
    """
    stage = next(stage for stage in chain.stages if stage.name == fitted.name)
    assert stage.analysis
    assert fitted.analysis
    formulas = [*fitted.analysis.variables, *stage.analysis.coordinates]
    of_preset = _formulas_of(chain.preset).get(stage.name, set()) if chain.preset else set()
    selection, per_image = stage.analysis.selection or "1", stage.rows == "images"
    if of_preset.issuperset([*formulas, selection]):
        return

    faults: dict[str, str] = {}
    for role, table in tables.items():
        event = table.event if per_image else slice(None)
        is_meant = _may_get_a_result(chain, stage, table)[event]
        is_single = table.n_images[event] == 1
        for formula in of_preset.intersection(formulas):
            is_meant &= np.isfinite(table.compute(formula, per_image))
        passes = table.compute(selection, per_image)

        if selection not in of_preset:
            is_lost = np.isnan(passes) & _passes_with_zeros(selection, table, per_image)
            if loss := _loss(is_lost[is_meant], is_single[is_meant]):
                faults.setdefault(
                    selection,
                    f"the selection '{selection}' is missing for {loss} {role} {stage.rows}, so "
                    f"they would fail it. Write or({selection}, 1) to keep them, or "
                    f"or({selection}, 0) if that loss is meant.",
                )
        is_meant &= abs(passes) > 0
        for formula in formulas:
            is_lost = np.isnan(table.compute(formula, per_image))
            is_left_out = stage.optional and is_lost.all()
            if (loss := _loss(is_lost[is_meant], is_single[is_meant])) and not is_left_out:
                faults.setdefault(
                    formula,
                    f"{formula} is missing for {loss} {role} {stage.rows}, which would get no "
                    f"estimate. Write or({formula}, 0) to give them the stand-in 0. If that loss "
                    f"is meant, require TMath::Finite({formula}) in the stage's selection.",
                )
    if faults:
        raise ConfigError("\n".join(faults.values()))


def _may_get_a_result(chain: ChainAnalysis, stage: Stage, table: EventTable) -> Array:
    """Per event, whether it has an image and, if that can be told by now, counts as reconstructed."""
    names = [own.name for own in chain.stages]
    to_come = {name for own in chain.stages[names.index(stage.name) :] for name in own.columns}
    has_image: Array = table.n_images > 0
    waits = (to_come - set(stage.inputs)).intersection(columns_of(chain.reconstructed))
    if waits and stage.name != names[-1]:
        return has_image
    return has_image & (abs(table.compute(chain.reconstructed, per_image=False)) > 0)


def _loss(is_lost: Array, is_single: Array) -> str:
    """In words, or empty if it is no more than failed measurements."""
    lost = int(is_lost.sum())
    loses_singles = is_single.sum() >= _SINGLE_IMAGES and is_lost[is_single].all()
    is_grave = loses_singles or lost > _SHARE_OF_FAILURES * len(is_lost)
    return f"{lost:,} of {len(is_lost):,}" if is_grave else ""


def _passes_with_zeros(selection: str, table: EventTable, per_image: bool) -> Array:
    """Whether a row would pass if its missing columns were 0, as some authors expect."""
    zeroed = EventTable(table.columns)
    for name in columns_of(selection):
        zeroed.set(name, np.nan_to_num(table.values(name)))
    return abs(zeroed.compute(selection, per_image)) > 0


@cache
def _formulas_of(preset: str) -> dict[str, set[str]]:
    """By stage, all that decides which rows its forests score."""
    return {
        stage.name: {*forests.variables, *forests.coordinates, forests.selection or "1"}
        for stage in load_chain({"preset": preset}).stages
        if (forests := stage.analysis)
    }
