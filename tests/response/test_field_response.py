"""The response across the field as gammapy reads it, of a toy array whose truth is known."""

import numpy as np
import pandas as pd
import pytest
import tomli_w
from astropy import units as u
from astropy.io import fits
from toys import QUIET

import tmvapy
from tmvapy.core.errors import InputError
from tmvapy.response.background import OffEvents, observed_background
from tmvapy.response.field import RADII_DEG, GammaField, mean_response
from tmvapy.response.simulated import Simulated
from tmvapy.response.smoothing import Surface
from tmvapy.response.thrown import Run, cone_sr
from tmvapy.response.zenith import simulated_nodes

spectral = pytest.importorskip("pyirf.spectral")
irf = pytest.importorskip("gammapy.irf")
pytestmark = QUIET

THROWN = {"energy_tev": [0.05, 50], "spectral_index": -1.5, "radius_m": 400, "view_cone_deg": 3}
ENERGIES = np.array([0.3, 0.5, 1, 3])


def area_m2(energy_tev, offset_deg, zenith_deg=20):
    threshold = 0.15 / np.cos(np.radians(zenith_deg)) ** 2.5
    return 3e5 / (1 + (threshold / energy_tev) ** 3) * np.exp(-((offset_deg / 2.3) ** 4))


def width_deg(energy_tev, offset_deg):
    return 0.05 * energy_tev**-0.2 * (1 + 0.1 * offset_deg**2)


def detected(thrown, seed, zenith_deg=20.0):
    """Events with energies good to 15%, and 3% too low per degree of offset."""
    rng = np.random.default_rng(seed)
    energy = rng.uniform(50**-0.5, 0.05**-0.5, thrown) ** -2
    offset = 3 * np.sqrt(rng.random(thrown))
    width = width_deg(energy, offset)
    events = pd.DataFrame(
        {
            "MCe0": energy,
            "energy_tev": energy * rng.lognormal(-0.03 * offset, 0.15),
            "MCxoff": offset,
            "MCyoff": 0.0,
            "Xoff": rng.normal(offset, width),
            "Yoff": rng.normal(0, width),
            "zenith_deg": zenith_deg,
        }
    )
    return events[rng.random(thrown) * np.pi * 400**2 < area_m2(energy, offset, zenith_deg)]


def simulated(thrown, seed, zeniths=(20.0,)):
    events = pd.concat([detected(thrown, [seed, int(z)], z) for z in zeniths], ignore_index=True)
    events = events.assign(
        true_energy_tev=events.MCe0,
        true_offset_deg=events.MCxoff,
        theta_deg=np.hypot(events.Xoff - events.MCxoff, events.Yoff),
        true_impact_m=np.nan,
        group=events.index,
    )
    return Simulated(events, [Run(thrown=thrown, zenith_deg=(z, z), **THROWN) for z in zeniths])


def response_of(gammas, zenith=(0, 90)):
    return GammaField(gammas, 0.25).response(np.ones(len(gammas.events), bool), zenith)


def rate_over_truth(response, zeniths=(20,)):
    """Of the Crab's gammas above 0.25 TeV, in the second bin of offset."""
    edges, offset = response.true_edges_tev, response.offset_edges_deg[1:3].mean()
    energy = np.sqrt(edges[1:] * edges[:-1])
    truth = np.mean([area_m2(energy, offset, zenith) for zenith in zeniths], axis=0)
    weights = energy**-1.62 * (energy > 0.25)
    return (weights @ response.area_m2[:, 1]) / (weights @ truth)


def written(folder, background, **options):
    described = {role: THROWN | {"thrown": 400_000} for role in ("signal", "background")}
    (folder / "thrown.toml").write_text(tomli_w.dumps(described))
    options = {"signal": detected(400_000, 1), "thrown": folder / "thrown.toml"} | options
    tmvapy.irf(None, folder / "irf", background=background, jobs=1, **options)
    return irf.load_irf_dict_from_file(folder / "irf/full_enclosure.fits")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("field")


@pytest.fixture(scope="module")
def tables(folder):
    return written(folder, detected(400_000, 2))


@pytest.mark.parametrize("offset", [0, 0.5, 1.4, 2.2])
def test_gammapy_reads_the_true_response_at_any_offset(tables, offset):
    place = {"energy_true": ENERGIES * u.TeV, "offset": offset * u.deg}
    area = tables["aeff"].evaluate(**place).to_value("m2")
    np.testing.assert_allclose(area, area_m2(ENERGIES, offset), rtol=0.06)
    radius = tables["psf"].containment_radius(0.68, **place).to_value("deg")
    np.testing.assert_allclose(radius, 1.51 * width_deg(ENERGIES, offset), rtol=0.12)
    ratios = np.geomspace(0.2, 5, 500)[:, None]
    density = tables["edisp"].evaluate(migra=ratios, **place).value * ratios
    bias = (density * np.log(ratios)).sum(axis=0) / density.sum(axis=0)
    np.testing.assert_allclose(bias, -0.03 * offset, atol=0.025)


def test_the_tables_hold_no_nan_and_are_safe_above_the_threshold(tables, folder):
    for name in ("full_enclosure", "point_like"):
        with fits.open(folder / f"irf/{name}.fits") as file:
            assert all(np.isfinite(t.data[c]).all() for t in file[1:] for c in t.data.names)
    assert 0.08 < tables["aeff"].meta["LO_THRES"] < 0.2
    assert 10 < tables["aeff"].meta["HI_THRES"] < 50


