"""A chain that is trained at separate zenith angles, and applied between them."""

import numpy as np
import pandas as pd
import pytest
from apply_macro import apply_macro
from toys import QUIET, read_tree

import tmvapy
from tmvapy.chain.event_table import EventTable
from tmvapy.chain.model import open_chain
from tmvapy.chain.stages import Stages
from tmvapy.io.events import open_events
from tmvapy.mva.scoring.scorer import ScoringOptions
from tmvapy.observations.dl3.response import read_gammas
from tmvapy.performance.unseen import EventReader
from tmvapy.response.azimuth import simulated_sectors
from tmvapy.response.simulated import Simulations

pytestmark = QUIET

#: The toy's law, log10(E/TeV) = log10(size/1000) + 3 (1 - cos zenith), is the target of a stage.
STAGES = [
    {
        "name": "light",
        "rows": "images",
        "variables": ["log10(image_size_pe)", "image_length_deg", "cos(zenith_deg*pi/180)"],
        "targets": {"law": "log10(image_size_pe/1000) + 3*(1 - cos(zenith_deg*pi/180))"},
        "results": {"excess": "Sum$(image_law - log10(image_size_pe/1000))/n_images"},
    },
    {
        "name": "energy",
        "variables": ["log10(size_pe)", "excess", "n_images"],
        "targets": {"log_energy": "log10(true_energy_tev)"},
        "results": {"energy_tev": "10^log_energy"},
    },
]
CHAIN = {"images": {"tables": False}, "folds": 2, "fast": {"max_trees": 40}, "stages": STAGES}
FAST = {"engine": "fast", "jobs": 1}


@pytest.fixture(scope="module")
def folder(built_once):
    def fill(folder):
        pointings = {"20": (20, 0), "20s": (20, 180), "40": (40, 0), "range": ((20, 40), 0)}
        for seed, (name, (zenith, azimuth)) in enumerate(pointings.items(), 1):
            options = {"zenith_deg": zenith, "azimuth_deg": azimuth, "seed": seed, "jobs": 1}
            tmvapy.simulate(folder / f"{name}.images.root", events=250, **options)
            tmvapy.convert(folder / f"{name}.images.root", folder / f"{name}.root", like=CHAIN)
        gammas = [folder / f"{name}.root" for name in ("20", "20s", "40")]
        tmvapy.train(CHAIN, gammas, None, folder / "chain", **FAST)

    return built_once("between_zenith_angles", fill)


def test_the_same_images_at_a_rising_zenith_angle(folder):
    (source,) = open_events(folder / "20.root", [])
    (chunk,) = source.chunks(source.columns)
    stages = Stages(open_chain(folder / "chain"), ScoringOptions("fast"))
    track, found = np.arange(18, 42.1, 0.5), []
    for zenith in track:
        table = EventTable(chunk.columns | {"zenith_deg": np.full(chunk.size, zenith, np.float32)})
        found.append(stages.run(table, stages.begin(""), 1)["excess"])
    law = 3 * (1 - np.cos(np.radians(track.clip(20, 40))))
    np.testing.assert_allclose(np.nanmedian(found, axis=1), law, atol=0.01)
    # The law rises by at most 0.017 in a step, and by 0.52 in all.
    assert np.nanmax(np.abs(np.diff(found, axis=0))) < 0.04


@pytest.mark.slow
@pytest.mark.usefixtures("ROOT")
def test_cpp_interpolates_alike(folder, tmp_path):
    apply_macro(
        folder / "chain", folder / "range.root", "events", "cpp.root", cwd=tmp_path, check=True
    )
    found = read_tree(tmp_path / "cpp.root", "events")
    expected = tmvapy.apply(folder / "chain", folder / "range.root", jobs=1)
    assert expected.excess.between(0.3, 0.6).sum() > 50
    pd.testing.assert_frame_equal(found, expected[list(found)], rtol=1e-6, atol=1e-12)


@pytest.mark.parametrize("names", [["range"], ["20", "20s"], ["range", "40"]])
def test_one_angle_or_a_range_gets_no_bands(folder, tmp_path, names):
    gammas = [folder / f"{name}.root" for name in names]
    tmvapy.train(CHAIN, gammas, None, tmp_path / "c", overrides={"fast.max_trees": 3}, **FAST)
    assert open_chain(tmp_path / "c").stages["light"].grid.expressions == ()


def test_an_angle_with_too_few_events_leaves_one_forest(folder, tmp_path):
    gammas = [folder / f"{name}.root" for name in ("20", "20s", "40")]
    overrides = {"fast.max_trees": 3, "stages.light.min_events": 600}
    with pytest.warns(tmvapy.TmvapyWarning, match="law are not interpolated .* needs 1200 rows"):
        tmvapy.train(CHAIN, gammas, None, tmp_path / "c", overrides=overrides, **FAST)
    assert open_chain(tmp_path / "c").stages["light"].grid.expressions == ()


def test_the_held_out_gammas_keep_their_azimuths(folder):
    reader = EventReader([open_chain(folder / "chain").scorer(ScoringOptions("fast"))], 1)
    gammas = read_gammas(reader, Simulations())
    assert simulated_sectors(gammas, (30, 90)) == []
    parts = {s.azimuth_deg: s.part_of(gammas) for s in simulated_sectors(gammas, (0, 30))}
    assert {azimuth: len(part.triggered) for azimuth, part in parts.items()} == {0: 500, 180: 250}
