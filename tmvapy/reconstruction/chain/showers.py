"""The training showers of a chain: converted, and looked up in tables that have not seen them."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from tmvapy.core import provenance
from tmvapy.core.cluster import connect
from tmvapy.core.errors import InputError
from tmvapy.core.lineage import Origin, Setup
from tmvapy.io.columns import Column, Ragged
from tmvapy.io.images.files import ImageInput
from tmvapy.mva.analysis.schema import Role
from tmvapy.reconstruction.chain.definition import ChainAnalysis, ImageSettings
from tmvapy.reconstruction.chain.event_table import EventTable
from tmvapy.reconstruction.chain.fitting import learns_direction, reads_profiles
from tmvapy.reconstruction.chain.folds import HELD_OUT, Folds
from tmvapy.reconstruction.columns import profile_columns, shower_columns, table_columns
from tmvapy.reconstruction.measuring import Measured
from tmvapy.reconstruction.origins import Reconstruction
from tmvapy.reconstruction.paris import fit_model
from tmvapy.reconstruction.table_file import Tables
from tmvapy.reconstruction.tables import entries_of, tables_from
from tmvapy.showers.atmosphere import us_standard
from tmvapy.showers.batch import PARTICLES
from tmvapy.showers.images import Pixels

_KINDS = {"signal": "gamma", "background": "off"}


@dataclass(frozen=True)
class Converted:
    """One batch. Its pixels are dropped, since the tables need only the images' parameters."""

    columns: dict[str, Column]
    measured: Measured
    #: The same reconstruction from the 3D-Model's images, if that was fitted.
    on_model: Measured | None


@dataclass
class Showers:
    """Those of one class."""

    names: list[str]
    batches: list[Converted]
    origins: list[Origin]
    table: EventTable


def convert_batch(measured: Measured, images: ImageSettings, profiles: bool) -> Converted:
    has_pixels = isinstance(measured.batch.content, Pixels)
    modelled = fit_model(measured, images.cuts) if images.model_fit and has_pixels else None
    columns = shower_columns(measured, us_standard(), modelled)
    if profiles:
        columns |= profile_columns(measured)
    on_model = _without_pixels(modelled.on_model) if modelled else None
    return Converted(columns, _without_pixels(measured), on_model)


def _without_pixels(measured: Measured) -> Measured:
    nothing = measured.batch.content.take(np.empty(0, int))
    return replace(measured, batch=replace(measured.batch, content=nothing))


def read_showers(
    files: dict[Role, list[ImageInput]],
    chain: ChainAnalysis,
    any_layout: bool,
    jobs: int,
    scheduler: Any = None,
) -> tuple[dict[Role, Showers], list[Setup]]:
    """The showers of each class, and how they were made."""
    shared = Setup(atmosphere=us_standard().fingerprint())
    reconstruction = Reconstruction(chain.images.cuts, shared, any_layout=any_layout)
    classes = {}
    for role, inputs in files.items():
        names, first_run = [str(file.path) for file in inputs], len(reconstruction.origins)
        convert = partial(convert_batch, images=chain.images, profiles=reads_profiles(chain))
        with connect(scheduler) as cluster:
            batches = list(reconstruction.measure_each(inputs, jobs, convert, cluster))
        if not batches:
            raise InputError(f"{', '.join(names)}: holds no event of a shower")
        table = EventTable.join([batch.columns for batch in batches])
        _check_class(role, names, table, learns_direction(chain))
        classes[role] = Showers(names, batches, reconstruction.origins[first_run:], table)
    return classes, reconstruction.setups


def _check_class(role: Role, names: list[str], table: EventTable, needs_direction: bool) -> None:
    particle, listed = table.values("true_particle"), ", ".join(names[:3])
    if role == "background" and (particle == PARTICLES["gamma"]).any():
        raise InputError(f"{listed}: is given as background, but holds simulated gammas")
    are_gammas = (particle <= PARTICLES["gamma"]) & (table.values("true_energy_tev") > 0)
    if role == "signal" and not are_gammas.all():
        raise InputError(f"{listed}: is given as signal, and is not simulated gammas")
    if role == "signal" and needs_direction and not table.is_filled("true_x_deg"):
        raise InputError(
            f"{listed}: has no true direction, which the chain learns from. A "
            "mapping gives it as true_alt and true_az."
        )
    if not table.n_images.any():
        raise InputError(f"{listed}: has no image that passes the cuts")


def add_table_columns(
    classes: dict[Role, Showers], images: ImageSettings, folds: Folds, setups: list[Setup]
) -> Tables | None:
    """Fills tables from the training showers, unless a class has no stereo events for them.

    A training shower is looked up in tables of the other folds, and a held-out one in those of all.
    """
    with_cores = {r: s for r, s in classes.items() if s.table.is_filled("core_x_m")}
    if not images.tables or len(with_cores) < len(classes):
        return None
    fold_by_batch = {
        role: [folds.of_events(EventTable(batch.columns)) for batch in showers.batches]
        for role, showers in classes.items()
    }

    def tables_without(fold: int) -> Tables:
        entries = {
            _KINDS[role]: [
                entries_of(batch.measured, _KINDS[role], (own != fold) & (own != HELD_OUT))
                for batch, own in zip(showers.batches, fold_by_batch[role], strict=True)
            ]
            for role, showers in classes.items()
        }
        return tables_from(entries, images.cuts, tuple(setups), provenance.record("train"))

    whole = tables_without(HELD_OUT)
    for fold in (HELD_OUT, *range(folds.count)):
        tables = whole if fold == HELD_OUT else tables_without(fold)
        for role, showers in classes.items():
            _look_up(showers, tables, np.concatenate(fold_by_batch[role]) == fold)
    return whole


def _look_up(showers: Showers, tables: Tables, is_chosen: np.ndarray) -> None:
    """Sets the tables' columns of the chosen events."""
    table = showers.table
    parts = [table_columns(batch.measured, batch.on_model, tables) for batch in showers.batches]
    for name, first in parts[0].items():
        is_per_image = isinstance(first, Ragged)
        values = np.concatenate([_flat(part[name]) for part in parts])
        earlier = _flat(table.columns[name]) if name in table.columns else values
        table.set(
            name, np.where(is_chosen[table.event] if is_per_image else is_chosen, values, earlier)
        )


def _flat(column: Column) -> np.ndarray:
    return column.values if isinstance(column, Ragged) else column
