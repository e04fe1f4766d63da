"""The conditions of a run, summed over its periods."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from tmvapy.core.conditions import Period


@dataclass
class CameraSummary:
    """One telescope during a whole run."""

    telescope: int
    #: The share of the run in which it took part.
    active_share: float = 0
    #: 0 if its pixels were never judged.
    pixels: int = 0
    #: The pixels that were off at any time.
    off: set[int] = field(default_factory=set)
    #: By pixel, the highest noise of those that were noisy at any time.
    noisy: dict[int, float] = field(default_factory=dict)

    @property
    def faulty_share(self) -> float:
        return len(self.off | set(self.noisy)) / self.pixels if self.pixels else 0


def cameras_of(periods: Sequence[Period]) -> list[CameraSummary]:
    """By the telescopes' numbers."""
    cameras: dict[int, CameraSummary] = {}
    events = sum(period.events for period in periods)
    for period in periods:
        for own in period.cameras:
            camera = cameras.setdefault(own.telescope, CameraSummary(own.telescope))
            camera.active_share += own.active_share * period.events / events
            camera.pixels = own.pixels or camera.pixels
            camera.off.update(own.off)
            for pixel, noise_pe in own.noisy.items():
                camera.noisy[pixel] = max(noise_pe, camera.noisy.get(pixel, 0))
    return [cameras[number] for number in sorted(cameras)]


def mean_noise_pe(periods: Sequence[Period]) -> float:
    """That of a usual pixel, as the mean over the images. NaN if it was never measured."""
    cameras = [own for period in periods for own in period.cameras if own.noise_pe]
    if not cameras:
        return np.nan
    return float(np.average([c.noise_pe for c in cameras], weights=[c.images for c in cameras]))


def worst_shares(periods: Sequence[Period]) -> tuple[float, float]:
    """The mean shares of pixels that are off, and noisy, each in the camera that has most."""
    rows = defaultdict(list)
    for own in (own for period in periods for own in period.cameras if own.pixels):
        rows[own.telescope].append((len(own.off), len(own.noisy), own.pixels, own.images))
    if not rows:
        return np.nan, np.nan
    tables = [np.array(of_camera) for of_camera in rows.values()]
    means = [np.average(t[:, :2] / t[:, 2:3], axis=0, weights=t[:, 3]) for t in tables]
    off, noisy = np.max(means, axis=0)
    return float(off), float(noisy)


def as_ranges(numbers: Sequence[int]) -> str:
    """Sorted numbers in short, as in "1-4, 7"."""
    stretches = np.split(numbers, np.flatnonzero(np.diff(numbers) != 1) + 1)
    return ", ".join(
        f"{own[0]}-{own[-1]}" if len(own) > 2 else ", ".join(map(str, own)) for own in stretches
    )
