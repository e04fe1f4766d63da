"""Lone weight files, applied to raw trees, against TTreeFormula and a hand-booked Reader."""

import gzip

import numpy as np
import pandas as pd
import pytest
from toys import HandBooked, cli, read_tree, tree_formula, write_tree

import tmvapy
from tmvapy.core.errors import ModelError

PUBLIC = [
    "mit/grad_6.05.weights.xml",
    "apache-2.0/grad_5.34.weights.xml",
    *(
        f"no-licence/{name}.weights.xml"
        for name in (
            *("ada_5.34", "bagging_6.24", "ada_deco_6.24", "ada_norm_gauss_6.22", "ada_6.33"),
            *("regression_grad_5.34", "grad_minimal_header", "ada_fisher_6.24"),
        )
    ),
    "no-licence/grad_formula_5.34.weights.xml.gz",
]


def assert_like_reader(ROOT, weights, events, tmp_path, *options, aux=0.0):
    reader = HandBooked(ROOT, weights)
    path = write_tree(
        tmp_path / "raw.root", reader.raw_events(150, 1) if events is None else events
    )
    expected = reader(tree_formula(ROOT, path, reader.variables), aux)
    result = cli("apply", weights, path, "-o", tmp_path / "out.root", *options)
    assert result.exit_code == 0, result.stderr
    found = read_tree(tmp_path / "out.root", reader.task.replace("Multiclass", "Classification"))
    assert len(np.unique(expected)) > 1
    assert np.array_equal(found[["zeta"]] if "zeta" in found else found, expected)
    assert "Is_Gamma" not in found
    return found


@pytest.fixture(scope="module")
def events():
    a, b, c = np.random.default_rng(3).normal(size=(3, 150))
    return pd.DataFrame({"c": abs(c), "b": b, "a": a})  # without the spectators' column y


@pytest.mark.parametrize("name", PUBLIC)
def test_public_weight_files(ROOT, data, tmp_path, name):
    assert_like_reader(ROOT, data / "tmva-weights" / name, None, tmp_path)


def test_the_file_that_root_cannot_load_gets_a_clear_error(data, toy_files, tmp_path):
    assert len(list(data.glob("tmva-weights/*/*.xml*"))) == len(PUBLIC) + 1
    legacy = data / "tmva-weights/no-licence/legacy_5.18.weights.xml.gz"
    result = cli("apply", legacy, toy_files / "mixed.root", "-o", tmp_path / "out.root")
    assert result.exit_code == 1
    assert "legacy_5.18.weights.xml.gz: written by TMVA 3.8.13, in an old layout" in result.stderr


@pytest.mark.parametrize(
    "title", ["Fisher", "Likelihood", "KNN", "MLP", "SVM", "PDEFoam", "FDA", "real_ada"]
)
def test_any_classifier(ROOT, zoo, events, tmp_path, title):
    found = assert_like_reader(ROOT, zoo[title], events, tmp_path).sort_values("zeta")
    assert found.Gamma_Prediction.between(0, 1).all()
    assert found.Gamma_Prediction.is_monotonic_increasing


def test_regression_and_multiclass(ROOT, zoo, events, tmp_path):
    assert list(assert_like_reader(ROOT, zoo["regression_linear"], events, tmp_path)) == ["y"]
    classes = assert_like_reader(ROOT, zoo["multiclass"], events, tmp_path)
    assert list(classes) == ["Probability_gamma", "Probability_proton", "Probability_iron_nucleus"]
    assert tmvapy.apply(zoo["regression_grad"], events.assign(a=np.nan)).y.isna().all()


def test_the_cuts_method_needs_its_efficiency(ROOT, zoo, events, tmp_path):
    assert_like_reader(ROOT, zoo["Cuts"], events, tmp_path, "--cut", "0.6", aux=0.6)
    with pytest.raises(tmvapy.TmvapyError, match="needs a gamma efficiency"):
        tmvapy.apply(zoo["Cuts"], events)


def test_gzipped(ROOT, zoo, events, tmp_path):
    packed = tmp_path / "mlp.weights.xml.gz"
    packed.write_bytes(gzip.compress(zoo["MLP"].read_bytes()))
    assert_like_reader(ROOT, packed, events, tmp_path)
    assert "method: MLP" in tmvapy.info(packed)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[: len(text) // 2], "not a complete TMVA weight XML"),
        (lambda text: "", "not a TMVA weight file"),
        (lambda text: "<html><Weights/></html>", "not a TMVA weight file"),
        (lambda text: text.replace("?>", '?><!DOCTYPE a [<!ENTITY b "c">]>', 1), "DOCTYPE"),
        (lambda text: text.replace('IVar="0"', 'IVar="9"'), "variable beyond the 3"),
        (lambda text: text.replace('pos="l"', 'pos="r"', 1), "lacks its left or its right"),
        (lambda text: text.replace(" Cut=", " Cat=", 1), "lacks the attribute 'Cut'"),
        (lambda text: text.replace('name="MaxDepth"', 'name="NoSuchOption"'), "Reader refuses it"),
    ],
)
def test_damaged_files(zoo, events, tmp_path, damage, message):
    (tmp_path / "bad.xml").write_text(damage(zoo["ada"].read_text()))
    with pytest.raises(ModelError, match=f"bad.xml: .*{message}"):
        tmvapy.apply(tmp_path / "bad.xml", events)


def test_text_in_a_weight_file_never_reaches_the_interpreter(zoo, events, tmp_path):
    code = f"system(&quot;touch {tmp_path}/ran&quot;)"
    for title, old in (("ada", 'Expression="a'), ("FDA", "(0)+(1)*x0")):
        (tmp_path / "bad.xml").write_text(zoo[title].read_text().replace(old, f"{old}+{code}"))
        with pytest.raises(tmvapy.TmvapyError, match="unknown function 'system'"):
            tmvapy.apply(tmp_path / "bad.xml", events)
    assert not (tmp_path / "ran").exists()
