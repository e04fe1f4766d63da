"""``optimize`` chooses score and θ together, and the responses use the cut's θ."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from toys import QUIET

import tmvapy
from tmvapy.response.best_cuts import SourceSample, best_radius, trial_radii

pytest.importorskip("pyirf")
pytestmark = QUIET

from pyirf.sensitivity import relative_sensitivity  # noqa: E402
from pyirf.statistics import li_ma_significance  # noqa: E402


def share_of_one_degree(theta_deg):
    return theta_deg**2


def test_the_radius_of_a_gaussian_under_a_large_background_is_1_585_sigma():
    """That maximises (1 - exp(-θ²/2σ²)) / θ."""
    angles = 0.05 * np.sqrt(-2 * np.log((np.arange(5000) + 0.5) / 5000))
    band = SourceSample(
        (np.ones(5000), np.full(5000, 0.01)),
        angles,
        (np.ones(100), np.full(100, 1e5)),
        share_of_one_degree,
    )
    radius = best_radius("significance", [band], trial_radii(0.02, 0.245), 0.2, 10)
    assert radius == pytest.approx(1.585 * 0.05, rel=0.04)


@settings(max_examples=15)
@given(st.integers(0, 10**6), st.sampled_from(["significance", "flux"]), st.integers(1, 20))
def test_the_radius_is_that_of_a_brute_force_scan(seed, goal, least):
    rng, radii = np.random.default_rng(seed), [0.05, 0.07, 0.1, 0.14, 0.2]
    bands = [
        SourceSample(
            (rng.normal(1.5, 1, 40).round(), rng.uniform(1, 9, 40)),
            rng.rayleigh(sigma, 40),
            (rng.normal(0, 1, protons).round(), rng.uniform(100, 900, protons)),
            share_of_one_degree,
        )
        for sigma, protons in ((rng.uniform(0.03, 0.1), 60), (0.04, 40), (0.15, 8))
    ]

    def best_in(band, theta):
        """The highest significance, or the highest inverse of the least flux."""
        merits = []
        for cut in set(band.signal[0]):
            s = band.signal[1][(band.signal[0] >= cut) & (band.angles_deg <= theta)].sum()
            left = band.background[1][band.background[0] >= cut]
            if len(left) and left.sum() ** 2 / (left**2).sum() >= least - 1e-9:
                b = theta**2 * left.sum()
                if goal == "significance":
                    merits.append(li_ma_significance(s + b, 5 * b, 0.2) if s else 0)
                else:
                    merits.append(1 / relative_sensitivity(s + b, 5 * b, 0.2) if s else 0)
        return max(merits, default=None)

    def of_all(theta):
        merits = [merit for band in bands if (merit := best_in(band, theta)) is not None]
        return np.sum(np.square(merits)) if goal == "significance" else np.prod(merits)

    found = best_radius(goal, bands, radii, 0.2, least)
    assert of_all(found) == pytest.approx(max(map(of_all, radii)), rel=1e-3)


@pytest.fixture(scope="module")
def chain(tmp_path_factory):
    folder = tmp_path_factory.mktemp("theta")
    files = folder / "gamma.root", folder / "proton.root"
    tmvapy.simulate(files[0], events=3000, jobs=1)
    tmvapy.simulate(files[1], events=5000, particle="proton", view_cone_deg=2.5, seed=2, jobs=1)
    stage = {"name": "class", "variables": ["MRSW", "MRSL"], "fast": {"max_trees": 20}}
    analysis = {"stages": [stage], "test_fraction": 0.6, "selection": "TMath::Finite(MRSW)"}
    return tmvapy.train(analysis, *files, folder / "chain", engine="fast", jobs=1)


def radii_of(response):
    area, _, *table = response.hdus["point_like"]
    radii = table[0].data["RAD_MAX"] if table else [area.header["RAD_MAX"]]
    return np.unique(np.round(np.asarray(radii, float), 6)).tolist()


def test_a_chains_cut_has_the_best_theta_and_gives_it_to_the_response(chain):
    options = {"goal": "significance", "strength": 0.01, "jobs": 1}
    (best,) = tmvapy.optimize(chain, name="faint", **options).itertuples()
    assert chain.cut("faint").theta_deg == best.theta_deg
    assert chain.threshold(0, "faint") == best.threshold
    assert best.background_events >= 10
    for theta in (best.theta_deg / 1.5, best.theta_deg * 1.5):
        table = tmvapy.optimize(chain, name="fixed", theta_deg=theta, **options)
        assert table.significance[0] < best.significance
        assert chain.cut("fixed").theta_deg == pytest.approx(theta)
    assert radii_of(tmvapy.irf(chain, cut="faint", jobs=1)) == [best.theta_deg]

    tmvapy.optimize(chain, goal="q", jobs=1)
    assert chain.cut("q").theta_deg is None


def test_the_response_has_the_size_and_the_theta_of_hard(chain):
    hard = tmvapy.irf(chain, cut="hard", jobs=1)
    assert radii_of(hard) == [0.1]
    formula = "Sum$(image_size_pe >= 160) >= 2"
    by_hand = tmvapy.irf(chain, cut="hard", selection=formula, theta_deg=0.1, jobs=1)
    wider = tmvapy.irf(chain, cut="loose", theta_deg=0.1, jobs=1)
    assert radii_of(wider) == [0.1]
    areas = [r.by_true_energy.query("high_tev < 0.5").effective_area_m2 for r in (hard, wider)]
    assert 0 < areas[0].sum() < 0.7 * areas[1].sum()
    assert hard.by_true_energy.effective_area_m2.equals(by_hand.by_true_energy.effective_area_m2)


def test_gammapy_reads_a_given_theta_as_one_radius(chain, tmp_path):
    data, irf = pytest.importorskip("gammapy.data"), pytest.importorskip("gammapy.irf")
    tmvapy.irf(chain, tmp_path, theta_deg=0.12, jobs=1)
    radius = data.Observation(**irf.load_irf_dict_from_file(tmp_path / "point_like.fits")).rad_max
    assert radius.is_fixed_rad_max
    assert radius.quantity.to_value("deg").item() == 0.12
