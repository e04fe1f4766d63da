"""Tables of image parameters, with one row per image or per event, read through a mapping."""

from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from pathlib import Path

import numpy as np
import pandas as pd

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.core.hashing import hash_columns
from tmvapy.core.lineage import RunHeader
from tmvapy.core.marks import without_negative_marks
from tmvapy.io.columns import Chunk, Column, Ragged, take
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.images.mapping import LENGTHS, UNIT_OF, ColumnMapping
from tmvapy.io.images.mirrors import refusing_mirrors
from tmvapy.io.images.plausibility import WIDEST_CAMERA_DEG, check_plausible
from tmvapy.io.images.run_log import RunLog
from tmvapy.io.inputs import open_file
from tmvapy.io.shower_keys import SHOWER_NUMBER
from tmvapy.io.source import Source
from tmvapy.showers.batch import TIME, TIME_RANGE_S, Batch, event_columns, fold_axes
from tmvapy.showers.image_details import DETAILS
from tmvapy.showers.images import Hillas
from tmvapy.showers.instrument import Layout, Telescope
from tmvapy.showers.pointing import common_pointing

_KEYS = ("run", "event", "telescope")
_TRUTH = ("particle", "energy_tev", "alt_deg", "az_deg", "core_x_m", "core_y_m", "xmax_g_cm2")
#: In these a number such as -999 is a mark of failure. In a place or an angle it may be a value.
_MAY_BE_MARKED = {
    *("size", "width", "length", "skewness", "leakage", "n_pixels"),
    *("true_energy", "true_alt", "true_xmax"),
    *(f"per_image.{name}" for name in DETAILS),
}
#: No Cherenkov camera has a smaller radius.
_NARROWEST_CAMERA_DEG = 0.5
_REPEATED_EVENTS = (
    "has several rows with one run and event number. Check columns.run and columns.event."
)

#: An element's place in its array, and the row that it came from, as TTree::Draw names them.
PLACE, ROW = "Iteration$", "Entry$"


