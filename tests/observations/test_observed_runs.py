"""Observed runs, from tables of images whose source astropy has placed, and from ctapipe's files."""

import json
import pickle
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import uproot
from astropy import units
from astropy.coordinates import AltAz, EarthLocation, SkyCoord
from astropy.time import Time
from astropy.utils import iers
from manual import run_examples
from toys import QUIET, read_tree

import tmvapy
from tmvapy.core.errors import ConfigError, InputError
from tmvapy.io.times import offline
from tmvapy.observations.events import events_of, times
from tmvapy.observations.good_time import good_time
from tmvapy.observations.run_list import ListedRun, read_run_list
from tmvapy.observations.runs import read_runs
from tmvapy.observations.timeline import Timeline
from tmvapy.showers.batch import TRACK_COLUMNS
from tmvapy.showers.frames import camera_axes, direction, to_camera

pytestmark = QUIET
MAPPINGS = Path(__file__).parents[2] / "docs/mappings"
SITE = EarthLocation.from_geodetic(16.5, -23.27, 1800)
POINTING, SOURCE = SkyCoord(262, -22, unit="deg"), SkyCoord(262.5, -21.7, unit="deg")
START = Time("2020-06-01T22:00:00")
LISTED = "obs_id,start,stop,dead_fraction\n7,2020-06-01T22:00:00,2020-06-01T22:10:00,0.1\n"
MAPPING = """
altitude_m = 1800
{site}
[columns]
run = "run"
event = "event"
telescope = 1
size = "size"
x = "x"
y = "y"
width = "width"
length = 0.2
psi = 0
pointing_alt = "alt"
pointing_az = "az"
{columns}
[units]
camera = "deg"
psi = "rad"
pointing = "deg"
time = "mjd_utc"
true_energy = "TeV"
"""
PLACE = 'longitude_deg = 16.5\nlatitude_deg = -23.27\ninstrument = "Toy"'
#: The source lies 0.4° above the centroid, which only the last step of the chain knows.
CHAIN = """
fast.max_trees = 10
[[stages]]
name = "direction"
results = { x_deg = "Sum$(image_x_deg) + 0.4", y_deg = "Sum$(image_y_deg)" }
[[stages]]
name = "class"
inputs = { width = "Sum$(image_width_deg)" }
variables = ["width", "size_pe"]
"""


def images(run=7, minutes=(0, 10), count=400, width=0.05, drifts=False, first=0):
    """One image per event, all of them from SOURCE."""
    rng = np.random.default_rng([run, first])
    with offline():
        moments = START + np.sort(rng.uniform(*minutes, count)) * units.min
        frame = AltAz(obstime=moments, location=SITE)
        pointing, source = POINTING.transform_to(frame), SOURCE.transform_to(frame)
    alt, az = pointing.alt.deg, pointing.az.deg
    x, y = to_camera(direction(source.alt.deg, source.az.deg), camera_axes(alt, az))
    table = pd.DataFrame({"run": run, "event": first + np.arange(count), "mjd": moments.mjd})
    return table.assign(
        alt=alt[0] if drifts else alt,
        az=az[0] if drifts else az,
        x=x - 0.4,
        y=y,
        size=rng.uniform(200, 400, count),
        width=width * rng.uniform(0.7, 1.3, count),
    )


@pytest.fixture(scope="module")
def chain(tmp_path_factory):
    folder = tmp_path_factory.mktemp("chain")
    truth = "true_energy = 'size'\ntrue_particle = 'run == 1 ? 0 : 101'"
    (folder / "simulated.toml").write_text(MAPPING.format(site="", columns=truth))
    (folder / "chain.toml").write_text(CHAIN)
    images(1, count=2000).to_csv(folder / "gamma.csv")
    images(2, count=2000, width=0.08).to_csv(folder / "proton.csv")
    files = [folder / name for name in ("chain.toml", "gamma.csv", "proton.csv", "model")]
    tmvapy.train(*files, mapping=folder / "simulated.toml", engine="fast", jobs=1)
    return folder / "model"


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("map.toml").write_text(MAPPING.format(site=PLACE, columns='time = "mjd"'))
    Path("runs.csv").write_text(LISTED)
    images().to_csv("run.csv")


