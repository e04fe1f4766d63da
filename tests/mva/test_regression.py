import json

import numpy as np
import pandas as pd
import pytest
import uproot
from hypothesis import given, settings
from hypothesis import strategies as st
from real_stereo import cross_validated, resolutions
from toys import QUIET, TABLES, HandBooked, cli, read_tree, write_tree

import tmvapy
from tmvapy.io.events import open_events
from tmvapy.io.frame_columns import frame_columns
from tmvapy.showers.shower_frame import PER_EVENT, PER_IMAGE, Images, ShowerFrame

pytestmark = QUIET

SMALL = {"fast.max_trees": 60, "fast.options.learning_rate": 0.15}
TRUTH = ["Xoff", "Yoff", "ErecS", "MCxoff", "MCyoff", "MCe0"]
CURVE = {
    "variables": ["x", "y"],
    "targets": {"depth": "truth", "twice": "2*x"},
    "axes": [{"expression": "y", "edges": [-1, 0, 1]}],
    "tmva": {"options": {"NTrees": 40, "Shrinkage": 0.3}},
}


def curve(size, seed):
    rng = np.random.default_rng(seed)
    x, y = rng.uniform(-1, 1, (2, size)).astype("f4")
    return pd.DataFrame({"x": x, "y": y, "truth": 300 + 50 * x * y + rng.normal(0, 2, size)})


@pytest.fixture(scope="module")
def stereo(showers, tmp_path_factory):
    """Trained on a point source, whose place it must not learn."""
    folder = tmp_path_factory.mktemp("stereo") / "model"
    return tmvapy.train(
        "stereo", showers / "gamma.root", None, folder, engine="fast", overrides=SMALL
    )


