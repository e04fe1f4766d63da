"""BDT sets and exports, on files that Eventdisplay wrote and against its evaluator's answers."""

import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import uproot
from apply_macro import apply_macro
from toys import HandBooked, cli, read_tree

import tmvapy
from tmvapy.core.errors import ConfigError, InputError, ModelError, OutputError
from tmvapy.reports.html.findings import findings

pytestmark = pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning")
LINES = "ANASUM.GammaHadron.BDT.dat"
WINTER, SUMMER, OLD = "V6_2016_2017_ATM61", "V6_2017_2017s_ATM62", "V5_ATM21"
QUICK = {"fast.max_trees": 15, "min_events": 100}
STRICT = {"scoring": "strict"}


@pytest.fixture(scope="module")
def written(data):
    return data / "eventdisplay-written"


@pytest.mark.parametrize("engine", ["tmva", "fast"])
@pytest.mark.parametrize("case", ["vts-v4", "cta-step", "cta-step-efficiencies"])
def test_a_set_gives_the_real_evaluators_answer_on_every_row(ROOT, data, written, case, engine):
    folder, events = written / "cta/set", written / "cta/gamma.mscw.root"
    cuts = written / f"cta/{case.removeprefix('cta-')}.dat"
    if case == "vts-v4":
        folder = data / "eventdisplay/GammaHadron_BDTs/V4"
        events = written / "vts/small-with-failures.mscw.root"
        cuts = next(data.glob("eventdisplay/vts_2023/ANASUM*"))
    found = tmvapy.apply(folder, events, engine=engine, cut_file=cuts, jobs=1)
    expected = pd.read_csv(written / f"expected/{case}.csv")
    np.testing.assert_allclose(found.zeta, expected.score, rtol=0, atol=1e-12)
    np.testing.assert_array_equal(found.band, expected.key)
    np.testing.assert_array_equal(found.Is_Gamma, expected.mva_pass)


def test_a_missing_cut_is_an_error(written, tmp_path):
    text = (written / "cta/step-efficiencies.dat").read_text().replace(" 12 0.9", "")
    (tmp_path / "cuts.dat").write_text(text)
    with pytest.raises(ConfigError, match="no value for the sub-bins 12"):
        tmvapy.apply(
            written / "cta/set", written / "cta/gamma.mscw.root", cut_file=tmp_path / "cuts.dat"
        )


def load_as_eventdisplay(cut_file, epoch, flavour):
    """Each bin's XML, energy centre, zenith range and cut, by the rules of VGammaHadronCuts."""
    lines = [w[1:] for w in map(str.split, cut_file.read_text().splitlines()) if w[:1] == ["*"]]
    wanted = ["TMVAPARAMETER", epoch[:2] if flavour == "vts" else epoch]
    (line,) = (words[3:] for words in lines if words[:2] == wanted)
    if flavour == "vts":
        *indices, folder, name = line
        at = folder.index("V")
        folder = folder[:at] + epoch + folder[at + 2 :]
        (pairs,) = (words[2:] for words in lines if words[:2] == ["TMVA_MVACut", epoch])
    else:
        counter, *indices, step, folder, name = line
        assert (counter, step) == ("0", "-1")
        (pairs,) = (words[1:] for words in lines if words[0] == "TMVASignalEfficiency")
    values = dict(zip(map(int, pairs[::2]), map(float, pairs[1::2]), strict=True))
    e_min, e_max, z_min, z_max = map(int, indices)
    bins = []
    for e in range(e_min, e_max + 1):
        for z in range(z_min, z_max + 1):
            stem = f"{folder}{name}_{e}" + ("" if epoch == "noepoch" else f"_{z}")
            if not Path(f"{stem}.root").exists():
                continue
            file, cut = uproot.open(f"{stem}.root"), values[10 * e + z]
            if flavour == "cta":
                shares = file["Method_BDT/BDT_0/MVA_BDT_0_effS"]
                cut = shares.axis().centers()[np.flatnonzero(shares.values() > cut)[-1]]
            energy, zenith = file["fDataEnergyCut"], file["fDataZenithCut"]
            centre = sum(energy.member(f"fEnergyCut_Log10TeV_{end}") for end in ("min", "max")) / 2
            low, high = (zenith.member(f"fZenithCut_{end}") for end in ("min", "max"))
            bins.append((f"{stem}_BDT_0.weights.xml", centre, low, high, cut))
    return bins


