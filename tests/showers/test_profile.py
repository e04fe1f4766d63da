"""The fitted profile, on photoelectrons that are drawn from a known ellipse."""

import os
import pickle
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial import KDTree

from tmvapy.showers.images import Pixels, hillas, tail_cuts
from tmvapy.showers.instrument import Camera
from tmvapy.showers.profile import fit_profiles

X, Y = (0.12 * (axis.ravel() - 15.0) for axis in np.mgrid[:31, :31])
CAMERA = Camera(X, Y)
PSI, SLOPE_NS_DEG, IMAGES = 0.4, 6.0, 150


def draw(size=300, centre=0.0, noise=1.0, patch_pe=0, pedestal=0.0):
    rng = np.random.default_rng(1)
    along, across = rng.normal(size=(2, IMAGES, size)) * np.array([0.25, 0.06])[:, None, None]
    x = centre + along * np.cos(PSI) - across * np.sin(PSI)
    y = along * np.sin(PSI) + across * np.cos(PSI)
    pixel = KDTree(np.c_[X, Y]).query(np.stack([x, y], -1), distance_upper_bound=0.085)[1]
    light = np.array([np.bincount(own, minlength=len(X) + 1)[:-1] for own in pixel], float)
    light[:, np.hypot(X + 0.24, Y - 0.6) < 0.18] += patch_pe / 9
    pixels = Pixels.of_images(light + rng.normal(pedestal, noise, light.shape))
    times = SLOPE_NS_DEG * (X * np.cos(PSI) + Y * np.sin(PSI)) + rng.normal(20, 0.5, light.shape)
    return replace(pixels, time_ns=times.astype(np.float32).ravel())


def fit(pixels):
    images = hillas(CAMERA, pixels, tail_cuts(CAMERA, pixels))
    return images, fit_profiles(CAMERA, pixels, images, np.nan)


def test_it_finds_the_axis_the_light_and_the_time_slope():
    images, profile = fit(draw())
    error = images.psi_rad + profile.tilt_rad - PSI
    assert error.std() < 0.9 * (images.psi_rad - PSI).std()
    assert (error / profile.tilt_error_rad).std() == pytest.approx(1, abs=0.3)
    assert np.median(profile.size_pe) == pytest.approx(300, rel=0.06)
    assert np.median(profile.seen_pe) == pytest.approx(300, rel=0.02)
    assert np.median(profile.time_slope_ns_deg) == pytest.approx(SLOPE_NS_DEG, rel=0.03)


def test_it_allows_for_the_cameras_edge():
    images, profile = fit(draw(size=1000, centre=1.7))
    assert np.median(images.psi_rad - PSI) > 0.03
    assert abs(np.median(images.psi_rad + profile.tilt_rad - PSI)) < 0.02
    assert np.median(images.size_pe) < 800
    # Beyond the edge, the profile has longer tails than this Gaussian.
    assert 1000 < np.median(profile.size_pe) < 1200


def test_a_patch_beside_the_image_is_stray_light():
    _, clean = fit(draw())
    _, profile = fit(draw(patch_pe=45))
    assert np.median(clean.stray_pe) == 0
    assert np.median(profile.stray_pe) == pytest.approx(45, rel=0.2)
    assert np.median(profile.worst_patch) > np.quantile(clean.worst_patch, 0.99)


def test_a_brighter_sky_leaves_no_more_over():
    _, dark = fit(draw())
    _, bright = fit(draw(noise=1.7, pedestal=0.5))
    assert np.median(bright.seen_pe) == pytest.approx(300, rel=0.03)
    assert np.quantile(bright.halo, 0.84) < 1.2
    assert bright.surroundings.std() == pytest.approx(1, abs=0.25)
    for name in ("surroundings", "worst_patch", "misfit"):
        usual, found = (np.quantile(getattr(own, name), 0.84) for own in (dark, bright))
        assert found < usual + 0.4, name


def test_pixels_that_are_left_out_or_broken_count_as_dark():
    whole = draw()
    is_stored = whole.charge_pe > 2
    counts = is_stored.reshape(IMAGES, -1).sum(axis=1)
    _, sparse = fit(Pixels.of_counts(counts, whole.index[is_stored], whole.charge_pe[is_stored]))
    assert np.median(sparse.size_pe) == pytest.approx(300, rel=0.1)
    assert np.isnan(sparse.time_slope_ns_deg).all()
    _, broken = fit(replace(whole, charge_pe=np.where(whole.index == 3, np.nan, whole.charge_pe)))
    assert np.isfinite(broken).all()


@pytest.mark.slow
def test_the_process_that_compiles_the_fit_gets_the_same_bits_as_later_ones(tmp_path):
    images, _ = fit(pixels := draw())
    (tmp_path / "images.pkl").write_bytes(pickle.dumps((CAMERA, pixels, images, np.nan)))
    code = (
        "import pickle, sys; from tmvapy.showers.profile import fit_profiles;"
        "sys.prefix = '.';"  # hides the installation's compiled code
        "print([row.tolist() for row in fit_profiles(*pickle.load(open('images.pkl', 'rb')))])"
    )
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    first, second = (
        subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=environment)
        for _ in range(2)
    )
    assert list((tmp_path / "cache").rglob("*_fit_all*"))
    assert first == second