def runs(inputs="run.csv", listed=LISTED, mapping="map.toml", **options):
    Path("runs.csv").write_text(listed)
    return read_runs(inputs, mapping=mapping, run_list="runs.csv", **options)


def events(run, chain):
    return events_of(run, chain, cut=None, mapping="map.toml")


def miss_arcsec(table):
    return SkyCoord(table["ra_deg"], table["dec_deg"], unit="deg").separation(SOURCE).arcsec.max()


def test_a_run_has_its_pointing_and_times_and_its_events_lie_on_the_source(chain):
    run = pickle.loads(pickle.dumps(runs()[0]))
    assert (run.obs_id, run.instrument, run.has_dead_time) == (7, "Toy", True)
    assert (run.ontime_s, run.livetime_s) == pytest.approx((600, 540))
    assert run.pointing.separation(POINTING).arcsec < 0.1
    found, table = events(run, chain), images()
    assert len(found) == len(table)
    assert miss_arcsec(found) < 0.1
    np.testing.assert_allclose(times(found).utc.mjd, table.mjd, rtol=0, atol=1e-10)
    np.testing.assert_allclose(run.zenith_deg(times(found)), 90 - table.alt, atol=1e-4)
    assert iers.conf.auto_download


@pytest.mark.parametrize("output", ["out.root", "out.parquet"])
def test_a_chain_writes_the_sky_position_of_its_final_direction(chain, output):
    tmvapy.apply(chain, "run.csv", output, mapping="map.toml", engine="fast", jobs=1)
    written = pd.read_parquet(output) if "parquet" in output else read_tree(output, "events")
    assert written["ra_deg"].dtype == written["time_s"].dtype == np.float64
    assert miss_arcsec(written) < 0.1


