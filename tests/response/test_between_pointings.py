"""The response between simulated pointings, of a toy array whose threshold is known."""

import numpy as np
import pandas as pd
import pytest
from astropy import units as u
from astropy.coordinates import AltAz, EarthLocation, SkyCoord
from astropy.time import Time
from astropy.utils import iers
from scipy.stats import norm

from tmvapy.core.errors import InputError
from tmvapy.observations.dl3.response import Gammas
from tmvapy.observations.runs import ObservedRun
from tmvapy.response.azimuth import azimuth_weights, simulated_sectors
from tmvapy.response.field import RADII_DEG, RATIOS, GammaResponse, mean_response
from tmvapy.response.simulated import Simulated
from tmvapy.response.thrown import Run

EDGES = np.geomspace(0.02, 50, 69)
ENERGIES = np.sqrt(EDGES[1:] * EDGES[:-1])
THROWN = {"energy_tev": [0.03, 30], "spectral_index": -1, "radius_m": 400, "view_cone_deg": 0}


def area_m2(over_threshold):
    return 3e5 / (1 + over_threshold**-4.0)


def bias(over_threshold):
    """In ln(energy). Only upward fluctuations are seen below the threshold."""
    return 0.5 / (1 + over_threshold**2)


def exact_response(threshold_tev, scale=1):
    x = ENERGIES / threshold_tev
    migration = np.diff(norm.cdf(np.log(RATIOS), bias(x)[:, None], 0.15))
    spread = -np.diff(np.exp(-0.5 * (RADII_DEG / (0.1 * x[:, None] ** -0.3)) ** 2))
    tables = (np.stack([t, t], axis=1) for t in (scale * area_m2(x), migration, spread))
    return GammaResponse(EDGES, np.array([0, 1, 2]), *tables, (threshold_tev, 100 * threshold_tev))


def test_the_energy_axis_moves_with_the_threshold():
    nodes, truth = [exact_response(0.1), exact_response(0.4, 2)], exact_response(0.2, np.sqrt(2))
    found = mean_response(nodes, np.array([[0.5, 0.5]]))
    # At a fixed energy, the geometric mean of the nodes' areas is half of the truth at 0.2 TeV.
    np.testing.assert_allclose(found.area_m2, truth.area_m2, rtol=0.01)
    inner = slice(7, -7)  # which both nodes' tables reach
    np.testing.assert_allclose(found.migration[inner], truth.migration[inner], atol=0.002)
    np.testing.assert_allclose(found.spread[inner], truth.spread[inner], atol=0.002)
    assert found.covered_tev == pytest.approx((0.2, 20), rel=0.01)


def test_a_table_that_starts_above_a_tenth_of_its_area():
    found = mean_response([exact_response(0.025), exact_response(0.1)], np.array([[0.5, 0.5]]))
    np.testing.assert_allclose(found.area_m2[7:], exact_response(0.05).area_m2[7:], rtol=0.02)


def test_a_track_is_the_mean_of_its_moments():
    shares = np.linspace(0, 1, 5)
    weights = np.stack([1 - shares, shares], axis=1)
    found = mean_response([exact_response(0.1), exact_response(0.4)], weights)
    moments = [exact_response(0.1 * 4**share) for share in shares]
    areas = np.array([moment.area_m2 for moment in moments])
    np.testing.assert_allclose(found.area_m2, areas.mean(axis=0), rtol=0.01)
    counts = sum(moment.area_m2[..., None] * moment.migration for moment in moments)
    np.testing.assert_allclose(found.migration, counts / areas.sum(axis=0)[..., None], atol=0.003)
    assert found.covered_tev == pytest.approx((0.4, 10), rel=0.01)


def threshold_tev(zenith_deg, azimuth_deg):
    """Half as high again in the north as in the south."""
    by_azimuth = 1.5 ** (np.cos(np.radians(azimuth_deg)) / 2)
    return 0.15 * by_azimuth / np.cos(np.radians(zenith_deg)) ** 2.5


