"""The responses of several models to the same events, without any that one was trained on."""

import logging
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
import pandas as pd

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError, ModelError, check_all
from tmvapy.core.executors import read_ahead
from tmvapy.core.hashing import hash_columns
from tmvapy.io.columns import Chunk
from tmvapy.io.events import open_events
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.formulas.strict import StrictFormula
from tmvapy.io.images.reading import AS_STORED, ImageReading
from tmvapy.io.pyroot.user_macro import UserMacro
from tmvapy.io.same_files import require_apart
from tmvapy.io.shower_keys import key_columns, shower_keys
from tmvapy.io.source import FILLED_TABLES, SHOWER_KEY, Source, blaming
from tmvapy.mva.analysis.failures import guarded
from tmvapy.mva.analysis.schema import Analysis, Role
from tmvapy.mva.kinds.trained import TrainedModel
from tmvapy.mva.scoring.scorer import IN_TRAINING, Scorer
from tmvapy.mva.storage.manifest import FLAGS
from tmvapy.performance.eventdisplay_names import BRANCHES
from tmvapy.performance.unseen_filter import UnseenFilter, inputs_of

log = logging.getLogger("tmvapy")


@dataclass(frozen=True)
class ScoredSample:
    """The unseen events of one input."""

    source: Source
    #: The values of the formulas, and ``group``, which is equal for all uses of one shower.
    values: pd.DataFrame
    #: The columns of each model, for the same rows.
    responses: list[pd.DataFrame]
    #: Which share of the input's events these are. They were drawn at random.
    share: float


@dataclass(frozen=True)
class HeldOut:
    """In place of inputs: the held-out events of one class that the models have in common."""

    role: Role


#: What names an event in all that models make of it, besides its shower.
_EVENT_NUMBERS = ("runNumber", "eventNumber")

#: Scorers that read the same events, by their place among the reader's. The first opens the inputs.
type _Reading = dict[int, Scorer]


