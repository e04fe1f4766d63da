"""Workers serve the next call too, and nothing of an earlier call shows in it."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import psutil
import pytest
from toys import QUIET, toy_events

import tmvapy
from tmvapy.core.errors import ConfigError
from tmvapy.core.executors import Processes, WorkerDiedError, end_kept_workers, for_files
from tmvapy.io.pyroot.user_macro import UserMacro


def in_worker(function):
    ((_, outcome),) = Processes(1).run(lambda _: function(), [None])
    return outcome


def test_a_worker_is_kept_and_follows_the_folder_and_the_environment(tmp_path, monkeypatch):
    first = in_worker(os.getpid)
    monkeypatch.chdir(tmp_path)
    assert in_worker(lambda: (os.getpid(), Path.cwd())) == (first, tmp_path)
    monkeypatch.setenv("TELESCOPE", "CT5")
    assert in_worker(lambda: os.getenv("TELESCOPE")) == "CT5"
    monkeypatch.delenv("TELESCOPE")
    assert in_worker(lambda: os.getenv("TELESCOPE")) is None
    assert not psutil.pid_exists(first)


def test_a_death_between_calls_costs_no_task_and_one_within_costs_one():
    first = in_worker(os.getpid)
    psutil.Process(first).kill()
    outcomes = dict(Processes(1).run(lambda n: os._exit(1) if n == 1 else n, [0, 1, 2]))
    assert isinstance(outcomes.pop(1), WorkerDiedError)
    assert outcomes == {0: 0, 2: 2}


def test_a_worker_whose_task_failed_is_not_kept():
    def fail():
        raise ConfigError(str(os.getpid()))

    assert not psutil.pid_exists(int(str(in_worker(fail))))


SCRIPT = """
import multiprocessing, os
from tmvapy.core.executors import Processes

def work():
    print(*(pid for _, pid in Processes(1).run(lambda _: os.getpid(), [0])), flush=True)

work()
"""
IN_A_CHILD = "c = multiprocessing.get_context('fork').Process(target=work); c.start(); c.join()"


@pytest.mark.parametrize("ending", ["", "os._exit(0)", IN_A_CHILD], ids=["end", "crash", "child"])
def test_kept_workers_end_with_their_parent(ending):
    command = [sys.executable, "-c", SCRIPT + ending]
    # This returns once no worker holds the pipe.
    result = subprocess.run(command, capture_output=True, text=True, timeout=60, check=True)
    assert len(set(result.stdout.split())) == (2 if ending == IN_A_CHILD else 1)
    assert "Traceback" not in result.stderr


@pytest.mark.slow
def test_workers_that_read_files_hold_no_macro_of_an_earlier_call(ROOT, tmp_path):
    def call_macro(path):
        return UserMacro(path)("scale", 1)(np.ones(1))[0]

    for factor in (2, 3):
        macro = tmp_path / f"times{factor}.C"
        macro.write_text(f"double scale(double x) {{ return {factor} * x; }}")
        executor = for_files([macro] * 101, jobs=2, cluster=None)
        assert list(executor.run(call_macro, [macro])) == [(macro, factor)]


@QUIET
@pytest.mark.slow
@pytest.mark.parametrize("learner", ["default", "network"])
def test_a_used_worker_trains_the_same_bytes_as_a_new_one(ROOT, learner, tmp_path):
    classes = toy_events(400, 1, True), toy_events(400, 2, False)
    analysis = {"variables": ["width", "length"], "learner": learner}
    end_kept_workers()
    for name in ("new", "used"):
        tmvapy.train(analysis, *classes, tmp_path / name, jobs=1)
    new, used = (next((tmp_path / name).glob("*.weights.xml")) for name in ("new", "used"))
    assert new.read_bytes() == used.read_bytes()
