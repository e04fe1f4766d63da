"""A stereo model is judged on any gammas, such as those of a point source."""

import shutil

import numpy as np
import pytest
import uproot
from toys import QUIET, cli

import tmvapy

pytestmark = QUIET


@pytest.fixture(scope="module")
def point(data):
    return data / "eventdisplay-written/vts/gamma-point.mscw.root"


@pytest.fixture(scope="module")
def stereo(point, tmp_path_factory):
    """A model whose training file is gone."""
    folder = tmp_path_factory.mktemp("stereo")
    diffuse = folder / "diffuse.root"
    shutil.copyfile(point.with_name("gamma-diffuse-b.mscw.root"), diffuse)
    overrides = {"fast.max_trees": 5, "variables": ["NImages", "frame_mean_tgrad"]}
    options = {"engine": "fast", "jobs": 1, "overrides": overrides}
    model = tmvapy.train("stereo", diffuse, None, folder / "model", **options)
    diffuse.unlink()
    return model


def test_the_resolution_is_that_of_the_given_gammas(stereo, point):
    table = tmvapy.diagnose(stereo, only="resolution", signal=point, jobs=1)["resolution"]
    row = table[table.stage == "after"].nlargest(1, "events").iloc[0]
    with uproot.open(point) as file:
        truth = file["data"].arrays(["MCe0", "MCxoff", "MCyoff"], library="pd")
    found = stereo.apply(point, engine="fast", jobs=1)
    theta = np.hypot(found.Dir_Xoff - truth.MCxoff, found.Dir_Yoff - truth.MCyoff)
    theta = theta[truth.MCe0.between(row.low_tev, row.high_tev) & (found.in_training == 0)].dropna()
    assert row.events == len(theta) > 1000
    assert row.angular_resolution_deg == pytest.approx(theta.quantile(0.6827), rel=1e-3)


def test_the_probes_take_only_the_inputs_of_the_training(stereo, point):
    kinds = ["normality", "resolution"]
    with pytest.warns(tmvapy.TmvapyWarning, match="need the inputs of its training"):
        assert list(tmvapy.diagnose(stereo, only=kinds, signal=point, jobs=1)) == ["resolution"]
    moved = point.with_name("gamma-diffuse-b.mscw.root")
    assert set(kinds) < set(tmvapy.diagnose(stereo, only=kinds, signal=moved, jobs=1))
    assert (
        "not the events" in cli("diagnose", stereo.path, "--only", "normality", "-s", point).stderr
    )


def test_export_points_to_the_friend_tree(stereo, tmp_path):
    result = cli("export", stereo.path, "--to", "cta", "-o", tmp_path / "BDTs")
    assert result.exit_code == 1
    assert "only a classifier can be exported" in result.stderr
    assert "friend tree" in result.stderr
