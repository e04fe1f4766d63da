"""Files in the wrong place of a command line."""

import h5py
import numpy as np
from toys import cli


def test_events_in_the_place_of_the_model(tmp_path):
    (run := tmp_path / "run.h5").write_bytes(b"\x89HDF")
    result = cli("apply", run, tmp_path, "-o", tmp_path / "out.root")
    assert result.exit_code == 1
    assert "run.h5: is no model" in result.stderr


def test_a_glob_that_the_shell_has_expanded():
    result = cli("train", "full", "-s", "a.h5", "b.h5", "-b", "c.h5", "-o", "model")
    assert result.exit_code == 2
    assert "(b.h5). An option takes one value" in result.stderr


def test_images_for_an_analysis_of_events(tmp_path):
    with h5py.File(path := tmp_path / "dl1.h5", "w") as file:
        for name in ("configuration/instrument/subarray/layout", "dl1/event/subarray/trigger"):
            file[name] = np.zeros(3, [("number", int)])
    result = cli("train", "thesis", "-s", path, "-b", path, "--dry-run", "--engine", "fast")
    assert "only a chain such as full" in result.stderr
