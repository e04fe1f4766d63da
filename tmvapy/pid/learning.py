"""``tmvapy.pid.learn``."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core import defaults, provenance
from tmvapy.core.arguments import as_list
from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, InputError, check_all, require_all, warn
from tmvapy.core.executors import count_jobs
from tmvapy.core.files import PathLike
from tmvapy.core.hashing import hash_columns
from tmvapy.core.outputs import guard_output, marked
from tmvapy.io.events import open_events
from tmvapy.io.source import Source, blaming
from tmvapy.pid.mixtures import fit_mixtures
from tmvapy.pid.model_file import (
    FORMAT,
    MAX_CONDITIONS,
    PRIORS,
    Condition,
    PidModel,
    column_name,
    read_model,
    write_model,
)
from tmvapy.pid.profiles import Label, Profiles, find_blocks, labels

#: A mixture learns from a fair sample of this many profiles of each condition.
MAX_MIXTURE_PROFILES = 20_000


@dataclass
class _Sums:
    """All that the method independent needs to know of a condition, and a sample for the mixture."""

    events: int = 0
    mean: Any = 0.0
    squares: Any = 0.0
    totals: tuple[float, float] = (np.inf, -np.inf)
    sample: list[Array] = field(default_factory=list)

    def add(self, profiles: Array, keep: bool) -> None:
        count, mean = profiles.shape[1], profiles.mean(axis=1)
        shift, total = mean - self.mean, self.events + count
        self.squares += (
            count * profiles.var(axis=1) + np.square(shift) * self.events * count / total
        )
        self.events, self.mean = total, self.mean + shift * count / total
        sums = profiles.sum(axis=0)
        self.totals = min(self.totals[0], float(sums.min())), max(self.totals[1], float(sums.max()))
        if keep:  # ordered by a hash of each, so that the order of the input does not matter
            joined = np.concatenate([*self.sample, profiles], axis=1)
            self.sample = [joined[:, np.argsort(_hashes(joined))[:MAX_MIXTURE_PROFILES]]]


def _hashes(profiles: Array) -> Array:
    return hash_columns(list(profiles.astype(np.float32, order="C").view(np.uint32)))


def learn(
    inputs: Any,
    output: PathLike,
    *,
    method: str | None = None,
    prior: str | None = None,
    blocks: str | Sequence[str] = (),
    particle_column: str | None = None,
    energy_column: str | None = None,
    update: bool = False,
    jobs: int | None = None,
    overwrite: bool = False,
) -> PidModel:
    """Learns the profiles of each particle and energy, and writes the model.

    Parameters
    ----------
    method
        "mixture", the default, or "independent" for one Student t per block.
    prior
        For "independent": what is flat besides the mean. "variance", the default, "deviation" or
        "log-variance".
    blocks
        Their columns or formulas. By default, the input's one array or series such as e1, e2, ...
    particle_column, energy_column
        The labels: by default ``particle``, and ``energy_gev`` if there is one. "" is no energy.
    update
        Add the inputs to the model of the method "independent" in ``output``.

    Returns
    -------
    PidModel
        What was written to ``output``, ready for ``identify``.

    Examples
    --------
    >>> import tmvapy
    >>> profiles = {"particle": ["e-"] * 4 + ["pi-"] * 4, "e1": [9, 8, 9, 7, 1, 2, 1, 3]}
    >>> tmvapy.pid.learn(profiles, "two.json", method="independent", blocks="e1")
    PID model (independent) of e1
      e-: 4 events
      pi-: 4 events
    """
    path = Path(output)
    earlier = read_model(path) if update else None
    asked = {"method": method, "prior": prior, "blocks": as_list(blocks) or None}
    asked |= {"particle_column": particle_column, "energy_column": energy_column}
    fallbacks = {
        "method": defaults.PID_METHOD,
        "prior": defaults.PID_PRIOR,
        "particle_column": defaults.PARTICLE_COLUMN,
    }
    fallbacks = earlier.model_dump(include=set(asked)) if earlier else fallbacks
    settings: dict[str, Any] = fallbacks | {
        key: value for key, value in asked.items() if value is not None
    }
    is_mixture = settings["method"] == "mixture"
    require_all(
        {
            "the method must be independent or mixture": settings["method"] in defaults.PID_METHODS,
            f"the prior must be one of {', '.join(PRIORS)}": settings["prior"] in PRIORS,
            "only the method independent takes a prior": not (prior and is_mixture),
            "only the method independent can be updated": not (
                earlier and "mixture" in (method, earlier.method)
            ),
            "an update keeps the model's blocks": not earlier
            or settings["blocks"] == earlier.blocks,
        }
    )
    sources = open_events(inputs, [settings["particle_column"]])
    files = [file for source in sources for file in source.files()]
    is_ours = marked(f'"{FORMAT}"')
    guard_output(path, "pid learn", overwrite=overwrite, is_ours=is_ours, inputs=files)
    settings.setdefault(
        "energy_column", "energy_gev" if any(s.has("energy_gev") for s in sources) else None
    )
    settings["energy_column"] = settings["energy_column"] or None
    if earlier and bool(earlier.energy_column) != bool(settings["energy_column"]):
        raise ConfigError("an update has energies if, and only if, the model has")
    label_columns = [
        name for name in (settings["particle_column"], settings["energy_column"]) if name
    ]
    settings["blocks"] = settings.get("blocks") or find_blocks(sources[0], label_columns)
    profiles = Profiles(settings["blocks"])

    sums = {
        (found.particle, found.energy_gev): _Sums(
            found.events, np.array(found.mean), np.array(found.squares), found.totals
        )
        for found in (earlier.conditions if earlier else ())
    }
    learnt = list(earlier.learnt) if earlier else []

    def add(source: Source) -> None:
        with blaming(source.name):
            checksum = _add(source, profiles, label_columns, sums, is_mixture)
            if checksum in learnt:
                raise InputError("has been learnt already, and would count twice")
        learnt.append(checksum)

    check_all(add, open_events(sources, [*label_columns, *profiles.columns]))
    with blaming(", ".join(source.name for source in sources[:3])):
        conditions = _conditions(sums, is_mixture, PRIORS[settings["prior"]], count_jobs(jobs))
    model = PidModel(
        provenance=provenance.record("pid learn"), conditions=conditions, learnt=learnt, **settings
    )
    write_model(path, model)
    return model


def _add(
    source: Source,
    profiles: Profiles,
    label_columns: list[str],
    sums: dict[Label, _Sums],
    keep: bool,
) -> str:
    """Returns the checksum of the profiles."""
    checksum, unusable = 0, 0
    for chunk in source.chunks([*label_columns, *profiles.columns]):
        values, (which, found) = (
            profiles(chunk),
            labels(chunk, label_columns[0], next(iter(label_columns[1:]), None)),
        )
        which[~(abs(values) < 1e30).all(axis=0)] = -1
        unusable += int((which < 0).sum())
        checksum += int(_hashes(values[:, which >= 0]).sum())
        if len(sums.keys() | set(found)) > MAX_CONDITIONS:
            raise InputError(
                f"has over {MAX_CONDITIONS} conditions. Round the energies, or pass --energy ''."
            )
        for code, label in enumerate(found):
            if (rows := which == code).any():
                sums.setdefault(label, _Sums()).add(values[:, rows], keep)
    if unusable:
        warn(f"{source.name}: {unusable} rows lack a label or a deposit, and are left out")
    return f"{checksum % 2**64:016x}"


def _conditions(
    sums: dict[Label, _Sums], is_mixture: bool, power: float, jobs: int
) -> list[Condition]:
    conditions = [
        Condition.model_construct(
            particle=particle,
            energy_gev=energy,
            events=found.events,
            mean=found.mean.tolist(),
            squares=found.squares.tolist(),
            totals=found.totals,
        )
        for (particle, energy), found in sorted(sums.items())
    ]
    if not conditions:
        raise InputError("holds no profile with a label")
    least = 4 if is_mixture else round(4 - 2 * power)
    if few := [f"{found.name} has {found.events}" for found in conditions if found.events < least]:
        raise InputError(
            f"each particle and energy needs {least} profiles, and {', '.join(few[:5])}"
        )
    names: dict[str, str] = {}
    for name in dict.fromkeys(n for found in conditions for n in (found.particle, found.name)):
        if re.match(r"[=@]|[-+](?![\d.]+( |$))", name):
            raise InputError(
                f"a spreadsheet would take the label '{name}' for a formula. Rename it."
            )
        if names.setdefault(column_name(name).lower(), name) != name:
            other = names[column_name(name).lower()]
            raise InputError(
                f"the labels '{other}' and '{name}' are too alike. Spell each particle one way."
            )
    if not is_mixture:
        return conditions
    typical = float(np.mean([np.abs(found.mean) for found in conditions])) or 1
    samples = [sums[found.particle, found.energy_gev].sample[0] for found in conditions]
    fits = zip(conditions, fit_mixtures(samples, typical, jobs), strict=True)
    return [found.model_copy(update={"components": parts}) for found, parts in fits]
