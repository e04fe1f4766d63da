"""mscw files that Eventdisplay itself wrote: whole, merged, chained and slimmed."""

import subprocess

import awkward as ak
import numpy as np
import pandas as pd
import pytest
import uproot
from toys import TABLES, cli

import tmvapy
from tmvapy.core.errors import InputError, LineageError
from tmvapy.io.columns import Ragged
from tmvapy.io.events import open_events

pytestmark = pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning", "ignore:no dictionary for")
VTS, CTA = "vts/small-with-failures", "cta/gamma"


@pytest.fixture(scope="module")
def written(data):
    return lambda name: data / "eventdisplay-written" / f"{name}.mscw.root"


def read(inputs, *names):
    """The columns, with the lists of all events joined."""
    (source,) = open_events(inputs, names)
    chunks = [chunk.columns for chunk in source.chunks(names, 1000)]
    return {
        name: np.concatenate(
            [c[name].values if isinstance(c[name], Ragged) else c[name] for c in chunks]
        )
        for name in names
    }


def stored(path, *names, tree="data"):
    with uproot.open(path) as file:
        return file[tree].arrays(list(names))


def slim(path, output, *names):
    with uproot.recreate(output) as file:
        columns = {
            name: array.to_numpy()
            for name, array in zip(names, ak.unzip(stored(path, *names)), strict=True)
        }
        file.mktree("events", {n: c.dtype for n, c in columns.items()}).extend(columns)
    return output


def test_veritas_images_are_ranked_by_size_and_no_disp_is_invented(written):
    disp = ("tel_active_0", "Disp_T", "selected_DispXoff_T")
    found = read(written("vts/small-no-disp"), "size_0", "size_1", "SizeSecondMax", *disp)
    assert (found["size_0"] >= found["size_1"]).all()
    np.testing.assert_array_equal(found["size_1"], found["SizeSecondMax"])
    assert not found["tel_active_0"].any()
    assert np.isnan([found["Disp_T"], found["selected_DispXoff_T"]]).all()
    assert read(written("vts/gamma-point"), "tel_active_0")["tel_active_0"].mean() > 0.95


@pytest.mark.parametrize("name", [VTS, CTA, "cta/gamma-subarray", "cta/simtel-proton"])
def test_each_image_belongs_to_the_telescope_at_its_impact_distance(written, name):
    found = read(written(name), "tel_rel_x_0", "tel_rel_y_0", "R_core_0", "Ze", "Az")
    zenith, azimuth = np.radians(found["Ze"]), np.radians(found["Az"])
    east, north = found["tel_rel_x_0"], found["tel_rel_y_0"]
    along = np.sin(zenith) * (east * np.sin(azimuth) + north * np.cos(azimuth))
    miss = abs(np.sqrt(east**2 + north**2 - along**2) - found["R_core_0"])
    assert np.nanquantile(miss, 0.75) < 10  # the telescopes stand 80 m apart, or more


@pytest.mark.parametrize("name", [VTS, "vts/small-no-disp", CTA, "cta/gamma-long-tree"])
def test_no_branch_keeps_a_mark(written, name):
    with uproot.open(written(name)) as file:
        found = read(written(name), *dict.fromkeys(file["data"].keys()))
    for branch, values in found.items():
        assert not np.isin(values, (-99, -999, -9999, -99999)).any(), branch
        assert not (values > 1e9).any(), branch
    no_direction = np.isnan(found["Xoff"])
    for branch in {"theta2", "Chi2", "DispDiff", "stdS", "stdP", "img2_ang", "Xcore"} & set(found):
        assert np.isnan(found[branch][no_direction]).all(), branch
    for branch in {"theta2", "img2_ang", "meanPedvar_Image"} & set(found):
        assert np.isfinite(found[branch][~no_direction]).all(), branch
    for branch in ("EChi2S", "dES"):
        assert not (found[branch] == 0).any(), branch
    assert np.isnan(found["MWR"][np.isnan(found["MSCW"])]).all()


