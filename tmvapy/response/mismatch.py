"""How far a flux would be off if a run took the response of a simulation with other conditions.

It is a rule of thumb, which decides only whether images are degraded, which runs share a response,
and whether a run is refused. Its factors are rounded from the gammas that the preset full lost on
Geant4 showers.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.conditions import CameraConditions, Period, counterpart
from tmvapy.core.lineage import Origin, distinct

#: The share of the gammas that is lost per share of the images, or of the pixels,
_PER_IMAGE, _PER_PIXEL_OFF, _PER_NOISY_PIXEL = 0.7, 1.0, 0.3
#: per natural logarithm of the rise in noise or in the trigger's threshold, and to volume reduction.
_PER_LOG_LEVEL, _BY_REDUCTION = 0.15, 0.06
#: A telescope is missing if a period should have had so many of its images.
_EXPECTED_IMAGES = 7
#: So many periods stand for all of a run or a simulation.
_MOST_PERIODS = 24

TELESCOPES, OFF, NOISY = "telescopes that take no part", "pixels that are off", "noisy pixels"
NOISE, TRIGGER, REDUCTION = "noise", "the trigger's threshold", "volume reduction"

#: Conditions, each with its share of the time or of the events.
type Mix = list[tuple[float, Period]]


@dataclass(frozen=True)
class Mismatch:
    """By cause, the share of the gammas that the run loses beyond the simulation. A gain is negative."""

    losses: dict[str, float]

    @property
    def size(self) -> float:
        return sum(map(abs, self.losses.values()))

    def __str__(self) -> str:
        named = sorted(self.losses.items(), key=lambda item: -abs(item[1]))
        return ", ".join(
            f"{cause} ({-loss:+.0%})" for cause, loss in named if abs(loss) >= self.size / 10
        )


def mix_of(periods: Sequence[Period], weights: Sequence[float]) -> Mix:
    """Like periods as one, whatever their order. If too many differ, some from all over the time."""
    mix: Mix = []
    for period, weight in zip(periods, weights, strict=True):
        index = next((i for i, (_, known) in enumerate(mix) if known.is_like(period)), None)
        if index is None:
            mix.append((weight, period))
        else:
            mix[index] = mix[index][0] + weight, mix[index][1]
        if len(mix) > _MOST_PERIODS:
            moments = (np.arange(_MOST_PERIODS) + 0.5) / _MOST_PERIODS * sum(weights)
            chosen = [periods[i] for i in np.searchsorted(np.cumsum(weights), moments)]
            return mix_of(chosen, [1] * _MOST_PERIODS)
    total = sum(weights)
    return [(weight / total, period) for weight, period in mix if weight > 0]


def simulated_mix(origins: Sequence[Origin]) -> Mix:
    """The conditions of a simulation. One that does not tell them has all its telescopes, and no fault."""
    periods = [period for origin in origins for period in origin.periods]
    if periods:
        return mix_of(periods, [period.events for period in periods])
    setups = distinct(origin.setup for origin in origins)
    cameras = [
        CameraConditions(telescope=-1 - index, images=1, place_m=(x, y))
        for setup in setups[:1]
        for index, (_, x, y, _) in enumerate(setup.telescopes or ())
    ]
    if not cameras or not all(math.isfinite(sum(own.place_m or ())) for own in cameras):
        return []
    return [(1, Period(run=0, events=1, cameras=tuple(cameras)))]


def mismatch(run: Mix, simulation: Mix, is_degraded: bool) -> Mismatch:
    """That with the simulation as it is, or what is left once its images are degraded."""
    losses: dict[str, float] = defaultdict(float)
    for run_share, period in run:
        for share, simulated in simulation:
            for cause, loss, can_degrade in _losses(period, simulated):
                if not (is_degraded and can_degrade and loss > 0):
                    losses[cause] += run_share * share * loss
    return Mismatch(dict(losses))


def distance(one: Mix, other: Mix, simulation: Mix) -> float:
    """How far the flux of one run may be off with the response of another.

    It matters how many pixels are faulty, and not which. But it matters which telescope is away.
    """
    ours, theirs = (mismatch(run, simulation, is_degraded=False).losses for run in (one, other))
    causes = sorted({*ours, *theirs} - {TELESCOPES})
    result = sum(abs(ours.get(cause, 0) - theirs.get(cause, 0)) for cause in causes)
    _, simulated = max(simulation, key=lambda item: item[0])
    for own in simulated.cameras:
        apart = np.abs(_share_and_level(own, one) - _share_and_level(own, other))
        result += own.images / _images(simulated) * float(apart @ (_PER_IMAGE, _BY_REDUCTION))
    return result


def _share_and_level(telescope: CameraConditions, run: Mix) -> Array:
    """The means of its active share, and of the logarithm of the level of its volume reduction."""
    means = np.zeros(2)
    for share, period in run:
        if camera := counterpart(telescope, period.cameras):
            means += share * camera.active_share, share * math.log1p(camera.stored_from_pe)
    return means


def completed(period: Period, simulation: Mix) -> Period:
    """With those telescopes of the simulation that a short period may lack by chance.

    A lone telescope is the simulation's, wherever it stands.
    """
    cameras = list(period.cameras)
    for _, simulated in simulation[:1]:
        if len(cameras) == len(simulated.cameras) == 1:
            name = simulated.cameras[0].model_dump(include={"telescope", "place_m"})
            return period.model_copy(update={"cameras": (cameras[0].model_copy(update=name),)})
        for own in simulated.cameras:
            # A sub-array that is away has events of the other telescopes, and no image at all.
            images = _images(period) if period.cameras else period.events
            expected = images * own.images / _images(simulated)
            if counterpart(own, period.cameras) is None and expected < _EXPECTED_IMAGES:
                cameras.append(own.model_copy(update={"images": 0}))
    return period.model_copy(update={"cameras": tuple(cameras)})


def _images(period: Period) -> int:
    return max(sum(camera.images for camera in period.cameras), 1)


def _losses(period: Period, simulated: Period) -> Iterator[tuple[str, float, bool]]:
    """Each cause with its loss, and whether the simulation's images can be degraded for it."""
    for own in simulated.cameras:
        share, camera = own.images / _images(simulated), counterpart(own, period.cameras)
        yield TELESCOPES, _PER_IMAGE * share * (1 - (camera.active_share if camera else 0)), True
        for cause, loss, can_degrade in _camera_losses(camera, own) if camera else ():
            yield cause, share * loss, can_degrade
    for camera in period.cameras:
        if counterpart(camera, simulated.cameras) is None:
            yield TELESCOPES, -_PER_IMAGE * camera.images / _images(period), False


def _camera_losses(
    run: CameraConditions, simulated: CameraConditions
) -> Iterator[tuple[str, float, bool]]:
    has_pixels, is_whole = simulated.noise_pe > 0, simulated.pixels == run.pixels
    for cause, name in ((NOISE, "noise_pe"), (TRIGGER, "trigger_pe")):
        levels = getattr(run, name), getattr(simulated, name)
        # Where a level is unknown, it has only been divided by the throughput.
        rise = levels[0] / levels[1] if all(levels) else simulated.throughput / run.throughput
        yield cause, _PER_LOG_LEVEL * math.log(rise), has_pixels
    if run.pixels:
        yield OFF, _PER_PIXEL_OFF * (len(run.off) - len(simulated.off)) / run.pixels, is_whole
        yield (
            NOISY,
            _PER_NOISY_PIXEL * (len(run.noisy) - len(simulated.noisy)) / run.pixels,
            is_whole,
        )
        stored_from_pe = run.stored_from_pe, simulated.stored_from_pe
        rise = (stored_from_pe[0] - stored_from_pe[1]) / max(*stored_from_pe, 1)
        yield REDUCTION, _BY_REDUCTION * rise, is_whole
