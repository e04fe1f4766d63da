"""Gathers the columns of small batches, since formulas and ROOT's baskets have a cost per piece."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from tmvapy.io.columns import Column, Ragged, joined

EVENTS_AT_ONCE = 20_000


def in_groups(
    chunks: Iterable[dict[str, Column]], size: int = EVENTS_AT_ONCE
) -> Iterator[list[dict[str, Column]]]:
    """Consecutive chunks, with at least ``size`` events in each group but the last."""
    waiting, events = [], 0
    for chunk in chunks:
        waiting.append(chunk)
        events += len(chunk["eventNumber"])
        if events >= size:
            yield waiting
            waiting, events = [], 0
    if waiting:
        yield waiting


def in_large_chunks(chunks: Iterable[dict[str, Column]]) -> Iterator[dict[str, Column]]:
    """The same events. Only chunks with the same columns, of the same types, are joined."""
    for _, alike in groupby(chunks, key=_types):
        for group in in_groups(alike):
            yield {name: joined([chunk[name] for chunk in group]) for name in group[0]}


def _types(chunk: dict[str, Column]) -> dict[str, object]:
    return {name: (c.values if isinstance(c, Ragged) else c).dtype for name, c in chunk.items()}