def test_simulations_get_no_sky_and_do_not_load_astropy(chain):
    script = (
        "import sys, tmvapy\n"
        f"found = tmvapy.apply('{chain}', '{chain.parent}/gamma.csv', engine='fast', jobs=1, "
        f"mapping='{chain.parent}/simulated.toml')\n"
        "assert not {'time_s', 'ra_deg'} & set(found) and 'astropy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
    with pytest.raises(InputError, match="holds no observed events"):
        read_runs(chain.parent / "gamma.csv", mapping=chain.parent / "simulated.toml")


def test_only_good_time_counts_and_each_run_has_its_own_throughput(chain):
    table = pd.concat([images(), images(8, (10, 20))])
    table.to_csv("two.csv")
    first, second = runs(
        "two.csv",
        "OBS_ID;Start;Stop;livetime_s;throughput_1\n"
        "7;2020-06-01 22:06:00;2020-06-01 22:10:00;;\n"
        "7;2020-06-01 22:00:00;2020-06-01 22:02:00;330;\n"
        "8;2020-06-01T22:10:00Z;2020-06-01T22:20:00Z;;0,8\n",
    )
    assert (first.ontime_s, first.livetime_s) == pytest.approx((360, 330))
    assert (second.livetime_s, second.has_dead_time) == (pytest.approx(600), False)
    minutes = (table.mjd - START.mjd) * 1440
    good = table[(table.run == 7) & ~minutes.between(2, 6)]
    np.testing.assert_allclose(events(first, chain).size_pe, good["size"], rtol=1e-6)
    brighter = table["size"][table.run == 8] / 0.8
    np.testing.assert_allclose(events(second, chain).size_pe, brighter, rtol=1e-6)


def test_a_run_in_two_files_is_one_and_takes_each_once(chain):
    images(minutes=(0, 5)).to_csv("a.csv")
    images(minutes=(5, 10), first=400).to_csv("b.csv")
    (run,) = runs(["b.csv", "a.csv"])
    assert events(run, chain).eventNumber.tolist() == list(range(800))
    Path("copy.csv").write_text(Path("a.csv").read_text())
    with pytest.warns(UserWarning, match=r"copy\.csv: is the same as a\.csv"):
        (run,) = runs(["a.csv", "b.csv", "copy.csv"])
    assert events(run, chain).eventNumber.tolist() == list(range(800))
    images(minutes=(0, 5)).assign(note=1).to_csv("again.csv")
    with pytest.raises(InputError, match="event 0 of run 7 is there twice"):
        events(runs(["a.csv", "b.csv", "again.csv"])[0], chain)


def seconds_in(table):
    return (table.mjd - START.mjd) * 86_400


@pytest.mark.parametrize("missing", [[0], [4], [9], [0, 3, 4, 7, 9], range(1, 10)])
def test_the_time_of_missing_files_is_cut_whatever_the_dead_time(chain, missing):
    table = images(count=3000)
    table = table[~(seconds_in(table) // 60).isin(missing)]
    table.to_csv("run.csv")
    with pytest.warns(tmvapy.TmvapyWarning, match=r"run 7 has no events in \d+ s of its 600 s"):
        (run,) = runs()
    assert run.ontime_s == pytest.approx(600 - 60 * len(missing), abs=1.5)
    assert run.livetime_s == pytest.approx(0.9 * run.ontime_s)
    assert (run.gti[:, 1] - run.gti[:, 0]).sec.sum() == pytest.approx(run.ontime_s)
    assert len(events(run, chain)) == len(table)


@pytest.mark.parametrize("rate_hz", [0.02, 0.3, 5, 2000])
def test_chance_and_a_busy_readout_make_no_pause(rate_hz):
    for seed in range(1 if rate_hz > 100 else 20):
        gaps_s = np.random.default_rng(seed).exponential(1 / rate_hz, int(800 * rate_hz) + 30)
        gaps_s[::5000] += 0.5
        time_s = gaps_s.cumsum()[gaps_s.cumsum() < 600]
        track = dict.fromkeys(TRACK_COLUMNS, np.ones(len(time_s))) | {"time_s": time_s}
        good = good_time(np.array([[0.0, 600]]), ListedRun(dead_fraction=0.2), Timeline.of(track))
        assert (good.intervals_s.tolist(), good.livetime_s, good.remarks) == ([[0, 600]], 480, [])


def busy_run():
    """Writes a run of an array that is busy for 10 ms. Returns the share of showers that it missed."""
    table = images(count=9000)
    taken, ready_s = [], 0
    for time_s in seconds_in(table):
        taken.append(time_s >= ready_s)
        ready_s = time_s + 0.01 if taken[-1] else ready_s
    table[taken].assign(event=range(sum(taken))).to_csv("run.csv")
    return 1 - np.mean(taken)


@pytest.mark.filterwarnings("error::tmvapy.TmvapyWarning")
def test_the_gaps_tell_the_dead_time_also_of_stored_events_and_a_run_list_overrides_it(chain):
    missed, unstated = busy_run(), LISTED.replace("0.1", "")
    (run,) = runs(listed=unstated)
    assert (run.has_dead_time, run.is_dead_time_measured) == (True, True)
    assert run.dead_share == pytest.approx(missed, abs=0.01)
    assert run.livetime_s == pytest.approx(600 * (1 - missed), rel=0.01)
    tmvapy.apply(chain, "run.csv", "events.root", mapping="map.toml", engine="fast", jobs=1)
    assert runs("events.root", unstated, mapping=None)[0].livetime_s == run.livetime_s
    (run,) = runs(listed=LISTED.replace("0.1", "0.12"))
    assert (run.dead_share, run.is_dead_time_measured) == (pytest.approx(0.12), False)
    with pytest.warns(
        tmvapy.TmvapyWarning, match=r"2.0% .* run list, but for 1\d\.\d% by the gaps"
    ):
        (run,) = runs(listed=LISTED.replace("0.1", "0.02"))
    assert run.dead_share == pytest.approx(0.02)


def with_livetime(seconds):
    return LISTED.replace("dead_fraction", "livetime_s").replace("0.1", str(seconds))


def test_a_live_time_is_shared_out_only_if_it_must_have_counted_the_pause():
    images(minutes=(0, 8), count=3000).to_csv("run.csv")
    assert runs(listed=with_livetime(540))[0].livetime_s == pytest.approx(0.9 * 480, abs=1)
    with pytest.raises(InputError, match=r"no events in 120 s .* 450 may or may not count"):
        runs(listed=with_livetime(450))
    with pytest.raises(InputError, match="not in minutes"):
        runs(listed=with_livetime(9))


def good_time_of(stated_s, with_events_s, **listed):
    time_s = np.concatenate([np.arange(start, stop, 0.1) for start, stop in with_events_s])
    track = dict.fromkeys(TRACK_COLUMNS, np.ones(len(time_s))) | {"time_s": START.unix + time_s}
    return good_time(START.unix + np.array(stated_s), ListedRun(**listed), Timeline.of(track))


def test_a_missing_file_is_a_pause_also_if_each_file_states_its_own_interval():
    files_s = [(0, 120), (120.2, 240), (300, 600)]
    good = good_time_of(files_s, files_s, dead_fraction=0.15)
    assert good.livetime_s == pytest.approx(0.85 * 539.8)
    assert "has no events in 60 s of its 600 s" in good.remarks[0]
    assert good_time_of(files_s, files_s, livetime_s=570).livetime_s == pytest.approx(513, abs=0.1)
    with pytest.raises(InputError, match="livetime_s of 510 may or may not count"):
        good_time_of(files_s, files_s, livetime_s=510)


def test_a_live_time_is_refused_if_the_files_state_only_a_part_of_the_run():
    with pytest.raises(InputError, match=r"outside its stated good time.* 510 may or may not"):
        good_time_of([(0, 540)], [(0, 600)], livetime_s=510)
    assert good_time_of([(0, 598)], [(0, 600)], livetime_s=510).livetime_s == pytest.approx(510)


@pytest.mark.parametrize("given", [9, 0.15, 0.9, 60])
def test_a_live_time_in_minutes_or_hours_or_a_share_or_the_dead_time_is_refused(given):
    with pytest.raises(InputError, match=rf"livetime_s of {given} in 600 s, .* not in minutes"):
        runs(listed=with_livetime(given))


def test_one_array_takes_one_run_at_a_time():
    images(8, (9, 19)).to_csv("next.csv")
    listed = LISTED + "8,2020-06-01T22:09:00,2020-06-01T22:19:00,0.1\n"
    with pytest.raises(InputError, match=r"run 7 overlaps for 60 s with run 8 in .*next\.csv"):
        runs(["next.csv", "run.csv"], listed)
    named = listed.replace("obs_id", "instrument,obs_id").replace("\n7", "\nA,7")
    assert len(runs(["next.csv", "run.csv"], named.replace("\n8", "\nB,8"))) == 2


def test_a_run_list_in_local_time_is_named():
    with pytest.raises(InputError, match=r"events are from 2020-06-01T22:00.* local time, UTC-7 h"):
        runs(listed=LISTED.replace("T22", "T15"))
    with pytest.warns(tmvapy.TmvapyWarning) as said:
        runs(listed=LISTED.replace("22:00", "22:05").replace("22:10", "22:15"))
    outside = f"{(seconds_in(images()) < 299).sum()} of its 400 events outside"
    assert any(outside in str(warning.message) for warning in said)


@pytest.mark.parametrize(("column", "mark"), [("mjd", np.nan), ("mjd", 0), ("alt", np.nan)])
def test_events_without_a_time_or_a_pointing_take_their_live_time_with_them(chain, column, mark):
    def spoilt(rows):
        table = images(count=1000)
        table.loc[rows, column] = mark
        table.to_csv("run.csv")
        return runs()[0]

    lack = "without a time" if column == "mjd" else "without a pointing"
    with pytest.warns(tmvapy.TmvapyWarning, match=f"has 5 event.* {lack}"):
        run = spoilt([100, 300, 500, 700, 900])
    assert run.livetime_s == pytest.approx(540 * 0.995)
    found = events(run, chain)
    assert len(found) == 995
    assert miss_arcsec(found) < 0.1
    with pytest.warns(tmvapy.TmvapyWarning, match=f"where they are {lack}"):
        run = spoilt(range(400, 600))
    paused_s = np.ptp(seconds_in(images(count=1000))[[399, 600]])
    assert run.livetime_s == pytest.approx(0.9 * (600 - paused_s), abs=4)
    with pytest.raises(InputError, match=f"has 100 events {lack} among 900 others"):
        spoilt(range(5, 1000, 10))


def test_an_empty_file_is_passed_over():
    images()[:0].to_csv("empty.csv")
    with pytest.warns(tmvapy.TmvapyWarning, match=r"empty\.csv: holds no events"):
        (run,) = runs(["empty.csv", "run.csv"])
    assert (run.livetime_s, len(run.paths)) == (pytest.approx(540), 1)
    with pytest.raises(InputError, match="holds no events"):
        runs("empty.csv")


def test_a_drift_scan_is_refused(chain):
    images(drifts=True).to_csv("drift.csv")
    with pytest.raises(InputError, match=r"run 7 does not track .* Drift scans"):
        events(runs("drift.csv")[0], chain)


def test_what_is_missing_is_asked_for_and_a_run_list_can_give_the_site(chain):
    with pytest.raises(InputError, match=r"run 7 has no start and stop.* from 2020-06-01T22:00:0"):
        read_runs("run.csv", mapping="map.toml")
    with pytest.raises(InputError, match=r"run 7 has no row in runs\.csv"):
        runs(listed=LISTED.replace("\n7", "\n8"))
    with pytest.warns(tmvapy.TmvapyWarning, match="no dead time is recorded for run 7"):
        runs(listed=LISTED.replace("0.1", ""))
    with pytest.raises(InputError, match="livetime_s of 700, but lasts only 600 s"):
        runs(listed=LISTED.replace("dead_fraction", "livetime_s").replace("0.1", "700"))
    with pytest.raises(InputError, match="has no event between 2020-06-02"):
        runs(listed=LISTED.replace("06-01", "06-02"))
    Path("map.toml").write_text(MAPPING.format(site="", columns='time = "mjd"'))
    with pytest.raises(InputError, match="run 7 has no site"):
        runs()
    listed = LISTED.replace("obs_id", "longitude_deg,latitude_deg,altitude_m,obs_id")
    (run,) = runs(listed=listed.replace("\n7", "\n16.5,-23.27,1800,7"))
    assert miss_arcsec(events(run, chain)) < 0.1


@pytest.mark.parametrize(
    "text",
    [
        "obs_id start stop comment\n7 2020-06-01T18:00 2020-06-01T21:00 fine\n8 NA NA windy",
        "obs_id\tstart\tstop\n7\t59001.75\t59001.875\n8\t\t",
    ],
)
def test_times_are_utc_as_dates_or_as_mjd_and_may_be_left_out(text):
    Path("runs.csv").write_text(text + "\n")
    listed = read_run_list("runs.csv")
    assert listed[7].intervals_s == [(1591034400 + 37, 1591045200 + 37)]
    assert listed[8].intervals_s == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("obs_id,deadtime\n7,0.1", "no column 'deadtime'"),
        ("run,dead_fraction\n7,0.1", "no column 'obs_id'"),
        ("obs_id,dead_fraction\n7,8", "run 7: dead_fraction is from 0 to 0.5, such as 0.08, not 8"),
        ("obs_id,dead_fraction\n7,0.92", "If that is the live share, as DEADC is, give 0.08"),
        ("obs_id,dead_fraction\n7,8%", "'8%' is not a number"),
        ("obs_id,dead_fraction\n7,0.1\n7,0.2", "0.1 in one row and 0.2 in another"),
        ("obs_id,dead_fraction,livetime_s\n7,0.1,5", "either livetime_s or dead_fraction"),
        ("obs_id,livetime_s\n7,50\n7,50", "only one of its rows"),
        ("obs_id,throughput\n7,85", "run 7: a throughput is above 0"),
        ("obs_id,start\n7,59001.1", "both start and stop"),
        ("obs_id,start,stop\n7,59001.2,59001.1", "later than its start"),
        ("obs_id,start,stop\n7,59001.1,59001.3\n7,59001.2,59001.4", "overlap"),
        ("obs_id,start,stop\n7,01/02/2020 22:00,01/02/2020 23:00", "is not a time in UTC"),
        ("obs_id,start,stop\n7,2020-06-01T22:00+02:00,2020-06-01T23:00", "is not a time in UTC"),
        ("obs_id,start,stop\n7,1591048800,1591049400", "is not a time in UTC"),
        ("obs_id,start,stop\n7,43983.91,43983.93", "is not a time in UTC"),
        ("obs_id,latitude_deg\n7,20", "give all of"),
        ("obs_id,throughput\n7,1\n,1", "whole number in every row"),
    ],
)
def test_a_faulty_run_list_is_refused(text, cause):
    Path("runs.csv").write_text(text + "\n")
    with pytest.raises(InputError, match=rf"runs\.csv: .*{re.escape(cause)}"):
        read_run_list("runs.csv")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"mjd_utc"', '"unix"', "as unix is no date"),
        ('time = "mjd_utc"', "", "columns.time needs units.time"),
        ("pointing_alt", "pointing_dec", "or else pointing_ra and pointing_dec"),
        ("longitude_deg = 16.5", "", "both longitude_deg and latitude_deg"),
    ],
)
def test_a_faulty_mapping_of_times_is_refused(old, new, cause):
    Path("map.toml").write_text(Path("map.toml").read_text().replace(old, new))
    with pytest.raises(tmvapy.TmvapyError, match=cause):
        runs()


