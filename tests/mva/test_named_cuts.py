"""Named cuts with a size, a multiplicity and θ², in Python and in C++."""

import subprocess
from pathlib import Path

import awkward as ak
import numpy as np
import pandas as pd
import pytest
import uproot
from apply_macro import apply_macro
from toys import cli, read_tree

import tmvapy
from tmvapy.core.errors import ConfigError, InputError, OutputError

pytestmark = pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning")

ANALYSIS = {
    "variables": ["width", "length"],
    "test_fraction": 0.5,
    "axes": [{"expression": "energy", "edges": [0, 0.5, 1]}],
    "fast": {"max_trees": 15},
    "cuts": {"three": {"gamma_efficiency": 0.6, "min_images": 3}, "plain": 0.7},
}
CELLS = {"cut_axes": [{"expression": "energy", "edges": [0, 0.3, 0.6, 1]}]}


def write_events(path, seed, is_gamma, sizes_name="image_size_pe", count=12_000):
    """Bright gammas are narrower, so that a threshold set on all gammas keeps too many of them."""
    rng = np.random.default_rng(seed)
    images, light = rng.integers(0, 5, count), rng.normal(2.2, 0.4, count)
    sizes = np.round(10 ** (np.repeat(light, images) + rng.normal(0, 0.15, images.sum())))
    spread = np.where(light > 2.2, 0.5, 1.5)
    columns = {
        "width": rng.normal(0, spread) if is_gamma else rng.normal(2, 1.5, count),
        "length": rng.normal(0 if is_gamma else 1, 1, count),
        "energy": rng.random(count),
        "n_images": images.astype(np.int32),
        sizes_name: ak.unflatten(sizes.astype(np.float32), images),
    }
    with uproot.recreate(path) as file:
        file.mktree("events", {name: ak.Array(c).type.content for name, c in columns.items()})
        file["events"].extend(columns)
    return path


def has_images(path, count, size_pe=0, column="image_size_pe"):
    sizes = uproot.open(path)["events"][column].array().to_list()
    return np.array([sum(size >= size_pe for size in event) >= count for event in sizes])


def train(files, output, **keys):
    return tmvapy.train(ANALYSIS | keys, *files[:2], output, engine="fast", jobs=1)


def run_macro(model, events, cut, folder):
    apply_macro(model, events, "events", "cpp.root", cut, cwd=folder, check=True)
    return read_tree(folder / "cpp.root")


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """Gammas, protons, and independent gammas."""
    folder = tmp_path_factory.mktemp("sized")
    return [write_events(folder / f"{seed}.root", seed, seed != 1) for seed in range(3)]


@pytest.fixture(scope="module")
def sized(files, tmp_path_factory):
    return train(files, tmp_path_factory.mktemp("trained") / "model")


@pytest.fixture(scope="module")
def renamed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("renamed")
    return [write_events(folder / f"{n}.root", n, n == 0, "charge", 3000) for n in range(2)]


def test_the_cuts_of_hess(sized):
    cuts = {name: sized.cut(name) for name in ("loose", "std", "hard")}
    assert [(cut.min_size_pe, cut.min_images, cut.theta2_deg2) for cut in cuts.values()] == [
        (40, 2, 0.04),
        (60, 2, 0.0125),
        (160, 2, 0.01),
    ]
    assert cuts["hard"].theta_deg == pytest.approx(0.1)
    for name in ("default", "plain", 0.5):
        assert (sized.cut(name).min_images, sized.cut(name).theta_deg) == (0, None)
    with pytest.raises(ConfigError, match="no cut 'soft'"):
        sized.cut("soft")


@pytest.mark.parametrize("keys", [{}, CELLS], ids=["bands", "cells"])
def test_the_efficiency_is_that_of_the_gammas_with_enough_images(files, tmp_path, keys):
    model = train(files, tmp_path / "model", **keys)
    for name, count, size, wanted in (("hard", 2, 160, 0.83), ("three", 3, 0, 0.6)):
        is_gamma, passes = (
            model.apply(files[2], cut=name).Is_Gamma,
            has_images(files[2], count, size),
        )
        assert not is_gamma[~passes].any()
        assert is_gamma[passes].mean() == pytest.approx(wanted, abs=0.03)
        shares = [cell.shares_of_all_gammas[name] for cell in model.manifest.cuts.values()]
        assert np.mean(shares) == pytest.approx(is_gamma.mean(), abs=0.02)
    on_all = model.apply(files[2], cut=0.83).Is_Gamma
    assert on_all[has_images(files[2], 2, 160)].mean() > 0.9


