"""The dead time of an array, from the gaps between its triggers.

Showers arrive at random. If the array is busy for a time τ after each trigger, no gap is shorter
than τ, and the share of gaps that are longer than x is S(x) = exp(-λ(x - τ)). So τ is where the
logarithm of S, followed back as a straight line, reaches 0. Only the shortest gaps are used, for
which that line holds also if the rate drifts or some triggers come from a clock.
The dead share is τ times the rate of all triggers.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.records import Record

#: A gap of this many mean spacings comes by chance once in 500 million events.
PAUSE_IN_SPACINGS = 20
#: A shorter gap is a busy readout, which belongs to the dead time.
SHORTEST_PAUSE_S = 1
#: So many gaps tell the present rate, and fewer tell no dead time.
_GAPS = 200
#: The line is drawn through the two ranges between these quantiles of the gaps.
_QUANTILES = (0.02, 0.04, 0.12)
#: Equal gaps differ by up to this much, since times are stored as doubles.
_JITTER_S = 1.5e-6
#: The clock is too coarse if less than this share of the gaps reaches the second range.
_LEAST_LONGER = 0.35
#: A changing rate makes the shortest gaps up to this much more frequent than the others suggest.
_PILE_UP = 1.5
#: The rate is recorded for up to so many stretches of a file.
_STRETCHES = 20
#: A dead time counts from so many standard errors on.
SIGMAS = 4
#: Gaps that show no dead time must at least rule out this share.
_OVERLOOKED_SHARE = 0.02


class DeadTime(Record):
    """What the triggers of one file tell."""

    #: τ and its standard error. Without a dead time it scatters around 0.
    per_trigger_s: float
    error_s: float
    #: Each has a start, a stop, a rate of triggers, and the share of time in which the readout stalled.
    stretches: tuple[tuple[float, float, float, float], ...]


class DeadShare(NamedTuple):
    value: float
    error: float


def measure_dead_time(time_s: Array, numbers: Array) -> DeadTime | None:
    """From the times and event numbers of one run's triggers of all types, in any order.

    None if they are too few, if their clock is too coarse, or if they do not come at random.
    """
    order = np.argsort(time_s, kind="stable")[: np.isfinite(time_s).sum()]
    time_s, gaps_s = time_s[order], np.diff(time_s[order])
    if len(gaps_s) < _GAPS or not (edge := _edge(gaps_s)):
        return None
    # Gaps that are clearly too short come from faulty times, and would pull the line back.
    for _ in range(2):
        shortest_s = edge.at_s - edge.tick_s - SIGMAS * edge.error_s
        if not (edge := _edge(gaps_s[gaps_s >= shortest_s])):
            return None
    triggers = _triggers_per_gap(gaps_s, np.diff(numbers[order].astype(np.int64)), edge.at_s)
    return DeadTime(
        per_trigger_s=edge.at_s, error_s=edge.error_s, stretches=_stretches(time_s, triggers)
    )


def dead_share(files: Sequence[DeadTime], intervals_s: Array) -> DeadShare | None:
    """The dead share of a run's good time ``[interval, start or stop]``. None if it is unknown."""
    if not files:
        return None
    start_s, stop_s, rate_hz, stalled = np.concatenate([file.stretches for file in files]).T
    ends_s = np.minimum.outer(stop_s, intervals_s[:, 1])
    good_s = (ends_s - np.maximum.outer(start_s, intervals_s[:, 0])).clip(0).sum(axis=1)
    if good_s.sum() < np.diff(intervals_s).sum() / 2:
        return None
    weights = np.array([file.error_s for file in files]) ** -2
    mean_rate_hz = np.average(rate_hz, weights=good_s)
    share = mean_rate_hz * np.average([file.per_trigger_s for file in files], weights=weights)
    error = mean_rate_hz / np.sqrt(weights.sum())
    if share < SIGMAS * error:
        if SIGMAS * error > _OVERLOOKED_SHARE:
            return None
        share = 0
    return DeadShare(float(share + np.average(stalled, weights=good_s)), float(error))


class _Edge(NamedTuple):
    """Where the distribution of the gaps begins."""

    at_s: float
    error_s: float
    #: The clock's resolution is at least this fine.
    tick_s: float