def test_a_classifier_takes_converted_runs_after_hadd(ROOT, chain):
    for name in ("gamma", "proton"):
        simulated = chain.parent / "simulated.toml"
        tmvapy.convert(chain.parent / f"{name}.csv", f"{name}.root", mapping=simulated, jobs=1)
    Path("plain.toml").write_text(
        'variables = ["Sum$(image_width_deg)", "size_pe"]\nfast.max_trees = 10\n'
    )
    tmvapy.train("plain.toml", "gamma.root", "proton.root", "plain", engine="fast", jobs=1)
    images(8, (10, 20), 300, width=0.08).to_csv("next.csv")
    tmvapy.convert("run.csv", "7.root", mapping="map.toml", jobs=1)
    tmvapy.convert("next.csv", "8.root", mapping="map.toml", throughput=0.9, jobs=1)
    subprocess.run(["hadd", "both.root", "7.root", "8.root"], check=True, capture_output=True)
    listed = LISTED + "8,2020-06-01T22:10:00,2020-06-01T22:20:00,0\n"
    first, second = runs("both.root", listed, mapping=None)
    assert (first.throughput, second.throughput) == (None, {"*": 0.9})
    assert second.geodetic == pytest.approx((16.5, -23.27, 1800))
    found = events_of(second, "plain", cut=None)
    expected = tmvapy.apply("plain", "8.root", engine="fast", jobs=1)
    np.testing.assert_array_equal(found.zeta, expected.zeta)
    assert {"time_s", "ra_deg", "n_images", "size_pe", "Is_Gamma"} <= set(found)
    with pytest.raises(InputError, match="run 7 was converted with no throughput"):
        runs("both.root", listed, mapping=None, throughput=0.9)
    of_images = events(runs()[0], chain)
    np.testing.assert_array_equal(events_of(first, chain, cut=None).zeta, of_images.zeta)
    with pytest.raises(ConfigError, match="is no chain"):
        events(runs()[0], "plain")


