"""Eventdisplay's mscw files, parameter files and BDT sets, read by tmvapy."""

import json
import shutil

import mscw_by_root
import numpy as np
import pandas as pd
import pytest
import uproot
from toys import HandBooked, cli, read_tree

import tmvapy
from tmvapy.core.errors import ConfigError
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.inputs import open_sources

pytestmark = pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning")
NAN = np.nan
PLACEHOLDERS = {
    "vts": {"TMVASIZECUT": 400},
    "vts_2023": {"TMVASIZECUT": 400},
    "cta": {
        "TMVA_RUN_MODE": "TrainGammaHadronSeparation",
        "ENERGYVARIABLE": "ErecS",
        "ENERGYCHI2VARIABLE": "EChi2S",
        "MINIMAGETYPECUT": "NImages>=3",
    },
}


def values(source, text):
    formula = Formula(text)
    (found,) = open_sources(source, columns=formula.columns)
    return np.concatenate([formula.checked(chunk) for chunk in found.chunks(formula.columns, 2)])


@pytest.fixture(scope="module", params=[False, True], ids=["vts", "cta"])
def mscw(ROOT, request, tmp_path_factory):
    return mscw_by_root.write(
        ROOT, tmp_path_factory.mktemp("mscw") / "1.mscw.root", request.param
    ), request.param


def test_a_reused_shower_keeps_its_key():
    frame = reference_events([1, 1, 1], 70).assign(runNumber=[1, 2, 1], eventNumber=[5, 6, 7])
    assert len(set(values(frame, "shower_key"))) == 3
    first, again, other = values(frame.assign(MCe0=[0.31, 0.31, 0.32]), "shower_key")
    assert first == again != other


def test_both_flavours_read_alike_and_a_failure_is_never_a_number(mscw, tmp_path):
    path, is_cta = mscw
    expected = {
        "size_0": [150, 400, 90],  # the large telescope leads
        "size_1": [900, 300, 0],
        "size_2": [200, 0, 0],
        "size_7": [0, 0, 0],
        "width_1": [0.9, 0.3, 0],
        "R_core_0": [81, 5, NAN],
        "tel_rel_x_0": [70, 0, NAN],
        "tel_active_0": [0, 1, 0] if is_cta else [1, 1, 1],
        "is_cta": [is_cta] * 3,
        "energy_tev": [0.7, 2, NAN] if is_cta else [0.6, 0.9, NAN],
        "zenith_deg": [20, 26, 29],
        "bin_zenith_deg": [20.3, 26.5, NAN] if is_cta else [25] * 3,
        "max(MSCW,-2)": [0.1, -1.2, NAN],
        "Xcore": [30, -100, NAN],
        "Xoff": [0.5, -0.2, NAN],
        "log10(ErecS)": [np.log10(0.7), np.log10(2), NAN],
        "log10(EChi2S)": [-2, NAN, NAN],
        "log10(EmissionHeightChi2)": [NAN, -10, NAN],
        "log10(SizeSecondMax)+EmissionHeight+MSCL": [np.log10(200) + 8.7, np.log10(300) + 7.4, NAN],
        "DispAbsSumWeigth": [1.5, 0.5, 0],
        "raw.MSCL": [0.2, 0.4, -9999],
    }
    assert cli("convert", path, "-o", tmp_path / "flat.root").exit_code == 0
    for text, wanted in expected.items():
        np.testing.assert_allclose(values(path, text), wanted, rtol=1e-6, err_msg=text)
        if text not in ("raw.MSCL", "size_7"):
            np.testing.assert_allclose(
                values(tmp_path / "flat.root", text), wanted, rtol=1e-6, err_msg=text
            )
    flat, whole = (open_sources(file)[0].lineage() for file in (tmp_path / "flat.root", path))
    assert flat[0].setup.telescopes == whole[0].setup.telescopes is not None


@pytest.fixture(scope="module")
def real(data):
    return data / "eventdisplay"


