"""A model and a flat file that the release made of VERITAS' mscw files keep their meaning."""

import shutil
from pathlib import Path

import numpy as np
import pytest

import tmvapy
from tmvapy.core.errors import LineageError

pytestmark = pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning")
STORED = Path(__file__).parents[1] / "stored/mscw"
FILES = STORED / "no-disp.mscw.root", STORED / "failures.mscw.root"
RELEASED = np.loadtxt(STORED / "scores.csv", skiprows=1)


def scores(model, *files):
    return np.concatenate([tmvapy.apply(model, f, engine="fast", jobs=1).zeta for f in files])


def test_the_scores_stay_also_after_optimize(tmp_path):
    model = shutil.copytree(STORED, tmp_path / "copy") / "model"
    np.testing.assert_array_equal(scores(model, *FILES), RELEASED)
    # None of the model's own background passes any cut, so the classes change places.
    tmvapy.optimize(model, name="best", signal=FILES[1], background=FILES[0], jobs=1)
    assert "best" in (model / "manifest.json").read_text()
    np.testing.assert_array_equal(scores(model, *FILES), RELEASED)
    tmvapy.diagnose(model, jobs=1)  # which raises unless it finds the very values of the training


def test_flat_files_give_a_model_its_own_ranks_or_are_refused(tmp_path):
    np.testing.assert_array_equal(scores(STORED / "model", STORED / "flat.root"), RELEASED[:20])
    tmvapy.convert(FILES[0], tmp_path / "flat.root")
    with pytest.raises(LineageError, match="holds size_0 with images ranked by size"):
        scores(STORED / "model", tmp_path / "flat.root")

    folder = shutil.copytree(STORED / "model", tmp_path / "model")
    analysis = tmvapy.Model(folder).manifest.analysis
    analysis = analysis.model_copy(update={"variables": analysis.variables[:2]})
    tmvapy.train(analysis, *FILES, folder, engine="fast", jobs=1)
    np.testing.assert_array_equal(scores(folder, tmp_path / "flat.root"), scores(folder, FILES[0]))
    with pytest.raises(LineageError, match=r"holds size_0 as an earlier .* Convert the mscw files"):
        scores(folder, STORED / "flat.root")


def test_training_again_gives_the_forest_of_a_fresh_folder(tmp_path):
    again = shutil.copytree(STORED / "model", tmp_path / "again")
    analysis = tmvapy.Model(again).manifest.analysis
    for folder in (again, tmp_path / "fresh"):
        tmvapy.train(analysis, *FILES, folder, engine="fast", jobs=1)
    np.testing.assert_array_equal(scores(again, *FILES), scores(tmp_path / "fresh", *FILES))
    assert not np.array_equal(scores(again, *FILES), RELEASED, equal_nan=True)
