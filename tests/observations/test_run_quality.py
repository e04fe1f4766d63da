"""The runs' conditions against each other, in ``info``, and on the page of ``dl3``."""
# ruff: noqa: F811

import json
import re
import runpy
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from astropy import units as u
from click.testing import CliRunner
from geant4 import first_events, geant4_simulation
from test_dl3 import SOURCE, START, _offline, dl3, files, observation  # noqa: F401
from toys import QUIET

import tmvapy
from tmvapy.cli import main
from tmvapy.core.conditions import CameraConditions, Period
from tmvapy.core.errors import ConfigError, InputError, OutputError, TmvapyWarning
from tmvapy.observations.quality.comparison import RunQuality, compare_runs
from tmvapy.observations.quality.run_file import FileConditions
from tmvapy.reports.run_info import RunDescription

pytestmark = QUIET


def run(obs_id, light=1, showers=20_000, zenith_deg=0, dead=0.05, telescopes=(1, 2, 3), **camera):
    """Sizes with an integral index of 1.62, of which those above 100 p.e. trigger."""
    rng = np.random.default_rng(obs_id)
    count = rng.poisson(showers * 2**1.62 * (1 - dead) * np.cos(np.radians(zenith_deg)))
    size_pe = light * 50 * rng.random(count) ** (-1 / 1.62)
    events = pd.DataFrame({"size_pe": size_pe[size_pe > 100], "zenith_deg": zenith_deg})
    camera = {"images": 100, "pixels": 1000, "noise_pe": 1} | camera
    cameras = [CameraConditions(telescope=number, **camera) for number in telescopes]
    times = {"livetime_s": 1000 * (1 - dead), "dead_share": dead}
    observed = SimpleNamespace(obs_id=obs_id, instrument="toy", **times)
    return RunQuality.of(observed, [Period(run=obs_id, events=100, cameras=cameras)], events)


def test_the_light_yield_is_the_true_one_and_only_its_run_is_named():
    runs = [run(1), run(2, light=0.75), run(3, zenith_deg=40, dead=0.09)]
    (finding,) = compare_runs(runs)
    assert re.fullmatch(r"Run 2 stands out .* rate is 0\.6\d .* light yield is 0\.7\d .*", finding)
    compare_runs(runs := [*runs, run(4), run(5)])
    assert [own.light_yield.value for own in runs] == pytest.approx([1, 0.75, 1, 1, 1], abs=0.03)


def test_the_errors_are_the_scatter_and_few_showers_name_no_outlier():
    runs = [run(number, showers=400) for number in range(300)]
    assert compare_runs(runs) == []
    for name in ("light_yield", "relative_rate"):
        values, errors = np.transpose([getattr(own, name) for own in runs])
        assert np.std(values) == pytest.approx(np.mean(errors), rel=0.15)
        assert np.ptp(values) > 0.25


@pytest.mark.parametrize(
    ("odd", "words"),
    [
        ({"dead": 0.2}, "its dead time is 20.0%, against 5.0%"),
        ({"noise_pe": 2.5}, "its noise is 2.50 p.e., against 1.00"),
        ({"off": range(60)}, "6.0% of a camera's pixels are off, against 0.0%"),
        ({"telescopes": (1, 3), "showers": 9000}, "its telescopes are 1, 3, against 1-3"),
        ({"active_share": 0.6}, "its telescopes are in part 1-3, against 1-3"),
    ],
)
def test_each_kind_of_outlier_is_named_alone(odd, words):
    found = compare_runs([run(1), run(2), run(3, **odd)])
    assert found == [f"Run 3 stands out from the others: {words}."]


def test_what_cannot_be_compared_is_missing():
    for runs in [run(1)], [run(1, showers=60), run(2, showers=60)]:
        assert compare_runs(runs) == []
        assert np.isnan(runs[0].light_yield).all()


def test_a_hundred_telescopes_take_a_few_lines():
    cameras = [
        CameraConditions(telescope=n, images=n, pixels=1000, noise_pe=1, off=range(90 * (n == 77)))
        for n in range(1, 101)
    ]
    period = Period(run=5, events=900, interval_s=(1.6e9, 1.6e9 + 60), cameras=cameras)
    lines = RunDescription.of(FileConditions([period], {}), "").splitlines()
    assert len(lines) < 13
    assert "telescopes 1-100" in lines[0]
    assert lines[4].split() == ["77", "77", "100%", "1.00", "1.00", "90", "0", "-"]
    assert lines[-1].split()[:5] == ["other", "94", "6", "to", "100"]