@dataclass(frozen=True)
class EventReader:
    """Reads events and scores them with some models, without those that a model has learnt from."""

    scorers: Sequence[Scorer]
    jobs: int
    #: The user's C++ functions, for formulas that belong to no model.
    macro: UserMacro | None = None
    #: Whether inputs may have been made in different ways.
    any_layout: bool = False
    #: For chains: how they read images.
    images: ImageReading = AS_STORED
    #: For each class that has been read: its selection, and its inputs' names by identity.
    _classes: dict[Role, tuple[str, dict[Hashable, str]]] = field(default_factory=dict)

    @classmethod
    def of(cls, scorers: Sequence[Scorer], jobs: int, images: ImageReading = AS_STORED) -> Self:
        """A reader that reads as the first of ``scorers`` does."""
        return cls(scorers, jobs, scorers[0].model.macro, scorers[0].options.any_layout, images)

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
        own: Mapping[str, str] | None = None,
    ) -> list[ScoredSample]:
        """Scores each input. Leaves out what filled the lookup tables, and what was trained on.

        Parameters
        ----------
        formulas
            What to compute for each event, by the name of its column.
        quantities
            Further columns, among those that an analysis can declare.
        optional
            Further formulas, computed only if every input has their columns.
        own
            Formulas for each model's response, from its own version of the events if that has them.

        Returns
        -------
        list of ScoredSample
            One per input. A response has ``cell``, and in place of the flags ``level``: how many
            of them are set.
        """
        parsed = {name: self._formula(text) for name, text in formulas.items()}
        needed = {name: self._formula(self.formula_of(name)) for name in quantities}
        readings = self._readings()
        given = [inputs] * len(readings)
        if isinstance(inputs, HeldOut):
            owners = [self.scorers[0], *map(_first, readings[1:])]
            given = [inputs_of(scorer.model, inputs.role, None) for scorer in owners]
        sources = self._open(readings[0], given[0], _columns_of(parsed), needed)
        for source in sources:
            source.require_each_event_once()
        parsed |= needed
        for name, text in (optional or {}).items():
            formula = self._formula(text)
            if all(_can_compute(source, formula) for source in sources):
                parsed[name] = formula
        opened = [sources]
        for reading, files in zip(readings[1:], given[1:], strict=True):
            opened.append(self._open(reading, files, [], {}))
            if len(opened[-1]) != len(sources):
                raise InputError("the models keep their held-out events apart. Give -s and -b.")
        of_each = {name: self._formula(text) for name, text in (own or {}).items()}
        return check_all(
            lambda versions: _unseen(self, readings, versions, parsed, of_each),
            zip(*opened, strict=True),
        )

    def _formula(self, text: str) -> Formula:
        """A formula that is NaN where it reads what a model knows as a failed input."""
        models = [s.model for s in self.scorers if isinstance(s.model, TrainedModel)]
        if any(model.analysis.in_chain for model in models):
            return StrictFormula(text)
        failures = {read: m for model in models for read, m in model.manifest.failures.items()}
        return guarded(Formula(text, self.macro), failures)

    def _readings(self) -> list[_Reading]:
        """The scorers, grouped by their events. A model that makes its own events begins a group."""
        scorers = dict(enumerate(self.scorers))
        readings = [{i: scorer} for i, scorer in scorers.items() if scorer.model.makes_events]
        if not readings:
            return [scorers]
        makers = [_first(reading).model for reading in readings]
        for index, scorer in scorers.items():
            model = scorer.model
            if model.makes_events:
                continue
            marks = {setup.tables for setup in model.lineage.setups} if model.lineage else set()
            places = [i for i, maker in enumerate(makers) if marks == {(maker.makes_events,)}]
            if not places:
                raise ModelError(
                    f"{model.path}: was not trained on events of the chain {makers[0].path}, which "
                    "has its own tables, direction and energy. Judge the two apart."
                )
            readings[places[0]][index] = scorer
        return readings

    def _open(
        self, reading: _Reading, inputs: Any, columns: list[str], quantities: dict[str, Formula]
    ) -> list[Source]:
        """Opens the inputs. If one lacks the column of a quantity, the error says what to declare."""
        columns = [*columns, *_columns_read(reading), *_columns_of(quantities)]
        try:
            if not reading:
                self.images.refuse("No model is given.")
                return open_events(inputs, columns)
            sources = _first(reading).open(inputs, columns, reading=self.images, jobs=self.jobs)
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
        for scorer in list(reading.values())[1:]:
            check_all(scorer.check_setup, sources)
        return sources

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

    def note_class(self, role: Role, parts: Sequence[ScoredSample], selection: str = "1") -> None:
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
        own: Mapping[str, str] | None = None,
    ) -> tuple[pd.DataFrame, list[pd.DataFrame]]:
        """The events of one class and their responses, with the first analysis' cut and ``weight``."""
        analysis = next(iter(self.analyses), None)
        of_class = {
            "selected": getattr(analysis, f"{role}_selection", "") or "1",
            "weight": getattr(analysis, f"{role}_weight", "") or "1",
        }
        parts = self.read(
            inputs, {**formulas, **of_class}, quantities=quantities, optional=optional, own=own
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


def _can_compute(source: Source, formula: Formula) -> bool:
    return all(map(source.has, formula.columns))


def _first(reading: _Reading) -> Scorer:
    return next(iter(reading.values()))


def _columns_read(reading: _Reading) -> list[str]:
    return [column for scorer in reading.values() for column in scorer.columns]


def names_by_identity(parts: Sequence[ScoredSample]) -> dict[Hashable, str]:
    return {part.source.identity: part.source.name for part in parts}


def joined(parts: Sequence[ScoredSample]) -> tuple[pd.DataFrame, list[pd.DataFrame]]:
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
    own: dict[str, Formula],
) -> ScoredSample:
    """The unseen events of one input, of which each reading has its own version."""
    source = versions[0]
    numbers = {name: Formula(name) for name in _EVENT_NUMBERS if len(readings) > 1}
    values, responses, unseen = _score(readings[0], source, formulas | numbers, own, reader.jobs)
    for reading, version in zip(readings[1:], versions[1:], strict=True):
        others, answers, is_new = _score(reading, version, numbers, own, reader.jobs)
        rows = _event_names(others).get_indexer(_event_names(values))
        if not (rows >= 0).any():
            raise InputError(
                f"{source.name} and {version.name} have no event in common. Train on the same "
                "inputs with the same seed, or give other events with -s and -b."
            )
        responses |= {i: frame.iloc[rows].reset_index(drop=True) for i, frame in answers.items()}
        unseen &= (rows >= 0) & is_new[rows]
    if not unseen.all():
        log.info(
            f"{source.name}: using the {unseen.sum():,} of {len(unseen):,} events that were not learnt from"
        )
    table, *frames = (
        frame[unseen].reset_index(drop=True)
        for frame in (values, *(responses[index] for index in sorted(responses)))
    )
    return ScoredSample(source, table, frames, float(unseen.mean()) if len(unseen) else 1)


