"""dl3 with runs that the model was trained on."""

import numpy as np
import pytest
from astropy.io import fits
from toys import QUIET, TABLES

import tmvapy
from tmvapy.core.errors import InputError

pytest.importorskip("pyirf")
pytestmark = [QUIET, pytest.mark.slow]
FAST = {"engine": "fast", "jobs": 1}
#: A forest can only learn such noise by heart.
NOISE = {
    "variables": [f"sin({factor}*(x_deg + 3*y_deg))" for factor in (1e4, 2.3e4, 3.7e4)],
    "fast": {
        "max_trees": 1,
        "options": {"max_depth": 40, "min_child_weight": 0, "subsample": 1, "reg_lambda": 0.1},
    },
}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained_runs")
    tmvapy.simulate(folder / "g.images.root", events=3000, view_cone_deg=1.5, offset_deg=0, jobs=1)
    for run in (1, 2):
        path = folder / f"{run}.images.root"
        tmvapy.simulate_run(path, minutes=5, flux=0, protons=4000, run=run, jobs=1)
    for name in "g12":
        images = folder / f"{name}.images.root"
        tmvapy.convert(images, folder / f"{name}.root", tables=TABLES, jobs=1)
    return folder


def background_counts(path):
    """The integral of the table over energy, field and ONTIME."""
    (row,), ontime_s = fits.getdata(path, "BACKGROUND"), fits.getval(path, "ONTIME", "EVENTS")
    rings_sr = np.pi * (np.radians(row["THETA_HI"]) ** 2 - np.radians(row["THETA_LO"]) ** 2)
    return 1e6 * ontime_s * rings_sr @ row["BKG"] @ (row["ENERG_HI"] - row["ENERG_LO"])


@pytest.mark.parametrize("kind", ["chain", "classifier"])
def test_an_off_run_gives_its_held_out_events_and_an_on_run_is_refused(files, tmp_path, kind):
    end = ".images.root" if kind == "chain" else ".root"
    gammas, trained, new = (files / f"{name}{end}" for name in "g12")
    stage = NOISE | {"name": "class", "selection": "n_images > 1"}
    analysis = {"stages": [stage]} if kind == "chain" else NOISE
    model = tmp_path / "model"
    tmvapy.train(analysis | {"test_fraction": 0.4}, gammas, trained, model, **FAST)

    def passed_in_field(run):
        events = tmvapy.apply(model, run, cut=0.6, **FAST, **copied)
        return events.Is_Gamma[np.hypot(events.x_deg, events.y_deg) < 1.5].sum()

    copied = {} if kind == "chain" else {"copy": ["x_deg", "y_deg"]}
    expected = passed_in_field(new)  # both runs have as many protons
    assert passed_in_field(trained) < 0.6 * expected
    tmvapy.dl3(model, new, tmp_path / "out", off=trained, cut=0.6, jobs=1)
    path = tmp_path / "out/run_000002.fits.gz"
    assert background_counts(path) == pytest.approx(expected, rel=0.25)

    header = fits.getheader(path, "EVENTS")
    source = header["RA_PNT"], header["DEC_PNT"] + 0.5
    for options in ({}, {"page_only": True, "source": source}):
        with pytest.raises(InputError, match="was trained on run 1"):
            tmvapy.dl3(model, trained, tmp_path / "on", point_like=not options, jobs=1, **options)


def test_an_off_run_whose_held_out_events_cannot_be_told_is_refused(files, tmp_path):
    """The groups come from a column of the images, which a run's scored events do not keep."""
    gammas, trained, new = (files / f"{name}.root" for name in "g12")
    analysis = NOISE | {"group": ["Sum$(image_skewness)"], "test_fraction": 0.4}
    tmvapy.train(analysis, gammas, trained, tmp_path / "model", **FAST)
    with pytest.raises(InputError, match=r"trained on the Off run 1, .* no held-out ones"):
        tmvapy.dl3(tmp_path / "model", new, tmp_path / "out", off=trained, cut=0.6, jobs=1)
