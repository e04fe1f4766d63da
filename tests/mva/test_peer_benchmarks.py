"""The comparisons with Eventdisplay-ML, at their tiny size and without it."""

import re
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from harness import HERE
from peer import with_error


@pytest.mark.parametrize(("script", "figures"), [("peer_stereo", 4), ("peer_classifier", 1)])
@pytest.mark.slow
def test_a_tiny_comparison_beats_the_baseline(data, tmp_path, script, figures):
    command = [sys.executable, HERE / f"{script}.py", tmp_path, data, "--tiny"]
    printed = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    ratios = [float(ratio) for ratio in re.findall(r"ours over baseline: (\S+) ±", printed)]
    assert len(ratios) == figures
    assert max(ratios) < 0.95


def test_errors_count_showers_rather_than_events():
    values = np.random.default_rng(1).normal(size=100)
    events = pd.DataFrame({"MCe0": np.repeat(values, 25)})
    error = with_error(lambda sample: sample.MCe0.mean(), [events], 300).split(" ± ")[1]
    assert float(error) == pytest.approx(values.std() / 10, rel=0.15)
