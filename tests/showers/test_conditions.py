"""Conditions that are measured from made-up images, and images that are degraded to them."""

from dataclasses import replace

import numpy as np
import pytest

from tmvapy.core.conditions import CameraConditions, Period, counterpart, merged
from tmvapy.io.images.files import open_image_file
from tmvapy.io.images.simulated import read_images, read_layout, write_images
from tmvapy.reconstruction.measuring import ImageCuts, measure
from tmvapy.response.mismatch import completed, distance, mismatch, mix_of
from tmvapy.showers.batch import TIME, Batch, event_columns
from tmvapy.showers.degrading import degraded
from tmvapy.showers.images import Pixels
from tmvapy.showers.instrument import Camera, Layout, Telescope
from tmvapy.showers.periods import with_conditions
from tmvapy.showers.repairs import repaired

ROW, COLUMN = np.mgrid[-9:10, -9:10].reshape(2, -1)
CAMERA = Camera(0.16 * (COLUMN + ROW % 2 / 2), 0.16 * ROW * np.sqrt(3) / 2)
SIZE = len(ROW)
LAYOUT = Layout(tuple(Telescope(n, "MST", (100.0 * n, 0, 0), CAMERA) for n in (1, 2, 3)), 1800)
CENTRE = int(np.argmin(np.hypot(CAMERA.x_deg, CAMERA.y_deg)))


def light(count, rng):
    x, y = rng.uniform(-1.2, 1.2, (2, count, 1))
    reach2 = ((CAMERA.x_deg - x) / 0.25) ** 2 + ((CAMERA.y_deg - y) / 0.1) ** 2
    return rng.uniform(25, 100, (count, 1)) * np.exp(-reach2 / 2)


def batch_of(images, first_s=None):
    """Three images in a row make an event. With a time, it is observed at 10 Hz."""
    count = len(images) // 3
    events = {"runNumber": np.ones(count), "eventNumber": np.arange(count)}
    events |= {"pointing_alt_deg": np.full(count, 70), "pointing_az_deg": np.zeros(count)}
    if first_s is not None:
        events[TIME] = 1.6e9 + first_s + np.arange(count) / 10
    places = np.repeat(np.arange(count), 3), np.tile(np.arange(3), count)
    return Batch(LAYOUT, event_columns(events), *places, Pixels.of_images(images))


def night(seed, events=600, noise=1.0, first_s=None):
    rng = np.random.default_rng(seed)
    images = rng.poisson(light(3 * events, rng)) + noise * rng.normal(size=(3 * events, SIZE))
    return batch_of(images, first_s)


def images_of(batch):
    return batch.content.charge_pe.reshape(-1, SIZE)


def measured(*batches):
    periods = []
    return list(with_conditions(batches, periods)), merged(periods)


def reduce(images, level):
    is_bright = np.pad(images >= level, [(0, 0), (0, 1)])
    images *= is_bright[:, :-1] | is_bright[:, CAMERA.neighbours].any(axis=2)


@pytest.mark.parametrize("seed", range(4))
def test_pixels_that_are_off_or_noisy_are_found_and_no_others(seed):
    rng = np.random.default_rng([seed, 1])
    usual, (off, noisy) = rng.uniform(0.7, 3), rng.permutation(SIZE)[:30].reshape(2, 15)
    noise = np.full(SIZE, usual)
    noise[noisy] *= rng.uniform(1.7, 4, 15)
    batch = night(seed, noise=noise)
    images_of(batch)[1::3, off] = [0, np.nan, -1, 2.5][seed]
    (period,) = measured(batch)[1]
    assert [set(camera.off) for camera in period.cameras] == [set(), set(off), set()]
    for camera in period.cameras:
        assert camera.noise_pe == pytest.approx(usual, rel=0.08)
        assert not camera.stored_from_pe
        assert set(camera.noisy) == set(noisy)
        assert [camera.noisy[p] for p in noisy] == pytest.approx(noise[noisy], rel=0.25)


@pytest.mark.parametrize("level", [5, 8, 12])
def test_a_volume_reduction_shows_its_level_and_is_not_taken_for_dead_pixels(level):
    batch = night(1)
    images_of(batch)[:, CENTRE] = 0
    reduce(images_of(batch), level)
    for camera in measured(batch)[1][0].cameras:
        assert camera.stored_from_pe == pytest.approx(level, abs=0.25)
        assert camera.off == (CENTRE,)


def test_a_pixel_that_was_not_stored_may_read_nan():
    zeros, nans = night(1), night(1)
    reduce(images_of(zeros), 8)
    images_of(nans)[images_of(zeros) == 0] = np.nan
    (zeros,), (nans,) = measured(zeros)[0], measured(nans)[0]
    assert nans.conditions == zeros.conditions
    np.testing.assert_array_equal(images_of(repaired(nans)), images_of(repaired(zeros)))


