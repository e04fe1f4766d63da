"""Right ascension and declination for the events that were observed."""

from collections.abc import Iterable, Iterator

import numpy as np

from tmvapy.core.errors import InputError
from tmvapy.io.columns import Column
from tmvapy.showers.batch import SKY_COLUMNS, TIME


def sky_columns(
    events: dict[str, Column], site: tuple[float, float, float] | None
) -> dict[str, Column]:
    """``ra_deg`` and ``dec_deg``, or nothing for events without a time or a site."""
    if TIME not in events or site is None:
        return {}

    from tmvapy.showers.sky import to_icrs

    alt, az, time = (np.asarray(events[name]) for name in ("alt_deg", "az_deg", TIME))
    return dict(zip(SKY_COLUMNS, to_icrs(alt, az, time, site), strict=True))


def all_observed_or_none(chunks: Iterable[dict[str, Column]]) -> Iterator[dict[str, Column]]:
    """Passes on ``chunks``. Raises InputError if only some of them have times."""
    kinds = set()
    for chunk in chunks:
        if len(chunk["eventNumber"]):
            kinds.add(TIME in chunk)
        if len(kinds) > 1:
            raise InputError(
                "some inputs are observed and others simulated. Only observed events have a time "
                "and sky coordinates, so each kind needs an output of its own."
            )
        yield chunk
