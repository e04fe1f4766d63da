"""The responses of several models to the same events, without any that one was trained on."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError, check_all
from tmvapy.core.executors import read_ahead
from tmvapy.core.hashing import hash_columns
from tmvapy.io.columns import Chunk
from tmvapy.io.events import open_events
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.pyroot.user_macro import UserMacro
from tmvapy.io.shower_keys import key_columns, shower_keys
from tmvapy.io.source import FILLED_TABLES, SHOWER_KEY, Source, blaming
from tmvapy.mva.analysis.schema import Analysis, Role
from tmvapy.mva.application.scorer import IN_TRAINING, Scorer
from tmvapy.mva.kinds.trained import TrainedModel
from tmvapy.mva.storage.manifest import FLAGS
from tmvapy.performance.eventdisplay_names import BRANCHES
from tmvapy.performance.sieve import Sieve

log = logging.getLogger("tmvapy")


@dataclass(frozen=True)
class Scored:
    """The unseen events of one input."""

    source: Source
    #: The values of the formulas, and ``group``, which is equal for all uses of one shower.
    values: pd.DataFrame
    #: The columns of each model, for the same rows.
    responses: list[pd.DataFrame]
    #: Which share of the input's events these are. They were drawn at random.
    share: float


@dataclass(frozen=True)
class EventReader:
    """Reads events and scores them with some models, without those that a model has learnt from."""

    scorers: Sequence[Scorer]
    jobs: int
    #: The user's C++ functions, for formulas that belong to no model.
    macro: UserMacro | None = None
    #: Whether inputs may have been made in different ways.
    any_layout: bool = False

    @classmethod
    def of(cls, scorers: Sequence[Scorer], jobs: int) -> Self:
        """A reader that reads as the first of ``scorers`` does."""
        return cls(scorers, jobs, scorers[0].model.macro, scorers[0].options.any_layout)

    @property
    def analyses(self) -> list[Analysis]:
        return [s.model.analysis for s in self.scorers if isinstance(s.model, TrainedModel)]

    def formula_of(self, quantity: str) -> str:
        """The formula for one of an analysis' ``columns``: the first declared, or the usual branch."""
        for analysis in self.analyses:
            if declared := getattr(analysis.columns, quantity):
                return str(declared)
        return BRANCHES.get(quantity, quantity)

    def read(
        self,
        inputs: Any,
        formulas: Mapping[str, str],
        *,
        quantities: Sequence[str] = (),
        optional: Mapping[str, str] | None = None,
    ) -> list[Scored]:
        """Scores each input. Leaves out what filled the lookup tables, and what was trained on.

        Parameters
        ----------
        formulas
            What to compute for each event, by the name of its column.
        quantities
            Further columns, among those that an analysis can declare.
        optional
            Further formulas, computed only if every input has their columns.

        Returns
        -------
        list of Scored
            One per input. A response has ``cell``, and in place of the flags ``level``: how many
            of them are set.
        """
        parsed = {name: Formula(text, self.macro) for name, text in formulas.items()}
        columns = [column for scorer in self.scorers for column in scorer.columns]
        columns += [column for formula in parsed.values() for column in formula.columns]
        needed = {name: Formula(self.formula_of(name), self.macro) for name in quantities}
        sources = _open(inputs, columns, needed)
        parsed |= needed
        for name, text in (optional or {}).items():
            formula = Formula(text, self.macro)
            if all(source.has(column) for source in sources for column in formula.columns):
                parsed[name] = formula
        columns += [column for formula in parsed.values() for column in formula.columns]
        for scorer in self.scorers:
            check_all(scorer.check_setup, sources)
        return check_all(lambda source: _score(self, source, parsed, columns), sources)

    def split_declared(self, quantities: Sequence[str]) -> tuple[list[str], dict[str, str]]:
        """Of quantities that one can do without: those that are declared, and the others' branches.

        A declared one must be there, so that a mistyped name does not go unnoticed.
        """
        declared = [
            name
            for name in quantities
            if any(getattr(analysis.columns, name) for analysis in self.analyses)
        ]
        return declared, {n: self.formula_of(n) for n in quantities if n not in declared}

    def read_class(
        self,
        role: Role,
        inputs: Any,
        formulas: Mapping[str, str],
        *,
        quantities: Sequence[str] = (),
        optional: Mapping[str, str] | None = None,
    ) -> tuple[pd.DataFrame, list[pd.DataFrame]]:
        """The events of one class and their responses, with the first analysis' cut and ``weight``."""
        analysis = next(iter(self.analyses), None)
        of_class = {
            "selected": getattr(analysis, f"{role}_selection", "") or "1",
            "weight": getattr(analysis, f"{role}_weight", "") or "1",
        }
        parts = self.read(
            inputs, {**formulas, **of_class}, quantities=quantities, optional=optional
        )
        values, responses = joined(parts)
        # An input that training has used gives only a part of its events, and those stand for all.
        values["weight"] /= np.repeat(
            [part.share for part in parts], [len(part.values) for part in parts]
        )
        usable = (values.selected.abs() > 0) & (values.weight > 0) & np.isfinite(values.weight)
        return values[usable], [response[usable] for response in responses]


def _open(inputs: Any, columns: list[str], quantities: dict[str, Formula]) -> list[Source]:
    """Opens the inputs. If one lacks the column of a quantity, the error says what to declare."""
    of_quantities = [column for formula in quantities.values() for column in formula.columns]
    try:
        return open_events(inputs, columns + of_quantities)
    except InputError as error:
        missing = [
            f'{name} = "FORMULA"'
            for name, formula in quantities.items()
            if any(f"no column '{column}'" in str(error) for column in formula.columns)
        ]
        if not missing:
            raise
        raise InputError(
            f"{error}\nTo use your own branches, declare these under [columns] in the analysis, "
            f"and run train again: {', '.join(missing)}."
        ) from error


def joined(parts: Sequence[Scored]) -> tuple[pd.DataFrame, list[pd.DataFrame]]:
    """The values and the responses of several inputs, one after the other."""
    responses = zip(*(part.responses for part in parts), strict=True)
    values, *frames = (
        pd.concat(f, ignore_index=True) for f in ([p.values for p in parts], *responses)
    )
    return values, frames


def _score(
    reader: EventReader, source: Source, formulas: dict[str, Formula], columns: list[str]
) -> Scored:
    scorers = reader.scorers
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
            row_values = {name: formula.checked(chunk) for name, formula in formulas.items()}
            row_values["group"] = _groups(chunk, source, next(iter(sieves.values()), None))
            values.append(pd.DataFrame(row_values, range(chunk.size)))
            fresh.append(~filled.passes(chunk))
            for index, scorer in enumerate(scorers):
                inputs = scorer.inputs(chunk)
                result = scorer(chunk, reader.jobs, tallies[index], inputs, with_cell=True)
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
    """A key for each event's group: the analysis' group, or its shower, or else the event itself."""
    groups = sieve.split.groups(chunk) if sieve else []
    if not groups and SHOWER_KEY in chunk.columns:
        groups = [shower_keys(chunk)]
    if groups:
        return hash_columns([values.view(np.uint64) for values in groups])
    rows = np.arange(chunk.start, chunk.start + chunk.size, dtype=np.uint64)
    return hash_columns([rows, np.full(chunk.size, id(source), np.uint64)])