def simulated(pointings, thrown=30_000):
    rng, frames, runs = np.random.default_rng(1), [], []
    for zenith, azimuth in pointings:
        energy = 0.03 * 1000 ** rng.random(thrown)
        area = area_m2(energy / threshold_tev(zenith, azimuth))
        energy = energy[rng.random(thrown) * np.pi * 400**2 < area]
        columns = {"true_energy_tev": energy, "zenith_deg": zenith, "pointing_az_deg": azimuth}
        frames.append(pd.DataFrame(columns))
        runs.append(Run(thrown=thrown, zenith_deg=(zenith, zenith), azimuth_deg=azimuth, **THROWN))
    events = pd.concat(frames, ignore_index=True)
    events = events.assign(
        energy_tev=events.true_energy_tev * rng.lognormal(0, 0.1, len(events)),
        theta_deg=rng.rayleigh(0.05, len(events)),
        **{"x_deg": 0.5, "y_deg": 0.0, "true_offset_deg": 0.5, "true_impact_m": np.nan},
        group=events.index,
    )
    return Simulated(events, runs)


def run_towards(zenith_deg, azimuth_deg):
    site, start = EarthLocation.from_geodetic(-17.9, 28.8, 2200), Time("2020-01-01T01:00")
    frame = AltAz(obstime=start, location=site)
    with iers.conf.set_temp("auto_download", False):
        pointing = SkyCoord(azimuth_deg, 90 - zenith_deg, unit="deg", frame=frame).icrs
    return ObservedRun(1, "run", "toy", site, pointing, start + [[0, 10]] * u.s, 10, 10)


def rate_over_truth(gammas, zenith_deg, azimuth_deg):
    """For a spectrum of E^-2.6. A threshold that is 10% too high takes 14% off it."""
    response = gammas.of(run_towards(zenith_deg, azimuth_deg))
    energies = np.sqrt(response.true_edges_tev[1:] * response.true_edges_tev[:-1])
    truth = area_m2(energies / threshold_tev(zenith_deg, azimuth_deg))
    return (response.area_m2[:, 0] @ energies**-1.6) / (truth @ energies**-1.6)


def test_a_run_gets_the_response_of_its_azimuth():
    grid = [(20.0, 0.0), (20.0, 180.0), (40.0, 350.0), (40.0, 100.0), (40.0, 180.0), (40.0, 260.0)]
    gammas = Gammas(simulated(grid), False, None)
    for pointing in [(20, 0), (20, 180), (20, 270), (30, 0), (32, 180), (30, 90), (40, 220)]:
        assert rate_over_truth(gammas, *pointing) == pytest.approx(1, abs=0.07)


def test_simulations_of_one_azimuth_serve_all():
    gammas = Gammas(simulated([(20.0, 355.0), (20.0, 5.0)], 5000), False, None)
    north, south = (gammas.of(run_towards(20, azimuth)) for azimuth in (0, 180))
    np.testing.assert_array_equal(north.area_m2, south.area_m2)


def test_the_weights_have_no_step_around_the_circle():
    gammas = simulated([(20.0, azimuth) for azimuth in (-4.0, 8.0, 100.0, 230.0)], 100)
    sectors = simulated_sectors(gammas, (0, 90))
    assert sorted(sector.azimuth_deg for sector in sectors) == [2, 100, 230]
    azimuths = np.arange(-10, 370, 0.5)
    assert (sum(sector.holds(azimuths) for sector in sectors) == 1).all()
    weights = azimuth_weights(sectors, azimuths)
    np.testing.assert_allclose(weights.sum(axis=1), 1)
    assert np.abs(np.diff(weights, axis=0)).max() < 0.01


def test_all_gammas_of_a_training_give_each_azimuths_area():
    every = simulated([(20.0, 0.0), (20.0, 180.0)])
    # By chance, one azimuth can have more than its share among the held-out gammas.
    chance = np.where(every.events.pointing_az_deg == 0, 0.25, 0.15)
    held_out = np.random.default_rng(2).random(len(chance)) < chance
    runs = [run.model_copy(update={"thrown": run.thrown * held_out.mean()}) for run in every.runs]
    triggered = every.events.assign(held_out=held_out.astype(int))
    gammas = Gammas(Simulated(every.events[held_out], runs, triggered), False, None)
    for azimuth in (0, 180):
        assert rate_over_truth(gammas, 20, azimuth) == pytest.approx(1, abs=0.07)


def test_an_azimuth_with_too_few_gammas_is_named():
    gammas = simulated([(20.0, 0.0), (20.0, 180.0)], 1000)
    events = gammas.events.assign(Is_Gamma=gammas.events.pointing_az_deg == 0)
    with pytest.raises(InputError, match=r"at an azimuth of 180°, 0 simulated gammas pass"):
        Gammas(Simulated(events, gammas.runs), False, None)