def _event_names(values: pd.DataFrame) -> pd.MultiIndex:
    """Run, event and shower. Events that share all three are told apart by their order."""
    names = values[[*_EVENT_NUMBERS, "group"]]
    return pd.MultiIndex.from_frame(names.assign(use=names.groupby(list(names)).cumcount()))


def _score(
    reading: _Reading,
    source: Source,
    formulas: dict[str, Formula],
    own: dict[str, Formula],
    jobs: int,
) -> tuple[pd.DataFrame, dict[int, pd.DataFrame], Array]:
    """For all rows: the formulas' values, each scorer's response, and whether no model has learnt it."""
    scorers = list(reading.values())
    own = {name: formula for name, formula in own.items() if _can_compute(source, formula)}
    columns = _columns_read(reading) + _columns_of(formulas) + _columns_of(own)
    tallies = [scorer.begin(source) for scorer in scorers]
    unseen_filters = {
        index: UnseenFilter(scorer, source)
        for index, scorer in enumerate(scorers)
        if isinstance(scorer.model, TrainedModel)
    }
    filled = Formula(FILLED_TABLES if source.has(FILLED_TABLES) else "0")
    columns = [*columns, *filled.columns, *key_columns(source)]
    columns += [
        column
        for unseen_filter in unseen_filters.values()
        for column in unseen_filter.split.columns
    ]
    values, fresh = [], []
    responses: list[list[pd.DataFrame]] = [[] for _ in scorers]
    with blaming(source.name):
        for chunk in read_ahead(source.chunks(columns), bool(source.path)):
            row_values = {name: formula.checked(chunk) for name, formula in formulas.items()}
            row_values["group"] = _groups(chunk, source, next(iter(unseen_filters.values()), None))
            values.append(pd.DataFrame(row_values, range(chunk.size)))
            fresh.append(~filled.passes(chunk))
            for index, scorer in enumerate(scorers):
                inputs = scorer.inputs(chunk)
                result = scorer(chunk, jobs, tallies[index], inputs, with_cell=True)
                result.pop(IN_TRAINING, None)
                if flags := [result.pop(flag) for flag in FLAGS if flag in result]:
                    result["level"] = np.sum(flags, axis=0, dtype=np.uint8)
                result |= {name: formula.checked(chunk) for name, formula in own.items()}
                responses[index].append(pd.DataFrame(result))
                if index in unseen_filters:
                    unseen_filters[index].add(chunk, inputs)
    for scorer, tally in zip(scorers, tallies, strict=True):
        scorer.finish(tally)

    unseen = np.concatenate(fresh)
    for index, unseen_filter in unseen_filters.items():
        unseen &= unseen_filter.unseen(tallies[index])
    table, *frames = (pd.concat(parts, ignore_index=True) for parts in (values, *responses))
    return table, dict(zip(reading, frames, strict=True)), unseen


def _groups(chunk: Chunk, source: Source, unseen_filter: UnseenFilter | None) -> Array:
    """A key for each event's group: the analysis' group, or its shower, or else the event itself."""
    groups = unseen_filter.split.groups(chunk) if unseen_filter else []
    if not groups and SHOWER_KEY in chunk.columns:
        groups = [shower_keys(chunk)]
    if groups:
        return hash_columns([values.view(np.uint64) for values in groups])
    rows = np.arange(chunk.start, chunk.start + chunk.size, dtype=np.uint64)
    return hash_columns([rows, np.full(chunk.size, id(source), np.uint64)])
