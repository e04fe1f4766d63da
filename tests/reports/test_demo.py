"""The demo, from simulated images to the spectrum that was simulated."""

import re

import pytest
import uproot
from toys import cli

import tmvapy


@pytest.mark.slow
def test_the_demo_finds_the_spectrum_of_its_source(ROOT, tmp_path, monkeypatch):
    for name, events in {"_GAMMAS": 15_000, "_PROTONS": 4000, "_PROTONS_IN_RUN": 1500}.items():
        monkeypatch.setattr(f"tmvapy.api.demo.{name}", events)
    folder = tmp_path / "demo"
    result = cli("demo", folder)
    assert result.exit_code == 0, result.stderr
    for name in ("report.html", "dl3/source.html", "spectrum.png"):
        assert name in result.stdout

    fit = re.search(r"flux of \((\S+) ± (\S+)\).* index of (\S+) ± (\S+)\. ", result.output)
    flux, flux_error, index, index_error = map(float, fit.groups())
    assert abs(flux - 2.83) < 3 * flux_error < 1.2
    assert abs(index - 2.62) < 3 * index_error < 0.6
    (band,) = tmvapy.Model(folder / "model").manifest.bands
    assert band.performance.test.auc > 0.8
    assert uproot.open(folder / "run.zeta.root")["events"].num_entries > 1500


def test_the_demo_keeps_out_of_other_folders(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "neither empty nor" in cli("demo", tmp_path).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
