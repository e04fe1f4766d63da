import json
from pathlib import Path

import awkward as ak
import numpy as np
import pandas as pd
import pytest
import uproot
from sklearn.metrics import roc_auc_score
from toys import cli

import tmvapy
from tmvapy.core.errors import InputError

pytestmark = pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning")
CHECKOUT = Path(__file__).parents[2]


def events_of(path):
    with uproot.open(path) as file:
        tree = file["events"]
        return tree.arrays(
            [name for name in tree.keys() if not name.startswith("image_")], library="pd"
        )


@pytest.fixture(scope="module")
def chain(tmp_path_factory):
    """Gammas and protons, converted with tables from half of their showers."""
    folder = tmp_path_factory.mktemp("chain")
    tmvapy.simulate(folder / "gamma.images.root", events=16_000, zenith_deg=(15, 35))
    tmvapy.simulate(
        folder / "off.images.root", particle="proton", events=4000, zenith_deg=(15, 35), seed=2
    )
    tmvapy.tables(
        folder / "gamma.images.root",
        folder / "off.images.root",
        folder / "tables.npz",
        fraction=0.5,
    )
    for name in ("gamma", "off"):
        tmvapy.convert(
            folder / f"{name}.images.root", folder / f"{name}.root", tables=folder / "tables.npz"
        )
    return folder


def test_the_six_variables_against_the_simulations_truth(chain):
    gammas, protons = (
        events_of(chain / f"{n}.root").query("~filled_tables").dropna() for n in ("gamma", "off")
    )
    for name in ("MRSW", "MRSL"):
        assert abs(gammas[name].mean()) < 0.1
        assert 0.5 < gammas[name].std() < 1.1
        assert protons[name].median() > 0.8
        assert abs(protons[f"{name}O"].mean()) < 0.2
        assert gammas[f"{name}O"].mean() < -0.4
    error = gammas.energy_tev / gammas.true_energy_tev - 1
    assert abs(error.median()) < 0.05
    assert error.abs().quantile(0.68) < 0.3
    assert gammas.true_theta_deg.quantile(0.68) < 0.2
    assert (
        np.hypot(
            gammas.core_x_m - gammas.true_core_x_m, gammas.core_y_m - gammas.true_core_y_m
        ).median()
        < 25
    )
    assert gammas.Xmax.corr(gammas.true_xmax_g_cm2, method="spearman") > 0.5
    assert protons.dE_E.median() > gammas.dE_E.median()


def test_every_event_keeps_its_row_ids_and_truth(chain, tmp_path):
    inputs = [chain / "off.images.root", chain / "gamma.images.root"]
    assert cli("convert", *inputs, "-o", tmp_path / "both.root", "-j", 1).exit_code == 0
    both, names = (
        events_of(tmp_path / "both.root"),
        ["runNumber", "eventNumber", "true_energy_tev", "true_particle"],
    )
    original = uproot.concatenate([f"{path}:images" for path in inputs], names, library="pd")
    pd.testing.assert_frame_equal(both[names], original[names])
    assert not {"MRSW", "energy_tev", "filled_tables"} & set(both)
    assert np.array_equal(both.Xmax[:4000], events_of(chain / "off.root").Xmax, equal_nan=True)
    assert both.x_deg[both.n_images < 2].isna().all()
    runs = json.loads(tmvapy.info(tmp_path / "both.root", as_json=True))["simulations"]
    assert [run["particle"] for run in runs] == ["proton", "gamma"]


def test_training_leaves_out_the_showers_that_filled_the_tables(chain):
    gammas = events_of(chain / "gamma.root")
    assert gammas.filled_tables.mean() == pytest.approx(0.5, abs=0.02)
    analysis = {"variables": ["eventNumber", "MRSW"]}
    samples = (
        tmvapy.train(analysis, chain / "gamma.root", chain / "off.root", dry_run=True)
        .bands[0]
        .samples[""]
    )
    used = np.concatenate([sample.inputs[0, sample.is_signal] for sample in samples])
    assert set(used) == set(gammas.query("~filled_tables and MRSW.notna()").eventNumber)


