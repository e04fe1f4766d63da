"""The conditions of a run: which telescopes took part, and the state of each camera."""

import math
from collections.abc import Iterable, Sequence

from tmvapy.core.records import Record

#: Two cameras are alike if their noise and their thresholds differ by less than this share,
_LIKE_LEVEL = 0.05
#: if the shares of their pixels that are off, or noisy, differ by less than this,
_LIKE_PIXEL_SHARE = 0.01
#: and the shares of the time in which they took part by less than this.
_LIKE_TIME_SHARE = 0.05
#: No two telescopes stand as near to each other as this.
_SAME_PLACE_M = 2


class CameraConditions(Record):
    """One telescope during one period. Charges are those after the correction for its throughput."""

    telescope: int
    images: int
    #: Its x and y on the ground, by which it is known in a simulation that numbers it otherwise.
    #: A lone telescope has (0, 0), since its files rarely agree on where it stands.
    place_m: tuple[float, float] | None = None
    #: The share of the period in which it took part.
    active_share: float = 1
    #: The optical efficiency relative to the simulation's, by which its charges were divided.
    throughput: float = 1
    #: The number of its pixels. It is 0 for an input without whole images, which tells nothing of them.
    pixels: int = 0
    #: The width of a usual pixel's pedestal. 0 if unknown.
    noise_pe: float = 0
    #: The pixels that give no signal.
    off: tuple[int, ...] = ()
    #: By pixel, the noise of those that have clearly more than usual, as under a star.
    noisy: dict[int, float] = {}
    #: With volume reduction, only pixels from this charge on and their neighbours were stored.
    stored_from_pe: float = 0
    #: Nearly all its images have three neighbouring pixels of at least this charge. 0 if unknown.
    trigger_pe: float = 0
    #: The optical efficiency that its muon rings show, whatever the throughput. None if unknown.
    muon_efficiency: float | None = None

    def is_like(self, other: "CameraConditions") -> bool:
        """Whether one response would serve both."""
        levels = ("throughput", "noise_pe", "stored_from_pe", "trigger_pe")
        pairs = [(getattr(self, name), getattr(other, name)) for name in levels]
        return (
            (self.telescope, self.pixels) == (other.telescope, other.pixels)
            and all(abs(ours - theirs) <= _LIKE_LEVEL * max(ours, theirs) for ours, theirs in pairs)
            and abs(len(self.off) - len(other.off)) <= _LIKE_PIXEL_SHARE * self.pixels
            and abs(len(self.noisy) - len(other.noisy)) <= _LIKE_PIXEL_SHARE * self.pixels
            and abs(self.active_share - other.active_share) <= _LIKE_TIME_SHARE
        )


class Period(Record):
    """A stretch of one run's events, over which the conditions hold."""

    run: int
    events: int
    #: The times of its first and last event, in seconds since 1970 TAI. None in a simulation.
    interval_s: tuple[float, float] | None = None
    #: Those of the telescopes that took part, by their number.
    cameras: tuple[CameraConditions, ...]

    def is_like(self, other: "Period") -> bool:
        return len(self.cameras) == len(other.cameras) and all(
            ours.is_like(theirs) for ours, theirs in zip(self.cameras, other.cameras, strict=True)
        )


def counterpart(
    camera: CameraConditions, others: Sequence[CameraConditions]
) -> CameraConditions | None:
    """The same telescope among ``others``: by its place, or by its number where a place is unknown."""
    for other in others:
        if camera.place_m is None or other.place_m is None:
            if other.telescope == camera.telescope:
                return other
        elif math.dist(camera.place_m, other.place_m) <= _SAME_PLACE_M:
            return other
    return None


def merged(periods: Iterable[Period]) -> list[Period]:
    """Each stretch of like periods of one run as one, with the cameras of its first."""
    result: list[Period] = []
    for period in periods:
        if result and result[-1].run == period.run and result[-1].is_like(period):
            result[-1] = _joined(result[-1], period)
        else:
            result.append(period)
    return result


def _joined(first: Period, second: Period) -> Period:
    times: Sequence[float] = (*(first.interval_s or ()), *(second.interval_s or ()))
    cameras = tuple(
        ours.model_copy(update={"images": ours.images + theirs.images})
        for ours, theirs in zip(first.cameras, second.cameras, strict=True)
    )
    interval_s = (min(times), max(times)) if times else None
    return Period(
        run=first.run, events=first.events + second.events, interval_s=interval_s, cameras=cameras
    )
