"""Masks, pedestals and muon rings, as ctapipe's own writers and tools put them in a file."""

import shutil
from types import SimpleNamespace

import numpy as np
import pytest
from astropy import units
from astropy.coordinates import EarthLocation
from astropy.table import Table
from astropy.time import Time

from tmvapy.core.errors import InputError
from tmvapy.io.images.files import open_inputs

c = pytest.importorskip("ctapipe.containers")
ctapipe_io = pytest.importorskip("ctapipe.io")

START, PIXELS, SHOWERS = Time("2020-06-01T22:00:00"), 400, 100
STAR, BROKEN = 150, 77
CAMERA = "/dl1/monitoring/telescope/calibration/camera"


def subarray():
    from ctapipe import instrument

    geometry = instrument.CameraGeometry.make_rectangular(20, 20)
    readout = instrument.CameraReadout(
        "toy", 1 * units.GHz, np.ones((1, 5)), 1 * units.ns, 1, PIXELS, 5
    )
    optics = instrument.OpticsDescription(
        "toy", "MST", 1, 15 * units.m, 15 * units.m, 100 * units.m**2, 1, "PARABOLIC"
    )
    camera = instrument.CameraDescription("toy", geometry, readout)
    telescope = instrument.TelescopeDescription("toy", optics, camera)
    site = EarthLocation.from_geodetic(16.5, -23.27, 1800)
    return instrument.SubarrayDescription("toy", {1: [0, 0, 0] * units.m}, {1: telescope}, site)


def write_run(path, is_reduced):
    """Showers and pedestal events take turns. The noise is 1.5 p.e., and 4 under the star.

    ctapipe fills the broken pixel, and like LST-1's the empty ones have a mean of 1.3 p.e.
    """
    from ctapipe.image.invalid_pixels import NeighborAverage

    array, rng = subarray(), np.random.default_rng(0)
    geometry, fill = array.tel[1].camera.geometry, NeighborAverage(array)
    block = c.ObservationBlockContainer(
        obs_id=1, actual_start_time=START, actual_duration=200 * units.s,
        subarray_pointing_frame=c.CoordinateFrameType.ICRS,
        subarray_pointing_lon=262 * units.deg, subarray_pointing_lat=-22 * units.deg,
    )  # fmt: skip
    source = SimpleNamespace(
        subarray=array, is_simulation=False, obs_ids=[1], simulation_config={},
        observation_blocks={1: block}, scheduling_blocks={1: c.SchedulingBlockContainer(sb_id=np.uint64(1))},
        atmosphere_density_profile=None,
    )  # fmt: skip
    options = {
        "write_dl1_images": True,
        "write_dl1_parameters": False,
        "write_muon_parameters": True,
    }
    with ctapipe_io.DataWriter(source, output_path=path, **options) as writer:
        for number, time in enumerate(START + np.arange(2 * SHOWERS) * units.s):
            image = rng.normal(1.3, np.where(np.arange(PIXELS) == STAR, 4, 1.5))
            kind = c.EventType.SKY_PEDESTAL if number % 2 else c.EventType.SUBARRAY
            if kind == c.EventType.SUBARRAY:
                image += 30 * geometry.neighbor_matrix[rng.integers(PIXELS)]
            image, _ = fill(1, image, None, np.arange(PIXELS)[None] == BROKEN)
            if is_reduced and kind == c.EventType.SUBARRAY:
                image *= (image > 8) | geometry.neighbor_matrix[image > 8].any(axis=0)
            event = c.ArrayEventContainer(index=c.EventIndexContainer(obs_id=1, event_id=number))
            event.trigger = c.TriggerContainer(time=time, tels_with_trigger=[1], event_type=kind)
            event.trigger.tel[1].time = time
            event.dl1.tel[1] = c.DL1CameraContainer(
                image=image.astype("f4"), peak_time=np.zeros(PIXELS, "f4"), is_valid=True
            )
            if kind == c.EventType.SUBARRAY:
                # Most rings are cut by the camera's edge or have a failed fit, and tell 0.5.
                muon, is_whole, is_valid = event.muon.tel[1], number % 6 != 2, number % 6 != 4
                muon.parameters.containment = 1.0 if is_whole else 0.5
                muon.parameters.completeness, muon.efficiency.is_valid = 0.9, is_valid
                muon.efficiency.optical_efficiency = 0.16 if is_whole and is_valid else 0.5
            writer(event)
    return path


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    from ctapipe.core import Provenance

    Provenance().start_activity("test")
    folder = tmp_path_factory.mktemp("monitoring")
    return {
        kind: write_run(folder / f"{kind}.h5", kind == "reduced") for kind in ("whole", "reduced")
    }


