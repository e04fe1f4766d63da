"""A chain gives the same from images, from their stored parameters and from its stored events."""

import shutil

import awkward as ak
import numpy as np
import pandas as pd
import pytest
import uproot
from toys import QUIET, cli, read_tree

import tmvapy

pytestmark = QUIET
FAST = {"engine": "fast", "jobs": 1}
FEW_TREES = {"fast.max_trees": 4, "min_events": 30, "folds": 2, "test_fraction": 0.4}


@pytest.fixture(scope="module")
def folder(built_once):
    def fill(folder):
        samples = {"gamma": {}, "proton": {"particle": "proton"}, "new": {}}
        for seed, (name, options) in enumerate(samples.items(), 1):
            images = folder / f"{name}.images.root"
            tmvapy.simulate(images, events=700, view_cone_deg=1.5, seed=seed, jobs=1, **options)
            assert not cli(
                "convert", images, "--like", "full", "-o", folder / f"{name}.root"
            ).exit_code
        train(folder, folder / "chain", ".images.root")

    return built_once("levels", fill)


def train(folder, output, ending=".root", **changes):
    classes = (folder / f"{name}{ending}" for name in ("gamma", "proton"))
    return tmvapy.train("full", *classes, output, overrides=FEW_TREES | changes, **FAST)


def rewritten(path, copy, keeps_lineage=False, **changes):
    """A copy of converted events, as a user would write it with uproot."""
    events = uproot.open(path)["events"].arrays()
    columns = {name: events[name] for name in events.fields}
    columns |= {name: change(events) for name, change in changes.items()}
    with uproot.update(shutil.copy(path, copy)) if keeps_lineage else uproot.recreate(copy) as file:
        file.pop("events", None)
        file.mktree("events", {name: c.type.content for name, c in columns.items()}).extend(columns)
    return copy


def test_stored_parameters_train_the_same_chain(folder, tmp_path):
    chain = train(folder, tmp_path / "chain")
    ours, theirs = (
        tmvapy.info(path).split("fingerprint")[1][:70] for path in (chain, folder / "chain")
    )
    assert ours == theirs
    held_out = (
        read_tree(f / "held_out/signal.root", "events") for f in (chain.path, folder / "chain")
    )
    pd.testing.assert_frame_equal(*held_out, check_like=True, check_exact=True)


@pytest.mark.parametrize("cut", [None, "hard", 0.5])
def test_every_level_gives_the_same_events(folder, tmp_path, cut):
    expected = tmvapy.apply(folder / "chain", folder / "new.images.root", cut=cut, **FAST)
    assert 0 < expected.Is_Gamma.sum() < expected.zeta.notna().sum()
    tmvapy.apply(folder / "chain", folder / "new.root", tmp_path / "events.root", cut=0.9, **FAST)
    for path in (folder / "new.root", tmp_path / "events.root"):
        found = tmvapy.apply(folder / "chain", path, cut=cut, chunk_size=100, **FAST)
        pd.testing.assert_frame_equal(found, expected, check_like=True, check_exact=True)


def test_parameters_keep_what_was_thrown(folder):
    pytest.importorskip("pyirf")
    areas = [
        tmvapy.irf(
            folder / "chain",
            signal=folder / f"new{ending}",
            background=folder / f"proton{ending}",
            jobs=1,
        ).by_true_energy.effective_area_m2
        for ending in (".images.root", ".root")
    ]
    assert areas[0].max() > 1e3
    np.testing.assert_array_equal(*areas)


def test_a_column_that_the_user_adds_is_one_more_variable(folder, tmp_path):
    for name, level in (("gamma", 0), ("proton", 1), ("new", 0)):

        def tell(events, level=level):
            return level + np.sin(events.image_size_pe)

        rewritten(folder / f"{name}.root", tmp_path / f"{name}.root", image_tell=tell)
    stage = {"name": "class", "variables": ["Sum$(image_tell - sin(image_size_pe))/n_images > 0.5"]}
    classes = tmp_path / "gamma.root", tmp_path / "proton.root"
    settings = {"images": {"min_size_pe": 30}, "stages": [stage], "fast": {"max_trees": 3}}
    chain = tmvapy.train(
        settings, *classes, tmp_path / "chain", overrides={"min_events": 20}, **FAST
    )
    assert chain.manifest.bands[0].performance.test.auc == 1
    found = tmvapy.apply(chain, tmp_path / "new.root", **FAST)
    assert (found.Is_Gamma == (found.n_images > 0)).all()
    with pytest.raises(tmvapy.TmvapyError, match="image_tell"):
        tmvapy.apply(chain, folder / "new.root", any_layout=True, **FAST)