def _edge(gaps_s: Array) -> _Edge | None:
    """Follows the logarithm of S back from its means over two ranges.

    The ranges end at gaps that occur, and so on ticks of the clock. Rounding the times to those
    ticks then leaves the means as they are. The first range begins a tick above its quantile,
    since rounding makes some gaps a tick shorter than τ.
    """
    lowest_s, *others_s = np.quantile(gaps_s, _QUANTILES, method="lower")
    ends_s = [lowest_s]
    for least_s in (lowest_s, *others_s):
        longer_s = gaps_s[gaps_s > max(least_s, ends_s[-1]) + _JITTER_S]
        if not len(longer_s):
            return None
        ends_s.append(longer_s.min())
    ranges_s = ends_s[1:3], ends_s[2:4]
    near, far = (np.mean(gaps_s.clip(low, high) - low) / (high - low) for low, high in ranges_s)
    if not _LEAST_LONGER < far < near or _pile_up(gaps_s, *ends_s[1:]):
        return None
    rate_hz = np.log(near / far) / (np.mean(ranges_s[1]) - np.mean(ranges_s[0]))
    # Over a range, the mean of an exponential lies this factor above its value in the middle.
    half_width = rate_hz * (ends_s[2] - ends_s[1]) / 2
    at_s = np.mean(ranges_s[0]) + np.log(near * half_width / np.sinh(half_width)) / rate_hz
    lever = np.log(near) / np.log(near / far)
    variance = (1 / near - 1 + lever**2 * (1 / far - 1 / near)) / len(gaps_s)
    # Triggers that come from a clock alone have an edge too, but no tail.
    if at_s > 0.75 * np.mean(gaps_s):
        return None
    return _Edge(float(at_s), float(np.sqrt(variance) / rate_hz), float(ends_s[1] - lowest_s))


def _pile_up(gaps_s: Array, low_s: float, middle_s: float, high_s: float) -> bool:
    """Whether far more gaps lie between ``low_s`` and ``middle_s`` than the longer ones explain.

    So it is if events wait in a buffer and get their times as they leave it. Their gaps then have
    an edge too, at which no event was lost.
    """
    counts, exposures_s = [], []
    for start_s, stop_s in (low_s, middle_s), (middle_s, max(high_s, float(np.median(gaps_s)))):
        counts.append(np.sum((gaps_s > start_s + _JITTER_S) & (gaps_s <= stop_s + _JITTER_S)))
        exposures_s.append(np.sum(gaps_s.clip(start_s, stop_s) - start_s))
    allowed = _PILE_UP * counts[1] * exposures_s[0] / exposures_s[1]
    return bool(counts[0] > allowed + SIGMAS * np.sqrt(allowed))


def _triggers_per_gap(gaps_s: Array, steps: Array, dead_s: float) -> Array:
    """One, or more where the ``steps`` of the event numbers show triggers that the file lacks.

    The numbers count triggers if they step by one over the gaps that have no room for another.
    """
    is_tight = gaps_s < 1.5 * dead_s
    if is_tight.sum() < 10 or np.mean(steps[is_tight] == 1) < 0.9:
        return np.ones(len(gaps_s))
    return np.where((steps > 1) & (steps * dead_s <= gaps_s), steps, 1)


def _stretches(time_s: Array, triggers: Array) -> tuple[tuple[float, float, float, float], ...]:
    """The field of ``DeadTime``. Pauses count neither as live nor as dead."""
    gaps_s = np.diff(time_s)
    blocks = np.pad(gaps_s, (0, -len(gaps_s) % _GAPS), "reflect").reshape(-1, _GAPS)
    # Three quarters of random gaps are shorter than ln 4 mean spacings.
    spacing_s = np.repeat(np.quantile(blocks, 0.75, axis=1) / np.log(4), _GAPS)[: len(gaps_s)]
    is_long = gaps_s > PAUSE_IN_SPACINGS * spacing_s
    is_pause = is_long & (gaps_s > SHORTEST_PAUSE_S)
    count = min(len(gaps_s) // _GAPS, _STRETCHES)
    ends = np.linspace(0, len(gaps_s), count + 1).astype(int)
    on_s, stalled_s, taken = (
        np.add.reduceat(np.where(is_pause, 0, values), ends[:-1])
        for values in (gaps_s, gaps_s * is_long, triggers)
    )
    rows = np.column_stack([time_s[ends[:-1]], time_s[ends[1:]], taken, stalled_s])[on_s > 0]
    rows[:, 2:] /= on_s[on_s > 0, None]
    return tuple(map(tuple, rows.round(6).tolist()))
