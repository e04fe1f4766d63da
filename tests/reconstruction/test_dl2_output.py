"""A chain's DL2 files, as ctapipe's own loader and tools take them."""

import json
import runpy
import shutil
import subprocess
import sys
import warnings
from pathlib import Path

import numpy as np
import pytest
from toys import QUIET, cli, read_tree, shorten_pack

import tmvapy
from tmvapy.core.errors import InputError, OutputError
from tmvapy.reconstruction import gathering

ctapipe_io = pytest.importorskip("ctapipe.io")
tables = pytest.importorskip("tables")

pytestmark = [QUIET, pytest.mark.slow]
FAST = {"engine": "fast", "jobs": 1}
TRIGGERS = "/dl1/event/subarray/trigger"
PREFIXES = ("TmvapyGeometry", "TmvapyEnergy", "TmvapyClassifier")
CHAIN = {
    "fast": {"max_trees": 10},
    "reconstructed": "n_images > 1",
    "stages": [
        {
            "name": "light",
            "rows": "images",
            "variables": ["image_length_deg", "image_impact_m"],
            "targets": {"yield": "log10(true_energy_tev/image_size_pe)"},
            "results": {
                "energy_tev": "10^(Sum$(image_yield + log10(image_size_pe))/n_images)",
                "energy_error": "1/sqrt(n_images)",
                "direction_error_deg": "2/sqrt(size_pe)",
            },
        },
        {"name": "class", "variables": ["MRSW", "MRSL", "log10(energy_tev)"]},
    ],
}
CONFIG = {
    "DL2EventPreprocessor": dict(
        zip(
            ("geometry_reconstructor", "energy_reconstructor", "gammaness_classifier"),
            PREFIXES,
            strict=True,
        )
    ),
    "DL2EventQualityQuery": {"quality_criteria": [[p, f"{p}_is_valid"] for p in PREFIXES]},
}


@pytest.fixture(scope="module")
def folder(data, built_once):
    """DL1 files of the first showers of geant4-array, a chain, and its DL2 files."""

    def fill(folder):
        with warnings.catch_warnings(action="ignore"):
            script = runpy.run_path(str(data / "geant4-array/make_dl1.py"))
            for name in ("gamma-diffuse-a", "proton-a", "gamma-point"):
                shorten_pack(data / f"geant4-array/{name}.npz", folder / f"{name}.npz", 2000)
                script["simulation"](folder / f"{name}.npz", folder / f"{name}.h5", 1, 1, 1)
            packs = folder / "gamma-point.npz", folder / "proton-a.npz"
            run = 1, 1, 1, 2.83e-11, 2.62, 28, "2020-06-01T22:00:00"
            script["observation"](*packs, folder / "run.h5", *run)
        gammas, protons = folder / "gamma-diffuse-a.h5", folder / "proton-a.h5"
        tmvapy.train(CHAIN, signal=gammas, background=protons, output=folder / "chain", **FAST)
        for name in ("gamma-point", "proton-a"):
            tmvapy.apply(folder / "chain", folder / f"{name}.h5", folder / f"{name}.dl2.h5", **FAST)

    return built_once("dl2", fill)


def load(path):
    with ctapipe_io.TableLoader(path) as loader:
        return loader.read_subarray_events(observation_info=True)


