"""Profiles and their labels, from any input of events."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, InputError
from tmvapy.core.marks import without_negative_marks
from tmvapy.io.columns import Chunk, Ragged
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.source import Source
from tmvapy.pid.model_file import MAX_BLOCKS

#: A particle, and its energy if there is a column for that.
type Label = tuple[str, float | None]


def find_blocks(source: Source, others: Sequence[str]) -> list[str]:
    """The one array, or else the longest series of numbered columns, such as e1, e2, ..."""
    ignored = {name.lower() for name in (*others, *source.id_columns)}
    names = [name for name in source.columns if name.lower() not in ignored]
    series: dict[str, dict[int, str]] = {}
    for name in names:
        if match := re.fullmatch(r"([A-Za-z_]+)(\d+)(\w*)", name):
            series.setdefault(f"{match[1]} {match[3]}".lower(), {})[int(match[2])] = name
    first = next(source.chunks(names, 100)) if names else Chunk(0, 0, {})
    found = [
        [numbered[n] for n in sorted(numbered)] for numbered in series.values() if len(numbered) > 1
    ]
    found += [
        [f"{name}[{i}]" for i in range(column.counts.max(initial=0))]
        for name, column in first.columns.items()
        if isinstance(column, Ragged)
    ]
    found = sorted(found, key=len, reverse=True)
    if not found and len(names) == 1:
        found = [names]
    if not found or not found[0] or (len(found) > 1 and len(found[0]) == len(found[1])):
        raise InputError(
            f"{source.name}: cannot tell which of {', '.join(names[:8])}, ... are the blocks. "
            "Name each with --block."
        )
    return found[0]


class Profiles:
    def __init__(self, blocks: Sequence[str]) -> None:
        if len(blocks) > MAX_BLOCKS:
            raise ConfigError(f"there are {len(blocks)} blocks, and the limit is {MAX_BLOCKS}")
        self._formulas = [Formula(block) for block in blocks]
        self.columns = [column for formula in self._formulas for column in formula.columns]

    def __call__(self, chunk: Chunk) -> Array:
        """``[block, event]``, with NaN for a mark of failure."""
        return without_negative_marks(
            np.array([formula.checked(chunk) for formula in self._formulas])
        )


def labels(chunk: Chunk, particle: str, energy: str | None) -> tuple[Array, list[Label]]:
    """The distinct labels, and which of them each event has. -1 where one is missing."""
    if isinstance(chunk.columns[particle], Ragged):
        raise InputError(f"column '{particle}' holds several values per event, so it is no label")
    kinds, names = pd.factorize(chunk.columns[particle])
    words = [
        f"{name:.15g}" if isinstance(name, float) else str(name).strip() for name in names.tolist()
    ]
    kinds[np.isin(kinds, [i for i, word in enumerate(words) if not word])] = -1
    steps = np.zeros(chunk.size, int)
    energies: list[float | None] = [None]
    if energy:
        steps, found = pd.factorize(without_negative_marks(Formula(energy).checked(chunk)))
        energies = [float(f"{value:.6g}") for value in found]  # the same from single precision
    known = (kinds >= 0) & (steps >= 0)
    pairs, codes = np.unique((kinds * len(energies) + steps)[known], return_inverse=True)
    which = np.full(chunk.size, -1)
    which[known] = codes
    return which, [(words[pair // len(energies)], energies[pair % len(energies)]) for pair in pairs]
