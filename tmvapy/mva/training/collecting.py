"""One pass over the inputs, which sorts the selected events into bands.

Each event gets its random numbers from a hash of the seed and of the event itself. So the split
and the cap do not depend on the order of the files, their format, or the number of jobs.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields, replace

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.executors import read_ahead
from tmvapy.core.hashing import hash_columns
from tmvapy.io.columns import Chunk
from tmvapy.io.formulas.formula import Formula, as_inputs
from tmvapy.io.shower_keys import key_columns, shower_keys
from tmvapy.io.source import CHUNK_SIZE, FILLED_TABLES, Source, blaming
from tmvapy.mva.analysis.bands import NO_BAND, Grid, rows_by_band
from tmvapy.mva.analysis.eventdisplay_rules import fed_formula
from tmvapy.mva.analysis.failures import Failures, GuardedFormula, guarded
from tmvapy.mva.analysis.schema import Analysis, Role
from tmvapy.mva.engines.protocol import SharedInputs
from tmvapy.mva.storage.manifest import Input
from tmvapy.mva.storage.spreads import EVENTS_FOR_QUANTILES
from tmvapy.mva.training.failures import Census, candidates

#: Values that are read at once, over all columns. Deriving a column takes several times its size.
_VALUES_PER_CHUNK = 600_000
_MIN_CHUNK_SIZE = 4000


@dataclass(frozen=True)
class Events:
    """Events of one class. The last index of every array is the event."""

    inputs: SharedInputs
    targets: Array
    weights: Array
    #: The values of the analysis' coordinates, where more than the band depends on them.
    axes: Array
    #: Uniform in [0, 1) and equal within a group, for the split. NaN if the group is not finite.
    draw: Array
    #: A random order of the events, for the cap.
    rank: Array
    #: The key of each event's shower.
    shower: Array
    #: ``[cut, event]``, for each of the analysis' ``image_cuts``. None if it has none.
    passes_image_cuts: Array | None = None

    def __len__(self) -> int:
        return len(self.rank)

    def take(self, rows: Array) -> "Events":
        inputs, *others = vars(self).values()
        return Events(inputs.take(rows), *(a.take(rows, axis=-1) for a in others if a is not None))

    def detached(self) -> "Events":
        """The same events, which no longer keep the inputs of others in memory."""
        return replace(self, inputs=self.inputs.detached())

    def coordinates(self, analysis: Analysis) -> dict[str, Array]:
        return dict(zip(analysis.coordinates, self.axes, strict=True))

    @staticmethod
    def join(parts: Sequence["Events"]) -> "Events":
        inputs, *others = ([getattr(part, f.name) for part in parts] for f in fields(Events))
        arrays = (np.concatenate(a, axis=-1) for a in others if a[0] is not None)
        return Events(SharedInputs.join(inputs), *arrays)

    @staticmethod
    def none(analysis: Analysis) -> "Events":
        nothing = np.empty(0, np.float32)
        inputs = np.empty((len(analysis.variables), 0), np.float32)
        return Events(
            SharedInputs.of(inputs),
            np.empty((len(analysis.targets), 0), np.float32),
            nothing,
            np.empty((len(analysis.coordinates), 0)),
            nothing,
            np.empty(0, np.uint64),
            np.empty(0),
        )


class Bins:
    """Events by band. With a cap, each band keeps those of lowest rank, and at most twice that."""

    def __init__(self, cap: int) -> None:
        self.cap = cap
        self._parts: defaultdict[int, list[Events]] = defaultdict(list)

    def add(self, by_band: Iterable[tuple[int, Events]]) -> None:
        for band, events in by_band:
            parts = self._parts[band]
            parts.append(events)
            if self.cap and sum(map(len, parts)) > 2 * self.cap:
                parts[:] = [self._lowest(parts)]

    def drain(self) -> Iterable[tuple[int, Events]]:
        """Each band's events in order of rank. Frees them as it goes."""
        while self._parts:
            band, parts = self._parts.popitem()
            yield band, self._lowest(parts)

    def _lowest(self, parts: list[Events]) -> Events:
        events = Events.join(parts)
        lowest = events.take(np.argsort(events.rank)[: self.cap or None])
        return lowest.detached() if lowest.inputs.is_wasteful else lowest


class Formulas:
    """What an analysis computes for the events of one class."""

    def __init__(self, analysis: Analysis, role: Role, failures: Failures | None = None) -> None:
        def parsed(*texts: str) -> list[Formula]:
            return [guarded(analysis.formula(text), failures or {}) for text in texts if text]

        is_fed = analysis.scoring == "eventdisplay"
        self.variables = parsed(*(fed_formula(v) if is_fed else v for v in analysis.variables))
        self.axes = parsed(*analysis.coordinates)
        self.selection = parsed(analysis.selection)
        self.class_selection = parsed(getattr(analysis, f"{role}_selection"))
        self.weight = parsed(getattr(analysis, f"{role}_weight"))
        self.group = parsed(*analysis.group)
        self.targets = parsed(*analysis.targets.values())
        formulas = (
            *self.variables,
            *self.axes,
            *self.selection,
            *self.class_selection,
            *self.weight,
            *self.group,
            *self.targets,
        )
        self.columns = list(dict.fromkeys(c for formula in formulas for c in formula.columns))

    def has_failed(self, chunk: Chunk) -> Array:
        """Per event, whether a variable, axis, weight or target reads a failed input."""
        has_failed = np.zeros(chunk.size, bool)
        for formula in (*self.variables, *self.axes, *self.weight, *self.targets):
            if isinstance(formula, GuardedFormula):
                has_failed |= formula.has_failed(chunk)
        return has_failed