@pytest.mark.parametrize("flavour", PLACEHOLDERS)
def test_runparameter_files(real, flavour, tmp_path):
    path = real / flavour / "TMVA.BDT.runparameter"
    with pytest.raises(ConfigError) as raised:
        tmvapy.load_analysis(path)
    assert all(
        f"placeholder {word} is not filled" in str(raised.value) for word in PLACEHOLDERS[flavour]
    )

    analysis = tmvapy.load_analysis(path, PLACEHOLDERS[flavour])
    settings = [
        part
        for word, value in PLACEHOLDERS[flavour].items()
        for part in ("--set", f"{word}={value}")
    ]
    assert cli("init", path, *settings, "-o", tmp_path / "a.toml").exit_code == 0
    assert tmvapy.load_analysis(tmp_path / "a.toml") == analysis
    assert analysis.scoring == "eventdisplay"
    assert "SkipNormalization" not in analysis.tmva.options
    if flavour == "vts_2023":
        assert analysis.axes[0].bins == ((-1.5, -0.75), (-0.75, -0.25), (-0.25, 0.5), (0.5, 2))
        assert analysis.axes[1].edges == (0, 25, 32.5, 42.5, 75)
        return
    preset = tmvapy.load_analysis({"vts": "veritas", "cta": "cta"}[flavour])
    assert (analysis.variables, analysis.axes) == (preset.variables, preset.axes)
    assert analysis.tmva.options == {
        name: str(value) for name, value in preset.tmva.options.items()
    }
    assert ("WobbleN" in analysis.background_selection) == (flavour == "vts")
    assert "WobbleN" not in analysis.signal_selection


def test_a_runparameter_file_as_people_save_it(tmp_path):
    text = "\ufeffTitle\r\n* mva_method BDT !H:NTrees=5\r\n*VARIABLE F 0 1 FMax MWR\r\n"
    text += "*\tVARIABLE F 0 1 FMax MSCW + 1\r\n\r\n * ENERGYBINS 0 -1. 0. 1.\r\n"
    (tmp_path / "run.dat").write_bytes(text.encode())
    with pytest.raises(ConfigError, match=r"cannot bind the variable MSCW \+ 1"):
        tmvapy.load_analysis(tmp_path / "run.dat")
    analysis = tmvapy.load_analysis(tmp_path / "run.dat", "scoring=strict")
    assert (analysis.variables, analysis.tmva.options) == (
        ("MSCW + 1",),
        {"H": False, "NTrees": "5"},
    )
    assert (analysis.axes[0].expression, analysis.axes[0].bins) == (
        "log10(Erec)",
        ((-1, 0), (0, 1)),
    )
    (tmp_path / "run.dat").write_text(text.replace("-1.", "-1,5"))
    with pytest.raises(ConfigError, match=r"ENERGYBINS: .* is not a list of numbers"):
        tmvapy.load_analysis(tmp_path / "run.dat")


def test_eventdisplay_mls_json_files(real, tmp_path):
    given = {
        "n_estimators": 50,
        "early_stopping_rounds": 7,
        "max_depth": 4,
        "n_jobs": 96,
        "random_state": None,
    }
    given |= {"objective": "binary:logistic", "eval_metric": ["logloss", "auc"]}
    (tmp_path / "h.json").write_text(
        json.dumps({"xgboost": {"model": None, "hyper_parameters": given}})
    )
    path = real / "vts/XGB-classify-parameter.json"
    assert tmvapy.load_analysis(path) == tmvapy.load_analysis("eventdisplay-ml")
    analysis = tmvapy.load_analysis(path, [f"hyperparameters={tmp_path}/h.json", "ranks=2"])
    assert (
        analysis.fast.max_trees,
        analysis.fast.patience,
        analysis.fast.options["eval_metric"],
    ) == (50, 7, "auc")
    assert "width_1" in analysis.variables
    assert "width_2" not in analysis.variables
    with pytest.raises(ConfigError, match="not a classifier's parameter file"):
        tmvapy.load_analysis(real / "vts/XGB-stereo-parameter.json")


def reference_events(energies, elevation):
    """The two inputs whose scores are published with the sets, as a VERITAS run."""
    first = {
        "MSCW": 0,
        "MSCL": 0,
        "EChi2S": 10**-1.5,
        "EmissionHeight": 9,
        "EmissionHeightChi2": 0.1,
    }
    frame = pd.DataFrame(first | {"SizeSecondMax": 1e3, "Xcore": 120, "Ycore": 0, "Erec": energies})
    return frame.assign(NImages=2, ImgSel_list=0, ErecS=0.2, ArrayPointing_Elevation=elevation)


