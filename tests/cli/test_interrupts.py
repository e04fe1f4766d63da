"""Ctrl-C at the moments when a library would drop it, each in a fresh process."""

import os
import subprocess
import sys

import pytest
from toys import QUIET, toy_events

import tmvapy
from tmvapy.core.executors import Processes

pytestmark = QUIET

WHILE_PANDAS_LOADS = """
import signal, sys

class Finder:
    def find_spec(self, name, *_):
        if name == "pandas":
            sys.meta_path.remove(self)
            signal.raise_signal(signal.SIGINT)

sys.meta_path.insert(0, Finder())
"""
COMMAND = """
import signal, time
from tmvapy.__main__ import main, run

class Destructor:
    def __del__(self):
        signal.raise_signal(signal.{signal})

def disguise():
    try:
        signal.raise_signal(signal.{signal})
    except KeyboardInterrupt:
        raise ImportError("initialization failed") from None

@main.command()
def work():
    try:
        {library}()
        time.sleep(20)
        print("went on")
    finally:
        time.sleep(0.2)
        print("cleaned up")

run()
"""


def python(code, *arguments):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def assert_interrupted(process):
    assert process.stderr.strip() == "Interrupted. What was finished is kept."
    assert process.returncode in (130, -2)


def test_apply_on_parquet(tmp_path):
    classes = toy_events(300, 1, True), toy_events(300, 2, False)
    model, events = tmp_path / "model", tmp_path / "run.parquet"
    tmvapy.train({"variables": ["width", "length"]}, *classes, model, engine="fast", jobs=1)
    classes[0].to_parquet(events)
    code = WHILE_PANDAS_LOADS + "from tmvapy.__main__ import run; run()"
    options = "--engine", "fast", "--jobs", 1, "-o", tmp_path / "out.root"
    assert_interrupted(python(code, "apply", model, events, *options))
    assert set(tmp_path.iterdir()) == {model, events}


@pytest.mark.parametrize("kind", ["parquet", "csv"])
def test_reading_from_python(tmp_path, kind):
    getattr(toy_events(10, 1, True), f"to_{kind}")(tmp_path / f"run.{kind}")
    code = "from tmvapy.io.inputs import open_sources\n"
    code += "list(open_sources(sys.argv[1])[0].chunks(['width']))"
    process = python(WHILE_PANDAS_LOADS + code, tmp_path / f"run.{kind}")
    assert process.stderr.endswith("KeyboardInterrupt\n")


@pytest.mark.parametrize(
    ("library", "signal"),
    [("Destructor", "SIGINT"), ("Destructor", "SIGTERM"), ("disguise", "SIGINT")],
)
def test_any_command_ends_and_cleans_up(library, signal):
    process = python(COMMAND.format(library=library, signal=signal), "work")
    assert_interrupted(process)
    assert process.stdout == "cleaned up\n"


def test_a_worker_that_is_still_starting_leaves_ctrl_c_to_its_parent(tmp_path, monkeypatch, capfd):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, signal, sys\n"
        "if '--process-name' in sys.orig_argv:\n"
        "    open(__file__ + '.met', 'w').close()\n"
        "    os.kill(os.getpid(), signal.SIGINT)\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    assert list(Processes(1, fresh=True).run(abs, [-1])) == [(-1, 1)]
    assert (tmp_path / "sitecustomize.py.met").exists()
    assert "Traceback" not in capfd.readouterr().err
