"""The responses of several models to the same events, without any that one was trained on."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from tmvapy.analysis.schema import Role
from tmvapy.applying.scorer import Scorer
from tmvapy.applying.workflow import check_layout
from tmvapy.engines.tmva.user_macro import UserMacro
from tmvapy.errors import check_all
from tmvapy.events.formula import Formula
from tmvapy.events.source import FILLED_TABLES, Source, blaming
from tmvapy.executors import read_ahead
from tmvapy.model.manifest import FLAGS
from tmvapy.opening import open_events
from tmvapy.training.collecting import Split

log = logging.getLogger("tmvapy")


@dataclass(frozen=True)
class Scored:
    """The unseen events of one input."""

    source: Source
    #: The values of the formulas, and the columns of each model. All have the same rows.
    values: pd.DataFrame
    responses: list[pd.DataFrame]
    #: Which share of the input's events these are. They were drawn at random.
    share: float


def score_unseen(
    scorers: Sequence[Scorer],
    inputs: Any,
    formulas: Mapping[str, str],
    macro: UserMacro | None,
    jobs: int,
    optional: Mapping[str, str] | None = None,
) -> list[Scored]:
    """Leaves out what filled the lookup tables, and in a training input all but the held-out events.

    ``optional`` are further formulas, computed only if every input has their columns. A response
    has ``cell``, and in place of the flags ``level``: how many of them are set.
    """
    parsed = {name: Formula(text, macro) for name, text in formulas.items()}
    columns = [column for scorer in scorers for column in scorer.columns]
    columns += [column for formula in parsed.values() for column in formula.columns]
    sources = open_events(inputs, columns)
    for name, text in (optional or {}).items():
        formula = Formula(text, macro)
        if all(source.has(column) for source in sources for column in formula.columns):
            parsed[name], columns = formula, columns + formula.columns
    for scorer in scorers:
        if manifest := scorer.model.manifest:
            check_all(lambda source, known=manifest: check_layout(known, source), sources)  # type: ignore[misc]
    return check_all(lambda source: _score(scorers, source, parsed, columns, macro, jobs), sources)


def labelled(
    scorers: Sequence[Scorer],
    role: Role,
    inputs: Any,
    formulas: Mapping[str, str],
    macro: UserMacro | None,
    jobs: int,
    optional: Mapping[str, str] | None = None,
) -> tuple[pd.DataFrame, list[pd.DataFrame]]:
    """The unseen events of one class, selected and with a ``weight`` as the first analysis has it."""
    analysis = next((s.model.manifest.analysis for s in scorers if s.model.manifest), None)
    own = {
        column: getattr(analysis, f"{role}_{key}", "") or "1"
        for column, key in (("selected", "selection"), ("weight", "weight"))
    }
    parts = score_unseen(scorers, inputs, {**formulas, **own}, macro, jobs, optional)
    values, responses = joined(parts)
    # An input that training has used gives only a part of its events, and those stand for all.
    values["weight"] /= np.repeat(
        [part.share for part in parts], [len(part.values) for part in parts]
    )
    usable = (values.selected.abs() > 0) & (values.weight > 0) & np.isfinite(values.weight)
    return values[usable], [response[usable] for response in responses]


def joined(parts: Sequence[Scored]) -> tuple[pd.DataFrame, list[pd.DataFrame]]:
    responses = zip(*(part.responses for part in parts), strict=True)
    values, *frames = (
        pd.concat(f, ignore_index=True) for f in ([p.values for p in parts], *responses)
    )
    return values, frames


def _score(
    scorers: Sequence[Scorer],
    source: Source,
    formulas: dict[str, Formula],
    columns: list[str],
    macro: UserMacro | None,
    jobs: int,
) -> Scored:
    manifests = {
        i: scorer.model.manifest for i, scorer in enumerate(scorers) if scorer.model.manifest
    }
    splits = {
        i: Split(manifest.analysis, source, macro) for i, manifest in manifests.items() if manifest
    }
    # An input that lacks a model's group cannot be one that the model was trained on.
    splits = {i: split for i, split in splits.items() if all(map(source.has, split.columns))}
    columns = columns + [column for split in splits.values() for column in split.columns]
    filled = Formula(FILLED_TABLES if source.has(FILLED_TABLES) else "0")
    values, responses, draws, fresh = [], [[] for _ in scorers], {i: [] for i in splits}, []  # type: ignore[var-annotated]
    with blaming(source.name):
        for chunk in read_ahead(source.chunks(columns + filled.columns), bool(source.path)):
            found = {name: formula.checked(chunk) for name, formula in formulas.items()}
            values.append(pd.DataFrame(found, range(chunk.size)))
            fresh.append(~filled.passes(chunk))
            for i, scorer in enumerate(scorers):
                inputs = scorer.inputs(chunk)
                result = scorer(chunk, jobs, Counter(), inputs, with_cell=True)
                if flags := [result.pop(flag) for flag in FLAGS if flag in result]:
                    result["level"] = np.sum(flags, axis=0, dtype=np.uint8)
                responses[i].append(pd.DataFrame(result))
                if i in splits:
                    draws[i].append(splits[i](chunk, inputs)[0])
    unseen = np.concatenate(fresh)
    # Another processor may round a formula otherwise, so the size of the file tells it too.
    size = (source.path.stat().st_size, len(unseen)) if source.path else None
    for i, split in splits.items():
        manifest = manifests[i]
        assert manifest
        if any(
            split.checksum == r.checksum or size == (r.bytes, r.events) for r in manifest.inputs
        ):
            unseen &= np.concatenate(draws[i]) < manifest.analysis.test_fraction
    if not unseen.all():
        log.info(
            f"{source.name}: using the {unseen.sum():,} of {len(unseen):,} events that were not learnt from"
        )
    table, *frames = (
        pd.concat(parts, ignore_index=True)[unseen].reset_index(drop=True)
        for parts in (values, *responses)
    )
    return Scored(source, table, frames, float(unseen.mean()) if len(unseen) else 1)
