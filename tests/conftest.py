import os
import shutil
import signal
import subprocess
import sys
import warnings
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings
from servers import serving
from toys import ANALYSIS, TABLES, toy_events, write_tree

import tmvapy

os.environ["OMP_WAIT_POLICY"] = "passive"  # the workers of pytest share their cores
# A shell's background job ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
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


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call():
    """pytest names each test in the environment, and tmvapy starts new workers when that changes."""
    os.environ.pop("PYTEST_CURRENT_TEST", None)


@pytest.hookimpl(tryfirst=True)
def pytest_fixture_setup():
    pytest_pyfunc_call()


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    os.environ["TMVAPY_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(autouse=True)
def _closed_figures():
    """pyplot warns once twenty are open, whichever tests have left them."""
    yield
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close("all")


@pytest.fixture(scope="session")
def built_once(tmp_path_factory):
    """Gives a folder that ``fill`` has filled, once for all of pytest's workers. Only read it."""
    base = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        base = base.parent

    def build(name, fill):
        folder, done = base / f"shared-{name}", base / f"shared-{name}.done"
        with FileLock(base / f"shared-{name}.lock"):
            if not done.exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                fill(folder)
                done.touch()
        return folder

    return build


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
def toy_files(built_once):
    """A folder with gamma.root and proton.root, and the independent mixed.root."""

    def write(folder):
        write_tree(folder / "gamma.root", toy_events(12_000, seed=1, gamma=True))
        write_tree(folder / "proton.root", toy_events(9_000, seed=2, gamma=False))
        write_tree(folder / "mixed.root", toy_events(3_000, seed=3, gamma=None, damaged=True))

    return built_once("toys", write)


@pytest.fixture(scope="session")
def model(ROOT, toy_files, built_once):
    """Four bands trained by TMVA, and two with too few events."""

    def train(folder):
        files = toy_files / "gamma.root", toy_files / "proton.root"
        with warnings.catch_warnings(action="ignore", category=tmvapy.TmvapyWarning):
            tmvapy.train(ANALYSIS, *files, folder / "model", keep_events=True)

    return tmvapy.Model(built_once("model", train) / "model")


@pytest.fixture(scope="session")
def zoo(ROOT, built_once):
    """Weight files of many methods and kinds of BDT, by title, from a hand-written Factory."""

    def train(folder):
        command = [sys.executable, Path(__file__).with_name("factory_zoo.py")]
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=300)

    paths = built_once("zoo", train).glob("*/weights/*.weights.xml")
    return {path.name.split("_", 1)[1].removesuffix(".weights.xml"): path for path in paths}


@pytest.fixture(scope="session")
def showers(built_once):
    """Converted events of the simulation: gamma.root from a point, diffuse.root and proton.root."""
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

    def simulate(folder):
        for seed, (name, options) in enumerate(samples.items(), 50):
            tmvapy.simulate(folder / f"{name}.images.root", seed=seed, **options)
            tmvapy.convert(folder / f"{name}.images.root", folder / f"{name}.root", tables=TABLES)

    return built_once("showers", simulate)


@pytest.fixture(scope="module")
def server(toy_files, tmp_path_factory):
    """An HTTP server on the loopback interface, whose folder starts with the toy files."""
    folder = tmp_path_factory.mktemp("served")
    for name in ("gamma", "proton", "mixed"):
        shutil.copy(toy_files / f"{name}.root", folder)
    with serving(folder) as server:
        yield server
