"""A model that loses events at some pointings of a run, however few, is refused."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from astropy import units as u
from astropy.coordinates import AltAz
from toys import QUIET, TABLES

import tmvapy
from tmvapy.core.errors import InputError
from tmvapy.io.times import offline
from tmvapy.models import open_model
from tmvapy.observations.model_reach import check_simulations, check_track
from tmvapy.observations.runs import read_runs

pytestmark = QUIET


@pytest.fixture(scope="module")
def run():
    """Thirty seconds, in which the pointing rises by 0.12°."""
    return read_runs(TABLES.parents[1] / "tests/stored/second/run.images.root")[0]


@pytest.fixture(scope="module")
def limits(run):
    """By astropy, the pointing at 0.3 s from the run's start and from its end."""
    with offline():
        times = run.gti[0] + [0.3, -0.3] * u.s
        early, late = run.pointing.transform_to(AltAz(obstime=times, location=run.site))
    low, high = 90 - late.alt.deg, 90 - early.alt.deg
    return {"low": low, "high": high, "az": (early.az.deg + late.az.deg) / 2}


def classifier(folder, zenith_deg=(10, 30), **keys):
    rng = np.random.default_rng(1)
    gammas, protons = (
        pd.DataFrame(
            {
                "width": rng.normal(width, 0.1, 1000),
                "zenith_deg": rng.uniform(*zenith_deg, 1000),
                "pointing_az_deg": rng.uniform(0, 180, 1000),
            }
        )
        for width in (1, 1.2)
    )
    analysis = {"variables": ["width"], "fast": {"max_trees": 2}} | keys
    return open_model(tmvapy.train(analysis, gammas, protons, folder, engine="fast", jobs=1).path)


@pytest.mark.parametrize(
    "selection",
    [
        "zenith_deg < {high}",
        "width > 0 && zenith_deg > {low}",
        "width*(cos(zenith_deg*pi/180) > cos({high}*pi/180)) > 0",
        "zenith_deg < {high} || width > 1.1",
        "zenith_deg > {high} ? width > 1.1 : 1",
        "abs(zenith_deg - 20) > 0.002",
        "pointing_az_deg < {az}",
    ],
)
def test_a_selection_that_cuts_into_the_track(run, limits, tmp_path, selection):
    model = classifier(tmp_path, selection=selection.format(**limits))
    with pytest.raises(InputError, match=r"run 1 .* the selection of .* changes at (19\.9|20)"):
        check_track(model, run)


@pytest.mark.parametrize("selection", ["zenith_deg < {high} + 0.01", "width > zenith_deg/100"])
def test_a_selection_that_has_no_step_on_the_track(run, limits, tmp_path, selection):
    model = classifier(tmp_path, selection=selection.format(**limits))
    assert check_track(model, run) is None
    assert check_simulations(model, run, np.array([20.0])) is None


def test_a_pointing_far_from_the_trainings(run, tmp_path):
    model = classifier(tmp_path, (8, 9), variables=["width", "zenith_deg"])
    with pytest.raises(InputError, match=r"has learnt nothing near 20\.1°"):
        check_track(model, run)


def test_a_zenith_angle_beyond_the_tables_of_a_chain(run):
    chain = open_model(TABLES.with_name("chain"))
    check_track(chain, run)
    with pytest.raises(InputError, match=r"zenith angles of 3\d.* was not trained near 3\d"):
        check_track(chain, replace(run, gti=run.gti - 1 * u.h))


@pytest.mark.parametrize(
    "keys",
    [{"selection": "zenith_deg < 22"}, {"axes": [{"expression": "zenith_deg", "edges": [0, 22]}]}],
)
def test_simulations_that_the_model_keeps_only_in_part(run, tmp_path, keys):
    model = classifier(tmp_path, **keys)
    check_track(model, run)
    with pytest.raises(InputError, match=r"gammas at .* 15\.0° to 25\.0°, .* at 22\.0°"):
        check_simulations(model, run, np.linspace(15, 25, 101))


@pytest.mark.parametrize(
    "keys",
    [
        {"reconstructed": "n_images > 0 && 90 - pointing_alt_deg < {high}"},
        {"selection": "good"},
        {"selection": "angle < {high}"},
    ],
)
def test_a_chain_that_gives_the_pointing_other_names(run, limits, tmp_path, keys):
    for seed, particle in enumerate(("gamma", "proton"), 1):
        options = {"particle": particle, "energy_tev": (1, 3), "seed": seed, "jobs": 1}
        tmvapy.simulate(tmp_path / f"{particle}.root", events=100, **options)
    names = {"angle": "zenith_deg", "good": f"size_pe > 0 && angle < {limits['high']}"}
    chain = {
        "images": {"tables": False},
        "min_events": 20,
        "test_fraction": 0.4,
        "fast": {"max_trees": 2},
        "stages": [
            {"name": "names", "results": names},
            {"name": "class", "variables": ["size_pe"]},
        ],
    } | {key: text.format(**limits) for key, text in keys.items()}
    files = tmp_path / "gamma.root", tmp_path / "proton.root"
    tmvapy.train(chain, *files, tmp_path / "chain", engine="fast", jobs=1)
    with pytest.raises(InputError, match=r"the selection of .*class changes at 20"):
        check_track(open_model(tmp_path / "chain"), run)