def background_over(tables, spectrum):
    """The rate at 0.5° over that of a spectrum, whose energies are measured 1.5% too low."""
    rate = tables["bkg"].evaluate(energy=ENERGIES * u.TeV, offset=0.5 * u.deg)
    return (rate / (spectrum(ENERGIES * u.TeV) * area_m2(ENERGIES, 0.5) * u.m**2)).to_value("")


def test_protons_give_their_rate(tables):
    ratio = background_over(tables, spectral.IRFDOC_PROTON_SPECTRUM)
    np.testing.assert_allclose(ratio, 1, rtol=0.07)


@pytest.mark.slow
def test_electrons_and_helium_add_theirs(tmp_path):
    protons, helium = (detected(400_000, n).assign(true_particle=n) for n in (101, 402))
    electrons = detected(400_000, 3).assign(true_particle=1)
    ratio = background_over(written(tmp_path, [protons, helium]), spectral.DAMPE_P_He_SPECTRUM)
    np.testing.assert_allclose(ratio, 1, rtol=0.07)
    only_electrons = written(
        tmp_path,
        [protons, electrons],
        selection="true_particle < 2",
        signal=detected(400_000, 1).assign(true_particle=0),
    )
    ratio = background_over(only_electrons, spectral.IRFDOC_ELECTRON_SPECTRUM)
    np.testing.assert_allclose(ratio, 1, rtol=0.12)


@pytest.mark.parametrize(
    ("particles", "message"),
    [([1], "holds no protons"), ([1, 101], "files of its own"), ([5626], "holds particle 5626")],
)
def test_a_background_of_unknown_rates_is_refused(tmp_path, particles, message):
    events = detected(50_000, 2)
    with pytest.raises(InputError, match=message):
        written(tmp_path, events.assign(true_particle=np.resize(particles, len(events))))


def test_a_few_thousand_gammas_give_the_area_to_a_few_percent():
    samples = [simulated(30_000, seed) for seed in range(6)]
    assert len(samples[0].events) < 5000
    ratios = [rate_over_truth(response_of(sample)) for sample in samples]
    assert np.mean(ratios) == pytest.approx(1, abs=0.04)
    assert np.std(ratios) < 0.05


def test_all_triggered_gammas_steady_the_area_of_the_held_out_ones():
    gammas = simulated(200_000, 1)
    # Too few of the gammas above 0.25 TeV are held out.
    chance = np.where(gammas.events.true_energy_tev > 0.25, 0.15, 0.5)
    held_out = np.random.default_rng(1).random(len(chance)) < chance
    runs = [run.model_copy(update={"thrown": run.thrown * held_out.mean()}) for run in gammas.runs]
    alone = Simulated(gammas.events[held_out], runs)
    assert rate_over_truth(response_of(alone)) < 0.9
    steadied = Simulated(alone.events, runs, gammas.events.assign(held_out=held_out))
    assert rate_over_truth(response_of(steadied)) == pytest.approx(1, abs=0.04)


def test_the_point_spread_is_that_of_the_gammas_in_a_bin_of_reconstructed_energy():
    gammas = simulated(200_000, 1)
    events, is_poor = gammas.events, gammas.events.index % 3 == 0
    events.loc[is_poor, "energy_tev"] *= 0.4
    events.loc[is_poor, "theta_deg"] = 1
    response = response_of(gammas)
    seen = events[events.energy_tev.between(0.6, 3)]
    truth = np.average(seen.theta_deg < 0.5, weights=seen.true_energy_tev ** (1.5 - 2.62))
    within = response.spread[25:35, :, RADII_DEG[1:] < 0.5].sum(axis=-1)
    assert within.mean() == pytest.approx(truth, abs=0.03)


def test_the_response_follows_a_track_between_simulated_zenith_angles():
    gammas = simulated(200_000, 1, (20.0, 35.0, 50.0))
    nodes, ranges = simulated_nodes(gammas.runs, "gammas")
    responses = [response_of(gammas, zenith) for zenith in ranges]
    for track in (np.linspace(18, 24, 9), np.linspace(26, 33, 9), np.linspace(33, 47, 9)):
        mean = mean_response(responses, nodes.weights(track))
        assert rate_over_truth(mean, track) == pytest.approx(1, abs=0.05)
        np.testing.assert_allclose(mean.migration.sum(axis=-1), 1)
    nodes.check(np.array([13, 51.5]), "run")
    with pytest.raises(InputError, match=r"run: .* 40\.0° to 53\.0°.* from 12\.2° to 51\.9°"):
        nodes.check(np.array([40, 53]), "run")


def test_a_range_of_zenith_angles_is_cut_into_nodes():
    nodes, ranges = simulated_nodes([Run(thrown=1, zenith_deg=(5, 45), **THROWN)], "gammas")
    assert len(ranges) == 5
    assert all(
        low < node < high for node, (low, high) in zip(nodes.zenith_deg, ranges, strict=True)
    )


def test_off_runs_give_their_rate_without_the_source():
    rng = np.random.default_rng(1)
    x, y = rng.uniform(-2, 2, (2, 100_000))
    energy, is_off = 0.1 / rng.random(len(x)), np.hypot(x - 0.5, y) > 0.4
    run = OffEvents(energy[is_off], np.hypot(x, y)[is_off], 1000, 0.5)
    bins = Surface(np.geomspace(0.1, 10, 21), np.linspace(0, 2, 9))
    per_sr = len(x) / 1000 / 16 * np.pi / cone_sr(1)
    truth = per_sr * 0.1 / (10**bins.log_energies) ** 2
    np.testing.assert_allclose(observed_background([run], bins).rate / truth[:, None], 1, rtol=0.06)