def test_a_camera_that_is_mostly_off_is_not_taken_for_reduced():
    batch = night(1)
    images_of(batch)[:, :200] = 0
    for camera in measured(batch)[1][0].cameras:
        assert (camera.off, camera.stored_from_pe) == (tuple(range(200)), 0)


def test_a_change_within_a_run_begins_a_new_period():
    parts = [night(n, 1500, noise, 150 * n) for n, noise in enumerate([1, 1, 2])]
    parts[1] = parts[1].with_images(
        np.flatnonzero((parts[1].telescope != 2) | (parts[1].event < 600))
    )
    periods = measured(*parts)[1]
    assert [[round(c.noise_pe) for c in p.cameras] for p in periods] == [[1] * 3, [1] * 3, [2] * 3]
    assert [c.active_share for c in periods[1].cameras] == pytest.approx([1, 1, 0.4], abs=0.01)
    assert periods[2].interval_s == pytest.approx((1.6e9 + 300, 1.6e9 + 449.9), abs=1e-3, rel=0)


def test_clean_images_are_measured_as_they_are():
    batch = night(2)
    (known,), _ = measured(batch)
    assert known.conditions
    np.testing.assert_array_equal(
        measure(known, ImageCuts()).images, measure(batch, ImageCuts()).images
    )


def test_a_patch_that_is_off_gets_the_light_of_an_even_slope():
    batch, patch = night(3), [CENTRE, *CAMERA.neighbours[CENTRE]]
    truth = 20 + 7 * CAMERA.x_deg - 4 * CAMERA.y_deg
    images_of(batch)[0], images_of(batch)[:, patch] = truth, 0
    (known,), _ = measured(batch)
    np.testing.assert_allclose(images_of(repaired(known))[0], truth, rtol=1e-3)


def test_a_star_adds_nothing_to_the_cleaned_images():
    noise = np.ones(SIZE)
    noise[[CENTRE, *CAMERA.neighbours[CENTRE]]] = 5
    batch = night(4, noise=noise)
    (known,), _ = measured(batch)
    islands = [(measure(b, ImageCuts()).extras["n_islands"] > 1).mean() for b in (batch, known)]
    assert islands[0] > 0.04
    assert islands[1] < 0.005


def run_with(**faults):
    cameras = [
        CameraConditions(
            telescope=10 + n, images=1000, place_m=(100 * n, 0), pixels=SIZE, noise_pe=1
        )
        for n in (1, 2, 3)
    ]
    return Period(run=1, events=1000, cameras=[c.model_copy(update=faults) for c in cameras])


def test_degraded_images_show_the_conditions_of_the_run():
    run = run_with(noise_pe=2.0, off=(3, 200), noisy={100: 6.0})
    (worse,) = degraded(measured(night(5))[0], [(1, run)])
    for camera in measured(worse)[1][0].cameras:
        assert camera.off == (3, 200)
        assert camera.noise_pe == pytest.approx(2, rel=0.05)
        assert camera.noisy == pytest.approx({100: 6}, rel=0.15)


def test_a_degraded_volume_reduction_is_that_of_the_read_out():
    batches, (period,) = measured(night(6))
    cameras = [camera.model_copy(update={"stored_from_pe": 8.0}) for camera in period.cameras]
    (worse,) = degraded(batches, [(1, period.model_copy(update={"cameras": cameras}))])
    reduce(images_of(batches[0]), 8)
    np.testing.assert_array_equal(images_of(worse), images_of(batches[0]))


def test_fewer_photons_fluctuate_as_the_binomial_law_says():
    rng = np.random.default_rng(7)
    batch = night(7)
    images_of(batch)[:, CENTRE] = photons = rng.poisson(400, 1800)
    known = replace(batch, conditions={c.telescope: c for c in measured(night(7))[1][0].cameras})
    (worse,) = degraded([known], [(1, run_with(throughput=0.6))])
    truth = rng.binomial(photons, 0.6) / 0.6
    assert images_of(worse)[:, CENTRE].std() == pytest.approx(truth.std(), rel=0.05)


def test_each_period_takes_its_share_and_a_lone_image_triggers_nothing():
    batch = night(8)
    batch = batch.with_images(np.flatnonzero((batch.telescope > 0) | (batch.event % 2 == 0)))
    whole = run_with()
    without_third = whole.model_copy(update={"cameras": whole.cameras[:2]})
    parts = list(degraded(measured(batch)[0], [(0.25, whole), (0.75, without_third)]))
    counts = [np.bincount(np.bincount(b.event, minlength=len(b)), minlength=4) for b in parts]
    assert np.array(counts).tolist() == [[0, 0, 75, 75], [225, 0, 225, 0]]


