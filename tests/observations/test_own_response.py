"""A run's own response, against showers that were simulated anew under the run's conditions."""

import json
import runpy
import shutil
import warnings

import numpy as np
import pytest
import uproot
from geant4 import first_events, geant4_simulation
from toys import QUIET

import tmvapy
from tmvapy.core.errors import LineageError
from tmvapy.observations.dl3 import nights

pytest.importorskip("ctapipe.io")
fits = pytest.importorskip("astropy.io.fits")

pytestmark = [QUIET, pytest.mark.slow]
BAD = {"dead": 0.1, "stars": 4, "noise": 1.8, "without": 2, "seed": 5}
CHAIN = {
    "fast": {"max_trees": 20},
    "test_fraction": 0.5,
    "reconstructed": "n_images > 1",
    "stages": [
        {
            "name": "light",
            "variables": ["log10(size_pe)", "n_images", "length_deg"],
            "targets": {"log_energy": "log10(true_energy_tev)"},
            "results": {"energy_tev": "10^log_energy"},
        },
        {"name": "class", "variables": ["MRSW", "MRSL", "log10(energy_tev)"]},
    ],
}


@pytest.fixture(scope="module")
def folder(data, built_once):
    """A chain whose training files are gone, two bad nights, a clean one, and other gammas."""

    def fill(folder):
        with warnings.catch_warnings(action="ignore"):
            packs = ("gamma-diffuse-a", "proton-a")
            classes = [geant4_simulation(data, p, folder / f"{p}.h5", 6000) for p in packs]
            tmvapy.train(CHAIN, *classes, folder / "chain", engine="fast", jobs=1)
            geant4_simulation(data, packs[0], folder / "same-bad.h5", 6000, **BAD)
            geant4_simulation(data, "gamma-diffuse-b", folder / "moon.h5", 1500, noise=2.5)
            for path in classes:
                path.rename(path.with_suffix(".away"))
            observe = runpy.run_path(str(data / "geant4-array/make_dl1.py"))["observation"]
            packs = [first_events(data, p, folder, 2500) for p in ("gamma-point", "proton-b")]
            for seed, night in {1: {"noise": 1.0}, 5: BAD, 6: BAD}.items():
                night = night | {"light": 1, "flux": 2.83e-11, "index": 2.62, "minutes": 5}
                night |= {"start": f"2020-06-0{seed}T22:00:00", "seed": seed}
                observe(*packs, folder / f"run{seed}.h5", **night)

    return built_once("own_response", fill)


def gammas_per_second(output, obs_id):
    """Up to a factor, for a spectrum of index 2.5 within 1.5° of the pointing."""
    (area,) = fits.getdata(output / f"run_{obs_id:06d}.fits.gz", "EFFECTIVE AREA")
    is_near = area["THETA_HI"] <= 1.51
    flux = area["ENERG_LO"] ** -1.5 - area["ENERG_HI"] ** -1.5
    return area["THETA_HI"][is_near] @ area["EFFAREA"][is_near] @ flux


def kinds(output):
    return [run["response"] for run in json.loads((output / "dl3.json").read_text())["runs"]]


def test_a_bad_night_gets_the_area_of_a_simulation_of_that_night(folder, tmp_path):
    runs = [folder / "run1.h5", folder / "run5.h5"]
    tmvapy.dl3(folder / "chain", runs, tmp_path, jobs=1)
    assert kinds(tmp_path) == [nights.AS_SIMULATED, nights.DEGRADED]
    kept = []
    for name in ("gamma-diffuse-a.away", "same-bad.h5"):
        shutil.copy(folder / name, tmp_path / "gammas.h5")
        events = tmvapy.apply(folder / "chain", tmp_path / "gammas.h5", engine="fast", jobs=1)
        is_kept = (events.Is_Gamma == 1) & (np.hypot(events.true_x_deg, events.true_y_deg) < 1.5)
        kept.append((events.true_energy_tev[is_kept] ** -0.5).sum())
    assert kept[1] / kept[0] < 0.75
    ratio = gammas_per_second(tmp_path, 5005) / gammas_per_second(tmp_path, 5001)
    assert ratio == pytest.approx(kept[1] / kept[0], abs=0.05)


