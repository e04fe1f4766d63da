"""Makes simulated images look as they would under the conditions of a real run."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.conditions import CameraConditions, Period, counterpart
from tmvapy.core.jit import compiled
from tmvapy.showers.batch import Batch
from tmvapy.showers.images import Pixels
from tmvapy.showers.instrument import Camera
from tmvapy.showers.pixel_status import BELOW_TRIGGER, trigger_charges
from tmvapy.showers.profile import NOISE_JITTER_NS

#: A telescope triggers the array by itself if this share of its images is alone in their event.
_ALONE_SHARE = 0.05
#: A threshold that is higher by less than this factor is taken to be the same.
_SAME_THRESHOLD = 1.05
#: A charge below this is taken for noise alone.
_LIT_PE = 2.0


def degraded(batches: Iterable[Batch], mix: Sequence[tuple[float, Period]]) -> Iterator[Batch]:
    """The same events, of which each period of ``mix`` takes its share. The result is always the same.

    An event that would not have triggered stays, without images, so what was thrown still holds.
    """
    rng = np.random.default_rng(0)
    ends = np.cumsum([share for share, _ in mix])
    for batch in batches:
        stops = np.minimum(len(batch) * ends / ends[-1] + rng.random(), len(batch)).astype(int)
        for start, stop, (_, period) in zip([0, *stops], stops, mix, strict=False):
            if stop > start:
                yield _under(period, batch.part(start, stop), rng)


def _under(period: Period, batch: Batch, rng: np.random.Generator) -> Batch:
    content = batch.content.copy() if isinstance(batch.content, Pixels) else batch.content
    number, conditions = batch.layout.ids[batch.telescope], {}
    is_kept = np.zeros(len(batch.event), bool)
    # Telescopes that are away for a part of a period mostly are so at the same time.
    moment = rng.random(len(batch))[batch.event]
    for simulated in batch.conditions.values():
        (rows,) = np.nonzero(number == simulated.telescope)
        run = counterpart(simulated, period.cameras)
        if run is None or not len(rows):
            continue
        is_kept[rows] = moment[rows] < run.active_share
        if isinstance(content, Pixels):
            camera = batch.camera_of(simulated.telescope)
            conditions[simulated.telescope] = worse = _worse_of(simulated, run)
            is_kept[rows] &= _degrade(content, rows, camera, simulated, worse, rng)
    is_kept &= _triggers_array(batch, is_kept)
    return replace(batch, content=content, conditions=conditions).with_images(
        np.flatnonzero(is_kept)
    )


def _worse_of(simulated: CameraConditions, run: CameraConditions) -> CameraConditions:
    """The simulated camera with all of the run's faults that it does not have already."""
    dimming = min(run.throughput / simulated.throughput, 1)
    noise_pe = max(run.noise_pe or simulated.noise_pe / dimming, simulated.noise_pe)
    worse = {
        "throughput": simulated.throughput * dimming,
        # What the images lack of the run's noise is known only if their own is.
        "noise_pe": noise_pe if simulated.noise_pe else 0,
        "trigger_pe": run.trigger_pe,
    }
    if simulated.pixels and simulated.pixels == run.pixels:
        off = [pixel for pixel in run.off if pixel not in simulated.off]
        noisy = [pixel for pixel in run.noisy if pixel not in simulated.noisy]
        off = off[: max(len(run.off) - len(simulated.off), 0)]
        noisy = noisy[: max(len(run.noisy) - len(simulated.noisy), 0)]
        added_pe2 = worse["noise_pe"] ** 2 - simulated.noise_pe**2
        stars = {pixel: (own**2 + added_pe2) ** 0.5 for pixel, own in simulated.noisy.items()}
        return simulated.model_copy(
            update=worse
            | {
                "off": tuple(sorted([*simulated.off, *off])),
                "noisy": stars | {pixel: run.noisy[pixel] for pixel in noisy},
                "stored_from_pe": max(run.stored_from_pe, simulated.stored_from_pe),
            }
        )
    return simulated.model_copy(update=worse)


