"""Every benchmark script runs to its end at a tiny size, and prints a table."""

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
#: These share the forests and macros that the first of them makes.
ON_THE_GRID = ("tmva_engine", "fast_engine", "kernel")


def run_script(name, folder, request):
    script = BENCHMARKS / f"{name}.py"
    source, arguments = script.read_text(), []
    if "arguments(__doc__)" in source:
        arguments.append(folder)
    if 'add_argument("data"' in source:
        arguments.append(request.getfixturevalue("data"))
    result = subprocess.run(
        [sys.executable, script, *arguments],
        cwd=folder,
        env=os.environ | {"TMVAPY_TINY_BENCHMARKS": "1"},
        capture_output=True,
        text=True,
        timeout=600,
    )
    logs = "".join(log.read_text()[-1500:] for log in folder.rglob("commands.log"))
    assert result.returncode == 0, result.stderr[-3000:] + logs
    assert re.search(r"^\W*-{4}.*\n.*\d", result.stdout, re.M), result.stdout


def test_the_scripts_on_the_toy_grid(tmp_path, request):
    for name in ON_THE_GRID:
        run_script(name, tmp_path, request)


@pytest.mark.parametrize("name", sorted(SCRIPTS - PEERS - set(ON_THE_GRID)))
def test_a_script(name, tmp_path, request):
    run_script(name, tmp_path, request)


@pytest.mark.parametrize("name", sorted(PEERS))
def test_a_script_with_a_peer_starts(name):
    command = [sys.executable, BENCHMARKS / f"{name}.py", "--help"]
    assert "usage:" in subprocess.run(command, capture_output=True, text=True, check=True).stdout