def ctapipe_tool(name, *arguments, folder):
    command = [Path(sys.executable).with_name(f"ctapipe-{name}"), *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


def assert_same_events(dl2, root_file):
    root = read_tree(root_file, "events")
    assert np.array_equal(dl2["event_id"], root["eventNumber"])
    for name, unit, expected in [
        ("Geometry_alt", "deg", root["alt_deg"]),
        ("Geometry_az", "deg", root["az_deg"]),
        ("Geometry_ang_distance_uncert", "deg", root["direction_error_deg"]),
        ("Geometry_core_x", "m", root["core_x_m"]),
        ("Geometry_core_y", "m", root["core_y_m"]),
        ("Geometry_h_max", "m", root["height_max_m"]),
        ("Energy_energy", "TeV", root["energy_tev"]),
        ("Energy_energy_uncert", "TeV", root["energy_tev"].astype(float) * root["energy_error"]),
        ("Classifier_prediction", "", root["Gamma_Prediction"]),
    ]:
        np.testing.assert_array_equal(dl2[f"Tmvapy{name}"].quantity.to_value(unit), expected, name)
    for prefix, estimate in zip(PREFIXES, ("alt_deg", "energy_tev", "zeta"), strict=True):
        is_valid = np.asarray(dl2[f"{prefix}_is_valid"])
        assert 0.2 < is_valid.mean() < 1
        assert np.array_equal(is_valid, np.isfinite(root[estimate]) & (root["reconstructed"] == 1))
        used = [list(np.flatnonzero(row) + 1) for row in dl2[f"{prefix}_telescopes"]]
        images = zip(root["image_telescope"], is_valid, strict=True)
        assert used == [sorted(ids) if valid else [] for ids, valid in images]


def test_the_loader_reads_what_the_root_file_has(folder, tmp_path):
    tmvapy.apply(folder / "chain", folder / "gamma-point.h5", tmp_path / "events.root", **FAST)
    dl2 = load(folder / "gamma-point.dl2.h5")
    assert_same_events(dl2, tmp_path / "events.root")

    # Against the truth as ctapipe stores it, so that the frames are ctapipe's.
    valid = dl2[dl2["TmvapyGeometry_is_valid"]]
    for name, limit in (("alt", 0.15), ("core_x", 25), ("core_y", 25)):
        assert np.median(np.abs(valid[f"TmvapyGeometry_{name}"] - valid[f"true_{name}"])) < limit


def test_an_observation_with_calibration_events_and_repeated_numbers(folder, tmp_path, monkeypatch):
    run = shutil.copy(folder / "run.h5", tmp_path)
    with tables.open_file(run, "a") as file:
        for table in file.walk_nodes("/dl1/event", "Table"):
            table.modify_column(column=table.col("event_id") % 50, colname="event_id")
        types = file.get_node(TRIGGERS).col("event_type")
        types[::7] = types[-2:] = 2
        file.get_node(TRIGGERS).modify_column(column=types, colname="event_type")
    assert (types != 2).sum() > 500  # more than one chunk
    monkeypatch.setattr(gathering, "EVENTS_AT_ONCE", 1)
    for name in ("dl2.h5", "events.root"):
        tmvapy.apply(folder / "chain", run, tmp_path / name, **FAST)

    dl2 = load(tmp_path / "dl2.h5")
    assert np.array_equal(dl2["event_type"], types)
    assert (dl2["time"] == load(run)["time"]).all()
    assert not any(dl2[f"{prefix}_is_valid"][types == 2].any() for prefix in PREFIXES)
    assert_same_events(dl2[types != 2], tmp_path / "events.root")


def test_it_keeps_all_but_the_images(folder, tmp_path):
    tmvapy.apply(folder / "chain", folder / "run.h5", tmp_path / "run.dl2.h5", **FAST)
    for dl1, dl2 in [("run.h5", tmp_path / "run.dl2.h5"), ("proton-a.h5", "proton-a.dl2.h5")]:
        with tables.open_file(folder / dl1) as before, tables.open_file(folder / dl2) as after:
            for table in before.walk_nodes("/", "Table"):
                if "/images/" in table._v_pathname:
                    assert table._v_pathname not in after
                else:
                    assert after.get_node(table._v_pathname)[:].tobytes() == table[:].tobytes()
            record = json.loads(after.root.tmvapy_provenance.read().tobytes())
            assert record["counts"]["events"] == before.get_node(TRIGGERS).nrows
            assert after.root._v_attrs["CTA PRODUCT ID"] != before.root._v_attrs["CTA PRODUCT ID"]
        with ctapipe_io.EventSource(folder / dl2, max_events=20) as source:
            assert source.datalevels == (ctapipe_io.DataLevel.DL2,)
            energies = [event.dl2.stereo.energy["TmvapyEnergy"].energy.value for event in source]
        np.testing.assert_array_equal(energies, load(folder / dl2)["TmvapyEnergy_energy"][:20])


def test_ctapipe_computes_response_functions(folder, tmp_path):
    fits = pytest.importorskip("astropy.io.fits")
    (tmp_path / "config.json").write_text(json.dumps(CONFIG))
    gammas, protons = folder / "gamma-point.dl2.h5", folder / "proton-a.dl2.h5"
    common = "--config=config.json", f"--gamma-file={gammas}", f"--proton-file={protons}"
    ctapipe_tool("optimize-event-selection", *common, "--output=cuts.fits", folder=tmp_path)
    ctapipe_tool("compute-irf", *common, "--cuts=cuts.fits", "--output=irf.fits", folder=tmp_path)
    with fits.open(tmp_path / "irf.fits") as irf:
        assert {"ENERGY DISPERSION", "PSF", "BACKGROUND"} <= {hdu.name for hdu in irf}
        assert np.nanmax(irf["EFFECTIVE AREA"].data["EFFAREA"]) > 0


def test_ctapipe_merges_the_outputs(folder, tmp_path):
    parts = [folder / "gamma-point.dl2.h5", folder / "proton-a.dl2.h5"]
    ctapipe_tool("merge", *parts, "--output=merged.h5", folder=tmp_path)
    scores = [load(path)["TmvapyClassifier_prediction"] for path in parts]
    merged = load(tmp_path / "merged.h5")["TmvapyClassifier_prediction"]
    np.testing.assert_array_equal(merged, np.concatenate(scores))


def test_it_replaces_only_its_own_output(folder, tmp_path):
    chain, run = folder / "chain", shutil.copy(folder / "run.h5", tmp_path)
    earlier = shutil.copy(folder / "proton-a.dl2.h5", tmp_path)
    assert cli("apply", chain, run, "-o", earlier, "--engine", "fast", "-j", "1").exit_code == 0
    assert set(load(earlier)["obs_id"]) == {5001}

    text = tmp_path / "notes.h5"
    text.write_text("not HDF5")
    for foreign in (run, text):
        with pytest.raises(OutputError, match="is not an output of 'tmvapy apply'"):
            tmvapy.apply(chain, folder / "run.h5", foreign, **FAST)
    with pytest.raises(OutputError, match="would replace an input"):
        tmvapy.apply(chain, run, run, overwrite=True, **FAST)
    assert Path(run).read_bytes() == (folder / "run.h5").read_bytes()


def test_a_failure_leaves_the_earlier_output(folder, tmp_path):
    run = shutil.copy(folder / "run.h5", tmp_path)
    with tables.open_file(run, "a") as file:
        file.remove_node("/dl0/monitoring/telescope/pointing/tel_002")
    earlier = Path(shutil.copy(folder / "proton-a.dl2.h5", tmp_path))
    with pytest.raises(InputError, match="where telescope 2 pointed"):
        tmvapy.apply(folder / "chain", run, earlier, **FAST)
    assert earlier.read_bytes() == (folder / earlier.name).read_bytes()
    assert {path.name for path in tmp_path.iterdir()} == {"run.h5", earlier.name}


def test_other_inputs_are_refused(folder, tmp_path):
    chain, output = folder / "chain", tmp_path / "out.h5"
    with pytest.raises(OutputError, match=r"made from one input.*--format h5"):
        tmvapy.apply(chain, [folder / "run.h5", folder / "proton-a.h5"], output, **FAST)
    tmvapy.simulate(tmp_path / "images.root", events=5)
    with pytest.raises(InputError, match=r"images\.root: is no HDF5 file of ctapipe"):
        tmvapy.apply(chain, tmp_path / "images.root", output, **FAST)
    assert not output.exists()
