import os
import subprocess
import sys
import warnings
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from toys import ANALYSIS, TABLES, toy_events, write_tree

import tmvapy

os.environ["OMP_WAIT_POLICY"] = "passive"  # the workers of pytest share their cores
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure(config):
    """Leaves out the slow tests, unless tests are chosen by path or by marker."""
    if config.args_source != config.ArgsSource.ARGS and not config.option.markexpr:
        config.option.markexpr = "not slow"


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    os.environ["TMVAPY_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def data():
    """The public data sets, which are not part of the repository."""
    folder = Path(os.environ.get("TMVAPY_DATA", Path(__file__).parents[2] / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("the public data sets are absent: set TMVAPY_DATA to their folder")
    return folder


@pytest.fixture(scope="session")
def ROOT():
    module = pytest.importorskip("ROOT", reason="ROOT is not installed")
    module.gROOT.SetBatch(True)
    return module


@pytest.fixture(scope="session")
def toy_files(tmp_path_factory):
    """A folder with gamma.root and proton.root, and the independent mixed.root."""
    folder = tmp_path_factory.mktemp("toys")
    write_tree(folder / "gamma.root", toy_events(12_000, seed=1, gamma=True))
    write_tree(folder / "proton.root", toy_events(9_000, seed=2, gamma=False))
    write_tree(folder / "mixed.root", toy_events(3_000, seed=3, gamma=None, damaged=True))
    return folder


@pytest.fixture(scope="session")
def model(ROOT, toy_files):
    """Four bands trained by TMVA, and two with too few events."""
    with warnings.catch_warnings(action="ignore", category=tmvapy.TmvapyWarning):
        files = toy_files / "gamma.root", toy_files / "proton.root"
        return tmvapy.train(ANALYSIS, *files, toy_files / "model", keep_events=True)


@pytest.fixture(scope="session")
def zoo(ROOT, tmp_path_factory):
    """Weight files of many methods and kinds of BDT, by title, from a hand-written Factory."""
    folder = tmp_path_factory.mktemp("zoo")
    script = Path(__file__).with_name("factory_zoo.py")
    subprocess.run(
        [sys.executable, script], cwd=folder, check=True, capture_output=True, timeout=300
    )
    paths = folder.glob("*/weights/*.weights.xml")
    return {path.name.split("_", 1)[1].removesuffix(".weights.xml"): path for path in paths}


@pytest.fixture(scope="session")
def showers(tmp_path_factory):
    """Converted events of the simulation: gamma.root from a point, diffuse.root and proton.root."""
    folder = tmp_path_factory.mktemp("showers")
    samples = {
        "gamma": {"events": 16_000},
        "diffuse": {"events": 6000, "view_cone_deg": 1.5, "offset_deg": 0},
        "proton": {
            "events": 14_000,
            "particle": "proton",
            "view_cone_deg": 1.2,
            "energy_tev": (0.3, 50),
        },
    }
    for seed, (name, options) in enumerate(samples.items(), 50):
        tmvapy.simulate(folder / f"{name}.images.root", seed=seed, **options)
        tmvapy.convert(folder / f"{name}.images.root", folder / f"{name}.root", tables=TABLES)
    return folder