def test_the_long_tree_reads_as_the_short_one(written, tmp_path):
    names = ("cen_x_0", "sinphi_2", "cosphi", "frame_core")
    short, long = (read(written(name), *names) for name in (CTA, "cta/gamma-long-tree"))
    np.testing.assert_equal(long, short)
    assert (
        cli("convert", written("cta/gamma-long-tree"), "-o", tmp_path / "flat.root").exit_code == 0
    )
    np.testing.assert_equal(read(tmp_path / "flat.root", "cen_x_0")["cen_x_0"], short["cen_x_0"])


@pytest.fixture(scope="module")
def lower_run(ROOT, written, tmp_path_factory):
    """The same run number at another zenith angle, as in simulations."""
    path = str(tmp_path_factory.mktemp("runs") / "lower.mscw.root")
    with ROOT.TFile(str(written(VTS))) as original, ROOT.TFile(path, "RECREATE"):
        tree, elevation = original["data"], np.zeros(1, "f4")
        tree.SetBranchAddress("ArrayPointing_Elevation", elevation)
        copy = tree.CloneTree(0)
        for entry in range(200):
            tree.GetEntry(entry)
            elevation[0] = 50
            copy.Fill()
        copy.Write()
        original["telconfig"].CloneTree().Write()
    return path


@pytest.mark.parametrize("how", ["hadd", "chain"])
def test_joined_files_read_as_they_do_apart(ROOT, written, lower_run, tmp_path, how):
    def joined(*paths):
        if how == "hadd":
            subprocess.run(
                ["hadd", "-f", tmp_path / "all.root", *paths], check=True, capture_output=True
            )
            return tmp_path / "all.root"
        chain = ROOT.TChain("data")
        for path in paths:
            chain.Add(str(path))
        return chain

    names = ("size_0", "tel_rel_x_1", "MSCW", "bin_zenith_deg")
    both = joined(written(VTS), lower_run)
    apart = [read(path, *names) for path in (written(VTS), lower_run)]
    for name, values in read(both, *names).items():
        np.testing.assert_array_equal(values, np.concatenate([part[name] for part in apart]))
    assert set(apart[1]["bin_zenith_deg"]) == {40}
    assert len(open_events(both, [])[0].lineage()[0].setup.telescopes) == 4
    with pytest.raises(InputError, match="joins files whose trees telconfig differ"):
        read(joined(lower_run, written("vts/proton-b")), "size_0")


@pytest.mark.parametrize(("name", "is_cta"), [(VTS, False), (CTA, True)])
def test_a_slimmed_tree_reads_as_the_whole_one(written, tmp_path, name, is_cta):
    for kept in (["MSCW"], ["MSCW", "MSCL", "ErecS", "EChi2S", "Xcore", "SizeSecondMax"]):
        path = slim(written(name), tmp_path / "slim.root", *kept)
        np.testing.assert_equal(read(path, *kept, "is_cta"), read(written(name), *kept, "is_cta"))
    if is_cta:
        np.testing.assert_equal(read(path, "energy_tev"), read(written(name), "energy_tev"))
    else:
        with pytest.raises(InputError, match="'energy_tev' needs the branch Erec"):
            read(path, "energy_tev")
    path = slim(written(name), tmp_path / "slim.root", "EmissionHeight", "SizeSecondMax")
    with pytest.raises(InputError, match="no branch tells the flavour"):
        read(path, "energy_tev")


def test_a_table_of_the_users_own_keeps_its_values():
    for names in (["width", "length", "E"], ["MSCW", "MSCL", "Erec", "label"], ["Xoff", "hadron"]):
        frame = pd.DataFrame(dict.fromkeys(names, (-99.0, 0.0)))
        assert not open_events(frame, [])[0].is_mscw
    logarithms = pd.DataFrame({"ErecS": [-0.5, -99], "dES": 1, "energy_tev": [0.3, 2]})
    np.testing.assert_equal(
        read(logarithms, "ErecS", "energy_tev"), {"ErecS": [-0.5, np.nan], "energy_tev": [0.3, 2]}
    )


