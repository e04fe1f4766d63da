"""One telescope of geant4-array, from its images to a spectrum that gammapy fits."""

import runpy
import subprocess
import sys
import warnings

import pytest
from astropy.coordinates import SkyCoord
from click.testing import CliRunner
from geant4 import first_events, geant4_simulation

from tmvapy.cli import main

pytest.importorskip("ctapipe", reason="ctapipe is not installed")
pytest.importorskip("gammapy", reason="gammapy is not installed")
pytestmark = [pytest.mark.filterwarnings("ignore"), pytest.mark.slow]

FLUX, INDEX = 3e-10, 2.5


def run(*words):
    result = CliRunner().invoke(main, list(map(str, words)))
    assert result.exit_code == 0, result.output
    return result.output


def test_one_telescope_gives_the_sources_spectrum(data, tmp_path):
    sample = data / "geant4-array"
    gammas = geant4_simulation(data, "gamma-diffuse-a", tmp_path / "gammas.h5", 15_000)
    protons = geant4_simulation(data, "proton-a", tmp_path / "protons.h5", 3000)
    packs = sample / "gamma-point.npz", first_events(data, "proton-b", tmp_path, 3000)
    observe = [sys.executable, "-B", sample / "make_dl1.py", "observation", *packs]
    options = f"--flux={FLUX}", f"--index={INDEX}", "--minutes=10"
    said = subprocess.check_output([*observe, tmp_path / "run.h5", *options], text=True)
    words = said.replace(",", "").split()
    source = SkyCoord(*(float(words[words.index(name) + 1]) for name in ("RA", "Dec")), unit="deg")

    chain, dl3 = tmp_path / "chain", tmp_path / "dl3"
    quickly = "--engine", "fast", "--set", "fast.max_trees=40"
    said = run(
        "train", "full", "-s", gammas, "-b", protons, "--telescopes", 1, "-o", chain, *quickly
    )
    assert "constant in all" not in said
    run("dl3", chain, tmp_path / "run.h5", "--telescopes", 1, "-o", dl3)

    with warnings.catch_warnings(action="ignore"):
        flux, index, excess = runpy.run_path(str(sample / "nights.py"))["fit"](dl3, source)
    # The response rests on the few held-out showers, which allow no closer test.
    assert excess > 500
    assert flux / FLUX == pytest.approx(1, abs=0.25)
    assert index == pytest.approx(INDEX, abs=0.2)
