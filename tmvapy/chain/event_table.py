"""Converted events in memory, as the formulas and forests of a chain see them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from tmvapy.chain.operations import PER_IMAGE
from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, nearest
from tmvapy.core.lineage import Origin
from tmvapy.io.columns import Chunk, Column, Ragged
from tmvapy.io.formulas.strict import StrictFormula
from tmvapy.io.source import Source
from tmvapy.reconstruction.columns import OPTIONAL_COLUMNS

_COUNTER = "n_images"
_parsed = lru_cache(maxsize=2000)(StrictFormula)


class EventTable:
    def __init__(self, columns: Mapping[str, Column]) -> None:
        self.columns = dict(columns)
        telescopes = self.columns["image_telescope"]
        assert isinstance(telescopes, Ragged)
        self.n_images = telescopes.counts
        self.size = len(self.n_images)
        #: Per image, the row of its event.
        self.event = np.repeat(np.arange(self.size), self.n_images)

    @classmethod
    def join(cls, parts: Sequence[Mapping[str, Column]]) -> "EventTable":
        """The parts one after the other, with the columns that all of them have."""
        columns: dict[str, Column] = {}
        for name in (name for name in parts[0] if all(name in part for part in parts)):
            arrays = [_values(part[name]) for part in parts]
            columns[name] = np.concatenate(arrays)
        counts = np.concatenate([part["image_telescope"].counts for part in parts])  # type: ignore[union-attr]
        for name in columns:
            if isinstance(parts[0][name], Ragged):
                columns[name] = Ragged(counts, _values(columns[name]), _COUNTER)
        return cls(columns)

    def take(self, is_chosen: Array, names: Sequence[str] | None = None) -> "EventTable":
        """The events where ``is_chosen`` is true, with all columns or those of ``names``."""
        counts, images = self.n_images[is_chosen], is_chosen[self.event]
        return EventTable(
            {
                name: Ragged(counts, column.values[images], _COUNTER)
                if isinstance(column, Ragged)
                else column[is_chosen]
                for name, column in self.columns.items()
                if names is None or name in (*names, "image_telescope")
            }
        )

    def part(self, start: int, stop: int) -> "EventTable":
        """The events from ``start`` to before ``stop``, without a copy."""
        first, last = np.searchsorted(self.event, [start, stop])
        counts = self.n_images[start:stop]
        return EventTable(
            {
                name: Ragged(counts, column.values[first:last], _COUNTER)
                if isinstance(column, Ragged)
                else column[start:stop]
                for name, column in self.columns.items()
            }
        )

    def values(self, name: str) -> Array:
        """A column, which is NaN if the input lacks it. The images of all events follow each other."""
        if name == _COUNTER:
            return self.n_images
        if name in self.columns:
            return _values(self.columns[name])
        if name not in OPTIONAL_COLUMNS:
            raise ConfigError(
                f"neither the events nor an earlier stage have a column '{name}'. "
                f"{nearest(name, self.columns)}"
            )
        size = len(self.event) if name.startswith(PER_IMAGE) else self.size
        return np.full(size, np.nan, np.float32)

    def is_filled(self, name: str) -> bool:
        """Whether any event has a value in this column."""
        return name in self.columns and bool(np.isfinite(_values(self.columns[name])).any())

    def chunk(self, names: Sequence[str], per_image: bool) -> Chunk:
        """With a row per event, or a row per image that repeats the values of its event."""
        columns: dict[str, Column] = {}
        for name in names:
            values = self.values(name)
            if name.startswith(PER_IMAGE):
                columns[name] = values if per_image else Ragged(self.n_images, values)
            else:
                columns[name] = values[self.event] if per_image else values
        return Chunk(0, len(self.event) if per_image else self.size, columns)

    def compute(self, text: str, per_image: bool) -> Array:
        """A formula's float32 value per event or per image."""
        formula = _parsed(text)
        with np.errstate(over="ignore"):
            values = formula(self.chunk(formula.columns, per_image)).astype(np.float32)
        values[np.isinf(values)] = np.nan
        return values

    def define(self, formulas: Mapping[str, str]) -> None:
        """Adds or replaces columns. Each formula can use those before it."""
        for name, text in formulas.items():
            self.set(name, self.compute(text, name.startswith(PER_IMAGE)))

    def forget(self, names: Sequence[str]) -> None:
        """Makes these optional columns missing."""
        for name in names:
            self.columns.pop(name, None)

    def set(self, name: str, values: Array) -> None:
        is_per_image = name.startswith(PER_IMAGE)
        self.columns[name] = Ragged(self.n_images, values, _COUNTER) if is_per_image else values


@dataclass(eq=False)
class Rows(Source):
    """The events or the images of a table, for an ordinary model to be trained on."""

    name: str
    table: EventTable
    per_image: bool
    origins: list[Origin]
    #: A file that the model may remember as its input.
    stored_at: Path | None = None

    @property
    def location(self) -> str | None:
        return str(self.stored_at.resolve()) if self.stored_at else None

    def lineage(self) -> list[Origin]:
        return self.origins

    def _list_columns(self) -> list[str]:
        absent = (name for name in OPTIONAL_COLUMNS if name not in self.table.columns)
        return [*self.table.columns, *absent, _COUNTER]

    def _read(self, columns: list[str], size: int) -> Iterator[tuple[int, list[Column]]]:
        chunk = self.table.chunk(columns, self.per_image)
        for start in range(0, chunk.size, size):
            part = [chunk.columns[name][start : start + size] for name in columns]
            yield len(part[0]), part


def _values(column: Column) -> Array:
    return column.values if isinstance(column, Ragged) else column