def test_optimize_and_irf_take_real_gammas_and_protons(written, tmp_path):
    (tmp_path / "thrown.toml").write_text(
        "[signal]\nthrown = 72000\nenergy_tev = [0.08, 30]\nspectral_index = -2\nradius_m = 550\n"
        "view_cone_deg = 0\noffset_deg = 0.5\n"
        "[background]\nthrown = 480000\nenergy_tev = [0.15, 60]\nspectral_index = -2\n"
        "radius_m = 600\nview_cone_deg = 4\n"
    )
    analysis = {"variables": ["MSCW", "MSCL"], "fast": {"max_trees": 10}}
    analysis["axes"] = [{"expression": "energy_tev", "edges": [0.7, 3]}]
    training = written("vts/gamma-diffuse-b"), written("vts/proton-a")
    model = tmvapy.train(analysis, *training, tmp_path / "model", engine="fast", jobs=1)
    given = ["-s", written("vts/gamma-point"), "-b", written("vts/proton-b")]
    given += ["--thrown", tmp_path / "thrown.toml", "--jobs", 1]
    for command in (
        ["optimize", model.path, "--goal", "flux", "--name", "faint"],
        ["irf", model.path, "--cut", "faint", "-o", tmp_path / "irf.fits"],
    ):
        result = cli(*command, *given)
        assert result.exit_code == 0, result.stderr
    assert (tmp_path / "irf.fits").exists()


@pytest.mark.parametrize("name", [VTS, CTA])
def test_the_simulation_writes_what_eventdisplay_writes(written, tmp_path, name):
    path = tmp_path / "simulated.root"
    tmvapy.simulate(path, events=600, mscw=name[:3], tables=TABLES, jobs=1)
    with uproot.open(path) as ours, uproot.open(written(name)) as real:
        for tree in ("data", "telconfig"):
            leaves = [{} for _ in (ours, real)]
            for found, file in zip(leaves, (ours, real), strict=True):
                for branch in file[
                    tree
                ].branches:  # the first of each name, with its shape and type
                    shape = branch.title.partition("[")[2][:-3].replace("19", "4")
                    found.setdefault(branch.name, (shape, branch.title[-1]))
            if tree == "data" and name == CTA:  # uproot writes every counter as signed
                leaves[1]["DispNImages"] = ("", "I")
            assert leaves[0] == {b: leaf for b, leaf in leaves[1].items() if "Tube" not in b}
        # CTA's file has no event with a single image, and so does not show all marks.
        events = ours["data"].arrays(cut="NImages > 1" if name == CTA else None)
        for branch in events.fields:
            used, known = (
                set(ak.ravel(values).to_list()) & {-99, -999, -9999, -99999}
                for values in (events[branch], real["data"][branch].array())
            )
            assert used <= known, branch
        assert set(ours["data"]["MCprimary"].array()) == {-99}
        for branch in ("TelID", "TelID_hyperArray", "TelType", "MirrorArea"):
            np.testing.assert_equal(
                *(f["telconfig"][branch].array(library="np")[:4] for f in (ours, real))
            )


def test_the_simulation_refuses_tables_of_another_array(tmp_path):
    tmvapy.simulate(tmp_path / "hess.root", events=1500, jobs=1)
    assert cli("tables", "-s", tmp_path / "hess.root", "-o", tmp_path / "hess.npz").exit_code == 0
    options = {"array": "veritas", "mscw": "vts", "tables": tmp_path / "hess.npz", "jobs": 1}
    with pytest.raises(LineageError, match=r"the array veritas: is unlike .* another array"):
        tmvapy.simulate(tmp_path / "a.root", events=5, **options)
    assert not (tmp_path / "a.root").exists()
