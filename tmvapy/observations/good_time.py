"""A run's good time and live time, from what is stated about them and from when its events came.

Dead time lies between events, so it explains no pause. Every message here follows "run N".
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.dead_time import (
    PAUSE_IN_SPACINGS,
    SHORTEST_PAUSE_S,
    SIGMAS,
    DeadShare,
    DeadTime,
    dead_share,
)
from tmvapy.core.errors import InputError
from tmvapy.io.times import as_text
from tmvapy.observations.run_list import MAX_DEAD_FRACTION, ListedRun
from tmvapy.observations.timeline import A_POINTING, A_TIME, Timeline

#: A stated dead share may differ by this much from that of the gaps, beyond their error.
_DEAD_SHARE_PLAY = 0.03
#: Clocks and stated times may differ by this much.
_PLAY_S = 1
#: A live time may exceed the good time by this share, since both are rounded.
_ROUNDING = 1e-3
#: Up to this share of the events or of the time, a loss is taken to be like the rest of the run.
_SMALL_SHARE = 0.01
#: Time zones differ from UTC by multiples of a quarter of an hour, up to 14 hours.
_ZONE_STEP_S, _FARTHEST_ZONE_S = 900, 14 * 3600
_MERGED = (
    "ctapipe-merge keeps only the first file's start, duration and drive reports: if the file was "
    "merged, give its parts. Otherwise give start and stop in a run list."
)
_MAY_COUNT = "Its livetime_s of {:g} may or may not count that time."
_LACKS = {A_TIME: "without a time", A_POINTING: "without a pointing"}


@dataclass(frozen=True)
class GoodTime:
    #: ``[interval, start or stop]``
    intervals_s: Array
    livetime_s: float
    #: What was cut or left out, for warnings.
    remarks: list[str]
    #: Whether the dead time is that of the gaps between the events.
    is_dead_time_measured: bool


def length_s(intervals_s: Array) -> float:
    return float(np.diff(intervals_s).sum())


def span(timeline: Timeline) -> str:
    """When its events came, as a run list takes it."""
    return f"from {as_text(np.nanmin(timeline.first_s))} to {as_text(np.nanmax(timeline.last_s))}"


def good_time(
    stated_s: Array, listed: ListedRun, timeline: Timeline, dead_times: Sequence[DeadTime] = ()
) -> GoodTime:
    """The intervals ``stated_s`` without their pauses, and the live time in what is left.

    ``dead_times`` are those of the run's files. They count unless the run list states one.
    """
    events = timeline.complete.during(stated_s)
    if not events.total:
        raise InputError(_why_empty(stated_s, timeline))
    intervals_s, pauses_s = _cut_pauses(stated_s, events)
    if not listed.intervals_s:
        pauses_s = np.concatenate([pauses_s, _between_files_s(stated_s)])
    whole_s, remarks = length_s(intervals_s) + length_s(pauses_s), []
    if len(pauses_s):
        paused = _describe_pauses(pauses_s, whole_s, timeline)
        _check_livetime_with_pauses(listed, whole_s, length_s(intervals_s), paused)
        remarks.append(f"{paused}. That time is cut from its good time.")
    outside = timeline.take(~timeline.touches(stated_s + np.array([-_PLAY_S, _PLAY_S])))
    outside = outside.take(outside.lacking != A_TIME)
    # A run list that only shortens a run means to leave events out.
    if outside.total and (len(pauses_s) or not listed.intervals_s):
        remarks.append(_report_outside(outside, timeline, listed))
    live_share = _live_share(listed, whole_s, timeline)
    measured = dead_share(dead_times, intervals_s)
    is_measured = measured is not None and not listed.has_dead_time
    if measured and is_measured:
        live_share = 1 - measured.value
    elif measured:
        remarks += _contradiction(1 - live_share, measured)
    kept_share = events.total / (events.total + _count_lost(timeline, intervals_s, events.total))
    for lacking, words in _LACKS.items():
        lost = timeline.without(lacking)
        if count := (lost if lacking == A_TIME else lost.during(intervals_s)).total:
            remarks.append(
                f"has {count:,} event(s) {words}. They are left out, and the live time allows for that."
            )
    livetime_s = length_s(intervals_s) * live_share * kept_share
    return GoodTime(intervals_s, livetime_s, remarks, is_measured)


def _contradiction(stated: float, measured: DeadShare) -> list[str]:
    if abs(stated - measured.value) <= _DEAD_SHARE_PLAY + SIGMAS * measured.error:
        return []
    remark = (
        f"is dead for {stated:.1%} of its time by the run list, but for {measured.value:.1%} by the "
        "gaps between its events. The run list's value is used."
    )
    if stated > measured.value:
        remark += (
            " It can be right if the file lacks triggers, or if the dead time per event varies."
        )
    return [remark]


def _cut_pauses(stated_s: Array, events: Timeline) -> tuple[Array, Array]:
    """The intervals that remain, and the pauses."""
    gaps = [_gaps_s(interval, events) for interval in stated_s]
    lengths_s = np.diff(np.concatenate(gaps))
    # The median spacing is ln 2 of the mean, and pauses do not move it. It is only a first guess,
    # since the timeline does not show the gaps within a second.
    spacing_s = np.median(lengths_s) / np.log(2)
    for _ in range(3):
        limit_s = max(PAUSE_IN_SPACINGS * spacing_s, SHORTEST_PAUSE_S)
        spacing_s = (length_s(stated_s) - lengths_s[lengths_s > limit_s].sum()) / events.total
    kept, pauses = [], []
    for (start_s, stop_s), own in zip(stated_s, gaps, strict=True):
        found = own[own[:, 1] - own[:, 0] > limit_s]
        # On average, the array went on for one spacing after its last event, and likewise before.
        found[found[:, 0] > start_s, 0] += spacing_s
        found[found[:, 1] < stop_s, 1] -= spacing_s
        pauses.append(found)
        kept.append(np.concatenate([[start_s], found.ravel(), [stop_s]]).reshape(-1, 2))
    intervals_s = np.concatenate(kept)
    return intervals_s[intervals_s[:, 1] > intervals_s[:, 0]], np.concatenate(pauses)


def _gaps_s(interval_s: Array, events: Timeline) -> Array:
    """``[gap, start or stop]``: the stretches of one interval between the timeline's rows."""
    own = events.during(interval_s[None])
    starts_s = np.maximum.accumulate(np.append(interval_s[0], own.last_s))
    stops_s = np.append(own.first_s, interval_s[1])
    return np.column_stack([starts_s, np.maximum(starts_s, stops_s)])