@pytest.mark.slow
def test_the_page_covers_the_added_runs_and_names_the_dim_one(files, tmp_path):
    rows = ["obs_id,start,stop,livetime_s"]
    for number, light in {21: 1, 22: 1, 23: 0.7}.items():
        table = observation(number, flux=0, start=(start := START + (number - 21) * u.sday))
        table.assign(size=light * table["size"]).to_parquet(tmp_path / f"{number}.parquet")
        rows.append(f"{number},{start.isot},{(start + 600 * u.s).isot},540")
    (tmp_path / "runs.csv").write_text("\n".join(rows))

    def added(*numbers, **options):
        runs = [tmp_path / f"{number}.parquet" for number in numbers]
        options |= {"run_list": tmp_path / "runs.csv", "point_like": "page_only" not in options}
        return dl3(files, tmp_path / "out", runs, add=True, **options)

    assert added(22, 23).page.name == "runs.html"
    result = added(21)
    (finding,) = result.outliers
    light = re.fullmatch(r"Run 23 stands .*: its light yield is (\S+) .*", finding)[1]
    assert float(light) == pytest.approx(0.7, abs=0.03)
    page = result.page.read_text()
    assert finding in page
    assert finding in str(result)
    assert page.count("<td>10.0% stated</td>") == 3

    with_source = added(21, page_only=True, source=SOURCE)
    assert finding in with_source.source.findings
    assert finding in with_source.page.read_text()
    assert not result.page.exists()
    (tmp_path / "out/run_000023.parquet").unlink()
    with pytest.warns(TmvapyWarning, match="the page lacks that run"):
        assert added(21, page_only=True, thrown=None).outliers == ()
    assert [path.name for path in result.folder.glob("*.html")] == ["runs.html"]


def test_info_refuses_a_map_that_it_cannot_draw(files, tmp_path):
    with pytest.raises(ConfigError, match="no camera maps"):
        tmvapy.info(files / "chaîne", output=tmp_path / "map.png")
    with pytest.raises(OutputError, match="must end in"):
        tmvapy.info("run.h5", output=tmp_path / "map.txt")
    with pytest.raises(InputError, match="not written by tmvapy"):
        tmvapy.info(files / "7.parquet", output=tmp_path / "map.png")
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_geant4_runs_show_their_true_conditions(data, tmp_path):
    pytest.importorskip("ctapipe")
    script = runpy.run_path(str(data / "geant4-array/make_dl1.py"))
    packs = [first_events(data, "gamma-point", tmp_path, 2000), data / "geant4-array/proton-b.npz"]
    usual = {"light": 1, "noise": 1.0, "flux": 1e-11, "index": 2.6, "minutes": 3}
    nights = {1: {}, 2: {"light": 0.7}, 3: {"dead": 0.06, "stars": 3, "busy": 3}}
    runs = [tmp_path / f"run{seed}.h5" for seed in nights]
    for path, (seed, night) in zip(runs, nights.items(), strict=True):
        start = f"2020-06-0{seed}T22:00:00"
        script["observation"](*packs, str(path), seed=seed, start=start, **usual | night)

    words = ["info", str(runs[2]), "-o", str(tmp_path / "map.png")]
    printed = CliRunner().invoke(main, words, catch_exceptions=False).output
    events, dead = re.search(r"([\d,]+) events in 3.0 min .* Dead time (\S+)%", printed).groups()
    assert float(dead) / 100 == pytest.approx(int(events.replace(",", "")) * 3e-3 / 180, abs=0.01)
    assert (tmp_path / "map.png").read_bytes().startswith(b"\x89PNG")
    assert "<img" in tmvapy.info(runs[2])._repr_html_()
    works = script["cameras"](1.0, 3, dead=0.06, stars=3).works
    true_off = [np.flatnonzero(~row).tolist() for row in works]
    tmvapy.convert(runs[2], tmp_path / "stored.root", jobs=1)
    for path in (runs[2], tmp_path / "stored.root"):
        periods = json.loads(tmvapy.info(path, as_json=True))["conditions"]["periods"]
        assert [camera["off"] for camera in periods[0]["cameras"]] == true_off
    with pytest.raises(InputError, match="too few whole camera images"):
        tmvapy.info(tmp_path / "stored.root", output=tmp_path / "other.png")

    simulations = {
        role: geant4_simulation(data, pack, tmp_path / f"{role}.h5", 2500)
        for role, pack in {"signal": "gamma-diffuse-a", "background": "proton-a"}.items()
    }
    stages = [{"name": "class", "variables": ["MRSW", "MRSL"]}]
    chain = {"fast": {"max_trees": 5}, "reconstructed": "n_images > 1", "stages": stages}
    tmvapy.train(chain, output=tmp_path / "chain", engine="fast", jobs=1, **simulations)
    result = tmvapy.dl3(tmp_path / "chain", runs, tmp_path / "out", page_only=True, jobs=1)
    dim, faulty = result.outliers
    light = re.match(r"Run 5002 .* light yield is (\S+) ±", dim)[1]
    assert float(light) == pytest.approx(0.7, abs=0.07)
    assert re.match(r"Run 5003 .* dead time .* pixels are off", faulty)
    assert "Camera maps of the pixels" in result.page.read_text()
