"""Training keeps each event once, and runs the fast engine's bands in threads of one process."""

import os
import pickle
import signal
import subprocess
import sys
import time
import tracemalloc

import numpy as np
import pandas as pd
import psutil
import pytest
import tomli_w
from toys import QUIET

import tmvapy
from tmvapy.mva.engines.protocol import SharedInputs

pytestmark = QUIET


def events(count, variables, shift):
    random = np.random.default_rng(shift)
    columns = {f"v{i}": random.normal(shift, size=count).astype("f4") for i in range(variables)}
    return pd.DataFrame(columns | {"place": random.random(count)})


@pytest.mark.parametrize("seed", range(5))
def test_shared_inputs_are_chosen_and_joined_as_arrays_are(seed):
    random = np.random.default_rng(seed)
    arrays = [random.random((3, size), np.float32) for size in (1, 7, 20)]
    shared = [SharedInputs.of(array) for array in arrays]
    for _ in range(6):
        chosen = random.integers(len(arrays), size=2)
        joined = np.hstack([arrays[i] for i in chosen])
        rows = random.permutation(joined.shape[1])[: random.integers(30)]
        arrays.append(joined[:, rows])
        shared.append(SharedInputs.join([shared[i] for i in chosen]).take(rows))
    for inputs, expected in zip(shared, arrays, strict=True):
        for same in (inputs, inputs.detached(), pickle.loads(pickle.dumps(inputs))):
            np.testing.assert_array_equal(same.array(), expected)
            np.testing.assert_array_equal(list(same.variables()), expected)


def test_another_process_gets_only_the_chosen_events():
    inputs = SharedInputs.of(np.zeros((10, 100_000), np.float32)).take(np.arange(100))
    assert len(pickle.dumps(inputs)) < 5000


def test_overlapping_bands_share_their_events():
    classes = events(10_000, 100, 0), events(10_000, 100, 1)
    axis = {"expression": "place", "bins": [[i / 20, 0.7 + i / 20] for i in range(7)]}
    analysis = {"variables": [f"v{i}" for i in range(100)], "axes": [axis]}
    tmvapy.train(analysis, *(own[:500] for own in classes), dry_run=True)  # loads the libraries
    tracemalloc.start()
    plan = tmvapy.train(analysis, *classes, dry_run=True)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    once = 20_000 * 100 * 4
    in_bands = sum(sample.inputs.nbytes for band in plan.bands for sample in band.samples[""])
    assert in_bands > 4.5 * once
    assert held < 1.5 * once


def checksums(model):
    return [band.learner.sha256 for band in model.manifest.bands]


def test_bands_in_threads_stop_at_ctrl_c_and_equal_those_of_one_job(tmp_path):
    files = tmp_path / "gamma.parquet", tmp_path / "proton.parquet"
    for shift, path in enumerate(files):
        events(110_000, 2, shift).to_parquet(path)
    analysis = {"variables": ["v0", "v1"], "axes": [{"expression": "place", "quantiles": 4}]}
    endless = {"max_trees": 1_000_000, "patience": 1_000_000}
    (tmp_path / "endless.toml").write_text(tomli_w.dumps(analysis | {"fast": endless}))
    command = [sys.executable, "-m", "tmvapy", "train", tmp_path / "endless.toml"]
    command += ["-s", files[0], "-b", files[1], "-o", tmp_path / "two", "--engine=fast", "-j2"]
    process = psutil.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True)
    try:
        while len(list(tmp_path.glob("two/unfinished/band*"))) < 2:
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.01)
        assert not process.children()
        os.killpg(process.pid, signal.SIGINT)
        message = process.communicate(timeout=60)[1]
    finally:
        if process.poll() is None:
            process.kill()
    assert "Interrupted" in message
    assert "Traceback" not in message

    analysis["fast"] = {"max_trees": 3}
    one, two = (
        tmvapy.train(analysis, *files, tmp_path / name, engine="fast", jobs=jobs)
        for name, jobs in (("one", 1), ("two", 2))
    )
    assert checksums(one) == checksums(two)