def test_telescopes_that_are_away_for_a_while_are_so_together():
    (worse,) = degraded(measured(night(8))[0], [(1, run_with(active_share=0.4))])
    images = np.bincount(worse.event, minlength=len(worse))
    assert set(images) == {0, 3}
    assert (images == 3).mean() == pytest.approx(0.4, abs=0.06)


def test_images_of_unknown_noise_do_not_get_the_whole_noise_of_the_run_on_top():
    batches, (period,) = measured(night(8, events=10))
    assert not period.cameras[0].noise_pe
    (worse,) = degraded(batches, [(1, run_with())])
    np.testing.assert_array_equal(images_of(worse), images_of(batches[0]))


def test_the_faulty_pixels_of_another_camera_cannot_be_degraded_for():
    run = [(1, run_with(pixels=1000, off=tuple(range(100))))]
    assert mismatch(run, [(1, run_with())], True).size == pytest.approx(0.1)


def test_runs_are_near_if_they_have_as_many_faults_wherever_those_lie():
    def night_with(*counts, **faults):
        run = run_with(**faults)
        cameras = [
            camera.model_copy(update={"off": tuple(range(count, 2 * count))})
            for camera, count in zip(run.cameras, counts, strict=True)
            if count is not None
        ]
        return [(1, run.model_copy(update={"cameras": cameras}))]

    def apart(one, other):
        return distance(one, other, [(1, run_with())])

    assert apart(night_with(10, 20, 30), night_with(25, 25, 10)) == pytest.approx(0)
    assert apart(night_with(10, 20, 30), night_with(30, 40, 50)) > 0.05
    assert apart(night_with(0, 0, None), night_with(0, None, 0)) > 0.05
    levels = [night_with(0, 0, 0, stored_from_pe=level) for level in (4, 12)]
    assert apart(*levels) > 0.05


def test_a_few_periods_stand_for_very_many_that_differ():
    noises = np.geomspace(1, 100, 1000)
    weights = np.where(noises < 10, 3.0, 1.0)
    mix = mix_of([run_with(noise_pe=noise) for noise in noises], weights)
    assert len(mix) <= 24
    dark = sum(share for share, period in mix if period.cameras[0].noise_pe < 10)
    assert dark == pytest.approx(0.75, abs=0.03)


def test_a_lone_telescope_is_the_same_in_files_that_number_and_place_it_otherwise():
    batch = night(1, events=30)
    batch = batch.with_images(np.flatnonzero(batch.telescope == 0))
    files = [replace(batch, layout=Layout((own,), 1800)) for own in LAYOUT.telescopes[:2]]
    (one,), (other,) = (measured(file)[1][0].cameras for file in files)
    assert counterpart(one, [other]) is other


def test_a_sub_array_without_any_image_is_away():
    assert not completed(Period(run=1, events=1500, cameras=()), [(1, run_with())]).cameras


def test_degrading_mends_a_worse_run_and_not_a_better_one():
    dark, bright = [(1, run_with())], [(1, run_with(noise_pe=2.0, off=tuple(range(20))))]
    assert mismatch(dark, dark, False).size == 0
    assert mismatch(bright, dark, False).size == pytest.approx(mismatch(dark, bright, False).size)
    assert mismatch(bright, dark, True).size == 0 < mismatch(dark, bright, True).size


def test_a_telescope_is_missing_only_if_it_should_have_had_images():
    simulation = [(1, run_with())]
    for images, cameras in ((3, 3), (300, 2)):
        run = run_with(images=images)
        run = run.model_copy(update={"cameras": run.cameras[:2]})
        assert len(completed(run, simulation).cameras) == cameras


@pytest.mark.parametrize("has_pixels", [True, False])
def test_a_file_of_images_gives_back_times_parameters_and_turns(tmp_path, has_pixels):
    batch = night(9, 20)
    batch = replace(batch, content=replace(batch.content, time_ns=batch.content.charge_pe / 2))
    if not has_pixels:
        done = measure(batch, ImageCuts())
        batch = Batch(LAYOUT, batch.events, done.event, done.telescope, done.images, done.extras)
    batch = replace(batch, turns=np.random.default_rng(0).random((len(batch.event), 3, 3)))
    write_images(tmp_path / "a.root", LAYOUT, [batch], {"command": "test"})
    (read,) = read_images(tmp_path / "a.root", read_layout(tmp_path / "a.root"))
    contents = [vars(b.content) if has_pixels else b.content._asdict() for b in (read, batch)]
    np.testing.assert_equal(*contents)
    for name in ("events", "event", "telescope", "extras", "turns"):
        np.testing.assert_equal(getattr(read, name), getattr(batch, name))
    if not has_pixels:  # as a chain with stored_parameters asks for them
        (read,) = open_image_file(tmp_path / "a.root", None, None).batches(stored_parameters=True)
        np.testing.assert_equal(read.content._asdict(), batch.content._asdict())