def _degrade(
    pixels: Pixels,
    rows: Array,
    camera: Camera,
    simulated: CameraConditions,
    worse: CameraConditions,
    rng: np.random.Generator,
) -> Array:
    """Changes the images ``rows`` of one telescope in place. Returns which of them still trigger it."""
    size = len(camera.x_deg)
    arrays = pixels.starts, rows, pixels.index, pixels.charge_pe
    threshold_pe = simulated.trigger_pe
    if not threshold_pe:
        threshold_pe = np.quantile(trigger_charges(camera, _as_whole(*arrays, size)), BELOW_TRIGGER)
    dimming = worse.throughput / simulated.throughput
    added_pe2 = np.maximum(_variances(worse, size) - _variances(simulated, size), 0)
    is_off = np.isin(np.arange(size), worse.off)
    time_ns = np.empty(0, np.float32) if pixels.time_ns is None else pixels.time_ns
    is_reduced = simulated.stored_from_pe > 0
    _add_noise(*arrays, time_ns, added_pe2, 1 / dimming - 1, is_off, is_reduced, rng)

    triggers = np.ones(len(rows), bool)
    needed_pe = worse.trigger_pe or threshold_pe / dimming
    if needed_pe > _SAME_THRESHOLD * threshold_pe:
        triggers = trigger_charges(camera, _as_whole(*arrays, size)) >= needed_pe
    if worse.stored_from_pe > simulated.stored_from_pe:
        _reduce(pixels.starts[rows], pixels.charge_pe, camera.neighbours, worse.stored_from_pe)
    return triggers


def _variances(camera: CameraConditions, size: int) -> Array:
    noise_pe = np.full(size, camera.noise_pe)
    noise_pe[list(camera.noisy)] = list(camera.noisy.values())
    return noise_pe**2


def _triggers_array(batch: Batch, is_kept: Array) -> Array:
    """Per image, whether the kept images of its event would still trigger the array."""
    is_alone = (np.bincount(batch.event)[batch.event] == 1).astype(float)
    alone, images = np.bincount(batch.telescope, is_alone), np.bincount(batch.telescope)
    suffices = (alone >= _ALONE_SHARE * images)[batch.telescope] | (is_alone == 1)
    return np.asarray(suffices | (np.bincount(batch.event, is_kept)[batch.event] >= 2))


@compiled()
def _as_whole(starts: Array, rows: Array, index: Array, charge: Array, size: int) -> Array:
    images = np.zeros((len(rows), size), np.float32)
    for image, row in enumerate(rows):
        for i in range(starts[row], starts[row + 1]):
            images[image, index[i]] = charge[i]
    return images


@compiled(error_model="numpy")
def _add_noise(
    starts: Array,
    rows: Array,
    index: Array,
    charge: Array,
    time_ns: Array,
    added_pe2: Array,
    per_charge: float,
    is_off: Array,
    is_reduced: bool,
    rng: np.random.Generator,
) -> None:
    """Adds a variance by pixel, and one that grows with the charge, as that of fewer photons does."""
    for row in rows:
        for i in range(starts[row], starts[row + 1]):
            light, variance = charge[i], added_pe2[index[i]]
            if is_off[index[i]] or (is_reduced and light == 0):
                charge[i] = 0
                continue
            if light > _LIT_PE:
                if len(time_ns):
                    time_ns[i] += (
                        NOISE_JITTER_NS * np.sqrt(variance) / light * rng.standard_normal()
                    )
                variance += per_charge * light
            if variance > 0:
                charge[i] += np.sqrt(variance) * rng.standard_normal()


@compiled()
def _reduce(starts: Array, charge: Array, neighbours: Array, stored_from_pe: float) -> None:
    """Sets those pixels of whole images to 0 that neither reach the level nor have a neighbour that does."""
    size = len(neighbours)
    is_stored = np.empty(size + 1, np.bool_)
    for start in starts:
        image = charge[start : start + size]
        is_stored[:size] = image >= stored_from_pe
        for pixel in range(size):
            if image[pixel] >= stored_from_pe:
                for neighbour in neighbours[pixel]:
                    is_stored[neighbour] = True
        for pixel in range(size):
            image[pixel] *= is_stored[pixel]