class MappedFile:
    """Checks the tables and columns when it is made."""

    def __init__(self, path: Path, part: str | None, mapping: ColumnMapping) -> None:
        self._mapping = mapping
        #: The telescopes that have had an image, by their description.
        self._telescopes: dict[str, Telescope] = {}
        #: By run and telescope.
        self._types: dict[tuple[int, int], str] = {}
        texts = mapping.formulas | mapping.passed_formulas
        self._formulas = {name: Formula(text) for name, text in texts.items()}
        self._has_image = self._formulas.pop("has_image", Formula("1"))
        self._has_arrays = mapping.events is not None
        self._join_keys = {key: self._formulas[key] for key in _KEYS}
        self._join_keys["telescope"] = self._formulas.pop(
            "joined_telescope", self._formulas["telescope"]
        )
        pattern = part or mapping.images or mapping.events
        names = [t for t in open_file(path, None).tables() if pattern and fnmatchcase(t, pattern)]
        self._images = [open_file(path, name) for name in names] or [open_file(path, pattern)]
        others = [
            open_file(Path(n), None) if Path(n).is_absolute() else open_file(path, n)
            for n in mapping.join
        ]

        needed = self._stored_columns([*self._formulas.values(), self._has_image])
        homes = {
            c: next((t for t in (self._images[0], *others) if t.has(c)), self._images[0])
            for c in needed
        }
        self._own = [column for column in needed if homes[column] is self._images[0]]
        self._joined = [(table, [c for c in needed if homes[c] is table]) for table in others]
        before_joining = [self._has_image, *(self._formulas[key] for key in _KEYS[1:])]
        if self._is_in_header(self._stored_columns([self._formulas["run"]]), homes):
            del self._join_keys["run"]
        else:
            before_joining.append(self._formulas["run"])
        for table in self._images:
            table.require([*self._own, *self._stored_columns(before_joining)])

    def _is_in_header(self, columns: list[str], homes: Mapping[str, Source]) -> bool:
        """Whether these columns are all in joined tables that hold for the whole file."""
        tables = [homes[column] for column in columns]
        return bool(tables) and all(
            table is not self._images[0] and set(self._keys_of(table)) <= {"run"}
            for table in tables
        )

    def _keys_of(self, table: Source) -> dict[str, Formula]:
        return {
            key: formula
            for key, formula in self._join_keys.items()
            if formula.columns and all(map(table.has, formula.columns))
        }

    def _stored_columns(self, formulas: list[Formula]) -> list[str]:
        columns = dict.fromkeys(column for formula in formulas for column in formula.columns)
        return [column for column in columns if not (self._has_arrays and column == PLACE)]

    def batches(self, log: RunLog) -> Iterator[Batch]:
        """Its events. Raises InputError if they show that the mapping is mirrored."""
        return refusing_mirrors(self._batches(log), self._mapping)

    def _batches(self, log: RunLog) -> Iterator[Batch]:
        """One table streams, if it keeps the rows of an event together. Several are read whole."""
        joins = [self._load(table, columns) for table, columns in self._joined if columns]
        parts = (
            self._quantities(self._image_rows(chunk, log), joins)
            for table in self._images
            for chunk in table.chunks(self._own)
        )
        if len(self._images) > 1:
            parts = iter([pd.concat(parts).sort_values(list(_KEYS))])  # type: ignore[assignment]
        seen, carried = [], None
        runs: dict[int, None] = {}
        for part in parts:
            runs |= dict.fromkeys(part["run"].unique().tolist())
            rows = pd.concat([carried, part])
            goes_on = rows["key"] == (rows["key"].iloc[-1] if len(rows) else 0)
            carried = rows[goes_on]
            seen.append(rows["key"][~goes_on].unique())
            yield self._batch(rows[~goes_on])
        assert carried is not None
        keys = np.concatenate([*seen, carried["key"].unique()])
        if len(np.unique(keys)) < len(keys):
            if self._has_arrays:
                raise InputError(_REPEATED_EVENTS)
            raise InputError(
                "the rows of some events lie far apart. Sort the table by run and event."
            )
        yield self._batch(carried)
        if "time" in self._formulas:
            instrument, site = self._mapping.instrument, self._mapping.site
            log.headers = [RunHeader(run=run, instrument=instrument, site=site) for run in runs]

    def _image_rows(self, chunk: Chunk, log: RunLog) -> Chunk:
        """One row for each image that is there."""
        if not self._has_arrays:
            for name, column in chunk.columns.items():
                if isinstance(column, Ragged) and self._is_read_whole(name):
                    raise InputError(
                        f"column '{name}' holds several values per row. If a row is an event, "
                        "name the table as events in the mapping, and not as images."
                    )
            return select_rows(chunk, self._has_image.passes(chunk))
        elements = one_row_per_element(chunk)
        images = select_rows(elements, self._has_image.passes(elements))
        events = np.unique(_scalars(ROW, images.columns[ROW]))
        log.left_out["imageless"] += chunk.size - len(events)
        return images

    def _is_read_whole(self, column: str) -> bool:
        return any(formula.text == column for formula in self._formulas.values())

    def _load(self, table: Source, columns: list[str]) -> tuple[Source, list[str], pd.DataFrame]:
        """A joined table, indexed by those of run, event and telescope that it has."""
        formulas = self._keys_of(table)
        keys = list(formulas)
        frames = [
            pd.DataFrame(
                {name: _scalars(name, chunk.columns[name]) for name in columns},
                pd.MultiIndex.from_arrays(
                    [_whole_numbers(k, formulas[k], chunk) for k in keys] or [np.zeros(chunk.size)]
                ),
            )
            for chunk in table.chunks([*columns, *(c for k in keys for c in formulas[k].columns)])
        ]
        frame = pd.concat(frames)
        if not keys:  # such as a drive's reports, which all name the same target
            frame = frame.drop_duplicates()
        if not frame.index.is_unique:
            problem = f"{table.name}: has several rows for one {' and '.join(keys) or 'file'}"
            if "telescope" not in keys:
                problem += (
                    ". If they are telescopes, give their number as columns.joined_telescope."
                )
            raise InputError(problem)
        return table, keys, frame

    def _quantities(
        self, chunk: Chunk, joins: list[tuple[Source, list[str], pd.DataFrame]]
    ) -> pd.DataFrame:
        """The mapped quantities, in degrees, metres and TeV."""
        # The tables of the whole file come first, since one of them may number the run.
        for table, keys, frame in sorted(joins, key=lambda join: bool(join[1])):
            ids = {key: _whole_numbers(key, self._formulas[key], chunk) for key in keys}
            wanted = pd.MultiIndex.from_arrays([ids[k] for k in keys] or [np.zeros(chunk.size)])
            rows = frame.index.get_indexer(wanted)
            if (rows < 0).any():
                which = ", ".join(f"{key} {ids[key][rows.argmin()]}" for key in keys)
                raise InputError(f"{table.name}: has no row for {which or 'this file'}")
            chunk.columns.update({name: frame[name].to_numpy()[rows] for name in frame})
        ids = {key: _whole_numbers(key, self._formulas[key], chunk) for key in _KEYS}
        values = {}
        for name, formula in self._formulas.items():
            if name == "type" and formula.text in chunk.columns:
                values[name] = _scalars(name, chunk.columns[formula.text])
            elif name == "shower":
                values[name] = _whole_numbers(name, formula, chunk)
            elif name.startswith("per_event.") and formula.text in chunk.columns:
                values[name] = _numbers(formula.text, chunk.columns[formula.text])
            elif name not in ids:
                read = _without_marks(chunk, formula) if name in _MAY_BE_MARKED else chunk
                values[name] = formula.checked(read) * self._mapping.factor(name)
        if self._mapping.units.camera in LENGTHS:
            for name in (name for name, unit in UNIT_OF.items() if unit == "camera"):
                values[name] = np.degrees(values[name] / values["focal_length"])
        if "time" in values:
            values |= self._observed(values)
        if self._has_arrays:
            values[ROW] = _scalars(ROW, chunk.columns[ROW])
        key = hash_columns([ids["run"].view(np.uint64), ids["event"].view(np.uint64)])
        return pd.DataFrame({"key": key, **ids, **values})

    def _observed(self, values: dict[str, Array]) -> dict[str, Array]:
        """The time in our seconds, and the altitude and azimuth of a pointing in ICRS."""
        from tmvapy.showers.sky import seconds_of, to_alt_az

        unit, site = self._mapping.units.time, self._mapping.site
        assert unit
        time_s = seconds_of(values["time"], unit)
        is_wrong = (time_s < TIME_RANGE_S[0]) | (time_s > TIME_RANGE_S[1])
        # A wrong unit spoils every time. A few are marks, such as 0, of a clock that failed.
        if is_wrong.sum() > len(time_s) / 2:
            raise InputError(
                f"columns.time is {values['time'][is_wrong][0]:g}, which as {unit} is no date "
                "from 1973 to 2100. Check units.time."
            )
        time_s = np.where(is_wrong, np.nan, time_s)
        if "pointing_ra" not in values:
            return {"time": time_s}
        assert site
        alt, az = to_alt_az(values["pointing_ra"], values["pointing_dec"], time_s, site)
        return {"time": time_s, "pointing_alt": alt, "pointing_az": az}

    def _batch(self, rows: pd.DataFrame) -> Batch:
        event, distinct = pd.factorize(rows["key"])
        order = np.argsort(event, kind="stable")
        rows, event = rows.iloc[order], event[order]
        first = np.searchsorted(event, np.arange(len(distinct)))
        self._check(rows)

        def column(name: str) -> Array:
            return rows[name].to_numpy() if name in rows else np.full(len(rows), np.nan)

        layout, telescope = self._layout(rows)
        events = {"runNumber": column("run")[first], "eventNumber": column("event")[first]}
        events["pointing_alt_deg"], events["pointing_az_deg"], turns = common_pointing(
            column("pointing_alt"), column("pointing_az"), event, len(first), "time" in rows
        )
        for ours in _TRUTH:
            if name := next(
                (n for n in rows if f"true_{ours}".startswith(n) and n.startswith("true_")), None
            ):
                events[f"true_{ours}"] = column(name)[first]
        names = ("size", "x", "y", "width", "length", "psi", "skewness", "leakage", "n_pixels")
        images = Hillas._make(map(column, names))._replace(psi_rad=np.radians(column("psi")))
        if "time" in rows:
            # Each telescope may have a time of its own, some nanoseconds from the others'.
            events[TIME] = column("time")[first]
        events = event_columns(events)
        if "shower" in rows:
            events[SHOWER_NUMBER] = column("shower")[first]
        for name in self._mapping.per_event:
            events[name] = _one_per_event(name, column(f"per_event.{name}"), first, event)
        extras = {name: column(f"per_image.{name}") for name in self._mapping.per_image}
        return Batch(layout, events, event, telescope, *fold_axes(images, extras), turns)

    def _layout(self, rows: pd.DataFrame) -> tuple[Layout, Array]:
        """All telescopes that have had an image so far, and each row's place among them."""
        places = ["position_x", "position_y", "position_z"]
        described = rows.reindex(columns=["telescope", "type", *places, "camera_radius_deg"])
        if "type" not in rows:
            described["type"] = "telescope"
        else:
            self._check_types(rows)
        group = described.groupby(list(described), dropna=False, sort=False).ngroup().to_numpy()
        keys = []
        for number, kind, x, y, z, radius in described.drop_duplicates().itertuples(index=False):
            name = _type_name(kind)
            keys.append(repr((number, name, x, y, z, radius)))
            if keys[-1] not in self._telescopes:
                telescope = Telescope(number, name, (x, y, z), camera_radius_deg=radius)
                self._check_radius(telescope)
                self._telescopes[keys[-1]] = telescope
        index = {key: place for place, key in enumerate(self._telescopes)}
        telescopes = tuple(self._telescopes.values())
        altitude_m, site = self._mapping.altitude_m, self._mapping.site
        layout = Layout(telescopes, altitude_m, is_complete=False, place_deg=site and site[:2])
        return layout, np.array([index[key] for key in keys], int)[group]

    def _check_types(self, rows: pd.DataFrame) -> None:
        """Catches a type in two spellings, of which each would get its own tables and forests."""
        distinct = rows[["run", "telescope", "type"]].drop_duplicates()
        for run, number, kind in distinct.itertuples(index=False):
            name = _type_name(kind)
            if (first := self._types.setdefault((run, number), name)) != name:
                raise InputError(
                    f"columns.type is both {first!a} and {name!a} for telescope {number} in run {run}"
                )

    def _check_radius(self, telescope: Telescope) -> None:
        if "camera_radius_deg" not in self._formulas:
            return
        radius = telescope.radius_deg
        if not _NARROWEST_CAMERA_DEG <= radius <= WIDEST_CAMERA_DEG:
            raise InputError(
                f"columns.camera_radius_deg is {radius:g} for telescope {telescope.id}, and must "
                f"be {_NARROWEST_CAMERA_DEG} to {WIDEST_CAMERA_DEG} degrees"
            )
        for other in self._telescopes.values():
            if other.type == telescope.type and other.radius_deg != radius:
                raise InputError(
                    f"columns.camera_radius_deg is {other.radius_deg:g} and {radius:g} for one "
                    "type of telescope. Tell the types apart with columns.type."
                )

    def _check(self, rows: pd.DataFrame) -> None:
        """Catches a repeated image, and the commonest wrong units."""
        if self._has_arrays and rows[ROW].nunique() > rows["key"].nunique():
            raise InputError(_REPEATED_EVENTS)
        if (twice := rows.duplicated(["key", "telescope"])).any():
            run, event, telescope = rows.loc[twice.to_numpy(), list(_KEYS)].iloc[0]
            raise InputError(f"has telescope {telescope} twice in run {run}, event {event}")
        check_plausible(rows)


