"""Every benchmark script runs to its end at a tiny size, and prints a table.

The comparison with ctapipe runs at its full size, and guards the physics.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("ROOT")]

BENCHMARKS = Path(__file__).parents[1] / "benchmarks"
SCRIPTS = {p.stem for p in BENCHMARKS.glob("*.py") if '"__main__"' in p.read_text()}
#: These download their peer.
PEERS = {name for name in SCRIPTS if name.startswith("peer")}
#: These take a minute or two even at their tiny size, which is more than CI has. Other tests run the
#: commands that they call, so they run to their end only with TMVAPY_ALL_BENCHMARKS=1.
LONG = {"commands", "ctapipe_tools", "dl3", "real_stereo", "sensitivity"}
ONLY_STARTED = PEERS if os.environ.get("TMVAPY_ALL_BENCHMARKS") else PEERS | LONG
#: These share the forests and macros that the first of them makes.
ON_THE_GRID = ("tmva_engine", "fast_engine", "kernel")
#: The most that the preset full may have of ctapipe's 68% angle, energy error and protons left.
OVER_CTAPIPE = {"angle": 0.45, "energy": 0.50, "protons": 0.36}


def run_script(name, folder, request, *options, is_tiny=True):
    script = BENCHMARKS / f"{name}.py"
    source, arguments = script.read_text(), []
    if "arguments(__doc__)" in source:
        arguments.append(folder)
    if 'add_argument("data"' in source:
        arguments.append(request.getfixturevalue("data"))
    result = subprocess.run(
        [sys.executable, script, *arguments, *options],
        cwd=folder,
        env=os.environ | {"TMVAPY_TINY_BENCHMARKS": "1" if is_tiny else ""},
        capture_output=True,
        text=True,
        timeout=600 if is_tiny else 1800,
    )
    logs = "".join(log.read_text()[-1500:] for log in folder.rglob("commands.log"))
    assert result.returncode == 0, result.stderr[-3000:] + logs
    assert re.search(r"^\W*-{4}.*\n.*\d", result.stdout, re.M), result.stdout
    return result.stdout


def test_the_scripts_on_the_toy_grid(tmp_path, request):
    for name in ON_THE_GRID:
        run_script(name, tmp_path, request)


def test_the_preset_full_keeps_its_lead_over_ctapipe(tmp_path, request):
    printed = run_script("chain", tmp_path, request, "--only=ctapipe", is_tiny=False)
    print(printed)
    (row,) = re.findall(r"^\| full .*", printed, re.M)
    ratios = dict(zip(OVER_CTAPIPE, map(float, row.split("|")[2:-1]), strict=True))
    assert all(0 < ratios[name] <= limit for name, limit in OVER_CTAPIPE.items()), ratios


def test_the_chain_by_engine(tmp_path, request):
    run_script("chain", tmp_path, request, "--only=engines")


@pytest.mark.parametrize("name", sorted(SCRIPTS - ONLY_STARTED - {*ON_THE_GRID, "chain"}))
def test_a_script(name, tmp_path, request):
    run_script(name, tmp_path, request)


@pytest.mark.parametrize("name", sorted(ONLY_STARTED))
def test_a_script_starts(name):
    command = [sys.executable, BENCHMARKS / f"{name}.py", "--help"]
    assert "usage:" in subprocess.run(command, capture_output=True, text=True, check=True).stdout
