"""The responses of several models to the same events, without any that one was trained on."""

import logging
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, InputError, check_all
from tmvapy.core.executors import read_ahead
from tmvapy.core.files import PathLike
from tmvapy.core.hashing import hash_columns
from tmvapy.io.columns import Chunk
from tmvapy.io.events import open_events
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.pyroot.user_macro import UserMacro
from tmvapy.io.same_files import require_apart
from tmvapy.io.shower_keys import key_columns, shower_keys
from tmvapy.io.source import FILLED_TABLES, SHOWER_KEY, Source, blaming
from tmvapy.mva.analysis.failures import GuardedFormula
from tmvapy.mva.analysis.schema import Analysis, Role
from tmvapy.mva.application.scorer import IN_TRAINING, Scorer
from tmvapy.mva.kinds.trained import TrainedModel
from tmvapy.mva.storage.manifest import FLAGS
from tmvapy.performance.chains import chain_events, chains_of, simulated_files
from tmvapy.performance.eventdisplay_names import BRANCHES
from tmvapy.performance.sieve import Sieve
from tmvapy.reconstruction.chain.storage import StoredChain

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
    #: How many simulated files the input stands for. A chain's held-out events are part of several.
    files: float = 1


@dataclass(frozen=True)
class _Reading:
    """Inputs, and the scorers that read them."""

    inputs: Any
    #: By their place among the reader's.
    scorers: dict[int, Scorer]
    #: The chain that has made the inputs, if one has.
    chain: StoredChain | None

    @property
    def columns(self) -> list[str]:
        return [column for scorer in self.scorers.values() for column in scorer.columns]


@dataclass(frozen=True)
class EventReader:
    """Reads events and scores them with some models, without those that a model has learnt from.

    If a model is a chain's last stage, the inputs are those of ``chain_events``.
    """

    scorers: Sequence[Scorer]
    jobs: int
    #: The user's C++ functions, for formulas that belong to no model.
    macro: UserMacro | None = None
    #: Whether inputs may have been made in different ways.
    any_layout: bool = False
    #: For chains: describes the user's own tables of images.
    mapping: PathLike | None = None
    #: The events that chains have made so far, by chain and inputs.
    _made: dict[tuple[object, str], list[Source]] = field(default_factory=dict)
    #: For each class that has been read: its selection, and its inputs' names by identity.
    _classes: dict[Role, tuple[str, dict[Hashable, str]]] = field(default_factory=dict)

    @classmethod
    def of(cls, scorers: Sequence[Scorer], jobs: int, mapping: PathLike | None = None) -> Self:
        """A reader that reads as the first of ``scorers`` does."""
        return cls(scorers, jobs, scorers[0].model.macro, scorers[0].options.any_layout, mapping)

    @cached_property
    def chains(self) -> list[StoredChain]:
        """Per scorer, the chain whose events it scores. Empty if no model is a chain."""
        return chains_of([scorer.model for scorer in self.scorers])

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
        parsed = {name: self._formula(text) for name, text in formulas.items()}
        needed = {name: self._formula(self.formula_of(name)) for name in quantities}
        first, *others = self._readings(inputs)
        columns = first.columns + _columns_of(parsed)
        sources = _open(first.inputs, columns, needed)
        for source in sources:
            source.require_each_event_once()
        parsed |= needed
        for name, text in (optional or {}).items():
            formula = self._formula(text)
            if all(source.has(column) for source in sources for column in formula.columns):
                parsed[name] = formula
        readings = [first, *others]
        opened = [sources, *(open_events(other.inputs, other.columns) for other in others)]
        for reading, own in zip(readings, opened, strict=True):
            for scorer in reading.scorers.values():
                check_all(scorer.check_setup, own)
        return check_all(
            lambda versions: _unseen(self, readings, versions, parsed), zip(*opened, strict=True)
        )

    def _formula(self, text: str) -> Formula:
        """A formula that is NaN where it reads what a model knows as a failed input."""
        models = [s.model for s in self.scorers if isinstance(s.model, TrainedModel)]
        failures = {read: m for model in models for read, m in model.manifest.failures.items()}
        return GuardedFormula(Formula(text, self.macro), failures)

    def _readings(self, inputs: Any) -> list[_Reading]:
        """The scorers, grouped by the events that they read. Each chain makes its own of the images."""
        if not self.chains:
            if self.mapping:
                raise ConfigError(
                    "only a chain takes a mapping. For this model, run convert first."
                )
            return [_Reading(inputs, dict(enumerate(self.scorers)), None)]
        readings: dict[object, _Reading] = {}
        for index, chain in enumerate(self.chains):
            key = chain.path, repr(inputs)
            if key not in self._made:
                self._made[key] = chain_events(
                    chain, inputs, mapping=self.mapping, any_layout=self.any_layout, jobs=self.jobs
                )
            reading = readings.setdefault(key, _Reading(self._made[key], {}, chain))
            reading.scorers[index] = self.scorers[index]
        return list(readings.values())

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

    def note_class(self, role: Role, parts: Sequence[Scored], selection: str = "1") -> None:
        """Raises InputError if the other class has one of these inputs, and no selections part them."""
        self._classes[role] = selection, names_by_identity(parts)
        if len(self._classes) > 1:
            selections, names = zip(*self._classes.values(), strict=True)
            if "1" in selections or selections[0] == selections[1]:
                require_apart(*names)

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
        self.note_class(role, parts, of_class["selected"])
        values, responses = joined(parts)
        # An input that training has used gives only a part of its events, and those stand for all.
        values["weight"] /= np.repeat(
            [part.share for part in parts], [len(part.values) for part in parts]
        )
        usable = (values.selected.abs() > 0) & (values.weight > 0) & np.isfinite(values.weight)
        return values[usable], [response[usable] for response in responses]