def test_the_crab_lies_where_mars_has_it_in_the_camera_of_fact(data):
    star = data / "fact-observed/star.root"
    tmvapy.convert(star, "star.root", mapping=MAPPINGS / "mars.toml", jobs=1)
    listed = (MAPPINGS / "fact-runs.csv").read_text()
    (run,) = runs("star.root", listed, mapping=None)
    assert (run.obs_id, run.instrument) == (131101151, "FACT")
    # Its times were taken behind a buffer, whose gaps must not pass as a dead time of 21%.
    assert runs("star.root", listed.replace("0.021", ""), mapping=None)[0].dead_share is None
    ours = read_tree("star.root", "events").set_index("eventNumber").query("n_images == 1")[::20]
    with offline():
        frame = AltAz(obstime=times(ours), location=run.site)
        crab = SkyCoord(83.6331, 22.0145, unit="deg").transform_to(frame)
    axes = camera_axes(ours.pointing_alt_deg.to_numpy(), ours.pointing_az_deg.to_numpy())
    crab_deg = to_camera(direction(crab.alt.deg, crab.az.deg), axes)
    with uproot.open(star) as file:
        branches = dict(file["Events"].items(full_paths=False))
        names = "MRawEvtHeader.fDAQEvtNumber", "MHillas.fMeanX", "MHillas.fMeanY"
        number, *mm = (branches[name].array(library="np") for name in names)
    # Each image is as far from the Crab in our frame as from (45.0, 24.6) mm in MARS's.
    theirs = pd.Series(0.0117193 * np.hypot(mm[0] - 45.0, mm[1] - 24.6), number)[ours.index]
    x, y = (np.concatenate(ours[f"image_{axis}_deg"].to_list()) for axis in "xy")
    np.testing.assert_allclose(np.hypot(x - crab_deg[0], y - crab_deg[1]), theirs, atol=0.005)