def test_stored_events_keep_their_conditions_and_like_runs_share_a_response(
    folder, tmp_path, monkeypatch
):
    tmvapy.apply(folder / "chain", folder / "run5.h5", tmp_path / "a.root", engine="fast", jobs=1)
    tmvapy.dl3(folder / "chain", folder / "run5.h5", tmp_path / "images", jobs=1)
    tmvapy.dl3(folder / "chain", tmp_path / "a.root", tmp_path / "events", jobs=1)
    assert kinds(tmp_path / "events") == [nights.DEGRADED]
    assert gammas_per_second(tmp_path / "events", 5005) == gammas_per_second(
        tmp_path / "images", 5005
    )

    made, degrade = [], nights.Nights._degraded
    monkeypatch.setattr(
        nights.Nights, "_degraded", lambda *given: made.append(1) or degrade(*given)
    )
    tmvapy.dl3(folder / "chain", [folder / "run5.h5", folder / "run6.h5"], tmp_path / "two", jobs=1)
    assert kinds(tmp_path / "two") == [nights.DEGRADED] * 2
    assert len(made) == 1


def test_a_share_of_the_images_gives_the_same_area(folder, tmp_path, monkeypatch):
    monkeypatch.setattr("tmvapy.chain.kept_images._MAX_IMAGES", 4000)
    classes = [
        shutil.copy(folder / f"{pack}.away", tmp_path / f"{pack}.h5")
        for pack in ("gamma-diffuse-a", "proton-a")
    ]
    tmvapy.train(CHAIN, *classes, tmp_path / "chain", engine="fast", jobs=1)
    sizes, rates = [], []
    for chain in (folder / "chain", tmp_path / "chain"):
        sizes.append((chain / "held_out/signal_images.root").stat().st_size)
        tmvapy.dl3(chain, folder / "run5.h5", tmp_path / "dl3", jobs=1)
        rates.append(gammas_per_second(tmp_path / "dl3", 5005))
    assert sizes[1] < 0.6 * sizes[0]
    assert rates[1] == pytest.approx(rates[0], rel=0.1)


def test_without_images_a_bad_night_is_refused_and_a_clean_one_is_not(folder, tmp_path):
    chain = shutil.copytree(folder / "chain", tmp_path / "chain")
    (chain / "held_out/signal_images.root").unlink()
    tmvapy.dl3(chain, folder / "run1.h5", tmp_path / "clean", jobs=1)
    with pytest.raises(LineageError, match=r"run5.h5: .* take no part.* the gammas' images"):
        tmvapy.dl3(chain, folder / "run5.h5", tmp_path / "bad", jobs=1)
    assert not list((tmp_path / "bad").glob("*.fits.gz"))
    gammas = shutil.copy(folder / "gamma-diffuse-a.away", tmp_path / "gammas.h5")
    tmvapy.dl3(chain, folder / "run5.h5", tmp_path / "bad", signal=gammas, jobs=1)
    assert kinds(tmp_path / "bad") == [nights.DEGRADED]


def test_a_run_that_is_darker_than_its_simulation_is_refused(folder, tmp_path):
    with pytest.raises(LineageError, match=r"noise \(\+1\d%\).* like the run's"):
        tmvapy.dl3(
            folder / "chain", folder / "run1.h5", tmp_path, signal=folder / "moon.h5", jobs=1
        )


def test_gammas_that_do_not_tell_their_noise_draw_a_warning(folder, tmp_path):
    chain = shutil.copytree(folder / "chain", tmp_path / "chain")
    with uproot.update(chain / "held_out/signal.root") as file:
        del file["tmvapy_conditions"]
    with pytest.warns(tmvapy.TmvapyWarning, match="do not tell their noise"):
        tmvapy.dl3(chain, folder / "run1.h5", tmp_path / "dl3", jobs=1)


def test_reduced_images_draw_a_warning_from_a_chain_that_knows_whole_ones(folder, data, tmp_path):
    path = geant4_simulation(data, "proton-b", tmp_path / "reduced.h5", 300, reduce=8)
    with pytest.warns(tmvapy.TmvapyWarning, match="reduced.h5: pixels far from the showers"):
        events = tmvapy.apply(folder / "chain", path, engine="fast", jobs=1)
    assert events.zeta.notna().sum() > 50