def test_the_flag_is_size_and_score_exactly(sized, files):
    scores = sized.apply(files[1], cut="hard")
    thresholds = scores.band.map(lambda band: sized.threshold(band, "hard"))
    expected = has_images(files[1], 2, 160) & (scores.zeta >= thresholds)
    assert (scores.Is_Gamma == expected).all()
    assert scores.Is_Gamma_70.equals(sized.apply(files[1]).Is_Gamma_70)


def test_efficiency_expects_what_size_and_score_keep_together(sized, files):
    row = tmvapy.efficiency(sized, files[2], cut="hard").iloc[-1]
    assert row.simulated == pytest.approx(row.measured, abs=0.02)
    assert row.measured < 0.4


def test_another_size_needs_no_new_forest(files, tmp_path):
    before = train(files, tmp_path / "model").manifest
    after = train(files, tmp_path / "model", cuts=ANALYSIS["cuts"] | {"hard": {"min_size_pe": 300}})
    assert after.manifest.bands[0].learner == before.bands[0].learner
    assert after.threshold(0, "hard") != before.cuts[0].cuts["hard"]
    assert after.threshold(0, "std") == before.cuts[0].cuts["std"]


def test_events_without_sizes_are_refused_only_by_a_cut_that_needs_them(sized, renamed, tmp_path):
    with pytest.raises(InputError, match="no column 'image_size_pe'"):
        sized.apply(renamed[0], cut="hard")
    assert sized.apply(renamed[0]).Is_Gamma.any()

    model = train(renamed, tmp_path / "model")
    assert model.apply(renamed[0]).Is_Gamma.any()
    result = cli("apply", model.path, renamed[0], "-o", tmp_path / "out.root", "--cut", "hard")
    assert result.exit_code
    assert "no cut 'hard': it needs at least 2 images of 160 p.e." in result.output
    assert "Declare image_size_pe under [columns]" in result.output


def test_declared_sizes(renamed, tmp_path):
    model = train(renamed, tmp_path / "model", columns={"image_size_pe": "charge / 2"})
    is_gamma = model.apply(renamed[0], cut="hard").Is_Gamma
    passes = has_images(renamed[0], 2, 320, "charge")
    assert is_gamma[passes].mean() > 0.7
    assert not is_gamma[~passes].any()
    with pytest.raises(InputError, match="no column 'carge'"):
        train(renamed, tmp_path / "typo", columns={"image_size_pe": "carge"})


def test_a_cut_that_no_gamma_passes_is_refused(renamed, tmp_path):
    model = train(renamed, tmp_path / "model", columns={"image_size_pe": "Max$(charge)"})
    with pytest.raises(ConfigError, match="none of the held-out gammas had at least 2 images"):
        model.apply(renamed[0], cut="hard")


@pytest.mark.parametrize(
    ("cut", "message"),
    [
        ({"gamma_efficiency": 0.5, "min_size_pe": 100}, "cuts.own: min_size_pe needs min_images"),
        ({"min_images": 2}, "cuts.own.gamma_efficiency: this key is needed"),
        ({"gamma_efficiency": 0.5, "theta2": 0.01}, "unknown key 'theta2'.*theta2_deg2"),
        ({"gamma_efficiency": 0.5, "theta2_deg2": 0}, "cuts.own.theta2_deg2"),
    ],
)
def test_bad_cuts(cut, message):
    with pytest.raises(ConfigError, match=message):
        tmvapy.load_analysis("thesis", {"cuts.own": cut})


def test_a_number_is_a_cut_on_the_score_alone():
    assert "hard" not in tmvapy.load_analysis("thesis", "cuts.hard=0.83").image_cuts


def test_a_model_of_format_1_keeps_its_cuts():
    manifests = sorted((Path(__file__).parents[1] / "stored").glob("*/manifest.json"))
    models = [tmvapy.Model(path.parent) for path in manifests]
    with_hard = [model for model in models if "hard" in model.manifest.analysis.cuts]
    assert any(model.manifest.analysis.task == "classification" for model in with_hard)
    for model in with_hard:
        assert model.manifest.analysis.cuts["hard"] == 0.83
        assert not model.manifest.analysis.image_cuts


