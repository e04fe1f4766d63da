"""A chain's first step: the image parameters of each input, measured now or stored before."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

import numpy as np

from tmvapy.chain.definition import ChainAnalysis
from tmvapy.chain.fitting import converted_columns, reads_profiles
from tmvapy.chain.inputs import ChainInput, StoredInput
from tmvapy.chain.operations import PER_IMAGE
from tmvapy.core.errors import InputError, LineageError, warn
from tmvapy.core.executors import Executor, read_ahead
from tmvapy.core.lineage import OVERRIDE, Origin, Setup, differences, distinct
from tmvapy.io.columns import Column, Ragged
from tmvapy.io.images.files import ImageInput
from tmvapy.io.source import Source, blaming
from tmvapy.reconstruction.columns import PROFILE_COLUMNS, profile_columns
from tmvapy.reconstruction.gathering import EVENTS_AT_ONCE
from tmvapy.reconstruction.lookups import TABLE_COLUMNS, event_table, table_columns
from tmvapy.reconstruction.measuring import ImageCuts, MeasuredImages
from tmvapy.reconstruction.origins import ImagePass
from tmvapy.reconstruction.paris import PARIS_COLUMNS
from tmvapy.reconstruction.table_file import Tables
from tmvapy.showers.atmosphere import us_standard
from tmvapy.showers.batch import SKY_COLUMNS
from tmvapy.showers.images import Pixels

type Site = tuple[float, float, float]
_MEAN_TIME = "image_time_mean_ns"
_ADVICE = "Make it with: tmvapy convert --like CHAIN"
KEEP_LINEAGE = "To add a column, replace the tree in a copy of the file that convert wrote."


@dataclass(frozen=True)
class Parameters:
    """Some events of one file, as ``convert`` would write them."""

    file: str
    site: Site | None
    columns: dict[str, Column]


class ParameterReader:
    """One pass over a chain's inputs, which refuses those that were made differently."""

    def __init__(
        self,
        analysis: ChainAnalysis,
        any_layout: bool,
        trained_on: Sequence[Setup] = (),
        tables: Tables | None = None,
    ) -> None:
        self._images, self._tables = analysis.images, tables
        self._fits_profiles = reads_profiles(analysis)
        self._reads, self._trained_on = set(converted_columns(analysis)), trained_on
        self.reconstruction = ImagePass(
            analysis.images.cuts,
            Setup(atmosphere=us_standard().fingerprint()),
            like=trained_on,
            like_name="the events that the chain was trained on",
            any_layout=any_layout,
        )

    def read(
        self, files: Sequence[ChainInput], jobs: int, cluster: Executor | None = None
    ) -> Iterator[Parameters]:
        """The events of all files in their order. A second call is for the background."""
        measure = partial(
            _measure,
            fit_after=self._images.cuts if self._images.model_fit else None,
            fits_profiles=self._fits_profiles,
            tables=self._tables,
        )
        for _, alike in groupby(files, key=type):
            group = list(alike)
            if images := [file for file in group if isinstance(file, ImageInput)]:
                require_own_parameters(str(images[0].path), (), self._trained_on)
                for file, found in self.reconstruction.measure_each(images, jobs, measure, cluster):
                    yield Parameters(str(file.path), *found)
            for stored in (file for file in group if isinstance(file, StoredInput)):
                yield from read_ahead(self._read_stored(stored), threaded=jobs > 1)

    def _read_stored(self, file: StoredInput) -> Iterator[Parameters]:
        source, name = file.source, str(file.path)
        origins = [self._as_read(origin) for origin in source.lineage()]
        self._check_stored(file, [origin.setup for origin in origins])
        self.reconstruction.admit(name, file.identity, [origin.setup for origin in origins])
        sites = {header.site for origin in origins for header in origin.observed}
        site = sites.pop() if len(sites) == 1 else None
        types = types_of(origin.setup for origin in origins)
        # The chain's own tables and results take the place of the stored ones.
        replaced = {"n_images", *TABLE_COLUMNS, *SKY_COLUMNS}
        if not self._images.model_fit:
            replaced.update(PARIS_COLUMNS)
        events = 0
        with blaming(name):
            for chunk in source.chunks(
                [c for c in source.columns if c not in replaced], EVENTS_AT_ONCE
            ):
                if chunk.size:
                    events += chunk.size
                    columns = _checked(chunk.columns)
                    if self._tables:
                        columns |= table_columns(columns, self._tables, types)
                    yield Parameters(name, site, columns)
        # What was thrown does not hold for a file that was skimmed or added to.
        if sum(origin.events for origin in origins) != events:
            first = origins[0] if origins else Origin(Setup(), 0)
            origins = [replace(first, events=events, thrown=None)]
        self.reconstruction.origins += origins

    def _as_read(self, origin: Origin) -> Origin:
        """A run without its tables, and without the user's parameters that the chain does not read."""
        checksums = origin.setup.own_parameters or {}
        read = {name: checksums[name] for name in checksums if name in self._reads}
        changes = {"tables": None, "tables_name": None, "own_parameters": read or None}
        return replace(origin, setup=origin.setup.model_copy(update=changes))

    def _check_stored(self, file: StoredInput, setups: list[Setup]) -> None:
        """Raises an error unless the file holds what the chain would have measured itself."""
        if file.has_results or not file.source.has("image_size_pe"):
            raise InputError(
                f"{file.path}: holds results, and no image parameters as convert writes them. {_ADVICE}"
            )
        require_own_parameters(str(file.path), file.source.columns, self._trained_on)
        if not setups:
            warn(
                f"{file.path}: has lost its lineage, so its cleaning and array are not checked, "
                f"and its events get no place on the sky. {KEEP_LINEAGE}"
            )
        has_times = _has_times(file.source)
        for setup in distinct(setups):
            asked = self.reconstruction.with_own_cuts(setup, has_times)
            if (found := differences(setup, asked)) and not self.reconstruction.any_layout:
                raise LineageError(
                    f"{file.path}: was converted otherwise than the chain asks: "
                    f"{'; '.join(found)}. {_ADVICE}. {OVERRIDE}"
                )
            fits = {
                PROFILE_COLUMNS[0]: self._fits_profiles,
                PARIS_COLUMNS[0]: self._images.model_fit,
            }
            for column, is_needed in fits.items():
                if setup.from_pixels and is_needed and not file.source.has(column):
                    raise InputError(f"{file.path}: lacks the fit that gives {column}. {_ADVICE}")


