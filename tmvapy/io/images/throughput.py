"""Corrects images for an optical efficiency other than the simulation's."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, InputError
from tmvapy.showers.batch import Batch
from tmvapy.showers.image_details import CHARGE_STATISTICS
from tmvapy.showers.images import Hillas
from tmvapy.showers.instrument import Layout

#: One factor, or factors by telescope number, among which OTHERS stands for all that have none.
type Throughput = float | Mapping[Any, float]
OTHERS = "*"
#: A factor beyond this is a percentage, or a slip.
_MAX_FACTOR = 10


def factors_by_telescope(throughput: Throughput | None) -> dict[str, float]:
    """The checked factors, by a telescope's number as text, or OTHERS."""
    if throughput is None:
        return {}
    given = throughput if isinstance(throughput, Mapping) else {OTHERS: throughput}
    factors = {}
    for telescope, factor in given.items():
        try:
            name, value = OTHERS if telescope == OTHERS else str(int(str(telescope))), float(factor)
        except (TypeError, ValueError) as error:
            raise ConfigError(
                f"a throughput is a factor, or a telescope's number with one, not {telescope}={factor}"
            ) from error
        if not (math.isfinite(value) and 0 < value < _MAX_FACTOR):
            raise ConfigError(
                f"a throughput is above 0 and below {_MAX_FACTOR}, such as 0.85, not {value:g}"
            )
        factors[name] = value
    return factors


def corrected(
    batches: Iterator[Batch], factors: dict[str, float], left_out: Collection[int] = ()
) -> Iterator[Batch]:
    """The batches with all charges divided by their telescope's factor.

    A factor may also be that of a telescope which a sub-array has ``left_out`` of these batches.
    """
    named, seen = set(factors) - {OTHERS}, set[str]()
    stored = None
    for batch in batches:
        if batch.layout is not stored:
            stored = batch.layout
            numbers = [str(number) for number in stored.ids]
            seen.update(numbers, map(str, left_out))
            if stored.is_complete:
                known = {*numbers, *map(str, left_out)}
                _refuse_unknown(named - known, known)
            by_telescope = np.array([factors.get(n, factors.get(OTHERS, 1)) for n in numbers], "f4")
            layout = _scaled_layout(stored, by_telescope)
        yield replace(_scaled_images(batch, by_telescope[batch.telescope]), layout=layout)
    # A table shows only the telescopes that have an image in it, so some may well be missing.
    if seen and not named & seen:
        _refuse_unknown(named, seen)


def _refuse_unknown(unknown: set[str], known: set[str]) -> None:
    if unknown:
        raise InputError(
            f"has no telescope {min(unknown, key=int)}, for which a throughput is given, "
            f"only {', '.join(sorted(known, key=int))}"
        )


def _scaled_layout(layout: Layout, factors: Array) -> Layout:
    """The noise and the read-out's threshold are charges too."""
    telescopes = tuple(
        replace(telescope, noise_pe=telescope.noise_pe / float(factor), throughput=float(factor))
        for telescope, factor in zip(layout.telescopes, factors, strict=True)
    )
    threshold = max((layout.stored_from_pe / float(factor) for factor in factors), default=0)
    return replace(layout, telescopes=telescopes, stored_from_pe=threshold)


def _scaled_images(batch: Batch, factors: Array) -> Batch:
    content = batch.content
    if isinstance(content, Hillas):
        charges = {
            name: values / factors
            for name, values in batch.extras.items()
            if name in CHARGE_STATISTICS and name.endswith("_pe")
        }
        content = content._replace(size_pe=content.size_pe / factors)
        return replace(batch, content=content, extras=batch.extras | charges)
    charge = np.repeat(factors, np.diff(content.starts))
    np.divide(content.charge_pe, charge, out=charge)
    return replace(batch, content=replace(content, charge_pe=charge))
