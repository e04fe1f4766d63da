import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from toys import cli

CHECKOUT = Path(__file__).parents[2]


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "tmvapy", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"ROOT", "numpy", "pydantic", "uproot"}
    assert "train" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("train thesys -s a -b b -o m", 2, "neither a file nor a preset"),
        ("train thesis -s a -b b -o m --set seed", 2, "key=value"),
        ("train thesis -s a.root -b b.root -o m", 1, "a.root: no such file\nb.root: no such file"),
        ("train thesis -s a -b b", 2, "Missing option '-o'"),
        ("apply m a.root -o o.root", 1, "m: no such model"),
        ("apply . a.root -o o.root", 1, "not a model folder"),
        ("info a.root", 1, "no such file"),
        ("init thesys", 2, "The nearest is 'thesis'"),
    ],
)
def test_errors_are_messages_with_an_exit_code(tmp_path, monkeypatch, arguments, code, message):
    monkeypatch.chdir(tmp_path)
    result = cli(*arguments.split())
    assert result.exit_code == code
    assert message in result.stderr
    assert not list(tmp_path.iterdir())


def run_script(tmp_path, *arguments):
    """./run with only basic tools and whatever is in tmp_path/bin."""
    tools = tmp_path / "bin"
    tools.mkdir(exist_ok=True)
    for tool in ("bash", "dirname", "head", "mkdir", "rm", "ls", "ln"):
        if not (tools / tool).exists():
            (tools / tool).symlink_to(shutil.which(tool))
    environment = {"PATH": str(tools), "TMVAPY_ENV": str(tmp_path / "env")}
    return subprocess.run(
        [CHECKOUT / "run", *arguments], env=environment, capture_output=True, text=True
    )


def test_run_says_what_to_install(tmp_path):
    result = run_script(tmp_path, "tmvapy")
    assert result.returncode == 1
    assert "needs micromamba, mamba or conda" in result.stderr


@pytest.mark.parametrize("manager", ["micromamba", "mamba", "conda"])
def test_run_sets_up_once_and_passes_arguments_on(tmp_path, manager):
    (tmp_path / "bin").mkdir()
    fake = tmp_path / "bin" / manager
    fake.write_text(
        f'#!/usr/bin/env bash\necho "$1" >> {tmp_path}/calls\n'
        '[[ $1 == env ]] || exit 0\nmkdir -p "$6/bin" && ln -s "$0" "$6/bin/python"\n'
    )
    fake.chmod(0o755)
    for _ in range(2):
        result = run_script(tmp_path, "bash", "-c", 'echo "$0"; exit 7', "two words")
        assert (result.returncode, result.stdout) == (7, "two words\n")
    assert (tmp_path / "calls").read_text().split() == ["env", "-m", "-m"]