def _without_marks(chunk: Chunk, formula: Formula) -> Chunk:
    """The marks go before the formula can hide them, as by a change of units."""
    columns = dict(chunk.columns)
    for name in formula.columns:
        if isinstance(values := columns[name], np.ndarray) and values.dtype.kind in "fi":
            columns[name] = without_negative_marks(values)
    return Chunk(chunk.start, chunk.size, columns)


def _type_name(kind: object) -> str:
    return f"{kind:g}" if isinstance(kind, float) else str(kind)


def _scalars(name: str, column: Column) -> Array:
    if isinstance(column, Ragged):
        raise InputError(f"column '{name}' holds several values per row")
    return column


def _numbers(name: str, column: Column) -> Array:
    """A column in its own type, so that long integers such as times stay exact."""
    values = _scalars(name, column)
    if values.dtype.kind not in "biuf":
        raise InputError(f"column '{name}' does not hold numbers")
    return values


def _one_per_event(name: str, values: Array, first: Array, event: Array) -> Array:
    if not np.array_equal(values, values[first][event], equal_nan=True):
        raise InputError(
            f"per_event.{name} differs between the images of one event. Move it to [per_image]."
        )
    return values[first]


def _whole_numbers(key: str, formula: Formula, chunk: Chunk) -> Array:
    values = chunk.columns.get(formula.text)
    if not isinstance(values, np.ndarray) or values.dtype.kind not in "iu":
        values = formula(chunk)
        if not (np.isfinite(values) & (values == np.round(values))).all():
            raise InputError(
                f"the {key} number '{formula.text}' is not a whole number in every row"
            )
    return values.astype(np.int64)


