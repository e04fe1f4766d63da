"""Mappings of tables with one row per event and an array per quantity."""

from pathlib import Path

import awkward as ak
import numpy as np
import pandas as pd
import pytest
import uproot
from scipy.stats import spearmanr

import tmvapy
from tmvapy.io.inputs import open_file
from tmvapy.io.migrations.event_files import key_in_format_1
from tmvapy.io.shower_keys import key_columns, shower_keys
from tmvapy.models import open_model
from tmvapy.showers.frames import direction, separation_deg

HESS = Path(__file__).parents[2] / "docs/mappings/hess.toml"
SHAPE = ("size", "x", "y", "width", "length", "psi", "skewness")
COLUMNS = {name: name for name in ("event", "telescope", *SHAPE)}
COLUMNS |= {"pointing_alt": "70", "pointing_az": "0"}


def converted(path, folder, mapping, **options):
    counts = tmvapy.convert(path, folder / "events.root", mapping=mapping, jobs=1, **options)
    with uproot.open(folder / "events.root") as file:
        return file["events"].arrays(), counts


def write_mapping(folder, kind, **changes):
    lines = ["altitude_m = 1800", f'{kind} = "t"', "[columns]"]
    lines += [f'{name} = "{formula}"' for name, formula in (COLUMNS | changes).items()]
    lines += ["[units]", 'camera = "deg"', 'psi = "rad"', 'pointing = "deg"']
    (folder / "mapping.toml").write_text("\n".join(lines))
    return folder / "mapping.toml"


def through(folder, table, kind, **changes):
    with uproot.recreate(folder / "table.root") as file:
        file.mktree("t", table)
    return converted(folder / "table.root", folder, write_mapping(folder, kind, **changes))


@pytest.fixture
def fixed():
    """Forty events of four telescopes. An absent image has a negative size, as all of event 3."""
    random = np.random.default_rng(1)
    table = {name: random.uniform(-1, 1, (40, 4)) for name in SHAPE}
    table["size"] = np.where(random.random((40, 4)) < 0.7, 500 + 100 * table["size"], -1)
    table["size"][:, 1], table["size"][3] = 300, -1
    table["width"], table["length"] = 0.1 + table["width"] / 20, 0.3 + table["length"] / 20
    return table | {"event": np.arange(40), "telescope": np.tile([1, 2, 3, 4], (40, 1))}


def test_arrays_give_the_events_of_a_table_with_one_row_per_image(fixed, tmp_path):
    is_there = fixed["size"] > 0
    long = {name: fixed[name][is_there] for name in ("telescope", *SHAPE)}
    variable = {name: ak.unflatten(values, is_there.sum(axis=1)) for name, values in long.items()}
    expected, _ = through(tmp_path, long | {"event": np.nonzero(is_there)[0]}, "images")
    assert len(expected) == 39
    for table, changes in (
        (fixed, {"telescope": "Iteration$ + 1", "has_image": "size > 0"}),
        (fixed, {"has_image": "size > 0"}),
        (variable | {"event": fixed["event"]}, {}),
    ):
        found, counts = through(tmp_path, table, "events", **changes)
        assert counts["left_out_imageless"] == 1
        assert ak.array_equal(found, expected, equal_nan=True)


def test_an_axis_turned_by_half_a_circle_is_the_same_image(fixed, tmp_path):
    expected, _ = through(tmp_path, fixed, "events")
    found, _ = through(tmp_path, fixed, "events", psi="psi + TMath::Pi()", skewness="-skewness")
    for name in ("image_psi_rad", "image_skewness"):
        np.testing.assert_allclose(ak.flatten(found[name]), ak.flatten(expected[name]), atol=1e-6)


def test_the_named_shower_groups_its_uses(fixed, tmp_path):
    events, _ = through(tmp_path, fixed, "events", shower="floor(event / 10)")
    assert pd.factorize(events.shower_key.to_numpy())[0].tolist() == (np.arange(40) // 10).tolist()
    source = open_file(tmp_path / "events.root", None)
    (chunk,) = source.chunks(key_columns(source))
    np.testing.assert_array_equal(shower_keys(chunk), events.shower_key)
    unnamed, _ = through(tmp_path, fixed, "events")
    columns = {name: unnamed[name].to_numpy() for name in unnamed.fields if "image_" not in name}
    of_format_1 = open_model(Path(__file__).parents[1] / "stored/classifier").conventions
    np.testing.assert_array_equal(of_format_1.shower_keys(chunk), key_in_format_1(columns))


@pytest.mark.parametrize(
    ("kind", "changes", "message"),
    [
        ("images", {}, "name the table as events"),
        ("events", {"x": "three"}, "4 and 3 elements in row 0"),
        ("events", {"event": "floor(event / 2)"}, "several rows with one run and event number"),
        ("events", {"size": "size / Sum$(size)"}, "one element of each array at a time"),
        ("events", {"shower": "event / 2"}, "not a whole number"),
    ],
)
def test_bad_mappings_name_their_fault(fixed, tmp_path, kind, changes, message):
    with pytest.raises(tmvapy.TmvapyError, match=message):
        through(tmp_path, fixed | {"three": np.zeros((40, 3))}, kind, **changes)
    assert not (tmp_path / "events.root").exists()


def test_direction_energy_and_scaled_width_agree_with_those_of_hess(data, tmp_path):
    fits = pytest.importorskip("astropy.io.fits")
    (path,) = data.glob("hess-hillas/*.fits.gz")
    tables = tmp_path / "tables.npz"
    tmvapy.tables(path, [], tables, mapping=HESS, min_size_pe=40, fraction=0.4, jobs=1)
    ours, _ = converted(path, tmp_path, HESS, tables=tables)
    ours = ak.to_dataframe(ours[[name for name in ours.fields if ours[name].ndim == 1]])
    hess = fits.getdata(path, "EVENTS")
    assert ours.eventNumber.tolist() == hess["EVENT_ID"].tolist()
    assert ours.shower_key.nunique() == 6850
    assert ours.groupby("showerNumber").filled_tables.nunique().max() == 1

    truth = direction(hess["MC_AZ"], hess["MC_ALT"])
    their_theta = separation_deg(direction(hess["ALT"], hess["AZ"]), truth)
    containment = np.quantile(ours.true_theta_deg.fillna(99), 0.68)
    assert containment < 1.02 * np.quantile(their_theta, 0.68)
    for axis in "xy":
        miss = ours[f"core_{axis}_m"] - ours[f"true_core_{axis}_m"]
        assert abs(miss.median()) < 3
        assert miss.abs().median() < 15

    is_fair = (ours.filled_tables == 0) & ours.energy_tev.notna() & (hess["HIL_MSW"] > -100)
    is_high = is_fair & (ours.true_energy_tev > 0.3)
    assert is_fair.sum() > 0.9 * (ours.filled_tables == 0).sum()
    our_points, their_points = (
        np.quantile((energy / ours.true_energy_tev)[is_high], [0.16, 0.5, 0.84])
        for energy in (ours.energy_tev, hess["ENERGY"].astype(float))
    )
    correlation = spearmanr(ours.MRSW[is_fair], hess["HIL_MSW"][is_fair], nan_policy="omit")[0]
    np.testing.assert_allclose(our_points, their_points, atol=0.04)
    assert correlation > 0.87
