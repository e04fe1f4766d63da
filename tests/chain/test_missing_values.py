"""In a chain, what could not be computed stays missing, in training as in apply."""

import json
import shutil

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from test_chains import CHAIN, FAST, MAPPING, apply, images, train
from toys import QUIET, read_tree

import tmvapy

pytestmark = QUIET


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    here = tmp_path_factory.mktemp("missing")
    (here / "map.toml").write_text(MAPPING)
    for run, name in enumerate(("gamma", "proton", "new"), 1):
        table = images(run, name != "proton", 800)
        side = np.sign(table.skewness)  # the source lies at either end
        table["x"], table["y"] = table.source_x + side * np.cos(table.psi), side * table.y
        table.to_parquet(here / f"{name}.parquet")
    return here


@pytest.fixture(scope="module")
def full(folder):
    return train(folder, folder / "full", "full", overrides={"fast.max_trees": 8, "folds": 2})


@pytest.mark.parametrize("telescopes", [(1, 2, 3), (1,)])
def test_an_event_with_a_flash_does_not_pass_as_a_gamma(folder, full, telescopes):
    gammas = pd.read_parquet(folder / "new.parquet")
    has_flash = gammas.tel.isin(telescopes) & (gammas.event % 10 == 0)
    gammas.loc[has_flash, ["width", "length"]] *= 10
    gammas.to_parquet(folder / "flashes.parquet")
    found = apply(folder, full, "flashes.parquet")
    flashes, others = found[found.eventNumber % 10 == 0], found[found.eventNumber % 10 != 0]
    assert flashes.zeta.isna().all()
    assert not flashes.Is_Gamma.any()
    assert others.zeta.notna().all()
    counts = found.attrs["counts"]
    assert counts["images_lost_in_shape"] == has_flash.sum()
    assert counts["events"] - counts["scored"] == counts["failed_selection"] == 80


def test_an_event_whose_spread_fails_has_no_direction(folder, tmp_path):
    changes = {"stages.spread.selection": "eventNumber % 4", "fast.max_trees": 3, "folds": 2}
    found = apply(folder, train(folder, tmp_path / "chain", "full", overrides=changes))
    is_lost = found.eventNumber % 4 == 0
    assert (found.reconstructed != is_lost).all()
    assert found.loc[is_lost, ["x_deg", "alt_deg", "energy_tev", "zeta"]].isna().all(axis=None)
    assert found.attrs["counts"]["not_reconstructed"] == 200


def test_a_failed_input_reaches_a_forest_only_through_its_stand_in(folder, tmp_path):
    found = {}
    for variable in ("width_deg", "or(width_deg, 0)"):
        chain = CHAIN | {"stages": [{"name": "class", "variables": [variable, "size_pe"]}]}
        found[variable] = apply(folder, train(folder, tmp_path / "chain", chain))
    is_single = found["width_deg"].n_images == 1
    assert (found["width_deg"].zeta.isna() == is_single).all()
    assert found["width_deg"].attrs["counts"]["unusable_input"] == is_single.sum()
    assert found["or(width_deg, 0)"].zeta.notna().all()


def test_training_says_how_to_keep_the_rows_that_lack_an_input(folder, tmp_path):
    chain = CHAIN | {"stages": [{"name": "class", "variables": ["width_deg"]}]}
    with pytest.warns(tmvapy.TmvapyWarning, match=r"width_deg is NaN in .* or\(width_deg, 0\)"):
        train(folder, tmp_path / "chain", chain)


TERMS = [
    "size_pe",
    "width_deg",
    "1/(n_images - 2)",
    "Max$(image_yield)",
    "log(Sum$(image_skewness))",
]


@st.composite
def results(draw):
    """Formulas that may fail, and that read each other and a calibrated error."""
    formulas, names = {"error": "1/sqrt(size_pe)"}, [*TERMS, "error"]
    for name in ("a", "b", "c"):
        form = draw(st.sampled_from(["{}*{}", "or({}, {})", "{}/({})", "{} > 0.1 ? {} : 0/0"]))
        formulas[name] = form.format(*(draw(st.sampled_from(names[::-1])) for _ in range(2)))
        names.append(name)
    return formulas


@settings(max_examples=6)
@given(results(), st.integers(1, 1000), st.sampled_from(["", "image_size_pe > 900"]))
def test_a_held_out_event_has_the_same_columns_in_training_and_in_apply(
    folder, formulas, seed, selection
):
    first = CHAIN["stages"][0] | {"results": formulas, "selection": selection}
    first["calibrate"] = {"error": "abs(true_x_deg)"}
    last = {"name": "class", "variables": ["or(atan(c), -2)", "Min$(image_width_deg)"]}
    chain = {"seed": seed, "folds": 2, "fast": {"max_trees": 2}, "stages": [first, last]}
    shutil.rmtree(folder / "drawn", ignore_errors=True)
    train(folder, folder / "drawn", chain | {"test_fraction": 0.3})
    for role, name in (("signal", "gamma"), ("background", "proton")):
        stored = read_tree(folder / f"drawn/held_out/{role}.root", "events")
        applied = apply(folder, folder / "drawn", f"{name}.parquet")
        applied = applied[applied.eventNumber.isin(stored.eventNumber)].reset_index(drop=True)
        shared = [column for column in applied if column in stored]
        assert {"a", "b", "c", "error", "zeta", "cell"} <= set(shared)
        pd.testing.assert_frame_equal(stored[shared], applied[shared], check_exact=True)


def test_a_file_that_reads_the_flags_of_format_1_keeps_its_meaning(folder, tmp_path):
    light = CHAIN["stages"][0] | {"selection": "image_telescope != 3", "calibrate": {}}
    light["results"] = {
        "share": "Sum$(image_light_ok)/n_images",
        "mixed": "Sum$(image_light_ok*image_yield + (1 - image_light_ok)*7)",
        "guarded": "1/(n_images - 1) + log10(-size_pe) + sqrt(-4) + width_deg",
        "third": "1 + image_size_pe[2]",
    }
    last = {"name": "class", "variables": ["width_deg", "log(n_images - 1)"]}
    with pytest.warns(tmvapy.TmvapyWarning, match="reads image_light_ok, so it has its earlier"):
        chain = train(folder, tmp_path / "chain", CHAIN | {"stages": [light, last]})
    found = apply(folder, chain)
    single, triple = (found[found.n_images == count] for count in (1, 3))
    assert found.zeta.notna().all()
    assert single.width_deg.isna().all()
    assert {*single.guarded, *single.third} == {2, 0}
    np.testing.assert_allclose(triple.guarded, 2.5 + triple.width_deg, rtol=1e-6)
    np.testing.assert_allclose(triple.share, 2 / 3, rtol=1e-6)
    assert triple.mixed.between(-1, 3).all()


def test_chains_that_differ_anywhere_have_other_fingerprints(folder, tmp_path):
    changes = [
        {},
        {"stages.class.fast.max_trees": 4},
        {"stages.class.results.twice": "2*class"},
        {"gamma_efficiency": 0.5},
        {"stages.light.selection": "image_size_pe > 1"},
    ]
    fingerprints = []
    for number, own in enumerate([*changes, {}]):
        chain = train(folder, tmp_path / str(number), overrides={"fast.max_trees": 3} | own, **FAST)
        fingerprints.append(json.loads(tmvapy.info(chain, as_json=True))["fingerprint"])
    assert len(set(fingerprints)) == len(changes)
    assert fingerprints[0] == fingerprints[-1]
