"""Simulated mscw files, models trained on them, and their export."""

import re
from pathlib import Path

import numpy as np
import pytest
import uproot
from apply_macro import apply_macro
from toys import cli, read_tree

import tmvapy
from tmvapy.core.errors import InputError, ModelError

pytestmark = pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning")
TABLES = Path(__file__).parents[2] / "weights/tables.npz"
SMALL = {
    "axes.0.bins": [[-1, 0], [-0.5, 0.5], [0, 2]],
    "min_events": 40,
    "tmva.options.NTrees": 10,
    "fast.max_trees": 20,
}


@pytest.fixture(scope="module", params=["vts", "cta"])
def runs(request, tmp_path_factory):
    folder, flavour = tmp_path_factory.mktemp("mscw"), request.param
    options = {
        "mscw": flavour,
        "tables": TABLES,
        "zenith_deg": 20,
        "spectral_index": -2,
        "energy_tev": (0.3, 30),
    }
    tmvapy.simulate(folder / "gamma.mscw.root", events=4000, **options)
    tmvapy.simulate(
        folder / "off.mscw.root", events=4000, particle="proton", view_cone_deg=1, seed=2, **options
    )
    return flavour, folder / "gamma.mscw.root", folder / "off.mscw.root"


def test_simulated_files_follow_eventdisplays_frames(runs):
    flavour, path, _ = runs
    tree = uproot.open(path)["data"]
    assert tree["size"].title == ("size[4]/F" if flavour == "vts" else "size[NImages]/F")
    events = tree.arrays()
    assert set(events.MSCW[events.NImages < 2].to_list()) == {-99}
    good = events[events.NImages == 4]
    assert np.median(np.hypot(good.Xoff - good.MCxoff, good.Yoff - good.MCyoff)) < 0.08
    assert np.median(abs(good.ErecS / good.MCe0 - 1)) < 0.15
    assert np.median(abs(good.DispXoff_T[:, 0] - good.MCxoff)) < 0.3
    # Each image's axis points to (Xoff, -Yoff), and the source lies east of a pointing to the north.
    x, y, cos, sin = (
        good[name].to_numpy()[:, 0] for name in ("cen_x", "cen_y", "cosphi", "sinphi")
    )
    assert np.median(abs((good.MCxoff - x) * sin - (-good.MCyoff - y) * cos)) < 0.1
    np.testing.assert_allclose(good.MCxoff, 0.5 if flavour == "cta" else -0.5, atol=1e-3)
    config = read_tree(path, "telconfig")
    distance = np.hypot(config.TelX[0] - good.MCxcore, config.TelY[0] - good.MCycore)
    assert np.median(abs(good["R" if flavour == "cta" else "R_core"][:, 0] - distance)) < 15


@pytest.fixture(scope="module")
def exported(ROOT, runs, tmp_path_factory):
    flavour, *files = runs
    folder, preset = tmp_path_factory.mktemp("exported"), {"vts": "veritas", "cta": "cta"}[flavour]
    engine = "tmva" if flavour == "vts" else "fast"
    model = tmvapy.train(preset, *files, folder / "model", overrides=SMALL, engine=engine)
    epoch = ["--epoch", "V5_ATM21"] if flavour == "vts" else []
    result = cli("export", model.path, "--to", flavour, *epoch, "-o", folder / "BDTs")
    assert result.exit_code == 0, result.stderr
    return model, Path(folder, "BDTs", *epoch[1:])


def test_exported_files_name_no_folder(exported):
    paths = sorted(exported[1].glob("*.root"))
    assert paths
    for path in paths:
        assert exported[0].path.parent.name.encode() not in path.read_bytes()


