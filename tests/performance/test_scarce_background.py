"""With few background events, ``optimize`` does no worse than the default cut."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tmvapy.response.best_cuts import CutSample, SourceSample, best_radius, trial_radii


def q_of(sample, threshold):
    kept, let_in = (
        w[scores >= threshold].sum() for scores, w in (sample.signal, sample.background)
    )
    return kept / np.sqrt(let_in)


@given(st.integers(0, 10**6), st.integers(5, 300))
def test_the_chosen_cut_is_at_least_as_good_as_the_default(seed, protons):
    rng = np.random.default_rng(seed)
    gammas, hadrons = rng.normal(2, 1, 200), rng.normal(0, 1, protons)
    default = np.quantile(gammas, 0.16)
    sample = CutSample((gammas, np.ones(200)), (hadrons, np.ones(protons)), default_cut=default)
    best = sample.best("q", 0.2, 10)
    if hadrons.max() < default:
        assert best is None
    else:
        assert q_of(sample, best.threshold) >= q_of(sample, default) - 1e-9
        assert best.threshold == default or (hadrons >= best.threshold).sum() >= 10


def band(angles_deg, scores):
    """Under 100 protons, of which 4 pass the default cut and 10 a cut at -0.5."""
    protons = np.repeat([1, -0.5, -1], [4, 6, 90]), np.full(100, 1e8)
    gammas = scores, np.ones(len(scores))
    return SourceSample(gammas, angles_deg, protons, lambda theta: theta**2, default_cut=0)


@pytest.mark.parametrize("stray", ["with a low score", "alone in its band"])
def test_one_stray_gamma_does_not_widen_the_region(stray):
    angles = 0.05 * np.sqrt(-2 * np.log((np.arange(200) + 0.5) / 200))
    plain, radii = band(angles, np.ones(200)), trial_radii(0.02, 0.245)
    bands = [plain, band(np.array([0.2]), np.array([1.0]))]
    if stray == "with a low score":
        bands = [band(np.append(angles, 0.2), np.append(np.ones(200), -0.5))]
    # Under so much background the flux grows as θ² over the share of the gammas inside.
    assert best_radius("flux", bands, radii, 0.2, 10) < 0.05