@pytest.mark.slow
def test_a_run_of_ctapipe_tells_all_also_beyond_the_tables(data):
    pytest.importorskip("ctapipe")
    folder = data / "geant4-array"
    packs = folder / "gamma-point.npz", folder / "proton-b.npz"
    command = [sys.executable, folder / "make_dl1.py", "observation", *packs, "run.h5"]
    made = subprocess.run(
        [*command, "--start=2040-03-01T23:50:00"], check=True, capture_output=True
    )
    source = SkyCoord(
        *re.search(r"RA (\S+), Dec (\S+),", made.stdout.decode()).groups(), unit="deg"
    )
    tmvapy.convert("run.h5", "run.root", jobs=1)
    for name in ("run.h5", "run.root"):
        (run,) = read_runs(name)
        assert (run.obs_id, run.instrument, run.has_dead_time) == (5001, "geant4-array", True)
        assert run.ontime_s == run.livetime_s == pytest.approx(28 * 60)
        with offline():
            assert run.gti[0, 0].utc.isot == "2040-03-01T23:50:00.000"
        assert run.pointing.separation(source).deg == pytest.approx(0.5, abs=1e-3)
    written = read_tree("run.root", "events")
    sky = SkyCoord(written["ra_deg"], written["dec_deg"], unit="deg")
    near = sky[sky.separation(source).deg < 0.2]
    assert len(near) > 500
    assert SkyCoord(np.median(near.ra), np.median(near.dec)).separation(source).deg < 0.01
    (simulated,) = data.glob("simtel/proton*")
    with pytest.raises(InputError, match="some inputs are observed and others simulated"):
        tmvapy.convert([simulated, "run.h5"], "mixed.root", any_layout=True, jobs=1)


@pytest.mark.slow
def test_the_manual_takes_the_crab_run_of_fact_to_its_counts(data):
    pytest.importorskip("pyirf")
    page = (MAPPINGS.parent / "observations.md").read_text().partition("## Five real minutes")[2]
    for path in (*MAPPINGS.iterdir(), data / "fact-mono", data / "fact-observed"):
        Path(path.name).symlink_to(path)
    on, off, sigma = re.search(r"with seven \| (\d+) \| (\d+) \|.*\| (\S+)σ", page).groups()
    run_examples(page.replace("```console", "```sh"), Path.cwd())
    counts = json.loads(Path("crab/source.json").read_text())["counts"]
    assert (counts["n_on"], counts["n_off"]) == (int(on), int(off))
    assert f"{counts['significance']:.1f}" == sigma
