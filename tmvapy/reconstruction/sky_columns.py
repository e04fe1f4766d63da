"""Right ascension and declination for the events that were observed."""

from collections.abc import Iterable, Iterator

import numpy as np

from tmvapy.core.errors import InputError, warn
from tmvapy.io.columns import Column, Ragged
from tmvapy.showers.batch import SKY_COLUMNS, TIME
from tmvapy.showers.pointing import PARALLEL_DEG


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
    """Passes on ``chunks``, and warns of observed events that cannot be placed on the sky.

    Raises InputError if only some chunks have times, or if most observed events have no pointing.
    """
    kinds, events, timeless, unpointed = set(), 0, 0, 0
    for chunk in chunks:
        if len(chunk["eventNumber"]):
            kinds.add(TIME in chunk)
        if len(kinds) > 1:
            raise InputError(
                "some inputs are observed and others simulated. Only observed events have a time "
                "and sky coordinates, so each kind needs an output of its own."
            )
        if TIME in chunk:
            # Stored events may lack the columns per image, and new ones their number.
            images = chunk["n_images"] if "n_images" in chunk else chunk["image_telescope"]
            counts = images.counts if isinstance(images, Ragged) else images
            has_image, has_time = counts > 0, np.isfinite(np.asarray(chunk[TIME]))
            has_pointing = np.isfinite(np.asarray(chunk["pointing_alt_deg"]))
            events += int(has_image.sum())
            timeless += int((has_image & ~has_time).sum())
            unpointed += int((has_image & has_time & ~has_pointing).sum())
        yield chunk
    if timeless:
        warn(f"{timeless:,} of {events:,} events have no time, and so no place on the sky")
    if unpointed:
        problem = (
            f"{unpointed:,} of {events:,} events have no pointing, and so no direction. A drive gave "
            f"no report at their time, or their telescopes point more than {PARALLEL_DEG}° apart, "
            "and only parallel pointing is supported."
        )
        if unpointed > events / 2:
            raise InputError(problem)
        warn(problem)
