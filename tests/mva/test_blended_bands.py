"""Overlapping bands, interpolation, cut axes and balancing."""

import shutil

import numpy as np
import pandas as pd
import pytest
from apply_macro import apply_macro
from toys import HandBooked, read_tree, toy_events, write_tree

import tmvapy

pytestmark = pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning")

BLENDED = {
    "variables": ["width", "length", "depth"],
    "test_fraction": 0.5,
    "axes": [
        {
            "expression": "energy",
            "bins": [[0.1, 1], [0.3, 3], [1, 10]],
            "extend": True,
            "interpolate": "log",
        },
        {"expression": "zenith", "edges": [0, 30, 60], "interpolate": "cos"},
    ],
    "fast": {"max_trees": 40, "options": {"max_depth": 3, "learning_rate": 0.3}},
}


def events(size, seed, gamma):
    """Toys whose gammas change with energy and zenith, so that one threshold cannot serve."""
    toys = toy_events(size, seed, gamma)
    return toys.assign(
        width=(toys.width + 0.5 * np.log10(toys.energy) + toys.zenith / 60).astype("f4")
    )


@pytest.fixture(scope="module")
def blended(tmp_path_factory):
    folder = tmp_path_factory.mktemp("blended") / "model"
    return tmvapy.train(
        BLENDED, events(120_000, 1, True), events(20_000, 2, False), folder, engine="fast", jobs=1
    )


def test_overlapping_bands_share_events_and_their_side_of_the_split():
    gammas = toy_events(9000, 1, True).assign(row=np.arange(9000))
    analysis = {"variables": ["row"], "axes": BLENDED["axes"][:1]}
    protons = toy_events(3000, 2, False).assign(row=-1)
    samples = [
        band.samples[""] for band in tmvapy.train(analysis, gammas, protons, dry_run=True).bands
    ]
    for (low, high), pair in zip(analysis["axes"][0]["bins"], samples, strict=True):
        rows = np.concatenate([sample.inputs[0, sample.is_signal] for sample in pair])
        assert sorted(rows) == gammas.query(f"{low} <= energy < {high}").row.tolist()
    train, test = ({row for pair in samples for row in pair[side].inputs[0]} for side in (0, 1))
    assert train & test == {-1}

    capped = (
        tmvapy.train(analysis | {"max_events": 1000}, gammas, protons, dry_run=True)
        .bands[1]
        .samples[""][0]
    )
    energy = gammas.energy.to_numpy()[capped.inputs[0, capped.is_signal].astype(int)]
    assert np.histogram(np.log10(energy), 4)[0] / len(energy) == pytest.approx([0.25] * 4, abs=0.05)


def test_the_score_is_the_blend_of_hand_booked_readers(ROOT, blended):
    toys = events(300, 3, None).query("zenith < 60")
    inputs = toys[BLENDED["variables"]].to_numpy()
    scores = [
        HandBooked(ROOT, blended.path / f"band00{i}_BDT.weights.xml")(inputs)[:, 0]
        for i in range(6)
    ]
    energy_centres = np.log(np.sqrt([0.1, 0.9, 10]))
    zenith_centres = -(np.cos(np.radians([0, 30])) + np.cos(np.radians([30, 60]))) / 2
    expected = sum(
        scores[2 * e + z]
        * np.interp(np.log(toys.energy), energy_centres, np.eye(3)[e])
        * np.interp(-np.cos(np.radians(toys.zenith.astype(float))), zenith_centres, np.eye(2)[z])
        for e in range(3)
        for z in range(2)
    )
    np.testing.assert_allclose(blended.apply(toys).zeta, expected, atol=1e-12)


def test_flags_keep_their_share_at_every_energy_and_zenith(blended):
    gammas = events(200_000, 4, True).query("zenith < 60")
    scored = blended.apply(gammas, engine="fast", copy=["energy", "zenith"])
    cells = blended.manifest.cut_grid
    by_cell = scored.groupby(
        cells.locate({name: scored[name].to_numpy() for name in cells.expressions}, len(scored))
    )
    held_out = np.array([cell.gammas for cell in blended.manifest.cells])
    for percent in (30, 70, 95):
        share = percent / 100
        errors = np.sqrt(share * (1 - share) * (1 / held_out + 1 / by_cell.size()))
        pulls = (by_cell[f"Is_Gamma_{percent}"].mean() - share) / errors
        assert len(pulls) == 24
        assert pulls.abs().max() < 4
        assert pulls.std() < 1.6


def test_the_cpp_header_blends_and_cuts_alike(ROOT, blended, tmp_path):
    write_tree(tmp_path / "in.root", events(1000, 5, None))
    apply_macro(blended.path, "in.root", "events", "out.root", cwd=tmp_path, check=True)
    pd.testing.assert_frame_equal(
        read_tree(tmp_path / "out.root"), blended.apply(tmp_path / "in.root"), atol=1e-12
    )


def test_new_cut_axes_need_no_training(blended, tmp_path, caplog):
    folder = shutil.copytree(blended.path, tmp_path / "model")
    analysis = BLENDED | {"cut_axes": [{"expression": "size", "edges": [10, 100, 999, 1000]}]}
    with caplog.at_level("INFO", "tmvapy"):
        model = tmvapy.train(
            analysis, events(120_000, 1, True), events(20_000, 2, False), folder, engine="fast"
        )
    assert "bands to train: 0" in caplog.text
    thin, full = model.manifest.cells[2], model.manifest.cells[1]
    assert thin.gammas < 150 < full.gammas
    assert thin.cuts["default"] == pytest.approx(
        full.cuts["default"], abs=0.01
    )  # borrowed from its neighbour


def test_balancing_gives_both_classes_one_distribution():
    gammas = toy_events(20_000, 1, True).query("zenith > 10")
    protons = toy_events(20_000, 2, False).assign(zenith=lambda toys: toys.zenith**2 / 62)
    edges = [0, 10, 30, 45, 62]
    analysis = {"variables": ["zenith"], "balance": {"expression": "zenith", "edges": edges}}
    with pytest.warns(
        tmvapy.TmvapyWarning, match="background events lie outside the bins of zenith"
    ):
        train, _ = tmvapy.train(analysis, gammas, protons, dry_run=True).bands[0].samples[""]
    train = train.for_learner()
    signal, background = (
        np.histogram(train.inputs[0, c], edges, weights=train.weights[c])[0]
        for c in (train.is_signal, ~train.is_signal)
    )
    assert signal[0] == background[0] == 0
    np.testing.assert_allclose(2 * signal, background, rtol=0.03)
