"""``tmvapy.pid.identify``."""

import math
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv
from scipy.special import chdtri

from tmvapy.core import defaults
from tmvapy.core.arguments import as_list
from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, InputError, OutputError, nearest, warn
from tmvapy.core.executors import count_jobs, map_in_threads
from tmvapy.core.files import PathLike, atomic
from tmvapy.core.outputs import guard_output, marked
from tmvapy.io.columns import Chunk, copied
from tmvapy.io.events import open_events
from tmvapy.io.source import Source, blaming
from tmvapy.pid.densities import densities
from tmvapy.pid.identification import Identification
from tmvapy.pid.model_file import PidModel, column_name, read_model
from tmvapy.pid.profiles import Profiles, labels

_CHUNK_VALUES = 1 << 20
_MARK = "tmvapy pid identify"


def identify(
    model: PathLike | PidModel,
    inputs: Any,
    output: PathLike | None = None,
    *,
    priors: Mapping[str, float] | None = None,
    copy: str | Sequence[str] = (),
    figure: PathLike | None = None,
    jobs: int | None = None,
    overwrite: bool = False,
) -> Any:
    """The most probable condition of every row, and the probability of each condition and species.

    Parameters
    ----------
    output
        A CSV file for the rows.
    priors
        The relative abundance of each particle, or of each condition such as "e- 0.5". By default,
        all conditions are equally likely.
    copy
        Columns to copy to the output, besides the run and event numbers.
    figure
        Where to draw the confusion table, if there are labels. By default beside ``output``, as a PNG.

    Returns
    -------
    Identification or DataFrame
        With ``output``: the counts, and their comparison with the labels if the input has any.
        Without: the rows, with that Identification in ``attrs["tally"]``.

    Examples
    --------
    >>> import tmvapy
    >>> profiles = {"particle": ["e-"] * 4 + ["pi-"] * 4, "e1": [9, 8, 9, 7, 1, 2, 1, 3]}
    >>> model = tmvapy.pid.learn(profiles, "two.json", method="independent")
    >>> tmvapy.pid.identify(model, {"e1": [8.5, 1.5]}).particle.tolist()
    ['e-', 'pi-']
    """
    copy = as_list(copy)
    learnt = model if isinstance(model, PidModel) else read_model(Path(model))
    identifier = _Identifier(learnt, priors or {})
    sources = open_events(inputs, [*identifier.profiles.columns, *copy])
    label_columns = [name for name in (learnt.particle_column, learnt.energy_column) if name]
    if not all(source.has(name) for source in sources for name in label_columns):
        label_columns = []
    ids = [name for name in sources[0].id_columns if all(source.has(name) for source in sources)]
    path = Path(output) if output is not None else None
    if path:
        if path.suffix.lower() != ".csv":
            raise OutputError(f"{path}: the output must end in .csv")
        files = [file for source in sources for file in source.files()]
        is_ours = marked("fits_none")
        guard_output(path, "pid identify", overwrite=overwrite, is_ours=is_ours, inputs=files)
    picture = Path(figure) if figure else path and path.with_suffix(".png")
    if picture and label_columns:
        if picture.suffix[1:] not in defaults.FILE_TYPES:
            raise OutputError(f"{picture}: the figure must end in .png, .pdf or .svg")
        guard_output(picture, "pid identify", overwrite=overwrite, is_ours=marked(_MARK))
    elif figure:
        raise InputError(f"{sources[0].name}: has no labels, so there is nothing to draw")

    identification = Identification(learnt)
    tables = _tables(
        identifier, sources, label_columns, ids, copy, identification, count_jobs(jobs)
    )
    if path:
        _write(path, tables)
    else:
        frame = pa.concat_tables(list(tables), promote_options="permissive").to_pandas()
        frame.attrs["tally"] = identification
        if len(sources) == 1 and sources[0].index is not None:
            frame.index = sources[0].index
    if identification.fit_none > identification.events / 10:
        warn(
            f"{identification.fit_none:,} of {identification.events:,} profiles fit no condition. "
            "Are their units those learnt?"
        )
    if picture and identification.labelled:
        _draw(identification, picture)
    return identification if path else frame