def _columns_of(formulas: Mapping[str, Formula]) -> list[str]:
    return [column for formula in formulas.values() for column in formula.columns]


def _open(inputs: Any, columns: list[str], quantities: dict[str, Formula]) -> list[Source]:
    """Opens the inputs. If one lacks the column of a quantity, the error says what to declare."""
    try:
        return open_events(inputs, columns + _columns_of(quantities))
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


def names_by_identity(parts: Sequence[Scored]) -> dict[Hashable, str]:
    return {part.source.identity: part.source.name for part in parts}


def joined(parts: Sequence[Scored]) -> tuple[pd.DataFrame, list[pd.DataFrame]]:
    """The values and the responses of several inputs, one after the other."""
    responses = zip(*(part.responses for part in parts), strict=True)
    values, *frames = (
        pd.concat(f, ignore_index=True) for f in ([p.values for p in parts], *responses)
    )
    return values, frames


def _unseen(
    reader: EventReader,
    readings: list[_Reading],
    versions: Sequence[Source],
    formulas: dict[str, Formula],
) -> Scored:
    """The unseen events of one input, of which each reading has its own version."""
    source = versions[0]
    values, responses, unseen = _score(readings[0], source, formulas, reader.jobs)
    for reading, version in zip(readings[1:], versions[1:], strict=True):
        others, answers, is_new = _score(reading, version, {}, reader.jobs)
        if len(others) != len(values):
            raise InputError(f"{source.name}: the chains do not read the same events from it")
        responses |= answers
        unseen &= is_new
    if not unseen.all():
        log.info(
            f"{source.name}: using the {unseen.sum():,} of {len(unseen):,} events that were not learnt from"
        )
    table, *frames = (
        frame[unseen].reset_index(drop=True)
        for frame in (values, *(responses[index] for index in sorted(responses)))
    )
    chain = readings[0].chain
    files = simulated_files(chain, source, len(unseen)) if chain else 1
    return Scored(source, table, frames, float(unseen.mean()) if len(unseen) else 1, files)


def _score(
    reading: _Reading, source: Source, formulas: dict[str, Formula], jobs: int
) -> tuple[pd.DataFrame, dict[int, pd.DataFrame], Array]:
    """For all rows: the formulas' values, each scorer's response, and whether no model has learnt it."""
    scorers = list(reading.scorers.values())
    columns = reading.columns + _columns_of(formulas)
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
    table, *frames = (pd.concat(parts, ignore_index=True) for parts in (values, *responses))
    return table, dict(zip(reading.scorers, frames, strict=True)), unseen


def _groups(chunk: Chunk, source: Source, sieve: Sieve | None) -> Array:
    """A key for each event's group: the analysis' group, or its shower, or else the event itself."""
    groups = sieve.split.groups(chunk) if sieve else []
    if not groups and SHOWER_KEY in chunk.columns:
        groups = [shower_keys(chunk)]
    if groups:
        return hash_columns([values.view(np.uint64) for values in groups])
    rows = np.arange(chunk.start, chunk.start + chunk.size, dtype=np.uint64)
    return hash_columns([rows, np.full(chunk.size, id(source), np.uint64)])
