import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score
from toys import cli

import tmvapy

MAGIC = "fLength fWidth fSize fConc fConc1 fAsym fM3Long fM3Trans fAlpha fDist".split()


@pytest.fixture(scope="module")
def magic(data):
    """Three quarters to train on and an independent quarter, without the repeated rows."""
    events = pd.read_csv(data / "magic04/magic04.data", names=[*MAGIC, "kind"]).drop_duplicates()
    independent = events.iloc[::4]
    return events.drop(independent.index), independent


def train_magic(events, folder, axes, **options):
    analysis = {"preset": "thesis", "variables": MAGIC, "axes": axes}
    gammas, hadrons = events[events.kind == "g"], events[events.kind == "h"]
    return tmvapy.train(analysis, gammas, hadrons, folder, **options)


@pytest.mark.slow
def test_magic_in_one_band(ROOT, magic, tmp_path):
    events, independent = magic
    model = train_magic(events, tmp_path / "model", [])
    assert roc_auc_score(independent.kind == "g", model.apply(independent).zeta) >= 0.92


def test_magic_with_the_fast_engine(magic, tmp_path):
    events = pd.concat(magic).sort_index()
    fold, aucs = np.arange(len(events)) % 5, []
    for index in range(5):
        model = train_magic(events[fold != index], tmp_path / str(index), [], engine="fast", jobs=1)
        independent = events[fold == index]
        aucs.append(
            roc_auc_score(independent.kind == "g", model.apply(independent, engine="fast").zeta)
        )
    assert np.mean(aucs) >= 0.93


@pytest.mark.slow
def test_magic_in_three_size_bands_keeps_the_requested_gammas(ROOT, magic, tmp_path):
    events, independent = magic
    model = train_magic(
        events, tmp_path / "model", [{"expression": "fSize", "edges": [1.9, 2.6, 3.0, 5.5]}]
    )
    scored = model.apply(independent[independent.kind == "g"])
    assert model.bands == [0, 1, 2]
    for band in model.manifest.bands:
        kept = scored.Is_Gamma[scored.band == band.index]
        error = np.sqrt(0.84 * 0.16 * (1 / band.counts.signal_test + 1 / len(kept)))
        assert kept.mean() == pytest.approx(0.84, abs=3 * error)


@pytest.mark.slow
def test_fact_with_sparse_bands(ROOT, data, tmp_path):
    (tmp_path / "fact.toml").write_text(
        """
        variables = ["width", "length", "log10(size)", "concentration_cog", "leakage1"]
        [[axes]]
        expression = "pointing_position_zd"
        edges = [0, 15, 32, 45]
        [[axes]]
        expression = "corsika_event_header_total_energy/1000"
        edges = [0.1, 1.5, 20, 200]
        """
    )
    fact = data / "fact-mono"
    result = cli(
        *("train", tmp_path / "fact.toml", "-s", fact / "gamma*.hdf5:events"),
        *("-b", fact / "proton.hdf5:events", "-o", tmp_path / "model"),
    )
    assert result.exit_code == 0, result.stderr
    model = tmvapy.Model(tmp_path / "model")
    skipped = [band.index for band in model.manifest.bands if band.status == "skipped"]
    assert set(skipped) >= {2, 5, 6, 7, 8}
    assert len(model.bands) == 9 - len(skipped) >= 2
    assert all(f"band {index} (" in result.stderr for index in skipped)

    scored = model.apply(f"{fact}/proton.hdf5:events", copy=["corsika_event_header_total_energy"])
    assert len(scored) == 715
    assert scored.zeta.notna().equals(scored.band.isin(model.bands).rename("zeta"))
    assert scored.zeta[scored.corsika_event_header_total_energy >= 20_000].isna().all()
