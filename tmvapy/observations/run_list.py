"""The run list: a table of what the files of observed runs do not tell, or tell wrongly."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from astropy.time import Time

from tmvapy.core.errors import ConfigError, InputError, nearest
from tmvapy.core.files import PathLike
from tmvapy.io.columns import Ragged
from tmvapy.io.images.throughput import OTHERS, factors_by_telescope
from tmvapy.io.inputs import open_file
from tmvapy.io.source import blaming
from tmvapy.io.tables.text_layout import MISSING
from tmvapy.io.times import as_seconds, offline
from tmvapy.showers.batch import TIME_RANGE_S
from tmvapy.showers.sky import Site, seconds_of

_SITE = ("longitude_deg", "latitude_deg", "altitude_m")
_COLUMNS = (
    *("obs_id", "start", "stop", "livetime_s", "dead_fraction"),
    *(*_SITE, "instrument", "throughput", "comment"),
)
#: October 1995. A smaller number is a spreadsheet's count of days, which begins in 1900.
_FIRST_MJD = 50_000
#: Real arrays are dead for up to a fifth of the time. More than this is a slip.
MAX_DEAD_FRACTION = 0.5
_OF_TELESCOPE = re.compile(r"throughput_(\d+)")


@dataclass(frozen=True)
class ListedRun:
    """What a run list gives for one run. None or empty where it leaves that to the file."""

    #: The start and stop of each good time interval, in order.
    intervals_s: list[tuple[float, float]] = field(default_factory=list)
    livetime_s: float | None = None
    dead_fraction: float | None = None
    site: Site | None = None
    instrument: str | None = None
    throughput: dict[str, float] = field(default_factory=dict)

    @property
    def has_dead_time(self) -> bool:
        return self.livetime_s is not None or self.dead_fraction is not None


def read_run_list(path: PathLike) -> dict[int, ListedRun]:
    """The runs by their number. A run has a row for each of its good time intervals."""
    with blaming(str(path)):
        table = _read_table(Path(path))
        runs = {}
        for obs_id, rows in table.groupby("obs_id", sort=False):
            try:
                runs[int(obs_id)] = _listed_run(rows)
            except (InputError, ConfigError) as error:
                raise InputError(f"run {int(obs_id)}: {error}") from error
        return runs


def _read_table(path: Path) -> pd.DataFrame:
    """The rows that are not empty, with the columns' names in small letters."""
    source = open_file(path, None)
    source.require([next((name for name in source.columns if name.lower() == "obs_id"), "obs_id")])
    names = [name for name in source.columns if name.lower() != "comment"]
    for name in names:
        if name.lower() not in _COLUMNS and not _OF_TELESCOPE.fullmatch(name.lower()):
            raise InputError(
                f"a run list has no column '{name}'. {nearest(name, _COLUMNS)} "
                "Remarks go in a column 'comment'."
            )
    parts = []
    for chunk in source.chunks(names):
        if any(isinstance(column, Ragged) for column in chunk.columns.values()):
            raise InputError("a run list has one value in each cell")
        parts.append(pd.DataFrame({name.lower(): chunk.columns[name] for name in names}))
    table = pd.concat(parts, ignore_index=True)
    is_missing = table.map(lambda cell: isinstance(cell, str) and cell.lower() in MISSING)
    table = table.mask(is_missing).dropna(how="all")
    for name in set(table) - {"start", "stop", "instrument"}:
        values = pd.to_numeric(table[name], errors="coerce")
        if len(bad := table[name][table[name].notna() & ~np.isfinite(values)]):
            raise InputError(f"column '{name}': '{bad.iloc[0]}' is not a number")
        table[name] = values
    if (table["obs_id"] % 1 != 0).any():
        raise InputError("obs_id must be a whole number in every row")
    return table


def _listed_run(rows: pd.DataFrame) -> ListedRun:
    livetime_s, dead_fraction = _of_run(rows, "livetime_s"), _of_run(rows, "dead_fraction")
    if livetime_s is not None and dead_fraction is not None:
        raise InputError("give either livetime_s or dead_fraction")
    if livetime_s is not None and livetime_s <= 0:
        raise InputError(f"livetime_s must be positive, not {livetime_s:g}")
    if dead_fraction is not None and not 0 <= dead_fraction <= MAX_DEAD_FRACTION:
        problem = (
            f"dead_fraction is from 0 to {MAX_DEAD_FRACTION}, such as 0.08, not {dead_fraction:g}"
        )
        if 0 < dead_fraction <= 1:
            problem += f". If that is the live share, as DEADC is, give {1 - dead_fraction:g}."
        raise InputError(problem)
    if livetime_s is not None and rows["livetime_s"].count() > 1:
        raise InputError("livetime_s is that of the whole run, so give it in only one of its rows")
    factors = {OTHERS: _of_run(rows, "throughput")} | {
        match[1]: _of_run(rows, name) for name in rows if (match := _OF_TELESCOPE.fullmatch(name))
    }
    instrument = _of_run(rows, "instrument")
    return ListedRun(
        _intervals_s(rows),
        livetime_s,
        dead_fraction,
        _site(rows),
        None if instrument is None else str(instrument),
        factors_by_telescope({name: f for name, f in factors.items() if f is not None}),
    )


def _of_run(rows: pd.DataFrame, name: str) -> Any:
    """The one value that the rows of a run give in a column, or None."""
    values = rows[name].dropna().unique().tolist() if name in rows else []
    if len(values) > 1:
        raise InputError(f"{name} is {values[0]} in one row and {values[1]} in another")
    return values[0] if values else None


def _site(rows: pd.DataFrame) -> Site | None:
    longitude, latitude, altitude = site = [_of_run(rows, name) for name in _SITE]
    if site == [None] * 3:
        return None
    if None in site:
        raise InputError(f"give all of {', '.join(_SITE)}, or none")
    if not (-180 <= longitude <= 360 and abs(latitude) <= 90):
        raise InputError(f"longitude {longitude:g}° and latitude {latitude:g}° are not on Earth")
    return float(longitude), float(latitude), float(altitude)


def _intervals_s(rows: pd.DataFrame) -> list[tuple[float, float]]:
    cells = rows.reindex(columns=["start", "stop"]).dropna(how="all")
    if cells.isna().any(axis=None):
        raise InputError("give both start and stop, or neither")
    intervals = sorted((_time_s(start), _time_s(stop)) for start, stop in cells.to_numpy())
    if any(stop <= start for start, stop in intervals):
        raise InputError("a stop must be later than its start")
    if (np.diff(np.ravel(intervals)) < 0).any():
        raise InputError("its intervals overlap")
    return intervals


def _time_s(cell: Any) -> float:
    """The time of a cell in UTC, which is a date with a time of day, or a modified Julian date."""
    if not isinstance(cell, str):
        time_s = float(seconds_of(np.array(cell), "mjd_utc")) if cell >= _FIRST_MJD else np.nan
    else:
        text = re.sub(r"\s+", "T", re.sub(r"\s*(Z|UTC|\+00:?00)$", "", cell))
        try:
            with offline():
                time_s = float(as_seconds(Time(text, format="isot"))) if "T" in text else np.nan
        except ValueError:
            time_s = np.nan
    if not TIME_RANGE_S[0] < time_s < TIME_RANGE_S[1]:
        raise InputError(
            f"'{cell}' is not a time in UTC such as 2020-06-01T22:00:00, nor a modified Julian date"
        )
    return time_s