def types_of(setups: Iterable[Setup]) -> list[str]:
    """The names of their types of telescope."""
    return sorted({telescope[0] for setup in setups for telescope in setup.telescopes or ()})


def require_own_parameters(
    name: str, columns: Collection[str], trained_on: Sequence[Setup]
) -> None:
    """Raises InputError if an input with these columns lacks a user's parameter of the training."""
    needed = {column for setup in trained_on for column in setup.own_parameters or ()}
    if absent := sorted(needed.difference(columns)):
        functions = ", ".join(f"'{column}': FUNCTION" for column in sorted(needed))
        raise InputError(
            f"{name}: lacks {', '.join(absent)}, which the chain reads and a function of yours "
            "computes. Make the chain's input in Python, with the function of its training: "
            f"tmvapy.convert(IMAGES, OUTPUT, like=CHAIN, image_parameters={{{functions}}})"
        )


def _measure(
    measured: MeasuredImages,
    fit_after: ImageCuts | None,
    fits_profiles: bool,
    tables: Tables | None,
) -> tuple[Site | None, dict[str, Column]]:
    has_pixels = isinstance(measured.batch.content, Pixels)
    columns = event_table(measured, tables, us_standard(), fit_after if has_pixels else None)
    if fits_profiles:
        columns |= profile_columns(measured)
    return measured.batch.layout.site, columns


def _has_times(source: Source) -> bool:
    """Whether the first of these events were measured from pixels with times."""
    if not source.has(_MEAN_TIME):
        return False
    times = next(source.chunks([_MEAN_TIME], 1000)).columns[_MEAN_TIME]
    return isinstance(times, Ragged) and bool(np.isfinite(times.values).any())


def _checked(columns: dict[str, Column]) -> dict[str, Column]:
    """The stored columns, of which a user may have added some. Their names must tell their kind."""
    telescopes = columns["image_telescope"]
    assert isinstance(telescopes, Ragged)
    checked: dict[str, Column] = {}
    for name, column in columns.items():
        is_list = isinstance(column, Ragged)
        if isinstance(column, Ragged) and name.startswith(PER_IMAGE):
            if not np.array_equal(column.counts, telescopes.counts):
                raise InputError(f"column '{name}' does not have one value for each image")
            checked[name] = Ragged(telescopes.counts, column.values, "n_images")
        elif is_list or name.startswith(PER_IMAGE):
            raise InputError(
                f"column '{name}': a name starts with {PER_IMAGE} if, and only if, it holds one "
                "value per image"
            )
        else:
            checked[name] = column
    return checked