@pytest.fixture(scope="module")
def mscw(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mscw")
    for flavour in ("vts", "cta"):
        options = {"view_cone_deg": 1.5, "offset_deg": 0, "mscw": flavour, "tables": TABLES}
        tmvapy.simulate(folder / f"{flavour}.mscw.root", events=9000, seed=3, **options)
    overrides = SMALL | {"define.energy": "ErecS"}  # the energy that both flavours have
    tmvapy.train(
        "stereo",
        folder / "vts.mscw.root",
        None,
        folder / "model",
        engine="fast",
        overrides=overrides,
    )
    return folder


@pytest.mark.parametrize("engine", ["tmva", "fast"])
def test_any_regression_is_plain_xml_and_finds_the_function(ROOT, engine, tmp_path):
    model = tmvapy.train(CURVE, curve(9000, 1), None, tmp_path / "model", engine=engine)
    events = curve(300, 2)
    events.loc[7, "x"] = np.nan
    found = model.apply(events, engine="fast")
    pd.testing.assert_frame_equal(found, model.apply(events, engine="tmva"), check_exact=True)
    assert list(found) == ["depth", "twice", "in_training"]
    assert found.loc[7, ["depth", "twice"]].isna().all()
    assert (found.depth - 300 - 50 * events.x * events.y).std() < 2

    band = model.manifest.bands[2]
    assert (band.index, band.target) == (1, "depth")
    own = events.dropna().query("y >= 0")
    response = HandBooked(ROOT, model.path / band.learner.weights)(own[["x", "y"]].to_numpy())[:, 0]
    assert abs(np.median(response)) < 0.3  # it is standardised
    expected = band.standardisation.centre + band.standardisation.spread * response
    np.testing.assert_allclose(found.depth[own.index], expected, rtol=1e-6)

    ROOT.gInterpreter.Declare(f'#include "{tmvapy.macros()}/tmvapy/TreeReader.h"')
    with ROOT.TFile(str(write_tree(tmp_path / "new.root", events))) as file:
        reader = ROOT.tmvapy.TreeReader(str(model.path), file["events"])
        in_cpp = [list(reader.Regress(entry)) for entry in range(len(events))]
        del reader
    np.testing.assert_allclose(in_cpp, found[["depth", "twice"]], rtol=1e-6)
    assert "before" in cli("info", model.path).output


def test_a_rerun_keeps_the_forests_and_a_lost_standardisation_is_an_error(tmp_path):
    events, folder = curve(8000, 1), tmp_path / "model"
    first = tmvapy.train(CURVE, events, None, folder, engine="fast", overrides=SMALL).manifest
    again = tmvapy.train(CURVE, events, None, folder, engine="fast", overrides=SMALL).manifest
    assert again.bands == first.bands
    manifest = json.loads((folder / "manifest.json").read_text())
    del manifest["bands"][1]["standardisation"]
    (folder / "manifest.json").write_text(json.dumps(manifest))
    with pytest.raises(tmvapy.TmvapyError, match="target twice lacks its standardisation"):
        tmvapy.apply(folder, events, engine="fast")


@pytest.mark.parametrize("engine", ["tmva", "fast"])
def test_noise_on_few_events_leaves_the_baseline_alone(ROOT, engine, tmp_path):
    analysis = CURVE | {"targets": {"residual": "truth - 300 - 50*x*y"}, "axes": []}
    model = tmvapy.train(analysis, curve(400, 1), None, tmp_path / "model", engine=engine)
    assert abs(model.apply(curve(50, 2), engine="fast").residual).max() < 1e-6


def test_weights_are_flat_in_energy_and_rise_with_multiplicity():
    rng = np.random.default_rng(0)
    energy = np.repeat([0.1, 0.5, 2, 50], [3000, 1000, 300, 9])
    events = pd.DataFrame(
        {"MCe0": energy, "NImages": rng.integers(2, 5, len(energy)), "x": rng.random(len(energy))}
    )
    preset = tmvapy.load_analysis("stereo").model_dump(include={"signal_weight", "balance"})
    analysis = preset | {"variables": ["MCe0", "NImages", "x"], "targets": {"t": "x"}}
    train, _ = tmvapy.train(analysis, events, dry_run=True).bands[0].samples["t"]
    table = pd.DataFrame(
        {"energy": train.inputs[0], "images": train.inputs[1], "weight": train.weights}
    )
    assert table.energy.max() == 2
    np.testing.assert_allclose(table.groupby("energy").weight.sum(), len(table) / 3, rtol=0.06)
    by_images = table.query("energy == 2").groupby("images").weight.mean()
    np.testing.assert_allclose(by_images / by_images[2], [1, 1.5, 2], rtol=1e-5)


def test_stereo_improves_gammas_from_other_directions(stereo, showers, tmp_path):
    events = stereo.apply(showers / "diffuse.root", engine="fast", copy=TRUTH).dropna()
    (angle, spread, _), (new_angle, new_spread, bias) = (
        resolutions(events, ""),
        resolutions(events, "Dir_"),
    )
    assert new_angle < 0.95 * angle
    assert new_spread < 0.9 * spread
    assert abs(bias) < 0.05

    (written,) = stereo.apply(showers / "diffuse.root", f"{tmp_path}/", engine="fast")
    assert written.output.name == "diffuse.stereo.root"
    ours = uproot.open(showers / "diffuse.root")["events"]
    true_theta, energy = (
        ours[name].array(library="np") for name in ("true_theta_deg", "energy_tev")
    )
    np.testing.assert_array_equal(
        read_tree(written.output, "StereoAnalysis").Dir_Erec.isna(), np.isnan(energy)
    )
    theta = np.hypot(events.Xoff - events.MCxoff, events.Yoff - events.MCyoff)
    np.testing.assert_allclose(theta[theta < 1], true_theta[theta[theta < 1].index], atol=3e-3)


def test_both_flavours_and_their_friend_files(mscw, tmp_path):
    found = {}
    for flavour in ("vts", "cta"):
        path = mscw / f"{flavour}.mscw.root"
        options = [
            "--engine",
            "fast",
            "--any-layout",
        ]  # the flavours number their TelType otherwise
        assert cli("apply", mscw / "model", path, "-o", tmp_path, *options).exit_code == 0
        friend = read_tree(tmp_path / f"{flavour}.mscw.xgb_stereo.root", "StereoAnalysis")
        found[flavour] = tmvapy.apply(
            mscw / "model", path, engine="fast", copy=TRUTH, any_layout=True
        )
        stored = uproot.open(path)["data"].arrays(["ErecS", "Xoff"], library="pd")
        failed = (stored.ErecS <= 0) | (stored.Xoff < -98)
        assert failed.sum() > 1000
        for name in ("Dir_Xoff", "Dir_Yoff", "Dir_Erec"):
            assert friend[name].dtype == np.float32
            assert found[flavour][name][failed].isna().all()
            np.testing.assert_array_equal(friend[name], found[flavour][name].fillna(-9999))
    # The two flavours' frames are turned by 180° against each other.
    assert (abs(found["vts"].Dir_Xoff + found["cta"].Dir_Xoff).dropna() < 1e-3).mean() > 0.98
    events = found["cta"].dropna()
    assert resolutions(events, "Dir_")[0] < 0.9 * resolutions(events, "")[0]

    tmvapy.convert(mscw / "vts.mscw.root", tmp_path / "flat.root")
    flat = tmvapy.apply(mscw / "model", tmp_path / "flat.root", engine="fast")
    np.testing.assert_array_equal(flat.Dir_Erec, found["vts"].Dir_Erec)


def test_a_classifier_that_could_learn_the_sources_place_is_refused(mscw, tmp_path):
    tmvapy.simulate(tmp_path / "point.root", events=200, mscw="vts", tables=TABLES)
    files = tmp_path / "point.root", mscw / "vts.mscw.root"
    with pytest.raises(tmvapy.core.errors.InputError, match="cosphi_0 give their place away"):
        tmvapy.train({"variables": ["MSCW", "cosphi_0"]}, *files, dry_run=True)


def test_mscw_files_and_our_events_give_one_frame(mscw, tmp_path):
    tmvapy.simulate(tmp_path / "images.root", events=300, seed=3, view_cone_deg=1.5, offset_deg=0)
    tmvapy.convert(tmp_path / "images.root", tmp_path / "ours.root", tables=TABLES)
    theirs = ("disp", "other_energy", "tgrad", "focal", "cos", "sin", "triggered")
    names = [name for name in frame_columns(2) if not any(word in name for word in theirs)]
    frames = [
        pd.DataFrame(next(open_events(path, names)[0].chunks([*names, "ErecS"])).columns)[
            :300
        ].dropna()
        for path in (tmp_path / "ours.root", mscw / "vts.mscw.root")
    ]
    assert len(frames[0]) > 100
    pd.testing.assert_frame_equal(*frames, atol=2e-3, rtol=2e-3, check_dtype=False)


def test_the_baseline_energy_can_be_chosen_and_misuse_is_refused(mscw, showers, stereo, tmp_path):
    chosen = tmvapy.load_analysis("stereo", ["define.energy=Erec"])
    assert "ErecS" not in str(chosen.model_dump())
    assert chosen.outputs["Dir_Erec"] == "(Erec)*10^log_energy"
    gammas, out = showers / "gamma.root", tmp_path / "out.root"
    for arguments, message in (
        (
            ["train", "stereo", "-s", gammas, "-b", showers / "proton.root"],
            "leave out the background",
        ),
        (["train", "thesis", "-s", gammas], "needs background"),
        (["train", "stereo", "-s", gammas, "--set", "define.enrgy=Erec"], "no formula has {enrgy}"),
        (["apply", mscw / "model", gammas, "--engine", "fast"], "by tmvapy against Eventdisplay"),
        (
            ["apply", stereo.path, gammas, "--engine", "fast", "--cut", "0.7"],
            "a regression has no cuts",
        ),
        (["export", stereo.path, "--to", "vts"], "friend tree"),
    ):
        result = cli(*arguments, "-o", out)
        assert result.exit_code
        assert message in result.stderr
    assert not out.exists()


@settings(max_examples=40)
@given(
    st.integers(0, 10**6),
    st.floats(-3, 3),
    st.complex_numbers(max_magnitude=2),
    st.booleans(),
    st.booleans(),
)
def test_the_frame_ignores_shifts_turns_mirrors_and_the_order_of_telescopes(
    seed, angle, shift, mirror, has_disp
):
    rng = np.random.default_rng(seed)
    event = np.repeat(np.arange(5), rng.integers(2, 7, 5))
    values = {name: rng.uniform(0.1, 1, len(event)) for name in Images._fields}
    points = rng.normal(size=(4, len(event), 2)) @ [1, 1j]
    values |= {"event": event, "centroid": points[0], "axis": points[1] / abs(points[1])}
    values["disp"] = points[2] if has_disp else np.full(len(event), np.nan)
    images, direction = Images(**values), points[3, :5]

    def turned(vectors):
        return (vectors.conj() if mirror else vectors) * np.exp(1j * angle)

    flip = rng.choice([-1, 1], len(event))
    moved = images._replace(
        centroid=turned(images.centroid) + shift,
        disp=turned(images.disp) + shift if has_disp else images.disp,
        axis=flip * turned(images.axis),
        asym=flip * images.asym,
        tgrad=flip * images.tgrad,
    )
    order = np.lexsort((rng.random(len(event)), event))
    first = ShowerFrame(images, direction, direction + 0.1)
    second = ShowerFrame(
        Images(*(v[order] for v in moved)),
        turned(direction) + shift,
        turned(direction + 0.1) + shift,
    )
    for name in set(PER_EVENT) - {"cos", "sin", "hand"}:
        np.testing.assert_allclose(
            first.per_event(name), second.per_event(name), atol=1e-6, err_msg=name
        )
    for name in PER_IMAGE:
        np.testing.assert_allclose(
            first.per_rank(name, 2), second.per_rank(name, 2), atol=1e-6, err_msg=name
        )


def test_stereo_improves_on_eventdisplays_disp_bdts(data, tmp_path):
    gammas = data / "eventdisplay-written/vts/gamma-diffuse-b.mscw.root"
    overrides = SMALL | {"signal_selection": "shower_key % 2 == 0"}
    model = tmvapy.train(
        "stereo", gammas, None, tmp_path / "model", engine="fast", overrides=overrides
    )
    events = model.apply(gammas, engine="fast", copy=[*TRUTH, "Erec", "shower_key"])
    events = events[(events.shower_key % 2 == 1) & (events.Erec > 0)]
    # The lookup tables fail for many bright showers, which have an energy all the same.
    assert events.ErecS.isna().sum() > 300
    assert events.Dir_Erec.notna().all()
    before, after = resolutions(events.assign(ErecS=events.Erec), ""), resolutions(events, "Dir_")
    assert after[0] < 0.85 * before[0]
    assert after[1] < 0.8 * before[1]
    assert abs(after[2]) < 0.03


@pytest.mark.slow
def test_few_showers_of_cta_get_a_better_energy_and_no_worse_direction(data, tmp_path):
    events = cross_validated(data, tmp_path, "fast")
    before, after = resolutions(events, ""), resolutions(events, "Dir_")
    assert after[0] < 1.01 * before[0]
    assert after[1] < 0.9 * before[1]
