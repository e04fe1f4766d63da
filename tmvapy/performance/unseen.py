"""The responses of several models to the same events, without any that one was trained on."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from tmvapy.core.arrays import Array
from tmvapy.core.errors import check_all
from tmvapy.core.executors import read_ahead
from tmvapy.core.hashing import hash_columns
from tmvapy.io.columns import Chunk
from tmvapy.io.events import open_events
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.pyroot.user_macro import UserMacro
from tmvapy.io.shower_keys import key_columns, shower_keys
from tmvapy.io.source import FILLED_TABLES, SHOWER_KEY, Source, blaming
from tmvapy.mva.analysis.schema import Role
from tmvapy.mva.application.scorer import IN_TRAINING, Scorer
from tmvapy.mva.kinds.trained import TrainedModel
from tmvapy.mva.storage.manifest import FLAGS
from tmvapy.performance.sieve import Sieve

log = logging.getLogger("tmvapy")


@dataclass(frozen=True)
class Scored:
    """The unseen events of one input."""

    source: Source
    #: With ``group``, which is equal for all uses of one shower.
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
    """Leaves out what filled the lookup tables, and what a model was trained on.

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
        check_all(scorer.check_setup, sources)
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
    analysis = next((s.model.analysis for s in scorers if isinstance(s.model, TrainedModel)), None)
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
    tallies = [scorer.begin(source) for scorer in scorers]
    sieves = {
        index: Sieve(scorer, source)
        for index, scorer in enumerate(scorers)
        if isinstance(scorer.model, TrainedModel)
    }
    filled = Formula(FILLED_TABLES if source.has(FILLED_TABLES) else "0")
    columns = [*columns, *filled.columns, *key_columns(source)]
    columns += [column for sieve in sieves.values() for column in sieve.split.columns]
    values, fresh = [], []
    responses: list[list[pd.DataFrame]] = [[] for _ in scorers]
    with blaming(source.name):
        for chunk in read_ahead(source.chunks(columns), bool(source.path)):
            found = {name: formula.checked(chunk) for name, formula in formulas.items()}
            found["group"] = _groups(chunk, source, next(iter(sieves.values()), None))
            values.append(pd.DataFrame(found, range(chunk.size)))
            fresh.append(~filled.passes(chunk))
            for index, scorer in enumerate(scorers):
                inputs = scorer.inputs(chunk)
                result = scorer(chunk, jobs, tallies[index], inputs, with_cell=True)
                result.pop(IN_TRAINING, None)
                if flags := [result.pop(flag) for flag in FLAGS if flag in result]:
                    result["level"] = np.sum(flags, axis=0, dtype=np.uint8)
                responses[index].append(pd.DataFrame(result))
                if index in sieves:
                    sieves[index].add(chunk, inputs)
    for scorer, tally in zip(scorers, tallies, strict=True):
        scorer.finish(tally)

    unseen = np.concatenate(fresh)
    for index, sieve in sieves.items():
        unseen &= sieve.unseen(tallies[index])
    if not unseen.all():
        log.info(
            f"{source.name}: using the {unseen.sum():,} of {len(unseen):,} events that were not learnt from"
        )
    table, *frames = (
        pd.concat(parts, ignore_index=True)[unseen].reset_index(drop=True)
        for parts in (values, *responses)
    )
    return Scored(source, table, frames, float(unseen.mean()) if len(unseen) else 1)


def _groups(chunk: Chunk, source: Source, sieve: Sieve | None) -> Array:
    """By the analysis' group, or else by shower. Without either, each event is a group."""
    groups = sieve.split.groups(chunk) if sieve else []
    if not groups and SHOWER_KEY in chunk.columns:
        groups = [shower_keys(chunk)]
    if groups:
        return hash_columns([values.view(np.uint64) for values in groups])
    rows = np.arange(chunk.start, chunk.start + chunk.size, dtype=np.uint64)
    return hash_columns([rows, np.full(chunk.size, id(source), np.uint64)])