def one_row_per_element(chunk: Chunk) -> Chunk:
    """Adds the columns PLACE and ROW. A column that is no array is repeated for each element."""
    arrays = {name: column for name, column in chunk.columns.items() if isinstance(column, Ragged)}
    if not chunk.size:
        return Chunk(0, 0, dict.fromkeys([*chunk.columns, PLACE, ROW], np.empty(0, np.int64)))
    if not arrays:
        raise InputError(
            "none of the mapped columns is an array. If a row is an image, "
            "name the table as images in the mapping, and not as events."
        )
    first_name, first = next(iter(arrays.items()))
    for name, array in arrays.items():
        if (differs := array.counts != first.counts).any():
            row = int(differs.argmax())
            raise InputError(
                f"the arrays '{first_name}' and '{name}' have {first.counts[row]} and "
                f"{array.counts[row]} elements in row {chunk.start + row}, and must be equally long"
            )
    rows = np.repeat(np.arange(chunk.size), first.counts.astype(np.int64))
    columns: dict[str, Column] = {
        name: column.values if isinstance(column, Ragged) else column[rows]
        for name, column in chunk.columns.items()
    }
    columns[PLACE] = np.arange(len(rows)) - first.starts.astype(np.int64)[rows]
    columns[ROW] = chunk.start + rows
    return Chunk(0, len(rows), columns)


def select_rows(chunk: Chunk, is_kept: Array) -> Chunk:
    if is_kept.all():
        return chunk
    rows = np.flatnonzero(is_kept)
    return Chunk(chunk.start, len(rows), {name: take(c, rows) for name, c in chunk.columns.items()})