def decide_as_eventdisplay(ROOT, bins, path, flavour):
    """VTMVAEvaluator's decision per row, for the variables of the presets."""
    tree = uproot.open(path)["data"]

    def get(name):
        return tree[name].array(library="np").astype(float)

    def log(values, otherwise):
        return np.where(values > 0, np.log10(np.where(values > 0, values, 1)), otherwise)

    inputs = [get("MSCW"), get("MSCL"), log(get("EChi2S").astype("f4").astype(float), 0)]
    inputs += [get("EmissionHeight"), log(get("EmissionHeightChi2"), -10)]
    inputs += [log(get("SizeSecondMax"), 0)]
    if flavour == "vts":
        inputs += [np.hypot(get("Xcore"), get("Ycore")), get("NImages"), get("DispAbsSumWeigth")]
        elevation = get("ArrayPointing_Elevation")
        zenith = 90 - elevation[[0, len(elevation) // 2, -1]].mean()
    else:
        inputs, zenith = [*inputs, log(get("DispDiff"), 100)], get("Ze")
    energy = log(get("Erec" if flavour == "vts" else "ErecS"), np.inf)
    distance = np.array(
        [np.where((zenith > b[2]) & (zenith <= b[3]), abs(energy - b[1]), np.inf) for b in bins]
    )
    passes = np.zeros(len(energy), bool)
    for index, (xml, *_, cut) in enumerate(bins):
        rows = (distance.argmin(axis=0) == index) & np.isfinite(distance[index])
        if rows.any():
            passes[rows] = HandBooked(ROOT, Path(xml))(np.array(inputs).T[rows])[:, 0] >= cut
    return passes


@pytest.fixture(scope="module")
def models(written, tmp_path_factory):
    """With a zenith edge at the runs' own angle, and untrained bands at both ends."""
    folder, found = tmp_path_factory.mktemp("models"), {}
    for flavour, preset, gammas, protons in (
        ("vts", "veritas", "gamma-diffuse-b", "proton-a"),
        ("cta", "cta", "gamma", "proton"),
    ):
        analysis = tmvapy.load_analysis(preset).model_dump(exclude_unset=True)
        analysis["axes"] = [
            analysis["axes"][0],
            {"expression": "bin_zenith_deg", "edges": [0, 20, 75]},
        ]
        files = (written / f"{flavour}/{name}.mscw.root" for name in (gammas, protons))
        overrides = QUICK | {"min_events": 300 if flavour == "vts" else 20}
        found[flavour] = tmvapy.train(
            analysis, *files, folder / flavour, overrides=overrides, engine="fast", jobs=1
        )
    return found


@pytest.mark.parametrize(
    ("flavour", "names"), [("vts", ["gamma-point", "proton-b"]), ("cta", ["gamma", "proton"])]
)
@pytest.mark.slow
def test_model_export_and_cpp_give_the_same_flags(ROOT, written, models, flavour, names, tmp_path):
    model, folder = models[flavour], tmp_path / "BDTs"
    epoch = WINTER if flavour == "vts" else "noepoch"
    assert len(model.bands) < 18
    result = cli("export", model.path, "--to", flavour, "--epoch", epoch, "-o", folder)
    assert "new effective areas" in result.stdout, result.stderr
    bins = load_as_eventdisplay(folder / LINES, epoch, flavour)
    for name in names:
        path = written / f"{flavour}/{name}.mscw.root"
        ours = model.apply(path, engine="fast", jobs=1)
        assert 0 < ours.Is_Gamma.sum() < ours.zeta.count()
        expected = decide_as_eventdisplay(ROOT, bins, path, flavour)
        np.testing.assert_array_equal(ours.Is_Gamma, expected)
        again = tmvapy.apply(folder, path, engine="fast", cut_file=folder / LINES)
        np.testing.assert_array_equal(again.zeta, ours.zeta)
        np.testing.assert_array_equal(again.Is_Gamma, expected)

    tmvapy.convert(path, tmp_path / "flat.root")
    apply_macro(model.path, "flat.root", "events", "out.root", cwd=tmp_path, check=True)
    in_cpp = read_tree(tmp_path / "out.root")
    np.testing.assert_allclose(in_cpp.zeta, ours.zeta, rtol=0, atol=1e-12)
    np.testing.assert_array_equal(in_cpp.Is_Gamma, expected)


@pytest.mark.parametrize("zenith_deg", [20, 40])
def test_an_export_gives_the_real_evaluators_answer(written, zenith_deg):
    folder = written / "export"
    tree = uproot.open(written / "vts/small-with-failures.mscw.root")["data"]
    scalars = [name for name, kind in tree.typenames().items() if "[" not in kind]
    events = tree.arrays(scalars, library="pd").assign(ArrayPointing_Elevation=90.0 - zenith_deg)
    found = tmvapy.apply(folder / "set", events, engine="fast", cut_file=folder / "vts-export.dat")
    expected = pd.read_csv(folder / f"vts-export-zenith{zenith_deg}.csv")
    np.testing.assert_allclose(found.zeta, expected.score, rtol=0, atol=1e-12)
    np.testing.assert_array_equal(found.band, expected.bin)
    np.testing.assert_array_equal(found.Is_Gamma, expected.gamma)


@pytest.mark.parametrize(
    ("flavour", "real"), [("vts", "export/vts-export.dat"), ("cta", "cta/step.dat")]
)
def test_an_export_selects_the_bdt_as_the_cut_files_that_ran(
    ROOT, written, models, tmp_path, flavour, real
):
    epoch = WINTER if flavour == "vts" else "noepoch"
    lines, *_ = tmvapy.export(models[flavour], tmp_path / "BDTs", to=flavour, epoch=epoch)
    selection = (written / real).read_text().splitlines()[0]
    assert selection.startswith("* cutselection")
    assert selection in lines.read_text().splitlines()
    assert ("ENERGYRECONSTRUCTIONMETHOD 0" in lines.read_text()) == (flavour == "vts")


def test_the_report_says_where_the_events_of_skipped_bands_go(models):
    (skipped,) = (found for found in findings(models["vts"].manifest) if found.kind == "skipped")
    assert "go to the nearest trained band" in skipped.meaning


def test_an_rdataframe_is_told_how_to_get_the_columns_of_images(ROOT, written):
    frame = ROOT.RDataFrame("data", str(written / "vts/small-with-failures.mscw.root"))
    with pytest.raises(InputError, match="Apply the model to the file or its TTree"):
        tmvapy.train({"variables": ["size_0"]}, frame, frame.Filter("true"), dry_run=True)


def test_epochs_share_a_folder(ROOT, written, models, tmp_path):
    model, folder = models["vts"], tmp_path / "BDTs"
    tmvapy.export(model, folder, to="vts", epoch=[WINTER, OLD])
    first = load_as_eventdisplay(folder / LINES, WINTER, "vts")
    tmvapy.export(model, folder, to="vts", epoch=SUMMER, cut=0.3)
    assert load_as_eventdisplay(folder / LINES, WINTER, "vts") == first
    for epoch, cut in ((OLD, "default"), (SUMMER, 0.3)):
        bins = load_as_eventdisplay(folder / LINES, epoch, "vts")
        cuts = [threshold for *_, threshold in bins]
        assert cuts == [model.threshold(band, cut) for band in model.bands]
    with pytest.raises(OutputError, match=f"already holds {OLD}"):
        tmvapy.export(model, folder, to="vts", epoch=OLD)

    events, options = written / "vts/gamma-point.mscw.root", {"engine": "fast"}
    with pytest.raises(ConfigError, match="Choose one with --epoch"):
        tmvapy.apply(folder, events, **options)
    found = tmvapy.apply(folder, events, cut_file=folder / LINES, epoch=SUMMER, **options)
    assert found.Is_Gamma.equals(model.apply(events, engine="fast").Is_Gamma_30)
    in_erecs = tmvapy.apply(folder / SUMMER, events, energy="ErecS", **options)
    assert tmvapy.apply(folder / SUMMER, events, **options).band.equals(found.band)
    assert not in_erecs.band.equals(found.band)
    renamed = shutil.copytree(folder / OLD, tmp_path / "V6_2020_2021_ATM61")
    with pytest.raises(ConfigError, match="no cuts for the epoch V6_2020_2021_ATM61"):
        tmvapy.apply(renamed, events, cut_file=folder / LINES, **options)


@pytest.mark.parametrize(
    ("folder", "epoch", "message"),
    [
        ("BDTs", (), "Give the full epoch"),
        ("BDTs", "V6", "no run has the epoch 'V6'"),
        ("VERITAS/BDTs", WINTER, "first 'V'"),
        ("my BDTs", WINTER, "cannot name a folder"),
    ],
)
def test_an_export_that_would_not_load_is_refused(models, tmp_path, folder, epoch, message):
    with pytest.raises((ConfigError, OutputError), match=message):
        tmvapy.export(models["vts"], tmp_path / folder, to="vts", epoch=epoch)
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"axes.1.expression": "Ze"}, "does not choose the zenith bin by Ze"),
        (
            {"selection": "Erec > 0 && NImages > 2"} | STRICT,
            "would also score the events that fail",
        ),
        ({"axes.0.extend": False} | STRICT, "extend = true"),
        (STRICT, "Train it again with --set scoring=eventdisplay"),
    ],
)
def test_a_model_whose_flags_would_differ_is_refused(written, tmp_path, change, message):
    files = (written / f"vts/{name}.mscw.root" for name in ("gamma-diffuse-b", "proton-a"))
    overrides = QUICK | {"axes.0.bins": [[-1, 1]], "max_events": 500} | change
    model = tmvapy.train(
        "veritas", *files, tmp_path / "model", overrides=overrides, engine="fast", jobs=1
    )
    with pytest.raises(ModelError, match=message):
        tmvapy.export(model, tmp_path / "BDTs", to="vts", epoch=WINTER)


