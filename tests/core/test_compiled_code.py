"""The cache of compiled code, seen from fresh processes."""

import os
import resource
import subprocess
import sys
from pathlib import Path

import llvmlite.binding
import pytest

from tmvapy.core import caches

CALLER = """
from tmvapy.core.jit import compiled
from helper import factor

@compiled()
def scaled(value):
    return factor() * value
"""
HELPER = """
from tmvapy.core.jit import compiled

@compiled()
def factor():
    return {}
"""
#: Prints the result, and whether it had to compile. sys.prefix stands for the installation.
JOB = """
import sys
from caller import scaled
sys.prefix = "installation"
result = scaled({})
is_compiled = bool(scaled.stats.cache_misses)
assert is_compiled or "awkward" not in sys.modules, "numba's extensions must wait for its lock"
print(result, "compiled" if is_compiled else "loaded")
"""


@pytest.fixture
def start(tmp_path):
    (tmp_path / "caller.py").write_text(CALLER)
    (tmp_path / "helper.py").write_text(HELPER.format(2))
    (tmp_path / "temporary").mkdir()
    environment = {name: value for name, value in os.environ.items() if "NUMBA" not in name}
    environment |= {
        "XDG_CACHE_HOME": str(tmp_path / "home"),
        "TMPDIR": str(tmp_path / "temporary"),
        "PYTHONDONTWRITEBYTECODE": "1",
    }

    def start(value=3, before=None, **variables):
        return subprocess.Popen(
            [sys.executable, "-c", JOB.format(value)],
            cwd=tmp_path,
            env=environment | variables,
            stdout=subprocess.PIPE,
            text=True,
            preexec_fn=before,
        )

    return start


def printed(job):
    return job.communicate()[0].strip()


def test_a_change_in_a_file_beside_the_function_is_noticed(start, tmp_path):
    assert printed(start()) == "6 compiled"
    assert printed(start()) == "6 loaded"
    (tmp_path / "helper.py").write_text(HELPER.format(5))
    assert printed(start()) == "15 compiled"


def test_jobs_that_compile_other_types_at_once_keep_their_own_code(start):
    results = {"3": "6", "0.25": "0.5", "1j": "2j"}
    for state in ("compiled", "loaded"):
        jobs = [start(value) for value in results]
        assert list(map(printed, jobs)) == [f"{result} {state}" for result in results.values()]


def test_portable_code_of_the_installation_serves_a_job_that_can_write_nothing(start, tmp_path):
    if not llvmlite.binding.get_host_cpu_features().get("avx2"):
        pytest.skip("this processor has no AVX2")
    portable = {"NUMBA_CPU_NAME": caches.PORTABLE_CPU, "NUMBA_CPU_FEATURES": ""}
    assert printed(start(NUMBA_CACHE_DIR="installation/var/cache/tmvapy", **portable))
    assert printed(start(before=fill_disk)) == "6 loaded"
    assert not [path for path in tmp_path.glob("home/**/*") if path.is_file()]


def fill_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))


def test_a_full_disk_or_a_damaged_entry_only_costs_time(start, tmp_path):
    assert printed(start(before=fill_disk)) == "6 compiled"
    assert printed(start()) == "6 compiled"
    for entry in tmp_path.glob("home/tmvapy/numba/*/*"):
        entry.write_bytes(entry.read_bytes()[:500])
    assert printed(start()) == "6 compiled"


def test_a_job_without_a_home_compiles_once(start, tmp_path):
    (tmp_path / "home").touch()  # not even root can make a folder in a file
    assert printed(start()) == "6 compiled"
    assert printed(start()) == "6 loaded"
    (folder,) = (tmp_path / "temporary").iterdir()
    folder.chmod(0o777)  # others could now have put code there
    assert printed(start()) == "6 compiled"


@pytest.mark.slow
def test_after_precompile_no_command_compiles(data, tmp_path):
    code = tmp_path / "code"

    def run(*command):
        environment = os.environ | {"NUMBA_CACHE_DIR": str(code)}
        subprocess.run(command, cwd=tmp_path, env=environment, check=True)

    run("tmvapy", "precompile")
    precompiled = set(code.glob("*/tmvapy.*"))  # ctapipe keeps its own code there too
    weights = Path(__file__).parents[2] / "weights"
    images = data / "simtel/gamma_HESS_example.simhess.gz"
    for command in (
        "simulate -n 300 -o images.root",
        f"convert {images} --model-fit -o hess.root",
        "display images.root -o event.png",
        f"apply {weights}/chain images.root -o chain.root --engine fast",
        f"convert images.root --tables {weights}/tables.npz -o events.root",
        f"apply {weights}/model events.root -o scores.root --engine fast",
        f"pid learn {data}/leadglass/learn.csv -o pid.json",
        f"pid identify pid.json {data}/leadglass/test.csv -o found.csv",
    ):
        run("tmvapy", *command.split())
    assert set(code.glob("*/tmvapy.*")) == precompiled