class _Posterior(NamedTuple):
    """What the model makes of a chunk of events."""

    #: ``[block, event]``
    profiles: Array
    #: The probabilities, as ``[condition, event]`` and ``[species, event]``.
    by_condition: Array
    by_species: Array
    #: Whether an event is unlike all conditions.
    fits_none: Array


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

    def __call__(self, chunk: Chunk) -> _Posterior:
        profiles = self.profiles(chunk)
        usable = (abs(profiles) < 1e30).all(axis=0)
        probabilities, distance = self._densities(
            profiles if usable.all() else np.where(usable, profiles, 0)
        )
        probabilities += self._priors[:, None]
        with np.errstate(invalid="ignore"):
            probabilities -= probabilities.max(axis=0)
        np.exp(probabilities, out=probabilities)
        probabilities /= np.where(usable, probabilities.sum(axis=0), np.nan)
        by_species = np.array(
            [probabilities[self.species == k].sum(axis=0) for k in range(self.species.max() + 1)]
        )
        totals = profiles.sum(axis=0)
        is_familiar = (totals >= self._totals[0]) & (totals <= self._totals[1])
        fits_one = usable & is_familiar & (distance <= self._too_far)
        return _Posterior(profiles, probabilities, by_species, ~fits_one)


def _log_priors(model: PidModel, priors: Mapping[str, float]) -> Array:
    """The log prior of each condition. A particle's abundance is shared evenly among its energies."""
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
    label_columns: list[str],
    ids: list[str],
    copy: Sequence[str],
    identification: Identification,
    jobs: int,
) -> Iterator[Any]:
    model = identifier.model
    conditions = model.conditions
    particles = pa.array([found.particle for found in conditions])
    energies = pa.array([found.energy_gev for found in conditions], pa.float64())
    known = {(found.particle.lower(), found.energy_gev): i for i, found in enumerate(conditions)}
    columns = [*identifier.profiles.columns, *label_columns, *ids, *copy]
    size = _CHUNK_VALUES // (len(model.blocks) + len(conditions))
    for source in sources:
        with blaming(source.name):
            chunks = source.chunks(columns, size)
            for chunk, (profiles, probabilities, by_species, fits_none) in map_in_threads(
                lambda chunk: (chunk, identifier(chunk)), chunks, jobs
            ):
                usable, best = ~np.isnan(probabilities[0]), probabilities.argmax(axis=0)
                chosen = pa.array(best, mask=~usable)
                results = {"particle": particles.take(chosen), "energy_gev": energies.take(chosen)}
                results["fits_none"] = fits_none.view(np.uint8)
                names = [*model.species, *(found.name for found in conditions)]
                for name, values in zip(names, [*by_species, *probabilities], strict=True):
                    results[column_name(name)] = values.astype(np.float32)
                identification.events += chunk.size
                identification.unusable += int((~usable).sum())
                identification.fit_none += int((fits_none & usable).sum())
                if label_columns:
                    which, found = labels(
                        chunk, label_columns[0], next(iter(label_columns[1:]), None)
                    )
                    true = np.array([*(known.get((p.lower(), e), -1) for p, e in found), -1])[which]
                    identification.other_labels += int((true < 0).sum())
                    rows = usable & (true >= 0)
                    is_right = by_species.argmax(axis=0) == identifier.species[true]
                    sureness = by_species.max(axis=0)
                    identification.add_labelled(
                        true[rows], best[rows], profiles[:, rows], sureness[rows], is_right[rows]
                    )
                yield pa.table(copied(chunk, ids, copy, results) | results)


def _write(path: Path, tables: Iterator[Any]) -> None:
    with atomic(path) as partial, partial.open("wb") as file:
        for number, table in enumerate(tables):
            if number == 0:
                file.write(pd.DataFrame(columns=table.column_names).to_csv(index=False).encode())
            pyarrow.csv.write_csv(table, file, pyarrow.csv.WriteOptions(include_header=False))


def _draw(identification: Identification, path: Path) -> None:
    from tmvapy.figures.identification import confusion, profiles, reliability
    from tmvapy.figures.style import sheet

    figure, panels = sheet(3, size=(4.6, 4))
    for draw, ax in zip(
        (confusion, profiles, reliability),
        panels,
        strict=True,
    ):
        draw(identification, ax)
    with atomic(path) as partial:
        figure.savefig(partial, format=path.suffix[1:], metadata={"Title": _MARK})