def draw_of_groups(seed: int, group: Sequence[Array]) -> Array:
    """Per event, a number in [0, 1) that follows from the seed and from 64-bit values of its group."""
    seeds = ~np.full(len(group[0]), seed, np.uint64)
    identity = [values.view(np.uint64) for values in group]
    return (hash_columns([seeds, *identity]) >> 40).astype(np.float32) / (1 << 24)


class Split:
    """The random numbers of one input's events, and the checksum of those seen so far."""

    def __init__(
        self, analysis: Analysis, source: Source, keys: Callable[[Chunk], Array] = shower_keys
    ) -> None:
        self._group = [analysis.formula(text) for text in analysis.group]
        self._keys = keys
        self._seed, self._is_ordered, self._sum = analysis.seed, source.ordered, 0
        #: Those that tell an event's group, which is by default its shower. Empty if none do.
        self.columns = [c for formula in self._group for c in formula.columns]
        if not self._group:
            self.columns = key_columns(source)

    def groups(self, chunk: Chunk) -> list[Array]:
        """The values that are equal within a group. Empty if each event stands alone."""
        if self._group or not self.columns:
            return [formula.checked(chunk) + 0.0 for formula in self._group]  # -0.0 becomes 0.0
        return [self._keys(chunk)]

    def __call__(self, chunk: Chunk, inputs: Array) -> tuple[Array, Array]:
        """Each event's ``draw`` and ``rank``."""
        if self._is_ordered:
            row = np.arange(chunk.start, chunk.start + chunk.size, dtype=np.uint64)
        else:
            row = np.zeros(chunk.size, np.uint64)
        seed = np.full(chunk.size, self._seed, np.uint64)
        rank = hash_columns([seed, row, *inputs.view(np.uint32)])
        self._sum += int(rank.sum())
        group = self.groups(chunk)
        draw = draw_of_groups(self._seed, group or [rank])
        for values in group:
            draw[~np.isfinite(values)] = np.nan
        return draw, rank

    @property
    def checksum(self) -> str:
        return f"{self._sum % 2**64:016x}"


@dataclass(frozen=True)
class Reading:
    """The task of reading one input."""

    source: Source
    role: Role
    analysis: Analysis
    grid: Grid
    cap: int
    keeps_axes: bool
    failures: Failures


@dataclass(frozen=True)
class Collected:
    """The events of one input."""

    by_band: list[tuple[int, Events]]
    #: Some of those that fail only the selection of their class. They will be scored too.
    unselected: list[tuple[int, Events]]
    record: Input
    census: Census


def read(reading: Reading) -> Collected:
    """Reads one input, and sorts its selected events into bands."""
    source, analysis = reading.source, reading.analysis
    formulas = Formulas(analysis, reading.role, reading.failures)
    census = Census(candidates(analysis, reading.role))
    split = Split(analysis, source)
    image_cuts = [analysis.formula(text) for text in analysis.image_cuts.values()]
    columns = [*formulas.columns, *split.columns, *key_columns(source)]
    columns += [column for cut in image_cuts for column in cut.columns]
    if source.has(FILLED_TABLES):
        columns.append(FILLED_TABLES)
    bins, unselected = Bins(reading.cap), Bins(EVENTS_FOR_QUANTILES)
    total = in_tables = selected = outside = 0
    size = min(max(_VALUES_PER_CHUNK // len(set(columns)), _MIN_CHUNK_SIZE), CHUNK_SIZE)
    with blaming(source.name):
        for chunk in read_ahead(source.chunks(columns, size), threaded=bool(source.path)):
            passes = np.ones(chunk.size, bool)
            if FILLED_TABLES in columns:
                # Their variables look better than those of any event that is scored later.
                passes = ~Formula(FILLED_TABLES).passes(chunk)
                in_tables += chunk.size - int(passes.sum())
            for cut in formulas.selection:
                passes &= cut.passes(chunk)
            is_scored = passes.copy()
            for cut in formulas.class_selection:
                passes &= cut.passes(chunk)
            axes = [axis.checked(chunk) for axis in formulas.axes]
            band = reading.grid.locate(
                dict(zip(analysis.coordinates, axes, strict=True)), chunk.size
            )
            events = _events(chunk, formulas, axes if reading.keeps_axes else [], split)
            census.count(analysis, chunk, passes)
            passes &= ~formulas.has_failed(chunk)
            total += chunk.size
            selected += int(passes.sum())
            outside += int((passes & (band == NO_BAND)).sum())
            (others,) = np.nonzero(is_scored & ~passes & (band != NO_BAND))
            band[~passes] = NO_BAND
            if image_cuts:
                masks = np.array([cut.passes(chunk) for cut in image_cuts])
                events = replace(events, passes_image_cuts=masks)
            members = rows_by_band(band)
            bins.add((index, events.take(rows).detached()) for index, rows in members.items())
            unselected.add([(0, events.take(others).detached())])
    record = Input(
        role=reading.role,
        name=source.name,
        path=source.location,
        checksum=split.checksum,
        events=total,
        filled_tables=in_tables,
        selected=selected,
        outside_bands=outside,
    )
    return Collected(list(bins.drain()), list(unselected.drain()), record, census)


def _events(chunk: Chunk, formulas: Formulas, axes: list[Array], split: Split) -> Events:
    inputs, targets = as_inputs(formulas.variables, chunk), as_inputs(formulas.targets, chunk)
    weights = formulas.weight[0].checked(chunk) if formulas.weight else np.ones(chunk.size, "f4")
    places = np.array(axes).reshape(len(axes), chunk.size)
    draw, rank = split(chunk, inputs)
    return Events(SharedInputs.of(inputs), targets, weights, places, draw, rank, shower_keys(chunk))
