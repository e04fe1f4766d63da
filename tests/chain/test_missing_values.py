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
        stage = {"name": "class", "variables": [variable, "size_pe"]}
        chain = CHAIN | {"stages": [stage | {"selection": f"TMath::Finite({variable})"}]}
        found[variable] = apply(folder, train(folder, tmp_path / "chain", chain))
    is_single = found["width_deg"].n_images == 1
    assert (found["width_deg"].zeta.isna() == is_single).all()
    assert found["width_deg"].attrs["counts"]["failed_selection"] == is_single.sum()
    assert found["or(width_deg, 0)"].zeta.notna().all()


@pytest.mark.parametrize(
    ("keys", "formula"),
    [
        ({"variables": ["size_pe", "width_deg"]}, "width_deg"),
        ({"variables": ["1/(n_images - 1)"]}, "1/(n_images - 1)"),
        ({"axes": [{"expression": "length_deg", "edges": [0, 1]}]}, "length_deg"),
        ({"selection": "width_deg < 1"}, "width_deg < 1"),
    ],
)
def test_a_stage_that_counts_on_0_for_single_images_is_refused(folder, tmp_path, keys, formula):
    chain = CHAIN | {"stages": [{"name": "class", "variables": ["size_pe"]} | keys]}
    singles = (pd.read_parquet(folder / "gamma.parquet").groupby("event").size() == 1).sum()
    with pytest.raises(tmvapy.TmvapyError, match=r"^stage class: ") as refusal:
        train(folder, tmp_path / "chain", chain)
    assert f"is missing for {singles} of 800 signal events" in str(refusal.value)
    assert f"or({formula}, 0)" in str(refusal.value)


def test_the_estimate_of_a_stage_with_a_selection_needs_a_stand_in(folder, tmp_path):
    light = CHAIN["stages"][0] | {"selection": "image_telescope != 2"}
    second = light | {"name": "second", "variables": ["image_yield"], "selection": ""}
    second |= {"targets": {"again": "image_size_pe"}, "results": {}, "calibrate": {}}
    with pytest.raises(tmvapy.TmvapyError, match=r"stage second: image_yield .* signal images"):
        train(folder, tmp_path / "chain", CHAIN | {"stages": [light, second, CHAIN["stages"][1]]})


def test_a_few_single_images_need_a_stand_in_unless_they_get_no_result(folder, tmp_path):
    stage = {"name": "class", "variables": ["width_deg"]}
    chain = CHAIN | {"stages": [stage | {"selection": "n_images > 1 || eventNumber < 60"}]}
    with pytest.raises(tmvapy.TmvapyError, match=r"width_deg is missing for \d\d of 5\d\d"):
        train(folder, tmp_path / "chain", chain)
    light = CHAIN["stages"][0] | {"variables": ["image_length_deg", "width_deg"]}
    chain = CHAIN | {"stages": [light, stage], "reconstructed": "n_images > 1"}
    found = apply(folder, train(folder, tmp_path / "chain", chain))
    assert (found.zeta.notna() == (found.n_images > 1)).all()


def test_training_only_warns_of_stray_failures(folder, tmp_path):
    stage = {"name": "class", "variables": ["size_pe/eventNumber"]}
    chain = CHAIN | {"stages": [stage | {"selection": "width_deg > 0 || eventNumber == 0"}]}
    with pytest.warns(tmvapy.TmvapyWarning, match=r"eventNumber is NaN in 1 .* or\(size_pe/"):
        train(folder, tmp_path / "chain", chain)


def test_the_preset_takes_images_that_lack_a_parameter_but_guards_an_added_one(folder, tmp_path):
    for name in ("gamma", "proton"):
        table = pd.read_parquet(folder / f"{name}.parquet")
        table.loc[table.event % 3 == 0, "skewness"] = np.nan
        table.to_parquet(tmp_path / f"{name}.parquet")
    shutil.copy(folder / "map.toml", tmp_path)
    few = ["fast.max_trees=2", "folds=2"]
    added = "stages.class.variables+=Max$(image_skewness)*log_energy"  # lost by the preset already
    train(tmp_path, tmp_path / "chain", "full", overrides=[*few, added])
    with pytest.raises(tmvapy.TmvapyError, match="stage head: width_deg is missing"):
        train(tmp_path, tmp_path / "chain", "full", overrides=["stages.head.variables+=width_deg"])


def test_a_mapping_is_refused_if_no_input_needs_it(folder, tmp_path):
    classes = [tmp_path / f"{name}.root" for name in ("gamma", "proton")]
    options = {"mapping": folder / "map.toml", "jobs": 1}
    for path in classes:
        tmvapy.convert(folder / f"{path.stem}.parquet", path, like=CHAIN, **options)
    with pytest.raises(tmvapy.TmvapyError, match=r"gamma.root: was written by tmvapy, so it takes"):
        tmvapy.train(CHAIN, *classes, dry_run=True, **options)
    plan = tmvapy.train(CHAIN, classes[0], folder / "proton.parquet", dry_run=True, **options)
    assert "background: 800 events" in plan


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