@pytest.mark.parametrize("engine", ["tmva", "fast"])
def test_a_real_set_is_run_as_eventdisplay_runs_it(ROOT, real, engine):
    folder, cuts = real / "GammaHadron_BDTs/V4", next(real.glob("vts_2023/ANASUM*"))

    def run(events, **options):
        return tmvapy.apply(folder, events, engine=engine, **options)

    # The centres in log10(E) are -0.8, -0.4, -0.15 and 0.85, so 2 TeV is nearer to the bin below 1 TeV.
    events = reference_events([0.001, 0.26, 2.0, 2.5, 1e4, -99], 40)
    with pytest.warns(
        tmvapy.TmvapyWarning, match=r"bins 0_0, 0_1, 0_2, 1_2, 2_0 \(energy_zenith\) are missing"
    ):
        found = run(events, cut_file=cuts)
    assert found.band.tolist() == [3, 13, 23, 33, 33, -1]
    assert found.zeta[0] == -0.02852338888901279
    assert found.Is_Gamma.tolist() == (found.zeta >= [0.11, 0.46, 0.54, 0.29, 0.29, 0]).tolist()
    assert run(events, energy="ErecS").band.tolist() == [3] * 6
    assert "Is_Gamma" not in run(events)
    # The run's mean zenith of 25 belongs to the lower bin, which lacks energy bins 0 and 2.
    assert run(reference_events([0.1, 0.8, 3], [70, 65, 60])).band.tolist() == [10, 10, 30]
    assert run(reference_events([1], 10)).band.tolist() == [-1]

    failed = reference_events([0.001], 40).assign(
        EChi2S=-99, EmissionHeightChi2=-99, SizeSecondMax=0
    )
    reader = HandBooked(ROOT, folder / "BDT_0_3_BDT_0.weights.xml")
    assert run(failed).zeta[0] == reader([[0, 0, 0, 9, -10, 0, 120]]).item()


def test_cuts_by_efficiency_and_epoch(real, tmp_path):
    folder = shutil.copytree(
        real / "GammaHadron_BDTs/V6", tmp_path / "set", copy_function=shutil.copyfile
    )
    events = reference_events([0.7], 60)
    with pytest.raises(ConfigError, match=r"has cuts for V4, V5, V6. Choose one with --epoch"):
        tmvapy.apply(folder, events, engine="fast", cut_file=next(real.glob("vts_2023/ANASUM*")))
    shares, edges = uproot.open(folder / "BDT_2_1.root")[
        "Method_BDT/BDT_0/MVA_BDT_0_effS"
    ].to_numpy()
    threshold = tmvapy.Model(folder).threshold(21, 0.6)
    assert (
        shares[np.searchsorted(edges, threshold) - 1]
        > 0.6
        >= shares[np.searchsorted(edges, threshold)]
    )

    (tmp_path / "cuts.dat").write_text(
        "* TMVA_MVACut V6 21 0.99\n* TMVASignalEfficiency 9999 0.9 31 0.1\n"
    )
    found = tmvapy.apply(folder, events, engine="fast", cut_file=tmp_path / "cuts.dat")
    assert (found.zeta[0], found.Is_Gamma[0]) == (0.7968531011705156, found.Is_Gamma_90[0])
    (folder / "BDT_2_1.root").write_bytes(b"root\0")
    assert tmvapy.apply(folder, events, engine="fast").band.tolist() == [31]


def test_the_friend_file_has_eventdisplays_name_and_types(real, mscw, tmp_path):
    result = cli(
        "apply",
        real / "GammaHadron_BDTs/V4",
        mscw[0],
        "-o",
        tmp_path,
        "--engine",
        "fast",
        "--cut",
        0.7,
        *(["--any-layout"] if mscw[1] else []),  # the set is VERITAS'
    )
    assert result.exit_code == 0, result.stderr
    friend = uproot.open(tmp_path / "1.mscw.xgb_gh.root")["Classification"]
    assert [friend[name].title for name in ("Gamma_Prediction", "Is_Gamma_70")] == [
        "Gamma_Prediction/F",
        "Is_Gamma_70/b",
    ]
    assert read_tree(tmp_path / "1.mscw.xgb_gh.root").band.tolist() == (
        [10, 21, -1] if mscw[1] else [10, 10, -1]
    )
