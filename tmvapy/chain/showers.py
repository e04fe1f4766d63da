"""The training showers of a chain: their parameters, looked up in tables that have not seen them."""

from dataclasses import dataclass, replace
from itertools import groupby
from operator import attrgetter
from typing import Any

import numpy as np

from tmvapy.chain.definition import ChainAnalysis
from tmvapy.chain.event_table import EventTable
from tmvapy.chain.filling import Census, Filling, filling_of, unequal_fillings
from tmvapy.chain.fitting import converted_columns, learns_direction
from tmvapy.chain.folds import HELD_OUT, Folds
from tmvapy.chain.inputs import ChainInput
from tmvapy.chain.parameters import KEEP_LINEAGE, ParameterReader, types_of
from tmvapy.core import provenance
from tmvapy.core.arrays import Array
from tmvapy.core.cluster import connect
from tmvapy.core.errors import InputError, LineageError
from tmvapy.core.lineage import OVERRIDE, Origin, Setup
from tmvapy.io.columns import Ragged
from tmvapy.mva.analysis.schema import Role
from tmvapy.reconstruction.columns import OPTIONAL_COLUMNS, may_be_unfilled
from tmvapy.reconstruction.lookups import TABLE_COLUMNS, entries_of, table_columns, tables_from
from tmvapy.reconstruction.table_file import Tables
from tmvapy.showers.batch import PARTICLES

_KINDS = {"signal": "gamma", "background": "off"}


@dataclass
class Showers:
    """Those of one class."""

    names: list[str]
    origins: list[Origin]
    table: EventTable

    def origins_of(self, is_chosen: Array) -> list[Origin]:
        """The lineage of a random choice of the events, with its share of what was thrown."""
        ends, share = np.cumsum([origin.events for origin in self.origins]), is_chosen.mean()
        origins = []
        for origin, in_run in zip(self.origins, np.split(is_chosen, ends[:-1]), strict=True):
            thrown = origin.thrown and origin.thrown | {
                "thrown": origin.thrown["thrown"] * float(share)
            }
            origins.append(replace(origin, events=int(in_run.sum()), thrown=thrown))
        return origins


@dataclass(frozen=True)
class TrainingSet:
    classes: dict[Role, Showers]
    #: How they were made.
    setups: list[Setup]
    folds: Folds
    tables: Tables | None
    #: By type of telescope, what they fill of the optional columns that the chain reads.
    filling: dict[int, Filling]
    #: Those of these columns that they fill at all, and the others.
    needs: list[str]
    ignores: list[str]


def read_training_set(
    files: dict[Role, list[ChainInput]],
    chain: ChainAnalysis,
    any_layout: bool,
    jobs: int,
    scheduler: Any = None,
) -> TrainingSet:
    """Reads the showers of each class, and looks them up in tables of the other folds."""
    reader, classes, files_of_events = ParameterReader(chain, any_layout), {}, {}
    for role, inputs in files.items():
        names, first_run = [str(file.path) for file in inputs], len(reader.reconstruction.origins)
        with connect(scheduler) as cluster:
            parts = list(reader.read(inputs, jobs, cluster))
        if not parts:
            raise InputError(f"{', '.join(names)}: holds no event of a shower")
        table = EventTable.join([part.columns for part in parts])
        _check_class(role, names, table, learns_direction(chain))
        classes[role] = Showers(names, reader.reconstruction.origins[first_run:], table)
        files_of_events[role] = [
            (name, sum(len(part.columns["eventNumber"]) for part in own))
            for name, own in groupby(parts, key=attrgetter("file"))
        ]

    setups, folds = reader.reconstruction.setups, Folds(chain.folds, chain.last)
    tables = add_table_columns(classes, chain, folds, setups)
    # A name that no input has is a slip, which the stage that reads it will name.
    known = {*OPTIONAL_COLUMNS}.union(*(showers.table.columns for showers in classes.values()))
    optional = [
        name for name in converted_columns(chain) if name in known and may_be_unfilled(name)
    ]
    censuses = {
        role: _censuses(classes[role].table, own, optional) for role, own in files_of_events.items()
    }
    if not any_layout and (faults := list(dict.fromkeys(unequal_fillings(censuses)))):
        advice = f"A forest would tell the inputs apart by that. Make them alike. {OVERRIDE}"
        raise LineageError("\n".join([*faults[:5], advice]))
    filling = filling_of(list(censuses.values()))
    needs = [name for name in optional if any(own.shares.get(name) for own in filling.values())]
    ignores = [name for name in optional if name not in needs and name in OPTIONAL_COLUMNS]
    return TrainingSet(classes, setups, folds, tables, filling, needs, ignores)


def _censuses(table: EventTable, files: list[tuple[str, int]], columns: list[str]) -> list[Census]:
    """One for each file, given the name and the number of events of each."""
    censuses, start = [], 0
    for name, events in files:
        censuses.append(Census(name, columns))
        censuses[-1].add(table.part(start, start + events))
        start += events
    return censuses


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
    classes: dict[Role, Showers], chain: ChainAnalysis, folds: Folds, setups: list[Setup]
) -> Tables | None:
    """Fills tables from the training showers, unless a class has no stereo events for them.

    A training shower is looked up in tables of the other folds, and a held-out one in those of all.
    """
    types = types_of(setups)
    has_cores = all(showers.table.is_filled("core_x_m") for showers in classes.values())
    if not (chain.images.tables and has_cores):
        return None
    if not types:
        if read := [name for name in converted_columns(chain) if name in TABLE_COLUMNS]:
            raise InputError(
                f"{classes['signal'].names[0]}: does not name its types of telescope, so no lookup "
                f"tables can be filled, and the chain reads their {read[0]}. {KEEP_LINEAGE}"
            )
        return None
    fold_of = {role: folds.of_events(showers.table) for role, showers in classes.items()}

    def tables_without(fold: int) -> Tables:
        entries = {}
        for role, showers in classes.items():
            is_chosen = (fold_of[role] != fold) & (fold_of[role] != HELD_OUT)
            entries[_KINDS[role]] = [
                entries_of(showers.table.columns, types, _KINDS[role], is_chosen)
            ]
        return tables_from(entries, chain.images.cuts, tuple(setups), provenance.record("train"))

    whole = tables_without(HELD_OUT)
    for showers in classes.values():
        showers.table.columns |= table_columns(showers.table.columns, whole, types)
    for fold in range(folds.count):
        tables = tables_without(fold)
        for role, showers in classes.items():
            table, is_in = showers.table, fold_of[role] == fold
            for name, column in table_columns(table.take(is_in).columns, tables, types).items():
                is_per_image = isinstance(column, Ragged)
                values = column.values if isinstance(column, Ragged) else column
                table.values(name)[is_in[table.event] if is_per_image else is_in] = values
    return whole