def _between_files_s(stated_s: Array) -> Array:
    """Where each file of a run states its own interval, a missing one leaves a gap between those."""
    gaps_s = stated_s.ravel()[1:-1].reshape(-1, 2)
    long_s: Array = gaps_s[gaps_s[:, 1] - gaps_s[:, 0] > _PLAY_S]
    return long_s


def _report_outside(outside: Timeline, timeline: Timeline, listed: ListedRun) -> str:
    """Raises InputError if the run list's live time may count these events' time."""
    found = (
        f"has {outside.total:,} of its {timeline.total:,} events outside its stated good time, "
        f"{span(outside)}."
    )
    if listed.intervals_s:
        return f"{found} They are left out. Are start and stop right, and in UTC?"
    if listed.livetime_s is not None and outside.total > _SMALL_SHARE * timeline.total:
        raise InputError(f"{found} {_MAY_COUNT.format(listed.livetime_s)} {_MERGED}")
    return f"{found} They are left out. {_MERGED}"


def _describe_pauses(pauses_s: Array, whole_s: float, timeline: Timeline) -> str:
    longest_s = pauses_s[[np.diff(pauses_s).argmax()]]
    lacks = [
        w for lacking, w in _LACKS.items() if timeline.without(lacking).during(longest_s).total
    ]
    cause = f"where they are {' or '.join(lacks)}" if lacks else "as when a file is missing"
    return (
        f"has no events in {length_s(pauses_s):.0f} s of its {whole_s:.0f} s, the "
        f"longest for {length_s(longest_s):.0f} s from {as_text(longest_s[0, 0])}, {cause}"
    )


def _check_livetime_with_pauses(
    listed: ListedRun, stated_s: float, left_s: float, paused: str
) -> None:
    """Only a live time that is longer than the good time that is left must have counted the pauses."""
    share = (listed.livetime_s or 0) / left_s
    if 1 - MAX_DEAD_FRACTION <= share <= 1 + _SMALL_SHARE and left_s < stated_s * (
        1 - _SMALL_SHARE
    ):
        raise InputError(
            f"{paused}. {_MAY_COUNT.format(listed.livetime_s)} "
            "Give all its files, or its dead_fraction, or intervals without the pauses."
        )


def _live_share(listed: ListedRun, stated_s: float, timeline: Timeline) -> float:
    if listed.livetime_s is None:
        return 1 - (listed.dead_fraction or 0)
    share, given = listed.livetime_s / stated_s, f"has a livetime_s of {listed.livetime_s:g}"
    if share > 1 + _ROUNDING:
        raise InputError(
            f"{given}, but lasts only {stated_s:g} s. Its events are {span(timeline)} UTC."
        )
    if share < 1 - MAX_DEAD_FRACTION:
        raise InputError(
            f"{given} in {stated_s:g} s, so it would be dead for {1 - share:.0%} of the time. "
            "Give the live time in seconds, not in minutes or hours, nor as a share."
        )
    return min(share, 1)


def _count_lost(timeline: Timeline, intervals_s: Array, complete: int) -> int:
    """The events in the good time that lack something. Raises InputError unless they are few."""
    count = 0
    for lacking, words in _LACKS.items():
        lost = timeline.without(lacking).during(intervals_s)
        if lost.total > max(_SMALL_SHARE * complete, 1):
            cause = ""
            if lacking == A_POINTING:
                cause = " A drive gave no report, or the telescopes did not point in parallel."
            raise InputError(
                f"has {lost.total:,} events {words} among {complete:,} others, {span(lost)}.{cause} "
                "Leave that time out with start and stop in a run list."
            )
        count += lost.total
    return count


def _why_empty(stated_s: Array, timeline: Timeline) -> str:
    if np.isnan(timeline.first_s).all():
        return "has no event with a time and an image"
    stated = f"between {as_text(stated_s.min())} and {as_text(stated_s.max())} UTC"
    if timeline.without(A_POINTING).during(stated_s).total:
        return f"has only events without a pointing {stated}"
    problem = f"has no event {stated}, its stated good time. Its events are {span(timeline)} UTC."
    ahead_s = _ZONE_STEP_S * round((stated_s.min() - np.nanmin(timeline.first_s)) / _ZONE_STEP_S)
    if 0 < abs(ahead_s) <= _FARTHEST_ZONE_S:
        problem += (
            f" Are start and stop in a local time, UTC{ahead_s / 3600:+g} h? Give them in UTC."
        )
    return problem