def test_another_atmosphere(chain, tmp_path):
    altitude = np.arange(0, 120_000, 1000)
    table = pd.DataFrame({"Altitude_m": altitude, "depth_g_cm2": 1000 * np.exp(-altitude / 7000)})
    table[::-1].to_csv(tmp_path / "air.csv", sep=";", index=False)
    tmvapy.convert(chain / "off.images.root", tmp_path / "a.root", atmosphere=tmp_path / "air.csv")
    events = events_of(tmp_path / "a.root").query("0 < height_max_m < 1e5")
    expected = 1000 * np.exp(-events.height_max_m / 7000) / np.sin(np.radians(events.alt_deg))
    np.testing.assert_allclose(events.Xmax, expected, rtol=1e-4)
    table.assign(Altitude_m=altitude / 1000).to_csv(tmp_path / "km.csv", index=False)
    with pytest.raises(tmvapy.TmvapyError, match=r"km\.csv: altitude_m ends at 119"):
        tmvapy.convert(
            chain / "off.images.root", tmp_path / "b.root", atmosphere=tmp_path / "km.csv"
        )


def test_tables_are_not_used_where_they_do_not_hold(chain, tmp_path):
    tmvapy.simulate(tmp_path / "steep.root", events=200, zenith_deg=55)
    result = cli(
        "convert",
        tmp_path / "steep.root",
        "--tables",
        chain / "tables.npz",
        "-o",
        tmp_path / "a.root",
    )
    assert "only 0 of" in result.stderr
    assert events_of(tmp_path / "a.root").MRSW.isna().all()
    tmvapy.simulate(tmp_path / "veritas.root", events=50, array="veritas")
    np.savez(tmp_path / "newer.npz", header=json.dumps({"format_version": 9}))
    gamma, off, tables = (
        chain / name for name in ("gamma.images.root", "off.images.root", "tables.npz")
    )
    for arguments, message in (
        (
            ["convert", tmp_path / "veritas.root", "--tables", tables],
            "another array",
        ),
        (
            ["convert", tmp_path / "veritas.root", "--tables", tables, "--any-layout"],
            "veritas.root: has telescopes of the type VERITAS-like, which the gamma tables lack. "
            "They have HESS-like.",
        ),
        (
            ["convert", off, "--tables", tables, "--min-size", 60],
            "a size cut of 60 p.e. against 80",
        ),
        (["convert", off, "--tables", tmp_path / "newer.npz"], "format version 9"),
        (["convert", off, "--tables", off], "not a file of lookup tables"),
        (["convert", off, "--tail-cuts", "4,2"], "only from 3 p.e. on"),
        (["convert", off, "--tail-cuts", "LST=8,4"], "no telescope type 'LST'"),
        (["convert", chain / "off.root"], "and no images"),
        (["tables", "-s", off, "-b", gamma], "not simulated gammas"),
    ):
        output = tmp_path / ("b.npz" if arguments[0] == "tables" else "b.root")
        result = cli(*arguments, "-o", output)
        assert result.exit_code
        assert message in result.stderr
        assert not output.exists()
    assert "would replace an input" in cli("convert", off, "-o", off, "--overwrite").stderr


MAPPING = """
altitude_m = 1835
join = ["telescopes.csv"]
[columns]
event = "evt"
telescope = "tel"
size = "10^log_size"
x = "x"
y = "y"
width = "w"
length = "l"
psi = "phi"
focal_length = 15
pointing_alt = "90 - zenith"
pointing_az = 0
position_x = "north"
position_y = "-east"
position_z = 0
[units]
camera = "mm"
focal_length = "m"
psi = "deg"
pointing = "deg"
position = "cm"
"""