@pytest.mark.usefixtures("ROOT")
def test_cpp_gives_the_same_flag_or_refuses(sized, files, tmp_path):
    in_cpp = run_macro(sized.path, files[2], "hard", tmp_path)
    assert in_cpp.Is_Gamma.tolist() == sized.apply(files[2], cut="hard").Is_Gamma.tolist()

    (tmp_path / "bare.C").write_text(
        f"""#include "{tmvapy.macros()}/tmvapy/BandedReader.h"
        void bare() {{
           tmvapy::BandedReader reader("{sized.path}", "hard");
           printf("flags %d %d\\n", reader.Evaluate({{0, -1}}, {{0.2}}, true).isGamma,
                  reader.Evaluate({{0, -1}}, {{0.2}}, false).isGamma);
           try {{ reader.Evaluate({{0, -1}}, {{0.2}}); }}
           catch (const std::runtime_error &error) {{ puts(error.what()); }}
        }}"""
    )
    command = ["root", "-l", "-b", "-q", "bare.C"]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "flags 1 0" in printed
    assert "the cut 'hard' also needs Sum$((image_size_pe) >= 160.0) >= 2" in printed


@pytest.mark.usefixtures("ROOT")
def test_a_chain_in_python_and_in_cpp(tmp_path):
    images = [tmp_path / f"{particle}.root" for particle in ("gamma", "proton")]
    for path in images:
        tmvapy.simulate(path, events=900, particle=path.stem, jobs=1)
    stage = {"name": "class", "variables": ["width_deg", "length_deg"], "fast": {"max_trees": 5}}
    stage["selection"] = "n_images > 1"
    chain = {"stages": [stage], "test_fraction": 0.4, "images": {"tables": False}}
    model = tmvapy.train(chain, *images, tmp_path / "chain", engine="fast", jobs=1)
    tmvapy.convert(images[0], tmp_path / "events.root", jobs=1)
    scores = model.apply(images[0], cut="hard", jobs=1)
    passes, scored = has_images(tmp_path / "events.root", 2, 160), scores.zeta.notna()
    assert (scored & ~passes).sum() > 20
    assert (scores.Is_Gamma == (passes & (scores.zeta >= model.threshold(0, "hard")))).all()
    apply_macro("chain", "events.root", "events", "cpp.root", "hard", cwd=tmp_path, check=True)
    (tree,) = uproot.open(tmp_path / "cpp.root").values(filter_classname="TTree")
    assert tree["Is_Gamma"].array().to_list() == scores.Is_Gamma.tolist()


@pytest.mark.usefixtures("ROOT")
def test_an_export_carries_theta_and_refuses_a_multiplicity(tmp_path):
    rng = np.random.default_rng(1)
    classes = [
        pd.DataFrame(
            {
                "MSCW": rng.normal(shift, 1, 1000),
                "MSCL": rng.normal(shift, 1, 1000),
                "ErecS": rng.uniform(0.5, 2, 1000),
                "NImages": rng.integers(2, 5, 1000),
            }
        )
        for shift in (0, 1)
    ]
    analysis = {
        "variables": ["MSCW", "MSCL"],
        "selection": "ErecS > 0",
        "scoring": "eventdisplay",
        "axes": [{"expression": "log10(ErecS)", "bins": [[-1, 1]], "extend": True}],
        "fast": {"max_trees": 5},
        "columns": {"n_images": "NImages"},
        "cuts": ANALYSIS["cuts"] | {"near": {"gamma_efficiency": 0.7, "theta2_deg2": 0.008}},
    }
    model = tmvapy.train(analysis, *classes, tmp_path / "model", engine="fast", jobs=1)
    options = {"to": "vts", "epoch": "V5_ATM21"}
    with pytest.raises(ConfigError, match="the cut 'three' needs at least 3 images"):
        tmvapy.export(model, tmp_path / "out", cut="three", **options)
    lines, *_ = tmvapy.export(model, tmp_path / "out", cut="near", **options)
    assert "* theta2cut -1 0.008\n" in lines.read_text()
    with pytest.raises(OutputError, match="another cut on theta"):
        tmvapy.export(model, tmp_path / "out", to="vts", epoch="V5_ATM22")