def test_a_variable_of_the_tables_is_not_lost_with_the_lineage(folder, tmp_path):
    stage = {"name": "class", "variables": ["or(MRSW, 0)", "size_pe"]}

    def train_on_copies(keeps_lineage):
        names = ("gamma.root", "proton.root")
        classes = [rewritten(folder / name, tmp_path / name, keeps_lineage) for name in names]
        chain = {"preset": "full", "stages": [stage]}
        return tmvapy.train(chain, *classes, tmp_path / "chain", overrides=FEW_TREES, **FAST)

    assert train_on_copies(True).variables == stage["variables"]
    with (
        pytest.warns(tmvapy.TmvapyWarning, match="gamma.root: has lost its lineage"),
        pytest.raises(tmvapy.TmvapyError, match=r"no lookup tables can be filled, .* their MRSW"),
    ):
        train_on_copies(False)


def test_a_type_that_the_tables_lack_is_named(folder, tmp_path):
    tmvapy.simulate(tmp_path / "other.images.root", events=30, array="veritas", jobs=1)
    tmvapy.convert(tmp_path / "other.images.root", tmp_path / "other.root", like="full", jobs=1)
    with pytest.raises(tmvapy.TmvapyError, match="type VERITAS-like, which the gamma tables lack"):
        tmvapy.apply(folder / "chain", tmp_path / "other.root", any_layout=True, **FAST)


def test_parameters_that_the_chain_would_not_have_measured_are_refused(folder, tmp_path):
    with pytest.raises(
        tmvapy.TmvapyError, match=r"otherwise than the chain asks: a size cut of 30 p.e. against 50"
    ):
        train(folder, tmp_path / "chain", **{"images.min_size_pe": 50})
    cuts = {"min_size_pe": 30, "max_distance_deg": 90}
    tmvapy.convert(folder / "new.images.root", tmp_path / "plain.root", **cuts)
    with pytest.raises(tmvapy.TmvapyError, match="lacks the fit that gives image_fit_"):
        tmvapy.apply(folder / "chain", tmp_path / "plain.root", **FAST)
    with pytest.raises(tmvapy.TmvapyError, match="a throughput comes too late"):
        tmvapy.apply(folder / "chain", folder / "new.root", throughput=0.8, **FAST)
    with pytest.raises(tmvapy.TmvapyError, match="thesis: is no chain"):
        tmvapy.convert(folder / "new.images.root", tmp_path / "x.root", like="thesis")
    short = rewritten(
        folder / "new.root",
        tmp_path / "short.root",
        image_x_deg=lambda e: ak.sum(e.image_x_deg, axis=1),
    )
    with pytest.raises(tmvapy.TmvapyError, match="column 'image_x_deg'"):
        tmvapy.apply(folder / "chain", short, **FAST)


def test_events_of_a_chain_with_another_last_stage_are_refused(folder, tmp_path):
    tmvapy.apply(folder / "chain", folder / "new.root", tmp_path / "events.root", **FAST)
    other = shutil.copytree(folder / "chain", tmp_path / "other")
    train(folder, other, **{"stages.class.fast.max_trees": 2})
    with pytest.raises(tmvapy.TmvapyError, match=r"other has not written, or not as it is now"):
        tmvapy.apply(other, tmp_path / "events.root", **FAST)
    with pytest.raises(tmvapy.TmvapyError, match="holds results, and no image parameters"):
        tmvapy.train("full", tmp_path / "events.root", folder / "proton.root", other, **FAST)


def test_an_untrained_zenith_angle_is_named(folder, tmp_path):
    tmvapy.simulate(tmp_path / "steep.root", events=60, zenith_deg=45, jobs=1)
    with pytest.raises(
        tmvapy.TmvapyError,
        match=r"zenith angles of 45.0° to 45.0°, and the chain was trained for 1",
    ):
        tmvapy.apply(folder / "chain", tmp_path / "steep.root", **FAST)