@pytest.fixture
def table(chain, tmp_path):
    """The images of the protons as a user's own table, in other units, with its mapping."""
    with uproot.open(chain / "off.root") as file:
        rows = ak.to_dataframe(
            file["events"].arrays(filter_name=["image_*", "eventNumber", "zenith_deg"])
        ).astype(float)
    lengths = {"x": "x", "y": "y", "w": "width", "l": "length"}
    frame = pd.DataFrame(
        {name: np.radians(rows[f"image_{ours}_deg"]) * 15_000 for name, ours in lengths.items()}
    )
    frame = frame.assign(evt=rows.eventNumber, tel=rows.image_telescope, zenith=rows.zenith_deg)
    frame = frame.assign(log_size=np.log10(rows.image_size_pe), phi=np.degrees(rows.image_psi_rad))
    (tmp_path / "telescopes.csv").write_text(
        "tel,north,east\n1,0,-8500\n2,8500,0\n3,0,8500\n4,-8500,0\n"
    )
    (tmp_path / "map.toml").write_text(MAPPING)
    return frame.reset_index(drop=True)


def convert_table(frame, folder):
    frame.to_csv(folder / "images.csv", index=False)
    tmvapy.convert(folder / "images.csv", folder / "out.root", mapping=folder / "map.toml")
    return events_of(folder / "out.root")


def test_a_mapped_table_streams_to_the_same_events(chain, table, tmp_path, monkeypatch):
    monkeypatch.setattr("tmvapy.io.tables.text._BLOCK_CHARACTERS", 20_000)
    found, expected = (
        convert_table(table, tmp_path),
        events_of(chain / "off.root").query("n_images > 0"),
    )
    assert found.eventNumber.tolist() == expected.eventNumber.tolist()
    for name in ("n_images", "alt_deg", "core_x_m", "Xmax"):
        assert (
            np.isclose(found[name], expected[name], rtol=1e-3, atol=0.01, equal_nan=True).mean()
            > 0.995
        )
    with pytest.raises(InputError, match="Sort the table"):
        convert_table(table.sort_values("tel"), tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('camera = "mm"', 'camera = "m"', "Check units.camera"),
        ('pointing = "deg"', 'pointing = "rad"', "Check units.pointing"),
        ('position = "cm"', "", "position_x needs units.position"),
        ("width =", "widht =", "The nearest is 'width'"),
        ('"phi"', '"psi"', "no column 'psi'"),
        ('telescope = "tel"', "telescope = 1", "several rows for one file"),
        ('event = "evt"', "event = 1", "twice in run 0, event 1"),
        ("pointing_az = 0", 'pointing_az = "tel"', "only parallel pointing"),
    ],
)
def test_a_wrong_mapping_is_named(table, tmp_path, old, new, message):
    (tmp_path / "map.toml").write_text(MAPPING.replace(old, new))
    with pytest.raises(tmvapy.TmvapyError, match=message):
        convert_table(table[:200], tmp_path)


def test_real_cta_north_simulations(data, tmp_path):
    files = [data / f"cta-north-hillas/cta_{name}.dl1.h5" for name in ("gammas_diffuse", "protons")]
    mapping = CHECKOUT / "docs/mappings/cta-north.toml"
    tmvapy.tables(
        *files,
        tmp_path / "t.npz",
        fraction=0.6,
        mapping=mapping,
        min_size_pe=50,
        max_distance_deg=3.5,
    )
    tmvapy.convert(files, tmp_path / "all.root", tables=tmp_path / "t.npz", mapping=mapping)
    events = events_of(tmp_path / "all.root")
    assert events.groupby("true_particle").shower_key.nunique().tolist() == [564, 622]
    held_out = events.query("~filled_tables and MRSW.notna()")
    gammas = held_out.query("true_particle == 0")
    assert abs((gammas.Xmax - gammas.true_xmax_g_cm2).median()) < 30
    assert abs(gammas.MRSW.median()) < 0.25
    # The mean of n independent images is narrower by √n. The few outliers are not counted.
    low, high = (gammas.MRSW * np.sqrt(gammas.n_images)).quantile([0.16, 0.84])
    assert 0.6 < (high - low) / 2 < 1.3
    assert roc_auc_score(held_out.true_particle == 0, -held_out.MRSW) > 0.6

    plan = tmvapy.train(
        {"variables": ["shower_key%1000003"], "min_events": 20},
        gammas,
        held_out.drop(gammas.index),
        dry_run=True,
    )
    train, test = (set(sample.inputs[0]) for sample in plan.bands[0].samples[""])
    assert not train & test  # reused showers are grouped without being asked
