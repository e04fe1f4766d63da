"""The 3D-Model's formulas and fit, against numerical integration, numpy and known truth."""

import model_reference as reference
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import integrate, special, stats

from tmvapy.showers import fitting, model3d, photosphere
from tmvapy.showers.images import Pixels
from tmvapy.showers.instrument import Layout, Telescope
from tmvapy.showers.photosphere import LN_WIDTH
from tmvapy.simulation.arrays import ARRAYS

ETA = reference.ETA


@pytest.fixture(scope="module")
def events():
    return reference.drawn(500, seed=1)


def test_the_emission_integrates_to_one():
    def ring(angle):
        return 2 * np.pi * angle * np.exp(photosphere.log_emission(angle, ETA))

    assert integrate.quad(ring, 0, 2, points=[ETA])[0] == pytest.approx(1, abs=1e-6)


def test_the_light_along_a_line_of_sight():
    sight = np.array([0.0115, 0.001, 1]) / np.linalg.norm([0.0115, 0.001, 1])
    shower = photosphere.unpack(np.array([0, 0, 100, 0, *np.log([9000, 3000, 15]), 0]))
    ln_mean = photosphere.log_light(shower, np.array([*sight, 0, 0, 0, 1, 0, 0]), ETA, np.empty(0))
    ours = np.exp(ln_mean - photosphere.log_emission(np.arccos(sight[2]), ETA))
    density = stats.multivariate_normal([100, 0, 9000], np.square([15, 15, 3000])).pdf
    integral, _ = integrate.quad(lambda r: density(r * sight), 0, 3e4, points=[9000])
    assert ours == pytest.approx(integral, rel=1e-6)
    assert ours == pytest.approx(2.364622e-4, rel=1e-6)


@given(st.floats(-5, 3000), st.floats(0.1, 25), st.floats(-8, 8))
def test_the_sum_over_photoelectrons(charge, noise, ln_mean):
    n = np.arange(8000)
    terms = stats.poisson.logpmf(n, np.exp(ln_mean)) + stats.norm.logpdf(
        charge, n, np.sqrt(noise + 0.16 * n)
    )
    value, _ = photosphere.log_probability(charge, noise, ln_mean, max(charge, 0))
    assert value == pytest.approx(special.logsumexp(terms), abs=1e-4, rel=1e-7)


@settings(max_examples=6)
@given(st.integers(0, 499), st.booleans())
def test_value_and_gradient_against_numpy(events, event, is_near):
    truth, first, pixels = events
    own, at = pixels[first[event] : first[event + 1]], truth[event].copy()
    at[2:] += [2, -1, 0.02, -0.1, 0.1, 0.05]
    if is_near:  # so that a part of the photosphere lies behind the telescopes
        at[4:7] = np.log([2500, 3000, 90])
    gradient, counts = np.empty(8), own[:, 7].clip(0)
    value = fitting.log_likelihood(at, own, ETA, counts, gradient, np.empty((8, 8)), np.empty(8))

    def exact(parameters):
        return reference.log_likelihood(parameters, own, ETA, terms=1500)

    steps = np.diag([1e-8, 1e-8, 1e-4, 1e-4, 1e-6, 1e-6, 1e-6, 1e-6])
    differences = [(exact(at + step) - exact(at - step)) / (2 * step.max()) for step in steps]
    assert value == pytest.approx(exact(at), abs=1e-3)
    np.testing.assert_allclose(gradient, differences, rtol=2e-3, atol=0.02)


def test_images_drawn_from_the_model_give_back_its_parameters(events):
    truth, first, pixels = events
    start = truth + np.random.default_rng(2).normal(
        0, [1e-3, 1e-3, 8, 8, 0.1, 0.2, 0.3, 1], truth.shape
    )
    found = fitting.maximise(start, *fitting.bounds(start), np.full(len(start), ETA), first, pixels)
    assert np.isfinite(found).all()
    errors = found[:, :8] - truth
    assert (np.abs(errors.mean(axis=0)) < 3.5 * stats.sem(errors))[np.arange(8) != LN_WIDTH].all()
    assert (
        -0.015 < errors[:, LN_WIDTH].mean() < 0.005
    )  # a likelihood's widths are low in finite samples
    assert errors[:, LN_WIDTH].std() < 0.05
    assert np.std(errors[:, LN_WIDTH] / found[:, 8]) == pytest.approx(1, abs=0.1)


def test_a_fit_that_cannot_succeed_gives_no_numbers(events):
    truth, first, pixels = events
    start, pixels = truth[:4].copy(), pixels[: first[4]].copy()
    start[0, 2] = np.nan
    pixels[first[1], photosphere.CHARGE] = np.nan
    pixels[first[2] : first[3]] = pixels[first[2]]  # one pixel cannot fix eight parameters
    found = fitting.maximise(start, *fitting.bounds(start), np.full(4, ETA), first[:5], pixels)
    assert np.isnan(found[:3]).all()
    assert np.isfinite(found[3]).all()


@pytest.mark.filterwarnings("ignore")
def test_real_images(data):
    pytest.importorskip("ctapipe", reason="ctapipe is not installed")
    from real_fits import real_fits

    for name, events in real_fits(data).items():
        gammas = events[events.true_particle == 0]
        assert gammas.model_converged.mean() >= 0.9, name
        if "jayct" in name:
            assert gammas.model_deg.median() < 0.2
            assert gammas.model_m.median() < 25
            assert 0.8 < gammas.reduced_width.median() < 3


def test_an_image_without_dark_pixels_is_fitted_with_the_usual_noise():
    camera = ARRAYS["hess"].designs[0].camera
    layout = Layout((Telescope(1, "HESS", (0, 0, 0), camera, 7.0),), 1835)
    charges = np.random.default_rng(1).normal(0.5, 2, (2, 960))
    charges[0, :30] = charges[1] = 100
    pixels, events = Pixels.of_images(charges), np.arange(2)
    cleaned, pointing = pixels.charge_pe == 100, np.full(2, 70.0)
    seen = model3d.Seen(layout, events, np.zeros(2, int), pixels, cleaned, pointing, pointing)
    starts, table = model3d.pixel_table(seen)
    usual, flooded = table[0], table[starts[1] :]
    assert usual[[photosphere.CHARGE, photosphere.NOISE]] == pytest.approx([99.5, 4], abs=0.5)
    assert flooded[:, [photosphere.CHARGE, photosphere.NOISE]].tolist() == [[100, 1]] * 960
