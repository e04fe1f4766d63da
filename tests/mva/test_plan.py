"""Sampling, weighting and checks before training. None of it needs ROOT."""

import re

import numpy as np
import pytest
from toys import ANALYSIS, cli, toy_events, write_tree

import tmvapy
from tmvapy.core.errors import InputError

pytestmark = pytest.mark.filterwarnings("ignore::tmvapy.TmvapyWarning")

GAMMAS, PROTONS = toy_events(20_000, 1, True), toy_events(7_000, 2, False)
SIMPLE = {"variables": ["width", "depth"]}


def plan(analysis=SIMPLE, signal=GAMMAS, background=PROTONS, **overrides):
    return tmvapy.train(analysis, signal, background, overrides=overrides, dry_run=True)


def test_counts_are_those_of_the_selection_and_edges():
    for band in plan(ANALYSIS).bands:
        (z0, z1), (e0, e1) = plan(ANALYSIS).grid.ranges(band.index)
        cut = f"size > 12 and {z0} <= zenith < {z1} and {e0} <= log10(energy) < {e1}"
        assert band.counts.signal_train + band.counts.signal_test == len(GAMMAS.query(cut))
        assert band.counts.background_train + band.counts.background_test == len(PROTONS.query(cut))


def test_weights_give_one_to_two_and_sum_to_the_count():
    train, test = plan(signal_weight="1e-50*energy^-0.5").bands[0].samples[""]
    assert len(train.weights) + len(test.weights) == 27_000
    assert len(test.weights) == pytest.approx(2700, abs=4 * np.sqrt(27_000 * 0.09))
    for sample in (train, test):
        assert sample.weights.sum() == pytest.approx(len(sample.weights), rel=1e-5)
        assert sample.weights[sample.is_signal].sum() == pytest.approx(
            len(sample.weights) / 3, rel=1e-5
        )
    energy = GAMMAS.set_index(["width", "depth"]).energy.loc[
        list(zip(*train.inputs[:, :50], strict=True))
    ]
    scaled = train.weights[:50] * np.sqrt(energy.to_numpy())
    np.testing.assert_allclose(scaled, scaled[0], rtol=1e-5)


def test_the_split_follows_the_seed_and_not_the_files(tmp_path):
    halves = [GAMMAS[:9000], GAMMAS[9000:]]
    halves[0].to_parquet(tmp_path / "a.parquet")
    write_tree(tmp_path / "b.root", halves[1])
    first = plan(signal=halves).bands[0].samples[""]
    again = plan(signal=[tmp_path / "b.root", tmp_path / "a.parquet"]).bands[0].samples[""]
    other = plan(signal=halves, seed=2).bands[0].samples[""]
    assert all(np.array_equal(a.inputs, b.inputs) for a, b in zip(first, again, strict=True))
    assert np.isin(other[1].inputs[0], first[1].inputs[0]).mean() == pytest.approx(0.1, abs=0.03)


def test_a_group_never_straddles_the_split_in_any_band():
    showers = GAMMAS.assign(shower=np.arange(len(GAMMAS)) // 20)
    background = PROTONS.assign(shower=np.arange(len(PROTONS)) // 20)
    analysis = {"variables": ["shower", "width"], "axes": ANALYSIS["axes"][:1]}

    def straddling(**overrides):
        samples = [
            band.samples[""] for band in plan(analysis, showers, background, **overrides).bands
        ]
        train, test = ({s for pair in samples for s in pair[side].inputs[0]} for side in (0, 1))
        return len(train & test)

    assert straddling() > 500
    assert straddling(group="shower") == 0


def test_quantile_bands_hold_equally_many_gammas():
    axes = [{"expression": "energy", "quantiles": 5}]
    counts = [band.counts for band in plan(axes=axes).bands]
    assert [c.signal_train + c.signal_test for c in counts] == [4000] * 5
    assert sum(c.background_train + c.background_test for c in counts) == len(PROTONS)


def test_unusable_events_are_reported_by_variable_band_and_count():
    gammas = GAMMAS.assign(zenith=np.repeat([10.0, 40.0], 10_000), depth=300.0)
    gammas.loc[:6, "width"], gammas.loc[19_997:, "width"] = np.nan, np.inf
    with pytest.warns(tmvapy.TmvapyWarning) as caught:
        result = plan(SIMPLE, gammas, PROTONS.assign(depth=300.0), axes=ANALYSIS["axes"][:1])
    text = "\n".join(str(warning.message) for warning in caught)
    assert "band 0 (zenith [0, 30)): width is NaN in 7 signal events" in text
    assert "band 1 (zenith [30, 60)): width is infinite in 3 signal events" in text
    assert re.search(r"band 1 \S+ .*: constant in all \d+ training events: depth \(300\)", text)
    assert all(np.isfinite(s.inputs).all() for band in result.bands for s in band.samples[""])


def test_negative_weights_stop_the_training():
    count = (PROTONS.width < 0).sum()
    with pytest.raises(
        InputError, match=f"band 0: the weight width is negative in {count} background"
    ):
        plan(background_weight="width")


def test_one_file_as_both_classes_needs_selections(toy_files):
    mixed = toy_files / "mixed.root"
    with pytest.raises(InputError, match="both signal and background"):
        plan(SIMPLE, mixed, mixed)
    result = plan(
        SIMPLE, mixed, mixed, signal_selection="is_gamma", background_selection="!is_gamma"
    )
    assert sum(record.selected for record in result.inputs) == 3000


def test_dry_run_prints_the_bands_and_writes_nothing(toy_files, tmp_path):
    result = cli(
        *("train", "thesis", "-s", toy_files / "gamma.root", "-b", toy_files / "proton.root"),
        *("--set", 'variables=["width"]', "--set", "axes.0.expression=zenith"),
        *("--set", "axes.1.expression=energy", "-o", tmp_path / "model", "--dry-run"),
    )
    assert result.exit_code == 0
    assert result.stdout.count(" train\n") + result.stdout.count(" skip\n") == 42
    assert "bands are skipped" in result.stderr
    assert not list(tmp_path.iterdir())


def test_bands_that_are_skipped_for_one_cause_share_a_line(toy_files):
    result = cli(
        *("train", "thesis", "-s", toy_files / "gamma.root", "-b", toy_files / "proton.root"),
        *("--set", 'variables=["width"]', "--dry-run"),
        *("--set", 'axes=[{expression="zenith", edges=[0, 80, 81, 82, 83, 84]}]'),
    )
    assert "skipped:\n  bands 1, 2, 3, 4: 0 signal events" in result.stderr