def in_format(version, model, folder):
    """A copy of the model as it was stored before an analysis had the key scoring."""
    shutil.copytree(model.path, folder)
    manifest = json.loads((folder / "manifest.json").read_text())
    del manifest["analysis"]["scoring"]
    (folder / "manifest.json").write_text(json.dumps(manifest | {"format_version": version}))
    return folder


def test_a_model_of_format_2_that_eventdisplay_could_run_keeps_its_rules(written, models, tmp_path):
    earlier, today = (
        tmvapy.apply(model, written / "vts/gamma-point.mscw.root", engine="fast", copy="EChi2S")
        for model in (in_format(2, models["vts"], tmp_path / "model"), models["vts"])
    )
    assert earlier.zeta[earlier.EChi2S.isna()].count() > 0
    pd.testing.assert_frame_equal(earlier, today)


def test_a_model_of_format_1_keeps_its_rules_and_is_not_exported(written, models, tmp_path):
    folder = in_format(1, models["vts"], tmp_path / "model")
    found = tmvapy.apply(
        folder, written / "vts/gamma-point.mscw.root", engine="fast", copy="EChi2S"
    )
    assert found.zeta.count() > 5000
    assert found.zeta[found.EChi2S.isna()].count() == 0 < found.EChi2S.isna().sum()
    with pytest.raises(ModelError, match="Train it again with --set scoring=eventdisplay"):
        tmvapy.export(folder, tmp_path / "BDTs", to="vts", epoch=WINTER)


def test_the_cut_keeps_its_share_of_all_gammas_that_a_band_gets(written, models):
    """Also of those with a failed input, and of those from untrained bands."""
    columns = ["MSCW", "MSCL", "EmissionHeight", "Xoff_derot", "Yoff_derot"]
    path = written / "vts/gamma-diffuse-b.mscw.root"
    held_out = models["vts"].apply(path, engine="fast", copy=columns)
    held_out = held_out.query(
        "band >= 0 and in_training == 0 and -2 < MSCW < 2 and -2 < MSCL < 5"
        " and 0 < EmissionHeight < 50 and Xoff_derot**2 + Yoff_derot**2 < 0.6"
    )
    assert held_out.Is_Gamma.mean() == pytest.approx(0.7, abs=0.03)
