"""``tmvapy.pid.identify``."""

import math
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv
from scipy.special import chdtri

from tmvapy.core import defaults
from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, InputError, OutputError, nearest, warn
from tmvapy.core.executors import count_jobs, map_in_threads
from tmvapy.core.files import PathLike, atomic
from tmvapy.core.outputs import guard_output, marked
from tmvapy.io.columns import Chunk, copied
from tmvapy.io.events import open_events
from tmvapy.io.source import Source, blaming
from tmvapy.pid.densities import densities
from tmvapy.pid.model_file import PidModel, column_name, read_model
from tmvapy.pid.profiles import Profiles, labels
from tmvapy.pid.tally import Tally

_CHUNK_VALUES = 1 << 20
_MARK = "tmvapy pid identify"


def identify(
    model: PathLike | PidModel,
    inputs: Any,
    output: PathLike | None = None,
    *,
    priors: Mapping[str, float] | None = None,
    copy: Sequence[str] = (),
    figure: PathLike | None = None,
    jobs: int | None = None,
    overwrite: bool = False,
) -> Any:
    """The most probable condition of every row, and the probability of each condition and species.

    With ``output``, a CSV file, it returns a Tally. Without, it returns a DataFrame, whose
    ``attrs["tally"]`` is that. The tally compares with the labels, if the input has them.

    Parameters
    ----------
    priors
        The relative abundance of each particle, or of each condition such as "e- 0.5". By default,
        all conditions are equally likely.
    copy
        Columns to copy to the output, besides the run and event numbers.
    figure
        Where to draw the tally, if there are labels. By default beside ``output``, as a PNG.
    """
    learnt = model if isinstance(model, PidModel) else read_model(Path(model))
    identifier = _Identifier(learnt, priors or {})
    sources = open_events(inputs, [*identifier.profiles.columns, *copy])
    named = [name for name in (learnt.particle_column, learnt.energy_column) if name]
    named *= all(source.has(name) for source in sources for name in named)
    ids = [name for name in sources[0].id_columns if all(source.has(name) for source in sources)]
    path = Path(output) if output is not None else None
    if path:
        if path.suffix.lower() != ".csv":
            raise OutputError(f"{path}: the output must end in .csv")
        files = [file for source in sources for file in source.files()]
        is_ours = marked("fits_none")
        guard_output(path, "pid identify", overwrite=overwrite, is_ours=is_ours, inputs=files)
    picture = Path(figure) if figure else path and path.with_suffix(".png")
    if picture and named:
        if picture.suffix[1:] not in defaults.FILE_TYPES:
            raise OutputError(f"{picture}: the figure must end in .png, .pdf or .svg")
        guard_output(picture, "pid identify", overwrite=overwrite, is_ours=marked(_MARK))
    elif figure:
        raise InputError(f"{sources[0].name}: has no labels, so there is nothing to draw")

    tally = Tally(learnt)
    tables = _tables(identifier, sources, named, ids, copy, tally, count_jobs(jobs))
    if path:
        _write(path, tables)
    else:
        frame = pa.concat_tables(list(tables), promote_options="permissive").to_pandas()
        frame.attrs["tally"] = tally
        if len(sources) == 1 and sources[0].index is not None:
            frame.index = sources[0].index
    if tally.fit_none > tally.events / 10:
        warn(
            f"{tally.fit_none:,} of {tally.events:,} profiles fit no condition. Are their units those learnt?"
        )
    if picture and tally.labelled:
        _draw(tally, picture)
    return tally if path else frame


class _Identifier:
    def __init__(self, model: PidModel, priors: Mapping[str, float]) -> None:
        self.model, self.profiles, self._densities = model, Profiles(model.blocks), densities(model)
        self.species = np.array([model.species.index(found.particle) for found in model.conditions])
        self._priors = _log_priors(model, priors)
        #: Twice as far as one in a thousand profiles would lie, were they normally distributed.
        self._too_far = 4 * chdtri(len(model.blocks), 1e-3)
        #: A broad component can cover nearly empty profiles, such as those in another unit.
        least, most = np.quantile([found.totals for found in model.conditions], [0, 1])
        self._totals = least - abs(least) / 2, most + abs(most)

    def __call__(self, chunk: Chunk) -> tuple[Array, Array, Array, Array]:
        """The profiles, the probabilities ``[condition or species, event]``, and which fit nothing."""
        profiles = self.profiles(chunk)
        usable = (abs(profiles) < 1e30).all(axis=0)
        chances, distance = self._densities(
            profiles if usable.all() else np.where(usable, profiles, 0)
        )
        chances += self._priors[:, None]
        with np.errstate(invalid="ignore"):
            chances -= chances.max(axis=0)
        np.exp(chances, out=chances)
        chances /= np.where(usable, chances.sum(axis=0), np.nan)
        by_species = np.array(
            [chances[self.species == k].sum(axis=0) for k in range(self.species.max() + 1)]
        )
        totals = profiles.sum(axis=0)
        is_familiar = (totals >= self._totals[0]) & (totals <= self._totals[1])
        return profiles, chances, by_species, ~(usable & is_familiar & (distance <= self._too_far))


