"""The simulated run: its source, its rate and its times, as astropy and other showers see them."""

import astropy.units as u
import numpy as np
import pytest
import uproot
from astropy.coordinates import SkyCoord
from toys import TABLES, cli

import tmvapy
from tmvapy.observations.runs import read_runs


@pytest.fixture(scope="module")
def observed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("observed")
    source = tmvapy.simulate_run(folder / "images.root", minutes=20, flux=2, protons=200, run=40)
    tmvapy.convert(folder / "images.root", folder / "events.root", tables=TABLES)
    names = ["ra_deg", "dec_deg", "time_s", "true_energy_tev"]
    events = uproot.open(folder / "events.root")["events"].arrays(names, library="pd")
    return folder, source, events


def test_the_gammas_come_from_the_source_throughout_the_run(observed):
    _, source, events = observed
    events = events.dropna(subset="ra_deg")
    truth = SkyCoord(source["ra_deg"], source["dec_deg"], unit="deg")
    for half in (events[: len(events) // 2], events[len(events) // 2 :]):
        middle = SkyCoord(half.ra_deg.median(), half.dec_deg.median(), unit="deg")
        assert middle.separation(truth) < 0.02 * u.deg
    assert events.true_energy_tev.isna().all()


def test_the_rate_is_that_of_the_flux(observed, tmp_path):
    thrown = tmvapy.simulate(tmp_path / "g.root", events=3000, spectral_index=-2.62, seed=5)
    (low, high), area_cm2 = thrown["energy_tev"], np.pi * (100 * thrown["radius_m"]) ** 2
    arriving = 2 * 2.83e-11 * (low**-1.62 - high**-1.62) / 1.62 * area_cm2 * 1200
    assert observed[1]["gammas"] == pytest.approx(arriving * 3000 / thrown["thrown"], rel=0.1)


@pytest.mark.parametrize("name", ["images.root", "events.root"])
def test_it_is_read_as_an_observed_run(observed, name):
    folder, source, _ = observed
    (run,) = read_runs(folder / name)
    assert (run.obs_id, round(run.ontime_s), run.dead_share) == (40, 1200, 0)
    truth = SkyCoord(source["ra_deg"], source["dec_deg"], unit="deg")
    assert run.pointing.separation(truth).deg == pytest.approx(0.5, abs=0.001)


def test_a_run_that_is_too_long_is_refused(tmp_path):
    result = cli("simulate-run", "--minutes", "90", "-o", tmp_path / "run.root")
    assert result.exit_code != 0
    assert "up to 30 minutes" in result.stderr
    assert not list(tmp_path.iterdir())
