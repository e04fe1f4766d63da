"""Reflected regions, their sum over runs, and the sky map, on events with a known origin."""

from functools import reduce
from operator import add

import numpy as np
import pytest
from astropy import units as u
from astropy.coordinates import SkyCoord

from tmvapy.observations.search.map import SkyGrid, SkyMap
from tmvapy.observations.search.regions import OnOff, Target, ThetaSquared
from tmvapy.showers.frames import alt_az, direction


def vectors(sky):
    return direction(sky.dec.deg, sky.ra.deg)


def on_sky(places):
    dec, ra = alt_az(places)
    return SkyCoord(ra, dec, unit="deg")


def scattered(rng, centre, width_deg, count):
    """Events that fall off from a centre as a Gaussian."""
    angles, radii = rng.uniform(0, 360, count), rng.rayleigh(width_deg, count)
    return vectors(centre.directional_offset_by(angles * u.deg, radii * u.deg))


def wobble(target, offset_deg, angle_deg=70):
    source = SkyCoord(target.ra_deg, target.dec_deg, unit="deg")
    return source, source.directional_offset_by(angle_deg * u.deg, offset_deg * u.deg)


@pytest.mark.parametrize(
    ("ra", "dec", "offset", "theta"),
    [(83.6, 22, 0.5, 0.11), (0.1, -60, 0.7, 0.2), (200, 88.9, 1.5, 0.1)],
)
def test_regions_and_counts_are_those_of_gammapy(ra, dec, offset, theta):
    makers, regions = pytest.importorskip("gammapy.makers"), pytest.importorskip("regions")
    from gammapy.maps import RegionGeom, WcsGeom
    from gammapy.stats import WStatCountsStatistic

    rng, target = np.random.default_rng(1), Target(ra, dec, theta, 0.4)
    source, pointing = wobble(target, offset)
    places = np.concatenate([scattered(rng, pointing, 1, 20_000), scattered(rng, source, 0.1, 99)])
    centres = target.reflected(vectors(pointing))
    circles = [regions.CircleSkyRegion(c, theta * u.deg) for c in (source, *on_sky(centres))]
    wcs = WcsGeom.create(skydir=pointing, width=5, binsz=0.01, proj="TAN")
    allowed = ~wcs.region_mask([regions.CircleSkyRegion(source, 0.4 * u.deg)])
    found, _ = makers.ReflectedRegionsFinder().run(circles[0], pointing, allowed)
    # gammapy steps along the circle, and so may miss room for the last one.
    assert len(centres) - len(found) in (0, 1)

    n_on, *n_off = (RegionGeom.create(c).contains(on_sky(places)).sum() for c in circles)
    weights = target.on_off_weights(places, centres)
    assert ((weights > 0).sum(), (weights < 0).sum()) == (n_on, sum(n_off))
    theirs = WStatCountsStatistic(n_on, sum(n_off), 1 / len(centres))
    ours = OnOff.of(n_on, sum(n_off), 1 / len(centres))
    assert (ours.excess, ours.significance) == pytest.approx((theirs.n_sig, theirs.sqrt_ts))
    assert weights.sum() == pytest.approx(theirs.n_sig)


def test_off_regions_touch_neither_each_other_nor_the_exclusion():
    rng = np.random.default_rng(2)
    for _ in range(60):
        theta, offset = rng.uniform(0.05, 0.4), rng.uniform(0, 2)
        target = Target(rng.uniform(0, 360), rng.uniform(-90, 90), theta, 0.4)
        source, pointing = wobble(target, offset, rng.uniform(0, 360))
        centres = on_sky(target.reflected(vectors(pointing)))
        assert bool(len(centres)) == (2 * offset > 0.4 + theta)
        assert centres.separation(pointing).deg == pytest.approx(offset)
        assert (centres.separation(source).deg > 0.4 + theta - 1e-9).all()
        assert (centres[1:].separation(centres[:-1]).deg > 2 * theta - 1e-9).all()


@pytest.mark.parametrize("regions", [(7, 7), (1, 15), (1, 3, 20, 20)])
def test_the_sum_of_runs_without_a_source_is_a_unit_normal(regions):
    rng = np.random.default_rng(3)
    runs = [OnOff.of(rng.poisson(40, 40_000), rng.poisson(40 * n, 40_000), 1 / n) for n in regions]
    significance = reduce(add, runs).significance
    assert (significance.mean(), significance.std()) == pytest.approx((0, 1), abs=0.03)
    assert np.mean(significance > 2) == pytest.approx(0.0228, abs=0.004)


def test_runs_with_one_alpha_sum_as_one_run():
    summed = OnOff.of(30, 100, 0.2) + OnOff.of(5, 0, 0.2)
    assert summed.significance == pytest.approx(OnOff.of(35, 100, 0.2).significance)


def test_a_bright_source_stays_out_of_the_off_events_of_theta_squared():
    rng, target = np.random.default_rng(4), Target(10, 40, 0.14, 0.4)
    source, pointing = wobble(target, 0.5)
    centres = target.reflected(vectors(pointing))
    gammas = scattered(rng, source, 0.15, 50_000)
    gammas = gammas[target.distance_deg(gammas) < 0.4]
    assert not ThetaSquared.of(gammas, target, centres).off.any()
    flat = ThetaSquared.of(scattered(rng, pointing, 3, 600_000), target, centres)
    per_bin = 600_000 * flat.edges_deg2[1] / (2 * 3**2) * np.exp(-(0.5**2) / 18)
    assert np.abs((flat.off - per_bin) / np.sqrt(flat.off_variance)).max() < 4


def sky_map(target, rng, gammas, at=None):
    grid, runs = SkyGrid(target), []
    for offset, angle in ((0.5, 0), (0.9, 130)):
        source, pointing = wobble(target, offset, angle)
        events = scattered(rng, pointing, 1.1, 40_000), scattered(rng, at or source, 0.06, gammas)
        runs.append(grid.on_off(np.concatenate(events), vectors(pointing)))
    return SkyMap(grid, reduce(add, runs))


def test_the_map_is_a_unit_normal_beside_a_bright_source():
    target, rng = Target(359.9, 70, 0.1, 0.4), np.random.default_rng(5)
    maps = [sky_map(target, rng, 20_000) for _ in range(3)]
    values = np.concatenate([sky.beyond_the_source() for sky in maps])
    assert (values.mean(), values.std()) == pytest.approx((0, 1), abs=0.05)
    # Each run's acceptance at the source, times the On region's area.
    background = sum(40_000 * 0.1**2 / 2.42 * np.exp(-(r**2) / 2.42) for r in (0.5, 0.9))
    assert maps[0].counts.background[100, 100] == pytest.approx(background, rel=0.06)


def test_the_map_finds_a_source_where_it_is():
    target, true = Target(83.6, 22, 0.1, 0.4), SkyCoord(84.5, 21.4, unit="deg")
    ra, dec, significance = sky_map(target, np.random.default_rng(6), 500, true).peak()
    assert true.separation(SkyCoord(ra, dec, unit="deg")).deg < 0.015
    assert significance > 20