def _log_priors(model: PidModel, priors: Mapping[str, float]) -> Array:
    """A particle's abundance is shared evenly among its energies."""
    names, particles = zip(
        *((found.name, found.particle) for found in model.conditions), strict=True
    )
    for name, value in priors.items():
        if name not in (*names, *particles):
            raise ConfigError(
                f"the model has no '{name}' to give a prior. {nearest(name, (*names, *particles))}"
            )
        if not 0 <= value < math.inf:
            raise ConfigError(f"the prior of {name} must be 0 or more")
    if not priors:
        return np.zeros(len(names))
    if missing := [
        p for n, p in zip(names, particles, strict=True) if n not in priors and p not in priors
    ]:
        raise ConfigError(f"give a prior for every particle, or for none: {missing[0]} lacks one")
    shares = [
        priors[n] if n in priors else priors[p] / particles.count(p)
        for n, p in zip(names, particles, strict=True)
    ]
    if not any(shares):
        raise ConfigError("all priors are 0")
    with np.errstate(divide="ignore"):
        return np.log(shares)


def _tables(
    identifier: _Identifier,
    sources: list[Source],
    named: list[str],
    ids: list[str],
    copy: Sequence[str],
    tally: Tally,
    jobs: int,
) -> Iterator[Any]:
    model = identifier.model
    conditions = model.conditions
    particles = pa.array([found.particle for found in conditions])
    energies = pa.array([found.energy_gev for found in conditions], pa.float64())
    known = {(found.particle.lower(), found.energy_gev): i for i, found in enumerate(conditions)}
    columns = [*identifier.profiles.columns, *named, *ids, *copy]
    size = _CHUNK_VALUES // (len(model.blocks) + len(conditions))
    for source in sources:
        with blaming(source.name):
            chunks = source.chunks(columns, size)
            for chunk, (profiles, chances, by_species, fits_none) in map_in_threads(
                lambda chunk: (chunk, identifier(chunk)), chunks, jobs
            ):
                usable, best = ~np.isnan(chances[0]), chances.argmax(axis=0)
                chosen = pa.array(best, mask=~usable)
                results = {"particle": particles.take(chosen), "energy_gev": energies.take(chosen)}
                results["fits_none"] = fits_none.view(np.uint8)
                names = [*model.species, *(found.name for found in conditions)]
                for name, values in zip(names, [*by_species, *chances], strict=True):
                    results[column_name(name)] = values.astype(np.float32)
                tally.events += chunk.size
                tally.unusable += int((~usable).sum())
                tally.fit_none += int((fits_none & usable).sum())
                if named:
                    which, found = labels(chunk, named[0], next(iter(named[1:]), None))
                    true = np.array([*(known.get((p.lower(), e), -1) for p, e in found), -1])[which]
                    tally.other_labels += int((true < 0).sum())
                    rows = usable & (true >= 0)
                    is_right = by_species.argmax(axis=0) == identifier.species[true]
                    sureness = by_species.max(axis=0)
                    tally.add_labelled(
                        true[rows], best[rows], profiles[:, rows], sureness[rows], is_right[rows]
                    )
                yield pa.table(copied(chunk, ids, copy, results) | results)


def _write(path: Path, tables: Iterator[Any]) -> None:
    with atomic(path) as partial, partial.open("wb") as file:
        for number, table in enumerate(tables):
            if number == 0:
                file.write(pd.DataFrame(columns=table.column_names).to_csv(index=False).encode())
            pyarrow.csv.write_csv(table, file, pyarrow.csv.WriteOptions(include_header=False))


def _draw(tally: Tally, path: Path) -> None:
    from tmvapy.figures import identification
    from tmvapy.figures.style import sheet

    figure, panels = sheet(3, size=(4.6, 4))
    for draw, ax in zip(
        (identification.confusion, identification.profiles, identification.reliability),
        panels,
        strict=True,
    ):
        draw(tally, ax)
    with atomic(path) as partial:
        figure.savefig(partial, format=path.suffix[1:], metadata={"Title": _MARK})