def camera_of(path, throughput=None):
    (file,) = open_inputs(path, None, throughput)
    (batch,) = file.batches()
    assert len(batch) == SHOWERS
    assert file.periods()[0].cameras[0] == batch.conditions[1]
    return batch.conditions[1]


def write_masks(path, *rows, pixels=PIXELS):
    """Each row is a second of the run, a pixel that is masked from then on, and whether it is valid."""
    with ctapipe_io.HDF5TableWriter(path, mode="a") as writer:
        for second, pixel, is_valid in rows:
            mask = np.zeros((2, pixels), bool)
            mask[0, pixel] = mask[1, 0] = True
            ones = np.ones((2, pixels))
            row = c.CameraCalibrationContainer(
                time=START + second * units.s, outlier_mask=mask, is_valid=is_valid,
                factor=ones, pedestal_offset=ones, time_shift=ones,
            )  # fmt: skip
            writer.write(f"{CAMERA}/coefficients/tel_001"[1:], row)


def write_pedestal_table(path, unit):
    """The statistics of ctapipe's calculator, on 500 events with a star in another pixel."""
    from ctapipe.monitoring.calculator import PixelStatisticsCalculator
    from traitlets.config import Config

    noise = unit * np.where(np.arange(PIXELS) == STAR + 1, 5, 1.8)
    images = np.random.default_rng(1).normal(0, noise, (500, 1, PIXELS))
    events = Table(
        {"time": START + np.arange(500) * units.s / 5, "event_id": range(500), "image": images}
    )
    config = Config({"SizeChunking": {"chunk_size": 500}})
    statistics = PixelStatisticsCalculator(subarray(), config=config).first_pass(events, 1)
    ctapipe_io.write_table(
        statistics, path, f"{CAMERA}/pixel_statistics/sky_pedestal_image/tel_001"
    )


def test_a_mask_names_the_pixels_that_ctapipe_has_filled_while_it_holds(files, tmp_path):
    assert camera_of(files["whole"]).off == ()
    path = shutil.copy(files["whole"], tmp_path)
    write_masks(
        path, (-90, 5, True), (-9, BROKEN, True), (50, 6, False), (99, STAR, True), (300, 7, True)
    )
    camera = camera_of(path)
    assert (camera.off, camera.noisy) == ((BROKEN, STAR), {})


def test_a_mask_of_another_camera_is_refused(files, tmp_path):
    path = shutil.copy(files["whole"], tmp_path)
    write_masks(path, (0, 5, True), pixels=300)
    with pytest.raises(InputError, match=r"whole\.h5: .* 300 pixels for telescope 1"):
        camera_of(path)


def test_pedestal_events_tell_the_noise_of_reduced_images(files):
    camera = camera_of(files["reduced"], throughput=0.5)
    assert camera.stored_from_pe > 0
    assert camera.noise_pe == pytest.approx(1.5 / 0.5, rel=0.05)
    assert camera.noisy == {STAR: pytest.approx(4 / 0.5, rel=0.2)}


def test_a_pedestal_table_overrides_reduced_images(files, tmp_path):
    path = shutil.copy(files["reduced"], tmp_path)
    write_pedestal_table(path, 1)
    camera = camera_of(path, throughput=0.5)
    assert camera.noise_pe == pytest.approx(1.8 / 0.5, rel=0.03)
    assert camera.noisy == {STAR + 1: pytest.approx(5 / 0.5, rel=0.1)}


def test_a_pedestal_table_in_any_unit_adds_its_stars_to_those_of_whole_images(files, tmp_path):
    path = shutil.copy(files["whole"], tmp_path)
    write_pedestal_table(path, 60)
    camera = camera_of(path)
    assert camera.noise_pe == pytest.approx(1.5, rel=0.05)
    assert camera.noisy == pytest.approx({STAR: 4, STAR + 1: 5 * 1.5 / 1.8}, rel=0.2)


def test_whole_muon_rings_tell_the_efficiency(files):
    assert camera_of(files["whole"], throughput=0.5).muon_efficiency == pytest.approx(0.16)