def test_reimporting_gives_the_same_scores_and_cuts(runs, exported):
    (model, folder), (flavour, gammas, _) = exported, runs
    ours = model.apply(gammas, engine="fast")
    cut_file = model.path.parent / "BDTs/ANASUM.GammaHadron.BDT.dat"
    again = tmvapy.apply(folder, gammas, cut_file=cut_file)
    scored = ours.zeta.notna()
    assert scored.sum() > 1500
    assert ours.zeta[scored].equals(again.zeta[scored])
    assert (ours.band[scored] // (3 if flavour == "vts" else 1) * 10 == again.band[scored]).all()
    assert ours.Is_Gamma.equals(again.Is_Gamma)
    # The other flags are read from a histogram.
    assert (ours.Is_Gamma_50 != again.Is_Gamma_50)[scored].mean() <= 0.02


@pytest.mark.slow
def test_root_users_get_the_same_scores_or_a_refusal(ROOT, runs, exported, tmp_path):
    model, path = exported[0], str(runs[2])
    expected = model.apply(path, engine="fast").zeta
    frame = model.define(ROOT.RDataFrame("data", path), engine="fast")
    assert np.array_equal(frame.AsNumpy(["zeta"])["zeta"], expected, equal_nan=True)

    def with_the_macro(events, tree):
        return apply_macro(model.path, events, tree, "out.root", cwd=tmp_path)

    assert "tmvapy convert" in with_the_macro(path, "data").stderr
    tmvapy.convert(path, tmp_path / "flat.root")
    assert with_the_macro("flat.root", "events").returncode == 0
    np.testing.assert_allclose(read_tree(tmp_path / "out.root").zeta, expected, atol=1e-12)


def test_the_set_has_the_structure_of_a_real_one(runs, exported, data):
    stem = exported[1] / ("BDT_1_0" if runs[0] == "vts" else "BDT_1")
    ours, real = (
        uproot.open(f"{stem}.root"),
        uproot.open(data / "eventdisplay/GammaHadron_BDTs/V6/BDT_2_1.root"),
    )
    assert ours.classnames(cycle=False).items() <= real.classnames(cycle=False).items()
    for name in ("VTMVARunDataEnergyCut", "VTMVARunDataZenithCut"):
        a, b = (file.file.streamer_named(name) for file in (ours, real))
        assert a.class_version == b.class_version
        assert [(e.name, e.typename) for e in a.elements] == [
            (e.name, e.typename) for e in b.elements
        ]
    assert ours["fDataEnergyCut"].member("fEnergyCut_Log10TeV_min") == -0.5
    for kind in "SB":
        shares = ours[f"Method_BDT/BDT_0/MVA_BDT_0_eff{kind}"].values()
        assert len(shares) == 10_000
        assert (np.diff(shares) <= 0).all()

    # Eventdisplay scans the XML line by line for these words.
    text = Path(f"{stem}_BDT_0.weights.xml").read_text()
    found = [
        re.search(r'Expression="(.*)" Label=', line)[1]
        for line in text.splitlines()
        if 'Expression="' in line
    ]
    assert found == exported[0].variables
    assert 'Method="BDT::BDT_0"' in text


def test_the_classifier_preset_and_what_it_refuses(runs, tmp_path):
    flavour, *files = runs
    model = tmvapy.train(
        "eventdisplay-ml", *files, tmp_path / "model", overrides=SMALL, engine="fast"
    )
    assert all(band.performance.test.auc > 0.75 for band in model.manifest.bands)
    (applied,) = model.apply(files[0], tmp_path, engine="fast")
    assert applied.counts["scored"] > 1500
    assert applied.counts["failed_selection"] > 500

    with pytest.raises(ModelError, match=r"(?s)cannot bind the variable zenith_deg.*friend tree"):
        tmvapy.export(model, tmp_path / "BDTs", to=flavour)
    assert not (tmp_path / "BDTs").exists()

    moved = tmp_path / "moved.mscw.root"
    moved.write_bytes(files[0].read_bytes())
    config = read_tree(moved, "telconfig")
    with uproot.update(moved) as file:
        del file["telconfig"]
        config.loc[0, "TelX"] += 30
        file.mktree("telconfig", dict(config.dtypes)).extend(
            {name: config[name].to_numpy() for name in config}
        )
    with pytest.raises(InputError, match="another array"):
        model.apply(moved, engine="fast")
    assert (
        model.apply(moved, engine="fast", any_layout=True).zeta.count() == applied.counts["scored"]
    )
