"""``dl3`` with a source, on the toy telescope of test_dl3."""
# ruff: noqa: F811

import base64
import json
import re
import shutil
import tomllib

import numpy as np
import pytest
import tomli_w
from astropy import units as u
from astropy.coordinates import SkyCoord
from click.testing import CliRunner
from test_dl3 import POINTING, SOURCE, DataStore, _offline, dl3, files, observation  # noqa: F401
from toys import QUIET

import tmvapy
from tmvapy.cli import main
from tmvapy.core.errors import InputError

pytestmark = QUIET

#: The time in which nature's protons, 0.098 E^-2.62 per TeV, m², s and sr, give the toy's 40,000.
NATURAL_S = 40_000 / (0.098 * 0.1**-1.62 / 1.62 * np.pi * 200**2 * np.pi * np.radians(3) ** 2)


@pytest.fixture
def analysed(files, tmp_path):
    """Analyses one run, with as many thrown protons as give its own ``rate`` times nature's."""

    def analyse(table, rate=1.0, **options):
        table.to_parquet(tmp_path / "run.parquet")
        row = f"{table.run.iloc[0]},2020-06-01T22:00:00,2020-06-01T22:10:00,540"
        (tmp_path / "runs.csv").write_text(f"obs_id,start,stop,livetime_s\n{row}\n")
        thrown = tomllib.loads((files / "thrown.toml").read_text())
        thrown["background"]["thrown"] = round(150_000 * rate * 540 / NATURAL_S)
        (tmp_path / "thrown.toml").write_text(tomli_w.dumps(thrown))
        described = {"run_list": tmp_path / "runs.csv", "thrown": tmp_path / "thrown.toml"}
        options = {"source": SOURCE} | described | options
        return dl3(files, tmp_path / "out", [tmp_path / "run.parquet"], **options)

    return analyse


def test_the_command_prints_and_stores_what_gammapy_counts_in_its_event_lists(files, monkeypatch):
    from gammapy.stats import WStatCountsStatistic

    monkeypatch.chdir(files)
    words = ["dl3", "chaîne", "7.parquet", "8.parquet", "--source", "261.5,-21.5", "-o", "source"]
    words += ["--mapping", "observed.toml", "--run-list", "runs.csv", "--thrown", "thrown.toml"]
    printed = CliRunner().invoke(main, [*words, "-j", "1"], catch_exceptions=False).output
    stored = json.loads((files / "source/source.json").read_text())
    assert (stored["format"], stored["format_version"]) == ("tmvapy-source", 1)
    # The toy's directions scatter by 0.06° in each coordinate.
    assert stored["theta_deg"] == pytest.approx(0.06 * np.sqrt(-2 * np.log(0.3173)), rel=0.05)

    counts, runs = stored["counts"], DataStore.from_dir("source").get_observations()
    n_on = [np.sum(r.events.radec.separation(SOURCE).deg < stored["theta_deg"]) for r in runs]
    assert [run["counts"]["n_on"] for run in stored["runs"]] == n_on
    theirs = WStatCountsStatistic(sum(n_on), counts["n_off"], counts["alpha"])
    assert (counts["excess"], counts["significance"]) == pytest.approx(
        (theirs.n_sig, theirs.sqrt_ts)
    )
    for text in (printed, (files / "source/source.html").read_text()):
        assert f"On {sum(n_on):,}, Off {counts['n_off']:,}," in text
        assert f"significance {theirs.sqrt_ts:.1f}σ" in text
    peak = SkyCoord(stored["peak"]["ra_deg"], stored["peak"]["dec_deg"], unit="deg")
    assert peak.separation(SOURCE).deg < 0.01


def test_data_like_the_simulation_need_no_attention(analysed):
    source = analysed(observation(11)).source
    assert source.findings == []
    assert source.disagreeing == {"off": [], "excess": []}
    assert source.rate_ratio == pytest.approx(1, abs=0.05)


def test_wider_images_are_told(analysed):
    table = observation(12)
    result = analysed(table.assign(width=1.1 * table.width))
    for names in result.source.disagreeing.values():
        assert "width" in names
        assert "log10(size_pe)" not in names
    assert "The excess and the simulated gammas disagree in" in str(result)


def test_the_rate_that_15_percent_less_light_gives_is_told(analysed):
    (finding,) = analysed(observation(13), rate=0.85**1.62).source.findings
    assert re.search(r"at 0\.7\d times the simulated rate.*less light", finding)


def test_an_empty_place_has_no_excess_to_compare(analysed):
    source = analysed(observation(14, flux=0), theta_deg=0.15).source
    assert source.theta_deg == 0.15
    assert abs(source.counts.significance) < 3
    assert source.disagreeing == {"off": [], "excess": None}


def test_a_source_near_the_pointing_gets_no_significance(analysed):
    result = analysed(
        observation(15), source=POINTING.directional_offset_by(0 * u.deg, 0.1 * u.deg)
    )
    assert result.source.counts is None
    for text in (str(result), result.page.read_text()):
        assert "Not counted: run 15, with the source 0.10° or less from the pointing" in text
        assert "no significance" in text.lower()


def test_a_source_outside_the_field_is_refused(analysed):
    with pytest.raises(InputError, match="from the source"):
        analysed(observation(16), source=(250, -21.5))


@pytest.mark.parametrize("text", ["Crab", "83.6", "1,2,3", "nan,0", "10,95", "5h34m,22", ""])
def test_a_bad_source_is_refused_before_any_work(text, tmp_path):
    words = ["dl3", "no-model", "no-run", "--source", text, "-o", str(tmp_path / "out")]
    result = CliRunner().invoke(main, words, catch_exceptions=False)
    assert result.exit_code
    assert "source" in result.output
    assert not (tmp_path / "out").exists()


def test_the_page_stands_alone_keeps_names_as_text_and_goes_with_its_source(files, tmp_path):
    model = shutil.copytree(files / "chaîne", tmp_path / "<i>&")
    described = {"mapping": "observed.toml", "run_list": "runs.csv", "thrown": "thrown.toml"}
    options = {key: files / name for key, name in described.items()} | {"jobs": 1}
    arguments = model, files / "7.parquet", tmp_path / "out"
    page = tmvapy.dl3(*arguments, source=SOURCE, **options).page.read_text()
    assert "&lt;i&gt;&amp;" in page
    assert "<i>" not in page
    links = re.findall(r'(?:src|href)="([^#"][^"]*)"', page)
    assert len(links) == 5
    for link in links:
        assert b"<svg" in base64.b64decode(link.removeprefix("data:image/svg+xml;base64,"))
    assert tmvapy.dl3(*arguments, **options).source is None
    assert not list((tmp_path / "out").glob("source.*"))


def test_the_page_alone_needs_no_record_of_what_was_thrown(analysed):
    table = observation(17)
    result = analysed(table, page_only=True, thrown=None, theta_deg=0.1)
    assert not list(result.folder.glob("*.fits.gz"))
    assert result.source.disagreeing == {"off": [], "excess": []}
    assert result.source.rate_ratio is None
    assert "does not say what was thrown" in result.page.read_text()
    assert result.source.counts == analysed(table, theta_deg=0.1).source.counts
