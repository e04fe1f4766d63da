"""Shower parameters, against ctapipe and against geometry that is known exactly."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tmvapy.showers import frames
from tmvapy.showers.atmosphere import Atmosphere, us_standard
from tmvapy.showers.images import Hillas, Pixels, hillas, preselect, tail_cuts
from tmvapy.showers.instrument import Camera
from tmvapy.showers.lookup import Lookup, combine_energies, mean_reduced_scaled
from tmvapy.showers.stereo import depth_of_maximum, reconstruct
from tmvapy.simulation.arrays import ARRAYS

SQUARE = Camera(*(np.mgrid[-10:11, -10:11].reshape(2, -1) * 0.2))
HEXAGONAL = ARRAYS["veritas"].designs[0].camera


@pytest.fixture(scope="module")
def geometries():
    pytest.importorskip("ctapipe", reason="ctapipe is not installed")
    from astropy import units as u
    from ctapipe.instrument import CameraGeometry

    def geometry(camera, shape):
        area = np.full(len(camera.x_deg), camera.pitch_deg**2) * u.m**2
        return CameraGeometry(
            "toy", np.arange(len(area)), camera.x_deg * u.m, camera.y_deg * u.m, area, shape
        )

    return {SQUARE: geometry(SQUARE, "rectangular"), HEXAGONAL: geometry(HEXAGONAL, "hexagonal")}


@settings(max_examples=60)
@given(
    st.sampled_from([SQUARE, HEXAGONAL]),
    st.integers(0, 2**32),
    st.sampled_from([(10, 5), (6, 3), (7, 7)]),
)
def test_cleaning_and_hillas_equal_ctapipe(geometries, camera, seed, levels):
    from ctapipe import image as oracle

    rng, geometry = np.random.default_rng(seed), geometries[camera]
    (x, y), psi = rng.uniform(-1.5, 1.5, 2), rng.uniform(0, np.pi)
    along = (camera.x_deg - x) * np.cos(psi) + (camera.y_deg - y) * np.sin(psi)
    across = (camera.y_deg - y) * np.cos(psi) - (camera.x_deg - x) * np.sin(psi)
    image = np.round(
        80 * np.exp(-np.square(along / 0.5) - np.square(across / 0.2))
        + rng.normal(0, 2.5, len(along))
    )
    pixels = Pixels.of_images(np.stack([np.zeros_like(image), image]))
    kept = tail_cuts(camera, pixels, *levels)
    mask = oracle.tailcuts_clean(geometry, image, *levels)
    assert np.array_equal(kept[len(image) :], mask)

    found = hillas(camera, pixels, kept)
    assert (found.size_pe[0], preselect(found)[0]) == (0, False)
    if mask.sum() > 5:
        expected = oracle.hillas_parameters(geometry[mask], image[mask])
        lengths = (expected[name].value for name in ("x", "y", "width", "length", "psi"))
        leakage = oracle.leakage_parameters(geometry, image, mask).intensity_width_1
        wanted = [expected.intensity, *lengths, expected.skewness, leakage, mask.sum()]
        np.testing.assert_allclose(np.array(found)[:, 1], wanted, atol=1e-6)


def test_the_preselection_of_the_thesis():
    size, x, width = np.array(
        [[80, 79.9, 500, 500, 500], [0, 0, 2.25, 2.26, 0], [0.1, 0.1, 0.1, 0.1, 0]]
    )
    zero = np.zeros(5)
    images = Hillas(size, x, zero, width, zero + 0.3, zero, zero, zero, zero)
    assert preselect(images).tolist() == [True, False, True, False, False]


def test_camera_coordinates_equal_ctapipe():
    pytest.importorskip("ctapipe", reason="ctapipe is not installed")
    from astropy.coordinates import AltAz, SkyCoord
    from ctapipe.coordinates import TelescopeFrame

    pointing = SkyCoord(alt=55, az=200, unit="deg", frame=AltAz())
    sky = SkyCoord(
        fov_lat=0.8, fov_lon=-0.5, unit="deg", frame=TelescopeFrame(telescope_pointing=pointing)
    ).altaz
    ours = frames.alt_az(
        frames.from_camera(np.array(0.8), np.array(-0.5), frames.camera_axes(55, 200))
    )
    assert ours == pytest.approx((sky.alt.deg, sky.az.deg), abs=3e-4)


@given(st.floats(30, 90), st.floats(0, 360), st.integers(2, 6), st.integers(0, 2**32))
def test_perfect_images_give_the_true_geometry(alt, az, telescopes, seed):
    rng, axes = np.random.default_rng(seed), frames.camera_axes(np.array([alt]), np.array([az]))
    x, y = rng.uniform(-2, 2, (2, 1))
    axis, core, distance = (
        frames.from_camera(x, y, axes),
        np.append(rng.uniform(-200, 200, 2), 0),
        9000,
    )
    positions = rng.uniform(-150, 150, (telescopes, 3)) * [1, 1, 0.2]
    cx, cy = frames.to_camera(core + distance * axis - positions, axes)
    one, event = np.ones(telescopes), np.zeros(telescopes, int)
    images = Hillas(
        rng.uniform(100, 999, telescopes),
        cx,
        cy,
        one / 10,
        one / 3,
        np.arctan((cy - y) / (cx - x)),
        one,
        one,
        one,
    )

    found = reconstruct(images, event, positions, np.array([alt]), np.array([az]))
    np.testing.assert_allclose([found.x_deg, found.y_deg], [x, y], atol=1e-6)
    np.testing.assert_allclose([found.core_x_m[0], found.core_y_m[0]], core[:2], atol=0.01)
    np.testing.assert_allclose(
        found.impact_m, np.linalg.norm(np.cross(positions - core, axis), axis=1), atol=0.01
    )
    assert found.maximum_distance_m[0] == pytest.approx(distance, rel=0.01)
    altitude = np.arange(0, 5e4, 1e3)
    height, xmax = depth_of_maximum(
        found, 1800, Atmosphere(altitude, 1000 * np.exp(-altitude / 8000))
    )
    assert height[0] == pytest.approx(1800 + distance * axis[0, 2], rel=0.01)
    assert xmax[0] == pytest.approx(1000 * np.exp(-height[0] / 8000) / axis[0, 2])


def test_one_image_or_parallel_images_give_nan():
    one = np.ones(3)
    images = Hillas(
        100 * one,
        np.array([1, 1, 0.5]),
        np.array([0, 1, 0.5]),
        one / 10,
        one / 3,
        0 * one,
        one,
        one,
        one,
    )
    found = reconstruct(images, np.array([0, 2, 2]), np.eye(3) * 100, np.full(3, 70), np.zeros(3))
    assert all(np.isnan(values).all() for values in found)


def test_the_standard_atmosphere_agrees_with_its_pressures():
    altitude, pascal = np.array([[0, 5000, 11_019, 20_063], [101_325, 54_048, 22_632, 5475]])
    np.testing.assert_allclose(us_standard().depth(altitude), pascal / 9.80665 / 10, rtol=0.025)
    assert us_standard().altitude(us_standard().depth(7777)) == pytest.approx(7777)


def known_mean(size, impact, cos_zenith):
    return 0.05 * np.log10(size) + 1e-4 * impact + 0.1 * cos_zenith


@pytest.fixture(scope="module")
def lookup():
    rng, count = np.random.default_rng(0), 60_000
    place = (
        10 ** rng.uniform(2, 4, count),
        rng.uniform(0, 300, count),
        rng.choice([0.94, 0.77], count),
    )
    return Lookup.fill(*place, rng.normal(known_mean(*place), 0.02)[None])


def test_tables_recover_a_known_mean_and_spread_between_zenith_angles(lookup):
    rng = np.random.default_rng(1)
    place = 10 ** rng.uniform(2, 4, 3000), rng.uniform(0, 300, 3000), rng.uniform(0.77, 0.94, 3000)
    (mean,), (spread,) = lookup.look_up(*place)
    assert np.sqrt(np.mean(np.square(mean - known_mean(*place)))) < 0.002
    assert spread.mean() == pytest.approx(0.02, rel=0.02)


def test_tables_are_nan_outside_what_filled_them(lookup):
    size, impact, cos_zenith = np.array(
        [
            [1e3, 100, 0.9],
            [1e5, 100, 0.9],
            [1e3, 400, 0.9],
            [1e3, 100, 0.6],
            [1e3, 100, 1],
            [1e3, np.nan, 0.9],
        ]
    ).T
    assert (
        np.isfinite(lookup.look_up(size, impact, cos_zenith)[0][0]).tolist() == [True] + [False] * 5
    )


def test_tables_follow_their_trend_a_little_beyond_the_zenith_angles_that_filled_them(lookup):
    cos_zenith = np.cos(np.radians([13, 42, 11, 43]))  # filled at 20° and 39.6°
    place = np.full(4, 1e3), np.full(4, 100.0), cos_zenith
    (mean,), _ = lookup.look_up(*place)
    assert mean[:2] == pytest.approx(known_mean(*place)[:2], abs=0.003)
    assert np.isnan(mean[2:]).all()


def test_a_cell_with_under_ten_entries_is_invalid():
    def corner(entries):
        size, impact = np.repeat(
            [[110, 110, 1100, 1100], [10, 210, 10, 210]], [200, 200, 200, entries], axis=1
        )
        table = Lookup.fill(
            size, impact, np.ones(len(size)), np.random.default_rng(0).random((1, len(size)))
        )
        return table.look_up(size[-1:], impact[-1:], np.ones(1))[0].item()

    assert np.isnan(corner(9))
    assert np.isfinite(corner(10))


def test_scaled_variables_and_energy_by_hand():
    event = np.array([0, 0, 0, 1, 1])
    mean, spread = np.array([[0.1, 0.2, np.nan, 0.1, np.nan], [0.05, 0.05, np.nan, 0.05, np.nan]])
    found = mean_reduced_scaled(np.full(5, 0.2), mean, spread, event, 2)
    np.testing.assert_allclose(found, [(4 * 2 + 16 * 0) / 20, np.nan])
    energy, scatter = combine_energies(
        np.array([1.0, 2.0]), np.array([0.1, 0.2]), np.zeros(2, int), 1
    )
    assert (energy.item(), scatter.item()) == pytest.approx((1.2, 0.4 / 1.2))
